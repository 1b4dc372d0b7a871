"""Reads a large crowd for its picture, and paints the small creatures in it. It never writes to the world."""

from typing import Annotated, Any

import numba
import numpy as np
from llvmlite import ir

from redmire.sim.dtypes import EMERGE_SECONDS, Act
from redmire.sim.kernels.core.jit import inlined, kernel, prefetch_item
from redmire.sim.kernels.core.world import WorldArray
from redmire.sim.specks import (
    CELL_PIXELS,
    COMPASS,
    DIRECTIONS,
    FROZEN,
    RUN,
    SIGHT,
    SPECK,
    STAMP_SET,
    STEPS,
    UNTINTED,
)

BODY_RADII = 2.5  # A picture reaches this far from its creature.
FADING = 8  # A speck that is left out fades over this much of the range of its luck.
STATUS_TURNS = 1.5  # A creature with several statuses shows this many a second.

Sights = Annotated[Any, SIGHT, "array"]
Specks = Annotated[Any, SPECK, "array"]
Speck = Annotated[Any, SPECK]
StampSets = Annotated[Any, STAMP_SET, "array"]
Words = Annotated[Any, np.dtype("u4"), "array"]
Places = Annotated[Any, np.dtype(np.intp), "array"]
Floats = Annotated[Any, np.dtype("f4"), "array"]


@numba.extending.intrinsic  # type: ignore[untyped-decorator]
def _lay_run(_: object, picture: Any, target: Any, stamps: Any, source: Any, tint: Any) -> Any:
    """Lay RUN premultiplied pixels over the picture. Each byte of `tint` multiplies a channel, by 1 at UNTINTED.

    LLVM does not vectorise a loop this short, so it is written in vectors.
    """

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        lanes = 4 * RUN
        narrow, wide = (ir.VectorType(ir.IntType(bits), lanes) for bits in (8, 16))

        def address(array: int) -> Any:
            data = context.make_array(signature.args[array])(context, builder, arguments[array]).data
            return builder.bitcast(builder.gep(data, [arguments[array + 1]]), narrow.as_pointer())

        def pick(vector: Any, places: list[int]) -> Any:
            return builder.shuffle_vector(vector, vector, ir.VectorType(ir.IntType(32), lanes)(places))

        def every(value: int) -> Any:
            return wide([value] * lanes)

        below, above = (builder.zext(builder.load(address(array), align=4), wide) for array in (0, 2))
        channels = builder.bitcast(builder.trunc(arguments[4], ir.IntType(32)), ir.VectorType(ir.IntType(8), 4))
        factors = builder.zext(pick(channels, [lane % 4 for lane in range(lanes)]), wide)
        above = builder.lshr(builder.mul(above, factors), every(UNTINTED.bit_length() - 1))
        uncovered = builder.sub(every(256), pick(above, [lane | 3 for lane in range(lanes)]))
        total = builder.add(above, builder.lshr(builder.mul(below, uncovered), every(8)))
        total = builder.select(builder.icmp_unsigned("<", total, every(255)), total, every(255))
        builder.store(builder.trunc(total, narrow), address(0), align=4)

    return numba.void(picture, numba.int64, stamps, numba.int64, numba.int64), generate


@inlined
def _status_shown(statuses: int, turn: int) -> int:
    """Return 1 more than the place of a bit of `statuses`, taking each in turn."""
    count = 0
    for place in range(FROZEN - 1):
        count += statuses >> place & 1
    turn, place = turn % count, 0
    while turn >= 0:
        turn -= statuses >> place & 1
        place += 1
    return place


@kernel
def sight_crowd(
    worlds: WorldArray, sights: Sights, sets: StampSets, specks: Specks, cover: Floats, listed: Words
) -> None:
    """Sort the creatures in view into `specks` and `listed`, and add each speck's area to its cell of `cover`."""
    world, sight = worlds[0], sights[0]
    speck_count = listed_count = 0
    for index in range(world.status.creature_count):
        creature = world.creatures[np.uint64(index)]
        x = creature.prev_x + (creature.x - creature.prev_x) * sight.blend - sight.left
        y = creature.prev_y + (creature.y - creature.prev_y) * sight.blend - sight.top
        reach = creature.radius * BODY_RADII
        if not (x > -reach) & (x < sight.width + reach) & (y > -reach) & (y < sight.height + reach):
            continue
        stands_out = (creature.elite != 0) | (creature.act != 0) and creature.radius > sight.least_special
        if stands_out or not sets[creature.kind].is_speck:
            listed[listed_count] = index
            listed_count += 1
            continue
        if creature.act == Act.UNDERGROUND:
            continue
        speck = specks[np.uint64(speck_count)]
        speck_count += 1
        sets[creature.kind].in_view = True
        column, row = int(x * sight.columns / sight.width), int(y * sight.rows / sight.height)
        cell_column = min(max(column, 0), sight.columns - 1) // CELL_PIXELS
        cell = min(max(row, 0), sight.rows - 1) // CELL_PIXELS * sight.cells_across + cell_column
        cover[cell] += creature.radius * creature.radius
        speck.column, speck.row, speck.cell = column, row, cell
        speck.kind, speck.rank = creature.kind, sets[creature.kind].rank
        luck = np.int64(creature.uid) * 0x2C1B3C6D & 0xFFFFFFF
        luck = (luck ^ luck >> 15) * 0x297A2D39 >> 20 & 255
        across = min(max(int((creature.facing_x + 1) * (COMPASS / 2)), 0), COMPASS - 1)
        down = min(max(int((creature.facing_y + 1) * (COMPASS / 2)), 0), COMPASS - 1)
        direction = (sight.compass[down, across] + luck % 3 - 1) % DIRECTIONS
        speck.pose, speck.luck = int(creature.phase * STEPS) % STEPS * DIRECTIONS + direction, luck
        speck.presence, speck.flash = min((creature.age + 0.1) / EMERGE_SECONDS, 1.0), creature.flash
        statuses = (creature.burning > 0) | (creature.poisoned > 0) << 1 | (creature.chilled > 0) << 2
        statuses |= (creature.shocked > 0) << 3 | (creature.bleeding > 0) << 4
        speck.status = 0
        if sight.all_frozen or creature.frozen > 0:
            speck.status = FROZEN
        elif statuses:
            speck.status = _status_shown(statuses, int(sight.time * STATUS_TURNS + luck * 0.37))
    sight.speck_count, sight.listed_count = speck_count, listed_count


@kernel
def thin_specks(sets: StampSets, specks: Specks, cells: Floats) -> int:
    """Fade some where they stand close. Those that still show move to the front, and it returns how many they are."""
    kept = 0
    for index in range(len(specks)):
        speck = specks[index]
        thinning = sets[speck.kind].spare * cells[np.uint64(5 * speck.cell + 4)]
        presence = min(((speck.luck * 37 & 255) - 255 * thinning) / FADING + 1, speck.presence)
        specks[np.uint64(kept)] = speck
        specks[np.uint64(kept)].presence = presence
        kept += presence > 0
    return kept


@inlined
def _fetch_ground(sights: Sights, sets: StampSets, speck: Speck, picture: Words) -> None:
    """Ask for the pixels under a speck, since the picture is larger than the nearest caches."""
    sight, own = sights[0], sets[speck.kind]
    stride, top = sight.columns + 2 * RUN, speck.row - own.side // 2
    for line in range(own.boxes[speck.pose, 1], own.boxes[speck.pose, 3]):
        middle = (top + line) * stride + RUN + speck.column
        prefetch_item(picture, middle - RUN + 1)
        prefetch_item(picture, middle + RUN)


@kernel
def paint_specks(
    sights: Sights, sets: StampSets, stamps: Words, specks: Specks, order: Places, cells: Floats, picture: Words
) -> None:
    """Paint into a picture whose rows have RUN spare pixels at each end, the top row first.

    Each of the `cells` has the light's red, green and blue, and how dark and how thinned its crowd is, from 0 to 1.
    """
    sight = sights[0]
    stride = sight.columns + 2 * RUN
    for place in range(len(order)):
        _fetch_ground(sights, sets, specks[order[min(place + 1, len(order) - 1)]], picture)
        speck = specks[order[place]]
        own, cell, pose = sets[speck.kind], 5 * speck.cell, np.int64(speck.pose)
        presence = speck.presence
        if speck.status:
            pose += STEPS * DIRECTIONS
        sunk = cells[cell + 3] * own.sinking * (0.4 if speck.status else 1.0)
        tint = int(UNTINTED * presence) << 24
        for channel in range(3):
            shade = 1 - sunk * sight.depths[speck.luck >> 4, channel] + speck.flash * sight.glare * 0.7
            light = 1.0 if speck.status else cells[cell + channel]  # More light would bleach a status.
            level = light * sight.hues[speck.status, channel] * shade * presence
            tint |= min(int(level * UNTINTED), 255) << 8 * channel
        # The runs begin where the stamp's picture does, but stay within its square.
        runs = (own.boxes[speck.pose, 2] - own.boxes[speck.pose, 0] + RUN - 1) // RUN
        inset = min(own.boxes[speck.pose, 0], own.side - runs * RUN)
        left, top = speck.column - own.side // 2 + inset, speck.row - own.side // 2
        upper, lower = max(own.boxes[speck.pose, 1], -top), min(own.boxes[speck.pose, 3], sight.rows - top)
        start = own.start + pose * own.side * own.side + inset
        for run in range(max(-left // RUN, 0), min(runs, (sight.columns - left + RUN - 1) // RUN)):
            for line in range(upper, lower):
                target = (top + line) * stride + RUN + left + run * RUN
                _lay_run(picture, target, stamps, start + line * own.side + run * RUN, tint)
