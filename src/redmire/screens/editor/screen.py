"""The editor's screen: a top bar, the outline, the selected entry's page, its inspector and a status line."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from redmire.editor.document import MapDocument, UndoStep
from redmire.editor.own_art import ART_ENDINGS
from redmire.editor.toml_edits import EditError
from redmire.platform.events import Dropped, Event, KeyDown, Pointer
from redmire.render.canvas import Canvas, Rect
from redmire.resources.errors import ResourceError
from redmire.screens.base import SLIDE_MS, Screen
from redmire.screens.editor.adding import offer_additions
from redmire.screens.editor.bars import BarButton, draw_status_line, draw_syntax_error, draw_top_bar
from redmire.screens.editor.context import EditorContext, entry_of
from redmire.screens.editor.gui import ENTER_KEYS, Handler
from redmire.screens.editor.key_list import EDITOR_KEYS, KeyList
from redmire.screens.editor.look import BACKDROP, PANE, draw_note
from redmire.screens.editor.mistake_wording import mistake_text, place_text
from redmire.screens.editor.outline import Outline
from redmire.screens.editor.page import EditorTool, Page
from redmire.screens.editor.pages import page_for
from redmire.screens.editor.popups import Dialogue
from redmire.states.ids import State
from redmire.translation import N_, _, message_of, translated
from redmire.ui.layout import REST, columns, rows
from redmire.ui.theme import clamp

_TOP_BAR, _STATUS_LINE = 38, 26
_AIMED_KEYS = ("mouse1", "mouse2", "tab", "space", *ENTER_KEYS)  # These act on the controls as they were last drawn.


@dataclass(eq=False)
class EditorScreen(Screen):
    editor: EditorContext
    tools: Sequence[EditorTool]
    publish: Callable[[Path], object]

    covers_the_world = True

    def __post_init__(self) -> None:
        self.page: Page | None = None
        self.outline = Outline(self.editor)
        self._shown: MapDocument | None = None
        self._revision = -1
        self._canvas: Canvas | None = None
        self._drawn: object = None
        self._mistake = -1

    @property
    def takes_text(self) -> bool:
        return self.editor.gui.typing is not None

    def enter(self) -> None:
        editor = self.editor
        if editor.workshop.document is not self._shown:
            self._close()
        if editor.workshop.document is None:
            self.machine.request(State.EDITOR_MENU)
            return
        editor.workshop.show_art()
        editor.gui.let_go()
        editor.gui.pointer = self.context.viewport.to_units(*self.context.viewport.pointer)
        self._revision = -1
        for tool in self.tools:
            tool.enter()

    def reword(self) -> None:
        editor = self.editor
        if self._is_open:
            editor.gui.end_typing()
            editor.gui.abandon()
            self.page, self.outline, editor.message_steps = None, Outline(editor), 0

    def handle(self, event: Event) -> bool:
        """No key goes on to a bind. A dropped file that is no picture or sound is left to the game."""
        gui = self.editor.gui
        if isinstance(event, Pointer):
            gui.pointer = self.context.viewport.to_units(event.x, event.y)
        if isinstance(event, Dropped) and not event.path.lower().endswith(ART_ENDINGS):
            return False
        if self._is_open and not self.machine.is_leaving:
            with self._refusals_shown():
                self._use(event)
        return True

    def update(self) -> None:
        editor = self.editor
        if not self._is_open:
            return
        editor.steps, editor.message_steps = editor.steps + 1, max(0, editor.message_steps - 1)
        editor.workshop.tune = editor.workshop.tune if editor.gui.popup else None
        self._show_notices()
        with self._refusals_shown():
            self._follow_selection()
            if self.page and self._revision >= 0:
                self.page.update()
            for tool in self.tools:
                tool.update()

    def draw(self, canvas: Canvas) -> None:
        editor, gui = self.editor, self.editor.gui
        canvas.fill(canvas.bounds, BACKDROP)
        if not self._is_open:
            return
        self._follow_selection()
        self._refresh_page()
        gui.begin_frame()
        top, body, status = rows(canvas.bounds, _TOP_BAR, REST, _STATUS_LINE, gap=1)
        outline, area = columns(body, min(250, max(180, round(body.width * 0.165))), REST, gap=1)
        canvas.fill(outline, PANE)
        self._draw_page(canvas, draw_syntax_error(canvas, editor, area))
        self.outline.draw(canvas, outline)
        leave = BarButton("left", _("Leave the editor (Esc)."), self._leave, _("Leave"))
        draw_top_bar(canvas, editor, top, leave, self._buttons())
        draw_status_line(canvas, editor, status, self.page.hint() if self.page else "")
        gui.draw_popup(canvas)
        self._canvas, self._drawn = canvas, self._layout()
        if self.machine.prev is State.EDITOR_MENU or self.machine.is_leaving:
            canvas.fill(canvas.bounds, (0, 0, 0, 1 - clamp(self.machine.timeline / SLIDE_MS)))

    @property
    def _is_open(self) -> bool:
        return self.editor.workshop.document is not None

    def _layout(self) -> object:
        editor = self.editor
        return editor.document, editor.document.revision, editor.workshop.entry, editor.gui.popup, editor.gui.presses

    def _buttons(self) -> list[BarButton | None]:
        document = self.editor.document
        undo, redo = document.next_undo, document.next_redo
        return [
            BarButton("undo", self._step_hint(_("Undo"), _("Ctrl+Z"), undo), self._undo if undo else None),
            BarButton("redo", self._step_hint(_("Redo"), _("Ctrl+Y"), redo), self._redo if redo else None),
            None,
            *(
                BarButton(tool.symbol, _(tool.hint), partial(self._use_tool, tool), _(tool.label))
                for tool in self.tools
            ),
            BarButton("publish", _("Share the map on your hub."), self._publish, _("Publish")),
            None,
            BarButton("help", _("List the keys (F1)."), self._list_keys),
        ]

    def _step_hint(self, verb: str, key: str, step: UndoStep | None) -> str:
        return f"{verb}: {_(step.label)} ({key})" if step else f"{verb} ({key})"

    def _draw_page(self, canvas: Canvas, area: Rect) -> None:
        gui, page = self.editor.gui, self.page
        if page is None:
            draw_note(canvas, _("Loading"), area)
            return
        if page.has_inspector:
            area, inspector = columns(area, REST, min(420, max(290, round(canvas.bounds.width * 0.26))), gap=1)
            canvas.fill(inspector, PANE)
        for tool in self.tools:
            area = tool.draw_bar(canvas, page, area)
        with gui.clipped(canvas, area):
            page.draw(canvas, area)
            for tool in self.tools:
                tool.draw(canvas, page, area)
        if page.has_inspector:
            with gui.clipped(canvas, inspector):
                page.draw_inspector(canvas, inspector)

    def _follow_selection(self) -> None:
        editor = self.editor
        if self._shown is not editor.document:
            self._close()
        self.outline.keep_a_selection()
        if not (self.page and self.page.place == editor.workshop.entry) and editor.is_loaded():
            editor.gui.end_typing()
            editor.view.show(None)
            self.page, self._revision = page_for(editor, editor.workshop.entry), -1

    def _refresh_page(self) -> None:
        editor = self.editor
        if self.page and self._revision != editor.document.revision:
            self._revision = editor.document.revision
            self.page.refresh()
        if self.page and (place := editor.to_show) is not None:
            editor.to_show = None
            if entry_of(place) == self.page.place:
                self.page.show(place)

    def _close(self) -> None:
        """Forget the map that was shown."""
        editor = self.editor
        self.page, self._shown, self.outline = None, editor.workshop.document, Outline(editor)
        editor.message_steps = 0
        editor.gui.close_popup()
        editor.view.show(None)
        for tool in self.tools:
            tool.close()

    def _show_notices(self) -> None:
        """What was being typed or dragged may no longer be in the file."""
        editor = self.editor
        if editor.document.notices:
            editor.gui.abandon()
            editor.say(editor.document.notices.pop(0))

    def _use(self, event: Event) -> None:
        gui = self.editor.gui
        self._show_notices()
        if isinstance(event, Dropped):
            self._add_art(Path(event.path))
            return
        if isinstance(event, KeyDown) and event.key in _AIMED_KEYS and self._canvas and self._drawn != self._layout():
            self.draw(self._canvas)  # Two presses came within one frame, and the first has moved things.
        if isinstance(event, KeyDown) and event.key in ("mouse1", "mouse2") and not gui.popup:
            self.outline.has_focus = self.outline.area.contains(*gui.pointer)
        if gui.handle(event):
            return
        if isinstance(event, KeyDown) and self.outline.has_focus and self.outline.use_key(event):
            return
        if self.page and self.page.handle(event):
            self.outline.has_focus &= not isinstance(event, KeyDown)  # Delete is now meant for what the page did.
        elif isinstance(event, KeyDown):
            self._use_key(event)

    def _use_key(self, event: KeyDown) -> None:
        if event.ctrl and event.letter in ("z", "y"):
            (self._redo if event.shift or event.letter == "y" else self._undo)()
            return
        keys: dict[str, Callable[[], object]] = {
            "ctrl+s": self._save,
            "ctrl+n": partial(offer_additions, self.editor, self.outline.area.inset(8, 6)._replace(height=28)),
            "escape": self._leave,
            "pad_b": self._leave,
            "f1": self._list_keys,
            "f8": self._go_to_next_mistake,
            **{tool.key: partial(self._use_tool, tool) for tool in self.tools},
        }
        action = (event.ctrl and keys.get(f"ctrl+{event.letter}")) or keys.get(event.key)
        if not action:
            self.outline.use_key(event)
        elif not event.repeat:
            action()

    def _undo(self) -> None:
        self._go_back(self.editor.document.undo, N_("Undone: {step} ({place})"), N_("There is nothing to undo."))

    def _redo(self) -> None:
        self._go_back(self.editor.document.redo, N_("Redone: {step} ({place})"), N_("There is nothing to redo."))

    def _go_back(self, take: Callable[[], UndoStep | None], done: str, nothing: str) -> None:
        editor, before = self.editor, self.outline.places
        editor.gui.end_drag()
        if (step := take()) is None:
            editor.say(_(nothing))
            return
        places = self.outline.places
        place = next((each for each in places if each not in before), step.place)
        if place and entry_of(place) in places:
            editor.go_to(place)
        editor.say(_(done).format(step=_(step.label), place=place_text(editor.document, place)))

    def _save(self) -> None:
        document = self.editor.document
        document.sync()
        self.editor.say(document.save_error or _("Saved"), alarm=bool(document.save_error))

    def _go_to_next_mistake(self) -> None:
        if mistakes := self.editor.document.problems:
            self._mistake = (self._mistake + 1) % len(mistakes)
            self.editor.go_to(mistakes[self._mistake].place)
        self.editor.say(mistake_text(mistakes[self._mistake]) if mistakes else _("No mistakes"))

    def _list_keys(self) -> None:
        tools = [row for tool in self.tools for row in ((tool.key.upper(), tool.label), *tool.keys)]
        self.editor.gui.open_popup(
            KeyList(self.editor.gui, [*tools, *EDITOR_KEYS], self.page.keys if self.page else ())
        )

    def _add_art(self, source: Path) -> None:
        editor, entry = self.editor, self.editor.workshop.entry
        editor.gui.abandon()
        added = editor.workshop.add_art(source)
        if added.field:
            editor.document.set((*entry, added.field), added.value)
            editor.go_to((*entry, added.field))
        editor.say(_("{name} was added to the map.").format(name=added.name))

    def _use_tool(self, tool: EditorTool) -> None:
        if self.page:
            self.editor.document.sync()
            tool.use(self.page)

    def _publish(self) -> None:
        document = self.editor.document
        document.sync()
        if document.save_error:
            raise EditError(document.save_error)
        if document.problems:
            self._go_to_next_mistake()
            raise EditError(_("Mend the mistakes before you publish."))
        self.publish(document.folder)

    def _leave(self) -> None:
        document, go = self.editor.document, partial(self.machine.request, State.EDITOR_MENU)
        document.sync()
        if document.is_saved:
            self.context.audio.play("sfx/ui_back")
            go()
        else:
            answers: list[tuple[str, Handler]] = [(_("Try again"), self._leave), (_("Leave anyway"), go)]
            Dialogue(self.editor.gui, _("The map is not saved"), translated(document.save_error), answers).open()

    @contextmanager
    def _refusals_shown(self) -> Iterator[None]:
        try:
            yield
        except (EditError, ResourceError) as error:
            self.editor.say(message_of(error), alarm=True)
