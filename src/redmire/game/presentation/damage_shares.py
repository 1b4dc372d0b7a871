"""How much of the damage each thing in a build has dealt. The records are of all players together."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from redmire.content.powers import Power, Tag, Trait
from redmire.content.schema import Weapon
from redmire.game.presentation.builds import guns_of, mounts_of
from redmire.game.presentation.run_report import damage_by_source, damage_sources
from redmire.game.run.session import Session
from redmire.languages.formats import numeral, numerals
from redmire.sim.dtypes import EventKind, Records, Source
from redmire.translation import _

if TYPE_CHECKING:
    from redmire.sim.run import Run

# These sources have one record each, whatever caused them. Stats, weapons and effects share the fields' names.
_SHARED = {
    Source.FIRE: ("burn", "burn_damage"),
    Source.POISON: ("poison", "poison_damage"),
    Source.BLEEDING: ("bleed", "bleed_damage"),
    Source.AURA: ("aura",),
    Source.THORNS: ("thorns",),
}


class WaveStart:
    """It keeps the damage records as they were when the wave began. After a load or a rewind they are not known."""

    def __init__(self, session: Session) -> None:
        self.dealt: NDArray[np.float64] | None = None
        session.on_start.append(self._forget)
        session.on_jump.append(self._forget)
        session.on_events.append(self._hear)

    def _forget(self, run: Run) -> None:
        self.dealt = None

    def _hear(self, run: Run, events: Records) -> None:
        if run.mode.expedition and len(events) and (events["kind"] == EventKind.WAVE).any():
            self.dealt = run.world.status["damage"].copy()


class DamageShares:
    """They are of the time since the records stood at `before`, or else of the whole run."""

    def __init__(self, run: Run, before: NDArray[np.float64] | None) -> None:
        self._run, self.is_of_a_wave = run, before is not None
        self._dealt = run.world.status["damage"] - (0 if before is None else before)
        self._total = float(self._dealt.sum())
        self.sources = damage_by_source(run, self._dealt)

    def percent(self, amount: float) -> str:
        share = amount / self._total if self._total else 0
        return numerals("<1%") if 0 < share < 0.01 else numeral(share, ".0%")

    def lines(self, things: Sequence[Power | Weapon]) -> list[str]:
        """Say what these dealt themselves, and what the shared sources that they add to dealt."""
        if not self._total:
            return []
        own, lines = self._dealt_by(things), self._shared_lines(things)
        if own or (not lines and any(map(_strikes, things))):
            return [self._sentence(self.percent(own)), *lines]
        if not lines and any(isinstance(thing, Power) and _boosts(thing) for thing in things):
            return [_("Its damage counts for the things that it boosts")]
        return lines or [_("Dealt no damage of its own")]

    def set_lines(self, player: int, tag: Tag) -> list[str]:
        """Say what the player's things with this tag dealt, and what the set's bonuses did."""
        if not self._total:
            return []
        run = self._run
        powers = run.world.held_powers(player)
        guns = [gun.kind for gun in guns_of(run, player)] + [mount.kind for mount in mounts_of(run, player)]
        bonuses = [power for power in powers if isinstance(power, Trait) and power.tag == tag.id]
        held: list[Power | Weapon] = [power for power in powers if not isinstance(power, Trait)]
        things = [thing for thing in (*held, *guns) if tag.id in thing.tags]
        text = _("Its things dealt {share}").format(share=self.percent(self._dealt_by(things)))
        if own := self._dealt_by(bonuses):
            text = _("Its things dealt {share}, and its bonuses {more}").format(
                share=self.percent(self._dealt_by(things)), more=self.percent(own)
            )
        return [text, *self._shared_lines(bonuses)]

    def _dealt_by(self, things: Sequence[Power | Weapon]) -> float:
        """Guns of one kind have one record."""
        return sum(float(self._dealt[source]) for source in set(map(self._source_of, things)))

    def _shared_lines(self, things: Sequence[Power | Weapon]) -> list[str]:
        shared = dict.fromkeys(source for thing in things for source in self._fed_by(thing) if self._dealt[source])
        names = damage_sources(self._run)
        return [
            _("Adds to {source}, which dealt {share}").format(
                source=names[source].source, share=self.percent(self._dealt[source])
            )
            for source in shared
        ]

    def _sentence(self, share: str) -> str:
        if self._run.header.players > 1:
            if self.is_of_a_wave:
                return _("Its kind dealt {share} of the squad's damage in the last wave").format(share=share)
            return _("Its kind dealt {share} of the squad's damage in this run").format(share=share)
        if self.is_of_a_wave:
            return _("Dealt {share} of your damage in the last wave").format(share=share)
        return _("Dealt {share} of your damage in this run").format(share=share)

    def _source_of(self, thing: Power | Weapon) -> int:
        world = self._run.world
        return (
            world.weapon_kinds.index(thing) if isinstance(thing, Weapon) else Source.POWERS + world.powers.index(thing)
        )

    def _fed_by(self, thing: Power | Weapon) -> Iterator[int]:
        effect = thing.impact if isinstance(thing, Weapon) else thing.effect
        tables = thing if isinstance(thing, Weapon) else thing.stats, effect
        for source, (gives, *strengthens) in _SHARED.items():
            if any(getattr(table, gives, 0) > 0 for table in tables) or any(
                getattr(tables[0], field, 1) > 1 for field in strengthens
            ):
                yield source
        content = self._run.content
        if effect and (ally := content.allies.get(effect.ally or "")):
            if ally.gun:
                yield len(content.weapons) + list(content.allies).index(ally.id)
            if ally.effect:
                yield Source.ALLIES + list(content.allies).index(ally.id)


def _boosts(power: Power) -> bool:
    factors = [field for field in power.stats.__struct_fields__ if field.endswith(("damage", "fire_rate"))]
    return bool(power.stats.critical > 0 or any(getattr(power.stats, field) > 1 for field in factors))


def _strikes(thing: Power | Weapon) -> bool:
    if isinstance(thing, Weapon):
        return True
    effect = thing.effect
    return effect is not None and bool(effect.blast_damage or effect.arcs or effect.ring_shots or effect.health_share)
