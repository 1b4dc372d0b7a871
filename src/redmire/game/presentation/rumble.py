"""What each player's pad feels of a run: their own shots and wounds, blasts nearby, and bosses."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from redmire.game.input.desktop import Desktop
from redmire.game.run.session import Session
from redmire.game.settings import Settings
from redmire.sim.dtypes import EventKind, Records
from redmire.sim.header import TICKS_PER_SECOND

if TYPE_CHECKING:
    from redmire.sim.run import Run


class Pulse(NamedTuple):
    low: float  # This is the heavy motor, from 0 to 1.
    high: float
    seconds: float

    @property
    def weight(self) -> float:
        return 2 * self.low + self.high


_OWN = {
    EventKind.PLAYER_DIED: Pulse(1, 1, 0.7),
    EventKind.ABILITY: Pulse(0.15, 0.45, 0.12),
    EventKind.LEVEL_UP: Pulse(0, 0.5, 0.2),
}
_BOSS = Pulse(0.7, 0.2, 0.6)
_HEAVY_SHOT, _HEAVY_WOUND = 120.0, 30.0  # damage
_BLAST_REACH, _LEAST_BLAST = 2.5, 60.0  # The first is in the blast's radii, and the second is a radius.
_FELT = (*_OWN, EventKind.SHOT, EventKind.PLAYER_HURT, EventKind.EXPLOSION, EventKind.BOSS)
_IS_FELT = np.array([kind in _FELT for kind in EventKind])


class Rumble:
    """A pad has one pulse at a time, so a shot must not cut a wound's short."""

    def __init__(self, session: Session, settings: Settings, desktop: Desktop) -> None:
        self._session, self._settings, self._desktop = session, settings, desktop
        self._running: dict[int, tuple[float, float]] = {}  # by pad: the pulse's weight, and the tick of its end
        for moments in (session.on_start, session.on_jump):
            moments.append(lambda _: self._running.clear())
        session.on_events.append(self._feel)

    def _feel(self, run: Run, events: Records) -> None:
        strength, seats, players = self._settings.rumble.value, self._desktop.seats, run.header.players
        is_played = self._session.run_in_play and not self._settings.bot.on
        if not (strength and len(events) and is_played and self._desktop.pads()):
            return
        felt = events.compress(_IS_FELT[events["kind"]])
        for player in seats.here(players):
            if player >= players or (pad := seats.device_in_hand(player, players)) is None:
                continue
            pulse = max(_pulses(run, felt, player), key=lambda each: each.weight, default=None)
            weight, until = self._running.get(pad, (0, 0))
            if pulse and (pulse.weight >= weight or run.ticks >= until):
                self._running[pad] = pulse.weight, run.ticks + pulse.seconds * TICKS_PER_SECOND
                self._desktop.rumble(pad, strength * pulse.low, strength * pulse.high, pulse.seconds)


def _pulses(run: Run, events: Records, player: int) -> Iterator[Pulse]:
    trooper, kinds = run.world.players[player], events["kind"]
    own = events[(events["player"] == player) & (kinds != EventKind.EXPLOSION)]
    for kind, index, amount in own[["kind", "index", "amount"]].tolist():
        if kind in _OWN:
            yield _OWN[kind]
        elif kind == EventKind.PLAYER_HURT:
            yield Pulse(0.45 + 0.55 * min(amount / _HEAVY_WOUND, 1), 0.4, 0.18)
        elif kind == EventKind.SHOT and index == trooper["weapon"]:
            gun = run.world.weapon_kinds[index]
            kick = math.sqrt(min(gun.damage * gun.projectiles / _HEAVY_SHOT, 1))
            yield Pulse(0.3 * kick * kick, 0.1 + 0.3 * kick, 0.04 + 0.05 * kick)
    if not trooper["alive"]:
        return
    if (kinds == EventKind.BOSS).any():
        yield _BOSS
    if len(blasts := events[(kinds == EventKind.EXPLOSION) & (events["radius"] >= _LEAST_BLAST)]):
        distances = np.hypot(blasts["x"] - trooper["x"], blasts["y"] - trooper["y"])
        if (nearness := float((1 - distances / (_BLAST_REACH * blasts["radius"])).max())) > 0:
            yield Pulse(0.6 * nearness, 0.3 * nearness, 0.2)
