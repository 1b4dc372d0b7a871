"""One line that says which run this is."""

from __future__ import annotations

from typing import TYPE_CHECKING

from redmire.content.choices import USUAL_DIFFICULTY
from redmire.translation import _
from redmire.ui.wording.names import run_title

if TYPE_CHECKING:
    from redmire.sim.run import Run


def caption_of(run: Run) -> str:
    header, content = run.header, run.content
    parts = [_("Daily {date}").format(date=header.daily)] if header.daily else []
    parts.append(run_title(content, header.mode, header.quest or "", header.arena or ""))
    if header.difficulty and header.difficulty != USUAL_DIFFICULTY:
        parts.append(content.difficulties[header.difficulty].name)
    if header.mutators:
        parts.append(", ".join(content.mutators[mutator].name for mutator in header.mutators))
    return "  ·  ".join(parts)
