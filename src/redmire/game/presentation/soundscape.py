"""Turns the simulation's events into sounds, panned by position and quieter off screen.

However large a batch is, only a few events of each kind are looked at and only the loudest of those are played.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple, get_args

import numpy as np
from numpy.typing import NDArray

from redmire.content.attacks import Attack
from redmire.content.schema import CreatureKind, Weapon
from redmire.platform.audio import Audio
from redmire.sim.commands import ShopMoveName
from redmire.sim.dtypes import JOBS, Ailment, EventKind, Records
from redmire.sim.modes.rules import expedition_of
from redmire.sim.tiles import Tile
from redmire.sim.world import World

if TYPE_CHECKING:
    from redmire.sim.modes.expedition import ExpeditionRules
    from redmire.sim.run import Run

SAMPLED_EVENTS = 8  # of each kind, in one batch
WIDEST_PAN = 0.75
HALF_VOLUME_DISTANCE = 250.0  # beyond the edge of the view
QUIETEST = 0.1
LARGE_BLAST_RADIUS = 85.0
NUKE_RADIUS = 450.0
COUNTDOWN_SECONDS = 5
MASSACRE, MASSACRE_KILLS, MASSACRE_GAP = "sfx/massacre", 100, 60  # It takes that many kills in one batch.
COIN = "sfx/coin"
COIN_RUN_TICKS = 50  # After a longer pause the coins' scale starts again from its lowest take.
COIN_TOP_TAKES = 4  # A long run of coins goes round this many of the highest takes.
FAR_CARRYING = {
    "sfx/boss_death",
    "sfx/nuke",
    "sfx/alarm",
}  # as loud off screen as on it, and the first choice of their kind


class Cue(NamedTuple):
    """A cue says how one kind of event is heard."""

    sound: str  # where the event's details do not choose another
    most: int = 1  # different sounds from one batch
    gap: int = 1  # the least ticks between two plays of one sound
    everywhere: bool = False  # as loud off screen as on it
    volume: float = 1.0
    pace: int = 0  # the least ticks between two plays of any of its sounds


CUES = {
    EventKind.SHOT: Cue("sfx/shot_pistol", most=4, gap=2),
    EventKind.HIT: Cue("sfx/hit_flesh", most=2, gap=4, pace=3),
    EventKind.KILL: Cue("sfx/death_other", most=2, gap=7),
    EventKind.EXPLOSION: Cue("sfx/explosion_small", most=2, gap=6),
    EventKind.ARC: Cue("sfx/lightning", gap=8),
    EventKind.SPIT: Cue("sfx/spit", gap=10),
    EventKind.WEAPON_PICKUP: Cue("sfx/weapon_pickup"),
    EventKind.BONUS_PICKUP: Cue("sfx/bonus", most=2),
    EventKind.LEVEL_UP: Cue("sfx/level_up", gap=45),
    EventKind.PLAYER_HURT: Cue("sfx/player_hurt", gap=20),
    EventKind.PLAYER_DIED: Cue("sfx/player_death", everywhere=True),
    EventKind.RELOAD_START: Cue("sfx/reload_start", gap=6),
    EventKind.RELOAD_DONE: Cue("sfx/reload_done", gap=6),
    EventKind.WAVE: Cue("sfx/wave", gap=480, everywhere=True),
    EventKind.BOSS: Cue("sfx/boss_arrival", gap=90, everywhere=True),
    EventKind.REVIVED: Cue("sfx/bonus_shield"),
    EventKind.WORD_MISSED: Cue("sfx/ui_error", everywhere=True),
    EventKind.ALLY_SHOT: Cue("sfx/shot_sentry", most=3, gap=6, volume=0.55),
    EventKind.WALL_HIT: Cue("sfx/hit_wall", gap=6),
    EventKind.GNAW: Cue("sfx/gnaw", gap=14),
    EventKind.TILE_BROKEN: Cue("sfx/barricade_break", gap=12),
    EventKind.ALLY_HURT: Cue("sfx/gnaw", most=2, gap=14),
    EventKind.ALLY_LOST: Cue("sfx/ally_lost", gap=20),
    EventKind.BUILT: Cue("sfx/build", gap=5),
    EventKind.WAVE_CLEARED: Cue("sfx/wave_cleared", everywhere=True),
    EventKind.ABILITY: Cue("sfx/bonus", most=4),
    EventKind.ABILITY_READY: Cue("sfx/ability_ready", gap=10, volume=0.7),
    EventKind.SWAP: Cue("sfx/swap", gap=4),
    EventKind.CHARGE: Cue("sfx/charge", gap=10),
    EventKind.WEAPON_LEVEL: Cue("sfx/weapon_level", gap=20),
    EventKind.EVOLVED: Cue("sfx/evolve", everywhere=True),
    EventKind.BLOCKED: Cue("sfx/blocked", gap=6),
    EventKind.WARNING: Cue("sfx/warning", most=2, gap=20),
    EventKind.ATTACK: Cue("sfx/slam", most=2, gap=8),
    EventKind.PHASE: Cue("sfx/boss_phase", gap=60, everywhere=True),
    EventKind.THROES: Cue("sfx/boss_phase", gap=60, everywhere=True),
    EventKind.NOVA: Cue("sfx/nova", gap=14, volume=0.7, pace=7),
    EventKind.COIN: Cue(COIN, gap=4),
    EventKind.SET_BONUS: Cue("sfx/ui_set_bonus", gap=0, everywhere=True),
    EventKind.SHOP_MOVE: Cue("sfx/ui_shop_lock", most=2, gap=0, everywhere=True),
    EventKind.NEW_SITE: Cue("sfx/expedition_site", everywhere=True),
    EventKind.SHOP_OPENED: Cue("sfx/ui_shop_open", everywhere=True),
}
# In waves these hardly pause. While they follow each other closely they are turned down, because the mixer
# would otherwise turn down everything, and the gun in hand, the coins and the countdown would be lost.
CROWD_EVENTS = (EventKind.HIT, EventKind.KILL, EventKind.EXPLOSION, EventKind.ARC)
CROWD_TICKS, CROWD_VOLUME = 12, 0.55
PRIVATE_EVENTS = (EventKind.SHOP_MOVE, EventKind.SET_BONUS)
SHOP_SOUNDS = {
    **{move: f"sfx/ui_shop_{move}" for move in ("buy", "lock", "reroll", "sell", "merge", "route", "ready")},
    "sell_gun": "sfx/ui_shop_sell",
    "unready": "sfx/ui_back",
    "retire": "sfx/ui_shop_ready",
}
ALARM, ALARM_GAP = "sfx/alarm", 240
# What a weapon that brings no sound of its own borrows, by the look of its projectiles.
SHOTS_BY_LOOK = {
    "bullet": "sfx/shot_rifle",
    "pellet": "sfx/shot_auto_shotgun",
    "rail": "sfx/shot_railgun",
    "nail": "sfx/shot_nailgun",
    "flame": "sfx/shot_flamethrower",
    "frost": "sfx/shot_cryo_sprayer",
    "plasma": "sfx/shot_plasma_rifle",
    "arc": "sfx/shot_arc_rifle",
    "rocket": "sfx/shot_rocket_launcher",
    "pulse": "sfx/shot_repulsor",
    "saw": "sfx/shot_saw_launcher",
    "spit": "sfx/spit",
    "blade": "sfx/shot_machete",
    "beam": "sfx/shot_laser",
    "arrow": "sfx/shot_longbow",
    "grenade": "sfx/shot_grenades",
    "boomerang": "sfx/shot_boomerang",
}


class Soundscape:
    """Sounds that are named after content, such as `sfx/death_<species>`, give way to general ones if missing."""

    def __init__(self, audio: Audio) -> None:
        self._audio = audio
        self._played_at: dict[str | EventKind, int] = {}
        # Allies' shots rest on their own, so that they never silence the same gun in a player's hands.
        self._allies_played_at: dict[str | EventKind, int] = {}
        self._coins_in_a_row = 0
        self._seconds_left = 0

    def hear(self, run: Run, events: Records, view: Sequence[float], own_seats: Sequence[int] | None = None) -> None:
        """Play a batch of events. `view` is the camera's left, top, width and height in world units.

        Online, `own_seats` are the players at this machine, and the others shop unheard.
        """
        if not self._audio.audible:
            return
        if expedition := expedition_of(run.rules):
            self._count_down(run, expedition)
        if len(events) == 0:
            return
        kinds = np.ascontiguousarray(events["kind"])
        counts = np.bincount(kinds, minlength=len(EventKind))
        if (
            expedition
            and counts[EventKind.KILL] >= MASSACRE_KILLS
            and _has_rested(self._played_at, MASSACRE, MASSACRE_GAP, run)
        ):
            self._played_at[MASSACRE] = run.ticks
            self._audio.play(MASSACRE, 1.0, 0.0)
        for kind in map(EventKind, np.flatnonzero(counts).tolist()):
            if kind in CUES:
                rows = np.flatnonzero(kinds == kind)
                if kind in PRIVATE_EVENTS and own_seats is not None:
                    rows = rows[np.isin(events["player"][rows], own_seats)]
                self._hear_kind(run, kind, events[_sample(run.world, events, kind, rows)], view)

    def _count_down(self, run: Run, expedition: ExpeditionRules) -> None:
        """Tick off a wave's last seconds, unless a living boss will make it go on."""
        before, self._seconds_left = self._seconds_left, math.ceil(expedition.seconds_left)
        is_due = before - 1 == self._seconds_left and 0 < self._seconds_left <= COUNTDOWN_SECONDS
        if is_due and not (expedition.wave.bosses and len(run.world.bosses())):
            self._audio.play("sfx/wave_tick" if self._seconds_left > 1 else "sfx/wave_tick_last", 1.0, 0.0)

    def _hear_kind(self, run: Run, kind: EventKind, events: Records, view: Sequence[float]) -> None:
        cue, played_at = CUES[kind], self._played_at
        if kind == EventKind.ALLY_SHOT:
            # Powers add up, so the root keeps all the mounted guns together under the one in hand.
            mounts = int(run.world.players["mount_count"].sum())
            cue, played_at = cue._replace(volume=cue.volume / math.sqrt(1 + 2 * mounts)), self._allies_played_at
        elif kind in CROWD_EVENTS and run.rules and not _has_rested(played_at, kind, CROWD_TICKS, run):
            cue = cue._replace(volume=CROWD_VOLUME)
        if not _has_rested(played_at, kind, cue.pace, run):
            return
        if kind == EventKind.COIN and _has_rested(played_at, kind, COIN_RUN_TICKS, run):
            self._coins_in_a_row = 0
        loudest: dict[str, tuple[float, float]] = {}
        for x, y, *details in events[["x", "y", "index", "radius", "player", "amount"]].tolist():
            sound = self._choose(run, kind, *details) or cue.sound
            volume, pan = _place(x, y, view)
            if cue.everywhere or sound in FAR_CARRYING:
                volume, pan = 1.0, pan / 2
            rested = _has_rested(played_at, sound, ALARM_GAP if sound == ALARM else cue.gap, run)
            if rested and volume > loudest.get(sound, (QUIETEST, 0))[0]:
                loudest[sound] = volume * (1.0 if sound in FAR_CARRYING else cue.volume), pan
        for sound in sorted(loudest, key=lambda sound: (sound not in FAR_CARRYING, -loudest[sound][0]))[: cue.most]:
            played_at[sound] = played_at[kind] = run.ticks
            self._audio.play(self._next_coin() if sound == COIN else sound, *loudest[sound])

    def _choose(self, run: Run, kind: EventKind, index: int, radius: float, player: int, amount: float) -> str | None:
        """Return the sound that the event's details call for. None leaves it to the cue."""
        world = run.world
        match kind:
            case EventKind.WAVE if run.rules:
                return "sfx/wave_horn" if expedition_of(run.rules) else "sfx/siege_horn"
            case EventKind.WAVE_CLEARED if (expedition := expedition_of(run.rules)) and index == expedition.wave_count:
                return "sfx/expedition_won"
            case EventKind.SHOP_MOVE:
                return SHOP_SOUNDS[get_args(ShopMoveName)[index]]
            case EventKind.NOVA:
                return next((f"sfx/nova_{ailment.name.lower()}" for ailment in Ailment if index & ailment), None)
            case EventKind.BUILT:
                return f"sfx/{JOBS[index]}"
            case EventKind.ALLY_HURT if world.ally_kinds[index].vital:
                return ALARM
            case EventKind.SHOT | EventKind.ALLY_SHOT:
                return self._shot(world.weapon_kinds[index])
            case EventKind.HIT:
                return self._hit(world.creature_kinds[index])
            case EventKind.WALL_HIT if index in (Tile.BARRICADE, Tile.BARREL):
                return "sfx/hit_wood" if index == Tile.BARRICADE else "sfx/hit_armour"
            case EventKind.KILL:
                creature = world.creature_kinds[index]
                return "sfx/boss_death" if creature.boss else self._if_present(f"sfx/death_{creature.species}")
            case EventKind.EXPLOSION if radius >= LARGE_BLAST_RADIUS:
                return "sfx/nuke" if radius >= NUKE_RADIUS else "sfx/explosion_large"
            case EventKind.BONUS_PICKUP:
                return self._if_present(f"sfx/bonus_{world.bonus_kinds[index].id}")
            case EventKind.ABILITY if world.troopers and (ability := world.troopers[player].ability):
                return ability.sound
            case EventKind.WARNING if world.attack(int(amount)).travel == "burrow":
                return "sfx/burrow"
            case EventKind.ATTACK:
                return _landing(world.attack(int(amount)))
        return None

    def _shot(self, weapon: Weapon) -> str:
        # A sound that the content names is played even if it is missing, so that its author is warned.
        named = weapon.sound != f"sfx/shot_{weapon.id}"
        return weapon.sound if named else self._if_present(weapon.sound) or SHOTS_BY_LOOK[weapon.look]

    def _hit(self, creature: CreatureKind) -> str | None:
        own = self._if_present(f"sfx/hit_{creature.material}") if creature.material else None
        return own or ("sfx/hit_armour" if creature.armour > 0 else None)

    def _if_present(self, sound: str) -> str | None:
        return sound if self._audio.takes(sound) else None

    def _next_coin(self) -> str:
        takes, turn = self._audio.takes(COIN) or [COIN], self._coins_in_a_row
        self._coins_in_a_row += 1
        if turn >= len(takes):
            takes, turn = takes[-COIN_TOP_TAKES:], turn - len(takes)
        return takes[turn % len(takes)]


def _has_rested(played_at: dict[str | EventKind, int], key: str | EventKind, ticks: int, run: Run) -> bool:
    # A negative age means that a new run has begun.
    return not 0 <= run.ticks - played_at.get(key, -ticks) < ticks


def _landing(attack: Attack) -> str | None:
    if attack.heal:
        return "sfx/mend"
    if attack.travel == "blink":
        return "sfx/blink"
    if attack.shots:
        return "sfx/spit"
    if attack.haste:
        return "sfx/howl"
    return "sfx/burrow" if attack.summon and not attack.damage else None


def _sample(world: World, events: Records, kind: EventKind, rows: NDArray[np.intp]) -> NDArray[np.intp]:
    """Pick a few evenly spaced rows, led by one that must not be lost: a boss's death or the largest blast."""
    if len(rows) <= SAMPLED_EVENTS:
        return rows
    sample = rows[:: math.ceil(len(rows) / SAMPLED_EVENTS)].copy()
    if kind == EventKind.KILL:
        is_boss = np.array([creature.boss for creature in world.creature_kinds])
        sample[0] = rows[is_boss.take(events["index"][rows]).argmax()]
    elif kind == EventKind.EXPLOSION:
        sample[0] = rows[events["radius"][rows].argmax()]
    return sample


def _place(x: float, y: float, view: Sequence[float]) -> tuple[float, float]:
    """Return the volume and pan of something at (x, y)."""
    left, top, width, height = view
    across, down = x - left - width / 2, y - top - height / 2
    beyond = math.hypot(max(0, abs(across) - width / 2), max(0, abs(down) - height / 2))
    return 0.5 ** (beyond / HALF_VOLUME_DISTANCE), WIDEST_PAN * min(1, max(-1, 2 * across / width))
