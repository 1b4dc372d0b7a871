"""The materials, poses and marks that all troopers share."""

from tools.art.sculpt import Material, Sculpture
from tools.art.shapes import Point, box, plate

Arm = tuple[Point, Point, Point]  # shoulder, elbow, hand
SUIT = Material("#8c98a4", "#58626c", scale=0.25, relief=0.08, gloss=0.15)
ARMOUR = Material("#f4f4ec", "#c4c8c8", scale=0.3, gloss=0.7)
GUNMETAL = Material("#707884", "#4c525c", gloss=0.9)
STEEL = Material("#d0d8e0", gloss=1)
VENTED = Material("#a8b0b8", "#20242a", "ribs", 0.13, 0.2, gloss=0.9)
# Where the left hand is: on the gun, then three steps of a reload.
LEFT_HANDS: tuple[Point, ...] = ((1.15, -0.08, 1.1), (0.8, -0.25, 1.1), (0.55, -0.75, 0.9), (0.3, -1.0, 0.7))


def holding_arms(left_hand: Point) -> tuple[Arm, Arm]:
    """The right arm, on the trigger, and the left."""
    left_elbow = (left_hand[0] * 0.55, -0.85 + left_hand[1] * 0.25, 0.9)
    return ((-0.14, 0.72, 1.05), (0.35, 0.82, 0.9), (0.72, 0.16, 1.1)), ((0.04, -0.7, 1.05), left_elbow, left_hand)


def lamp(colour: str) -> Material:
    return Material(colour, gloss=0.6, glow=0.9)


def add_crystal(model: Sculpture, root: Point, angle: float, size: tuple[float, float], material: Material) -> None:
    """A six-sided spike of `size` (length, half its width). One face is darker, which shows the ridge."""
    length, width = size
    edge = [(0, width * 0.6), (length * 0.68, width), (length, 0)]
    with model.placed(root[0], root[1], angle):
        model.add(plate([*edge, *((x, -y) for x, y in edge[1::-1])], root[2], width * 0.3), material)
        model.paint(plate([(0, 0), *edge], 1, 0.01), Material("#3890e0", gloss=1, glow=0.3), 0.6)


def paint_bolt(model: Sculpture, material: Material) -> None:
    """A lightning bolt about the origin, one unit tall."""
    bolt = [(-0.05, -0.5), (0.26, -0.5), (0.09, -0.12), (0.3, -0.12), (-0.18, 0.52), (-0.05, 0.07), (-0.27, 0.07)]
    model.paint(plate(bolt, 1, 0.01), material)


def paint_cross(model: Sculpture, x: float, y: float, width: float, material: Material) -> None:
    for size in ((width, width * 0.36), (width * 0.36, width)):
        model.paint(box((x, y, 0), size, 0.01), material)
