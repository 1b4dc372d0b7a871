"""The busts of the troopers who wear helmets."""

from tools.art.portraits import kit
from tools.art.portraits.anatomy import CRANIUM, FRONT, INK, Face, coat, collar, face_cloth, muffler, neck, shoulders
from tools.art.portraits.bust import Bust, Mark, Surface
from tools.art.portraits.solids import behind, between, block, dot, drum, egg, hoop, line, rod, stencil, union


def ranger() -> Bust:
    bust, blue = Bust("#38618c", yaw=27, pitch=6), "#3c70a8"
    Face(kit.FAIR, "#30241c", "#485868", heft=1.1, stubble=0.45).add_to(
        bust, Mark(line((-2.2, -4.6, 0.05), (-1.6, -6.5, 0.16), (-1.9, -9, 0.04)), "#7c3c34")
    )
    dome = egg((0, 3, 0), (9, 9.6, 11)).melted(block((0, -3, -1), (8.2, 6, 7.5), 3), 1.5)
    opening = stencil((-1, 2.6), (6.8, 3.2), (7.4, -1.5), (5.4, -4), (4.6, -12), (-1, -12)).paired() & FRONT
    seams = line((4, 3.5, 0.09), (4.6, 12, 0.09)).paired()
    stripe = Mark(block((0, 9, 0), (1.9, 6, 20)), blue)
    bust.head((dome & behind((0, -8, 0), (0, -1, -0.3))) - opening, kit.ENAMEL, stripe, Mark(seams, INK, 0.7))
    pane = stencil((-1, 3), (7.4, 3.4), (7.4, -1.2), (2.6, -2.7), (0.8, -1.4), (-1, -1.4)).paired()
    bust.head(
        egg((0, 0.5, 1), (8.3, 12, 10)) & pane & FRONT,
        kit.glass("#e89c28", "#d07818", 0.62),
        Mark(between(1, 5), "#401c08", 0.8, 1.2),
        Mark(
            line((-5.4, -1.4, 0.3), (-3.8, 1.6, 0.4)) | line((-4, -1.8, 0.1), (-2.4, 1.4, 0.14)),
            "#ffe8b0",
            0.8,
            glow=0.8,
        ),
    )
    peak = egg((0, 3, 1.5), (9.3, 5, 11.2)) & between(-1, 0.8).at(0, 3.2, 0, roll=7).paired() & FRONT
    bust.head(peak, kit.IRON)
    bust.head(drum(2.9, 0.9).grown(0.3).at(8.6, -1, -0.5, yaw=90).paired(), kit.IRON)
    bust.head(drum(1.4, 0.6).at(9.6, -1, -0.5, yaw=90).paired(), Surface(blue, blue, chips=1))
    bust.head(rod((-9.6, 0, -2, 0.4), (-10, 12, -5, 0.2)), kit.IRON)
    bust.head(rod((-9, -3, 1, 0.35), (-7, -7, 7, 0.3), (-4.4, -7.6, 9, 0.3)) | egg((-4, -7.6, 9.2), 0.75), kit.RUBBER)
    bust.body(coat() | collar(6.2, -10.5, 1), kit.RUBBER)
    plate = (
        shoulders().grown(1.6) & stencil((-1, -18), (5, -17.5), (7.5, -13), (10, -14), (10, -30), (-1, -30)).paired()
    )
    bust.body(plate, kit.ENAMEL, Mark(line((0, -15, 1.6), (0, -30, 1.6)), blue))
    kit.add_pauldrons(bust, Surface(blue, "#305888", chips=1), 1)
    return bust


def engineer() -> Bust:
    bust, face = Bust("#96591e", yaw=20, pitch=2, roll=-3), Face(kit.RUDDY, "#70381c", "#485838", heft=1.12)
    ginger = Surface("#b0602c", "#703618", kit.STRANDS)
    face.add_to(bust, Mark(line((-5.5, -3, 0.6), (-3, -3.6, 0.3)), INK, 0.5, 0.4))
    bust.head(CRANIUM.grown(0.5).rough(0.3, kit.STRANDS) & behind((0, 0, 3.4), (0, -0.2, 1)) & between(-4, 4), ginger)
    bust.head(face.beard(3), ginger)
    bust.head(
        rod((0.4, -5.1, 9.6, 0.7), (2.5, -5.9, 8.9, 0.8), (3.4, -8, 8.2, 0.3)).paired().rough(0.2, kit.STRANDS), ginger
    )
    bust.head(egg((0, 0, -0.3), (7.7, 30, 9.5)) & between(-0.8, 0.9), kit.LEATHER)
    kit.add_lenses(bust, (3.1, -0.1, 8.5), 1.75, kit.glass("#58a8b4", "#387c8c", 0.6), kit.BRASS)
    shell = egg((0, 4, 0), (8.6, 8.8, 10.4))
    ribs = shell.grown(0.6) & (block((0, 10, 0), (1.2, 9, 20)) | block((4.4, 12, 0), (0.5, 5, 20)).paired())
    hat = ((shell | ribs) & between(3.6, 20)).melted(egg((0, 3.8, 1.6), (9.8, 0.6, 12.4)), 0.7)
    bust.head(hat.at(pitch=-5), Surface("#dcb030", "#c09424", 4, chips=1))
    bust.head(drum(2.1, 1.4).grown(0.2).at(0, 8, 9.4), kit.IRON)
    bust.head(egg((0, 8, 10.8), (1.6, 1.6, 0.6)), kit.glass("#fff0c0", "#f0d898"))
    bust.body(coat(1.05) | collar(6.4, -11, 4), Surface("#506884", "#3c5068"))
    vest = coat(1.05).grown(0.6) & stencil((4.5, -30), (7, -10), (14, -10), (14, -30)).paired()
    bust.body(
        vest, Surface("#d46c24", "#b05420", chips=0.5), Mark(line((10.3, -10, 0.9), (9, -30, 0.9)).paired(), "#c8c8bc")
    )
    jaws = drum(3, 0.6) - block((0, 2, 0), (1.3, 2.6, 2))
    bust.body((jaws | block((0, -9, 0), (1.1, 8, 0.5))).grown(0.15).at(-11, -3, -8, yaw=-25, roll=16), kit.STEEL)
    return bust


def grenadier() -> Bust:
    bust, olive = Bust("#848c48", yaw=24, pitch=-1, roll=3), Surface("#7c8448", "#565e34", 3, chips=0.9)
    face = Face(kit.DARK, INK, "#38200e", heft=1.22, frown=0.9, smirk=-0.6, stubble=0.45, age=0.8, lips="#50282a")
    face.add_to(bust, Mark(line((-5.4, -1.2, 0.06), (-4.6, -3.5, 0.2), (-4.8, -6, 0.05)), "#c89478"))
    pot = egg((0, 3.6, -0.3), (9.2, 9, 10.8)).melted(egg((0, 1.5, -0.3), (10, 2.6, 11.8)), 1.5)
    rim = behind((0, 3.4, 9), (0, -1, 0.1)) | (behind((0, 3.4, 7), (0, -1, 0.7)) & between(-1.5, 9))
    chevrons = union(*(line((0, y, 0.36), (2.2, y - 1.3, 0.36)) for y in (10.4, 9))).paired()
    bust.head((pot & rim).at(roll=-5), olive, Mark(chevrons, "#d8bc60"))
    bust.head((pot.grown(0.25) & between(4.6, 6.1).at(pitch=-6)).at(roll=-5), kit.LEATHER)
    bust.head(
        block((0, 0, 0), (1.5, 2.2, 0.1)).at(-6.6, 7, 6.4, yaw=-50, pitch=-24, roll=12),
        kit.ENAMEL,
        Mark(stencil((0, 1.4), (0.9, 0), (0, -1.4), (-0.9, 0)).at(-6.6, 7, 6.4, yaw=-50, roll=12), INK),
    )
    bust.head(rod((8.2, 1, 2, 0.42), (8.2, -6, 2.6, 0.42), (8.4, -9, 3, 0.42)).paired(), kit.LEATHER)
    bust.head(
        rod((1.4, -6.6, 8.4, 0.65), (5.2, -7.6, 13, 0.8)),
        kit.LEATHER,
        Mark(egg((5.2, -7.6, 13), 1.5), "#98908c"),
        Mark(egg((5.6, -7.7, 13.6), 1.1), "#ff7828", glow=1),
    )
    bust.body(coat(1.12) | collar(7, -10.5, 5), Surface("#a09068", "#7c7050"))
    bust.body(coat(1.12).grown(0.6) & line((-12, -12, 2.2), (6, -27, 2.2)), kit.LEATHER)
    for x, y, z in ((-10.6, -15.2, 4), (-8, -17, 7), (-5.2, -19, 9), (-2.4, -21, 10.4)):
        shell = rod((0, -1.8, 0, 1.25), (0, 1.6, 0, 1.25), (0, 2.8, 0, 0.6))
        bust.body(shell.at(x, y, z, roll=-36), kit.BRASS, Mark(between(1.2, 5).at(x, y, z, roll=-36), "#a03420"))
    return bust


def guardian() -> Bust:
    bust, steel = Bust("#34707c", yaw=22, pitch=8), Surface("#8c98b0", "#6c7690", 4, chips=1)
    helm = egg((0, 3, 0), (8.6, 9.4, 11)).melted(block((0, -4, -0.3), (7.4, 8, 8.7), 4), 1)
    bust.head(helm & behind((0, 0, 10.6), (0.55, 0, 1)).paired(), steel)
    prow = behind((0, 0, 12.6), (0.62, -0.06, 1)).paired() & behind((8.7, 0, 0), (1, -0.1, 0.1)).paired() & FRONT
    mask = prow & stencil((-1, 3.4), (9, 5), (9, -7), (3, -12.5), (-1, -14)).paired()
    slit = stencil((-1, 0.2), (6.6, 1.6), (6.4, -0.1), (0.9, -1.6), (0.6, -7), (-1, -7)).paired()
    vents = union(*(line((x, -4, 0.22), (x - 0.3, -8.5 + x / 3, 0.22)) for x in (2.4, 3.8, 5.2))).paired()
    bust.head(
        mask - slit,
        steel,
        Mark(vents, INK),
        Mark(slit.grown(0.45), INK, 0.9),
        Mark(line((-4.6, 4, 0.04), (-3, 1.4, 0.22), (-1.6, -2.6, 0.04)), INK),
    )
    bust.head(prow.grown(-0.25) & slit.grown(0.2), kit.glass("#7ce4f4", "#48c0dc", 0.85))
    bust.head(prow.grown(0.4) & line((0, 3.2, 0.7), (9, 4.8, 0.7)).paired(), kit.BRASS)
    bust.head(egg((0, 4, 0), (9, 11, 12.2)) & block((0, 12, 0), (0.8, 8.6, 20)), kit.BRASS)
    bust.head(drum(2, 0.7).grown(0.2).at(8.5, 0.5, 0, yaw=90).paired(), kit.BRASS)
    bust.body(shoulders(1.2) | neck(1.3), kit.IRON)
    gorget = drum(10.2, 4).grown(0.5).at(0, -16, -0.5, pitch=108) - drum(9.2, 9).at(0, -16, -0.5, pitch=108)
    bust.body(gorget, steel)
    bust.head(kit.rivets((2.4, 3.6, 11.5), (4.8, 4, 10), (7.2, 4.4, 8.6)), kit.STEEL)
    bust.body(hoop(1.5, 0.4).at(0, -17.6, 10.6, pitch=14), kit.BRASS)
    bust.body(egg((0, -17.6, 10.4), (1.4, 1.4, 1)), kit.glass("#7ce4f4", "#48c0dc"))
    kit.add_pauldrons(bust, steel, 1.3)
    guard = block((0, 0, 0), (0.6, 5, 7), 0.6).at(12.4, -10, -1.5, roll=-16).paired()
    bust.body(guard, steel, Mark(between(-6.6, 0), "#b89044"))
    return bust


def medic() -> Bust:
    bust, green = Bust("#3c7c62", yaw=21, pitch=5, roll=-4), "#2c9450"
    scrubs, hair = Surface("#74b0a0", "#5c988c"), Surface("#44302c", "#201618", kit.STRANDS)
    face = Face(kit.FAIR, "#241818", "#30805c", heft=0.8, age=0.45, frown=0.3)
    face.add_to(bust)
    spatter = union(
        dot(-2.6, -5.6, 0.5), dot(-4, -4.4, 0.28), dot(-1.2, -7, 0.25), line((-3.4, -6.8, 0.3), (-5, -8, 0.1))
    )
    pleats = union(*(line((0, y, 0.09), (4.6, y / 2 - 2, 0.02)) for y in (-5, -6.8, -8.6))).paired()
    mask = face_cloth(face) & stencil((-1, -1.4), (1, -1.5), (3.5, -2.4), (7, -2.4), (6, -9), (-1, -13)).paired()
    bust.head(mask & FRONT, scrubs, Mark(pleats, INK, 0.55), Mark(spatter.rough(0.2, 0.4), kit.BLOOD, 0.9))
    locks = rod((5.6, 4, 4.5, 1.6), (7.2, -2, 2, 1.5), (6.6, -9, 1, 0.7)).paired() | egg((0, -2, -4), (7.8, 8, 6.5))
    fringe = rod((2, 5, 8, 1.2), (-3, 3.6, 7.8, 1), (-6.2, 0.5, 5.6, 0.5))
    braid = union(*(egg((-7 - 0.3 * (knot % 2), -9 - 1.9 * knot, 1 + 1.5 * knot), 1.5) for knot in range(6)))
    bust.head((locks | fringe | braid).rough(0.25, kit.STRANDS), hair)
    shell = egg((0, 4, -0.3), (8.8, 8.8, 10.4))
    rim = behind((0, 4.2, 9), (0, -1, 0.26))
    cross = block((0, 8.3, 10), (0.9, 2.5, 8), 0) | block((0, 8.3, 10), (2.6, 0.85, 8), 0)
    bust.head(shell & rim, kit.ENAMEL, Mark(cross, green))
    bust.head((shell.grown(0.5) & rim) - rim.at(0, 0.9), kit.ENAMEL)
    bust.body(coat(0.88), scrubs)
    jacket = (coat(0.88).grown(0.6) - (stencil((-6, -10), (6, -10), (0, -25)) & FRONT)) | collar(6.2, -11, 4)
    badge = block((8, -19, 8), (0.6, 1.8, 8), 0) | block((8, -19, 8), (1.8, 0.6, 8), 0)
    bust.body(jacket, kit.ENAMEL, Mark(badge, green), Mark(egg((-9, -20, 6), 3).rough(3, 0.9), kit.BLOOD, 0.85))
    return bust


def pyro() -> Bust:
    bust, suit = Bust("#a0401a", yaw=25, pitch=9, roll=2), Surface("#7c7270", "#544c4c", chips=0.5)
    for x in (-9.5, 14.5):
        bust.body(
            rod((x, -4, -11, 4), (x, -25, -11, 4)),
            Surface("#b83824", "#902818", chips=1),
            Mark(between(-6.6, -5), "#d0a838"),
        )
        bust.body(rod((x, 0, -11, 0.9), (x, 2, -11, 0.7)) | kit.band(1.6, 0.4, (x, 2.6, -11)), kit.BRASS)
    bust.body(coat(1.05) | muffler(6), suit, Mark(line((11, -10, 1.1), (10, -30, 1.1)).paired(), "#d06824"))
    bust.head(egg((0, 0, -1), (8.3, 11, 9.6)).rough(0.3, (2, 6, 2)), suit)
    mask = egg((0, -1.5, 3), (7.2, 9, 6.8)).melted(rod((0, -3, 7, 2.4), (0, -7.4, 9.6, 2.9)), 2)
    bust.head(mask, Surface("#5c5c5c", "#444448", chips=0.4))
    shell = egg((0, 4, 0), (8.8, 8.4, 10.4))
    ridge = shell.grown(0.8) & block((0, 9, 0), (1.5, 9, 20))
    rim = behind((0, 1.4, 9), (0.28, -1, 0.1)).paired() | (behind((0, 0, 3), (0, 0, 1)) & between(1, 20))
    bust.head(shell & rim, kit.IRON, Mark(egg((-3, 2, 9), 4).rough(1.5, 1.4), INK, 0.6, 1))
    bust.head(ridge & rim, Surface("#dc7028", "#b85420", chips=1))
    bust.head(drum(2, 0.6).grown(0.2).at(8.4, 0.6, 0, yaw=90).paired(), kit.STEEL)
    kit.add_lenses(bust, (3.4, -0.4, 8.6), 2.1, kit.glass("#ffa030", "#f06818", 0.9), kit.STEEL)
    holes = union(*(line((x, -5, 0.22), (x, -12, 0.22)) for x in (-1.1, 0, 1.1))) & dot(0, -8.4, 1.8)
    bust.head(drum(2.4, 1.2).grown(0.2).at(0, -8, 11.6, pitch=20), kit.STEEL, Mark(holes, INK))
    filters = drum(2.4, 1.7).grown(0.2) | hoop(2.6, 0.35) | hoop(2.5, 0.35).at(z=1.6)
    bust.head(filters.at(5.8, -7.8, 7.4, yaw=55, pitch=22).paired(), kit.BRASS)
    hose = (egg((-0.09 * ring**2, -12 - 1.05 * ring, 9.6 + 0.2 * ring), (1.7, 0.75, 1.7)) for ring in range(11))
    bust.body(union(*hose), kit.RUBBER)
    return bust


def courier() -> Bust:
    bust, violet = Bust("#64489c", yaw=28, pitch=3, roll=5), Surface("#7858a8", "#584088", chips=0.8)
    yellow = Surface("#e0bc3c", "#c09828")
    face = Face(kit.BROWN, "#181018", "#503018", heft=0.78, age=0.1, frown=0.5, smirk=0.55, lips="#802c34")
    face.add_to(bust, Mark(line((-4.3, 3, 0.1), (-4.1, 1.2, 0.12)), "#d8a888"))
    opening = stencil((-1, 4), (5.2, 4), (6.6, 0), (6, -12), (-1, -12)).paired() & FRONT
    cap = egg((0, 3, -0.5), (8.2, 8.9, 10.2)).melted(egg((6.6, -2, -0.3), (1.8, 5, 3.6)).paired(), 1.5)
    bust.head(cap - opening, violet, Mark(line((2.6, 4, 0.1), (3, 13, 0.1)).paired(), INK, 0.6))
    fringe = (
        kit.spike((x + 1.8, 4.8, 8.8 - x * x / 14), (x, y, 9.4 - x * x / 12), 1.3)
        for x, y in ((-6.4, -5), (-5.4, 0.5), (-3.4, 2.6), (-1.6, 2.8), (0.4, 3.2))
    )
    bust.head(union(*fringe), Surface("#383044", "#1c1824", kit.STRANDS))
    bust.head(cap.grown(0.3) & between(5.2, 7).at(pitch=-8), kit.LEATHER)
    kit.add_lenses(bust, (2.9, 7.2, 8), 1.7, kit.glass("#70c4d4", "#4890a8", 0.55), kit.STEEL, pitch=-25)
    for feather in range(3):
        vane = egg((0, 4 - 0.5 * feather, 0), (0.4, 5.6 - feather, 1.2))
        bust.head(vane.at(8.8, 0, -1, pitch=-28 - 24 * feather, roll=-12).paired(), kit.BRASS)
    bust.head(drum(1.7, 0.6).grown(0.2).at(8.9, -0.6, -0.4, yaw=90).paired(), kit.STEEL)
    bust.body(coat(0.85), violet)
    bust.body(coat(0.85).grown(0.5) & line((11, -14, 1.3), (-5, -27, 1.3)), kit.LEATHER)
    bust.body(muffler(4.9).at(0, -1.2), yellow)
    tails = rod((-4, -12, -5, 1.8), (-9, -9, -6, 2), (-12.5, -9.6, -6, 1.6), (-15.5, -6, -6, 0.2))
    bust.body(tails.rough(0.4, (5, 0.9, 5)), yellow)
    return bust
