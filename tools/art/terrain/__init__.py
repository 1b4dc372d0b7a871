"""What stands in the way: the sheet of blocks, and the materials of hazards."""

import numpy as np

from redmire.render.scene.sheets import BLOCK_GRID
from tools.art.images import Field, sheet
from tools.art.terrain import barriers, border, boulders, marks, masonry
from tools.art.terrain.cell import CELL_PIXELS


def blocks_sheet() -> Field:
    cells = [
        *(masonry.top(joins, ruined) for ruined in (False, True) for joins in range(16)),
        *(masonry.face(variant, ruined) for ruined in (False, True) for variant in range(2)),
        *(boulders.boulder(variant) for variant in range(4)),
        *(barriers.standing(build, damage) for build in (barriers.barricade, barriers.rampart) for damage in range(3)),
        barriers.barrel(),
        barriers.rubble(),
        *(border.run(variant) for variant in range(4)),
        marks.shadow(),
        marks.chevron(),
        marks.cursor(),
        np.zeros((CELL_PIXELS, CELL_PIXELS, 4), np.float32),
    ]
    return sheet(cells, BLOCK_GRID.columns)
