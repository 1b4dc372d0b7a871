"""What playing by hand and the autopilot's trial have in common."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from redmire.console.errors import ConsoleError
from redmire.content.schema import Mode
from redmire.editor.moments import counts_waves
from redmire.editor.page_levels import PageLevel, with_first_unlocks
from redmire.editor.toml_edits import EditError
from redmire.game.run.choosing import completed
from redmire.render.canvas import Canvas, Rect
from redmire.screens.editor.context import EditorContext
from redmire.screens.editor.gui import Gui
from redmire.screens.editor.look import FONT, SUNKEN
from redmire.screens.editor.mistake_wording import mistake_text, place_text
from redmire.sim.header import RunHeader
from redmire.storage.map_key import OWN, MapKey
from redmire.storage.replay import ModStamp
from redmire.storage.summary import clock_text
from redmire.translation import _, language_code, message_of, translatable
from redmire.ui.layout import REST, columns
from redmire.ui.theme import TEXT, draw_label


def require_no_mistake(editor: EditorContext) -> None:
    """Raises EditError, and goes to the mistake."""
    if mistakes := editor.document.problems:
        where, text = place_text(editor.document, mistakes[0].place), mistake_text(mistakes[0])
        if mistakes[0].place:
            editor.go_to(mistakes[0].place)
        raise EditError(translatable("Mend this mistake first. {place}: {mistake}", place=where, mistake=text))


def stamp_of(editor: EditorContext) -> ModStamp:
    """A replay finds the map's art by this. It names no version, since the map changes all the time."""
    return ModStamp(str(MapKey(OWN, editor.document.folder.name, 0, 0, "")), "0", "")


def full_header(editor: EditorContext, level: PageLevel, asked: RunHeader) -> RunHeader:
    """Fill in what was left open. Raises EditError."""
    try:
        header = completed(asked, level.content)
        words = editor.library.words(language_code()) if level.content.modes[header.mode].typing else ()
    except ConsoleError as error:
        raise EditError(message_of(error)) from error
    return replace(with_first_unlocks(header, editor.document, level.content), words=words, map=stamp_of(editor).id)


def moment_text(mode: Mode, moment: float) -> str:
    return _("wave {number}").format(number=max(1, int(moment))) if counts_waves(mode) else clock_text(moment)


def loss_text(when: str, killer: str, fallen_ally: str) -> str:
    if fallen_ally:
        return _("{ally} was lost at {moment}.").format(ally=fallen_ally, moment=when)
    if killer:
        return _("Died at {moment}. Killed by: {killer}.").format(moment=when, killer=killer)
    return _("Died at {moment}.").format(moment=when)


def draw_stepper(
    gui: Gui, canvas: Canvas, rect: Rect, text: str, step: Callable[[int], object], hint: str, name: str
) -> None:
    """Draw a value between two arrows."""
    less, words, more = columns(rect, 22, REST, 22, gap=0)
    canvas.fill(rect, SUNKEN)
    gui.zone(rect, wheel=step, hint=hint)
    gui.button(canvas, less, "", partial(step, -1), symbol="left", hint=hint, name=(name, -1))
    gui.button(canvas, more, "", partial(step, 1), symbol="right", hint=hint, name=(name, 1))
    draw_label(canvas, text, words.inset(4, 0), FONT, TEXT, "bold")
