"""What every part of the editor's screen shares."""

import functools
from collections.abc import Callable, Hashable
from dataclasses import dataclass

from redmire.console.line_editor import LineEditor
from redmire.content.errors import Place
from redmire.editor.document import MapDocument
from redmire.editor.shapes import MOD
from redmire.editor.tile_painter import PaintKit
from redmire.editor.workshop import Workshop
from redmire.game.input.desktop import Desktop
from redmire.game.library import Library
from redmire.platform.audio import Audio
from redmire.screens.editor.gui import Gui
from redmire.screens.editor.text_entry import Typing
from redmire.screens.editor.world_view import WorldView
from redmire.sim.header import TICKS_PER_SECOND
from redmire.translation import translated

_LEAST_SECONDS, _STEPS_A_LETTER = 3, 3


@dataclass(eq=False)
class EditorContext:
    workshop: Workshop
    library: Library  # It has the pictures and sounds. The map's content is `document.content`.
    desktop: Desktop
    audio: Audio
    is_loaded: Callable[[], bool]

    def __post_init__(self) -> None:
        self.gui = Gui(self.desktop, self.audio.play)
        self.view = WorldView(self.gui, self.desktop, self.library)
        self.to_show: Place | None = None
        self.came_from: Place = ()  # This entry was selected before the present one.
        self.paint_kit = PaintKit()
        self.message, self.is_alarm, self.message_steps = "", False, 0
        self.steps = 0
        self.has_texture = functools.cache(self.library.has_texture)
        self.library.on_assets_changed.append(self.has_texture.cache_clear)

    @property
    def document(self) -> MapDocument:
        assert self.workshop.document
        return self.workshop.document

    def go_to(self, place: Place) -> None:
        """Select the entry that has this place, and have its page show the place."""
        if entry_of(place) != self.workshop.entry:
            self.came_from, self.message_steps = self.workshop.entry, 0  # The message was about that one.
        self.workshop.entry = entry_of(place)
        self.to_show = place

    def typing_for(self, name: Hashable, line: LineEditor, change: Callable[[str], str]) -> Typing:
        """`change` writes the text with the typing as its gesture, or returns what is wrong. Esc takes it all back."""
        document = self.document

        def end() -> None:
            if typing.mistake:
                self.say(typing.mistake, alarm=True)

        typing = Typing(name, line, on_change=change, on_end=end, on_cancel=lambda: document.cancel(typing))
        return typing

    def say(self, text: str, *, alarm: bool = False) -> None:
        """Show a message in the status line for a while."""
        self.message, self.is_alarm = translated(text), alarm
        self.message_steps = _LEAST_SECONDS * TICKS_PER_SECOND + _STEPS_A_LETTER * len(self.message)
        if alarm:
            self.audio.play("sfx/ui_error")


def entry_of(place: Place) -> Place:
    return place[:2] if len(place) >= 2 and place[0] != MOD else (MOD,)
