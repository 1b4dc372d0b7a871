"""Times the same requests on a small hub and on a large one."""

import itertools
import secrets
import statistics
from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from sqlalchemy import insert, select

from redmire.hub.checking.check import Checked, Upload, check
from redmire.hub.checking.fingerprints import Fingerprints
from redmire.hub.hub import Hub, open_stores
from redmire.hub.limits import Limits
from redmire.hub.store import jobs, schema
from redmire.hub.store.boards import BoardEntry
from redmire.hub.verdicts import store_verdict
from redmire.hub_api.client import HubClient
from redmire.net.identity import Identity
from redmire.sim.header import RunHeader
from tools.hub_speed.filling import BOARD, TOP_SCORE, fill
from tools.hub_speed.replays import played
from tools.hub_speed.serving import fetch, milliseconds, print_head, print_row, served

_TRIES = 41


def compare(scratch: Path, sizes: list[int], databases: list[str | None]) -> None:
    sample = check(Upload(played(RunHeader("rush", 1), 4), 0, False), Limits())
    with ExitStack() as stack:
        hubs = []
        for number, (size, database) in enumerate(zip(sizes, databases, strict=True)):
            data = scratch / f"size-{number}"
            hub = stack.enter_context(closing(Hub(*open_stores(data, database))))
            fill(hub.database, size)
            hubs.append(actions_on(hub, stack.enter_context(served(data, database)), sample))
        print_head("Stored runs", *(f"{size:,}" for size in sizes), "Ratio")
        for name in hubs[0]:
            # The two hubs take turns, so that a busy moment of the machine slows both.
            times = [[milliseconds(actions[name]) for actions in hubs] for _ in range(_TRIES)]
            small, large = map(statistics.median, zip(*times, strict=True))
            print_row(name, f"{small:.1f} ms", f"{large:.1f} ms", f"{large / small:.2f}")


def actions_on(hub: Hub, url: str, sample: Checked) -> dict[str, Callable[[], object]]:
    player, deep = _entry_at(hub, 0.5)[0], _entry_at(hub, 0.9)[1]
    views = {"the top": "", "a deep page": f"&after={deep}", "around a player": f"&view=around&player={player}"}
    pages = {
        **{f"A board in the API: {name}": f"/api/board?{BOARD.query}{view}" for name, view in views.items()},
        **{f"A board on the site: {name}": f"/boards?{BOARD.query}{view}" for name, view in views.items()},
        "The front page": "/",
        "A player's page": f"/players/{player}",
        "`/api/standing`": f"/api/standing?{BOARD.query}&player={player}",
        "`/api/runs`": "/api/runs",
        "`/api/runs` for one player and state": f"/api/runs?player={player}&state=ranked",
        "A player in the API": f"/api/players/{player}",
        "Finding players by name": "/api/players?name=trooper2",
    }
    scores = itertools.count(TOP_SCORE // 2)
    return {
        **{name: partial(fetch, url + page) for name, page in pages.items()},
        "Joining under a taken name": lambda: HubClient(url, Identity(secrets.token_bytes(32))).join("Trooper"),
        "Ranking one more run": lambda: _rank(hub, sample, next(scores)),
    }


def _entry_at(hub: Hub, share: float) -> tuple[int, BoardEntry]:
    """Return the player and the entry that stand so far down the board."""
    boards, entry = schema.boards.c, schema.entries.c
    with hub.database.reading() as connection:
        board = connection.execute(select(boards.id, boards.entries).where(boards.query == BOARD.query)).one()
        rows = select(entry.team, entry.sort_key, entry.run_id).where(entry.board_id == board.id)
        rows = rows.order_by(entry.sort_key, entry.run_id).offset(int(board.entries * share)).limit(1)
        team, sort_key, run_id = connection.execute(rows).one()
    return int(team), BoardEntry(sort_key, run_id)


def _rank(hub: Hub, sample: Checked, score: int) -> None:
    """Store a run of five minutes that betters its team's entry."""
    with hub.database.writing() as connection:
        row = {"digest": f"new {score}", "size": 0, "received": 0, "bot": False, "mode": BOARD.mode, "state": "pending"}
        added = insert(schema.runs).values(player_id=1, **row).returning(schema.runs.c.id)
        job = jobs.Job("check", connection.execute(added).scalar_one(), 0)
        jobs.add(connection, "check", job.subject, 1)
    prints = Fingerprints(-score, -score, [secrets.randbits(63) for _ in range(300)])
    result = replace(sample.result, score=score)
    verdict = sample._replace(board=BOARD, team="new", merit=score, result=result, fingerprints=prints)
    assert store_verdict(hub, job, verdict) == "ranked"
