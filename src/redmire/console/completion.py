"""What the word before the caret could become."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from redmire.console.command import Command
from redmire.console.names import BUILTIN, Names
from redmire.console.parser import caret_at_end, quote


class Candidate(NamedTuple):
    text: str
    description: str


class Completions(NamedTuple):
    start: int
    candidates: list[Candidate]


def complete(names: Names, before_caret: str) -> Completions:
    """Return cvars, commands and aliases for a first word; the command's own choices for a later one."""
    earlier, word, start = caret_at_end(before_caret)
    look_up = names.get
    if len(earlier) > 1 and earlier[0].casefold() == BUILTIN:
        earlier, look_up = earlier[1:], names.built_in
    if not earlier:
        options = {entry.name: entry.description for entry in names}
    elif isinstance(command := look_up(earlier[0]), Command):
        choices = command.choices(len(earlier) - 1)
        options = {choice: _description(names, choices, choice) or command.usage for choice in choices}
    else:
        options = {}
    prefix = word.casefold().replace("\\", "/")
    matching = (option for option in options if option.casefold().startswith(prefix))
    return Completions(start, [Candidate(quote(option), options[option]) for option in matching])


def _description(names: Names, choices: Iterable[str], choice: str) -> str:
    entry = choices[choice] if isinstance(choices, Mapping) else names.get(choice)
    return entry.description if entry else ""
