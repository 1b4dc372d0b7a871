"""Reads the crowd for a picture, in one pass however large it is. It never writes to the world."""

from collections.abc import Sequence
from typing import Annotated, Any

import numpy as np

from redmire.content.schema import MAX_ENTRIES
from redmire.sim.dtypes import Records, record_type
from redmire.sim.kernels.core.jit import shared_kernel
from redmire.sim.kernels.core.world import WorldArray
from redmire.sim.worker_pool import worker_pool

SIGHT = record_type(
    left="f8", top="f8", width="f8", height="f8",
    columns="i8", rows="i8",  # of the specks
    largest_speck="f8",  # a radius; a creature with a larger one is listed instead
    colours=("u4", (MAX_ENTRIES, 7)),  # by kind: four shades, then hit, burning and frozen
)  # fmt: skip
HIT, BURNING, FROZEN = 4, 5, 6
SHARED_ABOVE = 24_000  # creatures; two threads then paint a half each
BODY_RADII = 2.5  # how far a picture reaches from its creature

Sights = Annotated[Any, SIGHT, "array"]
Words = Annotated[Any, np.dtype("u4"), "array"]


def sight(
    worlds: Records, view: Sequence[float], size: tuple[int, int], largest_speck: float, colours: Words, listed: Words
) -> tuple[Words, int]:
    """Returns the picture of specks, lowest row first, and how many others in view it put into `listed`."""
    sights, total = np.zeros(1, SIGHT), int(worlds["status"]["creature_count"][0])
    sights[["left", "top", "width", "height", "columns", "rows", "largest_speck"]] = (*view, *size, largest_speck)
    sights["colours"][0, : len(colours)] = colours
    halves: dict[int, tuple[Words, int]] = {}

    def paint(worlds: Records, first: int, last: int) -> None:
        specks = np.zeros(size[0] * size[1], np.uint32)
        halves[first] = specks, sight_crowd(worlds, sights, specks, listed[first:], first, last)

    worker_pool.share(paint, worlds, total, (total + 1) // 2 if total > SHARED_ABOVE else total)
    specks, count = halves.pop(0)
    for first, (other, more) in halves.items():
        np.maximum(specks, other, out=specks)
        listed[count : count + more], count = listed[first : first + more], count + more
    return specks, count


@shared_kernel
def sight_crowd(worlds: WorldArray, sights: Sights, specks: Words, listed: Words, first: int, last: int) -> int:
    world, sight, count = worlds[0], sights[0], 0
    across, down = sight.columns / sight.width, sight.rows / sight.height
    for index in range(first, last):
        creature = world.creatures[index]
        x, y, reach = creature.x - sight.left, creature.y - sight.top, creature.radius * BODY_RADII
        if creature.radius > sight.largest_speck:
            listed[count] = index
            count += (x > -reach) & (x < sight.width + reach) & (y > -reach) & (y < sight.height + reach)
            continue
        side = max(1, int(1.7 * creature.radius * across + 0.5))
        column, row = x * across - side / 2 + 0.5, (sight.height - y) * down - side / 2 + 0.5
        if (column >= 0) & (row >= 0) & (column < sight.columns - side + 1) & (row < sight.rows - side + 1):
            shade = creature.uid & 3
            if creature.flash + creature.burning + creature.frozen + creature.chilled > 0:
                shade = HIT if creature.flash > 0.3 else BURNING if creature.burning > 0 else FROZEN
            colour, corner = sight.colours[creature.kind, shade], int(row) * sight.columns + int(column)
            for line in range(side):
                for speck in range(corner + line * sight.columns, corner + line * sight.columns + side):
                    specks[speck] = colour
    return count
