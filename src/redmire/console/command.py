"""A command is a typed function with a docstring. Its usage, conversion, help and completion come from that:

def spawn(creature: Annotated[str, Arg(choices=creature_ids)], count: Annotated[int, Arg(Range(1, 99))] = 1):
    '''Add creatures.'''
"""

import inspect
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Annotated, Any, get_args, get_origin

from redmire.console.errors import ConsoleError
from redmire.console.numbers import SWITCH, Range


@dataclass(frozen=True)
class Arg:
    """What a parameter's type cannot say: a number's range, the label in the usage, and completions.

    Where `choices` returns a mapping, each value's `description` shows beside its key.
    """

    limits: Range | None = None
    label: str = ""
    choices: Callable[[], Iterable[str]] = lambda: ()


@dataclass(frozen=True)
class _Parameter:
    spec: Arg
    optional: bool
    repeats: bool

    @classmethod
    def of(cls, declared: inspect.Parameter) -> "_Parameter":
        kind, spec = declared.annotation, Arg()
        if get_origin(kind) is Annotated:
            kind, spec = get_args(kind)
        if kind is declared.empty:
            kind = type(declared.default)
        kind = next((option for option in get_args(kind) if option is not type(None)), kind)
        if kind is bool:
            kind, spec = int, replace(spec, limits=SWITCH)
        limits = replace(spec.limits or Range(), whole=kind is int) if kind in (int, float) else None
        repeats = declared.kind is declared.VAR_POSITIONAL
        optional = repeats or declared.default is not declared.empty
        return cls(Arg(limits, spec.label or declared.name, spec.choices), optional, repeats)

    def __str__(self) -> str:
        label = self.spec.label + ("..." if self.repeats else "")
        return f"[{label}]" if self.optional else f"<{label}>"

    def convert(self, command: str, word: str) -> str | float:
        limits = self.spec.limits
        if limits is None:
            return word
        value = limits.read(command, word)
        return int(value) if limits.whole else value


class Command:
    def __init__(self, function: Callable[..., Any], name: str = "", description: str = "") -> None:
        self.function = function
        self.name = name or function.__name__
        self.description = description or " ".join((inspect.getdoc(function) or "").split())
        declared = inspect.signature(function, eval_str=True).parameters.values()
        self._parameters = [_Parameter.of(parameter) for parameter in declared]
        self._required = sum(not parameter.optional for parameter in self._parameters)

    @property
    def usage(self) -> str:
        return " ".join([self.name, *map(str, self._parameters)])

    def call(self, words: list[str]) -> None:
        if len(words) < self._required:
            raise self.misuse()
        arguments = []
        for position, word in enumerate(words):
            parameter = self._parameter_at(position)
            if parameter is None:
                raise self.misuse()
            arguments.append(parameter.convert(self.name, word))
        self.function(*arguments)

    def misuse(self) -> ConsoleError:
        return ConsoleError(f"Usage: {self.usage}")

    def choices(self, position: int) -> Iterable[str]:
        parameter = self._parameter_at(position)
        return parameter.spec.choices() if parameter else ()

    def _parameter_at(self, position: int) -> _Parameter | None:
        if position < len(self._parameters):
            return self._parameters[position]
        return self._parameters[-1] if self._parameters and self._parameters[-1].repeats else None
