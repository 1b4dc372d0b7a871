"""The tags' signs, 64 pixels square. They show as small as 16 pixels, so each is one bold outline in one colour."""

from redmire.content.builtin import builtin_content
from tools.icons import symbols
from tools.icons.finishes import Finish
from tools.icons.outlines import disc, line, rect, shape, star
from tools.icons.relief import Pictures, Relief

_FLAME = shape("1,-31 13,-20~ 11,-5 19,-9~ 21,-18 32,4~ 24,29~ 0,29 -24,29~ -32,4~ -21,-16 -19,-7~ -12,-3 -14,-20~")
_SHIELD = shape("0,-30 12,-24~ 26,-24 28,16~ 0,30 -28,16~ -26,-24 -12,-24~")
_ROUND = shape("0,-36 11,-25~ 11,-8 -11,-8 -11,-25~") | rect(-11.5, -4, 11.5, 21) | rect(-13, 24, 13, 30, 1)

SIGNS = {
    "fire": _FLAME - shape("0,4 13,17~ 7,31 -7,31 -13,17~"),
    "frost": (line("0,0 0,-27", 6.5) | line("-8,-24 0,-16 8,-24", 5)).around(6),
    "storm": shape("-6,-30 19,-30 8,-9 24,-9 -14,31 -5,5 -21,5"),
    "venom": symbols.FLASK - disc(-7, 17, 5.5) - disc(5, 6, 4),
    "blood": symbols.DROP.at(0, 0, scale=1.06),
    "blast": star(4, 31, 14, 27, 14).at(turn=10),
    "tech": symbols.GEAR.at(scale=1.04) - disc(0, 0, 10),
    "lead": _ROUND.at(1, -1, turn=45, scale=0.98),
    "guard": _SHIELD - shape("0,-20 8,-17~ 18,-16 18,11~ 0,21"),
    "greed": symbols.DOLLAR,
}


def pictures() -> Pictures:
    for name, sign in SIGNS.items():
        colour = "#" + bytes(round(part * 255) for part in builtin_content().tags[name].colour).hex()
        art = Relief(64, 64, centred=True)
        art.add(sign, Finish(colour, gloss=0.6, grime=0), bevel=2.5)
        yield name, art.render(edge=1.3)
