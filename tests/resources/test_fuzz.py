"""Seeded fuzzing: damaged files and odd names either work or raise `ResourceError`.

Set REDMIRE_FUZZ_ROUNDS for a longer run.
"""

import os
import random
import shutil
from collections import Counter

import pytest
from resources.builders import image_bytes, jaz_bytes, jaz_payload, jaz_wrapping, paq_bytes, tree, write

from redmire.resources.errors import ResourceError
from redmire.resources.jaz import decode_jaz
from redmire.resources.paq import Paq, extract, pack
from redmire.resources.textures import load_image

ROUNDS = int(os.environ.get("REDMIRE_FUZZ_ROUNDS", "200"))
SPLICES = [b"\0", b"\xff\xff\xff\xff", b"\0\0\0\0", b"\xff\xff\xff\x7f", b"../", b"\\", b"C:", b"\xc3"]
NAME_PIECES = [*"aAb//\\. :éİß\0\n", "..", "e\u0301", ".jaz", ".png", "x" * 130]

pytestmark = pytest.mark.filterwarnings("error")


def mutate(data, chance):
    data = bytearray(data)
    for _ in range(chance.randint(1, 3)):
        at, length = chance.randrange(len(data) + 1), chance.randint(1, 8)
        splice = chance.choice(SPLICES)
        end, new = chance.choice(
            [(at + 1, chance.randbytes(1))] * 4
            + [(at + len(splice), splice), (at, splice), (at + length, b""), (len(data), b"")]
        )
        data[at:end] = new
    return bytes(data)


def odd_name(chance):
    return "".join(chance.choices(NAME_PIECES, k=chance.randint(1, 5)))


def fuzz(attempt):
    """Run `attempt(chance)` for each seed. Some rounds must work and some be refused, or little was tested."""
    outcomes = Counter()
    for seed in range(ROUNDS):
        try:
            attempt(random.Random(seed))
            outcomes["worked"] += 1
        except ResourceError:
            outcomes["refused"] += 1
        except Exception as error:
            error.add_note(f"fuzz seed {seed}")
            raise
    assert set(outcomes) == {"worked", "refused"}


def test_damaged_packs(tmp_path):
    original = paq_bytes((r"game\zombie.png", b"pixels" * 4), ("empty", b""), ("a/b/c.txt", b"echo hi"))

    def attempt(chance):
        opened = Paq(write(tmp_path / "a.paq", mutate(original, chance)))
        for name, size in opened.entries:
            assert len(opened.read(name)) == size

    fuzz(attempt)


def test_packs_of_odd_names_extract_whole_or_not_at_all(tmp_path):
    root = tmp_path / "root"
    target = root / "a/b/c/target"

    def attempt(chance):
        shutil.rmtree(root, ignore_errors=True)
        entries = [(odd_name(chance), jaz_bytes()) for _ in range(chance.randint(1, 3))]
        try:
            written = extract(write(tmp_path / "a.paq", paq_bytes(*entries)), target, png=True)
        except ResourceError:
            assert not root.exists()
            raise
        assert len(tree(root)) == len(tree(target)) == len(written)
        assert len(pack(target, tmp_path / "b.paq")) == len(Paq(tmp_path / "b.paq").entries) == len(written)

    fuzz(attempt)


def test_damaged_jaz():
    payload = jaz_payload(image_bytes("JPEG", size=(9, 7)), (30, 255, 20, 0, 13, 128))

    def attempt(chance):
        # Damage to the zlib stream rarely gets past its checksum, so most rounds damage what is inside it.
        data = mutate(jaz_wrapping(payload), chance) if chance.random() < 0.3 else jaz_wrapping(mutate(payload, chance))
        image = decode_jaz(data)
        assert image.mode == "RGBA"
        assert max(image.size) <= 8192

    fuzz(attempt)


def test_damaged_images(search, tmp_path):
    originals = [
        ("a.png", image_bytes("PNG", (1, 2, 3, 4))),
        ("b.tga", image_bytes("TGA")),
        ("c.tga", image_bytes("TGA", (1, 2, 3, 4), compression="tga_rle")),
        ("d.jpg", image_bytes("JPEG", progressive=True)),
    ]

    def attempt(chance):
        name, data = chance.choice(originals)
        write(tmp_path / "home" / name, mutate(data, chance))
        assert load_image(search, name).mode == "RGBA"

    fuzz(attempt)


def test_odd_names(search, tmp_path):
    for name in ("home/a", "home/b/a.png", "built_in/é"):
        write(tmp_path / name, b"found")
    search.packs = [search.open_pack(str(write(tmp_path / "home/pack", paq_bytes(("ß", b"found")))))]

    def attempt(chance):
        # The leading "./" keeps names from being absolute, and so from meaning files outside the test's folder.
        name = "./" + odd_name(chance).replace("..", ".")
        assert all(search.exists(listed) for listed in search.names(name))
        if search.exists(name):
            assert search.find(name, ["", ".png"]) == name
        assert search.read(name) == b"found"

    fuzz(attempt)
