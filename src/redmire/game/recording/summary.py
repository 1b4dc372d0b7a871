"""A run's figures as they are stored, and the score table that it belongs in."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from msgspec.structs import replace

from redmire.content.choices import USUAL_DIFFICULTY
from redmire.sim.header import RunHeader
from redmire.sim.modes.rules import expedition_of, siege_of
from redmire.sim.modes.siege_score import stars_of
from redmire.storage.rows import ScoreTable
from redmire.storage.summary import Summary

if TYPE_CHECKING:
    from redmire.sim.run import Run


def table_of(header: RunHeader) -> ScoreTable:
    difficulty = "" if header.difficulty == USUAL_DIFFICULTY else header.difficulty or ""
    return ScoreTable(
        header.mode,
        header.quest or "",
        header.rules_version,
        arena=header.arena or "",
        difficulty=difficulty,
        mutators=",".join(header.mutators),
        daily=header.daily,
        danger=header.danger,
        map=header.map,
    )


def summary_of(run: Run) -> Summary:
    header, result, status, table = run.header, run.result(), run.world.status, table_of(run.header)
    summary = Summary(
        mode=table.mode,
        quest=table.quest,
        players=header.players,
        outcome=result.outcome,
        ticks=result.ticks,
        score=result.score,
        kills=result.kills,
        shots=result.shots,
        hits=result.hits,
        level=result.level,
        weapon=result.weapon,
        words_per_minute=result.words_per_minute,
        timed=run.mode.score == "time",
        arena=table.arena,
        difficulty=table.difficulty,
        mutators=table.mutators,
        daily=table.daily,
        troopers=",".join(header.troopers),
        map=table.map,
    )
    if header.rules_version == 1:
        return summary
    if (siege := siege_of(run.rules)) and siege.plan.scoring:
        summary = replace(summary, stars=sum(stars_of(siege.feats, siege.plan.scoring)))
    if expedition := expedition_of(run.rules):
        summary = replace(
            summary,
            danger=header.danger,
            waves=expedition.waves_cleared,
            sites=",".join(site.id for site in expedition.visited_sites),
            largest_sets=",".join(expedition.feats.largest_sets()),
            **expedition.feats.figures(),
        )
    return replace(
        summary,
        hurt=math.ceil(min(status["damage_taken"], 1e15)),
        weapon_level=int(run.world.players["weapon_levels"].max()) + 1,
        bosses=int(status["bosses"]),
        elites=int(status["elites"]),
        evolutions=int(status["evolutions"]),
        revivals=int(status["revivals"]),
    )
