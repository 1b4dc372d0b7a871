"""Commands that make, change and remove cvars."""

from typing import Annotated

from redmire.console.command import Arg
from redmire.console.cvar import Cvar
from redmire.console.errors import ConsoleError
from redmire.console.interpreter import Console


def register(console: Console) -> None:
    log, names = console.log, console.names
    a_cvar = Arg(choices=lambda: [cvar.name for cvar in names.all(Cvar)])

    def assign(cvar: Cvar, text: str) -> None:
        cvar.set(text)
        log.print(cvar.describe("set to"))

    @console.command("set")
    def set_cvar(var: Annotated[str, a_cvar], value: str) -> None:
        """Set a cvar, or create one. One made this way takes any text and is not saved."""
        cvar = names.get(var)
        if not isinstance(cvar, Cvar):
            cvar = names.add(Cvar(var, value, "Made by set.", user_made=True))
        cvar.set(value)
        log.print(f"'{cvar.name}' set to '{cvar.text}'")

    @console.command()
    def toggle(cvar: Annotated[str, a_cvar], *values: str) -> None:
        """Flip a cvar between 0 and 1, or step it to the next of the values."""
        target = names.require(Cvar, cvar)
        if not values:
            assign(target, "0" if target.on else "1")
            return
        if limits := target.limits:
            is_current = [limits.read(target.name, value) == target.value for value in values]
        else:
            is_current = [value == target.text for value in values]
        following = is_current.index(True) + 1 if any(is_current) else 0
        assign(target, values[following % len(values)])

    @console.command()
    def reset(cvar: Annotated[str, a_cvar]) -> None:
        """Give a cvar its default again."""
        target = names.require(Cvar, cvar)
        assign(target, target.default)

    @console.command()
    def unset(cvar: Annotated[str, a_cvar]) -> None:
        """Remove a cvar that `set` made."""
        target = names.require(Cvar, cvar)
        if not target.user_made:
            raise ConsoleError(f'"{target.name}" was not made by set; reset gives it its default')
        names.remove(target)
