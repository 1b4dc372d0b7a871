"""The menu theme and the playlist, judged by what the mixer puts out."""

from itertools import groupby

import pytest
from recording import RATE, peak, pitch

from redmire.platform.audio_device import MUSIC_SHARE
from redmire.resources.errors import ResourceError

MENU, FIRST, SECOND = 300, 600, 900


@pytest.fixture
def audio(studio):
    studio.tone("music/menu.wav", MENU, seconds=0.1)
    studio.tone("music/first.ogg", FIRST, seconds=0.15)
    studio.tone("music/second.wav", SECOND, seconds=0.15)
    studio.tone("music/long.wav", FIRST, seconds=60)
    audio = studio.open()
    audio.music.update(1, in_game=False)
    return audio


def sounding(studio):
    return round(pitch(studio.record(0.05)), -2)


def test_the_menu_theme_loops_at_the_music_volume(studio, audio):
    audio.volume = 0
    audio.music.volume = 0.5
    audio.music.update(1, in_game=False)
    studio.recorder.wait(0.2)
    assert peak(studio.record(0.05)) == pytest.approx(0.5 * 0.5 * MUSIC_SHARE, rel=0.05)


def test_the_theme_fades_out_for_the_playlist_and_comes_back(studio, audio):
    audio.music.add_tune("long.wav")
    audio.music.update(0.3, in_game=True)
    assert peak(studio.record(0.05)) == pytest.approx(0.5 * 0.5 * MUSIC_SHARE, rel=0.05)
    for in_game, expected in ((True, FIRST), (False, MENU)):
        audio.music.update(1, in_game)
        audio.music.update(1, in_game)
        assert sounding(studio) == expected


def test_the_playlist_plays_in_order_round_and_round_past_a_broken_tune(studio, audio):
    studio.write("music/broken.wav", b"RIFF\xff\0\0\0WAVEfmt data" + bytes(64))
    for name in ("first.ogg", "broken.wav", "second.wav"):
        audio.music.add_tune(name)
    while studio.loads.count("music/second.wav") < 4:
        audio.music.update(1, in_game=True)
        audio.music.update(1, in_game=True)
        studio.recorder.wait(0.01)
    samples, window = studio.recorder.samples(), RATE // 25
    pitches = (round(pitch(samples[start : start + window]), -2) for start in range(0, len(samples), window))
    order = [hertz for hertz, _ in groupby(hertz for hertz in pitches if hertz in (FIRST, SECOND))]
    assert order[-3:] in ([FIRST, SECOND, FIRST], [SECOND, FIRST, SECOND])
    assert studio.loads[-4:] == ["music/first.ogg", "music/second.wav"] * 2
    assert len(studio.warnings) == 1 and "music/broken.wav" in studio.warnings[0]


@pytest.mark.parametrize("in_game", [False, True])
def test_a_theme_takes_the_place_of_the_playlist_and_of_the_menus(studio, audio, in_game):
    audio.music.add_tune("long.wav")
    for _ in range(2):
        audio.music.update(1, in_game, "music/second")
    assert sounding(studio) == SECOND


def test_with_no_playlist_the_theme_goes_on_in_the_game(studio, audio):
    audio.music.update(1, in_game=True)
    assert sounding(studio) == MENU


def test_a_pack_changes_the_playing_tune_at_once(studio, audio):
    audio.reload()
    assert studio.loads == ["music/menu"]
    studio.tone("music/menu.ogg", 1200, seconds=1, layer="pack")
    studio.set_pack(audio)
    assert sounding(studio) == 1200


def test_suspension_holds_the_music_even_through_a_reload(studio, audio):
    audio.suspend()
    audio.music.update(1, in_game=False)
    assert sounding(studio) == 0
    studio.tone("music/menu.wav", 1200, seconds=1, layer="pack")
    studio.set_pack(audio)
    assert sounding(studio) == 0
    audio.resume()
    assert sounding(studio) == 1200


def test_a_missing_theme_warns_once(studio):
    audio = studio.open()
    for _ in range(3):
        audio.music.update(1, in_game=False)
    assert len(studio.warnings) == 1 and "music/menu" in studio.warnings[0]


def test_a_tune_is_listed_once_however_it_is_spelled(studio):
    studio.tone("music/first.ogg", FIRST)
    studio.tone("music/more/Straße.ogg", SECOND)
    music = studio.open(device=False).music
    names = ["first.ogg", "more/Straße.ogg", "FIRST.OGG", "More\\straße.ogg", "first"]
    assert [music.add_tune(name) for name in names] == [0, 1, 0, 1, 0]
    assert music.next_index == 2


@pytest.mark.parametrize(
    ("name", "cause"),
    [("absent.ogg", "not found"), ("", "not found"), ("notes.txt", "not an Ogg"), ("cut.ogg", "first sample")],
)
def test_a_bad_tune_is_refused_with_the_cause_even_without_a_device(studio, name, cause):
    studio.tone("music/whole.ogg", FIRST)
    studio.write("music/cut.ogg", studio.search.read("music/whole.ogg")[:-20])
    studio.write("music/notes.txt", b"la la la")
    music = studio.open(device=False).music
    with pytest.raises(ResourceError, match=cause):
        music.add_tune(name)
    assert music.next_index == 0


def test_a_tune_that_is_taken_off_the_playlist_stops(studio, audio):
    studio.tone("music/other.wav", SECOND, seconds=5)
    for tune in ("long.wav", "other.wav"):
        audio.music.add_tune(tune)
    for _ in range(2):
        audio.music.update(1, in_game=True)
    assert sounding(studio) == FIRST
    audio.music.remove_tunes(["long.wav"])
    audio.music.update(1, in_game=True)
    assert sounding(studio) == SECOND
