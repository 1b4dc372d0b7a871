"""The five lands of the campaign's map, kept dark and calm because the game draws its trail over them."""

import numpy as np

from tools.art.images import Field, field, smoothstep
from tools.icons import landmarks
from tools.icons.landscape import Landscape
from tools.icons.outlines import disc, line, rect
from tools.icons.relief import Pictures


def pictures() -> Pictures:
    for paint in (meadow, desert, tundra, ashland, mire):
        yield f"map_{paint.__name__}", paint()


def meadow() -> Field:
    land = Landscape(1, "#3a5028", "#66703a")
    hills = land.region(disc(1180, 20, 260, 130) | disc(30, 560, 190, 110), 60)
    land.mountains(hills, 60, "#5c5c4c", "#88867a")
    for index, colour in enumerate(("#7c7038", "#584830", "#54682e", "#4c5c2a", "#86783e", "#62502f")):
        plot = rect(0, 0, 54, 38, 3).at(index % 3 * 58, index // 3 * 42)
        inside = smoothstep(1, -1, land.distance(plot.at(250, 400, 12) | plot.at(930, 300, 102), 1.5))
        furrows = np.sin((land.y * 0.98 - land.x * 0.21 if index % 2 else land.x * 0.98 + land.y * 0.21) * 1.5)
        land.tint(inside * 0.85, colour)
        land.height += inside * (furrows * 0.16 - 0.8)
    river = line("560,-20 500,110~ 700,190~ 560,340~ 720,450~ 680,580", 12, 24) | disc(650, 400, 62, 34)
    shore = land.distance(river | line("1080,110 930,210~ 780,130~ 630,200", 3, 9))
    land.flood(shore, "#5c5a3a", "#3e6462", "#1c3848")
    woods = land.region(
        disc(130, 90, 230, 130) | disc(1130, 490, 220, 110) | disc(790, 30, 130, 60) | disc(500, 560, 110, 50)
    )
    clearings = 1 - land.region(
        disc(330, 455, 110, 60) | disc(880, 380, 65, 100) | disc(1090, 270, 70) | disc(200, 340, 70), 12
    )
    woods = smoothstep(0.35, 0.75, woods + land.patches * 0.14 + land.noise(80) * 0.2) * clearings
    land.tint(woods * 0.7, "#1e2c18")
    land.clumps(hills * 0.4 + 0.03, 2500, 2.6, "#5c5c52 #7c7a6c")
    land.clumps(
        (woods + 0.012 + smoothstep(24, 8, shore) * 0.12) * (1 - hills) * clearings, 13000, 7, "#24421e #566c2a"
    )
    landmarks.village(land, 200, 340, 9, "#7c4630", "#86806e")
    landmarks.keep(land, 1090, 270, 18, "#8c887a")
    landmarks.stone_circle(land, 440, 210, "#94948a")
    landmarks.gallows(land, 760, 262)
    return land.render("#4c5c50", 0.92)


def desert() -> Field:
    land = Landscape(2, "#74562f", "#987846")
    rock = land.region(
        disc(120, 30, 260, 120) | disc(1130, 520, 270, 120) | disc(760, 20, 150, 70) | disc(330, 560, 130, 60), 70
    )
    phase = (land.x * 0.8 + land.y * 0.5 + land.noise(100) * 19 + land.noise(40) * 3) / 58 % 1
    dunes = np.minimum(phase / 0.7, (1 - phase) / 0.3) ** 1.5
    land.height += dunes * 9 * (1 - rock) * smoothstep(-1.4, 0.8, land.noise(170))
    strata = rock + land.noise(50, 0.5) * 0.13
    for level, colour in ((0.42, "#6c4228"), (0.64, "#84502e"), (0.88, "#94643a")):
        land.height += smoothstep(level - 0.035, level + 0.035, strata) * 10
        land.tint(smoothstep(level - 0.06, level, strata), colour)
    bed = land.distance(line("480,-20 400,170~ 620,270~ 540,420~ 700,580", 8, 18), 10)
    land.height -= smoothstep(6, -4, bed) * 4
    land.tint(smoothstep(8, -4, bed) * 0.7, "#56422c")
    oasis = land.distance(disc(560, 300, 44, 24), 5)
    land.flood(oasis, "#4c5028", "#3c6c60", "#1a4048")
    land.clumps(smoothstep(26, 6, oasis), 9000, 6.5, "#34502a #5c7030", spiky=True)
    land.clumps(rock * (1 - rock) * 2 + 0.04, 3000, 3, "#5c4028 #8c6c48")
    landmarks.dead_trees(land, smoothstep(50, 5, bed) + 0.04, 420, "#584228")
    for x, y, radius in (
        (190, 200, 62),
        (840, 140, 54),
        (950, 400, 70),
        (1190, 300, 44),
        (110, 450, 46),
        (700, 470, 34),
    ):
        landmarks.web(land, x, y, radius)
    landmarks.pyramid(land, 1090, 130, 52, "#a08454")
    landmarks.pyramid(land, 1170, 84, 28, "#a08454")
    landmarks.skeleton(land, 350, 370, 62, 1.1)
    landmarks.village(land, 740, 300, 6, "#9c8058", "#9c8058")
    return land.render("#6c5438", 0.72)


def tundra() -> Field:
    land = Landscape(3, "#62768a", "#94a4b2")
    land.height += (
        np.sin(land.y * 0.3 + land.x * 0.08 + land.noise(50) * 2.2) * smoothstep(-0.5, 2, land.noise(90)) * 0.6
    )
    land.tint(smoothstep(0.7, 1.9, land.patches + land.grain * 0.35) * 0.6, "#4c5450")
    peaks = land.region(line("-20,60 300,0~ 620,10", 190) | disc(1240, 120, 170, 190) | disc(820, 590, 220, 80), 70)
    land.mountains(peaks, 70, "#66707e", "#c0ccd8")
    lake = disc(640, 310, 170, 76) | disc(770, 250, 80, 50)
    shore = land.distance(
        lake | line("520,330 380,300~ 330,470~ 160,580", 16, 10) | line("790,240 900,160~ 860,-20", 13, 6), 10
    )
    land.flood(shore, "#9cacb8", "#5c8498", "#2c506c")
    cracks = np.minimum(abs(land.noise(70, 0.2)), abs(land.noise(44, 0.2)) * 1.5)
    land.tint(smoothstep(0.06, 0, cracks) * land.wet * 0.45, "#a4c8d8")
    woods = land.region(
        disc(110, 370, 170, 110) | disc(1060, 430, 190, 90) | disc(500, 520, 110, 60) | disc(700, 110, 110, 40)
    )
    woods = smoothstep(0.35, 0.9, woods + land.patches * 0.2)
    land.tint(woods * 0.4, "#3c4c54")
    land.clumps(peaks * (1 - peaks) * 2 + 0.03, 2200, 2.8, "#444c56 #7c8894")
    land.clumps(woods * 0.8 + 0.008 * (1 - peaks), 11000, 6.5, "#1c3430 #4c6864", spiky=True)
    landmarks.wreck(land, 670, 305, 58)
    landmarks.keep(land, 1000, 250, -14, "#707884", 0.85)
    landmarks.village(land, 290, 225, 7, "#54443c", "#5c6068")
    landmarks.stone_circle(land, 760, 430, "#505864")
    return land.render("#74889c", 0.8)


def ashland() -> Field:
    land = Landscape(4, "#2e2a2a", "#544c48")
    crags = land.region(disc(100, 30, 280, 130) | disc(560, 580, 260, 100) | disc(1260, 540, 160, 120), 70)
    land.mountains(crags, 85, "#3a3232", "#6c625c")
    flows = line("330,-20 230,130~ 330,260~ 220,400~ 270,580", 6, 14) | disc(250, 420, 74, 40)
    shore = land.distance(flows | line("1040,130 1110,300~ 950,400~ 1000,580", 6, 13), 9)
    land.flood(shore, "#1a1414", "#2a100a", "#48140a")
    crust = smoothstep(-1.3, 0.9, land.noise(8, 0.6))
    land.shine(land.wet * (0.06 + 0.36 * crust), "#e8380a")
    land.shine(smoothstep(-2, -8, shore) * crust * 0.14, "#ffb030")
    for x, y, radius, tall in ((1040, 130, 190, 105), (560, 110, 70, 28), (780, 420, 52, 20)):
        away = np.hypot(land.x - x, land.y - y) / radius + land.patches * 0.008
        gullies = np.exp(-abs(np.sin(np.arctan2(land.y - y, land.x - x) * 11 + land.patches * 0.55)))
        cone = np.clip(1 - np.maximum(away, 0.2), 0, 1) ** 1.8
        land.height += field(
            (cone * (1 + 0.3 * gullies * smoothstep(0.2, 0.5, away)) - 0.26 * smoothstep(0.2, 0.1, away)) * tall
        )
        land.tint(smoothstep(0.6, 0.15, away) * 0.7, "#4c3430")
        land.shine(smoothstep(0.14, 0.07, away) * (0.4 + 0.3 * crust), "#ff5a14")
    land.shine(smoothstep(0.07, 0, abs(land.noise(36, 0.4))) * smoothstep(70, 0, shore) * 0.3, "#e8380a")
    land.clumps(0.25, 2600, 3, "#242022 #58504c")
    landmarks.dead_trees(
        land, land.region(disc(150, 270, 160, 70) | disc(760, 50, 110, 70) | disc(1190, 350, 80)), 1500, "#201a18"
    )
    landmarks.keep(land, 640, 270, 24, "#746860")
    landmarks.village(land, 860, 310, 8, "#44342e", "#6c625c")
    landmarks.skeleton(land, 560, 400, -70, 0.8)
    return land.render("#40322e", 1.12)


def mire() -> Field:
    land = Landscape(5, "#2c301e", "#4e4a2c")
    land.tint(smoothstep(0, 2, land.noise(60, 1)) * 0.6, "#48282a")
    hills = land.region(disc(40, 20, 220, 110) | disc(1260, 560, 200, 90), 60)
    land.mountains(hills, 60, "#3e3634", "#62564e")
    islands = land.region(disc(1080, 230, 62) | disc(230, 380, 60) | disc(560, 130, 52) | disc(760, 450, 60, 36), 26)
    pools = land.noise(72, 0.45) * 15 + 6 + hills * 60
    channel = land.distance(line("-20,250 260,170~ 520,380~ 800,220~ 1060,250", 22, 46) | disc(1080, 230, 150, 125), 13)
    shore = field(np.minimum(pools, channel) + islands * (20 - np.minimum(channel, 0)) + islands * 30)
    land.flood(shore, "#281c16", "#642820", "#3e1214")
    land.tint(smoothstep(0.7, 1.3, land.noise(12, 0.8)) * smoothstep(-10, -1, shore) * land.wet * 0.7, "#4a4824")
    woods = smoothstep(0.1, 1.1, land.noise(100, 0.5)) * (1 - islands) * (1 - hills)
    land.clumps(smoothstep(9, 2, shore) * 0.5, 12000, 2.4, "#44482a #6c6438", spiky=True)
    land.clumps(woods * 0.8, 10000, 7, "#1e2a1a #4a4226")
    landmarks.dead_trees(land, (1 - woods) * (1 - islands) * (1 - hills), 420, "#746858")
    landmarks.altar(land, 1080, 230, "#847872")
    landmarks.village(land, 230, 380, 8, "#544030", "#6c6458")
    landmarks.keep(land, 560, 130, -20, "#706a60", 0.8)
    landmarks.skeleton(land, 760, 450, 80, 0.85)
    landmarks.wreck(land, 660, 298, 48)
    return land.render("#5c4444", 1.0)
