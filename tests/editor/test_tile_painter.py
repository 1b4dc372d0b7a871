"""The arena page's tools, judged by the map that they write."""

import random

import pytest

from redmire.content.builtin import read_builtin
from redmire.content.loader import Layers
from redmire.editor.document import MapDocument
from redmire.editor.tile_map import Box, read_piece
from redmire.editor.tile_painter import PaintKit, PaintTool, TilePainter
from redmire.editor.tile_shapes import Symmetry
from redmire.sim.tiles import Tile

ROWS = ["........", ".##.....", ".~......", "........", "....P...", "........", "......OO", "........"]
BASE = Layers(read_builtin)


def open_yard(folder, rows=ROWS):
    (folder / "mod.toml").write_text('name = "Yard"\napi = 1\n')
    text = '[arenas.yard]  # Mine.\nname = "Yard"\ndescription = "A yard."\nmap = """\n' + "\n".join(rows) + '\n"""\n'
    (folder / "content.toml").write_text(text)
    document = MapDocument(folder, BASE)
    return document, TilePainter(document, "yard", PaintKit())


@pytest.fixture
def yard(tmp_path):
    return open_yard(tmp_path)


def rows_of(document):
    return document.value(("arenas", "yard", "map")).split()


def stroke(painter, first, *cells, erases=False, constrained=False):
    painter.press(first, erases=erases)
    for cell in cells:
        painter.drag(cell, constrained=constrained)
    painter.release()


def test_a_stroke_shows_at_once_and_is_written_as_one_step(yard):
    document, painter = yard
    painter.press((0, 0))
    painter.drag((0, 4))
    painter.drag((0, 6))
    assert (painter.tiles.text[:8], rows_of(document)) == ("#######.", ROWS)
    painter.release()
    assert rows_of(document)[0] == "#######."
    document.undo()
    assert (rows_of(document), document.next_undo) == (ROWS, None)


def test_a_stroke_that_changes_nothing_or_is_cancelled_is_no_step(yard):
    document, painter = yard
    stroke(painter, (1, 1), (1, 2))
    painter.press((0, 0))
    painter.cancel()
    painter.release()
    assert (document.next_undo, painter.tiles.text.split()) == (None, ROWS)


def test_a_line_follows_the_pointer_and_leaves_nothing_on_its_way(yard):
    document, painter = yard
    painter.kit.tool, painter.kit.tile, painter.kit.symmetry = PaintTool.LINE, Tile.LAVA, Symmetry.LEFT_RIGHT
    stroke(painter, (0, 0), (7, 7), (1, 3), constrained=True)
    assert rows_of(document) == ["^^^^^^^^", *ROWS[1:]]


def test_the_eraser_and_the_picker(yard):
    document, painter = yard
    painter.kit.tool = PaintTool.PICKER
    stroke(painter, (2, 1))
    assert (painter.kit.tool, painter.kit.tile) == (PaintTool.BRUSH, Tile.WATER)
    painter.kit.tool = PaintTool.FILL
    stroke(painter, (1, 1), erases=True)
    assert rows_of(document)[1:3] == ["........", ".~......"]


def test_there_is_only_one_start_whatever_the_symmetry(yard):
    document, painter = yard
    painter.kit.tile, painter.kit.symmetry = None, Symmetry.BOTH
    stroke(painter, (0, 0), (1, 1))
    assert (rows_of(document)[1], rows_of(document)[4]) == (".P#.....", "........")


def test_a_floating_selection_harms_nothing_that_it_passes_over(yard):
    document, painter = yard
    painter.kit.tool = PaintTool.SELECT
    stroke(painter, (1, 1), (2, 2))
    stroke(painter, (1, 1), (6, 6))
    for _ in range(3):
        painter.nudge(0, 1)
    painter.nudge(-6, -4)
    painter.turn()
    assert rows_of(document) == [".....~#.", "......#.", "........", *ROWS[3:]]
    document.undo()
    assert rows_of(document) == ROWS


def test_a_paste_stays_on_the_map_and_deleting_it_uncovers_the_tiles(yard):
    document, painter = yard
    painter.paste(read_piece("^^^\n*P*").tiles, (40, 40))
    assert (rows_of(document)[6:], painter.selection) == ([".....^^^", ".....*.*"], Box(6, 5, 2, 3))
    painter.delete()
    assert rows_of(document) == ROWS


def test_a_map_grows_and_shrinks_on_any_side_within_the_limits(yard):
    document, painter = yard
    painter.resize(Box(1, -2, 8, 10))
    assert rows_of(document) == [*(".." + row for row in ROWS[1:]), "." * 10]
    for refused in (Box(0, 0, 7, 10), Box(0, 0, 8, 251)):
        painter.resize(refused)
    assert painter.tiles.shape == (8, 10)


def test_a_map_with_a_flaw_is_only_rewritten_on_request(tmp_path):
    document, painter = open_yard(tmp_path, flawed := ["..x.....", "....", *ROWS[2:]])
    stroke(painter, (5, 5))
    painter.paste(painter.tiles, (0, 0))
    painter.resize(Box(0, 0, 9, 9))
    assert rows_of(document) == flawed
    painter.mend()
    assert (rows_of(document), document.problems, painter.can_paint) == (["........"] * 2 + ROWS[2:], [], True)


@pytest.mark.parametrize("seed", range(4))
def test_whatever_is_done_the_file_has_what_is_shown_and_undo_brings_all_back(yard, seed):
    (document, painter), dice = yard, random.Random(seed)

    def cell():
        return dice.randint(-2, 11), dice.randint(-2, 11)

    def choose():
        kit = painter.kit
        kit.tool, kit.symmetry = dice.choice(list(PaintTool)), dice.choice(list(Symmetry))
        kit.tile, kit.size = dice.choice([None, *Tile]), dice.randint(1, 3)

    actions = [
        *[choose, lambda: painter.press(cell(), erases=dice.random() < 0.2), painter.release] * 3,
        *[lambda: painter.drag(cell(), constrained=dice.random() < 0.3)] * 4,
        *(painter.cancel, painter.delete, painter.turn, painter.flip, painter.select_all, document.undo),
        lambda: painter.nudge(1, -1),
        lambda: painter.paste(read_piece(painter.copied() or "P#").tiles, cell()),
        lambda: painter.resize(Box(-1, 1, dice.randint(7, 11), dice.randint(7, 11))),
    ]
    for _ in range(300):
        dice.choice(actions)()
        painter.follow()
        assert painter.is_dragging or painter.tiles.text.split() == rows_of(document)
    while document.undo():
        pass
    assert rows_of(document) == ROWS
