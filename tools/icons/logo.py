"""The title: chiselled, scarred steel letters, soaked in blood that drips from them."""

import fontpkg
import numpy as np
from PIL import Image, ImageDraw, ImageFont
from scipy import ndimage

from tools.art.images import Field, blur, field, mix, over, rgb, shrink, smoothstep, with_alpha, with_shadow
from tools.art.noise import noise
from tools.icons.outlines import Outline, disc, line, shape, union
from tools.icons.relief import Pictures, depth_inside, metal_light, rounded

TITLE = "REDMIRE"
WIDTH, HEIGHT = 1400, 360
ZOOM = 2
# In finished pixels. The first and last letters are larger, and all hang from one line.
TOP, CAP_HEIGHT, END_CAP_HEIGHT, TRACKING = 38, 196, 238, 13
BEVEL, BACKING = 11, 9
BULLET_HOLES = ((292, 70), (588, 104), (828, 78), (1198, 74), (1290, 58))
SOAK_LINE = 158
DRIP_COUNT = 26


def pictures() -> Pictures:
    gashes = _cover(_claw_marks())
    letters = field(blur(_letters(), 1.5) + 0.035 * _noise(9, 1, roughness=0.5) > 0.5)
    backing = field(depth_inside(1 - np.pad(letters, 40))[40:-40, 40:-40] < BACKING * ZOOM)
    height = _sculpt(letters, gashes)
    blood = _blood_cover(letters, gashes)
    picture = over(_steel(letters, height, blood), _backing(backing, letters))
    picture = shrink(over(_blood(blood, height), picture), ZOOM)
    ember_glow = with_alpha(rgb("#8a0d08"), blur(picture[..., 3], 9) * 0.55)
    yield "logo", with_shadow(over(picture, ember_glow), 7, 0.9, (0, 6))


def _noise(feature: float, seed: int, roughness: float = 0.0, stretch: float = 1.0) -> Field:
    return field(ndimage.zoom(noise(WIDTH, feature, seed, roughness, stretch)[:HEIGHT], ZOOM, order=1))


def _rows() -> Field:
    """Each row's y in finished pixels."""
    return field(np.arange(HEIGHT * ZOOM)[:, None] / ZOOM)


def _cover(outline: Outline) -> Field:
    return field(outline.cover(lambda points: points * ZOOM, (WIDTH * ZOOM, HEIGHT * ZOOM)))


def _letters() -> Field:
    font = ImageFont.truetype(fontpkg.path("Russo One"), 700)
    page = Image.new("L", (WIDTH * ZOOM * 2, HEIGHT * ZOOM))
    x = 0
    for index, letter in enumerate(TITLE):
        glyph = Image.new("L", (900, 900))
        ImageDraw.Draw(glyph).text((0, 0), letter, 255, font)
        glyph = glyph.crop(glyph.getbbox())
        height = (END_CAP_HEIGHT if index in (0, len(TITLE) - 1) else CAP_HEIGHT) * ZOOM
        glyph = glyph.resize((round(glyph.width * height / glyph.height), height))
        page.paste(glyph, (x, TOP * ZOOM))
        x += glyph.width + TRACKING * ZOOM
    word = page.crop((0, 0, x - TRACKING * ZOOM, page.height)).resize(((WIDTH - 2 * TOP) * ZOOM, page.height))
    return field(np.pad(np.asarray(word) / 255, ((0, 0), (TOP * ZOOM, TOP * ZOOM))))


def _claw_marks() -> Outline:
    gash = shape("0,0 -26,70~ -94,148 -44,62~")
    return gash.repeated(3, 20, 20).at(104, 22) | gash.at(scale=0.8).flipped().repeated(3, 18, -16).at(962, 66)


def _scratches() -> Outline:
    random = np.random.default_rng(2)
    return union(
        line(f"0,0 {length / 2},{length / 14}~ {length},0", random.uniform(0.8, 1.9), 0.3).at(
            x, y, random.normal(-25, 40)
        )
        for x, y, length in random.uniform((40, 40, 12), (WIDTH - 40, 240, 70), (110, 3))
    )


def _sculpt(letters: Field, gashes: Field) -> Field:
    depth = depth_inside(letters)
    chiselled = np.minimum(depth, BEVEL * ZOOM) * 0.85 + blur(depth, 3) * 0.1
    dents = _noise(14, 3) * 0.35 - smoothstep(1.9, 2.8, _noise(3.5, 4, roughness=0.4)) * 1.8
    holes = _cover(union(disc(x, y, 8) for x, y in BULLET_HOLES))
    craters = blur(holes, 7 * ZOOM) * 20 - rounded(depth_inside(holes), 8 * ZOOM) * 2.2
    return field(chiselled + dents + craters - depth_inside(gashes) * 1.3 - blur(_cover(_scratches()), 0.8) * 1.7)


def _steel(letters: Field, height: Field, blood: Field) -> Field:
    diffuse, highlight = metal_light(height)
    sheen = np.interp(_rows() + _noise(90, 5) * 5, (TOP, 85, 125, 170, 280), (0.62, 0.68, 0.5, 0.42, 0.36))
    tone = sheen * (1 + 0.045 * _noise(1.2, 6, 0.3, stretch=25) + 0.06 * _noise(16, 7, roughness=1))
    colour = mix(rgb("#eef1f6") * tone[..., None], rgb("#4a2a1a"), smoothstep(0.7, 2.4, _noise(20, 8, 1.2)) * 0.6)
    colour = mix(colour, rgb("#6d1410"), np.minimum(blur(blood, 9 * ZOOM) * 1.1, 0.75))
    hollows = smoothstep(0.5, 7, blur(height, 8) - height)
    lit = (colour * diffuse[..., None] + highlight[..., None] * 0.8) * (1 - 0.85 * hollows[..., None])
    return with_alpha(lit, letters)


def _backing(backing: Field, letters: Field) -> Field:
    """The dark iron plate that the letters stand on."""
    diffuse, highlight = metal_light(rounded(depth_inside(backing), 4 * ZOOM))
    lit = rgb("#33363d") * diffuse[..., None] + highlight[..., None] * 0.5
    return with_alpha(lit * (1 - smoothstep(0, 0.45, blur(letters, 4 * ZOOM)))[..., None], backing)


def _drips(letters: Field) -> Outline:
    """Drops that hang from the letters' feet."""
    random = np.random.default_rng(9)
    feet = (letters.shape[0] - np.argmax(letters[::-1], axis=0)) / ZOOM
    level = letters.any(axis=0) & (feet > TOP + CAP_HEIGHT - 3) & (abs(np.roll(feet, 14) - np.roll(feet, -14)) < 3)
    drips = []
    for stretch in np.array_split(np.flatnonzero(level), DRIP_COUNT):
        column = random.choice(stretch)
        length = 16 + random.random() ** 1.7 * (HEIGHT - 42 - feet[column])
        width = random.uniform(4.5, 8)
        neck = shape(f"-15,-6 15,-6 {width / 2},4~ {width / 2},20 {-width / 2},20 {-width / 2},4~")
        drip = neck | line(f"0,0 0,{length}", width * 1.1, width * 0.7) | disc(0, length, width * 0.8, width * 1.15)
        drips.append(drip.at(column / ZOOM, feet[column]))
    return union(drips)


def _blood_cover(letters: Field, gashes: Field) -> Field:
    tide = (_rows() - SOAK_LINE + _noise(11, 10)[0] * 8) / 17
    soaked = tide + _noise(60, 11, roughness=0.9) * 1.25 > 0
    spatter = _noise(5, 12, roughness=0.15) + _noise(70, 13) * 0.55 + np.minimum(tide, 0) * 0.16 > 1.95
    bleeding = union(line(f"0,0 1,{40 + x % 37}", 8, 4).at(x, y + 8) for x, y in BULLET_HOLES)
    stained = soaked | spatter | (_cover(bleeding) > 0) | (depth_inside(gashes) > 2.5)
    return field(blur(field(np.maximum(stained * (blur(letters, 2) > 0.1), _cover(_drips(letters)))), 2.2) > 0.5)


def _blood(cover: Field, metal_height: Field) -> Field:
    film = rounded(depth_inside(cover), 4.5 * ZOOM)
    diffuse, highlight = metal_light(field(blur(metal_height, 2.5) + film + _noise(16, 14) * 0.7))
    clotting = smoothstep(-1.2, 2.4, _noise(26, 15, roughness=0.7) + (np.minimum(_rows(), 235) - 195) / 38)
    colour = mix(rgb("#b3130f"), rgb("#5e0607"), clotting)
    return with_alpha(colour * diffuse[..., None] + (highlight**1.5 * 1.7)[..., None] * rgb("#ffd9d0"), cover)
