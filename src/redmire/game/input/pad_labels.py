"""What is printed on each maker's buttons. A button's key is named for its place, as on an Xbox pad."""

from redmire.platform.keys import PadMaker, pad_button_label
from redmire.render.pad_glyphs import GLYPHS, Shape, glyph


def _glyphs(faces: str, bumpers: str, triggers: str, sticks: str, middle: str, middle_shape: Shape) -> dict[str, str]:
    groups: list[tuple[Shape, str, str]] = [
        ("disc", "a b x y", faces),
        ("bumper", "lb rb", bumpers),
        ("trigger", "lt rt", triggers),
        ("stick", "ls rs", sticks),
        (middle_shape, "back start", middle),
        ("dpad", "up down left right", "up down left right"),
    ]
    return {
        f"pad_{button}": glyph(shape, mark)
        for shape, buttons, marks in groups
        for button, mark in zip(buttons.split(), marks.split(), strict=True)
    }


_GLYPHS = {
    PadMaker.XBOX: _glyphs("A B X Y", "LB RB", "LT RT", "LS RS", "view menu", "disc"),
    PadMaker.PLAYSTATION: _glyphs("cross circle square triangle", "L1 R1", "L2 R2", "L3 R3", "share menu", "pill"),
    # Nintendo's B is at the bottom and its Y at the left, where the others have A and X.
    PadMaker.NINTENDO: _glyphs("B A Y X", "L R", "ZL ZR", "L R", "minus plus", "disc"),
}


def button_glyph(key: str, maker: PadMaker) -> str:
    """A button without a picture, such as a paddle, gets its name."""
    return _GLYPHS[maker].get(key) or pad_button_label(key)


def is_glyph(label: str) -> bool:
    return label in GLYPHS
