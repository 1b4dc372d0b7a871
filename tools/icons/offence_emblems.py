"""Emblems of the perks that deal more damage."""

from tools.icons import symbols
from tools.icons.emblem_parts import ICE, TOXIC, blast, bullet, flame, mine, saw, skull, sword
from tools.icons.finishes import BONE, BRASS, CHROME, COPPER, GOLD, IRON, OAK, STEEL, WHITE, enamel
from tools.icons.outlines import arc, disc, hoop, line, rect, shape, star
from tools.icons.relief import Relief


def hair_trigger(art: Relief) -> None:
    art.add(line("-27,-18 -29,27~ 0,27 29,27~ 27,-18", 6), CHROME, bevel=3)
    art.dome(line("-6,-18 -16,6~ 4,17", 11, 4), GOLD)
    art.add(rect(-33, -29, 33, -15, 3), STEEL, bevel=3)
    art.add(line("5,-7 18,-7", 3) | line("4,0 19,0", 3) | line("8,7 17,7", 3), WHITE)


def steady_aim(art: Relief) -> None:
    art.add(symbols.SIGHT.at(scale=1.14), WHITE)
    art.dome(disc(0, 0, 6), GOLD)


def hollow_points(art: Relief) -> None:
    art.dome(shape("-17,2 -17,-14~ -10,-27 10,-27 17,-14~ 17,2"), COPPER)
    art.sink(disc(0, -25, 8, 4) | line("0,-24 0,-11", 2.4, 1) | line("7,-23 10,-12", 2, 1).mirrored())
    art.dome(rect(-18, 0, 18, 25, 1), BRASS)
    art.add(rect(-19, 26, 19, 32, 1.5), BRASS)
    art.add((line("19,-24 28,-30", 3.5, 2) | line("23,-14 32,-15", 3.5, 2)).mirrored(), WHITE)


def drill_tips(art: Relief) -> None:
    cone = shape("0,-40 16,16 -16,16")
    art.dome(rect(-7, 18, 7, 36, 2).at(turn=45), STEEL)
    art.dome(cone.at(turn=45), CHROME)
    art.sink((line("-18,-16 18,-28", 3).repeated(4, 0, 11) & cone).at(turn=45), IRON)
    art.add(rect(-19, 14, 19, 23, 3).at(turn=45), GOLD, bevel=3)


def ricochet(art: Relief) -> None:
    art.add(rect(-30, 23, 30, 32, 2), STEEL, bevel=3)
    art.add(line("-29,-22 -7,19 6,-1", 2.5, 7), WHITE)
    blast(art, -7, 19, 0.45)
    bullet(art, 16, -15, turn=34, scale=0.68)


def venom_rounds(art: Relief) -> None:
    bullet(art, -10, 0, turn=20, scale=1.1, tip=TOXIC)
    art.dome(symbols.DROP.at(18, 13, scale=0.62), TOXIC)
    art.dome(symbols.DROP.at(20, -18, scale=0.3), TOXIC)


def frostbite(art: Relief) -> None:
    art.facet(symbols.SNOWFLAKE.at(scale=1.16), ICE)
    art.facet(symbols.BURST.at(scale=0.36), WHITE)


def dug_in(art: Relief) -> None:
    art.dome(shape("-20,-2 -21,-29~ 0,-29 21,-29~ 20,-2"), enamel("#8aa652"))
    art.add(rect(-25, -10, 25, -5, 2.5), enamel("#8aa652"))
    art.sink(rect(-17, -5, 17, 3))
    art.glow(disc(7, -1.5, 3, 1.6).mirrored(), "#ffffff", spread=1)
    for x, y in ((-22, 23), (22, 23), (0, 23), (-13, 10), (13, 10)):
        art.dome(rect(x - 13, y - 7.5, x + 13, y + 7.5, 6), enamel("#dcc08a"), rise=0.8)


def parting_gift(art: Relief) -> None:
    art.dome(symbols.BULLET_TIP.at(0, -15, scale=0.7).around(8), COPPER)
    art.add(rect(-4.8, -21, 4.8, -15).around(8), BRASS)
    art.add(symbols.CYCLE.at(scale=0.42) | arc(10, -35, 245, 3.5), WHITE, bevel=1.2)


def fallout(art: Relief) -> None:
    art.add(disc(0, 0, 32), enamel("#d2ec2c"), bevel=3)
    art.sink(symbols.TREFOIL)


def corpse_bomb(art: Relief) -> None:
    blast(art, 0, 0, 1.24)
    skull(art, 0, 1, 0.66)


def executioner(art: Relief) -> None:
    art.dome(line("0,-33 0,37", 6.5).at(-3, 2, turn=25), OAK)
    blade = shape("0,-23 14,-21~ 22,-36 39,-15~ 22,7 14,-8~ 0,-7 -10,-9 -20,-15 -10,-21").at(-5, 0, turn=25)
    art.facet(blade, CHROME, bevel=4)
    art.paint(blade & disc(30, 9, 13), "#e0241a")


def berserker(art: Relief) -> None:
    art.dome(line("16,-3 35,-8~ 26,-30", 12, 1.5).mirrored(), BONE)
    art.add(shape("0,-22 20,-20~ 20,2 19,20 7,31 -7,31 -19,20 -20,2 -20,-20~"), CHROME, bevel=7)
    art.sink(shape("3,2 16,-5 15,6 6,10 5,31 0,31 0,16 3,14").mirrored())
    art.add(rect(-3, -24, 3, 0, 1), BRASS)
    art.glow(line("6,5 13,1.5", 3).mirrored(), "#ff5a1e", spread=2)


def lucky_shot(art: Relief) -> None:
    leaf = enamel("#4fd046")
    art.dome(line("0,0 2,22~ 12,32", 3, 5), leaf)
    art.dome(symbols.HEART.at(0, -17, scale=0.56).around(4, 45).at(0, -2), leaf)
    art.dome(disc(0, -2, 5), GOLD)


def static_charge(art: Relief) -> None:
    art.add(arc(29, 130, 235, 3.5).around(2), CHROME)
    art.glow(symbols.BOLT.at(scale=1.05), "#7cd0ff")


def demolitionist(art: Relief) -> None:
    art.add(line("2,-14 8,-30~ 21,-22", 3), BONE)
    for x in (-13, 13, 0):
        art.dome(rect(x - 7, -22, x + 7, 26, 3).at(-5, 5, turn=22), enamel("#ff6a3a"))
    art.add(rect(-21, -12, 21, -6).repeated(2, 0, 22).at(-5, 5, turn=22), IRON)
    blast(art, 23, -22, 0.42)


def long_barrel(art: Relief) -> None:
    place = 0, 2, -42
    art.dome(rect(-8, -6, 42, 1).at(*place), CHROME)
    art.add((rect(36, -8, 45, 3, 1) | rect(-12, -12, -9, -4).repeated(2, 12)).at(*place), BRASS)
    art.add(shape("-42,-4 -24,-2 -18,-6 16,-2 14,5 -14,7 -19,14 -25,8 -42,14").at(*place), OAK, bevel=3)
    art.dome(rect(-19, -18, 9, -11, 2).at(*place), STEEL)
    art.add((line("-4,19 22,19", 3.4) | shape("20,12 31,19 20,26")).at(*place), WHITE)


def heavy_rounds(art: Relief) -> None:
    art.add(hoop(0, -21, 8, 5), STEEL, bevel=2.5)
    art.add(shape("-20,-15 20,-15 31,29 -31,29"), STEEL, bevel=5)
    art.sink(shape("-17,-4 17,-4 23,21 -23,21"), IRON)
    bullet(art, 0, 9, turn=90, scale=0.74)


def giant_killer(art: Relief) -> None:
    art.dome(line("16,2 33,0~ 31,-20", 11, 1.5).mirrored(), GOLD)
    sword(art, 0, -6, 180, 0.86)
    skull(art, 0, 12, 0.84)
    art.sink(line("0,-11 -3,-5 2,-1 0,5", 3, 1))


def tinkerer(art: Relief) -> None:
    art.add((disc(0, 0, 23) | shape("-7,-20 -4.5,-31 4.5,-31 7,-20").around(8)) - disc(0, 0, 14), BRASS, bevel=3)
    spanner = (line("0,-20 0,33", 9) | disc(0, -24, 13)) - rect(-5, -40, 5, -22, 2)
    art.add(spanner.at(turn=45), CHROME, bevel=3)


def wingman(art: Relief) -> None:
    art.add(line("21,-16 21,-2 0,2", 4.5).mirrored() | line("7,12 13,25", 3.5).mirrored(), STEEL)
    art.dome(disc(20, -18, 15, 3.6).mirrored(), WHITE)
    art.dome(rect(16, -14, 26, 0, 3).mirrored(), GOLD)
    art.dome(rect(-3.5, 12, 3.5, 31, 1), CHROME)
    art.dome(disc(0, 3, 16, 14), enamel("#6cb8e8"))
    art.sink(disc(0, 4, 8))
    art.glow(disc(0, 4, 4.6), "#9eeaff", spread=2)


def breadcrumbs(art: Relief) -> None:
    for x, y, scale in ((22, -24, 0.36), (-13, -18, 0.52), (8, 12, 0.8)):
        mine(art, x, y, scale)
    art.dome(disc(5, -26, 2.2) | disc(11, -27, 2) | disc(-23, 1, 2.6) | disc(-21, 10, 3), WHITE)


def blade_dancer(art: Relief) -> None:
    art.add(arc(29, -70, -15, 1, 5).around(3), WHITE)
    for x, y in ((0, -16), (-16, 12), (16, 12)):
        saw(art, x, y, 0.6)


def aftershock(art: Relief) -> None:
    art.add(disc(0, 20, 34, 12) - disc(0, 18.5, 26, 7), WHITE)
    art.facet(shape("-12,22 -31,-6 -16,0 -21,-25 -7,-11 0,-35 7,-11 21,-25 16,0 31,-6 12,22"), enamel("#ff8a1e"))
    art.glow(shape("-6,21 -15,4 -6,7 0,-13 6,7 15,4 6,21"), "#ffd23c", spread=2)


def pristine(art: Relief) -> None:
    art.facet(shape("-18,-22 18,-22 32,-6 0,31 -32,-6"), ICE, bevel=3)
    for face, colour in (
        ("-18,-22 -12,-6 -32,-6", "#e8faff"),
        ("18,-22 12,-6 32,-6", "#6cc4f0"),
        ("0,-22 12,-6 -12,-6", "#ffffff"),
        ("-32,-6 -12,-6 0,31", "#6cc4f0"),
        ("32,-6 12,-6 0,31", "#3a8cd0"),
    ):
        art.paint(shape(face), colour)
    art.glow(star(4, 12, 2.6).at(20, -22) | star(4, 8, 2).at(-23, 17), "#fff4c0", spread=1.5)


def chain_reaction(art: Relief) -> None:
    art.glow(
        line("-20,-16 -2,-26 2,-12 20,-16", 4)
        | line("20,-10 27,6 11,3 8,20", 4)
        | line("-20,-10 -26,8 -12,6 -6,20", 4),
        "#7cd0ff",
    )
    for x, y in ((-21, -17), (21, -17), (0, 19)):
        skull(art, x, y, 0.48)


def firebrand(art: Relief) -> None:
    flame(art, 0, -1, 1.14)
    art.add((symbols.BULLET_TIP | symbols.BULLET_CASE).at(0, 11, scale=0.84), IRON)
    bullet(art, 0, 11, scale=0.68)


def quick_draw(art: Relief) -> None:
    art.add(arc(28, 20, 130, 5, 1.5) | shape("20,11 34,11 29,-2"), GOLD)
    art.add(symbols.PISTOL.at(-3, -5, turn=-22, scale=1.16), CHROME, bevel=2.5)
    art.add(shape("-16,2 -10,2 -12,17 -20,16").at(-3, -5, turn=-22, scale=1.16), OAK)
    blast(art, 24, -22, 0.38)


EMBLEMS = (
    hair_trigger,
    steady_aim,
    hollow_points,
    drill_tips,
    ricochet,
    venom_rounds,
    frostbite,
    dug_in,
    parting_gift,
    fallout,
    corpse_bomb,
    executioner,
    berserker,
    lucky_shot,
    static_charge,
    demolitionist,
    long_barrel,
    heavy_rounds,
    giant_killer,
    tinkerer,
    wingman,
    breadcrumbs,
    blade_dancer,
    aftershock,
    pristine,
    chain_reaction,
    firebrand,
    quick_draw,
)
