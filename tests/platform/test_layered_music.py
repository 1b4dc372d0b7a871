"""Layered tunes, stingers, the loop and warnings, judged by what the mixer puts out."""

import numpy as np
import pytest
import soundfile
from recording import RATE, peak, pitch, spectrum

from redmire.platform.audio_device import EFFECT_GAIN, LAYERS_SHARE
from redmire.platform.audio_voices import WARNING_GAIN
from redmire.platform.music_score import Stinger
from redmire.resources.errors import ResourceError

MENU, FIRST_BAR, SECOND_BAR, DRUMS, BOSS = 200, 400, 600, 1500, 2500
# A bar lasts a second.
SCORE = """
tempo = 240
key = "A"
loops = { drums = 1 }
passages = [{ bar = 1, bars = 1, mix = "all" }, { bar = 0, bars = 2, mix = "all" }]
mixes.all = [{ bed = 1 }, { bed = 1, drums = 1 }]
"""


class Listener:
    def __init__(self, audio):
        self.audio, self.mixdown = audio, audio.record()
        self.music = audio.music

    def hear(self, seconds, theme="music/fight", roar=0):
        mix = []
        for _ in range(round(seconds * 60)):
            self.audio.update(1 / 60, "sfx/roar", roar, 0)
            self.music.update(1 / 60, True, theme)
            mix.append(self.mixdown.take(RATE // 60))
        return np.concatenate(mix)

    def bars(self, count, **how):
        return [pitch(self.hear(1, **how)) for _ in range(count)]


@pytest.fixture
def tune(studio):
    studio.tone("music/menu.wav", MENU, seconds=5)
    studio.tone("music/fight/drums.ogg", DRUMS, seconds=1, level=0.2)
    studio.write("music/fight/score.toml", SCORE.encode())
    time = np.arange(16000) / 16000
    bed = np.concatenate([0.4 * np.sin(2 * np.pi * hertz * time) for hertz in (FIRST_BAR, SECOND_BAR, MENU)])
    soundfile.write(studio.folder / "assets/music/fight/bed.wav", bed, 16000)


@pytest.fixture
def listener(studio, tune):
    return Listener(studio.open(device=False))


def test_a_theme_plays_its_passages_in_order_round_and_round_without_a_click(listener):
    mix = listener.hear(7)
    assert [pitch(bar) for bar in np.split(mix, 7)] == [*[SECOND_BAR, FIRST_BAR, SECOND_BAR] * 2, SECOND_BAR]
    assert peak(mix) == pytest.approx(0.4 * LAYERS_SHARE, rel=0.05)
    assert peak(np.diff(mix, axis=0)) < 1.25 * peak(mix) * 2 * np.pi * SECOND_BAR / RATE


def test_a_layer_comes_in_on_a_bar_line_and_outlasts_a_slight_fall_of_pressure(listener):
    def has_drums(pressure, seconds):
        listener.music.pressure = pressure
        heard = spectrum(listener.hear(seconds)[-RATE // 4 :])
        return bool(heard[DRUMS] > heard.max() / 10)

    moments = [(0.45, 1.25), (0.55, 0.7), (0.55, 0.35), (0.45, 3), (0.3, 3)]
    assert [has_drums(*moment) for moment in moments] == [False, False, True, True, False]


def test_the_playlist_takes_a_layered_tune_by_a_files_name_and_goes_on_after_it(studio, listener):
    studio.tone("music/plain.ogg", BOSS, seconds=2)
    assert [listener.music.add_tune(name) for name in ("fight.ogg", "plain.ogg", "FIGHT")] == [0, 1, 0]
    assert listener.bars(6, theme=None) == [SECOND_BAR, FIRST_BAR, SECOND_BAR, BOSS, BOSS, SECOND_BAR]


def test_a_packs_single_file_replaces_a_layered_tune_at_once(studio, listener):
    listener.hear(1)
    studio.tone("music/fight.wav", BOSS, seconds=3, layer="pack")
    studio.set_pack(listener.audio)
    heard = spectrum(listener.hear(1))
    assert heard.argmax() == BOSS and heard[FIRST_BAR] < heard.max() / 100


def test_a_tune_goes_on_after_a_boss_but_starts_afresh_after_the_menu(studio, listener):
    studio.tone("music/boss.wav", BOSS, seconds=5)
    listener.hear(0.75)
    for between, expected in (("music/boss", FIRST_BAR), ("music/menu", SECOND_BAR)):
        listener.hear(1.5, theme=between)
        assert pitch(listener.hear(1.5)[-RATE // 2 :]) == expected


@pytest.mark.parametrize(("in_key", "hertz"), [(True, 3000), (False, 4005)])
def test_a_stinger_is_moved_to_the_key_and_the_tune_dips_under_it(studio, listener, in_key, hertz):
    studio.tone("music/hit.wav", 4005, seconds=1)
    listener.hear(1.25)
    listener.music.sting(Stinger("music/hit", dip=0, seconds=1, in_key=in_key))
    listener.hear(1.25)
    heard = spectrum(listener.hear(0.5))
    assert heard.argmax() == pytest.approx(hertz, abs=3)
    assert peak(listener.hear(3)[-RATE:]) == pytest.approx(0.4 * LAYERS_SHARE, rel=0.05)
    assert studio.warnings == []


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("tempo = 240", "tempo = nan", "tempo"),
        ("tempo = 240", "tempo", "not a score"),
        ("mixes.all", "mixes.other", "no mix 'all'"),
        ("{ bed = 1 }", "{ horns = 1 }", "horns' not found"),
        ("{ bed = 1 }", '{ "../menu" = 1 }', "not a score"),
        ("bar = 1,", "bar = 900,", "up to 300 s"),
    ],
)
def test_a_bad_score_is_refused_with_its_cause_and_the_menus_theme_stands_in(studio, listener, old, new, cause):
    studio.write("music/fight/score.toml", SCORE.replace(old, new).encode())
    with pytest.raises(ResourceError, match=cause):
        listener.music.add_tune("fight")
    assert pitch(listener.hear(1)) == MENU
    assert len(studio.warnings) == 1


def test_a_layer_that_cannot_be_decoded_warns_once(studio, listener):
    studio.write("music/fight/bed.wav", b"RIFF\xff\0\0\0WAVEfmt data" + bytes(64))
    assert pitch(listener.hear(1)) == MENU
    assert len(studio.warnings) == 1 and "music/fight" in studio.warnings[0]


def test_a_warning_is_raised_while_the_effects_the_loop_and_the_music_make_way(studio, listener):
    others = {"roar": 100, **{f"din{hertz}": hertz for hertz in range(3000, 3600, 100)}}
    for name, hertz in others.items():
        studio.tone(f"sfx/{name}.wav", hertz, seconds=1 if name == "roar" else 9, level=0.8)
        listener.audio.play(f"sfx/{name}", volume=name != "roar")
    studio.tone("sfx/warning.wav", 800, seconds=0.6, level=0.4)
    before = spectrum(listener.hear(2.5, roar=1)[-RATE // 2 :])
    listener.audio.play("sfx/warning")
    during = spectrum(listener.hear(0.5, roar=1))
    assert during[800] / (RATE / 4) == pytest.approx(0.4 * EFFECT_GAIN * WARNING_GAIN, rel=0.05)
    assert all(0 < during[hertz] < 0.75 * before[hertz] for hertz in (100, 3000, SECOND_BAR))
    assert spectrum(listener.hear(1, roar=0))[100] < before[100] / 50


def test_the_device_joins_the_blocks_without_a_gap_and_stops_them_all(studio, tune):
    audio = studio.open()
    for _ in range(2):
        audio.music.update(1, True, "music/fight")
    # Both halves of the first bar are with the mixer now, so a busy machine cannot starve it.
    studio.recorder.wait(1.1)
    heard = np.trim_zeros(studio.recorder.samples()[:, 0])
    assert len(heard) == pytest.approx(RATE, abs=10) and pitch(heard[:, None]) == SECOND_BAR
    for _ in range(2):
        audio.music.update(1, True, "music/fight")
    audio.music.update(1, True, "music/menu")
    audio.music.update(1, True, "music/menu")
    heard = spectrum(studio.record(0.2))
    assert heard.argmax() == pytest.approx(MENU, abs=3) and heard[FIRST_BAR] < heard.max() / 20
