"""Several processes on a real PostgreSQL and a real S3 server."""

import json
import re
from contextlib import closing
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest
from hub_processes import all_runs, audit, joined, numbered_run, patiently, unchecked
from services import PASSWORD, wait_until
from systems import posix_only

from redmire.hub.hub import open_stores
from redmire.hub_api.board import Board
from redmire.hub_api.errors import HubAway
from redmire.resources.errors import ResourceError

pytestmark = [pytest.mark.slow, posix_only]


def assert_an_outage(url):
    with pytest.raises(HTTPError) as refusal:
        urlopen(url)
    with refusal.value as answer:
        assert (answer.status, json.load(answer)["error"]) == (503, "outage")


def test_two_servers_and_two_workers_share_the_work_and_outlast_outages(shared_cluster, postgres, s3):
    servers = [shared_cluster.server("--workers", 0) for _ in range(2)]
    workers = [shared_cluster.worker() for _ in range(2)]
    ann, bob = clients = [joined(server, name) for server, name in zip(servers, ("Ann", "Bob"), strict=True)]
    sent = []

    def send(count):
        for _ in range(count):
            sent.append(patiently(clients[len(sent) % 2].send, numbered_run(len(sent))).id)

    def checked_by(worker):
        return [int(run) for run in re.findall(r"Run (\d+): ranked", worker.output)]

    def both_have_worked():
        return all(map(checked_by, workers))

    with closing(shared_cluster.open_stores()[0]) as database:
        while not both_have_worked():
            send(4)
            wait_until(lambda: not unchecked(database), "the verdicts")
        assert bob.replay(sent[0]) == ann.replay(sent[0])
        send(6)
        with postgres.outage():
            for server in servers:
                assert_an_outage(f"{server.url}/api/runs")
            with pytest.raises(HubAway, match="HTTP 503"):
                ann.send(numbered_run(len(sent)))
            wait_until(lambda: all("Cannot use the database" in each.output for each in workers), "the workers")
        send(6)
        with s3.outage():
            assert_an_outage(f"{servers[1].url}/api/runs/{sent[0]}/replay")
            with pytest.raises(HubAway, match="HTTP 503"):
                clients[len(sent) % 2].send(numbered_run(len(sent)))
            assert ann.board(Board("rush")).entries == 2
        send(2)
        wait_until(lambda: not unchecked(database), "the verdicts")
    for server in servers:
        assert [(run["id"], run["state"]) for run in all_runs(server)] == [(run, "ranked") for run in sent[::-1]]
    shared_cluster.stop()
    both = checked_by(workers[0]) + checked_by(workers[1])
    assert len(both) == len(set(both))
    audit(shared_cluster, s3)


def test_a_wrong_password_is_named_in_one_line_and_not_shown(tmp_path, postgres, s3, monkeypatch):
    database, wrong = postgres.empty_database(), f"not-{PASSWORD}"
    with pytest.raises(ResourceError, match="password authentication failed") as for_the_database:
        open_stores(tmp_path, database.replace(PASSWORD, wrong))
    monkeypatch.setenv("AWS_SECRET_ACCESS_KEY", wrong)
    with pytest.raises(ResourceError, match="403 Forbidden") as for_the_files:
        open_stores(tmp_path, database, s3.new_files())
    for message in map(str, (for_the_database.value, for_the_files.value)):
        assert (PASSWORD in message, "\n" in message) == (False, False)
