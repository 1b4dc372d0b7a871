"""Decoded sound effects, and a bounded cache of their copies at other pitches."""

import io
import zlib
from collections import OrderedDict
from dataclasses import dataclass

import numpy as np
import pygame

from redmire.platform.audio_files import EFFECT_BYTES_LIMIT, EFFECT_SECONDS_LIMIT, FULL_SCALE, SAMPLE_RATE, SoundFiles
from redmire.resources.errors import ResourceError

PITCHED_SECONDS_LIMIT = 240  # That is about 40 MB.
ENVELOPE_FRAMES = 512


@dataclass(frozen=True)
class Clip:
    id: str
    sound: pygame.mixer.Sound
    peaks: list[float]  # For each block of ENVELOPE_FRAMES, this has the highest sample from there to the end.

    def peak_after(self, seconds: float) -> float:
        """Return the highest sample still to come, as a share of full scale."""
        block = int(max(0.0, seconds) * SAMPLE_RATE / ENVELOPE_FRAMES)
        return self.peaks[min(block, len(self.peaks) - 1)]


class ClipBank:
    def __init__(self, files: SoundFiles) -> None:
        self._files = files
        self._originals: dict[str, Clip | None] = {}  # None marks an effect that failed to load.
        self._checksums: dict[str, int] = {}
        self._pitched: OrderedDict[tuple[str, float], Clip] = OrderedDict()  # The least recently used comes first.
        self._pitched_seconds = 0.0

    def get(self, sound_id: str, pitch: float = 1.0) -> Clip | None:
        """Return the clip, sped up by the factor `pitch`; None if it cannot be loaded."""
        if sound_id not in self._originals:
            self._load(sound_id)
        original = self._originals[sound_id]
        if original is None or pitch == 1:
            return original
        key = sound_id, pitch
        if key not in self._pitched:
            self._remember(key, _resample(original, pitch))
        self._pitched.move_to_end(key)
        return self._pitched[key]

    def reload(self) -> list[str]:
        """Load again the effects whose files have changed, and return their ids."""
        before = dict(self._originals)
        for sound_id in before:
            self._load(sound_id)
        self._pitched.clear()
        self._pitched_seconds = 0.0
        return [sound_id for sound_id, clip in before.items() if self._originals[sound_id] is not clip]

    def _load(self, sound_id: str) -> None:
        try:
            data = self._files.read(sound_id, EFFECT_BYTES_LIMIT)
            checksum = zlib.crc32(data)
            if self._originals.get(sound_id) is None or checksum != self._checksums[sound_id]:
                self._originals[sound_id] = _decode(sound_id, data)
                self._checksums[sound_id] = checksum
                self._files.loaded(sound_id)
        except (ResourceError, pygame.error) as error:
            self._originals[sound_id] = None
            self._files.report(sound_id, error)

    def _remember(self, key: tuple[str, float], clip: Clip) -> None:
        self._pitched[key] = clip
        self._pitched_seconds += clip.sound.get_length()
        while self._pitched_seconds > PITCHED_SECONDS_LIMIT:
            _, oldest = self._pitched.popitem(last=False)
            self._pitched_seconds -= oldest.sound.get_length()


def _decode(sound_id: str, data: bytes) -> Clip:
    sound = pygame.mixer.Sound(file=io.BytesIO(data))
    if not 0 < sound.get_length() <= EFFECT_SECONDS_LIMIT:
        raise ResourceError(f"it lasts {sound.get_length():.0f} s; an effect may last up to {EFFECT_SECONDS_LIMIT} s.")
    return _measure(sound_id, sound)


def _resample(original: Clip, pitch: float) -> Clip:
    # A stereo frame is picked as one 32-bit word: NumPy is several times slower on rows of two.
    frames = np.frombuffer(original.sound.get_raw(), np.uint32)
    positions = np.arange(len(frames) / pitch, dtype=np.float32) * pitch
    earlier = positions.astype(np.int32)
    blend = (positions - np.floor(positions)).repeat(2)
    first, second = (frames.take(index, mode="clip").view(np.int16) for index in (earlier, earlier + 1))
    resampled = first + blend * np.subtract(second, first, dtype=np.float32)
    return _measure(original.id, pygame.mixer.Sound(buffer=resampled.astype(np.int16).data))


def _measure(sound_id: str, sound: pygame.mixer.Sound) -> Clip:
    levels = np.abs(np.frombuffer(sound.get_raw(), np.int16), dtype=np.int32)
    block_peaks = np.maximum.reduceat(levels, np.arange(0, len(levels), 2 * ENVELOPE_FRAMES))
    still_to_come = np.maximum.accumulate(block_peaks[::-1])[::-1]
    return Clip(sound_id, sound, (still_to_come / FULL_SCALE).tolist())
