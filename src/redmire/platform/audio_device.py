"""The open sound device: SDL's mixer with its effect bank, its voices, a loop and the music.

SDL adds its sources together and clips the sum, so full scale is shared out between the music and the effects.
The loop comes on top. It is noise, whose peaks are too brief to meet those of both others.
"""

import tempfile
import time
from pathlib import Path

import pygame

from redmire.platform.audio_bank import ClipBank
from redmire.platform.audio_files import SAMPLE_RATE, SoundFiles
from redmire.platform.audio_loop import Loop
from redmire.platform.audio_voices import VOICE_LIMIT, Voices
from redmire.platform.music_stream import LayeredStream
from redmire.resources.errors import ResourceError

MUSIC_SHARE = 0.22  # This is for a tune of one file, which is as loud in a lull as at a climax.
LAYERS_SHARE = 0.42  # A layered tune has this instead.
LOOP_SHARE = 0.27
EFFECTS_SHARE = 0.56
EFFECT_GAIN = 0.42  # A lone effect stays under the share, so that a battle is louder than a skirmish.
BUFFER_FRAMES = 512


def open_mixer() -> None:
    # With no changes allowed, SDL converts to whatever the hardware wants and our samples have one format.
    pygame.mixer.init(SAMPLE_RATE, size=-16, channels=2, buffer=BUFFER_FRAMES, allowedchanges=0)


class DeviceStream:
    """Plays one tune, decoding it as it goes."""

    def __init__(self) -> None:
        self._folder: tempfile.TemporaryDirectory[str] | None = None

    @property
    def playing(self) -> bool:
        return pygame.mixer.music.get_busy()

    def play(self, data: bytes, *, loop: bool) -> None:
        self.stop()
        try:
            # Streaming from a Python object would make SDL's sound thread wait for the GIL, and stutter.
            self._folder = tempfile.TemporaryDirectory(prefix="redmire-", ignore_cleanup_errors=True)
            path = Path(self._folder.name, "tune")
            path.write_bytes(data)
            pygame.mixer.music.load(path)
            pygame.mixer.music.play(-1 if loop else 0)
        except (pygame.error, OSError) as error:
            raise ResourceError(str(error)) from error

    def set_volume(self, volume: float) -> None:
        pygame.mixer.music.set_volume(volume * MUSIC_SHARE)

    def set_paused(self, paused: bool) -> None:
        if paused:
            pygame.mixer.music.pause()
        else:
            pygame.mixer.music.unpause()

    def stop(self) -> None:
        pygame.mixer.music.stop()
        pygame.mixer.music.unload()
        if self._folder:
            self._folder.cleanup()
            self._folder = None


class Device:
    """Raises pygame.error if there is no device to open."""

    def __init__(self, files: SoundFiles) -> None:
        open_mixer()
        pygame.mixer.set_num_channels(VOICE_LIMIT + 2)
        self.bank = ClipBank(files)
        channels = list(map(pygame.mixer.Channel, range(VOICE_LIMIT)))
        self.voices = Voices(EFFECT_GAIN, EFFECTS_SHARE, channels, time.monotonic)
        self.stream = DeviceStream()
        self.layers = LayeredStream(LAYERS_SHARE, pygame.mixer.Channel(VOICE_LIMIT))
        self.loop = Loop(LOOP_SHARE, pygame.mixer.Channel(VOICE_LIMIT + 1))

    def close(self) -> None:
        self.layers.stop()
        self.stream.stop()
        pygame.mixer.quit()
