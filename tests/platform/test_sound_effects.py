"""Effects, judged by what the mixer puts out."""

import random
import subprocess
import sys
from itertools import pairwise

import pytest
from recording import RATE, peak, pitch, spectrum

from redmire.platform import audio_bank
from redmire.platform.audio_device import EFFECT_GAIN
from redmire.platform.audio_voices import VOICE_LIMIT, VOICES_PER_CLIP
from redmire.resources.search import SearchPath


@pytest.fixture
def audio(studio):
    studio.tone("sfx/beep.wav", 1000)
    studio.tone("sfx/hum.wav", 500, seconds=25)
    return studio.open()


def beep(studio, audio, **how):
    return studio.record(0.17, lambda: audio.play("sfx/beep", **how))


def test_both_volumes_scale_an_effect(studio, audio):
    full = peak(beep(studio, audio))
    assert full == pytest.approx(0.5 * EFFECT_GAIN, rel=0.03)
    audio.volume = 0.5
    assert peak(beep(studio, audio, volume=0.5)) == pytest.approx(full / 4, rel=0.05)
    audio.volume = 0
    assert peak(beep(studio, audio)) == 0


def test_volume_acts_on_what_is_playing(studio, audio):
    audio.play("sfx/hum")
    audio.volume = 0.25
    assert peak(studio.record(0.05)) == pytest.approx(0.5 * EFFECT_GAIN / 4, rel=0.05)


def test_pan_turns_the_far_side_down(studio, audio):
    left, right = beep(studio, audio, pan=-1).T
    assert peak(left) > 0.2 and peak(right) == 0
    left, right = beep(studio, audio, pan=0.5).T
    assert peak(left) == pytest.approx(peak(right) / 2, rel=0.05)


def test_pitch_varies_slightly_and_drops_in_slow_motion(studio, audio):
    audio.vary_pitch = True
    pitches = [pitch(beep(studio, audio)) for _ in range(3)]
    assert max(pitches) - min(pitches) > 10
    assert all(950 < hertz < 1050 for hertz in pitches)
    audio.time_scale = 0.36
    assert pitch(beep(studio, audio)) == pytest.approx(600, rel=0.05)


def test_pitch_is_exact_with_variation_off_even_in_slow_motion(studio, audio):
    audio.time_scale = 0.36
    assert [pitch(beep(studio, audio)) for _ in range(2)] == pytest.approx([1000, 1000], abs=1)


def test_pitched_copies_are_dropped_oldest_first(audio, monkeypatch):
    monkeypatch.setattr(audio_bank, "PITCHED_SECONDS_LIMIT", 0.2)
    bank = audio._device.bank
    first, second = bank.get("sfx/beep", 0.98), bank.get("sfx/beep", 1.02)
    assert bank.get("sfx/beep", 0.98) is first
    bank.get("sfx/beep", 1.04)
    assert bank.get("sfx/beep", 0.98) is first
    assert bank.get("sfx/beep", 1.02) is not second


def test_suspension_holds_effects_and_drops_new_ones(studio, audio):
    audio.play("sfx/hum")
    audio.suspend()
    assert peak(beep(studio, audio)) == 0
    heard = spectrum(studio.record(0.1, audio.resume))
    assert heard.argmax() == pytest.approx(500, abs=2)
    assert heard[1000] < heard.max() / 20


def test_a_pack_replaces_an_effect_and_stops_its_old_voice(studio, audio):
    audio.play("sfx/hum")
    audio.play("sfx/beep")
    studio.tone("sfx/hum.ogg", 700, layer="pack")
    studio.set_pack(audio)
    studio.recorder.wait(0.1)
    assert peak(studio.record(0.05)) == 0
    assert pitch(studio.record(0.1, lambda: audio.play("sfx/hum"))) == pytest.approx(700, abs=3)
    assert studio.loads == ["sfx/hum", "sfx/beep", "sfx/hum"]


def test_one_effect_has_only_a_few_voices(studio, audio):
    for take in (1, 2):
        studio.tone(f"sfx/faint_{take}.wav", 20, seconds=25, level=0.05)
    for _ in range(50):
        audio.play("sfx/faint")
    assert 0 < peak(studio.record(0.1)) <= VOICES_PER_CLIP * 0.05 * EFFECT_GAIN


@pytest.mark.parametrize("joint", "_/")
def test_takes_never_repeat_at_once_and_a_single_file_replaces_them_all(studio, audio, joint):
    for take in (1, 2, 3):
        studio.tone(f"sfx/bang{joint}{take}.wav", 300 * take)
    mixdown = audio.record()

    def heard(name):
        audio.play(name)
        return round(pitch(mixdown.take(4410)), -2)

    takes = [heard("sfx/bang") for _ in range(30)]
    assert set(takes) == {300, 600, 900} and all(first != second for first, second in pairwise(takes))
    assert heard("sfx/bang.ogg") in takes and heard(f"sfx/bang{joint}2") == 600
    studio.tone("sfx/bang.wav", 2000, layer="pack")
    studio.set_pack(audio)
    assert [heard("sfx/bang") for _ in range(3)] == [2000] * 3


def test_a_flood_is_capped_never_clips_and_spares_important_sounds(studio, audio):
    """A device starts each tone at a chance moment, and tones that fall into step are not the noise that it expects."""
    flood = {f"sfx/flood{hertz}": hertz for hertz in range(2000, 8000, 200)}
    for sound, hertz in {**flood, "sfx/player_hurt": 1400, "sfx/ui_click": 1000, "music/menu": 100}.items():
        studio.tone(f"{sound}.wav", hertz, seconds=2, level=1)
    mixdown, gaps = audio.record(), random.Random(1)
    audio.music.update(1, in_game=False)
    audio.play("sfx/player_hurt", volume=0.5)
    for sound in [*flood, "sfx/ui_click"]:
        mixdown.take(gaps.randrange(500))
        audio.play(sound)
    heard = spectrum(samples := mixdown.take(RATE // 3))
    sounding = [hertz for hertz in [1000, 1400, *flood.values()] if heard[hertz] > heard[1000] / 4]
    assert len(sounding) == VOICE_LIMIT
    assert sounding[:2] == [1000, 1400]
    assert 0.5 < peak(samples) < 0.99


@pytest.mark.slow
def test_every_shipped_effect_at_once_over_music_does_not_clip(studio):
    audio = studio.open(search=SearchPath(studio.folder / "home"))
    audio.vary_pitch = True
    mixdown = audio.record()
    audio.music.add_tune("iron_harvest.ogg")
    sounds, peaks = list(audio.preload()), []
    for frame in range(240):
        audio.volume = 1
        audio.music.update(1, in_game=True)
        for number in range(4 * frame, 4 * frame + 4):
            audio.play(sounds[number % len(sounds)])
        peaks.append(peak(mixdown.take(RATE // 240)))
    assert 0.1 < max(peaks) < 0.99
    assert studio.warnings == []


def test_preload_loads_one_effect_a_step_and_only_once(studio, audio):
    steps = audio.preload()
    assert next(steps) == "sfx/beep"
    assert studio.loads == ["sfx/beep"]
    assert list(steps) == ["sfx/hum"]
    audio.play("sfx/beep")
    assert studio.loads == ["sfx/beep", "sfx/hum"]


@pytest.mark.parametrize("device", [True, False])
def test_a_missing_or_damaged_effect_warns_once(studio, device):
    studio.write("sfx/text.ogg", b"not a sound")
    audio = studio.open(device)
    for sound in ["sfx/absent", "sfx/text"] * 2:
        audio.play(sound)
        audio.reload()
    assert len(studio.warnings) == 2
    assert "'sfx/absent' not found" in studio.warnings[0]
    assert "not an Ogg Vorbis or WAV file" in studio.warnings[1]


def test_an_undecodable_or_overlong_effect_is_refused(studio, audio):
    studio.write("sfx/garbled.wav", b"RIFF\xff\0\0\0WAVEfmt data" + bytes(64))
    studio.tone("sfx/endless.wav", 100, seconds=31)
    audio.play("sfx/garbled")
    audio.play("sfx/endless")
    assert "sfx/garbled" in studio.warnings[0]
    assert "up to 30 s" in studio.warnings[1]


def test_no_sound_device_is_one_warning_then_silent_play(studio, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    studio.tone("sfx/beep.wav", 1000)
    audio = studio.open()
    audio.play("sfx/beep")
    audio.music.update(1, in_game=False)
    audio.suspend()
    audio.resume()
    audio.reload()
    assert list(audio.preload()) == []
    assert len(studio.warnings) == 1 and "No sound device" in studio.warnings[0]


def test_without_a_device_neither_pygame_nor_numba_is_imported(tmp_path):
    script = """
import pathlib, sys
import redmire.game.presentation.soundscape
from redmire.platform.audio import Audio
from redmire.resources.search import SearchPath
audio = Audio(SearchPath(pathlib.Path()), 1, device=False, warn=sys.exit, loaded=len)
audio.play("sfx/ui_click")
audio.music.add_tune("menu.ogg")
audio.music.update(1, True)
audio.close()
assert not {"pygame", "numba"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=True)
