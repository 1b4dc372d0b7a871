"""The `mod` command, and a mod that is dropped onto the window."""

from collections.abc import Callable, Iterable
from typing import Annotated

from redmire.console.command import Arg
from redmire.console.errors import ConsoleError
from redmire.console.interpreter import Console
from redmire.console.log import Log
from redmire.console.parser import quote
from redmire.mods import checking, sharing
from redmire.mods.discovery import FoundMod
from redmire.mods.host import ModHost
from redmire.mods.manifest import NO_AUTHOR, Manifest, ModError
from redmire.resources.errors import ResourceError
from redmire.translation import message_of, translatable
from redmire.ui.toasts import Toasts

_ACTIONS = ("list", "launch", "enable", "disable", "reload", "install", "check")


def register(console: Console, host: ModHost, restoring_settings: Callable[[], bool]) -> None:
    log, say, catalogue = console.log, console.log.print, host.catalogue

    def describe(found: FoundMod) -> str:
        manifest = found.manifest
        flag = " [enabled]" if found.id in host.enabled else " [needed]" if host.needing(found.id) else ""
        about = f"cannot run: {found.problem}" if found.problem else host.failures.get(found.id, manifest.description)
        needs = f" (needs {', '.join(manifest.needs_mods)})" if manifest.needs_mods else ""
        author = "" if manifest.author == NO_AUTHOR else f" by {manifest.author}"
        return f"{found.id}{flag} - {manifest.name} {manifest.version}{author}{about and ': '}{about}{needs}"

    def manifests() -> dict[str, Manifest]:
        return {name: found.manifest for name, found in catalogue.scan().items()}

    def enable(name: str) -> None:
        mod_id = host.enable(name, restoring=restoring_settings())
        found = catalogue.mods[mod_id]
        if host.is_running(mod_id):
            say(f"Enabled mod '{name}'" + (f", with {', '.join(found.needs)}, which it needs" if found.needs else ""))
        if not restoring_settings():
            _warn(log, found.warnings)

    def check(name: str) -> None:
        try:
            report = checking.check(checking.mod_named(name, catalogue), catalogue)
        except ModError as error:
            raise ConsoleError(str(error)) from error
        _warn(log, report.warnings)
        if report.problems:
            raise ConsoleError("\n".join([*report.problems, report.verdict]))
        say(report.verdict)

    @console.command()
    def mod(
        action: Annotated[str, Arg(label="|".join(_ACTIONS), choices=lambda: _ACTIONS)],
        name: Annotated[str | None, Arg(choices=manifests)] = None,
    ) -> None:
        """List mods, launch one, enable or disable one for the ordinary modes, or reload the running ones.

        Install a zip or folder, or check a mod for mistakes. A launched or enabled mod runs with your rights.
        """
        match action.lower(), name:
            case "list", None:
                mods = catalogue.scan()
                for found in mods.values():
                    say(describe(found))
                    _warn(log, found.warnings, indent="  ")
                say(f"{len(mods)} mods")
            case "reload", None:
                errors = log.errors
                host.reload()
                if log.errors == errors:
                    say("Reloaded mods")
            case "launch", str(name):
                host.launch(name)
            case "enable", str(name):
                enable(name)
            case "disable", str(name):
                needing = host.needing(host.disable(name))
                say(f"Disabled mod '{name}'" + (f"; it runs on for {', '.join(needing)}" if needing else ""))
            case "install", str(name):
                _install(name, host, log)
            case "check", str(name):
                check(name)
            case _:
                raise ConsoleError(
                    "Usage: mod list, mod reload, mod launch|enable|disable|check <name>, or mod install <file>"
                )


def install_dropped(path: str, host: ModHost, log: Log, toasts: Toasts) -> None:
    try:
        toasts.show(translatable("{summary}. See Mods.", summary=_install(path, host, log).summary))
    except ConsoleError as error:
        log.error(str(error))
        toasts.show(message_of(error), alarm=True)


def _install(name: str, host: ModHost, log: Log) -> sharing.Installed:
    try:
        installed = sharing.install(checking.path_named(name, host.catalogue.home), host.catalogue)
    except (ModError, ResourceError) as error:
        raise ConsoleError(message_of(error)) from error
    mod_id = host.last_installed = installed.mod.id
    step = "mod reload" if host.is_running(mod_id) else f"mod enable {quote(mod_id)}"
    log.print(f"{installed.summary}. Start it with: {step}")
    _warn(log, installed.warnings)
    return installed


def _warn(log: Log, warnings: Iterable[str], indent: str = "") -> None:
    for warning in warnings:
        log.warn(f"{indent}Warning: {warning}")
