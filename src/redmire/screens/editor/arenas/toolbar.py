"""The arena page's bar of tools, and the bar of what can be done with a selection. Each button has a key."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from redmire.editor.tile_map import Cell, read_piece
from redmire.editor.tile_painter import LARGEST_BRUSH, PaintTool, TilePainter
from redmire.editor.tile_shapes import Symmetry
from redmire.editor.toml_edits import EditError
from redmire.platform.events import KeyDown
from redmire.render.canvas import Canvas, Rect
from redmire.screens.editor.arenas.controls import ARROWS
from redmire.screens.editor.arenas.palette import SWATCHES, choose_tile
from redmire.screens.editor.context import EditorContext
from redmire.screens.editor.gui import Handler
from redmire.screens.editor.look import EDGE, FONT, PANE, SUNKEN
from redmire.translation import N_, NC_, _, translatable
from redmire.ui.layout import columns, spread
from redmire.ui.theme import TEXT, draw_label
from redmire.ui.widgets.panel_art import draw_frame

_BUTTON, _LONG_NUDGE = 30, 5


class _Choice(NamedTuple):
    symbol: str
    hint: str
    key: str = ""


_TOOLS = {
    PaintTool.BRUSH: _Choice("brush", N_("Brush (B). Shift keeps the stroke straight."), "b"),
    PaintTool.LINE: _Choice("line", N_("Line (L). Shift keeps it straight or diagonal."), "l"),
    PaintTool.OUTLINE: _Choice("outline", N_("Rectangle (R). Shift makes it a square."), "r"),
    PaintTool.BLOCK: _Choice("block", N_("Filled rectangle (U). Shift makes it a square."), "u"),
    PaintTool.FILL: _Choice("fill", N_("Fill (F). It changes all tiles of one kind that hang together."), "f"),
    PaintTool.PICKER: _Choice("picker", N_("Picker (I). It takes up the tile that you click on."), "i"),
    PaintTool.SELECT: _Choice("select", N_("Select (S). Drag out a rectangle, then drag it to move its tiles."), "s"),
}
_SYMMETRIES = {
    Symmetry.LEFT_RIGHT: _Choice("mirror", N_("Mirrors each stroke left and right (M).")),
    Symmetry.TOP_BOTTOM: _Choice("mirror_down", N_("Mirrors each stroke top and bottom (M).")),
    Symmetry.BOTH: _Choice("mirror_both", N_("Mirrors each stroke both ways (M).")),
    Symmetry.HALF_TURN: _Choice("half_turn", N_("Repeats each stroke after half a turn (M).")),
    Symmetry.QUARTER_TURN: _Choice("quarter_turn", N_("Repeats each stroke after each quarter turn (M).")),
}


class PaintToolbar:
    keys = (
        ("1 - 9, 0, P", N_("Choose a tile, or the start")),
        ("B, L, R, U, F", N_("Brush, line, rectangle, filled rectangle, fill")),
        (N_("I or Alt+click"), N_("Take up a tile")),
        (N_("Right button"), N_("Erase with the tool")),
        (NC_("key", "Shift"), N_("Keep straight or square")),
        ("[ ]", N_("Change the brush's size")),
        ("M", N_("Next symmetry")),
        (N_("S, Ctrl+A"), N_("Select some tiles, or all")),
        (N_("Ctrl+X, C, V"), N_("Cut, copy, paste")),
        (N_("Arrow keys"), N_("Move the selection")),
        ("H, V, T", N_("Flip or turn the selection")),
    )

    def __init__(self, editor: EditorContext, painter: TilePainter, paste_at: Callable[[], Cell]) -> None:
        self._editor, self._painter, self._kit, self._paste_at = editor, painter, editor.paint_kit, paste_at

    def use_key(self, event: KeyDown) -> bool:
        painter, key = self._painter, event.letter or event.key
        actions: dict[str, Handler] = {"a": painter.select_all, "v": self._paste}
        if event.ctrl:
            actions |= {"x": self._cut, "c": self._copy} if painter.selection else {}
        else:
            actions = {choice.key: partial(self._choose, tool) for tool, choice in _TOOLS.items()}
            actions |= {swatch.key: partial(choose_tile, self._kit, tile) for tile, swatch in SWATCHES.items()}
            actions |= {"leftbracket": partial(self._widen, -1), "rightbracket": partial(self._widen, 1)}
            actions["m"] = partial(self._cycle_symmetry, -1 if event.shift else 1)
        if painter.selection and not event.ctrl:
            far = _LONG_NUDGE if event.shift else 1
            actions |= {name: partial(painter.nudge, far * down, far * right) for name, (down, right) in ARROWS.items()}
            actions |= {"h": painter.flip, "v": partial(painter.flip, upside_down=True), "t": painter.turn}
            actions |= dict.fromkeys(("delete", "backspace"), painter.delete)
            actions |= dict.fromkeys(("escape", "enter"), painter.deselect)
        if action := actions.get(key):
            action()
        return action is not None

    def draw(self, canvas: Canvas, area: Rect) -> None:
        gui, kit, is_usable = self._editor.gui, self._kit, self._painter.can_paint
        counts = len(_TOOLS), 2.8, len(_SYMMETRIES), 1
        button = min(_BUTTON, (area.width - 30) / sum(counts))
        tools, size, symmetries, paste = columns(area, *(count * button for count in counts), gap=10)

        def draw_button(rect: Rect, choice: _Choice, action: Handler, *, chosen: bool = False) -> None:
            usable, hint = action if is_usable else None, _(choice.hint)
            gui.button(canvas, rect, "", usable, symbol=choice.symbol, hint=hint, chosen=chosen and is_usable)

        for rect, (tool, choice) in zip(spread(tools, len(_TOOLS), 2), _TOOLS.items(), strict=True):
            draw_button(rect, choice, partial(self._choose, tool), chosen=tool is kit.tool)
        less, number, more = spread(size, 3, 0)
        canvas.fill(number, SUNKEN)
        draw_label(canvas, str(kit.size), number, FONT, TEXT, "bold")
        gui.zone(number, wheel=self._widen, hint=_("The brush, lines and rectangles are this many cells wide."))
        draw_button(less, _Choice("less", N_("Makes the brush smaller ( [ ).")), partial(self._widen, -1))
        draw_button(more, _Choice("add", N_("Makes the brush larger ( ] ).")), partial(self._widen, 1))
        for rect, (symmetry, choice) in zip(spread(symmetries, len(_SYMMETRIES), 2), _SYMMETRIES.items(), strict=True):
            draw_button(rect, choice, partial(self._switch_symmetry, symmetry), chosen=symmetry is kit.symmetry)
        draw_button(paste, _Choice("paste", N_("Pastes tiles, or a map's text (Ctrl+V).")), self._paste)

    def draw_selection_bar(self, canvas: Canvas, selection: Rect, within: Rect) -> None:
        """It lies under the selection, or else above it."""
        painter = self._painter
        buttons: tuple[tuple[str, Handler, str], ...] = (
            ("cut", self._cut, _("Cuts the tiles (Ctrl+X).")),
            ("copy", self._copy, _("Copies the tiles as a map's text (Ctrl+C).")),
            ("mirror", painter.flip, _("Flips the tiles left and right (H).")),
            ("mirror_down", partial(painter.flip, upside_down=True), _("Flips the tiles upside down (V).")),
            ("turn", painter.turn, _("Turns the tiles by a quarter (T).")),
            ("delete", painter.delete, _("Deletes the tiles (Delete).")),
        )
        width, height = len(buttons) * _BUTTON + 6, _BUTTON + 4
        x = min(max(selection.center_x - width / 2, within.x + 4), within.right - width - 4)
        y = selection.bottom + 8 if selection.bottom + 8 + height < within.bottom else selection.y - 8 - height
        canvas.fill(bar := Rect(x, min(max(y, within.y + 4), within.bottom - height - 4), width, height), PANE)
        draw_frame(canvas, bar, EDGE, 1)
        for rect, (symbol, action, hint) in zip(spread(bar.inset(3, 3), len(buttons), 2), buttons, strict=True):
            self._editor.gui.button(canvas, rect, "", action, symbol=symbol, hint=hint, name=("selection", symbol))

    def _choose(self, tool: PaintTool) -> None:
        if self._kit.tile is None and tool not in (PaintTool.SELECT, PaintTool.PICKER, PaintTool.BRUSH):
            self._kit.tile = next(iter(SWATCHES))  # No shape can be drawn with the start.
        self._kit.tool = tool

    def _widen(self, by: int) -> None:
        self._kit.size = min(max(self._kit.size + by, 1), LARGEST_BRUSH)

    def _switch_symmetry(self, symmetry: Symmetry) -> None:
        self._kit.symmetry = Symmetry.NONE if symmetry is self._kit.symmetry else symmetry

    def _cycle_symmetry(self, direction: int) -> None:
        self._kit.symmetry = list(Symmetry)[(list(Symmetry).index(self._kit.symmetry) + direction) % len(Symmetry)]

    def _copy(self) -> None:
        if copy := self._editor.desktop.copy:
            copy(self._painter.copied())

    def _cut(self) -> None:
        self._copy()
        self._painter.delete()

    def _paste(self) -> None:
        piece, flaws = read_piece(self._editor.desktop.clipboard())
        if flaws.any():
            raise EditError(translatable("The clipboard has no tiles. Select and copy some first"))
        self._painter.paste(piece, self._paste_at())
