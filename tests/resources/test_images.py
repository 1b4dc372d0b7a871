"""JAZ decoding, and loading textures by id."""

import struct

import pytest
from PIL import Image
from resources.builders import image_bytes, jaz_bytes, jaz_payload, jaz_wrapping, paq_bytes, write

from redmire.resources.errors import NotFound, ResourceError
from redmire.resources.images import texture_id
from redmire.resources.jaz import decode_jaz
from redmire.resources.textures import load_image

RED, BLUE = (200, 40, 20), (20, 40, 200)
JPEG = image_bytes("JPEG")


def colour_of(image):
    return pytest.approx(image.getpixel((0, 0))[:3], abs=3)


def jpeg_claiming(width, height):
    size_at = JPEG.index(b"\xff\xc0") + 5
    return JPEG[:size_at] + struct.pack(">HH", height, width) + JPEG[size_at + 4 :]


@pytest.mark.parametrize(
    ("runs", "alpha"),
    [
        ((5, 255, 0, 1, 7, 9), [255] * 5 + [9] * 7),
        ((11, 200), [200] * 11 + [0]),
        ((), [0] * 12),
        ((255, 3, 255, 4), [3] * 12),
        ((6, 8, 6), [8] * 6 + [0] * 6),
    ],
    ids=["exact", "a pixel short", "none", "surplus", "half a pair"],
)
def test_jaz_alpha(runs, alpha):
    image = decode_jaz(jaz_bytes(RED, (4, 3), runs))
    assert (image.mode, image.size, colour_of(image)) == ("RGBA", (4, 3), RED)
    assert list(image.getchannel("A").tobytes()) == alpha


def test_jaz_with_a_run_for_every_pixel():
    alpha = bytes(index % 251 for index in range(200 * 200))
    runs = [byte for level in alpha for byte in (1, level)]
    assert decode_jaz(jaz_bytes(size=(200, 200), runs=runs)).getchannel("A").tobytes() == alpha


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"\1\0\0", "header is truncated"),
        (jaz_wrapping(b"", method=2), "method is 2"),
        (jaz_bytes()[:-1], "stream is truncated"),
        (jaz_bytes()[:9] + b"not zlib", "stream is damaged"),
        (jaz_wrapping(bytes(10**6), stated_size=10), "past its stated size of 10 bytes"),
        (jaz_wrapping(bytes(10**6), stated_size=0), "past its stated size of 0 bytes"),
        (jaz_wrapping(b"", stated_size=256 * 2**20 + 1), "the limit is 256 MiB"),
        (jaz_wrapping(b"\0"), "truncated before its JPEG"),
        (jaz_wrapping(jaz_payload(JPEG, ())[:-1]), "truncated within its JPEG"),
        (jaz_wrapping(jaz_payload(image_bytes("PNG"), ())), "not a JPEG image"),
        (jaz_wrapping(jaz_payload(JPEG[:-10], ())), "image is damaged"),
        (jaz_wrapping(jaz_payload(jpeg_claiming(8193, 1), ())), "too large .8193 x 1"),
        (jaz_wrapping(jaz_payload(jpeg_claiming(10_000, 10_000), ())), "too large .10000 x 10000"),
        (jaz_wrapping(jaz_payload(jpeg_claiming(65_000, 65_000), ())), "the limit is 8192 x 8192"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_jaz_names_its_fault(data, cause, recwarn):
    with pytest.raises(ResourceError, match=cause):
        decode_jaz(data)
    assert not recwarn


@pytest.mark.parametrize(("ending", "kind"), [("png", "PNG"), ("tga", "TGA"), ("jpg", "JPEG"), ("JPEG", "JPEG")])
def test_each_format_loads_up_to_the_size_limit(search, tmp_path, ending, kind):
    write(tmp_path / f"home/game/wide.{ending}", image_bytes(kind, RED, (8192, 1)))
    write(tmp_path / f"home/game/tall.{ending}", image_bytes(kind, RED, (1, 8193)))
    for name in ("game/wide", f"GAME\\wide.{ending}"):
        image = load_image(search, name)
        assert (image.mode, image.size, colour_of(image)) == ("RGBA", (8192, 1), RED)
    with pytest.raises(ResourceError, match=r"too large \(1 x 8193"):
        load_image(search, "game/tall")


@pytest.mark.parametrize("kind", ["PNG", "TGA"])
def test_alpha_stays_straight(search, tmp_path, kind):
    write(tmp_path / f"home/a.{kind}", image_bytes(kind, (*RED, 100)))
    assert load_image(search, "a").getpixel((0, 0)) == (*RED, 100)


def test_sixteen_bit_grey_is_scaled(search, tmp_path):
    Image.new("I;16", (1, 1), 0x8000).save(tmp_path / "home/a.png")
    assert load_image(search, "a").getpixel((0, 0)) == (128, 128, 128, 255)


@pytest.mark.parametrize("name", ["game/zombie", "game/zombie.png"])
def test_a_packed_jaz_overrides_a_built_in_png(search, tmp_path, name):
    write(tmp_path / "built_in/game/zombie.png", image_bytes("PNG", RED))
    assert colour_of(load_image(search, name)) == RED
    search.packs = [search.open_pack(str(write(tmp_path / "a.paq", paq_bytes((r"game\zombie.jaz", jaz_bytes(BLUE))))))]
    assert colour_of(load_image(search, name)) == BLUE


def test_missing_and_foreign_images(search, tmp_path):
    with pytest.raises(NotFound, match="image called 'a'"):
        load_image(search, "a")
    write(tmp_path / "home/a.png", image_bytes("GIF"))
    with pytest.raises(ResourceError, match=r"Cannot decode 'a\.png': the data is not a PNG or JPEG image"):
        load_image(search, "a")


def test_texture_ids():
    spellings = ["game/zombie", r"Game\Zombie.JAZ", "./game//zombie.jpeg"]
    assert {texture_id(name) for name in spellings} == {"game/zombie"}
    assert texture_id("game/zombie.v2") == "game/zombie.v2"
