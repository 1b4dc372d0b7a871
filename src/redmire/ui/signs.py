"""The small signs that the HUD and the menus over a run share."""

import math
from typing import NamedTuple

from redmire.content.powers import Perk, Ware
from redmire.game.presentation.builds import Gun
from redmire.render.canvas import Canvas, Colour, Rect
from redmire.render.fonts import Face
from redmire.render.scene.bodies.mounts import TIER_COLOURS
from redmire.sim.dtypes import MAX_WEAPON_LEVEL
from redmire.translation import NC_, _
from redmire.ui.space import Space
from redmire.ui.theme import ALARM, AMBER, BLUE, DIM, GREEN, with_alpha

RARITY_COLOURS: dict[str, Colour] = {"common": DIM, "rare": BLUE, "legendary": AMBER}
_PERK_RARITIES = {
    "common": NC_("of a perk", "COMMON"),
    "rare": NC_("of a perk", "RARE"),
    "legendary": NC_("of a perk", "LEGENDARY"),
}
_WARE_RARITIES = {
    "common": NC_("of a ware", "COMMON"),
    "rare": NC_("of a ware", "RARE"),
    "legendary": NC_("of a ware", "LEGENDARY"),
}
GOLD: Colour = (1.0, 0.86, 0.35, 1)
TEAL: Colour = (0.35, 0.9, 0.8, 1)  # of guns' levels
_TIER_COLOURS: list[Colour] = [(*colour, 1) for colour in TIER_COLOURS]
_UNLIT: Colour = (1, 1, 1, 0.16)
_STRIP: Colour = (0.02, 0.02, 0.03, 0.6)
_SHADE: Colour = (0, 0, 0, 0.75)


class SignColours(NamedTuple):
    good: Colour
    bad: Colour

    def by_direction(self, direction: int, plain: Colour) -> Colour:
        return self.good if direction > 0 else self.bad if direction < 0 else plain

    def by_note(self, kind: str) -> Colour:
        return {"warning": self.bad, "completes": GOLD, "combines": TEAL}.get(kind, DIM)


def palette_for(*, colour_blind: bool) -> SignColours:
    return SignColours(BLUE, AMBER) if colour_blind else SignColours(GREEN, ALARM)


def rarity_text(thing: Perk | Ware) -> str:
    return _((_PERK_RARITIES if isinstance(thing, Perk) else _WARE_RARITIES)[thing.rarity])


def tier_colour(tier: int) -> Colour:
    return _TIER_COLOURS[min(max(tier, 1), len(_TIER_COLOURS)) - 1]


def level_text(gun: Gun) -> str:
    return _("MAX") if gun.level == MAX_WEAPON_LEVEL else _("LV {level}").format(level=gun.level) if gun.level else ""


def draw_gun_level(canvas: Canvas, rect: Rect, gun: Gun) -> None:
    """Draw a notch for each level. The next one fills as the gun is trained."""
    x, y, width, height = rect
    step = width / MAX_WEAPON_LEVEL
    for level in range(MAX_WEAPON_LEVEL if gun.level else 0):
        canvas.fill(Rect(x + level * step, y, step - 2, height), TEAL if level < gun.level else _UNLIT)
    if 0 < gun.level < MAX_WEAPON_LEVEL:
        canvas.fill(Rect(x + gun.level * step, y, (step - 2) * gun.training, height), with_alpha(TEAL, 0.4))


def draw_tag(
    canvas: Canvas,
    text: str,
    x: float,
    y: float,
    size: float,
    colour: Colour,
    face: Face = "bold",
    *,
    fit: float = math.inf,
) -> None:
    """Draw one centred line on a dark strip, which reads on any ground and in any fire."""
    width = min(canvas.measure(text, size, face), fit) + size * 0.7
    canvas.fill(Rect(x - width / 2, y - size * 0.7, width, size * 1.4), _STRIP)
    canvas.text(text, x, y, size, colour, face, "center", fit=fit)


def show_tag(
    canvas: Canvas,
    space: Space,
    text: str,
    at: tuple[float, float],
    size: float,
    colour: Colour,
    face: Face = "bold",
    *,
    reach: float = 0,
    fit: float = math.inf,
) -> None:
    """Draw a tag in the nearest free place within `reach`, if there is one."""
    width = min(canvas.measure(text, size, face), fit) + size * 0.7
    if place := space.tag(Rect(*at, 0, 0).inset(-width / 2, -size * 0.7), reach):
        draw_tag(canvas, text, place.center_x, place.center_y, size, colour, face, fit=fit)


def draw_thin_bar(canvas: Canvas, rect: Rect, share: float, colour: Colour) -> None:
    x, y, width, height = rect
    canvas.fill(Rect(x - 1, y - 1, width + 2, height + 2), _SHADE)
    canvas.fill(Rect(x, y, width * min(1.0, max(0.0, share)), height), colour)


def draw_dial(canvas: Canvas, x: float, y: float, radius: float, share: float, colour: Colour, dashes: int) -> None:
    """Draw a ring of dashes, lit clockwise from the top."""
    length = radius * math.tau / dashes * 0.72
    for dash in range(dashes):
        angle, lit = (dash + 0.5) / dashes * math.tau, dash + 0.5 < share * dashes
        thickness = 5 if lit else 3
        left, top = x + radius * math.sin(angle) - length / 2, y - radius * math.cos(angle) - thickness / 2
        canvas.fill(Rect(left, top, length, thickness), colour if lit else with_alpha(colour, 0.6), angle=angle)
