"""How each look of projectile is drawn. A look is a function from `Shots` to layers of sprites."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from redmire.render.scene.effects import styles
from redmire.render.scene.effects.particles import Style
from redmire.render.scene.quads import BLACK, WHITE, Floats, heading, quads
from redmire.render.scene.sheets import SIGN_GRID, VARIATIONS, FxCell, Grid, SignCell
from redmire.sim.dtypes import Records


@dataclass(frozen=True)
class Shots:
    """Projectiles of one look, as columns."""

    position: Floats
    direction: Floats
    speed: Floats
    radius: Floats
    age: Floats
    spent: Floats  # This share of its lifetime has passed.
    colour: Floats
    luck: Floats  # This random number from 0 to 1 is steady while it flies straight.

    def head(
        self,
        cell: ArrayLike,
        size: ArrayLike,
        *,
        colour: ArrayLike | None = None,
        alpha: ArrayLike = 1.0,
        additive: float = 0.0,
        spin: float = 0.0,
    ) -> Records:
        """Return a square sprite on each, pointing ahead unless it spins."""
        facing = heading(self.luck * 50 + self.age * spin) if spin else self.direction
        tint = self.colour if colour is None else colour
        return quads(cell, self.position, size, facing=facing, colour=tint, alpha=alpha, additive=additive)

    def sign(self, cell: SignCell, size: ArrayLike, colour: ArrayLike = WHITE, spin: float = 0.0) -> Records:
        """Return what `head` would, but from the signs sheet."""
        sprites = self.head(0, size, colour=colour, spin=spin)
        sprites["uv"] = SIGN_GRID.uv(cell)
        return sprites

    def bullets(self) -> Records:
        """Return the whole of the `BULLET` picture on each."""
        return quads(0, self.position, 5 + self.radius, grid=Grid(1, 1), facing=self.direction)

    def tail(
        self,
        length: ArrayLike,
        width: ArrayLike,
        *,
        colour: ArrayLike | None = None,
        alpha: float = 1.0,
        cell: ArrayLike = FxCell.STREAK,
    ) -> Records:
        """Return a glowing streak behind each, which never reaches back past the muzzle."""
        reach = np.minimum(length, self.age * self.speed)
        centres = self.position - self.direction * reach[:, None] * 0.45
        tint = self.colour if colour is None else colour
        return quads(cell, centres, reach, width, facing=self.direction, colour=tint, alpha=alpha, additive=0.7)

    def cells(self, effect: FxCell, changes_a_second: float = 0.0) -> ArrayLike:
        return np.asarray(effect + (self.luck * 97 + self.age * changes_a_second).astype(int) % VARIATIONS[effect])


def _bullet(shots: Shots) -> list[Records]:
    width = 4 + 1.4 * shots.radius
    return [
        shots.tail(shots.speed * 0.075, width, alpha=0.85),
        shots.tail(shots.speed * 0.022, width * 0.65, colour=WHITE),
    ]


def _pellet(shots: Shots) -> list[Records]:
    return [
        shots.tail(42, 3 + shots.radius),
        shots.head(FxCell.ORB, 3 + 1.3 * shots.radius, colour=WHITE, additive=0.7),
    ]


def _rail(shots: Shots) -> list[Records]:
    width = 8 + 2 * shots.radius
    return [
        shots.tail(320, width),
        shots.tail(220, width * 0.4, colour=WHITE),
        shots.head(FxCell.STAR, width * 3, additive=1),
    ]


def _nail(shots: Shots) -> list[Records]:
    return [
        shots.tail(70, 5, alpha=0.6),
        shots.head(FxCell.NAIL, 21 + 2 * shots.radius, colour=0.6 + 0.5 * shots.colour),
    ]


def _flame(shots: Shots) -> list[Records]:
    size = (10 + 2.6 * shots.radius) * (0.35 + 1.35 * shots.spent**0.7)
    cooling = 1 - shots.spent[:, None] ** 1.5 * (0.1, 0.5, 0.9)
    colour, alpha = (0.7 + 0.3 * shots.colour) * cooling, 1 - shots.spent**4
    return [
        shots.tail(36, size * 0.5, alpha=0.2),
        shots.head(shots.cells(FxCell.FIRE), size, colour=colour, alpha=alpha, additive=0.48, spin=5),
    ]


def _frost(shots: Shots) -> list[Records]:
    size, alpha = (10 + 2.6 * shots.radius) * (0.4 + 1.3 * shots.spent**0.7), 1 - shots.spent**3
    cloud = shots.head(shots.cells(FxCell.SMOKE), size, alpha=0.75 * alpha, additive=0.45, spin=3)
    return [cloud, shots.head(FxCell.SNOWFLAKE, 6 + 6 * shots.luck, colour=WHITE, alpha=alpha, spin=9)]


def _plasma(shots: Shots) -> list[Records]:
    size = 9 + 2.6 * shots.radius
    glow = shots.head(FxCell.GLOW, size * 2.1, alpha=0.6, additive=0.8)
    core = shots.head(FxCell.ORB, size * 0.62, colour=WHITE, additive=0.8, spin=-17)
    return [shots.tail(size * 3.2, size * 0.8), glow, shots.head(FxCell.ORB, size * 1.15, additive=0.4, spin=13), core]


def _arc(shots: Shots) -> list[Records]:
    bolts, width = shots.cells(FxCell.BOLT, 45), 24 + 2 * shots.radius
    spark = shots.head(FxCell.STAR, width * 1.3, colour=WHITE, additive=1, spin=30)
    return [shots.tail(110, width, cell=bolts), shots.tail(70, width * 0.5, colour=WHITE, cell=bolts), spark]


def _rocket(shots: Shots) -> list[Records]:
    size = 16 + 2.4 * shots.radius
    flare = size * (1.5 + 0.3 * np.sin(shots.age * 90))
    nozzles = shots.position - shots.direction * (size * 0.4 + flare * 0.4)[:, None]
    exhaust = quads(
        FxCell.FLASH, nozzles, flare, size * 0.75, facing=-shots.direction, colour=0.3 + shots.colour, additive=0.7
    )
    return [exhaust, shots.head(FxCell.ROCKET, size, colour=0.6 + 0.45 * shots.colour)]


def _pulse(shots: Shots) -> list[Records]:
    return [
        shots.head(
            FxCell.WAVE, (14 + 2.6 * shots.radius) * (0.6 + 0.7 * shots.spent), alpha=1 - shots.spent**3, additive=0.7
        )
    ]


def _saw(shots: Shots) -> list[Records]:
    size = 8 + 2 * shots.radius
    blur = shots.head(FxCell.RING, size * 1.25, additive=0.7)
    return [
        shots.tail(size * 2.6, size, alpha=0.4),
        blur,
        shots.head(FxCell.SAW, size, colour=0.65 + 0.4 * shots.colour, spin=23),
    ]


def _spit(shots: Shots) -> list[Records]:
    size = (11 + 2.2 * shots.radius) * (1 + 0.08 * np.sin(shots.age * 25))
    rim = shots.head(FxCell.GLOW, size * 1.6, colour=BLACK, alpha=0.8)
    return [
        rim,
        shots.head(FxCell.GLOW, size * 2.2, alpha=0.45, additive=1),
        shots.head(FxCell.DROP, size, colour=shots.colour * 1.25),
    ]


def _hostile_glow(shots: Shots) -> list[Records]:
    return [shots.tail(shots.radius * 9, shots.radius * 3, alpha=0.7)]


def _hostile(shots: Shots) -> Records:
    return shots.sign(SignCell.HOSTILE_SHOT, 4 + 4 * shots.radius, spin=6)


def _slipstream(shots: Shots) -> list[Records]:
    return [shots.tail(shots.speed * 0.09, 4 + 1.1 * shots.radius, alpha=0.6)]


def _arrow(shots: Shots) -> Records:
    return shots.sign(SignCell.ARROW, 42 + 2 * shots.radius, 0.65 + 0.5 * shots.colour)


def _grenade(shots: Shots) -> Records:
    return shots.sign(SignCell.GRENADE, 11 + 2.6 * shots.radius, 0.25 + 1.2 * shots.colour, spin=11)


def _whirl(shots: Shots) -> list[Records]:
    return [*_slipstream(shots), shots.head(FxCell.RING, 12 + 2.3 * shots.radius, alpha=0.5, additive=0.7)]


def _boomerang(shots: Shots) -> Records:
    return shots.sign(SignCell.BOOMERANG, 12 + 2.2 * shots.radius, 0.1 + shots.colour, spin=22)


def _fiery(shots: Shots) -> list[Records]:
    size = 20 + 1.5 * shots.radius
    return [
        shots.tail(100, size * 0.6, colour=(1.0, 0.4, 0.08)),
        shots.head(shots.cells(FxCell.FIRE), size, colour=WHITE, additive=0.6, spin=15),
    ]


@dataclass(frozen=True)
class Look:
    draw: Callable[[Shots], list[Records]]
    light: float = 0.0  # Each shot lights the ground this brightly.
    trail: Style | None = None
    trail_gap: float = 30.0  # The trail's particles are this many world units apart. 0 joins them into a line.
    solid: Callable[[Shots], Records] | None = None  # These sprites come from the signs sheet, and lie over the rest.
    has_bullet: bool = False


BY_NAME = {
    "bullet": Look(_bullet, 0.4, has_bullet=True),
    "pellet": Look(_pellet, 0.2, has_bullet=True),
    "rail": Look(_rail, 0.8, styles.RAIL_TRAIL, 0),
    "nail": Look(_nail, 0.2),
    "flame": Look(_flame, 0.35),
    "frost": Look(_frost, 0.2, styles.SNOW, 260),
    "plasma": Look(_plasma, 0.8, styles.MOTE, 45),
    "arc": Look(_arc, 0.7, styles.BOLT, 0),
    "rocket": Look(_rocket, 0.8, styles.ROCKET_SMOKE, 11),
    "pulse": Look(_pulse, 0.3),
    "saw": Look(_saw, 0, styles.SPARKS, 110),
    "spit": Look(_spit, 0.3, styles.MOTE, 22),
    "blade": Look(_pulse, 0.3),  # These two are used only on a weapon whose shots fly.
    "beam": Look(_rail, 0.8),
    "arrow": Look(_slipstream, 0.15, solid=_arrow),
    "grenade": Look(_slipstream, 0.15, styles.GUN_SMOKE, 26, _grenade),
    "boomerang": Look(_whirl, 0.15, solid=_boomerang),
}
FIERY = Look(_fiery, 0.4, styles.MOTE, 70)
HOSTILE = Look(_hostile_glow, 0.35, solid=_hostile)
