"""Troopers. Each has a sheet of legs and death on the creatures' grid, and one of torsos, coloured plates and guns."""

from functools import partial
from typing import Protocol

from redmire.render.scene.sheets import TORSO_GRID
from tools.art.creatures import render_cell, render_sheet
from tools.art.creatures.anatomy import Pose
from tools.art.images import Field, sheet, smoothstep, with_alpha
from tools.art.sculpt import Material, Sculpture
from tools.art.shapes import Point
from tools.art.troopers import ranger
from tools.art.troopers.guns import GUNS
from tools.art.troopers.parts import ARMOUR, LEFT_HANDS
from tools.art.troopers.specialists import OUTFITS

CELL_PIXELS = 128
# Plates are sculpted in pure green and keyed out afterwards, so that whatever hides them still does.
KEY = Material("#00ff00", gloss=0.0)


class Trooper(Protocol):
    def legs_and_death(self, model: Sculpture, pose: Pose) -> None: ...
    def torso(self, model: Sculpture, pose: Pose, left_hand: Point, plates: Material) -> None: ...


SHEETS: dict[str, Trooper] = {"trooper": ranger, **{f"trooper_{name}": outfit for name, outfit in OUTFITS.items()}}


def _torsos(trooper: Trooper, plates: Material) -> list[Field]:
    poses = [partial(trooper.torso, left_hand=hand, plates=plates) for hand in LEFT_HANDS]
    return [render_cell(pose, Pose(), CELL_PIXELS) for pose in poses]


def _plates(keyed: Field, plain: Field) -> Field:
    red, green = keyed[..., 0], keyed[..., 1]
    # Kit that is green in both pictures is no plate.
    coverage = smoothstep(0.02, 0.2, green - red * 1.3) * (red < plain[..., 0])
    return with_alpha(green[..., None] * 1.08, coverage * keyed[..., 3])


def body_sheet(trooper: Trooper) -> Field:
    return render_sheet(trooper.legs_and_death, CELL_PIXELS)


def torso_sheet(trooper: Trooper) -> Field:
    torsos = _torsos(trooper, ARMOUR)
    plates = map(_plates, _torsos(trooper, KEY), torsos)
    guns = [render_cell(gun, Pose(), CELL_PIXELS) for gun in GUNS]
    return sheet([*torsos, *plates, *guns], TORSO_GRID.columns)
