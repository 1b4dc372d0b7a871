"""The menu theme and the in-game playlist, with a fade from one to the other."""

from __future__ import annotations

import zlib
from typing import Protocol

from redmire.platform.audio_files import ENDINGS, TUNE_BYTES_LIMIT, SoundFiles
from redmire.resources.errors import ResourceError
from redmire.resources.names import lookup_key, split_ending

MENU_THEME = "music/menu"
FADE_OUT_SECONDS = 0.6
FADE_IN_SECONDS = 0.4


class MusicStream(Protocol):
    @property
    def playing(self) -> bool: ...
    def play(self, data: bytes, *, loop: bool) -> None: ...
    def set_volume(self, volume: float) -> None: ...
    def set_paused(self, paused: bool) -> None: ...
    def stop(self) -> None: ...


class Music:
    """Call `update` each frame. Without a stream it only keeps and checks the playlist."""

    def __init__(self, files: SoundFiles, stream: MusicStream | None) -> None:
        self.volume = 1.0
        self._files = files
        self._stream = stream
        self._playlist: list[str] = []
        self._indices: dict[str, int] = {}  # The keys are folded names without their endings.
        self._upcoming = 0  # This is an index into the playlist.
        self._unplayable: set[str] = set()
        self._tune: str | None = None
        self._tune_checksum = 0
        self._looped: str | None = MENU_THEME  # This is None while the playlist plays.
        self._fade = 0.0
        self._paused = False

    @property
    def next_index(self) -> int:
        """The index that the next new tune will get."""
        return len(self._playlist)

    def add_tune(self, name: str) -> int:
        """Put `music/<name>` in the playlist, once, and return its index. Raises ResourceError for a bad file."""
        tune = f"music/{name}"
        self._files.read(tune, TUNE_BYTES_LIMIT)
        self._files.loaded(tune)
        index = self._indices.setdefault(split_ending(lookup_key(tune), ENDINGS)[0], self.next_index)
        if index == self.next_index:
            self._playlist.append(tune)
        self._unplayable.discard(self._playlist[index])
        return index

    def update(self, dt: float, in_game: bool, theme: str | None = None) -> None:
        """Advance by `dt` seconds. A `theme` takes the place of the playlist, or of the menu's.

        With nothing to play in the playlist, the menu theme goes on in the game.
        """
        if self._stream is None or self._paused:
            return
        looped = theme if theme not in self._unplayable else None
        if looped is None and not (in_game and not self._unplayable.issuperset(self._playlist)):
            looped = MENU_THEME
        if looped == self._looped:
            self._fade = min(1.0, self._fade + dt / FADE_IN_SECONDS)
        else:
            self._fade = max(0.0, self._fade - dt / FADE_OUT_SECONDS)
        self._stream.set_volume(min(1.0, max(0.0, self.volume)) * self._fade)
        if not self._stream.playing or (self._fade == 0 and looped != self._looped):
            self._looped = looped
            self._start(self._stream, looped or self._take_from_playlist())

    def reload(self) -> None:
        """If the playing tune's file has changed, start the new one."""
        self._unplayable.clear()
        if self._stream and self._tune:
            self._start(self._stream, self._tune, only_if_changed=True)
            self._stream.set_paused(self._paused)

    def set_paused(self, paused: bool) -> None:
        self._paused = paused
        if self._stream:
            self._stream.set_paused(paused)

    def close(self) -> None:
        self._stream = None
        self._tune = None

    def _take_from_playlist(self) -> str:
        index = self._upcoming % len(self._playlist)
        self._upcoming = index + 1
        return self._playlist[index]

    def _start(self, stream: MusicStream, tune: str, *, only_if_changed: bool = False) -> None:
        if tune not in self._unplayable:
            try:
                self._play(stream, tune, only_if_changed)
                return
            except ResourceError as error:
                self._unplayable.add(tune)
                self._files.report(tune, error)
        if self._tune:
            stream.stop()
            self._tune = None

    def _play(self, stream: MusicStream, tune: str, only_if_changed: bool) -> None:
        data = self._files.read(tune, TUNE_BYTES_LIMIT)
        checksum = zlib.crc32(data)
        if not only_if_changed or checksum != self._tune_checksum:
            stream.play(data, loop=self._looped is not None)
            self._tune, self._tune_checksum = tune, checksum
            self._files.loaded(tune)
