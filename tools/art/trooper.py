"""The trooper: a sheet of legs and death on the creatures' grid, and a sheet of torsos, coloured plates and guns."""

from functools import partial

from redmire.render.scene.sheets import TORSO_GRID
from tools.art.creatures import render_cell, render_sheet
from tools.art.creatures.anatomy import SIDES, Body, Pose, between, limb
from tools.art.creatures.humanoid import Skeleton
from tools.art.images import Field, sheet, smoothstep, with_alpha
from tools.art.sculpt import Material, Sculpture
from tools.art.shapes import Point, box, capsule, ellipsoid

CELL_PIXELS = 128
SUIT = Material("#8c98a4", "#58626c", scale=0.25, relief=0.08, gloss=0.15)
ARMOUR = Material("#f4f4ec", "#c4c8c8", scale=0.3, gloss=0.7)
GUNMETAL = Material("#707884", "#4c525c", gloss=0.9)
STEEL = Material("#d0d8e0", gloss=1)
VENTED = Material("#a8b0b8", "#20242a", "ribs", 0.13, 0.2, gloss=0.9)
# Plates are sculpted in pure green and keyed out afterwards, so that whatever hides them still does.
KEY = Material("#00ff00", gloss=0.0)
# Where the left hand is: on the gun, then three steps of a reload.
LEFT_HANDS: tuple[Point, ...] = ((1.15, -0.08, 1.1), (0.8, -0.25, 1.1), (0.55, -0.75, 0.9), (0.3, -1.0, 0.7))


def _arm(model: Sculpture, joints: tuple[Point, Point, Point], plates: Material) -> None:
    shoulder, elbow, hand = joints
    limb(model, joints, [0.26, 0.21, 0.16], SUIT)
    model.add(capsule(between(elbow, hand, 0.2), between(elbow, hand, 0.6), 0.225, 0.195), ARMOUR)
    model.add(ellipsoid(hand, 0.18), GUNMETAL)
    x, y, z = shoulder
    model.add(box((x, y * 1.22, z + 0.28), (0.6, 0.42), 0.16, corner=0.16), plates)
    model.add(box((x, y * 0.98, z + 0.42), (0.76, 0.46), 0.2, corner=0.17), plates)


def _helmet(model: Sculpture, centre: Point, stripe: Material, pose: Pose) -> None:
    x, y, z = centre
    model.add(ellipsoid((x + 0.2, y, z - 0.05), (0.36, 0.37, 0.3)), pose.lamp("#ffc850"))
    model.add(ellipsoid((x - 0.03, y, z), (0.45, 0.44, 0.44)), ARMOUR)
    model.paint(box((x - 0.03, y, 0), (0.84, 0.16), 0.01, corner=0.05), stripe)


def _legs_and_death(model: Sculpture, pose: Pose) -> None:
    bones = Skeleton(pose, stoop=-0.15)
    bones.add_legs(model, 0.85, 0.29, SUIT, Material("#b8bcb8", "#707478", gloss=0.5))
    model.add(ellipsoid(bones.hips, (0.38, 0.55, 0.3)), GUNMETAL)
    if pose.death:
        model.add(ellipsoid(bones.chest, (0.6, 0.62, 0.45)), ARMOUR)
        for side in SIDES:
            _arm(model, bones.arm(side, (0.45, side * 0.75, 1), (1, side * 0.1, 1)), ARMOUR)
        _helmet(model, bones.head, SUIT, pose)


def _torso(model: Sculpture, pose: Pose, left_hand: Point, plates: Material) -> None:
    model.add(box((-0.6, 0, 1.2), (0.6, 0.98), 0.12, corner=0.14), GUNMETAL)
    model.add(box((-0.68, 0, 1.36), (0.46, 0.36), 0.08, corner=0.06), plates)
    for side in SIDES:
        model.add(capsule((-0.9, side * 0.3, 1.15), (-0.6, side * 0.3, 1.15), 0.14), STEEL)
    model.add(ellipsoid((-0.08, 0, 0.95), (0.52, 0.76, 0.45)), ARMOUR)
    _arm(model, ((-0.14, 0.72, 1.05), (0.35, 0.82, 0.9), (0.72, 0.16, 1.1)), plates)
    _arm(model, ((0.04, -0.7, 1.05), (left_hand[0] * 0.55, -0.85 + left_hand[1] * 0.25, 0.9), left_hand), plates)
    _helmet(model, (0.02, 0, 1.65), plates, pose)


def _plates(left_hand: Point) -> Field:
    picture = render_cell(partial(_torso, left_hand=left_hand, plates=KEY), Pose(), CELL_PIXELS)
    red, green = picture[..., 0], picture[..., 1]
    return with_alpha(green[..., None] * 1.08, smoothstep(0.02, 0.2, green - red * 1.3) * picture[..., 3])


def _firearm(model: Sculpture, _: Pose) -> None:
    model.add(capsule((1.2, 0, 0), (1.85, 0, 0), 0.09), STEEL)
    model.add(box((1.36, 0, 0.12), (0.55, 0.28), 0.07), VENTED)
    model.add(box((0.86, 0, 0.16), (0.62, 0.35), 0.07, corner=0.05), GUNMETAL)
    model.add(capsule((0.72, 0, 0.18), (1.0, 0, 0.18), 0.06), STEEL)
    model.add(box((1.86, 0, 0.1), (0.17, 0.24), 0.05), GUNMETAL)


def _energy_gun(model: Sculpture, pose: Pose) -> None:
    for side in SIDES:
        model.add(capsule((1.1, side * 0.14, 0), (1.9, side * 0.11, 0), 0.09, 0.05), STEEL)
    model.add(box((0.9, 0, 0.16), (0.7, 0.36), 0.12, corner=0.12), GUNMETAL)
    model.add(capsule((0.85, 0, 0.15), (1.6, 0, 0.05), 0.06), pose.lamp("#80e8ff"))


def _sprayer(model: Sculpture, _: Pose) -> None:
    model.add(capsule((0.7, 0, 0), (1.5, 0, 0), 0.11), GUNMETAL)
    model.add(capsule((1.45, 0, 0), (1.76, 0, 0), 0.13, 0.18), VENTED)
    model.add(capsule((0.8, 0.17, 0.1), (1.15, 0.17, 0.1), 0.16), Material("#e05028", gloss=0.9))


def _launcher(model: Sculpture, _: Pose) -> None:
    model.add(box((1.2, 0, 0.2), (1.3, 0.42), 0.2, corner=0.06), Material("#849458", "#566238", gloss=0.6))
    for x in (0.7, 1.82):
        model.add(box((x, 0, 0.25), (0.2, 0.52), 0.1, corner=0.05), GUNMETAL)
    model.paint(box((1.5, 0, 0), (0.12, 0.5), 0.01), Material("#ffd040"))


def body_sheet() -> Field:
    return render_sheet(_legs_and_death, CELL_PIXELS)


def torso_sheet() -> Field:
    torsos: list[Body] = [partial(_torso, left_hand=hand, plates=ARMOUR) for hand in LEFT_HANDS]
    cells = [render_cell(part, Pose(), CELL_PIXELS) for part in (*torsos, _firearm, _energy_gun, _sprayer, _launcher)]
    cells[len(torsos) : len(torsos)] = map(_plates, LEFT_HANDS)
    return sheet(cells, TORSO_GRID.columns)
