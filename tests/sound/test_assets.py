"""The shipped sound files, decoded, and the generator that makes them."""

from itertools import combinations, pairwise

import numpy as np
import pytest
import soundfile
from recording import RATE, peak

from redmire.resources.search import BUILT_IN_ASSETS
from tools.sound import EFFECTS, GAME_TUNES, TUNES
from tools.sound.instruments import bell
from tools.sound.ogg import write_ogg
from tools.sound.processing import loudness_curve
from tools.sound.song import Song

SFX, MUSIC = BUILT_IN_ASSETS / "sfx", BUILT_IN_ASSETS / "music"


def decode(path):
    return soundfile.read(path, dtype="float32")[0]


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
    assert {path.stem for path in SFX.iterdir()} == set(EFFECTS)
    for path in SFX.iterdir():
        assert_clean(decode(path), path.name)


@pytest.mark.parametrize("name", TUNES)
def test_a_tune_is_clean_stereo_and_over_a_minute_long(name):
    samples = decode(MUSIC / f"{name}.ogg")
    assert_clean(samples, name)
    assert len(samples) / RATE > 70
    assert np.corrcoef(samples[::10].T)[0, 1] < 0.95


def test_the_siege_tune_loops_on_a_bar_line_without_a_pause():
    samples = decode(MUSIC / "last_bastion.ogg")
    assert len(samples) == 76 * 4 * 60 * RATE / 126
    assert peak(samples[0] - samples[-1]) < 0.01
    seam = np.concatenate([samples[-RATE:], samples[:RATE]])
    assert loudness_curve(seam.T, 0.05).min() > -30


def test_the_siege_tune_is_as_loud_as_the_playlist():
    def loudness(name):
        return np.percentile(loudness_curve(decode(MUSIC / f"{name}.ogg").T, 0.4), 75)

    assert loudness("last_bastion") == pytest.approx(np.mean([loudness(name) for name in GAME_TUNES]), abs=1)


def test_a_looping_song_rings_on_over_its_start():
    song = Song(tempo=120, bars=2, loudness=-13, hall_seconds=1, loops=True)
    song.track(0).play(bell, 1, "r:15 C5")
    mix = song.mix()
    assert mix.shape == (2, 4 * RATE)
    assert peak(mix[:, : RATE // 4]) > 0.05


def test_the_playlist_script_adds_every_game_tune():
    lines = (MUSIC / "game_tunes.txt").read_text().splitlines()
    assert [line for line in lines if not line.startswith("//")] == [f"snd_addGameTune {t}.ogg" for t in GAME_TUNES]


def test_no_two_shots_sound_alike():
    timbres = {path.stem: timbre(decode(path)) for path in SFX.glob("shot_*")}
    assert len(timbres) == 48
    for first, second in combinations(timbres, 2):
        assert np.sqrt(np.mean((timbres[first] - timbres[second]) ** 2)) > 2.5, (first, second)


def test_the_generator_repeats_byte_for_byte(tmp_path):
    for name in ("a.ogg", "b.ogg"):
        write_ogg(tmp_path / name, EFFECTS["shot_pistol"].render(), 0.3)
    assert (tmp_path / "a.ogg").read_bytes() == (tmp_path / "b.ogg").read_bytes()
    assert_clean(decode(tmp_path / "a.ogg"), "a.ogg")


def test_a_bar_of_the_wrong_length_is_refused():
    track = Song(tempo=120, bars=2, loudness=-13, hall_seconds=1).track(0)
    with pytest.raises(ValueError, match="'C4:8 r:7' does not have 16 steps"):
        track.play(bell, 0, "C4:16 | C4:8 r:7")
