"""The screen on which a friend's run code is pasted or typed."""

import re
from dataclasses import dataclass

from redmire.console.errors import ConsoleError
from redmire.console.line_editor import LineEditor
from redmire.game.input.desktop import Desktop
from redmire.game.library import Library
from redmire.game.progress.archive import Archive
from redmire.game.recording.summary import table_of
from redmire.game.run.launcher import Launcher
from redmire.game.run.run_code import LONGEST, PREFIX, header_of, is_code
from redmire.platform.events import Event, KeyDown
from redmire.render.canvas import Canvas, Rect
from redmire.screens.base import MenuScreen
from redmire.sim.header import RunHeader
from redmire.states.ids import State
from redmire.translation import _, message_of, ngettext, translated
from redmire.ui.layout import REST, centred, rows, spread
from redmire.ui.theme import ALARM, AMBER, DIM, FAINT, TEXT, draw_label, draw_slot
from redmire.ui.widgets.basic import TextField, Widget
from redmire.ui.widgets.panel_art import TEAL, draw_fitted_image, draw_fitted_text
from redmire.ui.wording.names import table_title
from redmire.ui.wording.run_warnings import too_few_players, unranked_warning

_ROOM_FOR_QUOTES = 10


def is_paste(event: Event) -> bool:
    return isinstance(event, KeyDown) and event.ctrl and (event.letter or event.key) == "v"


@dataclass(eq=False)
class RunCode(MenuScreen):
    library: Library
    archive: Archive
    launcher: Launcher
    desktop: Desktop

    emblem, title_colour = "icons/achievement/friends", TEAL
    panel = centred(760, 480)

    def __post_init__(self) -> None:
        super().__post_init__()
        self._line = LineEditor(limit=len(PREFIX) + LONGEST + _ROOM_FOR_QUOTES)

    def title(self) -> str:
        return _("Run code")

    def open(self, *, pasting: bool = False) -> None:
        self._line.replace("")
        if pasting:
            self._paste()
        self.machine.request(State.RUN_CODE)

    def widgets(self) -> list[Widget]:
        field = TextField(self._areas()[1], self._line, suggested=False, action=self._play)
        return [field, *self.buttons((_("Paste"), self._paste), (_("Play"), self._play), (_("Back"), self.back))]

    def hint(self) -> str:
        add, remove = map(self.desktop.short_label, ("pad_x", "pad_y"))
        return _(
            "Ctrl+V pastes.  On a pad, {add} adds a letter, left and right turn it, and {remove} takes it away."
        ).format(add=add, remove=remove)

    def handle(self, event: Event) -> bool:
        if is_paste(event):
            self._paste()
            return True
        return super().handle(event)

    def update(self) -> None:
        super().update()
        if not self.machine.is_leaving:
            self.desktop.seats.fit(self.desktop.pads())

    def draw_body(self, canvas: Canvas) -> None:
        how, __, preview = self._areas()
        draw_label(canvas, _("A friend's code gives you the very run that they played."), how, 18, TEXT)
        draw_slot(canvas, preview)
        try:
            self._draw_run(canvas, preview.inset(16, 14), self._header())
        except ConsoleError as error:
            text, colour = (translated(message_of(error)), ALARM) if self._line.text else (f"{PREFIX}…", FAINT)
            canvas.paragraph(text, centred(preview.width - 60, 48, preview), 17, colour, "center")

    def warning(self, header: RunHeader) -> str:
        return unranked_warning(header, self.library.content, self.archive)

    def _draw_run(self, canvas: Canvas, area: Rect, header: RunHeader) -> None:
        content, (title, pictures, players, note) = self.library.content, rows(area, 30, REST, 20, 20, gap=2)
        entries = [*map(content.troopers.get, header.troopers), *map(content.mutators.get, header.mutators)]
        mode = content.modes.get(header.mode)
        icons = [entry.icon for entry in (mode, *entries) if entry and entry.icon]
        draw_fitted_text(canvas, table_title(content, table_of(header)), title, 22, TEAL)
        row = centred(min(pictures.width, 110 * len(icons)), pictures.height, pictures)
        for cell, icon in zip(spread(row, len(icons)), icons, strict=True):
            draw_fitted_image(canvas, icon, cell)
        text = ngettext("For {count} player", "For {count} players", header.players).format(count=header.players)
        draw_label(canvas, text, players, 16, DIM, "bold")
        draw_label(canvas, self.warning(header), note, 15, AMBER, "bold")

    def _areas(self) -> list[Rect]:
        return rows(self.body, 30, 54, REST, gap=10)

    def _code(self) -> str:
        text = self._line.text.strip()
        return text if is_code(text) else PREFIX + text

    def _header(self) -> RunHeader:
        """This raises ConsoleError if the code is bad, or is for more players than the squad has."""
        header = header_of(self._code(), self.library.content)
        if objection := too_few_players(header, len(self.desktop.seats.devices)):
            raise ConsoleError(objection)
        return header

    def _paste(self) -> None:
        """A code may come inside a message."""
        text = self.desktop.clipboard()
        found = re.search(rf"(?<![^\W_]){PREFIX}[0-9a-z-]+", text, re.IGNORECASE)
        self._line.replace(found[0] if found else text.strip())
        self.error = ""

    def _play(self) -> None:
        try:
            self._header()
        except ConsoleError:  # the preview already says why
            self.context.audio.play("sfx/ui_error")
        else:
            self.attempt(lambda: self.launcher.play_code(self._code()))
