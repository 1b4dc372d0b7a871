"""An expedition's course: a timed wave, a lull in which to fetch the last coins, the shop, and so on.

Every few waves the players vote on the next site. `expedition_shop` has the shop, and `expedition_waves` says what
each wave brings.
"""

import math
from collections.abc import Mapping
from enum import IntEnum
from typing import Any, get_args

import numpy as np
from msgspec.structs import replace

from redmire.content.expedition import Site
from redmire.content.schema import MAX_ENTRIES, MAX_PLAYERS, Content, Mode
from redmire.sim.commands import CallWave, ModeCommand, ShopMove, ShopMoveName
from redmire.sim.dtypes import EventKind, Records, record_type
from redmire.sim.header import RunHeader
from redmire.sim.kernels import steps as kernels
from redmire.sim.kernels.core.world import DISMISSED
from redmire.sim.kinds import Occasion, Stat
from redmire.sim.landscape import Dice
from redmire.sim.modes.expedition_feats import Feats
from redmire.sim.modes.expedition_shop import Shop
from redmire.sim.modes.expedition_waves import NEAREST, Forecast, forecast
from redmire.sim.modes.rules import ModeRules, Stage
from redmire.sim.modes.twists import MOST_FACTOR, twisted
from redmire.sim.spawner import MAX_HASTE, Spawner
from redmire.translation import N_

LULL_SECONDS = 2.5
OPENING_SECONDS = 4.0
SPAWNING_TICKS = 6
COINS_A_WAVE = 50  # A larger bounty makes larger coins instead of more.
FURY_SECONDS = 10.0  # While a boss keeps a wave going, each such time adds its usual health to every newcomer.
FURY_HASTE = 0.15  # It also adds this share of their speed.
BOSS_DISTANCE = 420.0
MOST_CAPITAL = 400  # Interest is paid on at most this much.
MOST_WAVES = 1_000_000
_MOVES = get_args(ShopMoveName)


class WavePhase(IntEnum):
    FIGHT = 0
    LULL = 1
    SHOP = 2


EXPEDITION = record_type(
    number="i8", phase="i8", since="f8", retired="?",
    site="i8",  # This is 0 for the mode's own terrain, or 1 more than a place among the sites.
    visited="u8",  # It has a bit for each site.
    routes=("i8", 2),  # These are sites, or 0 while there is no choice.
    votes=("i8", MAX_PLAYERS),  # Each is 0, or 1 more than a place in `routes`.
    ready=("?", MAX_PLAYERS),
    spawned=("i8", MAX_ENTRIES),  # This counts by kind of creature.
)  # fmt: skip


class ExpeditionRules(ModeRules):
    name = "expedition"

    def __init__(self, worlds: Records, spawner: Spawner, header: RunHeader, content: Content, mode: Mode) -> None:
        assert mode.expedition
        self.plan = mode.expedition
        self._worlds, self._spawner, self._world = worlds, spawner, spawner.world
        self._header, self._content, self._mode = header, content, mode
        self._sites = [None, *content.sites.values()]
        self._kinds = {kind: index for index, kind in enumerate(content.creatures)}
        self._forecast: tuple[Stage, Forecast] | None = None
        self.shop = Shop(worlds, self._world, header, content, self.plan)
        self.feats = Feats(self._world, self.shop, content)
        self.memory = {"expedition": np.zeros(1, EXPEDITION), **self.shop.memory, **self.feats.memory}
        self._state = self.memory["expedition"][0]
        self._phase, self._ticks = self.memory["expedition"]["phase"].data, worlds["status"]["ticks"].data
        if self._ticks[0] == 0 and not self._world.status["coin_value"]:  # It is made anew when a player arrives.
            self._world.players["money"] = self.plan.money
            self._begin_wave()

    @property
    def number(self) -> int:
        return int(self._state["number"])

    @property
    def wave_count(self) -> int:
        return len(self.plan.waves)

    @property
    def waves_cleared(self) -> int:
        return self.number - (self._phase[0] == WavePhase.FIGHT)

    @property
    def in_break(self) -> bool:
        return bool(self._phase[0] == WavePhase.SHOP)

    @property
    def holds_the_world(self) -> bool:
        return self.in_break

    @property
    def cannot_be_lost(self) -> bool:
        return self.waves_cleared >= self.wave_count

    @property
    def is_won(self) -> bool:
        return bool(self._state["retired"])

    @property
    def is_at_the_ending(self) -> bool:
        """Whether the last wave has just been cleared, and the players have yet to retire or go on."""
        return self.in_break and self.number == self.wave_count

    @property
    def seconds_left(self) -> float:
        """A wave with bosses goes on past 0 until they are dead."""
        elapsed = self._spawner.time - float(self._state["since"])
        return max(0.0, self.wave.plan.seconds - elapsed) if self._phase[0] == WavePhase.FIGHT else 0.0

    @property
    def wave(self) -> Forecast:
        """The wave that is being fought or, in the shop, the next."""
        return self._wave_at(Stage(self.number + self.in_break, int(self._state["site"])))

    @property
    def site(self) -> Site | None:
        """This is None until the players have left the mode's own terrain."""
        return self._sites[int(self._state["site"])]

    @property
    def visited_sites(self) -> list[Site]:
        return [site for place, site in enumerate(self._sites) if site and int(self._state["visited"]) >> place & 1]

    @property
    def routes(self) -> list[Site]:
        """The two sites to choose between, or none."""
        return [site for place in self._state["routes"].tolist() if (site := self._sites[place])]

    def vote_of(self, player: int) -> int | None:
        return int(self._state["votes"][player]) - 1 if self._state["votes"][player] else None

    def is_ready(self, player: int) -> bool:
        return bool(self._state["ready"][player])

    def stage(self, memory: Mapping[str, Records]) -> Stage:
        state = memory["expedition"][0]
        return Stage(int(state["number"]) % MOST_WAVES, int(state["site"]) % len(self._sites))

    def mode_at(self, stage: Stage, mode: Mode) -> Mode:
        wave = self._wave_at(stage)
        if site := self._sites[stage.site]:
            mode = replace(twisted(mode, site), terrain=site.terrain, ground=self._content.arenas[site.terrain].ground)
        # Without weight, a build that could not kill the crowd could still hold it off for ever.
        weight = min(mode.odds.weight * math.sqrt(wave.plan.toughness), MOST_FACTOR)
        odds = replace(mode.odds, bite=mode.odds.bite + wave.plan.bite, weight=weight)
        return replace(mode, odds=odds, view_height=max(mode.view_height, wave.view_height))

    def limits(self) -> dict[str, tuple[float, float]]:
        sites = 0, len(self._sites) - 1
        return {
            "expedition.number": (1, MOST_WAVES - 1),
            "expedition.phase": (0, max(WavePhase)),
            "expedition.site": sites,
            "expedition.routes": sites,
            "expedition.votes": (0, 2),
            **self.shop.limits(),
        }

    def status(self) -> dict[str, Any]:
        return {
            "wave": self.number,
            "shopping": self.in_break,
            "danger": self._header.danger,
            "seconds_left": round(self.seconds_left, 2),
            "won": self.cannot_be_lost,
            "site": self.site.id if self.site else None,
            "routes": [site.id for site in self.routes],
            "prizes": [(prize := self.shop.prize_of(0, site)) and prize.id for site in self.routes],
            "next": self.wave.roster if self.in_break else None,
            **self.shop.status(0, is_open=self.in_break),
        }

    def update(self) -> None:
        if self._ticks[0] % SPAWNING_TICKS:
            return
        elapsed = self._spawner.time - float(self._state["since"])
        if self._phase[0] == WavePhase.FIGHT:
            self._fight(elapsed)
        elif self._phase[0] == WavePhase.LULL and elapsed >= LULL_SECONDS:
            self._open_shop()
        elif self.in_break:
            self.shop.stock(self.number, self.site)  # A player may have arrived.

    def refusal(self, move: ShopMove) -> str:
        """Say why the move cannot be made now, or return nothing. The text is marked, but not yet translated."""
        if move.move == "retire":
            return "" if self.cannot_be_lost else N_("The expedition has not been won yet")
        if not self.in_break:
            return N_("The shop opens after the wave")
        if move.move == "route":
            return "" if move.slot < len(self.routes) else N_("There is no such route to choose now")
        return "" if move.move in ("ready", "unready") else self.shop.refusal(move)

    def carry_out(self, command: ModeCommand) -> int:
        if isinstance(command, CallWave):
            calls = self.in_break and not command.hold
            if calls:
                self._begin_wave()
            return int(calls)
        if not isinstance(command, ShopMove):
            raise ValueError("There is nothing to build in an expedition")
        if self.refusal(command):
            return 0
        self.feats.note_peaks()
        self._spawner.announce(EventKind.SHOP_MOVE, _MOVES.index(command.move), command.player)
        state, players = self._state, self._header.players
        match command.move:
            case "retire":
                state["retired"] = True
            case "route":
                state["votes"][command.player] = command.slot + 1
                if state["votes"][:players].all():
                    self._travel()
            case "ready" | "unready":
                state["ready"][command.player] = command.move == "ready"
                if state["ready"][:players].all():
                    self._begin_wave()
            case _:
                self.shop.carry_out(command, self.site)
        return 1

    def _wave_at(self, stage: Stage) -> Forecast:
        if self._forecast is None or self._forecast[0] != stage:
            site = self._sites[stage.site]
            self._forecast = stage, forecast(max(stage.wave, 1), site, self._header, self._content, self._mode)
        return self._forecast[1]

    def _begin_wave(self) -> None:
        state, status = self._state, self._world.status
        if self.routes:
            self._travel()
        state["number"], state["phase"], state["since"] = self.number + 1, WavePhase.FIGHT, self._spawner.time
        state["spawned"] = state["ready"] = 0
        wave = self.wave
        status["bounty_left"], status["money_owed"], status["flow_is_stale"] = wave.plan.bounty, 0, True
        status["kill_bounty"] = wave.plan.bounty / max(sum(wave.roster.values()), 1)
        status["coin_value"] = max(1.0, wave.plan.bounty / COINS_A_WAVE)
        self._spawner.announce(EventKind.WAVE, self.number)
        self._offer_occasion(Occasion.WAVE)

    def _fight(self, elapsed: float) -> None:
        wave, spawned, spawner = self.wave, self._state["spawned"], self._spawner
        plan = wave.plan
        if elapsed >= plan.seconds and not (wave.bosses and len(self._world.bosses())):
            self._end_wave()
            return
        fury = 1 + max(elapsed - plan.seconds, 0) / FURY_SECONDS
        haste = plan.haste * min(1 + (fury - 1) * FURY_HASTE, MAX_HASTE)
        due = plan.opening * min(elapsed / OPENING_SECONDS, 1) + (1 - plan.opening) * elapsed / plan.seconds
        for creature, count in wave.roster.items():
            kind = self._kinds[creature]
            if (missing := int(count * due + 0.5) - int(spawned[kind])) > 0 and creature not in wave.bosses:
                spawned[kind] += spawner.spawn_around(
                    creature, missing, NEAREST, wave.reach, plan.toughness * fury, haste
                )
        for boss, count in wave.bosses.items():
            if (missing := count - int(spawned[kind := self._kinds[boss]])) > 0:
                spawned[kind] += spawner.spawn_around(boss, missing, NEAREST, BOSS_DISTANCE, plan.boss_toughness, 1.0)

    def _end_wave(self) -> None:
        world, status = self._world, self._world.status
        self._state["phase"], self._state["since"] = WavePhase.LULL, self._spawner.time
        creatures = world.creatures
        creatures["health"], creatures["attacker"] = 0, DISMISSED
        status["waiting_count"] = status["projectile_count"] = status["mark_count"] = status["effect_count"] = 0
        status["points"] += self.plan.wave_points
        world.players["reprieve"] = LULL_SECONDS + 1
        self.feats.note_wave_cleared()
        self._spawner.announce(EventKind.WAVE_CLEARED, self.number)
        self._offer_occasion(Occasion.WAVE_END)

    def _open_shop(self) -> None:
        world, status = self._world, self._world.status
        self._state["phase"], left_lying = WavePhase.SHOP, math.fsum(world.coins["value"].tolist())
        status["coin_count"] = status["projectile_count"] = 0
        status["living_players"] = len(world.players)
        for player in world.players:
            stats, missing = player["stats"], float(player["max_health"] - player["health"])
            player["money"] += min(float(player["money"]), MOST_CAPITAL) * stats[Stat.INTEREST]
            player["money"] += left_lying * min(stats[Stat.SALVAGE], 1) * stats[Stat.MONEY]
            player["health"] += missing * min(stats[Stat.RECOVERY], 1)
            player["alive"], player["revival"], player["ability_wait"], player["ability_left"] = True, 0, 0, 0
            player["prev_x"], player["prev_y"] = player["x"], player["y"]
            player["reloading"], player["reload_progress"], player["ammo"] = False, 0, player["clip"]
        if self.number % self.plan.route_every == 0:
            self._draw_routes()
        self.shop.stock(self.number, self.site)
        self._spawner.announce(EventKind.SHOP_OPENED, self.number)

    def _draw_routes(self) -> None:
        """Draw from the sites that are new to this run: first the featured, then the one that suits the squad best."""
        state, dice = self._state, Dice(f"{self._header.seed} routes {self.number}")
        reached = [place for place, site in enumerate(self._sites) if site and site.after <= self.number]
        others = [place for place in reached if place != state["site"]]
        fresh = [place for place in others if not int(state["visited"]) >> place & 1]
        if len(open_sites := fresh if len(fresh) >= 2 else others) >= 2:
            drawn = dice.shuffled(open_sites)
            suited = max(drawn, key=self._held_for)
            featured = [place for place in drawn if place in fresh and (site := self._sites[place]) and site.featured]
            state["routes"] = sorted(list(dict.fromkeys([*featured, suited, *drawn]))[:2])

    def _held_for(self, place: int) -> int:
        """Count the things with that site's tag that the squad holds."""
        site = self._sites[place]
        tags = self._world.players["tags"]
        return int(tags[:, list(self._content.tags).index(site.tag)].sum()) if site and site.tag else 0

    def _travel(self) -> None:
        """The site with more votes wins. Without any it is the first, and chance settles a tie."""
        state = self._state
        first, second = (state["votes"].tolist().count(vote) for vote in (1, 2))
        is_tied = first == second > 0
        choice = Dice(f"{self._header.seed} tie {self.number}").below(2) if is_tied else int(second > first)
        site = self.routes[choice]
        state["site"] = state["routes"][choice]
        state["visited"] = int(state["visited"]) | 1 << int(state["site"])
        state["routes"] = state["votes"] = 0
        self._world.players["money"] += site.money
        self._world.players["perks_due"] += site.perks
        for player in range(self._header.players):
            self.shop.give_prize(player, site)

    def _offer_occasion(self, occasion: int) -> None:
        for player in range(self._header.players):
            kernels.offer_occasion(self._worlds, player, int(occasion))
