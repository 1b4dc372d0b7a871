"""The `status` command: the game's state as one line of JSON."""

import json
from typing import Any

from redmire.console.log import Level
from redmire.game.services import Services
from redmire.mods.host import ModHost
from redmire.sim.layout import World
from redmire.sim.records import TICKS_PER_SECOND
from redmire.ui.dropdown import DropDown


def register(game: Services, dropdown: DropDown, mods: ModHost) -> None:
    @game.console.command()
    def status() -> None:
        """Print the state machine's fields and the current or last run as one line of JSON."""
        machine = game.machine
        fields = {
            "state": machine.state,
            "state_name": machine.state.label,
            "prev": machine.prev,
            "pending": machine.pending,
            "timeline": round(machine.timeline),
            "direction": machine.direction,
            "alpha": round(machine.alpha, 3),
            "render_pass": machine.render_pass,
            "paused": machine.paused,
            "demo": machine.demo,
            "console_open": dropdown.is_open,
            "console_height": dropdown.height,
            "terrain_seed": game.terrain.plan.seed,
            "mod": mods.launched.found.id if mods.launched else None,
        }
        game.console.log.print(json.dumps(fields | _run_fields(game)), Level.REPORT)


def _run_fields(game: Services) -> dict[str, Any]:
    run = game.session.run
    return {
        "mode": run.header.mode if run else None,
        "quest": run.header.quest if run else None,
        "outcome": run.outcome if run else None,
        "tick": run.ticks if run else 0,
        "time": round(run.ticks / TICKS_PER_SECOND, 3) if run else 0.0,
        "creatures": len(run.world.creatures) if run else 0,
        "kills": run.result().kills if run else 0,
        "score": run.score if run and not game.machine.demo else 0,
        "checksum": run.checksum() if run else None,
        "players": [_player_fields(run.world, index) for index in range(run.header.players)] if run else [],
    }


def _player_fields(world: World, index: int) -> dict[str, Any]:
    player = world.players[index]
    return {
        **{name: round(float(player[name]), 2) for name in ("x", "y", "health", "aim_x", "aim_y")},
        "weapon": world.weapon_kinds[player["weapon"]].id,
        **{name: int(player[name]) for name in ("ammo", "level", "perks_due")},
        "perks": world.perk_counts(index),
    }
