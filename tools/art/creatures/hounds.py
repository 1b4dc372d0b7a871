"""Hounds: they gallop with a flexing spine, and die on their side."""

import math
from dataclasses import dataclass

from tools.art.creatures.anatomy import BONE, GULLET, SIDES, Body, Pose, between, eyes, horn, limb, reach
from tools.art.sculpt import Material, Sculpture
from tools.art.shapes import Point, capsule, ellipsoid


@dataclass(frozen=True)
class Hound:
    model: Sculpture
    pose: Pose
    coat: Material
    girth: float

    def spine(self, share: float) -> Point:
        """A point on top of the back, from the rump (0) to the withers (1)."""
        stretch = 0.1 * self.pose.swing()
        sway = 0.06 * self.pose.swing(share * 3) - 0.3 * self.pose.death * math.sin(share * 2.6 + 0.3)
        return -0.8 - stretch + share * (1.15 + stretch * 1.5), sway, 0.5 + self.girth * (0.7 + 0.3 * share)

    def add_trunk(self) -> None:
        rump, waist, chest = ((x, y, 0.5) for x, y, _ in map(self.spine, (0, 0.38, 0.88)))
        for side in SIDES:
            self._add_leg(chest, side, 0.35, self.pose.swing(0.7 * side))
            self._add_leg(rump, side, -0.1, -self.pose.swing(0.7 * side + 0.5))
        limb(self.model, [rump, waist, chest], [self.girth * 0.76, self.girth * 0.64, self.girth], self.coat)

    def _add_leg(self, root: Point, side: int, lean: float, step: float) -> None:
        x, y, _ = root
        spread, fallen = self.girth + 0.1, self.pose.death
        hip = (x, y + side * self.girth * 0.62 * (1 - 0.5 * fallen), 0.48)
        knee = between(
            (x + 0.3 * step - lean * 0.3, side * (spread + 0.06), 0.25), (x + side * 0.22 - 0.1, 0.6, 0.2), fallen
        )
        paw = between((x + lean + 0.5 * step, side * spread, 0), (x + side * 0.3 + lean, 1.08, 0.1), fallen)
        limb(self.model, [hip, knee, paw], [self.girth * 0.56, self.girth * 0.3, self.girth * 0.22], self.coat)
        self.model.add(ellipsoid(paw, self.girth * 0.3), self.coat, melt=0.05)
        for toe in (-0.5, 0, 0.5):
            horn(self.model, reach(paw, toe + fallen, self.girth * 0.25), toe + fallen, 0.15, 0.045)

    def add_tail(self, length: float, radius: float, material: Material) -> Point:
        x, y, _ = self.spine(0)
        wag = self.pose.swing(1) - self.pose.death
        return horn(
            self.model, (x - self.girth * 0.45, y, 0.6), math.pi + 0.4 * wag, length, radius, -1.5 * wag, material
        )

    def add_head(self, eye_colour: str, turn: float = 0.0, size: float = 1.0, horns: float = 0.0) -> None:
        model, (x, y, _) = self.model, self.spine(1)
        with model.placed(
            x, y + turn * 0.36, turn + 0.08 * self.pose.swing(2 + turn * 4) + 0.55 * self.pose.death, size
        ):
            level = 0.78 / size
            model.add(capsule((0, 0, level - 0.2), (0.5, 0, level), self.girth * 0.66, 0.25), self.coat, melt=0.12)
            model.add(capsule((0.7, 0, level - 0.15), (1.12, 0, level - 0.15), 0.24, 0.15), GULLET)
            for side in SIDES:
                for along in (0.85, 0.99, 1.13):
                    horn(model, (along, side * (0.44 - along * 0.28), level), side * 0.8, 0.15, 0.045)
                horn(model, (0.5, side * 0.2, level + 0.2), side * 2.4, 0.4, 0.13, material=self.coat)
                if horns:
                    horn(model, (0.55, side * 0.22, level + 0.25), side * 1.8, horns, 0.1, -side * 2.1)
            model.add(ellipsoid((0.6, 0, level + 0.05), (0.36, 0.32, 0.3)), self.coat, melt=0.08)
            model.add(capsule((0.75, 0, level + 0.08), (1.13, 0, level + 0.04), 0.18, 0.11), self.coat, melt=0.1)
            model.add(ellipsoid((1.19, 0, level + 0.12), 0.075), Material("#1c1416", gloss=0.9))
            eyes(model, (0.78, 0.17, level + 0.27), 0.06, self.pose.lamp(eye_colour))

    def add_quills(self, count: int, length: float, splay: float, material: Material) -> None:
        """Two rows down the back, `splay` radians apart from it."""
        for index in range(count):
            share = index / (count - 1)
            x, y, z = self.spine(share)
            for side in SIDES:
                angle = math.pi - side * splay + 0.15 * self.pose.swing(index * 2 + side)
                horn(
                    self.model,
                    (x, y + side * 0.1 * splay, z - 0.06),
                    angle,
                    length * (0.6 + 0.4 * share),
                    0.09,
                    side * 0.4,
                    material,
                )


def hound(model: Sculpture, pose: Pose) -> None:
    beast = Hound(model, pose, Material("#ffd0bc", "#d08c7c", "fur", 0.22, 0.08, gloss=0.12), 0.56)
    dark = Material("#a03c30", "#5c1c18", "fur", 0.2, 0.1, gloss=0.1)
    beast.add_tail(0.7, 0.15, dark)
    beast.add_trunk()
    for width in (0.3, 0.24, 0.18):
        model.paint(capsule(beast.spine(0), beast.spine(0.8), width * 0.7, width), dark, 0.35)
    beast.add_quills(7, 0.38, 0.55, dark)
    beast.add_head("#ff3a20")


def stalker(model: Sculpture, pose: Pose) -> None:
    beast = Hound(model, pose, Material("#78a0ff", "#3c50b8", "scales", 0.16, 0.06, gloss=0.7), 0.43)
    model.add(ellipsoid(beast.add_tail(0.8, 0.12, beast.coat), 0.09), pose.lamp("#c8ffff"))
    beast.add_trunk()
    beast.add_quills(5, 0.8, 0.95, Material("#e8fcff", "#78b8e0", gloss=0.7))
    for share in (0.1, 0.45, 0.8):
        model.add(ellipsoid(beast.spine(share), 0.1), pose.lamp("#a0ffff"))
    beast.add_head("#ffffff", size=0.95)


def hellhound(model: Sculpture, pose: Pose) -> None:
    embers = Material("#484048", "#ff6414", "veins", 0.42, 0.05, gloss=0.4, second_glow=1 - pose.death)
    beast = Hound(model, pose, embers, 0.56)
    flame = Material("#ffc830", "#ff3c08", "fur", 0.3, 0.1, glow=0.6 * (1 - pose.death))
    beast.add_tail(0.72, 0.19, flame)
    beast.add_trunk()
    beast.add_quills(5, 0.55 * (1 - 0.7 * pose.death), 0.7, flame)
    beast.add_head("#fff080", size=1.08, horns=0.95)


def alpha(model: Sculpture, pose: Pose) -> None:
    beast = Hound(model, pose, Material("#c0c8dc", "#60688a", "fur", 0.11, 0.12, gloss=0.15), 0.62)
    mane = Material("#ffffff", "#a8b4cc", "fur", 0.1, 0.15, gloss=0.1)
    beast.add_tail(0.72, 0.2, mane)
    beast.add_trunk()
    beast.add_quills(6, 0.55, 0.7, Material("#58c8ff", "#2058b8", gloss=1, glow=0.4 * (1 - pose.death)))
    for index in range(5):
        model.add(ellipsoid(beast.spine(index * 0.16), (0.14, 0.17, 0.13)), BONE)
    x, y, z = beast.spine(1)
    for distance, level in ((0.42, -0.2), (0.24, -0.05), (0.05, 0.05)):
        for tuft in range(-6, 7):
            angle = math.pi + tuft * 0.3 + distance
            bend = -tuft * 0.12 + 0.2 * pose.swing(tuft)
            horn(model, reach((x, y, z + level), angle - 0.2, distance), angle - 0.2, 0.45, 0.11, bend, mane)
    for turn in (-0.9, 0.9):
        beast.add_head("#58e0ff", turn, 0.92)
    beast.add_head("#58e0ff", size=1.1, horns=0.7)


BODIES: dict[str, Body] = {"hound": hound, "stalker": stalker, "hellhound": hellhound, "alpha": alpha}
