"""Friendly machines. A sheet is the fixed base, then the head that turns."""

from redmire.render.scene.sheets import ALLY_CELL_RADII
from tools.art.allies.devices import DEVICES
from tools.art.allies.parts import Machine
from tools.art.allies.sentries import SENTRIES
from tools.art.images import Field, sheet, with_shadow
from tools.art.lighting import OVERHEAD, SUN
from tools.art.sculpt import Sculpture

MACHINES = SENTRIES | DEVICES


def render_sheet(machine: Machine) -> Field:
    cells = []
    for build, light in ((machine.base, SUN), (machine.head, OVERHEAD)):
        model = Sculpture(machine.pixels, machine.pixels, ALLY_CELL_RADII, grime=0.05)
        if build:
            build(model)
        # A dark outline keeps the head apart from its base at half size.
        cells.append(with_shadow(with_shadow(model.render(light), 1.2, 0.9), 1.6, 0.6))
    return sheet(cells, len(cells))
