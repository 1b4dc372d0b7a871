"""The dead: they play their death over a spreading pool, then both are stamped into the ground."""

from collections.abc import Sequence

import numpy as np

from redmire.render.scene.bodies.body_shader import BodyShader
from redmire.render.scene.bodies.crowd import Breed, CrowdLook, CrowdRenderer
from redmire.render.scene.ground.picture import Ground
from redmire.render.scene.quads import BLACK, Floats, heading, join, palette, quads
from redmire.render.scene.settings import SceneSettings
from redmire.render.scene.sheets import VARIATIONS, FxCell
from redmire.render.sprites import View
from redmire.sim.dtypes import CREATURE, Records, pair

SETTLE_SECONDS = 0.5
MOST_WAITING = 24_000
STAMPS_PER_FRAME = 120  # After a massacre, the other corpses lie waiting.
MAX_SPREADING_POOLS = 64
POOL_BASE = 22.0  # With this many world units, even vermin redden the ground.
POOL_RADII = 3.0
POOL_ALPHA = 0.8


class Corpses:
    """A queue of CREATURE records, oldest first, whose phase is how far each has settled."""

    def __init__(self, shader: BodyShader, ground: Ground) -> None:
        self._ground = ground
        self._falling, self._stamped = CrowdRenderer(shader), CrowdRenderer(shader)
        self._queue = np.zeros(2 * MOST_WAITING, CREATURE)
        self._queue.view(np.uint8).fill(0)  # This takes the page faults now, and not in the frame of the first nuke.
        self.reset(())

    def reset(self, breeds: Sequence[Breed]) -> None:
        self._breeds = breeds
        self._blood = palette([breed.blood for breed in breeds], BLACK)
        self._first = self._end = 0

    def add(self, kills: Records) -> None:
        """Take KILL events. If too many are waiting, the oldest vanish."""
        if not len(kills):
            return
        kills = kills[-MOST_WAITING:]
        if self._end + len(kills) > len(self._queue):
            kept = self._waiting.copy()
            self._queue[: len(kept)] = kept
            self._first, self._end = 0, len(kept)
        new = self._queue[self._end : self._end + len(kills)]
        self._end += len(kills)
        self._first = max(self._first, self._end - MOST_WAITING)
        _lay_out(new, kills)

    def stamp_at_once(self, kills: Records, settings: SceneSettings) -> None:
        """Stamp the corpses of KILL events that are long past, with no fall."""
        dead = np.zeros(len(kills), CREATURE)
        _lay_out(dead, kills)
        dead["phase"] = 1
        if settings.blood and len(dead):
            self._ground.stamp(self._pools(dead))
        self._stamp_bodies(self._falling, dead, settings)

    def advance(self, dt: float, settings: SceneSettings) -> None:
        self._waiting["phase"] += dt / max(SETTLE_SECONDS * settings.bodies_fade, 1e-3)

    def settle(self, settings: SceneSettings, at_once: bool = False) -> None:
        """Stamp the oldest of those that have come to rest."""
        oldest = self._waiting[:STAMPS_PER_FRAME]
        if at_once or settings.bodies_fade <= 0:
            oldest["phase"] = 1
        settled = oldest[: np.count_nonzero(oldest["phase"] >= 1)]
        self._first += len(settled)
        if settings.blood and len(settled):
            self._ground.stain(self._pools(settled))
        self._ground.stamp_stains()
        if len(settled):
            self._stamp_bodies(self._stamped, settled, settings)
            self._ground.ageing.bury(float(covered_share(settled, self._ground.arena).sum()))

    def prepare(self, settings: SceneSettings) -> Records:
        """Upload those still falling, and return the pools under them."""
        falling = self._waiting
        look = CrowdLook(dying=True, corpse_alpha=settings.corpse_alpha)
        self._falling.load(falling, self._breeds, look)
        return self._pools(falling[:MAX_SPREADING_POOLS]) if settings.blood and len(falling) else join([])

    def draw(self, view: View) -> None:
        self._falling.draw(view)

    @property
    def _waiting(self) -> Records:
        return self._queue[self._first : self._end]

    def _stamp_bodies(self, crowd: CrowdRenderer, dead: Records, settings: SceneSettings) -> None:
        if len(dead):
            crowd.load(dead, self._breeds, CrowdLook(dying=True, corpse_alpha=settings.corpse_alpha, lit=False))
            with self._ground.stamping() as view:
                crowd.draw(view)

    def _pools(self, dead: Records) -> Records:
        """Each takes its shape from the creature's uid, so that it looks the same in every frame."""
        luck = dead["uid"] * 0.618 % 1
        size = (POOL_BASE + dead["radius"] * POOL_RADII) * (0.75 + 0.4 * luck) * np.sqrt(np.minimum(dead["phase"], 1))
        colour = self._blood[dead["kind"]] * (0.55 + 0.3 * (luck * 7 % 1))[:, None]
        cell = FxCell.POOL + dead["uid"] % VARIATIONS[FxCell.POOL]
        return quads(cell, pair(dead, "x"), size, facing=heading(luck * 40), colour=colour, alpha=POOL_ALPHA)


def covered_share(dead: Records, arena: tuple[float, float]) -> Floats:
    """Return the share of the arena that each body and its blood cover."""
    return np.asarray((POOL_BASE + dead["radius"] * POOL_RADII) ** 2 / 3 / (arena[0] * arena[1]))


def _lay_out(dead: Records, kills: Records) -> None:
    dead["x"] = dead["prev_x"] = kills["x"]
    dead["y"] = dead["prev_y"] = kills["y"]
    # They all faced their prey, so each is spun as it falls; the large ones less.
    spin = (kills["uid"] * 0.7548777 % 1 - 0.5) * np.minimum(20 / np.maximum(kills["radius"], 1), 1) * 2 * np.pi
    pair(dead, "facing_x")[:], dead["phase"] = heading(np.arctan2(kills["dy"], kills["dx"]) + spin), 0
    dead["radius"], dead["kind"], dead["uid"] = kills["radius"], kills["index"], kills["uid"]
