"""The line that says which run a lobby will play next. It travels in English, and each member translates it."""

import re
from collections.abc import Sequence

from redmire.content.entry import Entry
from redmire.content.schema import Content, Mode
from redmire.ui.wording.names import danger_text, shown_as

_SEPARATOR = ", "


def english_plan(mode: Mode, danger: int | None, choices: Sequence[Entry]) -> str:
    level = [] if danger is None else [f"Danger {danger}"]
    return _SEPARATOR.join([mode.translatable_name, *level, *(choice.translatable_name for choice in choices)])


def plan_text(content: Content, plan: str) -> str:
    def shown(choice: str) -> str:
        if danger := re.fullmatch(r"Danger ([0-9])", choice):
            return danger_text(int(danger[1]))
        return shown_as(choice, content.difficulties, content.arenas, content.mutators)

    mode, *choices = plan.split(_SEPARATOR)
    return _SEPARATOR.join([shown_as(mode, content.modes), *map(shown, choices)])
