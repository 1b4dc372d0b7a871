"""The tile model and the painting tools, on seeded random maps."""

import numpy as np
import pytest

from redmire.content.arenas import map_faults
from redmire.content.builtin import builtin_content
from redmire.editor.tile_map import Box, TileMap, read_map, read_piece
from redmire.editor.tile_shapes import Symmetry, flood, line, rectangle, squared, straightened, symmetric
from redmire.sim.landscape import connected
from redmire.sim.tiles import Tile


def random_maps(count=40):
    for seed in range(count):
        random = np.random.default_rng(seed)
        kinds = random.choice([0, 0, 0, 0, 0, 0, 8, 8, *Tile], random.integers(8, 30, 2)).astype(np.uint8)
        yield random, TileMap(kinds).with_start(any_cell(random, kinds.shape))


def any_cell(random, shape, past=0):
    return tuple(int(random.integers(-past, side + past)) for side in shape)


def test_the_built_in_maps_are_read_and_written_unchanged():
    maps = [arena.map for arena in builtin_content().arenas.values() if arena.map]
    assert len(maps) > 10
    for text in maps:
        tiles, flaws = read_map(text)
        assert tiles.text.split() == text.split()
        assert not flaws.any()


def test_flaws_are_found_at_their_places_and_read_as_floor():
    rows = ["P.......", "..é.....", ".....", "#......P", *["........"] * 3]
    tiles, flaws = read_map("\n".join(rows))
    assert np.argwhere(flaws[:7]).tolist() == [[1, 2], [2, 5], [2, 6], [2, 7], [3, 7]]
    assert flaws[7].all()
    assert tiles.text.split()[:4] == ["P.......", "........", "........", "#......."]


def test_any_text_is_read_as_a_sound_map():
    random = np.random.default_rng(1)
    for text in ["", "." * 999, ".\n" * 999, *("".join(random.choice(list("..#P?\n é"), 200)) for _ in range(50))]:
        assert list(map_faults(read_map(text).tiles.text)) == []


def test_a_line_has_both_ends_and_no_gap():
    for random, tiles in random_maps():
        first, last, size = any_cell(random, tiles.shape), any_cell(random, tiles.shape), int(random.integers(1, 6))
        cells = line(tiles.shape, first, last, size)
        assert cells[last]
        assert (connected(cells, first) == cells).all()
        assert line(tiles.shape, first, last).sum() == abs(first[0] - last[0]) + abs(first[1] - last[1]) + 1


@pytest.mark.parametrize("size", range(1, 10))
def test_a_brush_is_as_wide_as_its_size(size):
    cells = line((20, 20), (9, 9), (9, 9), size)
    assert cells.any(axis=0).sum() == cells.any(axis=1).sum() == size


def test_shapes_that_reach_past_the_map_are_cut_and_never_wrap_round():
    for random, tiles in random_maps():
        (rows, columns), first, last = tiles.shape, any_cell(random, tiles.shape, 9), any_cell(random, tiles.shape, 9)
        larger, inner = (rows + 40, columns + 40), Box(20, 20, rows, columns).slices
        box, moved = Box.between(first, last), [(row + 20, column + 20) for row, column in (first, last)]
        assert (line(tiles.shape, first, last, 3) == line(larger, *moved, 3)[inner]).all()
        assert (rectangle(tiles.shape, box, 2) == rectangle(larger, box.moved(20, 20), 2)[inner]).all()


def test_an_outline_holds_a_fill():
    tiles = TileMap.blank(12, 12)
    walled = tiles.painted(rectangle(tiles.shape, Box(2, 3, 6, 7), 1), Tile.WALL)
    assert (flood(walled, (4, 5)) == rectangle(tiles.shape, Box(3, 4, 4, 5))).all()
    assert not flood(walled, (-1, 0)).any()


def test_a_fill_covers_what_a_plain_search_finds():
    for random, tiles in random_maps():
        stack, found = [cell := any_cell(random, tiles.shape)], set()
        while stack:
            row, column = each = stack.pop()
            if each not in found and tiles.box.contains(each) and tiles.kinds[each] == tiles.kinds[cell]:
                found.add(each)
                stack += [(row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1)]
        assert set(map(tuple, np.argwhere(flood(tiles, cell)).tolist())) == found


@pytest.mark.parametrize(
    ("symmetry", "image", "copies"),
    [
        (Symmetry.NONE, np.copy, 1),
        (Symmetry.LEFT_RIGHT, np.fliplr, 2),
        (Symmetry.TOP_BOTTOM, np.flipud, 2),
        (Symmetry.BOTH, np.fliplr, 4),
        (Symmetry.HALF_TURN, np.flip, 2),
        (Symmetry.QUARTER_TURN, np.rot90, 4),
    ],
)
def test_a_symmetric_stroke_is_its_own_image(symmetry, image, copies):
    stroke = line((21, 21), (1, 3), (2, 7))
    cells = symmetric(stroke, symmetry)
    assert (cells == image(cells)).all()
    assert cells[stroke].all()
    assert cells.sum() == copies * stroke.sum()


def test_painting_goes_round_the_start():
    for _, tiles in random_maps(5):
        text = tiles.painted(np.ones(tiles.shape, bool), Tile.LAVA).text
        assert text.replace("^", "").split() == ["P"]


def test_a_piece_that_is_lifted_and_put_back_changes_nothing():
    for random, tiles in random_maps():
        box = Box.between(any_cell(random, tiles.shape, 4), any_cell(random, tiles.shape, 4))
        piece = read_piece(tiles.piece(box).text).tiles
        assert tiles.cleared(box).with_piece(piece, box[:2]).text == tiles.text


def test_a_pasted_piece_brings_no_second_start():
    for random, tiles in random_maps():
        assert tiles.with_piece(tiles, any_cell(random, tiles.shape, 9)).start == tiles.start


def test_turning_and_flipping_move_the_start_with_the_tiles():
    for _, tiles in random_maps():
        characters = np.array([list(row) for row in tiles.text.split()])
        for changed, expected in (
            (tiles.turned(), np.rot90(characters, -1)),
            (tiles.flipped(), np.fliplr(characters)),
            (tiles.flipped(upside_down=True), np.flipud(characters)),
        ):
            assert changed.text.split() == ["".join(row) for row in expected]


def test_shift_keeps_lines_straight_and_rectangles_square():
    assert [straightened((5, 5), last) for last in ((6, 12), (0, 4), (9, 0))] == [(5, 12), (0, 5), (10, 0)]
    assert squared((5, 5), (3, 9)) == (1, 9)
