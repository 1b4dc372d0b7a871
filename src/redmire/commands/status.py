"""The `status` command: the game's state as one line of JSON."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from redmire.console.interpreter import Console
from redmire.console.log import Level
from redmire.game.presentation.terrain import Terrain
from redmire.game.recording.live_run import Purpose, RunRequest
from redmire.game.run.launcher import Launcher
from redmire.game.run.session import Session
from redmire.mods.host import ModHost
from redmire.online.online import Online
from redmire.replays.theatre import Theatre
from redmire.rivals.link import HubLink
from redmire.rivals.race import Race
from redmire.sim.header import TICKS_PER_SECOND
from redmire.sim.modes import rules
from redmire.sim.world import World
from redmire.states.machine import Machine
from redmire.ui.console.dropdown import DropDown

if TYPE_CHECKING:
    from redmire.sim.run import Run

    pass

_MOST_BOSSES = 16


@dataclass(frozen=True)
class Status:
    machine: Machine[RunRequest]
    session: Session
    terrain: Terrain
    dropdown: DropDown
    mods: ModHost
    theatre: Theatre
    launcher: Launcher
    online: Online
    hub: HubLink
    race: Race

    def fields(self, wanted: str | None = None) -> dict[str, Any]:
        """With a `wanted` key, the others that take a pass over the crowd, the content or a folder are left out."""
        machine, session, dropdown, mods = self.machine, self.session, self.dropdown, self.mods
        run = session.latest_run
        costly: dict[str, Callable[[], Any]] = {
            "checksum": lambda: run.checksum() if run else None,
            "bosses": lambda: _boss_fields(run.world) if run else [],
            "code": self.launcher.code,
            "hub": lambda: _hub_fields(self.hub, self.race),
        }
        return {
            "state": machine.state,
            "state_name": machine.state.label,
            "prev": machine.prev,
            "pending": machine.pending,
            "timeline": round(machine.timeline),
            "direction": machine.direction,
            "alpha": round(machine.alpha, 3),
            "render_pass": machine.render_pass,
            "paused": machine.paused or (session.is_shared and bool(self.online.group.pause)),
            "demo": machine.demo,
            "console_open": dropdown.is_open,
            "console_height": dropdown.height,
            "terrain_seed": self.terrain.plan.seed,
            "mod": mods.launched.found.id if mods.launched else None,
            **_run_fields(session, demo=machine.demo),
            **{key: value() for key, value in costly.items() if wanted in (None, key)},
            "net": self.online.status(),
            "replay": _replay_fields(session, self.theatre),
        }

    def register(self, console: Console) -> None:
        @console.command()
        def status() -> None:
            """Print the state machine's fields and the current or last run as one line of JSON."""
            console.log.print(json.dumps(self.fields()), Level.REPORT)


def _run_fields(session: Session, *, demo: bool) -> dict[str, Any]:
    run, live = session.latest_run, session.latest_live
    return {
        "mode": run.header.mode if run else None,
        "quest": run.header.quest if run else None,
        "map": run.header.map or None if run else None,
        "outcome": run.outcome if run else None,
        "tick": run.ticks if run else 0,
        "time": round(run.ticks / TICKS_PER_SECOND, 3) if run else 0.0,
        "creatures": len(run.world.creatures) if run else 0,
        "kills": run.result().kills if run else 0,
        "score": run.score if run and not demo else 0,
        "players": [_player_fields(run, index) for index in range(run.header.players)] if run else [],
        "arena": run.mode.terrain if run else None,
        "difficulty": run.header.difficulty if run else None,
        "mutators": run.header.mutators if run else [],
        "daily": run.header.daily or None if run else None,
        "allies": int(run.world.allies["alive"].sum()) if run else 0,
        **dict.fromkeys(rules.NAMES),
        **({run.rules.name: run.rules.status()} if run and run.rules else {}),
        "seed": run.header.seed if run else None,
        "practice": live is not None and live.purpose is not Purpose.REPLAY and "practice" in live.info.flags,
        "ranked": live is not None and live.purpose is Purpose.PLAY and not live.info.flags,
    }


def _replay_fields(session: Session, theatre: Theatre) -> dict[str, Any] | None:
    if (playback := session.playback) is None:
        return None
    file, mismatch = theatre.viewing.path.name, playback.mismatch or None
    fields: dict[str, Any] = {"file": file, "length": playback.length, "speed": playback.speed, "mismatch": mismatch}
    if ranking := theatre.viewing.ranking:
        fields |= {"names": theatre.viewing.names or None, "ranked": ranking.ranked, "reasons": ranking.reasons}
    return fields


def _hub_fields(link: HubLink, race: Race) -> dict[str, Any] | None:
    if not link.url:
        return None
    return {
        "url": link.url,
        "name": link.me.name if link.me else None,
        "waiting": len(link.outbox.run_ids()),
        "trouble": link.trouble or None,
        "rival": race.lead.rival.name if race.lead else None,
        "gap": round(race.lead.gap, 2) if race.lead else None,
    }


def _player_fields(run: "Run", index: int) -> dict[str, Any]:
    world, player = run.world, run.world.players[index]
    return {
        **{name: round(float(player[name]), 2) for name in ("x", "y", "health", "aim_x", "aim_y")},
        "weapon": world.weapon_kinds[player["weapon"]].id,
        **{name: int(player[name]) for name in ("ammo", "level", "perks_due")},
        "perk_offer": run.perk_offer(index) if player["perks_due"] and player["alive"] else [],
        "perks": world.perk_counts(index),
        "trooper": world.troopers[index].id if world.troopers else None,
        "ability_wait": round(float(player["ability_wait"]), 3),
        "spare": world.weapon_kinds[player["spare"]].id if player["spare"] >= 0 else None,
        "weapon_level": int(player["weapon_levels"][player["weapon"]]) + 1,
    }


def _boss_fields(world: World) -> list[dict[str, Any]]:
    return [
        {
            "id": world.creature_kinds[boss["kind"]].id,
            "health": round(float(boss["health"])),
            "phase": int(boss["stage"]) + 1,
        }
        for boss in world.bosses()[:_MOST_BOSSES]
    ]
