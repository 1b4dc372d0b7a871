"""Bonus tokens: glossy round gems in a steel ring, each with its own colour and one bold symbol."""

from tools.art.images import Field
from tools.icons import symbols
from tools.icons.finishes import CHROME, Finish, enamel
from tools.icons.outlines import Outline, arc, disc, hoop, line, rect, shape, star
from tools.icons.relief import Pictures, Relief

LIGHT = "#ffffff"
DARK = "#1b1a1c"

_DOUBLE = line("-24,-3 -9,14", 6.5) | line("-9,-3 -24,14", 6.5) | line("2,-10 6,-21~ 24,-19~ 20,-4 3,16 23,16", 7.5)
_CLOCK = (symbols.HOURGLASS - shape("-9,-18 9,-18 8,-11 -8,-11")) | rect(-20, -28, 20, -22, 2).around(2)
_FOLDER = shape("-25,-20 -7,-20 -2,-14 25,-14 25,21 -25,21") - line("-16,-4 16,-4", 3.4).repeated(3, 0, 8)
_SLUG = shape("0,-33 12,-22~ 11,-1 -11,-1 -12,-22~")
_FIRE_SHOT = (_SLUG | shape("-11,3 11,3 18,12~ 12,27 10,19~ 6,16 6,28~ -1,35 -3,24~ -7,17 -11,20~ -13,26 -18,12~")).at(
    turn=45
)
_FIRE_WHEEL = hoop(0, 0, 15, 6) | shape("-13,-9 -15,-29~ 10,-32 0,-25~ 3,-21 12,-24 7,-19~ 8,-13").around(6)
_VOLLEY = (symbols.BULLET_TIP | symbols.BULLET_CASE) - rect(-10, -7, 10, -4)
_DRONE = (hoop(15, 15, 9, 4) | line("0,0 15,15", 5)).around(4) | rect(-8, -10, 8, 10, 5)
_WHIRL = (symbols.GLAIVE.at(scale=0.74) - disc(0, 0, 4)) | arc(28, -75, 10, 1.5, 5.5).around(3)
_BEACON = (
    disc(0, -7, 7)
    | shape("-2,-4 2,-4 10,27 -10,27")
    | (arc(15, -42, 42, 4.4) | arc(25, -36, 36, 4.4)).mirrored().at(0, -7)
)
_KNIFE = shape("-7,6 -7,-34 10,-20~ 7,6") | rect(-11, 7.5, 11, 11.5, 2) | rect(-5, 11, 3, 27, 3)
_HONING = _KNIFE.at(2, -8, turn=62) | rect(-22, 13, 22, 24, 3) | star(4, 11, 3.2).at(-11, -19)

# Each bonus's gem colour, symbol and symbol colour.
TOKENS: dict[str, tuple[str, Outline, str]] = {
    "medkit": ("#d01a16", symbols.CROSS, LIGHT),
    "shield": ("#1f52dc", symbols.SHIELD - shape("0,-19 7,-15~ 16,-14 17,10~ 0,21"), LIGHT),
    "freeze": ("#2cb4ea", symbols.SNOWFLAKE, LIGHT),
    "slow_motion": ("#7a35d4", _CLOCK, LIGHT),
    "speed": ("#2ea52c", symbols.CHEVRON.at(-8, 0, turn=90).repeated(2, 21), LIGHT),
    "fire_bullets": ("#f06a0c", _FIRE_SHOT, "#fff3c0"),
    "double_xp": ("#f2e8cc", _DOUBLE, "#b36f00"),
    "nuke": ("#f7d014", symbols.TREFOIL, DARK),
    "overdrive": ("#b4dc1e", _VOLLEY.at(-17, 0, scale=0.78).repeated(3, 17), DARK),
    "shock": ("#252a66", symbols.BOLT, "#fff04a"),
    "fire_ring": ("#4a130c", _FIRE_WHEEL, "#ffa424"),
    "intel": ("#0e9484", _FOLDER.at(scale=0.92), LIGHT),
    "drones": ("#8fdcfa", _DRONE - disc(0, 0, 3.6), "#12365e"),
    "whirlwind": ("#c4c4e0", _WHIRL, "#2c2a52"),
    "lure": ("#ff9426", _BEACON, "#3a1606"),
    "whetstone": ("#ffcc66", _HONING, "#4a3420"),
}


def pictures() -> Pictures:
    for name, design in TOKENS.items():
        yield name, _token(*design)


def _token(colour: str, symbol: Outline, symbol_colour: str) -> Field:
    art = Relief(96, 96, centred=True, supersample=3)
    art.add(disc(0, 0, 45), CHROME, bevel=4)
    art.sink(disc(0, 0, 40))
    art.add(disc(0, 0, 38.5), Finish(colour, gloss=1, grime=0), bevel=11)
    art.paint(disc(0, 0, 35) & disc(-4, -34, 44, 32), LIGHT, 0.16, softness=0.6)
    art.add(symbol, enamel(symbol_colour), bevel=2, shadow=0.8)
    return art.render(edge=1.3)
