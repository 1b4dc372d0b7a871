"""Registers the console's commands."""

from collections.abc import Callable

from redmire.commands import (
    actions,
    cheats,
    desktop,
    editor,
    expedition,
    hub,
    knock,
    listing,
    mods,
    online,
    packs,
    resources,
    runs,
    saves,
    scores,
    siege,
    starting,
    theatre,
)
from redmire.commands.maps import MapCommands
from redmire.console import cvar_commands, help_commands, logic_commands, script_commands
from redmire.wiring.parts import Parts


def register_commands(game: Parts, restoring_settings: Callable[[], bool]) -> None:
    console, library, session, launcher = game.console, game.library, game.session, game.launcher
    script_commands.register(console, library.script, library.script_names)
    cvar_commands.register(console)
    logic_commands.register(console)
    help_commands.register(console)
    game.binds.register()
    actions.register(console, game.controls)
    cheats.register(console, game.machine, session, launcher, library, game.archive)
    desktop.register(console, game.desktop, game.settings.gamma, game.home, library.search)
    starting.register(console, library, launcher, game.settings.players, game.desktop)
    runs.register(console, game.machine, session, game.picker, game.terrain, game.online)
    online.register(console, game.online, game.chat_line, game.desktop)
    hub.register(console, game.hub, game.archive, game.toasts, restoring_settings)
    scores.register(console, session, game.archive.profile, game.hub)
    saves.register(console, game.saves, game.continuing, launcher, game.toasts)
    siege.register(console, session, launcher, game.build_tools, game.camera, game.seats)
    expedition.register(console, session, launcher, game.seats)
    editor.register(console, game.workshop)
    knock.register(console, game.secrets)
    listing.register(console, library)
    theatre.register(console, game.theatre, game.replay_list, launcher)
    MapCommands(console, game.maps, game.settings.players).register()
    mods.register(console, game.mods, restoring_settings)
    resources.register(console, library, game.audio, game.settings.vary_pitch)
    packs.register(console, game.packs, library, restoring_settings)
    game.status.register(console)
    game.inspector.register(launcher)
    game.handlers.register()

    @console.command("quit")
    def quit_game() -> None:
        """Save and exit."""
        console.halted = True

    console.names.mark_built_in()
