"""A run's figures as they are stored, and the score table that it belongs in."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from msgspec.structs import replace

from redmire.content.choices import USUAL_DIFFICULTY
from redmire.sim.header import RunHeader
from redmire.storage.rows import ScoreTable
from redmire.storage.summary import Summary

if TYPE_CHECKING:
    from redmire.sim.run import Run


def table_of(header: RunHeader) -> ScoreTable:
    difficulty = "" if header.difficulty == USUAL_DIFFICULTY else header.difficulty or ""
    choices = (header.arena or "", difficulty, ",".join(header.mutators), header.daily)
    return ScoreTable(header.mode, header.quest or "", header.rules_version, *choices)


def summary_of(run: Run) -> Summary:
    header, result, status, table = run.header, run.result(), run.world.status, table_of(run.header)
    summary = Summary(
        *(table.mode, table.quest, header.players, result.outcome, result.ticks, result.score, result.kills),
        *(result.shots, result.hits, result.level, result.weapon, result.words_per_minute),
        *(run.mode.score == "time", table.arena, table.difficulty, table.mutators, table.daily),
        troopers=",".join(header.troopers),
    )
    if header.rules_version == 1:
        return summary
    return replace(
        summary,
        hurt=math.ceil(min(status["damage_taken"], 1e15)),
        weapon_level=int(run.world.players["weapon_levels"].max()) + 1,
        **{feat: int(status[feat]) for feat in ("bosses", "elites", "evolutions", "revivals")},
    )
