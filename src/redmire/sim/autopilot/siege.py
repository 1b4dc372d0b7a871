"""The autopilot's building in a siege: it mends, rings the middle with sentries and a wall, and upgrades."""

import math
from collections.abc import Iterator

from redmire.sim.commands import WALL_JOB, Build, CallWave, RunCommand
from redmire.sim.modes.rules import siege_of
from redmire.sim.modes.siege import SiegeRules
from redmire.sim.modes.siege_levels import line_of
from redmire.sim.run import Run
from redmire.sim.spawner import GOLDEN_TURN, Point, around
from redmire.sim.tiles import TILE_SIZE

TICKS_A_JOB, TICKS_A_JOB_IN_A_WAVE = 8, 248
FIRST_SENTRIES, SENTRIES_A_WAVE = 4, 3
INNER_RING, OUTER_RING, WALL_RING = 90.0, 235.0, 290.0
FIRST_WALLED_WAVE = 4
_SPOTS = 120


def next_job(run: Run) -> list[RunCommand]:
    """Return the first wanted job that can be done. With none left before the first wave, call that wave."""
    if not (siege := siege_of(run.rules)) or run.ticks % (TICKS_A_JOB_IN_A_WAVE if siege.fighting else TICKS_A_JOB):
        return []
    for job, point in _wanted_jobs(run, siege):
        order = Build(run.ticks // TICKS_A_JOB % run.header.players, job, point)
        quote = siege.construction.quote(order)
        if not quote.refusal:
            return [order]
        if quote.lacks_scrap and job != "repair":
            break  # It saves up for this one.
    return [CallWave()] if siege.number == 0 or siege.held else []


def _wanted_jobs(run: Run, siege: SiegeRules) -> Iterator[tuple[str, Point]]:
    kinds = run.world.ally_kinds
    failing = [ally for ally in run.world.allies if ally["alive"] and ally["health"] < kinds[ally["kind"]].health / 2]
    choices = [
        name for name in siege.plan.builds if run.content.allies[name].gun and not run.content.allies[name].follow
    ]
    sentries = [ally for ally in run.world.allies if ally["alive"] and ally["paid"] and kinds[ally["kind"]].gun]
    if siege.fighting:  # It keeps most of the scrap for the break, in which the wall can be closed.
        yield from (("repair", (float(ally["x"]), float(ally["y"]))) for ally in failing)
        if siege.coming:
            return
    else:
        yield "repair", (0.0, 0.0)
    if siege.in_break and siege.number + 1 >= FIRST_WALLED_WAVE:
        steps = int(2 * math.tau * WALL_RING / TILE_SIZE)
        yield from ((WALL_JOB, around(*siege.middle, step / steps, WALL_RING)) for step in range(steps))
    if choices and len(sentries) < FIRST_SENTRIES + SENTRIES_A_WAVE * siege.number:
        # The later choices are for larger crowds.
        choices = choices[: 1 + siege.number]
        standing = [kinds[ally["kind"]].id for ally in sentries]
        job = min(choices, key=lambda name: sum(other in line_of(run.content.allies, name) for other in standing))
        gun = run.content.allies[job].gun
        near, far = (INNER_RING, 2 * INNER_RING) if gun and gun.lobbed else (2 * INNER_RING, OUTER_RING)
        for spot in range(len(sentries), len(sentries) + _SPOTS):
            yield job, around(*siege.middle, spot * GOLDEN_TURN, near + (far - near) * (spot % 3) / 2)
    for ally in sorted(sentries, key=lambda ally: int(ally["paid"])):
        yield "upgrade", (float(ally["x"]), float(ally["y"]))
