"""The four kinds of gun, as a trooper holds them."""

from tools.art.creatures.anatomy import SIDES, Body, Pose
from tools.art.sculpt import Material, Sculpture
from tools.art.shapes import box, capsule
from tools.art.troopers.parts import GUNMETAL, STEEL, VENTED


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


GUNS: tuple[Body, ...] = (_firearm, _energy_gun, _sprayer, _launcher)
