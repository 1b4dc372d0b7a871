"""The arena page's tools, worked by cells instead of pixels.

    painter = TilePainter(document, "yard", kit)
    painter.press((3, 4))
    painter.drag((3, 9))  # `painter.tiles` already shows the stroke.
    painter.release()  # The stroke is written, as one undo step.

A selection that is moved or pasted *floats*: it is written after each move, but what it covers is remembered until it
is put down. All of its moves are one undo step.
"""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

import numpy as np

from redmire.content.arenas import LARGEST_MAP, SMALLEST_MAP
from redmire.editor.document import MapDocument
from redmire.editor.tile_map import Box, Cell, Cells, TileMap, read_map
from redmire.editor.tile_shapes import Symmetry, flood, line, rectangle, squared, straightened, symmetric
from redmire.sim.tiles import Tile
from redmire.translation import N_

LARGEST_BRUSH = 15


class PaintTool(Enum):
    """Each value names the tool, and its undo step."""

    BRUSH = N_("Brush")
    LINE = N_("Line")
    OUTLINE = N_("Rectangle")
    BLOCK = N_("Filled rectangle")
    FILL = N_("Fill")
    PICKER = N_("Picker")
    SELECT = N_("Select")


@dataclass
class PaintKit:
    """What the user has chosen. It is kept from one arena to the next."""

    tool: PaintTool = PaintTool.BRUSH
    tile: Tile | None = Tile.WALL  # None stands for the start.
    size: int = 1
    symmetry: Symmetry = Symmetry.NONE
    shows_grid: bool = True
    shows_routes: bool = True
    seed: int = 1  # Random features are shown as a run with this seed has them.


class _Stroke(NamedTuple):
    tool: PaintTool
    tile: Tile | None
    first: Cell
    last: Cell
    cells: Cells


class _Floating(NamedTuple):
    under: TileMap
    piece: TileMap
    label: str
    gesture: object


class TilePainter:
    """It writes nothing while the map has flaws, since that would mend them unasked."""

    def __init__(self, document: MapDocument, arena: str, kit: PaintKit) -> None:
        self.kit = kit
        self.selection: Box | None = None
        self._document, self._place = document, ("arenas", arena, "map")
        self._stroke: _Stroke | None = None
        self._floating: _Floating | None = None
        self._anchor: Cell | None = None  # A new selection is being dragged out from here.
        self._grip: tuple[Cell, Box] | None = None  # The selection is being moved, and was taken up here.
        self._text = ""
        self._written = self.tiles = TileMap.blank(1, 1)  # Without a map, the start is alone amid the features.
        self.flaws: Cells = np.zeros((1, 1), bool)
        self.follow()

    @property
    def has_map(self) -> bool:
        return bool(self._text)

    @property
    def has_flaws(self) -> bool:
        rows = self._text.split()
        return bool(self.flaws.any()) or len(rows) > LARGEST_MAP or any(len(row) > LARGEST_MAP for row in rows)

    @property
    def can_paint(self) -> bool:
        return self.has_map and not self.has_flaws

    @property
    def is_dragging(self) -> bool:
        return bool(self._stroke or self._anchor or self._grip)

    @property
    def dragged_box(self) -> Box | None:
        """This spans the line or rectangle that is being drawn."""
        stroke = self._stroke
        is_shape = stroke and stroke.tile is not None and stroke.tool not in (PaintTool.BRUSH, PaintTool.FILL)
        return Box.between(stroke.first, stroke.last) if stroke and is_shape else None

    def follow(self) -> None:
        """Take up a map that was changed by other means, such as undo."""
        text = self._document.value(self._place)
        if (text := text if isinstance(text, str) else "") != self._text:
            self._text, self._floating, self.selection = text, None, None
            self._written, self.flaws = read_map(text) if text else (TileMap.blank(1, 1), np.zeros((1, 1), bool))
            self.cancel()

    def ghost(self, cell: Cell) -> Cells:
        """Return the cells that a click would change."""
        tool, tile = self.kit.tool, self.kit.tile
        if tool in (PaintTool.PICKER, PaintTool.SELECT) or tile is None:
            return line(self.tiles.shape, cell, cell)
        return symmetric(self._covered(tool, cell, cell), self.kit.symmetry)

    def press(self, cell: Cell, *, erases: bool = False) -> None:
        if not self.can_paint or self.is_dragging:
            return
        tool = self.kit.tool
        if tool is PaintTool.SELECT and not erases:
            self._begin_selecting(cell)
        elif tool is PaintTool.PICKER and not erases:
            self.pick(cell)
        else:
            self.deselect()
            tool = PaintTool.BRUSH if tool in (PaintTool.SELECT, PaintTool.PICKER) else tool
            nothing = np.zeros(self.tiles.shape, bool)
            self._stroke = _Stroke(tool, Tile.FLOOR if erases else self.kit.tile, cell, cell, nothing)
            self.drag(cell)

    def drag(self, cell: Cell, *, constrained: bool = False) -> None:
        if self._stroke:
            self._continue(self._stroke, cell, constrained)
        elif self._anchor:
            box = Box.between(self._anchor, squared(self._anchor, cell) if constrained else cell)
            self.selection = box.within(self.tiles.shape)
        elif self._grip:
            first, box = self._grip
            row, column = straightened(first, cell) if constrained else cell
            if (moved := box.moved(row - first[0], column - first[1])) != self.selection:
                self._show_floating(self._lifted(), moved)

    def release(self) -> None:
        stroke, grip = self._stroke, self._grip
        self._stroke = self._anchor = self._grip = None
        if stroke:
            label = N_("Move the start") if stroke.tile is None else stroke.tool.value
            self._write(self.tiles, label)
        elif grip:
            self._write_floating()

    def cancel(self) -> None:
        """Give up what is being dragged."""
        if self._grip and self.selection:
            self.selection = self._grip[1]
        self._stroke = self._anchor = self._grip = None
        self.tiles = self._written

    def pick(self, cell: Cell) -> None:
        if self.tiles.box.contains(cell):
            self.kit.tile = None if cell == self.tiles.start else Tile(self.tiles.kinds[cell])
            self.kit.tool = PaintTool.BRUSH if self.kit.tool in (PaintTool.PICKER, PaintTool.SELECT) else self.kit.tool

    def select_all(self) -> None:
        if self.can_paint:
            self.deselect()
            self.kit.tool, self.selection = PaintTool.SELECT, self.tiles.box

    def deselect(self) -> None:
        self.cancel()
        self.selection = self._floating = None

    def copied(self) -> str:
        """Return the selection as a map's text."""
        if self._floating:
            return self._floating.piece.text
        return self.tiles.piece(self.selection).text if self.selection else ""

    def delete(self) -> None:
        if self.selection:
            left = self._floating.under if self._floating else self._written.cleared(self.selection)
            self.deselect()
            self._write(left, N_("Delete tiles"))

    def paste(self, piece: TileMap, middle: Cell) -> None:
        """It floats with its middle at that cell, or as near as keeps it on the map."""
        if self.can_paint:
            self.deselect()
            top, left = (
                min(max(at - side // 2, min(room - side, 0)), max(room - side, 0))
                for at, side, room in zip(middle, piece.shape, self.tiles.shape, strict=True)
            )
            self.kit.tool = PaintTool.SELECT
            self._show_floating(_Floating(self.tiles, piece, N_("Paste tiles"), object()), Box(top, left, *piece.shape))
            self._write_floating()

    def nudge(self, down: int, right: int) -> None:
        if self.selection and not self.is_dragging:
            self._show_floating(self._lifted(), self.selection.moved(down, right))
            self._write_floating()

    def flip(self, *, upside_down: bool = False) -> None:
        if self.selection and not self.is_dragging:
            self._reshape(self.selection, self._lifted().piece.flipped(upside_down=upside_down))

    def turn(self) -> None:
        if self.selection and not self.is_dragging:
            self._reshape(self.selection, self._lifted().piece.turned())

    def resize(self, box: Box) -> None:
        """Make that box the whole map. It may reach past any side, and what it gains is floor."""
        if self.can_paint and all(SMALLEST_MAP <= side <= LARGEST_MAP for side in box[2:]):
            self.deselect()
            self._write(self.tiles.piece(box), N_("Resize the map"))

    def mend(self) -> None:
        """Write the map as it is shown, with floor in place of each flaw."""
        self._write(self.tiles, N_("Mend the map"))

    def _covered(self, tool: PaintTool, first: Cell, last: Cell) -> Cells:
        shape, size = self._written.shape, self.kit.size
        if tool is PaintTool.FILL:
            return flood(self._written, first)
        if tool in (PaintTool.OUTLINE, PaintTool.BLOCK):
            return rectangle(shape, Box.between(first, last), size if tool is PaintTool.OUTLINE else None)
        return line(shape, first, last, size)

    def _continue(self, stroke: _Stroke, cell: Cell, constrained: bool) -> None:
        if stroke.tile is None:
            self.tiles = self._written.with_start(cell)
            return
        if constrained:
            is_rectangle = stroke.tool in (PaintTool.OUTLINE, PaintTool.BLOCK)
            cell = squared(stroke.first, cell) if is_rectangle else straightened(stroke.first, cell)
        if stroke.tool is PaintTool.BRUSH and not constrained:
            cells = stroke.cells | self._covered(stroke.tool, stroke.last, cell)
        else:
            cells = self._covered(stroke.tool, stroke.first, cell)
        self._stroke = stroke._replace(last=cell, cells=cells)
        if not np.array_equal(cells, stroke.cells):
            self.tiles = self._written.painted(symmetric(cells, self.kit.symmetry), stroke.tile)

    def _begin_selecting(self, cell: Cell) -> None:
        if self.selection and self.selection.contains(cell):
            self._grip = cell, self.selection
        else:
            self.deselect()
            self._anchor = cell

    def _lifted(self) -> _Floating:
        assert self.selection
        tiles, box = self._written, self.selection
        return self._floating or _Floating(tiles.cleared(box), tiles.piece(box), N_("Move tiles"), object())

    def _reshape(self, box: Box, piece: TileMap) -> None:
        """The piece keeps its middle. Rounding towards zero brings it back to its place after a full turn."""
        shift = int((box.rows - piece.shape[0]) / 2), int((box.columns - piece.shape[1]) / 2)
        self._show_floating(self._lifted()._replace(piece=piece), Box(*box.moved(*shift)[:2], *piece.shape))
        self._write_floating()

    def _show_floating(self, floating: _Floating, box: Box) -> None:
        self._floating, self.selection = floating, box
        self.tiles = floating.under.with_piece(floating.piece, (box.top, box.left))

    def _write_floating(self) -> None:
        if self._floating:
            self._write(self.tiles, self._floating.label, self._floating.gesture)

    def _write(self, tiles: TileMap, label: str, gesture: object = None) -> None:
        """If the document refuses, the map is shown as it was."""
        self.tiles = self._written
        if (text := tiles.text).split() != self._text.split():
            with self._document.change(label, gesture):
                self._document.set(self._place, text)
            self._text, self.flaws = text, np.zeros(tiles.shape, bool)
            self._written = self.tiles = tiles
