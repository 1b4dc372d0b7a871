"""The shipped sound files, decoded, and the generator that makes them."""

from itertools import combinations, pairwise

import numpy as np
import pytest
import soundfile
from recording import RATE, peak

from redmire.platform.audio_files import SoundFiles
from redmire.platform.music_performance import Performance
from redmire.platform.music_score import read_layered
from redmire.resources.search import BUILT_IN_ASSETS, SearchPath
from tools.sound import BOSS_TUNES, CHAPTER_TUNES, EFFECTS, GAME_TUNES, LAYER_FORMATS, LOOPS, ROAR, TUNES, tune_file
from tools.sound.arranging import excerpt, figured, tremolo, voiced
from tools.sound.horde import WARNING_BAND
from tools.sound.instruments import bell
from tools.sound.ogg import write_ogg
from tools.sound.processing import loudness_curve
from tools.sound.scores import score_text
from tools.sound.song import Song
from tools.sound.stingers import STINGERS
from tools.sound.tunes.layered import LAYERS

SFX, MUSIC = BUILT_IN_ASSETS / "sfx", BUILT_IN_ASSETS / "music"
# Least and most seconds, and most kilobytes.
LOOP_LIMITS = {
    **dict.fromkeys(CHAPTER_TUNES, (60, 90, 900)),
    **dict.fromkeys(BOSS_TUNES, (35, 55, 550)),
    "ending": (45, 55, 550),
    "last_bastion": (140, 150, 1800),
}


def decode(path):
    return soundfile.read(path, dtype="float32")[0]


def shipped(folder):
    return {path.relative_to(folder).with_suffix("").as_posix() for path in folder.rglob("*.ogg")}


def loudness(samples):
    return loudness_curve(samples.T, 0.4)


def assert_clean(samples, name):
    assert 0.1 < peak(samples) < 0.95, f"{name} is too quiet or too near to clipping"
    assert abs(samples.mean()) < 0.002, f"{name} has a DC offset"
    assert peak(samples[0]) < 0.08 and peak(samples[-16:]) < 0.005, f"{name} clicks at an end"


def timbre(samples):
    """Decibels below the loudest in each octave (columns) of the attack, the body and the tail (rows)."""
    mono = np.pad(samples.mean(axis=1), (0, RATE))
    parts = [mono[int(start * RATE) : int(end * RATE)] for start, end in pairwise((0, 0.04, 0.15, 0.6))]
    power = np.add.reduceat(np.abs([np.fft.rfft(part, RATE) for part in parts]) ** 2, 50 * 2 ** np.arange(8), axis=1)
    return 10 * np.log10(np.maximum(power / power.max(), 1e-4))


def test_every_effect_is_shipped_and_clean():
    assert shipped(SFX) == {*EFFECTS, ROAR}
    for name in EFFECTS:
        assert_clean(decode(SFX / f"{name}.ogg"), name)


def test_every_tune_is_shipped():
    layers = {f"{tune}/{layer}" for tune in LAYERS for layer in ("band", *LAYER_FORMATS)}
    assert shipped(MUSIC) == {"menu", "ending", *layers, *(f"stingers/{name}" for name in STINGERS)}


def layered(name, home):
    return read_layered(SoundFiles(SearchPath(home), pytest.fail, print), f"music/{name}")


@pytest.mark.parametrize("name", LAYERS)
def test_a_fights_tune_lasts_four_minutes_and_its_layers_fill_their_bars(name, tmp_path):
    score = layered(name, tmp_path).score
    assert (MUSIC / name / "score.toml").read_text() == score_text(LAYERS[name])
    assert score.seconds >= 240
    unrepeated = dict.fromkeys(score.passages)
    assert sum(passage.bars for passage in unrepeated) * score.bar_seconds > 230
    for layer in score.layers:
        seconds = score.loops.get(layer, LAYERS[name].bars) * score.bar_seconds
        tail = 3 if layer == "band" and name in GAME_TUNES else 0
        assert soundfile.info(MUSIC / name / f"{layer}.ogg").duration == pytest.approx(seconds + tail, abs=0.001)


def test_each_step_of_pressure_is_louder(tmp_path):
    def level(pressure):
        performance = Performance(layered("boss_alpha", tmp_path))
        return loudness(np.concatenate([performance.next_block(pressure, loop=True) for _ in range(12)])).mean()

    assert np.diff([level(pressure) for pressure in (0, 0.3, 0.6, 1)]).min() > 1.5


def test_the_roar_is_a_steady_loop_with_a_gap_for_the_warnings():
    samples = decode(SFX / f"{ROAR}.ogg")
    assert np.ptp(loudness(np.concatenate([samples, samples]))[RATE:-RATE]) < 6
    power, (low, high) = np.abs(np.fft.rfft(samples[:, 0])) ** 2, WARNING_BAND
    hertz = np.fft.rfftfreq(len(samples), 1 / RATE)
    assert power[(low < hertz) & (hertz < high)].sum() < power.sum() / 30


@pytest.mark.parametrize("name", [name for name in TUNES if name not in LOOPS])
def test_a_tune_is_clean_stereo_and_over_a_minute_long(name):
    samples = decode(MUSIC / tune_file(name))
    assert_clean(samples, name)
    assert len(samples) / RATE > 70
    assert np.corrcoef(samples[::10].T)[0, 1] < 0.95


@pytest.fixture(scope="module")
def playlist_loudness():
    return np.mean([np.percentile(loudness(decode(MUSIC / tune_file(name))), 75) for name in GAME_TUNES])


@pytest.mark.parametrize("name", LOOPS)
@pytest.mark.slow
def test_a_loop_is_seamless_and_of_the_right_size_and_loudness(name, playlist_loudness):
    path = MUSIC / tune_file(name)
    samples = decode(path)
    shortest, longest, kilobytes = LOOP_LIMITS[name]
    assert shortest <= len(samples) / RATE <= longest
    assert path.stat().st_size < 1000 * kilobytes
    assert peak(samples) < 0.95 and abs(samples.mean()) < 0.002
    assert np.corrcoef(samples[::10].T)[0, 1] < 0.95

    # The encoder leaves some noise at the ends; it must be no more than the music moves between samples anyway.
    seam = np.concatenate([samples[-RATE:], samples[:RATE]])
    assert peak(samples[0] - samples[-1]) < np.percentile(np.abs(np.diff(seam, axis=0)), 75)
    assert loudness_curve(seam.T, 0.05).min() > -30

    curve = loudness(samples)
    assert np.percentile(curve, 75) == pytest.approx(playlist_loudness - (2 if name == "ending" else 0), abs=1)
    if name in BOSS_TUNES:
        assert curve[RATE // 2 : 2 * RATE].mean() > playlist_loudness - 3, "a boss's tune has no quiet opening"


def test_the_siege_tune_ends_cleanly_on_a_bar_line():
    samples = decode(MUSIC / tune_file("last_bastion"))
    assert_clean(samples, "last_bastion")
    assert len(samples) == 76 * 4 * 60 * RATE / 126
    assert peak(samples[0] - samples[-1]) < 0.01


def test_a_figure_follows_the_chords():
    assert figured("Gm Eb", "1:12 3m 5+10:3", "D2") == "G2:12 a#2 D3+A#3:3 | D#2:12 g2 A#2+G3:3"
    assert voiced("Am F", "G3", "r:8 x:8") == "r:8 A3+C4+E4:8 | r:8 F4+A3+C4:8"
    assert figured("Esus", "3:16", "E3") == "A3:16"


def test_a_theme_is_quoted_in_part_or_in_tremolo():
    assert excerpt("C4:16|D4:16|E4:16", 1, 3) == "D4:16|E4:16"
    assert tremolo("F#4:3 r:2 G4") == "F#4 F#4 F#4 r:2 G4"


def test_a_looping_song_rings_on_over_its_start():
    song = Song(tempo=120, bars=2, loudness=-13, hall_seconds=1, loops=True)
    song.track(0).play(bell, 1, "r:15 C5")
    mix = song.mix()
    assert mix.shape == (2, 4 * RATE)
    assert peak(mix[:, : RATE // 4]) > 0.05


def test_the_playlist_script_adds_every_game_tune():
    lines = (MUSIC / "game_tunes.txt").read_text().splitlines()
    assert [line for line in lines if not line.startswith("//")] == [f"snd_addGameTune {t}.ogg" for t in GAME_TUNES]


@pytest.mark.parametrize(
    ("kind", "count"), [("shot", 60), ("death", 31), ("ability", 13), ("bonus", 8), ("nova", 5), ("ui_shop", 8)]
)
def test_no_two_of_a_kind_sound_alike(kind, count):
    timbres = {path: timbre(decode(path)) for path in SFX.glob("shot_*/1.ogg" if kind == "shot" else f"{kind}_*")}
    assert len(timbres) == count
    for first, second in combinations(timbres, 2):
        assert np.sqrt(np.mean((timbres[first] - timbres[second]) ** 2)) > 2.5, (first, second)


def test_a_guns_three_takes_are_other_waveforms_of_the_same_loudness():
    for first in SFX.glob("shot_*/1.ogg"):
        takes = [decode(first.with_stem(str(take))) for take in (1, 2, 3)]
        assert np.ptp([loudness_curve(take.T, 0.1).max() for take in takes]) < 2, first
        for one, other in combinations(takes, 2):
            length = min(len(one), len(other))
            assert np.corrcoef(one[:length, 0], other[:length, 0])[0, 1] < 0.9, first


def test_hits_on_different_materials_sound_unlike():
    timbres = {path: timbre(decode(path)) for path in (*SFX.glob("hit_*_1.ogg"), *SFX.glob("hit_*/1.ogg"))}
    assert len(timbres) == 8
    for first, second in combinations(timbres, 2):
        assert np.sqrt(np.mean((timbres[first] - timbres[second]) ** 2)) > 3, (first, second)


def test_the_generator_repeats_byte_for_byte(tmp_path):
    for name in ("a.ogg", "b.ogg"):
        write_ogg(tmp_path / name, EFFECTS["shot_pistol/2"].render(), 0.3)
    assert (tmp_path / "a.ogg").read_bytes() == (tmp_path / "b.ogg").read_bytes()
    assert_clean(decode(tmp_path / "a.ogg"), "a.ogg")


def test_a_bar_of_the_wrong_length_is_refused():
    track = Song(tempo=120, bars=2, loudness=-13, hall_seconds=1).track(0)
    with pytest.raises(ValueError, match="'C4:8 r:7' does not have 16 steps"):
        track.play(bell, 0, "C4:16 | C4:8 r:7")
