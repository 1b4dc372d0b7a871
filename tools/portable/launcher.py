"""Makes an .exe that starts a script: one of distlib's launchers, as pip uses them, with the game's icon.

A launcher reads a `#!` line and a zip from its own end. Its icon is changed by adding a section with new resources.
"""

import io
import struct
import zipfile

from PIL import Image

ICON_SIZES = (16, 24, 32, 48, 64, 128)
_ICON, _ICON_GROUP, _MANIFEST, _ENGLISH = 3, 14, 24, 1033
# Without it Windows may take a program for an installer, and ask for an administrator.
_AS_INVOKER = b"""<assembly xmlns="urn:schemas-microsoft-com:asm.v1" manifestVersion="1.0">
<trustInfo xmlns="urn:schemas-microsoft-com:asm.v3"><security><requestedPrivileges>
<requestedExecutionLevel level="asInvoker" uiAccess="false"/>
</requestedPrivileges></security></trustInfo></assembly>"""
_SECTION = struct.Struct("<8sIIII12xI")  # name, size and address in memory, size and place in the file, flags
_READ_ONLY_DATA, _IS_TABLE = 0x40000040, 1 << 31
# Offsets from the PE signature, in a 64-bit program.
_SECTION_COUNT, _OPTIONAL_SIZE, _OPTIONAL, _ALIGNMENTS, _SIZES, _RESOURCES = 6, 20, 24, 56, 80, 152

Tree = dict[int, "Tree | bytes"]


def launcher(program: bytes, icon: Image.Image, interpreter: str, script: bytes) -> bytes:
    """`interpreter` is a path from the launcher's folder."""
    with zipfile.ZipFile(archive := io.BytesIO(), "w") as out:
        out.writestr("__main__.py", script)
    resources: Tree = {**_icon_resources(icon), _MANIFEST: {1: {_ENGLISH: _AS_INVOKER}}}
    return _with_resources(program, resources) + f"#!<launcher_dir>\\{interpreter} -s\n".encode() + archive.getvalue()


def _icon_resources(icon: Image.Image) -> Tree:
    """An .ico file's pictures each become a resource, and its index, with ids for offsets, another."""
    icon.save(file := io.BytesIO(), "ico", sizes=[(size, size) for size in ICON_SIZES], bitmap_format="bmp")
    data = file.getvalue()
    group = data[:6]
    pictures: Tree = {}
    for number in range(1, data[4] + 1):
        shape, size, start = struct.unpack_from("<8sII", data, 6 + 16 * (number - 1))
        group += struct.pack("<8sIH", shape, size, number)
        pictures[number] = {_ENGLISH: data[start : start + size]}
    return {_ICON: pictures, _ICON_GROUP: {1: {_ENGLISH: group}}}


def _with_resources(program: bytes, resources: Tree) -> bytes:
    out = bytearray(program)
    (header,) = struct.unpack_from("<I", out, 0x3C)
    (count,) = struct.unpack_from("<H", out, header + _SECTION_COUNT)
    (optional_size,) = struct.unpack_from("<H", out, header + _OPTIONAL_SIZE)
    page, block = struct.unpack_from("<II", out, header + _ALIGNMENTS)
    address, headers_size = struct.unpack_from("<II", out, header + _SIZES)
    slot = header + _OPTIONAL + optional_size + count * _SECTION.size
    if slot + _SECTION.size > headers_size or any(out[slot : slot + _SECTION.size]) or len(out) % block:
        raise ValueError("distlib's launcher has no room for another section")

    _append(section := bytearray(), resources, address)
    size = len(section)
    section += bytes(-size % block)
    _SECTION.pack_into(out, slot, b".icon", size, address, len(section), len(out), _READ_ONLY_DATA)
    struct.pack_into("<H", out, header + _SECTION_COUNT, count + 1)
    # The checksum is left at zero.
    struct.pack_into("<III", out, header + _SIZES, address + size + -size % page, headers_size, 0)
    struct.pack_into("<II", out, header + _RESOURCES, address, size)
    return bytes(out + section)


def _append(section: bytearray, node: Tree | bytes, address: int) -> int:
    """Add a table of resources, or one's data, and return what the table above refers to it by."""
    start = len(section)
    if isinstance(node, bytes):
        section += struct.pack("<II8x", address + start + 16, len(node)) + node + bytes(-len(node) % 8)
        return start
    section += struct.pack("<14xH", len(node)) + bytes(8 * len(node))
    for place, key in enumerate(sorted(node)):
        struct.pack_into("<II", section, start + 16 + 8 * place, key, _append(section, node[key], address))
    return start | _IS_TABLE
