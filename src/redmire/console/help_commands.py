"""Commands that tell what there is: cmdlist, vars, help and find."""

from typing import Annotated

from redmire.console.command import Arg, Command
from redmire.console.cvar import Cvar
from redmire.console.interpreter import Console
from redmire.console.names import BUILTIN, Entry, unknown

_OVERVIEW = """\
Type a cvar's name to see it, a name and a value to set it, or a command to run it. Tab completes.
  help <name>    explain a command, cvar, alias, weapon, creature and so on
  find <text>    search names and descriptions
  cmdlist, vars  list the commands, the cvars
  bind           list the keys"""


def explain(entry: Entry) -> str:
    lines = [entry.usage if isinstance(entry, Command) else entry.name, f"  {entry.description}"]
    if isinstance(entry, Cvar):
        lines[0] = entry.describe()
        saved = "Saved" if entry.saved or entry.saved_elsewhere else "Not saved"
        lines.append(f'  Takes {entry.limits or "any text"}; default "{entry.default}". {saved}.')
    return "\n".join(lines)


def register(console: Console) -> None:
    log, names = console.log, console.names

    def every_name() -> list[str]:
        return [entry.name for entry in names]

    def every_topic() -> list[str]:
        return [*every_name(), *console.further_help(None)]

    def meanings(name: str) -> list[str]:
        entry, original = names.get(name), names.built_in(name)
        texts = [explain(entry)] if entry else []
        if original and original is not entry:
            texts.append(f"{BUILTIN} {explain(original)}")
        return texts

    def list_names(entries: list[Cvar] | list[Command], noun: str) -> None:
        for entry in entries:
            log.print(entry.name)
        log.print(f"{len(entries)} {noun}")

    @console.command()
    def cmdlist() -> None:
        """List the commands."""
        list_names(names.all(Command), "commands")

    @console.command("vars")
    def list_cvars() -> None:
        """List the cvars."""
        list_names(names.all(Cvar), "variables")

    @console.command("help")
    def show_help(name: Annotated[str | None, Arg(choices=every_topic)] = None) -> None:
        """Explain a command, cvar or alias, or show an entry of the content such as `railgun`."""
        if name is None:
            log.print(_OVERVIEW)
        elif texts := [*meanings(name), *console.further_help(name).values()]:
            log.print("\n".join(texts))
        else:
            raise unknown("name", name, every_topic())

    @console.command()
    def find(text: str) -> None:
        """List the commands, cvars and aliases that have the text in their name or description."""
        matches = [entry for entry in names if text.casefold() in f"{entry.name}\n{entry.description}".casefold()]
        for entry in matches:
            log.print(f"{entry.name} - {entry.description}")
        log.print(f"{len(matches)} found")
