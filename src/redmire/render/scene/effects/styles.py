"""Every kind of particle."""

import math
from dataclasses import replace

from redmire.render.scene.effects.particles import Layer, Style
from redmire.render.scene.sheets import FxCell

FIRELIGHT = (1.0, 0.6, 0.25)
ICE_BLUE = (0.6, 0.85, 1.0)
SPECTRAL = (0.55, 0.6, 1.0)
LIGHTNING = (0.5, 0.7, 1.0)
STORM = (0.66, 0.55, 1.0)
VENOM = (0.5, 0.95, 0.2)
CRIMSON = (0.95, 0.08, 0.08)
HOSTILE = (1.0, 0.1, 0.66)  # Only creatures' shots have this colour.

# Light and energy. These are a unit wide, so the scale of an emission is their size.
LIGHT = Style(FxCell.GLOW, (0.3, 0.3), (1, 1), alpha=1.7, fade=1.5, layer=Layer.LIGHT, optional=False, calm=0.05)
GLARE = Style(FxCell.GLOW, (0.14, 0.14), (1, 1), alpha=0.7, additive=0.8, optional=False, calm=0)
SHOCK_RING = Style(FxCell.RING, (0.38, 0.38), (0.2, 0.2), growth=5.5, alpha=0.6, fade=1.3, additive=0.8, calm=0.3)
HALO = replace(SHOCK_RING, life=(0.7, 0.7), fade=0.9, alpha=1, additive=0.7, optional=False)
FAINT_HALO = replace(HALO, alpha=0.4)  # What does no harm must not outshine a warning.
RAYS = Style(FxCell.STREAK, (0.4, 0.7), (0.14, 0.26), 18, aspect=0.13, travel=(0.3, 0.62), additive=0.8, optional=False)
TWINKLE = Style(FxCell.STAR, (0.4, 0.9), (0.14, 0.26), 10, growth=0.4, travel=(0.12, 0.5), spin=1, additive=0.9)

# Guns
CASING = Style(
    FxCell.CASING,
    (0.35, 0.5),
    (5, 5.5),
    travel=(22, 50),
    cone=0.4,
    spin=14,
    colour=(0.95, 0.72, 0.3),
    fade=0,
    layer=Layer.LOW,
)
GUN_SMOKE = Style(
    FxCell.SMOKE, (0.4, 0.8), (9, 14), growth=2.6, travel=(12, 40), cone=0.4, spin=1.5, alpha=0.28, layer=Layer.SMOKE
)
IMPACT = Style(FxCell.STAR, (0.09, 0.12), (22, 32), spin=0.3, colour=(1.0, 0.9, 0.7), additive=1, calm=0.15)
SPARKS = Style(
    FxCell.STREAK, (0.12, 0.3), (7, 13), 2, aspect=0.25, travel=(15, 45), cone=1.1, colour=(1.0, 0.8, 0.4), additive=0.8
)
CHIPS = Style(FxCell.SHARD, (0.25, 0.5), (4, 8), 2, travel=(8, 30), spin=5, fade=0.5)
BOLT = Style(FxCell.BOLT, (0.2, 0.2), (34, 50), cone=0, fade=0.7, additive=0.8, optional=False, calm=0.4)
BOLT_CORE = replace(BOLT, size=(16, 26), life=(0.13, 0.13), additive=1)

# Trails
RAIL_TRAIL = Style(FxCell.BEAM, (0.45, 0.45), (11, 11), cone=0, fade=1.6, additive=0.8, optional=False)
ROCKET_SMOKE = Style(
    FxCell.SMOKE,
    (0.5, 0.85),
    (11, 15),
    growth=2.4,
    travel=(0, 9),
    spin=2,
    colour=(0.85, 0.83, 0.8),
    alpha=0.5,
    layer=Layer.SMOKE,
)
MOTE = Style(FxCell.GLOW, (0.2, 0.4), (8, 14), growth=0.3, travel=(2, 14), additive=0.85)
SNOW = Style(FxCell.SNOWFLAKE, (0.4, 0.7), (5, 9), travel=(4, 22), spin=3, colour=(0.85, 0.95, 1.0), additive=0.4)

# Blood, for a creature of radius 14. What does not fade stays on the ground.
BLOOD_MIST = Style(
    FxCell.SMOKE, (0.22, 0.4), (14, 22), growth=2, travel=(8, 34), cone=0.35, spin=1, colour=(1.5, 1.5, 1.5), alpha=0.8
)
BLOOD_DROPS = Style(
    FxCell.DROP, (0.15, 0.35), (3, 7), 3, aspect=0.75, travel=(14, 75), cone=0.38, alpha=0.9, fade=0, layer=Layer.LOW
)
BLOOD_SPRAY = Style(
    FxCell.SPRAY,
    (0.1, 0.1),
    (16, 30),
    0.75,
    growth=2.6,
    aspect=0.7,
    travel=(26, 36),
    cone=0.22,
    colour=(0.9, 0.9, 0.9),
    alpha=0.8,
    fade=0,
    layer=Layer.LOW,
)
BLOOD_SPLAT = Style(
    FxCell.SPLAT, (0.1, 0.1), (24, 38), growth=2.2, travel=(0, 12), spin=0.01, alpha=0.85, fade=0, layer=Layer.LOW
)
GIBS = Style(
    FxCell.GIB, (0.3, 0.55), (6, 12), 3, travel=(16, 68), spin=9, colour=(1.25, 1.25, 1.25), fade=0, layer=Layer.LOW
)

# Blasts, for a radius of 100
FIREBALL = Style(
    FxCell.FIRE, (0.35, 0.65), (44, 70), 7, growth=1.9, travel=(22, 68), spin=1.2, fade=0.9, additive=0.35, calm=0.18
)
BLAST_CORE = replace(FIREBALL, count=1, size=(80, 80), life=(0.35, 0.35), travel=(0, 0), additive=0.5, optional=False)
VAST_FIRE = replace(FIREBALL, count=12, life=(0.6, 1.0), size=(20, 30), travel=(20, 62), optional=False)
BLAST_SMOKE = Style(
    FxCell.SMOKE,
    (0.9, 1.6),
    (40, 60),
    5,
    growth=2,
    travel=(25, 75),
    spin=1,
    colour=(0.24, 0.22, 0.2),
    alpha=0.8,
    fade=0.8,
    layer=Layer.SMOKE,
)
BLAST_FUMES = replace(BLAST_SMOKE, life=(0.5, 1.0), count=7, colour=(1.5, 1.5, 1.5), alpha=0.6)
EMBERS = replace(SPARKS, life=(0.35, 0.8), size=(10, 22), count=14, aspect=0.22, travel=(70, 175), cone=math.pi)
SCORCH = Style(FxCell.SCORCH, (0.12, 0.12), (125, 160), spin=0.01, alpha=0.5, fade=0, layer=Layer.LOW, optional=False)
DUST = replace(
    BLAST_SMOKE, life=(0.5, 0.9), size=(22, 34), count=9, travel=(65, 100), colour=(0.7, 0.65, 0.55), alpha=0.35
)

IMPLOSION = replace(SHOCK_RING, life=(0.5, 0.5), size=(1.1, 1.1), growth=0.08, alpha=0.9, fade=0.6, optional=False)
INRUSH = Style(FxCell.STREAK, (0.4, 0.7), (24, 46), aspect=0.13, travel=(65, 95), cone=0.12, fade=0.6, additive=0.7)
VOID = Style(FxCell.GLOW, (0.6, 0.6), (150, 150), growth=0.35, colour=(0.03, 0.0, 0.08), fade=0.5, optional=False)
FROST_CLOUD = replace(DUST, colour=(0.75, 0.9, 1.0), alpha=0.45, additive=0.3, layer=Layer.HIGH)
FLURRY = replace(SNOW, count=26, life=(0.6, 1.0), size=(5, 8), travel=(25, 100))

# Novas, for a radius of 100. The ring, the light and the glow are a unit wide.
NOVA_RING = replace(SHOCK_RING, life=(0.3, 0.3), size=(0.4, 0.4), growth=2.75, alpha=0.6, additive=0.6, optional=False)
NOVA_LIGHT = replace(LIGHT, alpha=0.7)
NOVA_GLOW = Style(FxCell.GLOW, (0.26, 0.26), (0.9, 0.9), growth=1.4, alpha=0.6, additive=0.55, calm=0.3)
NOVA_FLASH = Style(FxCell.STAR, (0.2, 0.26), (150, 190), spin=0.3, colour=(1.0, 0.85, 0.55), additive=0.8, calm=0.15)
NOVA_SPARKS = replace(EMBERS, count=5, life=(0.2, 0.35), size=(24, 40), travel=(60, 100))
NOVA_FLAMES = replace(FIREBALL, count=4, life=(0.25, 0.45), size=(36, 54), travel=(20, 62), alpha=0.9, calm=0.4)
NOVA_CRYSTAL = Style(
    FxCell.ICE, (0.3, 0.4), (70, 85), growth=2, spin=0.2, colour=(0.7, 0.95, 1.25), alpha=0.9, additive=0.4, calm=0.5
)
NOVA_SHARDS = Style(
    FxCell.SHARD, (0.25, 0.4), (20, 32), 5, aspect=0.7, travel=(60, 100), colour=(0.8, 1.05, 1.3), fade=0.5
)
NOVA_BOLTS = replace(
    BOLT, count=5, size=(70, 95), aspect=0.6, travel=(45, 55), cone=math.pi, colour=(0.85, 0.75, 1.3), optional=True
)
NOVA_FUMES = replace(BLAST_SMOKE, count=3, life=(0.4, 0.7), travel=(15, 50), colour=VENOM, alpha=0.55, additive=0.25)
NOVA_BUBBLES = Style(
    FxCell.BUBBLE, (0.35, 0.6), (9, 15), 3, growth=2, travel=(40, 90), colour=(0.75, 1.1, 0.3), fade=0.5, additive=0.3
)
NOVA_BLADES = Style(
    FxCell.DROP, (0.22, 0.4), (30, 50), 9, aspect=0.4, travel=(55, 100), colour=(1.25, 0.1, 0.1), fade=0.5
)

# What creatures do, for a radius of 100
SLAM_DUST = replace(DUST, count=3, size=(55, 80), travel=(25, 80), alpha=0.55)
WAKE = replace(DUST, count=1, size=(36, 60), travel=(20, 70), cone=1.0, alpha=0.5, layer=Layer.LOW)
CLODS = replace(CHIPS, count=5, life=(0.35, 0.7), size=(3, 7), travel=(18, 55), colour=(0.45, 0.35, 0.25), fade=0.35)
ROAR = replace(SHOCK_RING, life=(0.55, 0.55), colour=(1.0, 0.5, 0.35), alpha=0.45)
DEATH_RAYS = replace(RAYS, count=1, size=(0.5, 0.9), travel=(0.4, 0.6), colour=(1.0, 0.8, 0.45), calm=0.25)

# Ailments, for a creature of radius 14
FLAMES = Style(FxCell.FIRE, (0.3, 0.5), (26, 38), growth=0.5, travel=(8, 26), spin=2, fade=0.7, additive=0.7)
TOXIC_FUMES = Style(
    FxCell.BUBBLE, (0.5, 0.8), (4, 6), growth=2, travel=(10, 24), colour=(0.6, 1.0, 0.2), fade=0.5, additive=0.3
)
CRACKLE = replace(BOLT, life=(0.1, 0.16), size=(30, 44), aspect=0.7, spin=0.01, colour=(0.9, 0.8, 1.3), optional=True)
DRIPS = Style(FxCell.DROP, (0.3, 0.45), (6, 10), aspect=0.7, travel=(14, 32), colour=(1.2, 0.08, 0.08), fade=0.4)
ICE_SHARDS = Style(FxCell.SHARD, (0.3, 0.6), (7, 14), 7, travel=(18, 60), spin=6, colour=ICE_BLUE, fade=0.5)
