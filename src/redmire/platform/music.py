"""The menu theme and the in-game playlist, with a fade from one to the other. A tune is one file, or layers."""

from __future__ import annotations

import zlib
from typing import TYPE_CHECKING, Protocol

from redmire.platform.audio_files import EFFECT_BYTES_LIMIT, ENDINGS, TUNE_BYTES_LIMIT, SoundFiles
from redmire.platform.music_score import Stinger, read_layered
from redmire.resources.errors import ResourceError
from redmire.resources.names import lookup_key, split_ending

if TYPE_CHECKING:
    from redmire.platform.music_stream import LayeredStream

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


class MusicOutput(Protocol):
    @property
    def stream(self) -> MusicStream: ...
    @property
    def layers(self) -> LayeredStream: ...


class Music:
    """Call `update` each frame. Without an output it only keeps and checks the playlist."""

    def __init__(self, files: SoundFiles, output: MusicOutput | None) -> None:
        self.volume = 1.0
        self.duck = 1.0  # This multiplies the volume.
        self.pressure = 0.0  # It runs from 0 to 1, and chooses a layered tune's layers.
        self._files = files
        self._output = output
        self._stinger: Stinger | None = None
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
        self._check(tune)
        self._files.loaded(tune)
        index = self._indices.setdefault(_key_of(tune), self.next_index)
        if index == self.next_index:
            self._playlist.append(tune)
        self._unplayable.discard(self._playlist[index])
        return index

    def problem_with(self, name: str) -> str:
        """Return why `add_tune` would refuse it, or nothing."""
        try:
            self._check(f"music/{name}")
        except ResourceError as error:
            return str(error)
        return ""

    def remove_tunes(self, names: list[str]) -> None:
        """Take them off the playlist, which starts again. One of them that is playing stops."""
        gone = {_key_of(f"music/{name}") for name in names}
        self._playlist = [tune for tune in self._playlist if _key_of(tune) not in gone]
        self._indices = {_key_of(tune): index for index, tune in enumerate(self._playlist)}
        self._upcoming = 0
        if self._output and self._tune and self._looped is None and _key_of(self._tune) in gone:
            self._stop(self._output)

    def forget_files(self) -> None:
        """Look at the search path afresh."""
        self._files.forget()

    def sting(self, stinger: Stinger) -> None:
        """Play it on a coming beat, after any other. It waits for a change of tune, and only a layered tune has it."""
        self._stinger = stinger

    def update(self, dt: float, in_game: bool, theme: str | None = None) -> None:
        """Advance by `dt` seconds. A `theme` takes the place of the playlist, or of the menu's.

        With nothing to play in the playlist, the menu theme goes on in the game.
        """
        if (output := self._output) is None or self._paused:
            return
        looped = theme if theme not in self._unplayable else None
        if looped is None and not (in_game and not self._unplayable.issuperset(self._playlist)):
            looped = MENU_THEME
        if looped == self._looped:
            self._fade = min(1.0, self._fade + dt / FADE_IN_SECONDS)
        else:
            self._fade = max(0.0, self._fade - dt / FADE_OUT_SECONDS)
        if not (output.stream.playing or output.layers.playing) or (self._fade == 0 and looped != self._looped):
            self._looped = looped
            self._start(output, looped or self._take_from_playlist())
        if self._stinger and looped == self._looped and not output.layers.is_stinging:
            self._start_stinger(output.layers, self._stinger)
        volume = min(1.0, max(0.0, self.volume)) * self._fade * self.duck
        output.stream.set_volume(volume)
        output.layers.set_volume(volume)
        output.layers.feed(self.pressure)

    def reload(self) -> None:
        """If the playing tune's file has changed, start the new one."""
        self._unplayable.clear()
        if self._output and self._tune:
            self._start(self._output, self._tune, only_if_changed=True)
            self._output.stream.set_paused(self._paused)

    def set_paused(self, paused: bool) -> None:
        self._paused = paused
        if self._output:
            self._output.stream.set_paused(paused)

    def close(self) -> None:
        self._output = None
        self._tune = None

    def _take_from_playlist(self) -> str:
        index = self._upcoming % len(self._playlist)
        self._upcoming = index + 1
        return self._playlist[index]

    def _start(self, output: MusicOutput, tune: str, *, only_if_changed: bool = False) -> None:
        if tune not in self._unplayable:
            try:
                self._play(output, tune, only_if_changed)
                return
            except ResourceError as error:
                self._unplayable.add(tune)
                self._files.report(tune, error)
        if self._tune:
            self._stop(output)

    def _stop(self, output: MusicOutput) -> None:
        output.stream.stop()
        output.layers.stop()
        self._tune = None

    def _check(self, tune: str) -> None:
        if read_layered(self._files, tune) is None:
            self._files.read(tune, TUNE_BYTES_LIMIT)

    def _play(self, output: MusicOutput, tune: str, only_if_changed: bool) -> None:
        source = read_layered(self._files, tune) or self._files.read(tune, TUNE_BYTES_LIMIT)
        checksum = zlib.crc32(source) if isinstance(source, bytes) else source.checksum
        if only_if_changed and checksum == self._tune_checksum:
            return
        if tune == MENU_THEME:
            output.layers.forget()
        if isinstance(source, bytes):
            output.layers.stop()
            output.stream.play(source, loop=self._looped is not None)
        else:
            output.stream.stop()
            output.layers.play(source, loop=self._looped is not None)
        self._tune, self._tune_checksum = tune, checksum
        self._files.loaded(tune)

    def _start_stinger(self, layers: LayeredStream, stinger: Stinger) -> None:
        self._stinger = None
        if layers.playing:
            try:
                layers.sting(stinger, self._files.read(stinger.id, EFFECT_BYTES_LIMIT))
                self._fade = 1.0  # A fade would blunt one that opens a tune.
            except ResourceError as error:
                self._files.report(stinger.id, error)


def _key_of(tune: str) -> str:
    return split_ending(lookup_key(tune), ENDINGS)[0]
