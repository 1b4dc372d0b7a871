"""The five grounds: three materials each, and a sheet of props."""

from collections.abc import Callable
from typing import NamedTuple

from redmire.render.scene.sheets import PROP_GRID
from tools.art.images import Field, sheet
from tools.art.materials import bog, cracked, dunes, grass, lava, soil
from tools.art.props import Prop, bush, crystals, deadwood, fern, mushrooms, render_prop, ribcage, rocks, tuft, wreckage


class Ground(NamedTuple):
    layers: Callable[[], tuple[Field, Field, Field]]  # The layers are the base, the patch and the accent.
    litter: list[Prop]
    plants: list[Prop]
    rocks: list[Prop]
    landmarks: list[Prop]

    def prop_sheet(self) -> Field:
        rows = (self.litter, self.plants, self.rocks, self.landmarks)
        props = [row[column % len(row)] for row in rows for column in range(PROP_GRID.columns)]
        return sheet([render_prop(prop, seed) for seed, prop in enumerate(props)], PROP_GRID.columns)


GROUNDS = {
    "meadow": Ground(
        lambda: (
            grass("#222c14", "#28381c", "#62783c", 30_000, 6, 1),
            soil("#4e3e2a", "#766044", "#7c7260", 0.14),
            grass("#3c361e", "#444420", "#86803e", 22_000, 7, 3),
        ),
        litter=[
            tuft("#3a5424", "#66843a"),
            rocks("#7c786c", "#565448", 0.3),
            tuft("#3a5424", "#5a7634", blossom="#e0d8a0"),
        ],
        plants=[
            fern("#2c4c22", "#588440"),
            bush("#2a4620", "#567a34"),
            tuft("#4c5c28", "#84904a", 60, 0.035, "#9880c0"),
        ],
        rocks=[rocks("#84847c", "#4c5838")],
        landmarks=[
            deadwood("#70583c", 0.15),
            rocks("#84847c", "#4c5838"),
            bush("#24401e", "#4c7030"),
            wreckage("#566048"),
        ],
    ),
    "desert": Ground(
        lambda: (
            dunes("#8a6c44", "#a48456", 0.75),
            cracked("#78543a", "#94704c", "#3c2818", 210, 0.9),
            soil("#6a5038", "#8a6c48", "#8c7458", 0.5),
        ),
        litter=[rocks("#9c8060", "#705438", 0.3), tuft("#6c5c34", "#a08c54", 26), deadwood("#94805c", 0.07)],
        plants=[
            tuft("#48603c", "#74885c", 17, 0.13),
            tuft("#6c5830", "#a48c50", 70, 0.025),
            bush("#54502c", "#7c7844"),
        ],
        rocks=[rocks("#a87c54", "#74482c")],
        landmarks=[ribcage, rocks("#a87c54", "#74482c"), wreckage("#6c7468"), deadwood("#a89474", 0.12)],
    ),
    "tundra": Ground(
        lambda: (
            dunes("#8894a2", "#a4acb6", 0.35, gloss=0.1),
            soil("#464c52", "#707880", "#68707a", 0.3),
            cracked("#4c647c", "#6c869c", "#8ca4b8", 40, 0.2, gloss=0.4),
        ),
        litter=[rocks("#5c646c", "#a8b4c0", 0.3), tuft("#585444", "#8c8468", 22), deadwood("#585048", 0.07)],
        plants=[fern("#28443c", "#809c9c"), tuft("#544c3c", "#908468", 50, 0.03), bush("#2c443c", "#a0b0b8")],
        rocks=[rocks("#4c545e", "#bcc8d4")],
        landmarks=[crystals("#90b4cc", "#587c9c"), rocks("#4c545e", "#bcc8d4"), deadwood("#787068", 0.14), ribcage],
    ),
    "ashland": Ground(
        lambda: (
            dunes("#403c3c", "#5c5652", 0.4),
            soil("#2e2624", "#4c3c34", "#504846", 0.55),
            lava(),
        ),
        litter=[rocks("#544c4c", "#2c2628", 0.3), deadwood("#403834", 0.07), rocks("#70503c", "#382824", 0.2)],
        plants=[tuft("#282220", "#605048", 24, 0.04), deadwood("#443a36", 0.09), crystals("#3c3444", "#1c1820")],
        rocks=[rocks("#605858", "#2c2628")],
        landmarks=[crystals("#443c50", "#1c1820"), ribcage, deadwood("#443a36", 0.15), wreckage("#484848")],
    ),
    "mire": Ground(
        lambda: (
            soil("#342c24", "#544434", "#54483a", 0.08, gloss=0.15),
            grass("#1e2618", "#22321e", "#52643a", 34_000, 3.5, 5),
            bog(),
        ),
        litter=[tuft("#34442a", "#64703c", 30), deadwood("#54442e", 0.07), mushrooms("#584030", "#8c7858")],
        plants=[
            tuft("#34482c", "#687c44", 56, 0.035, "#58341c"),
            fern("#482428", "#84403c"),
            fern("#24402c", "#487050"),
        ],
        rocks=[rocks("#5c6458", "#30442c"), rocks("#5c6458", "#30442c"), mushrooms("#402c40", "#80607c")],
        landmarks=[deadwood("#5c4c38", 0.17), ribcage, fern("#402024", "#783838"), wreckage("#44544c")],
    ),
}
