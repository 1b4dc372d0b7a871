"""The busts of the troopers who wear hoods, a cap or nothing on their heads."""

import math

from tools.art.portraits import kit
from tools.art.portraits.anatomy import CRANIUM, FRONT, INK, Face, coat, collar, face_cloth, shoulders
from tools.art.portraits.bust import Bust, Mark, Surface
from tools.art.portraits.solids import Solid, behind, between, block, dot, drum, egg, hoop, line, rod, stencil, union


def _hood(brow: float) -> Solid:
    """Return a pointed hood whose opening reaches up to `brow`."""
    cloth = egg((0, 1, 0), (10, 12, 12)).melted(rod((0, 10.5, -5, 3), (0, brow + 2.5, 11, 1.2)), 3)
    cloth = cloth.melted(egg((0, -10, -2), (10.5, 6, 9)), 3).rough(0.6, (5, 8, 1.5))
    opening = stencil((-0.5, brow + 0.3), (4.6, brow - 1.6), (7.4, -2.5), (7, -9), (2, -17), (-0.5, -17)).paired()
    return cloth.carved(opening & behind((0, 0, -2), (0, 0, -1)), 0.6)


def hunter() -> Bust:
    bust, green = Bust("#8c7c54", yaw=23, pitch=8, roll=-2), Surface("#58804c", "#3c5c38", chips=0.3)
    face = Face(kit.FAIR, INK, "#e8c030", heft=0.95, frown=1)
    bust.head(face.form(), face.skin, Mark(between(-1.4, 1.6).rough(0.4, 0.8), INK, 0.45, 0.2), *face.marks())
    drape = egg((0, -9, 3), (6, 9, 6.4)) & behind((0, 0, 9.6), (0.5, 0, 1)).paired()
    folds = union(*(line((0, y, 0.16), (3, y + 1, 0.12), (5.8, y * 0.6 + 0.6, 0.02)) for y in (-6.4, -9, -12))).paired()
    scarf = face_cloth(face).melted(drape, 1).rough(0.15, (6, 1.2, 6)) & behind((0, -1.8, 10), (0, 1, -0.1))
    bust.head(
        scarf & stencil((-8, 0), (8, 0), (6, -9), (0, -16), (-6, -9)),
        Surface("#a84430", "#843020"),
        Mark(folds, INK, 0.7),
    )
    bust.head(_hood(6.2), green)
    bust.body(coat(0.95), green)
    pelt = Surface("#c4b08c", "#7c684c", kit.STRANDS)
    bust.body(rod((7, -14, -1, 3.4), (15, -18, 0, 4.2)).paired().rough(1.1, (0.7, 2.6, 0.9)), pelt)
    for x in (-5, -2.6, 0, 2.6, 5):
        y = -17.4 + x * x / 14
        bust.body(rod((x, y, 9 - abs(x) / 3, 0.7), (x, y - 2, 10, 0.55), (x * 0.8, y - 3.8, 10.4, 0.1)), kit.BONE)
    for lean, length in ((14, 21), (23, 20), (31, 18)):
        vanes = stencil((0, length - 5), (1.2, length - 3.6), (1.2, length + 0.6), (-0.1, length - 0.4)).paired()
        bust.body(rod((0, 0, 0, 0.3), (0, length, 0, 0.3)).at(-5, -14, -10, roll=lean), kit.LEATHER)
        bust.body((vanes & drum(40, 0.15)).at(-5, -14, -10, roll=lean), kit.BONE)
    return bust


def brawler() -> Bust:
    bust = Bust("#84504c", yaw=22, pitch=9, roll=-4)
    face = Face(kit.RUDDY, "#301414", "#506878", heft=1.28, frown=1.3, age=0.9, stubble=0.3)
    snarl = stencil((-3.1, -7.3), (-2.2, -5.6), (-1, -5.7), (0.4, -6.1), (2.6, -6.8), (0, -7.1))
    gaps = union(*(line((x, -5, 0.05), (x, -8, 0.05)) for x in (-1.6, -0.8, 0, 0.8, 1.6)))
    claws = union(
        *(line((x, 6, 0.1), (x - 0.2, 3, 0.45)) | line((x - 0.2, -1.6, 0.45), (x, -5.4, 0.08)) for x in (-4.8, -3.3))
    )
    face.add_to(
        bust,
        Mark(CRANIUM.grown(1) & behind((0, 6, 6), (0, -1, 0.9)), "#3c3030", 0.4, 0.6),
        Mark(claws.rough(0.15, 0.5) & FRONT, "#981c20", 0.9),
        Mark(snarl.grown(0.6) & FRONT, "#70382e", 0.6, 0.2),
        Mark(snarl.grown(0.12) & FRONT, INK),
        Mark((snarl.grown(-0.15) - gaps) & FRONT, "#ccbc98"),
        Mark(line((-1.4, -0.9, 0.04), (0, -1.8, 0.18), (3, -3.4, 0.04)) & FRONT, "#5c2420"),
    )
    angles = [math.radians(degrees) for degrees in range(42, 190, 14)]
    crest = union(
        *(
            kit.spike(
                (0, 3 + 7.4 * math.sin(a), 8.6 * math.cos(a)),
                (math.sin(a * 9) / 2, 3 + 12.6 * math.sin(a), 14.5 * math.cos(a) - 1),
                1.7,
            )
            for a in angles
        )
    )
    bust.head(crest.rough(0.3, kit.STRANDS), Surface("#d43840", "#90202c", kit.STRANDS))
    bust.head(hoop(1, 0.22).at(-7.9, -4.4, 0, yaw=-40), kit.BRASS)
    trunk = shoulders(1.15).melted(rod((3, -10, -4, 3.4), (11, -16, -3, 3.4)).paired(), 2)
    bust.body(trunk, kit.RUDDY)
    bust.body(trunk.grown(0.8) & stencil((5.5, -30), (8.5, -8), (15, -8), (14, -30)).paired(), kit.RUBBER)
    spikes = (
        kit.spike((x, y, z), (x + 2.4, y + 5, z + 1), 1.1)
        for x, y, z in ((10.6, -12.6, -2), (13.6, -14.6, 0), (10.6, -15.6, 3.4))
    )
    bust.body(union(*spikes).paired(), kit.STEEL)
    links = (hoop(0.75, 0.26).at(x * 1.2, -18.6 + x * x / 6.5, 9.6 - x * x / 8, pitch=x % 2 * 60) for x in range(-5, 6))
    bust.body(union(*links), kit.STEEL)
    return bust


def warden() -> Bust:
    bust, parka = Bust("#5c8ca4", yaw=19, pitch=3), Surface("#4474a4", "#345880", chips=0.3)
    frost = Surface("#dce0e0", "#94a0ac", kit.STRANDS)
    face = Face(Surface("#c89884", "#b88070"), "#d8dce0", "#58a8d8", heft=1.1, age=1, frown=0.9)
    blind = Mark(dot(-3.3, -0.1, 0.6) & between(-0.6, 0.3), "#d8e8ec", glow=0.6)
    face.add_to(
        bust,
        blind,
        Mark((line((-2.6, 4, 0.06), (-3.2, 1, 0.18)) | line((-3.4, -0.9, 0.2), (-4, -4, 0.05))) & FRONT, "#7c3838"),
    )
    bust.head(face.beard(6), frost)
    bust.head(
        rod((0.4, -5.1, 9.7, 0.7), (2.4, -5.9, 9.2, 0.85), (3.4, -10, 8.8, 0.25)).paired().rough(0.2, kit.STRANDS),
        frost,
    )
    bust.head(CRANIUM.grown(0.8).rough(0.15, (0.4, 9, 9)) & between(4, 20), Surface("#344c70", "#283858", kit.STRANDS))
    bust.head(egg((0, 1, -3), (11, 12.6, 10.5)) & behind((0, 0, 2), (0, 0, 1)), parka)
    ruff = [
        (8.6 * math.cos(a), 10.2 * math.sin(a) - 0.6, 3 + 2 * math.sin(a))
        for a in (step * 0.17 - 1.1 for step in range(32))
    ]
    tufts = (
        kit.spike((x, y, z), (x * 1.42 + math.sin(y * 7), y * 1.36 + math.sin(x * 5), z - 1), 2.1) for x, y, z in ruff
    )
    bust.head(union(*tufts).rough(0.5, 0.8), Surface("#ccc4b4", "#8c8478", 1.2))
    bust.body(coat(1.12), parka, Mark(between(-18.2, -17.9) | between(-21.2, -20.9), INK, 0.6))
    ice = Surface("#b0dcec", "#78b4d4", (1, 5, 1), glow=0.3)
    for x, lean, length in ((12, -10, 10), (13.6, -24, 7)):
        shard = block((0, 0, 0), (1.3, length, 1.3), 0.05) & behind((0, length, 0), (1, 0.45, 0.3)).paired()
        bust.body(shard.at(yaw=40).at(x, -14, -5, roll=lean).paired(), ice)
    return bust


def quartermaster() -> Bust:
    bust, wine = Bust("#a08444", yaw=24, pitch=-3, roll=-2), Surface("#94303c", "#70202c", chips=0.3)
    grey = Surface("#d0ccc0", "#8c8880", kit.STRANDS)
    Face(kit.FAIR, "#b0aca4", "#506048", heft=1.15, age=1, frown=0.3, stubble=0.15).add_to(bust)
    moustache = rod((0.5, -5.1, 9.6, 0.75), (2.4, -5.9, 9.1, 0.95), (4.4, -5.8, 8.2, 0.55), (5.6, -4.4, 7.8, 0.12))
    whiskers = rod((6.9, 3, 1.5, 1), (6.7, -2, 2.4, 0.9), (5.9, -5.6, 3.4, 1.3))
    bust.head((moustache | whiskers).paired().rough(0.2, kit.STRANDS), grey)
    bust.head(hoop(2, 0.24).at(-3.6, -0.4, 8.3, yaw=-20), kit.BRASS)
    chain = (
        egg((-5.5 - 0.02 * link**2, -1.4 - 3.6 * math.sin(link / 4), 7.4 - 0.55 * link), 0.3) for link in range(12)
    )
    bust.head(union(*chain), kit.BRASS)
    crown = egg((0, 10, 0.4), (10.4, 2, 11.6)).at(pitch=-11).melted(egg((0, 7.5, 0), (7.6, 4, 9.4)), 2.5)
    bust.head(crown & between(5, 20), wine)
    bust.head(
        egg((0, 5, -0.2), (8, 30, 9.9)) & between(3.6, 6.4), kit.RUBBER, Mark(between(4.2, 4.9) & FRONT, "#cca04c")
    )
    bust.head(egg((0, 0, 0), (7.4, 0.45, 6.6)).at(0, 4.1, 6.6, pitch=14), kit.RUBBER)
    bust.head((drum(1.5, 0.4) | hoop(1.5, 0.3).at(z=0.4)).at(0, 8.4, 11.2, pitch=10), kit.BRASS)
    bust.body(coat(1.05), wine, Mark(line((3, -16, 0.12), (-3, -26, 0.12)), INK))
    bust.body(collar(6.8, -9.5, 1), wine, Mark(~behind((0, -10.6, -2), (0, 1, 0.3)), "#cca04c"))
    bust.body(block((0, 0, 0), (4.4, 0.6, 3.2), 0.6).at(13, -13.8, -1.5, roll=-16).paired(), kit.BRASS)
    cords = (rod((x, -12.4 - x / 6, 1.9, 0.42), (x + 0.3, -17 - x / 6, 4.4, 0.42)) for x in (11, 12, 13, 14, 15, 16))
    bust.body(union(*cords).paired() | kit.rivets((3.6, -19.6, 7.8), radius=0.9), kit.BRASS)
    return bust


def revenant() -> Bust:
    bust, shroud = Bust("#2c6058", yaw=20, pitch=8, roll=5), Surface("#645c70", "#403a4c", chips=0.4)
    skull = CRANIUM.melted(egg((0, -3.4, 5.4), (3.9, 3.4, 3.6)), 1.2)
    ridges = rod((6.3, -1.4, 0, 0.7), (5, -2.4, 6, 1.15), (2.4, -2.8, 7.6, 0.8)) | rod(
        (0.8, 1.2, 8.2, 0.9), (5, 2.4, 6, 0.9)
    )
    sockets = egg((0, 0, 0), (2.1, 1.7, 3.4)).at(3.1, -0.3, 8, roll=16).paired()
    nose = stencil((0, -1.4), (1.2, -4.1), (0, -3.7), (-1.2, -4.1)) & behind((0, 0, 6), (0, 0, -1))
    crack = line((-1, 10, 0.16), (-2.4, 6.6, 0.14), (-1.4, 5, 0.14), (-2.8, 2, 0.06)) | line(
        (-2.4, 6.6, 0.1), (-4.4, 5.6, 0.03)
    )
    skull = skull.melted(ridges.paired(), 1).carved(sockets | nose, 0.4).carved(egg((8.6, 2.4, 4), 2.4).paired(), 1)
    stains = Mark(sockets.grown(1) | egg((4.4, -5, 6), 1.8).paired(), "#4c3820", 0.6, 0.8)
    bust.head(
        skull.rough(0.08, 1.2),
        kit.BONE,
        stains,
        Mark(sockets.grown(0.3) | nose.grown(0.2), INK, softness=0.2),
        Mark(crack, INK),
    )
    bust.head(egg((2.8, -0.2, 6.8), 0.5).paired(), kit.glass("#a0ffdc", "#70f8cc", 1))
    bust.head(
        rod((5.4, -2.6, 0.6, 0.8), (4.8, -8, 1.6, 1), (1.4, -11, 7, 1.25), (0, -11.2, 7.3, 1.25)).paired(), kit.BONE
    )
    bust.head(egg((0, -7, 3), (4, 3.6, 4)), Surface(INK, INK))
    for tooth in range(-4, 4):
        x, z = 3.1 * math.sin(tooth * 0.3 + 0.15), 5.2 + 3.3 * math.cos(tooth * 0.3 + 0.15)
        upper, lower = rod((x, -5.8, z, 0.48), (x, -7, z, 0.4)), rod((x, -8.7, z - 0.4, 0.38), (x, -9.8, z - 0.5, 0.45))
        bust.head(lower if tooth == -3 else upper | lower, kit.BONE)
    tongues = (
        rod(
            (x, 7 - x * x / 11, -3, 2.6),
            (x * 1.3 - 0.8, top - 5, -4, 1.7),
            (x * 1.3 + 0.5, top - 2.6, -4, 0.8),
            (x * 1.3 - 0.6, top, -4, 0.05),
        )
        for x, top in ((-7, 9), (-5, 13.6), (-2, 16), (1, 14.6), (4, 15.2), (7, 10.6))
    )
    core = Mark(CRANIUM.grown(1.8).rough(1.4, (1, 4, 1)), "#78e0b8", softness=0.2, glow=0.9)
    bust.head(union(*tongues).rough(0.5, (1, 3, 1)), Surface("#28a084", "#146458", (1, 5, 1), glow=0.85), core)
    tear = stencil((-7, -8), (7, -8), (4, -26), (-4, -26)).rough(0.8, 1.2) & FRONT
    bust.body(coat(0.92), shroud, Mark(tear, INK), Mark(egg((0, -19, 7), 2.6), "#38c09c", 0.8, 2, 0.8))
    bust.body(collar(8.6, -6.5, 6).rough(0.6, (1.4, 5, 1.4)), shroud)
    bust.body(union(*(egg((0, y, 0), (2, 0.9, 2.2)) for y in (-9, -10.6, -12.2, -13.8))), kit.BONE)
    bust.body(rod((0.8, -17.4, 6.2, 0.8), (3.4, -16.4, 5.6, 0.6), (6, -15.8, 3, 0.6)).paired(), kit.BONE)
    return bust
