"""Commands that steer scripts: exec, echo, wait, stop, aliases and builtin."""

from collections.abc import Callable, Iterable
from typing import Annotated

from redmire.console.command import Arg
from redmire.console.interpreter import Console
from redmire.console.names import BUILTIN, Alias
from redmire.console.numbers import Range
from redmire.console.parser import command_text, join
from redmire.console.script import statements

STEPS_A_DAY = 60 * 60 * 60 * 24


def alias_line(alias: Alias) -> str:
    return join(["alias", alias.name, alias.body])


def saved_aliases(console: Console) -> list[Alias]:
    aliases = {alias.name.casefold(): alias for alias in console.names.all(Alias)} | console.unsaved_aliases
    return [alias for _, alias in sorted(aliases.items()) if alias]


def register(console: Console, read_script: Callable[[str], str], script_names: Callable[[], Iterable[str]]) -> None:
    """`read_script` gives a file's text or raises ConsoleError."""
    log, names = console.log, console.names
    an_alias = Arg(choices=lambda: [alias.name for alias in names.all(Alias)])

    def note_change(name: str, before: object, after: Alias | None) -> None:
        unsaved, key = console.unsaved_aliases, name.casefold()
        if console.saves_changes:
            unsaved.pop(key, None)
        else:
            saved = unsaved.get(key, before if isinstance(before, Alias) else None)
            unsaved[key] = None if saved == after else saved  # The first release copied such lines into the settings.

    @console.command("exec")
    def run_file(script: Annotated[str, Arg(choices=script_names)]) -> None:
        """Run a script file before whatever follows."""
        console.script.call(script, statements(read_script(script), script), is_alias=False)
        log.print(f"Executing '{script}'")

    @console.command()
    def echo(*words: str) -> None:
        """Print the words. `echo off` hides all output but errors and `status` until `echo on`."""
        text = " ".join(words)
        if text.lower() in ("on", "off"):
            log.echo = text.lower() == "on"
        else:
            log.print(text)

    @console.command()
    def wait(steps: Annotated[int, Arg(Range(0, STEPS_A_DAY))] = 1) -> None:
        """Hold the rest of this script for that many 1/60 s steps. Other scripts, typed lines and binds go on."""
        console.script.wait(steps)

    @console.command()
    def stop() -> None:
        """Cancel every script that is waiting."""
        log.print(f"Stopped {console.stop_waiting()} waiting scripts")

    @console.command()
    def alias(name: Annotated[str | None, an_alias] = None, *commands: str) -> None:
        """Give commands a name; in them, ${1} to ${9} are its arguments, ${@} all and ${#} their number.

        With only a name, show that alias; with nothing, list them all.
        """
        if name is None:
            for known in names.all(Alias):
                log.print(alias_line(known))
        elif commands:
            before = names.get(name)
            note_change(name, before, names.add(Alias(str(name), command_text(commands))))
        else:
            log.print(alias_line(names.require(Alias, name)))

    @console.command(BUILTIN)
    def run_built_in(command: Annotated[str, Arg(choices=names.built_in_commands)], *words: str) -> None:
        """Run a built-in command, even if an alias, a cvar or a mod's command hides it."""
        console.run_built_in(command, list(words))

    @console.command()
    def unalias(name: Annotated[str, an_alias]) -> None:
        """Remove an alias."""
        names.remove(before := names.require(Alias, name))
        note_change(name, before, None)
