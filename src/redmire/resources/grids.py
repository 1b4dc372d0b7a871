"""The grids into which the game cuts its sheets, as columns and rows."""

from fnmatch import fnmatchcase

Size = tuple[int, int]

BODY, TORSO, PROPS, EFFECTS, SIGNS, ALLY, BLOCKS = (4, 5), (4, 3), (6, 4), (8, 6), (4, 4), (2, 1), (8, 7)
WHOLE = (1, 1)
WALK_CELLS, DEATH_CELLS = 12, 8
_BY_PATTERN = {
    "game/*_torso": TORSO,
    "game/*": BODY,
    "ground/*_props": PROPS,
    "fx/effects": EFFECTS,
    "fx/signs": SIGNS,
    "allies/*": ALLY,
    "terrain/blocks": BLOCKS,
}


def usual_grid(texture: str) -> Size | None:
    """Return the grid that sheets with such an id have."""
    return next((grid for pattern, grid in _BY_PATTERN.items() if fnmatchcase(texture, pattern)), None)


def fits(size: Size, grid: Size) -> bool:
    """Return whether the cells are square, to within a pixel."""
    return abs(size[0] / grid[0] - size[1] / grid[1]) < 1


def misfit(name: str, size: Size, grid: Size) -> str:
    """Return a warning if the cells are not square, and otherwise nothing."""
    if fits(size, grid):
        return ""
    return "the sheet '{}' is {} x {} pixels, which does not make {} x {} square cells".format(name, *size, *grid)
