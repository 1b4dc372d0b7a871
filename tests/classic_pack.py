"""Draws packs in the classic's layout. A body is a disc with a blue nose, which points right, or up on the trooper."""

import io
import itertools
import struct
import zlib

from PIL import Image, ImageDraw

GREEN, RED, BLUE, YELLOW, CYAN, MAGENTA = (
    (0, 255, 0),
    (255, 0, 0),
    (0, 0, 255),
    (255, 255, 0),
    (0, 255, 255),
    (255, 0, 255),
)
SOIL = (150, 40, 150)


def sheet(colours, columns=8, cell=64, *, faces_up=False):
    image = Image.new("RGBA", (columns * cell, -(-len(colours) // columns) * cell))
    pen = ImageDraw.Draw(image)
    for number, colour in enumerate(colours):
        y, x = (cell * (each + 0.5) for each in divmod(number, columns))
        if colour:
            pen.ellipse((x - cell / 4, y - cell / 4, x + cell / 4, y + cell / 4), colour)
            near, far, side = cell / 4, cell * 0.44, cell / 9
            up, right = (x - side, y - far, x + side, y - near), (x + near, y - side, x + far, y + side)
            pen.rectangle(up if faces_up else right, BLUE)
    return image


def creature(walk):
    """Cells that the classic does not use are magenta."""
    return sheet([GREEN] * walk + [RED] * 16 + [MAGENTA] * (48 - walk))


def disc(colour, side=32):
    image = Image.new("RGBA", (side, side))
    ImageDraw.Draw(image).ellipse((0, 0, side - 1, side - 1), colour)
    return image


def whole_pack():
    return {
        **{rf"game\{name}.jaz": creature(32) for name in ("zombie", "alien")},
        **{rf"game\{name}.jaz": creature(16) for name in ("lizard", "spider_sp1", "spider_sp2")},
        r"game\trooper.jaz": sheet([GREEN] * 15 + [MAGENTA] + [CYAN] * 15 + [MAGENTA] * 33, faces_up=True),
        r"game\bodyset.jaz": sheet([YELLOW] * 5 + [MAGENTA] * 2 + [YELLOW] + [MAGENTA] * 8, 4),
        r"game\bonuses.jaz": sheet([RED] * 5 + [GREEN] + [RED] * 10, 4, 32),
        r"game\projs.jaz": sheet([MAGENTA] * 16, 4, 32),
        r"game\muzzleFlash.jaz": disc(YELLOW),
        r"ter\ter_q1_base.jaz": disc(SOIL, 128),
        r"ter\ter_q1_tex1.jaz": disc((110, 30, 120), 128),
        r"ui\ui_aim.jaz": disc(GREEN),
        r"ui\ui_cursor.jaz": disc(CYAN),
        r"load\bullet16.tga": disc(RED, 16),
        r"load\bulletTrail.tga": Image.new("RGBA", (16, 16), CYAN),
    }


def encoded(image, name):
    file = io.BytesIO()
    if not name.endswith(".jaz"):
        image.save(file, name[-3:])
        return file.getvalue()
    image.convert("RGB").save(file, "JPEG", quality=95, subsampling=0)
    runs = bytearray()
    for level, run in itertools.groupby(image.getchannel("A").tobytes()):
        whole, rest = divmod(len(list(run)), 255)
        runs += bytes([255, level] * whole + [rest, level])
    payload = struct.pack("<I", file.tell()) + file.getvalue() + runs
    return struct.pack("<BII", 1, len(stream := zlib.compress(payload)), len(payload)) + stream


def write_pack(path, files):
    with path.open("wb") as pack:
        pack.write(b"paq\0")
        for name, contents in files.items():
            data = contents.encode() if isinstance(contents, str) else encoded(contents, name)
            pack.write(name.encode() + b"\0" + struct.pack("<I", len(data)) + data)
    return path
