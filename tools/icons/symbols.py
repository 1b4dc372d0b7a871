"""Outlines that several icons share. Each is centred on the origin, upright, and about 56 units tall."""

from tools.icons.outlines import arc, disc, hoop, line, rect, shape, star

HEART = shape("0,26 -28,6~ -28,-10 -27,-24~ -14,-24 -4,-24~ 0,-14 4,-24~ 14,-24 27,-24~ 28,-10 28,6~")
DROP = shape("0,-28 6,-14~ 14,-3 26,16~ 9,28~ -9,28~ -26,16~ -14,-3 -6,-14~")
SHIELD = shape("0,-28 10,-21~ 23,-21 26,15~ 0,29 -26,15~ -23,-21 -10,-21~")
BOLT = shape("-3,-29 15,-29 5,-7 18,-7 -11,31 -3,4 -16,4")
CROSS = rect(-8.5, -24, 8.5, 24, 2).around(2) | rect(-24, -8.5, 24, 8.5, 2)
FLAME = shape("2,-30 4,-17~ 12,-10 15,-13~ 15,-18 28,2~ 21,27~ 0,28 -21,27~ -26,4~ -14,-11 -14,-4~ -9,-2 -12,-19~")
CHEVRON = shape("0,-11 22,4 22,15 0,0 -22,15 -22,4")
STAR = star(5, 29, 12.5)
BURST = star(6, 31, 14, 23, 14)
SNOWFLAKE = (line("0,0 0,-26", 4.6) | line("-8,-22 0,-14 8,-22", 4)).around(6)
TREFOIL = ((disc(0, 0, 28) - disc(0, 0, 8.5)) & shape("0,0 -20,-35 20,-35")).around(3, 60) | disc(0, 0, 5.5)
SIGHT = hoop(0, 0, 20, 4.5) | rect(-2.3, -30, 2.3, -11).around(4)
# A clockwise arrow that nearly closes.
CYCLE = arc(24, -35, 245, 3, 7) | shape("-4,-33 10,-24 -4,-14").at(turn=-22)
HOURGLASS = shape("-15,-23 15,-23 16,-8~ 3,0 16,8~ 15,23 -15,23 -16,8~ -3,0 -16,-8~")

SKULL = shape("0,-28 25,-28~ 24,-4 22,3 24,11~ 13,15 12,26 -12,26 -13,15 -24,11~ -22,3 -24,-4 -25,-28~")
SKULL_HOLES = (
    shape("3,-2 18,-8 20,5~ 10,6 4,6~").mirrored() | shape("0,6 4,14 -4,14") | rect(-7, 19, -5, 26).repeated(3, 6)
)

BULLET_TIP = shape("0,-28 7,-19~ 7,-6 -7,-6 -7,-19~")
BULLET_CASE = shape("-7,-7 7,-7 9,-2 9,21 7,22 7,24 9.5,24 9.5,28 -9.5,28 -9.5,24 -7,24 -7,22 -9,21 -9,-2")
SAW_BLADE = disc(0, 0, 23) | shape("-5,-22 3,-28.5 4,-21").around(16)
