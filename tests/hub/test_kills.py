"""The server, the workers and their children are killed while runs come in."""

import random
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import psutil
import pytest
from hub_processes import all_runs, audit, joined, numbered_run, patiently, unchecked
from msgspec.structs import replace
from services import wait_until
from systems import posix_only

from redmire.hub_api.board import Board

pytestmark = [pytest.mark.slow, posix_only]

RUNS, BATCH, PLAYERS = 200, 20, 8


def kill_the_checking_child(worker):
    for child in wait_until(lambda: worker.children_with("checking.child"), "a child"):
        with suppress(psutil.NoSuchProcess):
            child.kill()


@pytest.mark.parametrize(("kind", "seed"), [("local_cluster", 1), ("shared_cluster", 2)])
def test_every_acknowledged_run_is_ranked_exactly_once(request, kind, seed):
    cluster, dice = request.getfixturevalue(kind), random.Random(seed)
    server, workers = cluster.server("--workers", 0), [cluster.worker(), cluster.worker()]
    honest = [numbered_run(number) for number in range(RUNS)]
    clients = [joined(server, f"P{number}") for number in range(PLAYERS)]
    victims = (["server", "worker", "child"] * 4)[: RUNS // BATCH]
    dice.shuffle(victims)
    sent, forged = [], []
    with closing(cluster.open_stores()[0]) as database, ThreadPoolExecutor(4) as pool:
        for victim in victims:
            # Uploads do not outrun the checks, so that a kill meets workers that are busy.
            wait_until(lambda: unchecked(database) <= BATCH // 2, "the workers")
            batch = [(dice.choice(clients), replay) for replay in honest[len(sent) : len(sent) + BATCH]]
            answers = [pool.submit(patiently, client.send, replay) for client, replay in batch]
            lie = replace(batch[0][1], result=replace(batch[0][1].result, score=10**6))
            forged.append(pool.submit(patiently, clients[0].send, lie))
            answers[dice.randrange(BATCH - 5)].result()
            time.sleep(dice.uniform(0, 0.03))
            if victim == "child":
                kill_the_checking_child(dice.choice(workers))
            else:
                (server if victim == "server" else dice.choice(workers)).crash_and_start_again()
            sent += [(answer.result().id, *upload) for answer, upload in zip(answers, batch, strict=True)]
        refused = [(answer.result().id, "refused", clients[0].id, None) for answer in forged]
        wait_until(lambda: not unchecked(database), "the last verdict")
    patiently(clients[0].about)
    ranked = [(run, "ranked", client.id, replay.result.score) for run, client, replay in sent]
    listed = [(run["id"], run["state"], run["player_id"], run["score"]) for run in all_runs(server)]
    assert (len(ranked), sorted(listed)) == (RUNS, sorted(ranked + refused))
    best = {player: score for _, _, player, score in sorted(ranked, key=lambda run: run[3])}
    assert {row.run.player_id: row.run.score for row in clients[0].board(Board("rush")).rows} == best
    cluster.stop()
    audit(cluster, request.getfixturevalue("s3") if cluster.files_url else None)
