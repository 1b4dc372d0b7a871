"""The body that the specialists share, dressed in an outfit."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from tools.art.creatures.anatomy import SIDES, Pose, between, limb
from tools.art.creatures.humanoid import Skeleton
from tools.art.sculpt import Material, Sculpture
from tools.art.shapes import Point, capsule, ellipsoid
from tools.art.troopers.parts import ARMOUR, Arm, holding_arms
from tools.art.troopers.wardrobe import RUBBER

# The material is that of the plates, which take the player's colour.
Piece = Callable[[Sculpture, Material], None]


@dataclass(frozen=True)
class Outfit:
    """`head` is made about the origin, as is `shoulder`, with +y outwards. `pack` is made in place on the torso."""

    head: Piece
    shoulder: Piece
    pack: Piece
    jacket: Material
    sleeves: Material
    trousers: Material
    cuffs: Material = RUBBER
    bulk: float = 1.0  # This scales the thickness of the limbs.

    def torso(self, model: Sculpture, pose: Pose, left_hand: Point, plates: Material) -> None:
        model.add(ellipsoid((-0.08, 0, 0.95), (0.52 * self.bulk, 0.76, 0.45)), self.jacket)
        self.pack(model, plates)
        for arm in holding_arms(left_hand):
            self._add_arm(model, arm, plates)
        with model.placed(0.02), model.lifted(1.7):
            self.head(model, plates)

    def legs_and_death(self, model: Sculpture, pose: Pose) -> None:
        bones, fallen = Skeleton(pose, stoop=-0.15), pose.death
        bones.add_legs(model, 0.85, 0.29 * self.bulk**0.5, self.trousers, self.cuffs)
        model.add(ellipsoid(bones.hips, (0.38, 0.55, 0.3)), self.trousers)
        if not fallen:
            return
        with model.placed(0.17 * fallen, scale=1 - 0.08 * fallen):
            # The pack comes off and lands beside the body.
            with model.placed(-0.15 * fallen, -0.3 * fallen, 1.9 * fallen), model.lifted(-1.35 * fallen):
                self.pack(model, ARMOUR)
            model.add(ellipsoid(bones.chest, (0.6, 0.62, 0.45)), self.jacket)
            for side in SIDES:
                self._add_arm(model, bones.arm(side, (0.45, side * 0.75, 1), (1, side * 0.1, 1)), ARMOUR)
            x, y, z = bones.head
            with model.placed(x, y, 0.5 * fallen), model.lifted(z + 0.2):
                self.head(model, ARMOUR)

    def _add_arm(self, model: Sculpture, arm: Arm, plates: Material) -> None:
        (x, y, z), elbow, hand = arm
        limb(model, arm, [0.26 * self.bulk, 0.21 * self.bulk, 0.16], self.sleeves)
        model.add(capsule(between(elbow, hand, 0.55), between(elbow, hand, 0.75), 0.2 * self.bulk), self.cuffs)
        model.add(ellipsoid(hand, 0.18), self.cuffs)
        with model.placed(x, y, 0 if y > 0 else math.pi), model.lifted(z):
            self.shoulder(model, plates)
