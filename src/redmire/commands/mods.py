"""The `mod` command."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated

from redmire.console.command import Arg
from redmire.console.errors import ConsoleError
from redmire.console.interpreter import Console
from redmire.mods.discovery import FoundMod, Manifest, discover
from redmire.mods.host import ModHost

_ACTIONS = ("list", "launch", "enable", "disable", "reload")


def register(console: Console, host: ModHost, home: Path, restoring_settings: Callable[[], bool]) -> None:
    say = console.log.print

    def describe(found: FoundMod) -> str:
        manifest = found.manifest
        flag = " [enabled]" if found.id in host.enabled else ""
        about = f"cannot run: {found.problem}" if found.problem else manifest.description
        return f"{found.id}{flag} - {manifest.name} {manifest.version} by {manifest.author}: {about}"

    def manifests() -> dict[str, Manifest]:
        return {name: found.manifest for name, found in discover(home).items()}

    @console.command()
    def mod(
        action: Annotated[str, Arg(label="|".join(_ACTIONS), choices=lambda: _ACTIONS)],
        name: Annotated[str | None, Arg(choices=manifests)] = None,
    ) -> None:
        """List mods, launch one, enable or disable one for the ordinary modes, or reload the running ones.

        A launched or enabled mod runs with your rights.
        """
        match action.lower(), name:
            case "list", None:
                mods = discover(home)
                say("\n".join([*map(describe, mods.values()), f"{len(mods)} mods"]))
            case "reload", None:
                errors = console.log.errors
                host.reload()
                if console.log.errors == errors:
                    say("Reloaded mods")
            case "launch", str(name):
                host.launch(name)
            case "enable", str(name):
                # One that has gone missing stays on the list, where `mod disable` can reach it.
                host.enable(name, even_if_missing=restoring_settings())
                if host.is_running(name.lower()):
                    say(f"Enabled mod '{name}'")
            case "disable", str(name):
                host.disable(name)
                say(f"Disabled mod '{name}'")
            case _:
                raise ConsoleError("Usage: mod list, mod reload, or mod launch|enable|disable <name>")
