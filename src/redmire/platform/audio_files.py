"""Finds, reads and checks sound files without decoding them, and reports each bad one once."""

import struct
from collections.abc import Callable
from itertools import count, takewhile

from redmire.resources.errors import NotFound, ResourceError
from redmire.resources.names import split_ending
from redmire.resources.search import SearchPath

ENDINGS = (".ogg", ".wav")
# The guns' takes lie in folders, since `shot_rifle_2` may be the sound of a mod's `rifle_2`.
FIRST_TAKES = ("_1", "/1")
SAMPLE_RATE = 44100
FULL_SCALE = 32768
EFFECT_SECONDS_LIMIT = 30
EFFECT_BYTES_LIMIT = 8 << 20
TUNE_BYTES_LIMIT = 128 << 20
OGG_PAGE_START = b"OggS\0"
OGG_PAGE = struct.Struct("<6xq12xB")  # The fields are the samples so far and the number of segments.
VORBIS_IDENTIFICATION = b"\x01vorbis"
VORBIS_IDENTIFICATION_AT = 28


class SoundFiles:
    """The search path, seen as sounds. An id is a path with or without its ending."""

    def __init__(self, search: SearchPath, warn: Callable[[str], None], loaded: Callable[[str], None]) -> None:
        self.loaded = loaded
        self.search = search
        self._warn = warn
        self._exists: dict[str, bool] = {}
        self._checked: set[str] = set()
        self._reported: set[str] = set()

    def exists(self, sound_id: str) -> bool:
        if sound_id not in self._exists:
            self._exists[sound_id] = self._find(sound_id) is not None
        return self._exists[sound_id]

    def takes(self, sound_id: str) -> list[str]:
        """Return the effect's files. One that has the id itself hides the numbered ones, so a pack needs only that."""
        if self.exists(sound_id):
            return [sound_id]
        stem = split_ending(sound_id, ENDINGS)[0]
        first = next((f"{stem}{ending}" for ending in FIRST_TAKES if self.exists(f"{stem}{ending}")), None)
        return list(takewhile(self.exists, (f"{first[:-1]}{number}" for number in count(1)))) if first else []

    def read(self, sound_id: str, limit: int) -> bytes:
        """Return the file's bytes; raises ResourceError unless they begin as Ogg Vorbis or WAV."""
        name = self._find(sound_id)
        if name is None:
            raise NotFound(f"File '{sound_id}' not found.")
        data = self.search.read(name, limit=limit)
        if data.startswith(OGG_PAGE_START) and data.startswith(VORBIS_IDENTIFICATION, VORBIS_IDENTIFICATION_AT):
            has_samples = _ogg_has_samples(data)
        elif data[:4] == b"RIFF" and data[8:12] == b"WAVE":
            has_samples = b"fmt " in data and b"data" in data[: -len(b"size")]
        else:
            raise ResourceError(f"'{name}' is not an Ogg Vorbis or WAV file.")
        if not has_samples:
            raise ResourceError(f"'{name}' ends before its first sample.")
        return data

    def check_effect(self, sound_id: str) -> None:
        """Report an effect that could not be played, so that a mod can be tested without a sound device."""
        if sound_id not in self._checked:
            self._checked.add(sound_id)
            try:
                self.read(sound_id, EFFECT_BYTES_LIMIT)
            except ResourceError as error:
                self.report(sound_id, error)

    def report(self, sound_id: str, cause: Exception) -> None:
        message = f"Cannot play '{sound_id}': {cause}"
        if message not in self._reported:
            self._reported.add(message)
            self._warn(message)

    def forget(self) -> None:
        """Look at the search path afresh."""
        self._exists.clear()
        self._checked.clear()

    def _find(self, sound_id: str) -> str | None:
        # A file with another ending is found too, so that the error can say what is wrong with it.
        return self.search.find(sound_id, ENDINGS) or (sound_id if self.search.exists(sound_id) else None)


def _ogg_has_samples(data: bytes) -> bool:
    """Return whether a whole page of sound follows the header pages."""
    start = 0
    while data.startswith(OGG_PAGE_START, start) and start + OGG_PAGE.size <= len(data):
        samples, segments = OGG_PAGE.unpack_from(data, start)
        table = start + OGG_PAGE.size
        start = table + segments + sum(data[table : table + segments])
        if samples > 0:
            return bool(start <= len(data))
    return False
