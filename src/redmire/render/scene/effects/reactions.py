"""Turns the simulation's events into particles and screen shake. Each kind is capped, however many there are."""

import math
from collections.abc import Callable

import numpy as np

from redmire.render.scene.effects import styles
from redmire.render.scene.effects.blasts import Nature, natures
from redmire.render.scene.effects.particles import Style
from redmire.render.scene.effects.strikes import Strikes
from redmire.render.scene.effects.styles import LIGHTNING
from redmire.render.scene.quads import BLACK, WHITE, Floats, angle_of, heading, palette, some
from redmire.render.scene.settings import SceneSettings
from redmire.sim.dtypes import MAX_EVENTS, EventKind, Records, pair
from redmire.sim.tiles import Tile
from redmire.sim.world import World

MOST_OF_A_KIND = 24
MOST_EXPLOSIONS = 6
USUAL_RADIUS = 14.0  # The styles of blood are made for a creature of this radius.
USUAL_BLAST = 100.0
LARGEST_FIREBALL = 260.0  # A wider blast adds a storm of fire around a fireball of this radius.
LARGEST_FIRESTORM = 800.0
BLAST_GLARE = (1.0, 0.85, 0.6)
BLOODLESS_FUMES = (0.4, 0.45, 0.35)
WOOD, STONE = (0.62, 0.42, 0.22), (0.7, 0.7, 0.68)
GOLD = (1.0, 0.8, 0.3)
VORTEX = (0.5, 0.42, 1.0)
INRUSHING = 26
HUMAN_BLOOD = (0.55, 0.03, 0.03)


class Reactions:
    """The effects of one run's events. `shake` is called with a strength from 0 to 1."""

    def __init__(
        self, world: World, emit: Callable[..., None], shake: Callable[[float], None], *, capped: bool = True
    ) -> None:
        self._world, self._emit, self._shake = world, emit, shake
        self._most_of_a_kind, self._most_explosions = (MOST_OF_A_KIND, MOST_EXPLOSIONS) if capped else (MAX_EVENTS,) * 2
        self._bleeds = True
        self._strikes = Strikes(world, emit, shake)
        self._blood = palette([kind.blood for kind in world.creature_kinds], BLACK)
        self._armoured = np.array([kind.armour > 0 for kind in world.creature_kinds])
        self._weapon_colours = palette([kind.colour for kind in world.weapon_kinds], LIGHTNING)
        self._bonus_colours = palette([kind.colour for kind in world.bonus_kinds], WHITE)
        self._handlers: dict[int, Callable[[Records], None]] = {
            EventKind.SHOT: self._shots,
            EventKind.HIT: self._hits,
            EventKind.KILL: self._kills,
            EventKind.EXPLOSION: self._explosions,
            EventKind.WEAPON_PICKUP: lambda events: self._burst(events, self._weapon_colours[events["index"]], 90),
            EventKind.BONUS_PICKUP: lambda events: self._burst(events, self._bonus_colours[events["index"]], 130),
            EventKind.LEVEL_UP: lambda events: self._burst(events, np.array(GOLD), 260),
            EventKind.PERK_GAINED: lambda events: self._burst(events, np.array(LIGHTNING), 130),
            EventKind.REVIVED: self._revivals,
            EventKind.PLAYER_HURT: self._wounds,
            EventKind.PLAYER_DIED: self._deaths,
            EventKind.BOSS: self._arrivals,
            EventKind.ALLY_SHOT: self._ally_shots,
            EventKind.WALL_HIT: self._wall_hits,
            EventKind.GNAW: lambda events: self._emit(styles.CHIPS, pair(events, "x"), colour=WOOD),
            EventKind.TILE_BROKEN: self._wreckage,
            EventKind.ALLY_HURT: lambda events: self._emit(styles.SPARKS, pair(events, "x"), events["amount"] * 9),
            EventKind.ALLY_LOST: self._wreckage,
            EventKind.BUILT: lambda events: self._emit(styles.DUST, pair(events, "x"), scale=0.3),
            EventKind.ABILITY: self._abilities,
            EventKind.ABILITY_READY: lambda events: self._emit(styles.IMPLOSION, pair(events, "x"), scale=90),
            EventKind.WEAPON_LEVEL: lambda events: self._burst(events, self._weapon_colours[events["index"]], 150),
            EventKind.EVOLVED: self._evolutions,
            EventKind.COIN: self._coins,
            EventKind.SET_BONUS: lambda events: self._emit(styles.RAYS, pair(events, "x"), colour=GOLD, scale=200),
            EventKind.BLOCKED: self._blocks,
            EventKind.ATTACK: self._strikes.land,
            EventKind.PHASE: self._strikes.roar,
            EventKind.THROES: self._strikes.roar,
        }

    def absorb(self, events: Records, settings: SceneSettings) -> None:
        self._bleeds = settings.blood
        kinds = np.ascontiguousarray(events["kind"])
        for kind in np.flatnonzero(np.bincount(kinds)).tolist():
            if kind in self._handlers:
                self._handlers[kind](events.take(some(np.flatnonzero(kinds == kind), self._most_of_a_kind)))

    def _bleed(self, events: Records, colour: Floats, scale: Floats | float, *kinds: Style) -> None:
        if self._bleeds:
            for style in kinds:
                self._emit(style, pair(events, "x"), angle_of(pair(events, "dx")), colour, scale)

    def _shots(self, shots: Records) -> None:
        weapons = [self._world.weapon_kinds[index] for index in shots["index"]]
        self._shake(min(max(weapon.damage * weapon.projectiles for weapon in weapons) / 500, 0.25))
        shots = shots[[weapon.casings for weapon in weapons]]
        muzzles, directions = pair(shots, "x"), pair(shots, "dx")
        self._emit(styles.CASING, muzzles - directions * USUAL_RADIUS, angle_of(directions) + math.pi * 0.55)
        self._emit(styles.GUN_SMOKE, muzzles + directions * 8, angle_of(directions))

    def _ally_shots(self, shots: Records) -> None:
        self._emit(styles.GLARE, pair(shots, "x"), colour=self._weapon_colours[shots["index"]], scale=26)

    def _wall_hits(self, hits: Records) -> None:
        back, colours = angle_of(pair(hits, "dx")) + math.pi, np.where(hits["index"][:, None] < Tile.RUIN, WOOD, STONE)
        self._emit(styles.SPARKS, pair(hits, "x"), back)
        self._emit(styles.CHIPS, pair(hits, "x"), back, colours)

    def _wreckage(self, wrecks: Records) -> None:
        colours = np.where(wrecks["kind"][:, None] == EventKind.TILE_BROKEN, WOOD, STONE)
        self._emit(styles.CHIPS, pair(wrecks, "x"), colour=colours, scale=2, amount=6)
        self._emit(styles.DUST, pair(wrecks, "x"), scale=0.4)

    def _hits(self, hits: Records) -> None:
        self._bleed(hits, self._blood[hits["index"]], 1, styles.BLOOD_SPRAY, styles.BLOOD_DROPS, styles.BLOOD_MIST)
        self._emit(styles.IMPACT, pair(hits, "x"))
        glancing = hits[self._armoured[hits["index"]]] if self._bleeds else hits
        self._emit(styles.SPARKS, pair(glancing, "x"), angle_of(pair(glancing, "dx")) + math.pi)

    def _kills(self, kills: Records) -> None:
        scale = (kills["radius"] / USUAL_RADIUS) ** 0.8
        self._bleed(kills, self._blood[kills["index"]], scale, styles.BLOOD_SPLAT, styles.GIBS)
        if self._world.frozen:
            self._emit(styles.ICE_SHARDS, pair(kills, "x"), scale=scale)
        bosses = kills[[self._world.creature_kinds[index].boss for index in kills["index"]]]
        if len(bosses):
            self._arrivals(bosses)
            self._bleed(bosses, self._blood[bosses["index"]], 2, *[styles.GIBS] * 6, *[styles.BLOOD_SPLAT] * 2)
        lingered = kills[[self._world.creature_kinds[index].throes > 0 for index in kills["index"]]]
        if len(lingered):
            self._strikes.finish(lingered)

    def _explosions(self, blasts: Records) -> None:
        blasts = blasts[np.argsort(-blasts["radius"], kind="stable")[: self._most_explosions]]
        # Sentries shell a wide field without pause; only what is near a trooper is felt.
        nearest = np.abs(pair(self._world.players, "x") - pair(blasts, "x")[0]).max(axis=1).min()
        felt = 1 if len(self._world.allies) == 0 or nearest < 2 * blasts["radius"][0] else 0
        self._shake(felt * min(float(blasts["radius"][0]) / 300, 1))
        nature = natures(blasts)
        if nature.any():
            self._pulls(blasts[nature == Nature.PULL])
            self._chills(blasts[nature == Nature.CHILL])
            self._stomps(blasts[nature == Nature.STOMP])
            blasts = blasts[nature == Nature.PLAIN]
        harmful, burst = blasts["amount"] > 0, blasts["index"] >= 0
        self._fires(blasts[harmful & ~burst])
        self._ruptures(blasts[harmful & burst])
        waves = blasts[~harmful]
        self._emit(styles.SHOCK_RING, pair(waves, "x"), scale=2 * waves["radius"])
        self._emit(styles.DUST, pair(waves, "x"), scale=_blast_scale(waves))

    def _fires(self, blasts: Records) -> None:
        centres, scale = pair(blasts, "x"), _blast_scale(blasts)
        self._emit(styles.LIGHT, centres, colour=styles.FIRELIGHT, scale=5 * blasts["radius"])
        for style in (styles.SCORCH, styles.FIREBALL, styles.BLAST_CORE, styles.EMBERS, styles.BLAST_SMOKE):
            self._emit(style, centres, scale=scale)
        self._emit(styles.GLARE, centres, colour=BLAST_GLARE, scale=2 * USUAL_BLAST * scale)
        self._emit(styles.SHOCK_RING, centres, colour=BLAST_GLARE, scale=2 * blasts["radius"])
        vast = blasts[blasts["radius"] > LARGEST_FIREBALL][:1]
        self._emit(styles.VAST_FIRE, pair(vast, "x"), scale=np.minimum(vast["radius"], LARGEST_FIRESTORM) / USUAL_BLAST)
        self._emit(styles.HALO, pair(vast, "x"), colour=styles.FIRELIGHT, scale=2 * vast["radius"])

    def _pulls(self, blasts: Records) -> None:
        centres, scale = pair(blasts, "x"), blasts["radius"] / USUAL_BLAST
        self._emit(styles.VOID, centres, scale=scale)
        for style in (styles.IMPLOSION, styles.LIGHT):
            self._emit(style, centres, colour=VORTEX, scale=2 * blasts["radius"])
        angles = np.linspace(0, math.tau, INRUSHING, endpoint=False)
        for centre, size in zip(centres, scale, strict=True):
            rim = centre + heading(angles) * size * USUAL_BLAST
            self._emit(styles.INRUSH, rim, angles + math.pi * 0.92, VORTEX, size)

    def _chills(self, blasts: Records) -> None:
        self._emit(styles.HALO, pair(blasts, "x"), colour=styles.ICE_BLUE, scale=2 * blasts["radius"])
        for style in (styles.FROST_CLOUD, styles.FLURRY):
            self._emit(style, pair(blasts, "x"), scale=_blast_scale(blasts))

    def _stomps(self, blasts: Records) -> None:
        self._emit(styles.HALO, pair(blasts, "x"), colour=styles.ICE_BLUE, scale=2 * blasts["radius"])
        for style in (styles.DUST, styles.CLODS, styles.CLODS):
            self._emit(style, pair(blasts, "x"), scale=_blast_scale(blasts))

    def _ruptures(self, bursts: Records) -> None:
        centres, scale, blood = pair(bursts, "x"), _blast_scale(bursts), self._blood[bursts["index"]]
        fumes = blood if self._bleeds else np.array(BLOODLESS_FUMES)
        self._emit(styles.BLAST_FUMES, centres, colour=fumes, scale=scale)
        self._emit(styles.SHOCK_RING, centres, colour=2 * fumes, scale=2 * bursts["radius"])
        self._bleed(bursts, blood, 2 * scale, styles.BLOOD_SPLAT, styles.GIBS)

    def _coins(self, coins: Records) -> None:
        self._emit(styles.GLARE, pair(coins, "x"), colour=GOLD, scale=70)
        self._emit(styles.TWINKLE, pair(coins, "x"), colour=GOLD, scale=110, amount=0.5)

    def _burst(self, events: Records, colour: Floats, size: float) -> None:
        for style in (styles.LIGHT, styles.HALO, styles.RAYS, styles.TWINKLE):
            self._emit(style, pair(events, "x"), colour=colour, scale=size)

    def _abilities(self, uses: Records) -> None:
        self._emit(styles.HALO, pair(uses, "x"), colour=LIGHTNING, scale=120)
        self._emit(styles.DUST, pair(uses, "x"), scale=0.35)

    def _evolutions(self, evolutions: Records) -> None:
        self._shake(0.4)
        self._burst(evolutions, np.array(GOLD), 420)
        self._burst(evolutions, self._weapon_colours[evolutions["index"]], 240)

    def _revivals(self, revivals: Records) -> None:
        self._burst(revivals, np.array(WHITE), 320)
        self._emit(styles.IMPLOSION, pair(revivals, "x"), colour=GOLD, scale=220)

    def _blocks(self, hits: Records) -> None:
        back = angle_of(pair(hits, "dx")) + math.pi
        self._emit(styles.SPARKS, pair(hits, "x"), back, scale=1.5, amount=3)
        self._emit(styles.IMPACT, pair(hits, "x"), colour=(0.7, 0.95, 1.4), scale=1.3)

    def _wounds(self, wounds: Records) -> None:
        self._shake(min(0.2 + float(wounds["amount"].max()) / 60, 0.6))
        self._bleed(wounds, np.array(HUMAN_BLOOD), 0.8, styles.BLOOD_DROPS, styles.BLOOD_MIST)

    def _deaths(self, deaths: Records) -> None:
        self._shake(0.8)
        self._bleed(deaths, np.array(HUMAN_BLOOD), 1.4, styles.BLOOD_SPLAT, styles.BLOOD_SPLAT, styles.GIBS)

    def _arrivals(self, bosses: Records) -> None:
        self._shake(0.7)
        self._emit(styles.SHOCK_RING, pair(bosses, "x"), colour=(1.0, 0.4, 0.3), scale=9 * bosses["radius"])
        self._emit(styles.DUST, pair(bosses, "x"), scale=bosses["radius"] / 30)


def _blast_scale(blasts: Records) -> Floats:
    return np.asarray(np.minimum(blasts["radius"], LARGEST_FIREBALL) / USUAL_BLAST)
