"""An adult's head, neck and shoulders. The chin is at y = -11.5, the crown at 11 and the face at about z = 9."""

from dataclasses import dataclass

from tools.art.portraits.bust import Bust, Mark, Surface
from tools.art.portraits.solids import Solid, behind, dot, egg, hoop, line, rod, stencil, union

INK = "#140d0d"
CRANIUM = egg((0, 3, -0.5), (7.3, 8, 9.5))
FRONT = behind((0, 0, 1), (0, 0, -1))
JOWLS = stencil((0, -4.9), (2.4, -5.1), (4, -5.6), (6.2, -3.4), (7, 0), (9, 0), (9, -22), (-1, -22)).paired()


@dataclass(frozen=True)
class Face:
    skin: Surface
    brows: str
    iris: str
    heft: float = 1.0  # This scales the jaw, the brow and the nose.
    age: float = 0.5  # From 0 to 1, it hollows the cheeks and deepens the lines.
    frown: float = 0.5
    smirk: float = -0.3  # One corner of the mouth rises by this much.
    stubble: float = 0.0
    lips: str = "#70382e"

    def form(self) -> Solid:
        heft = self.heft
        angle, chin = (3.2 + 2.1 * heft, -5.2 - 1.7 * heft, 0.8), -8.6 - 1.4 * heft
        head = CRANIUM.melted(egg((0, -3.4, 2.8), (5.9, 6.8, 5.6)), 1)
        jaw = rod((5.7, -1, -0.3, 1.2), (*angle, 1.2), (1.3 * heft**2, chin, 6.9, 1.4))
        head = head.melted(jaw.paired(), 1.8).melted(egg((0, -6.2, 5.4), (4.1, 3.6, 3.3)), 1.2)
        head = head.melted(rod((5.8, -1, 2, 1), (4.2, -2.1, 5.9, 1.15)).paired(), 1.6)
        head = head.carved(egg((8.4 - 0.7 * self.age, -6, 7.4), (2.6, 3.4, 4)).paired(), 1.2)
        brow = rod((0.9, 1.6 - 0.5 * self.frown, 8.1, 0.95 * heft), (4.7, 1.9, 6.3, 0.9 * heft))
        head = head.melted(brow.paired(), 0.9).carved(egg((3.1, -0.1, 9.1), (2.2, 1.1, 1.9)).paired(), 0.7)
        head = head.melted(egg((3.1, -0.2, 6.4), (1.8, 1.2, 1.4)).paired(), 0.3)
        nose = rod((0, 0.4, 8.2, 0.55), (0, -1.6, 9.3, 0.6 * heft), (0, -3.4, 9.6 + 0.6 * heft, 0.78 * heft))
        head = head.melted(nose.melted(egg((1.1 * heft, -3.8, 8.9), 0.72 * heft).paired(), 0.4), 0.6)
        lips = rod((0, -6, 8.8, 0.42), (2, -6.5, 8.3, 0.2)) | rod((0, -7.05, 8.7, 0.52), (1.8, -6.8, 8.2, 0.25))
        ear = egg((0, 0, 0), (0.55, 2.7, 1.6)).carved(egg((0.7, -0.1, 0.2), (0.6, 1.7, 0.9)), 0.3)
        return head.melted(lips.paired(), 0.4) | ear.at(7.4, -1.2, -0.6, yaw=-22, roll=-8).paired()

    def marks(self) -> list[Mark]:
        dip = 0.7 * self.frown
        eye = stencil(
            (1.8, -0.35), (2.6, 0.3 - dip * 0.3), (3.7, 0.35), (4.5, -0.1), (3.7, -0.6), (2.6, -0.62)
        ).paired()
        lid = line((1.7, -0.3, 0.08), (2.6, 0.36 - dip * 0.3, 0.17), (3.7, 0.42, 0.2), (4.8, -0.1, 0.1))
        brow = line((1.1, 1.6 - dip, 0.4 * self.heft), (4, 2.05, 0.36 * self.heft), (5.6, 1.4, 0.1))
        mouth = line((-2.5, -6.85, 0.08), (-1, -6.45, 0.14), (0.8, -6.48, 0.14), (2.5, -6.55 + self.smirk, 0.1))
        wrinkles = (
            line((1.9, -3.4, 0.13), (3, -5.2, 0.12), (3.3, -7.2, 0.02))
            | line((1.9, -1, 0.08), (3.2, -1.55, 0.09), (4.6, -1.2, 0.02))
            | line((0.55, 1, 0.1), (0.7, 3, 0.02))
            | line((0, 4, 0.07), (2, 4.3, 0.07), (4, 4, 0.01))
        )
        # The eyes look back at the viewer from a head that is turned to the right.
        irises = dot(-3.55, -0.02, 0.56) | dot(2.7, -0.02, 0.56)
        return [
            Mark(JOWLS, "#2c2624", self.stubble, 0.4),
            Mark(egg((0, -3, 10), (1.6, 1.6, 2)) | egg((4.4, -2.8, 7), 1.6).paired(), "#a84838", 0.25, 1.2),
            Mark(egg((3, 0, 8), (2.3, 1.3, 3)).paired(), "#301c1c", 0.5, 0.6),
            Mark(egg((0, -6.7, 9), (2.2, 0.85, 2)), self.lips, 0.5, 0.15),
            Mark(wrinkles.paired() & FRONT, "#38201a", 0.85 * self.age),
            Mark(eye & FRONT, "#c4b8a4", glow=0.55),
            Mark(eye & irises, self.iris, glow=0.5),
            Mark(eye & irises.grown(-0.26), INK),
            Mark((lid.paired() | mouth | dot(0.9, -4.3, 0.26).paired()) & FRONT, INK),
            Mark(line((-1.1, -8, 0.05), (0, -7.8, 0.16), (1.1, -8, 0.05)), INK, 0.5, 0.12),
            Mark(brow.paired().rough(0.12, (0.25, 0.6, 1)) & FRONT, self.brows),
        ]

    def add_to(self, bust: Bust, *marks: Mark) -> None:
        bust.head(self.form(), self.skin, *self.marks(), *marks)
        bust.body(neck(self.heft), self.skin)

    def beard(self, length: float) -> Solid:
        mass = egg((0, -6, 2.6), (7.1, 6, 6.6)).melted(egg((0, -9 - length / 2, 6), (4.4, 3 + length / 2, 3.6)), 2)
        return (mass & JOWLS & FRONT).rough(0.4, (0.55, 3, 0.7)) - egg((0, -6.7, 9.5), (2.3, 1, 3))


def neck(heft: float) -> Solid:
    tendons = rod((4 * heft, -6, -1.5, 1.3), (1.3, -17, 3, 0.9)).paired()
    return rod((0, -5, -2, 4.7 * heft), (0, -17, -2.5, 5.1 * heft)).melted(tendons, 1)


def shoulders(bulk: float = 1.0) -> Solid:
    slope = rod((3, -15.5 + 2 * (bulk - 1), -4, 3.6 * bulk), (16 * bulk, -21.5, -3, 5.2 * bulk))
    return egg((0, -27, -1.5), (16 * bulk, 13, 10.5 * bulk)).melted(slope.paired(), 2.5)


def coat(bulk: float = 1.0) -> Solid:
    return shoulders(bulk).grown(0.5).rough(0.45, (1.8, 7, 4))


def collar(radius: float, top: float, opening: float) -> Solid:
    """Return a standing collar that is open at the throat."""
    tube = rod((0, -18, -2, radius), (0, top + 3, -2.5, radius + 1))
    wall = (tube - tube.grown(-0.8)) & behind((0, top, -2), (0, 1, 0.3))
    return wall - (stencil((-opening - 2, -5), (opening + 2, -5), (opening / 4, -20), (-opening / 4, -20)) & FRONT)


def face_cloth(face: Face) -> Solid:
    """Return cloth that is drawn tight from the bridge of the nose to the jaw."""
    tent = rod((0, -1.6, 9.2, 0.8), (0, -3.6, 9.7, 1), (0, -9.6, 7.6, 1.4))
    return face.form().grown(0.3).melted(tent.melted(rod((0, -4, 8.6, 1), (4.6, -4.6, 4.6, 1.2)).paired(), 2), 1.5)


def muffler(radius: float) -> Solid:
    """Return cloth that is wound round the neck."""
    turns = [
        hoop(radius + 0.7 * turn, 1.6).at(0, -11 - 1.9 * turn, -1 + 0.4 * turn, pitch=108).at(roll=tilt)
        for turn, tilt in enumerate((3, -5, 4))
    ]
    return union(*turns).rough(0.35, (5, 0.9, 5))
