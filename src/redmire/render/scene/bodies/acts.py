"""What creatures do besides walking: how far each is through its act, and the dust, mounds and bursts of it."""

from collections.abc import Callable

import numpy as np

from redmire.content.attacks import Attack
from redmire.render.scene.bodies.body_shader import BLINKING
from redmire.render.scene.effects import styles
from redmire.render.scene.effects.particles import Particles
from redmire.render.scene.quads import Floats, angle_of, heading, interpolated, join, palette, quads, some
from redmire.render.scene.sheets import SIGN_GRID, SignCell
from redmire.sim.dtypes import ROAR_SECONDS, Act, Records, pair
from redmire.sim.world import World

MOST_STIRRING = 16  # At most this many creatures throw up dust for each act.
DUSTY_RADIUS = 100.0  # The styles of dust and fire are made for this radius.


class Acts:
    """The acts of one run's creatures. `shake` is called with a strength from 0 to 1."""

    def __init__(
        self, world: World, attack: Callable[[int], Attack], particles: Particles, shake: Callable[[float], None]
    ) -> None:
        self._world, self._attack, self._emit, self._shake = world, attack, particles.emit, shake
        self._blood = palette([kind.blood for kind in world.creature_kinds], (0, 0, 0))
        self._seconds = np.ones((len(world.creature_kinds), len(Act)), np.float32)
        self._seconds[:, Act.ENTERING] = [kind.entrance or 1 for kind in world.creature_kinds]
        self._seconds[:, Act.DYING] = [kind.throes or 1 for kind in world.creature_kinds]
        self._seconds[:, Act.ROARING] = ROAR_SECONDS

    def pose(self, bodies: Records) -> tuple[Records, Records]:
        """Return the bodies for the crowd, and those among them that act.

        In both, `act_left` has become progress from 0 to 1, and a leaper has the kind of its breed's airborne twin.
        """
        places = bodies["act"].nonzero()[0]
        if not len(places):
            return bodies, bodies[:0]
        actors: Records = np.asarray(bodies.take(places))
        actors["act_left"] = np.clip(1 - actors["act_left"] / self._seconds[actors["kind"], actors["act"]], 0, 1)
        leading = self._world.marks.compress(self._world.marks["leads"])
        at = np.minimum(np.searchsorted(actors["uid"], leading["uid"]), len(actors) - 1)
        found = actors["uid"][at] == leading["uid"]
        at, leading = at[found], leading.compress(found)
        actors["act_left"][at] = 1 - leading["time_left"] / leading["warning"]
        blinks = np.array([self._attack(number).travel == "blink" for number in leading["attack"].tolist()], bool)
        actors["act"][at[blinks]] = BLINKING
        actors["kind"][actors["act"] == Act.LEAPING] += len(self._seconds)
        posed = bodies if bodies.flags.owndata else join([bodies], bodies.dtype)
        posed[places] = actors
        return posed, actors

    def stir(self, actors: Records, elapsed: float, *, bloody: bool) -> None:
        """Emit what the `elapsed` seconds of these acts throw up."""
        for act in np.unique(actors["act"]).tolist() if elapsed and len(actors) else ():
            them = some(actors.compress(actors["act"] == act), MOST_STIRRING)
            places, scale = pair(them, "x"), them["radius"] / DUSTY_RADIUS
            if act in (Act.CHARGING, Act.UNDERGROUND):
                behind = angle_of(-pair(them, "facing_x"))
                self._emit(styles.WAKE, places, behind, scale=0.1 + scale * 1.6, amount=30 * elapsed)
                self._emit(styles.CLODS, places, scale=0.5 + scale * 2, amount=4 * elapsed)
            elif act == Act.ENTERING:
                self._shake(0.4 * min(2 * float(scale.max()), 1))
                self._emit(styles.DUST, places, scale=scale * 1.9, amount=3 * elapsed)
                self._emit(styles.CLODS, places, scale=scale * 4, amount=9 * elapsed)
            elif act == Act.ROARING:
                self._shake(0.55 * float(1 - them["act_left"].min()))
                self._emit(styles.ROAR, places, scale=them["radius"] * 11, amount=5 * elapsed)
            elif act == Act.DYING:
                self._convulse(them, elapsed, bloody)
            elif act == BLINKING:
                self._emit(styles.MOTE, places, colour=styles.SPECTRAL, scale=scale * 12, amount=25 * elapsed)

    def _convulse(self, dying: Records, elapsed: float, bloody: bool) -> None:
        progress, radius = dying["act_left"], dying["radius"]
        self._shake(0.2 + 0.35 * float(progress.max()))
        spots: Floats = pair(dying, "x") + heading(progress * 97) * (radius * (0.3 + progress * 31 % 1))[:, None]
        often, scale = elapsed * (5 + 12 * float(progress.max())), radius / DUSTY_RADIUS
        self._emit(styles.BLAST_CORE, spots, scale=scale * 1.1, amount=often)
        self._emit(styles.LIGHT, spots, colour=styles.FIRELIGHT, scale=radius * 4, amount=often / 3)
        self._emit(styles.EMBERS, spots, scale=scale * 1.6, amount=often / 4)
        self._emit(styles.BLAST_SMOKE, spots, scale=scale, amount=often / 8)
        self._emit(styles.DEATH_RAYS, pair(dying, "x"), scale=radius * (2 + 3 * progress), amount=often)
        if bloody:
            self._emit(styles.GIBS, spots, colour=self._blood[dying["kind"]], scale=scale * 3.5, amount=often / 4)


def mounds(actors: Records, blend: float, time: float) -> Records:
    """Return the earth that heaves over a burrower, or around what rises from the ground."""
    buried = actors.compress((actors["act"] == Act.UNDERGROUND) | (actors["act"] == Act.ENTERING))
    progress, rises = buried["act_left"], buried["act"] == Act.ENTERING
    size = buried["radius"] * (3.1 + 0.12 * np.sin(time * 23 + buried["uid"])) * np.minimum(0.5 + progress * 4, 1)
    return quads(
        SignCell.MOUND,
        interpolated(buried, blend),
        size * np.where(rises, 1.3, 1),
        grid=SIGN_GRID,
        facing=heading(0.08 * np.sin(time * 17 + buried["uid"])),
        alpha=np.where(rises, np.minimum((1 - progress) * 4, 1), 1),
    )
