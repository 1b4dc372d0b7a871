"""Packs and images built byte by byte from the format's description, apart from the code under test."""

import io
import struct
import zlib

from PIL import Image


def paq_bytes(*entries):
    """A pack of (path, contents) pairs; a path may be text or bytes."""
    pack = b"paq\0"
    for path, contents in entries:
        encoded = path if isinstance(path, bytes) else path.encode()
        pack += encoded + b"\0" + struct.pack("<I", len(contents)) + contents
    return pack


def image_bytes(image_format, colour=(200, 40, 20), size=(4, 3), **options):
    file = io.BytesIO()
    Image.new("RGBA" if len(colour) == 4 else "RGB", size, colour).save(file, image_format, **options)
    return file.getvalue()


def jaz_payload(jpeg, runs):
    return struct.pack("<I", len(jpeg)) + jpeg + bytes(runs)


def jaz_wrapping(payload, method=1, stated_size=None):
    stream = zlib.compress(payload)
    return struct.pack("<BII", method, len(stream), len(payload) if stated_size is None else stated_size) + stream


def jaz_bytes(colour=(200, 40, 20), size=(4, 3), runs=(12, 255)):
    return jaz_wrapping(jaz_payload(image_bytes("JPEG", colour, size), runs))


def write(path, contents=b""):
    path.parent.mkdir(parents=True, exist_ok=True)
    # Overwriting in place makes some file systems wait for the disk.
    path.unlink(missing_ok=True)
    path.write_bytes(contents)
    return path


def tree(folder):
    """Every file under a folder, with its contents."""
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
