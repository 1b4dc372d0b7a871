"""One line that says which run this is."""

from __future__ import annotations

from typing import TYPE_CHECKING

from redmire.content.choices import USUAL_DIFFICULTY
from redmire.languages.formats import with_commas
from redmire.ui.wording.names import danger_text, dated_title, run_title

if TYPE_CHECKING:
    from redmire.sim.run import Run


def caption_of(run: Run) -> str:
    header, content = run.header, run.content
    parts = [dated_title(header.mode, header.daily)] if header.daily else []
    parts.append(run_title(content, header.mode, header.quest or "", header.arena or "", on_a_map=bool(header.map)))
    if header.difficulty and header.difficulty != USUAL_DIFFICULTY:
        parts.append(content.difficulties[header.difficulty].shown_name)
    if run.mode.expedition:
        parts.append(danger_text(header.danger))
    if header.mutators:
        parts.append(with_commas(content.mutators[mutator].shown_name for mutator in header.mutators))
    return "  ·  ".join(parts)
