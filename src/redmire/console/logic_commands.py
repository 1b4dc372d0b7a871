"""Commands that compute: inc, vstr and if."""

import operator
from collections.abc import Callable
from typing import Annotated, Any

from redmire.console.command import Arg
from redmire.console.cvar import Cvar
from redmire.console.errors import ConsoleError
from redmire.console.interpreter import Console
from redmire.console.numbers import Range, number_in
from redmire.console.parser import command_text
from redmire.console.script import statements
from redmire.console.values import Template, Value

_COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "==": operator.eq,
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_TRUTHS = {"true": 1, "false": 0}


def register(console: Console) -> None:
    log, names = console.log, console.names
    a_cvar = Arg(choices=lambda: [cvar.name for cvar in names.all(Cvar)])

    @console.command()
    def inc(cvar: Annotated[str, a_cvar], amount: float = 1) -> None:
        """Add to a cvar's number, as far as its range allows."""
        target = names.require(Cvar, cvar)
        limits = target.limits or Range(-1e300, 1e300)
        target.set(min(max(target.value + amount, limits.low), limits.high))
        if not console.script.named:  # A handler that counts events would flood the log.
            log.print(target.describe("set to"))

    @console.command()
    def vstr(cvar: Annotated[str, a_cvar]) -> None:
        """Run a cvar's text as commands."""
        target = names.require(Cvar, cvar)
        console.script.call(target.name, statements(target.text), is_alias=True)

    @console.command("if")
    def branch(a: str, op: Annotated[str, Arg(choices=lambda: _COMPARISONS)], b: str, *commands: str) -> None:
        """Run the commands if the comparison holds, and otherwise those after `else`.

        The operators are ==, !=, <, <=, > and >=. Two numbers compare as numbers, and other words as text in any case.
        """
        if op not in _COMPARISONS:
            raise ConsoleError(f'if compares with ==, !=, <, <=, > or >=, not "{op}"')
        typed = ["" if isinstance(word, Value) else word.lower() for word in commands]
        split = typed.index("else") if "else" in typed else len(commands)
        then, otherwise = commands[:split], commands[split + 1 :]
        if not then or (split < len(commands) and not otherwise):
            raise ConsoleError("Usage: if <a> <op> <b> <commands> [else <commands>]")
        numbers = [_number_in(a), _number_in(b)]
        for word in (a, b) if op[0] in "<>" else ():
            if isinstance(word, Template):
                raise ConsoleError(f"if cannot compare {word}: there is no such value")
        holds = _COMPARISONS[op](*([a.casefold(), b.casefold()] if None in numbers else numbers))
        if chosen := then if holds else otherwise:
            console.script.branch(statements(command_text(chosen)))


def _number_in(word: str) -> float | None:
    return _TRUTHS.get(word.lower(), number_in(word))
