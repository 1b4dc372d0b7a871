"""The sound commands and cvars, judged by a recording of the running game."""

import pytest
from driving import Windowed
from recording import Recorder, peak, pitch, write_tone
from systems import VIDEO_DRIVER

from redmire.platform.events import Focus


@pytest.fixture
def recorder(tmp_path):
    return Recorder(tmp_path / "sound.raw")


@pytest.fixture
def loud(home, recorder, monkeypatch):
    for name, value in (recorder.environment | {"SDL_VIDEODRIVER": VIDEO_DRIVER}).items():
        monkeypatch.setenv(name, value)
    write_tone(home / "sfx/shot_pistol.wav", 1000, 0.15)
    write_tone(home / "music/mine.ogg", 300, 20)
    (home / "music/game_tunes.txt").write_text("snd_addGameTune mine.ogg")
    game = Windowed(home, size=(320, 240), sound=True)
    yield game
    game.close()


@pytest.mark.slow
def test_pitch_adjustment_and_volume(loud, recorder):
    loud.run("snd_musicVolume 0; play quest 1.1; wait 30; timescale 0.5")
    # Whether the machine draws few frames or many, a shot then falls into each recording.
    loud.run("tune weapons.pistol.rate 30; tune weapons.pistol.clip 10000; give pistol")
    loud.frame()
    recorder.wait(1)
    loud.run("+attack")
    slowed = recorder.record(0.6, each_frame=loud.frame)
    loud.run("sndfreqadjustment")
    recorder.wait(0.3, loud.frame)
    plain = recorder.record(0.6, each_frame=loud.frame)
    assert pitch(slowed) < 800
    assert pitch(plain) == pytest.approx(1000, abs=8)
    loud.run("snd_volume 0")
    loud.frame()
    assert peak(recorder.record(0.3, each_frame=loud.frame)) == 0


def test_the_playlist_script_picks_the_tune_and_losing_focus_silences_it(loud, recorder):
    loud.run("snd_volume 0; timescale 0; play survival; wait 30")
    loud.run("cv_silentloads 0")
    while not any("music/mine.ogg" in line.text for line in loud.lines):
        loud.frame()
    assert pitch(recorder.record(0.5, each_frame=loud.frame)) == pytest.approx(300, abs=3)
    loud.send(Focus(False))
    assert peak(recorder.record(0.2, each_frame=loud.frame)) == 0
    assert peak(recorder.record(0.2, lambda: loud.send(Focus(True)), loud.frame)) > 0.01
