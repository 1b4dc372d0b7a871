"""What one wave of an expedition brings, at its site and danger level and for that many players."""

import math
from collections import Counter
from typing import NamedTuple

from msgspec.structs import replace

from redmire.content.expedition import Expedition, Site, TimedWave
from redmire.content.schema import Content, Mode
from redmire.sim.header import RunHeader
from redmire.sim.modes.choice import dangers_of
from redmire.sim.modes.twists import MOST_CROWD, crowding_of

NEAREST = 380.0  # No creature rises nearer to a player.
SHORTEST_REACH = 620.0
ROOM = 420.0  # Each creature of a wave's opening has this many square units to rise in.
WIDEST_VIEW = 1700.0
_TOUGHEST = 1e9
_SURGE_FROM = 0.6  # This is a share of the wave in its opening.


class Forecast(NamedTuple):
    number: int
    plan: TimedWave
    roster: dict[str, int]  # It says how many of each kind come, bosses first.
    bosses: dict[str, int]
    reach: float  # They rise up to this far from a player.

    @property
    def is_surge(self) -> bool:
        return self.plan.opening >= _SURGE_FROM

    @property
    def view_height(self) -> float:
        """The view widens with the crowd, so that the players see what they are up against."""
        return min(self.reach * 1.25, WIDEST_VIEW)


def forecast(number: int, site: Site | None, header: RunHeader, content: Content, mode: Mode) -> Forecast:
    assert mode.expedition
    plan = _plan_of(number, mode.expedition)
    creatures = Counter(plan.creatures) + Counter(site.extras if site else {})
    for danger in dangers_of(header, content):
        creatures.update(danger.extras if number >= danger.extras_from else {})
    factor = min(mode.odds.count * (site.odds.count if site else 1) * crowding_of(mode, header.players), MOST_CROWD)
    copies = 1 + mode.odds.extra_bosses + (site.odds.extra_bosses if site else 0)
    bosses = {boss: count * copies for boss, count in Counter(plan.bosses).items()}
    roster = {
        creature: max(1, round(count * factor)) for creature, count in creatures.items() if creature not in bosses
    }
    reach = math.sqrt(NEAREST * NEAREST + sum(roster.values()) * plan.opening * ROOM / math.pi)
    return Forecast(number, plan, bosses | roster, bosses, max(reach, SHORTEST_REACH))


def _plan_of(number: int, expedition: Expedition) -> TimedWave:
    """Past the last wave, the one before it comes again and again, and the last with each choice of route."""
    waves = expedition.waves
    if number <= len(waves):
        return waves[number - 1]
    growth = 1.0
    for _ in range(min(number - len(waves), 1000)):  # A power function could differ between machines.
        growth = min(growth * expedition.endless_growth, _TOUGHEST)
    last = waves[-1]
    plan = last if number % expedition.route_every == 0 else waves[max(len(waves) - 2, 0)]
    return replace(
        plan,
        toughness=last.toughness * growth,
        boss_toughness=last.boss_toughness * growth,
        bite=last.bite + number - len(waves),
    )
