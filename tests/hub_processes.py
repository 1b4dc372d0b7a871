"""Hubs as real processes, and an audit of what they have stored."""

import json
import os
import subprocess
import time
from collections import Counter
from contextlib import closing, suppress
from urllib.request import urlopen

import psutil
from driving import COMMAND
from hubs import RUSH, identity_of, played
from msgspec.structs import replace
from services import PASSWORD, free_ports, wait_until
from sqlalchemy import select

from redmire.hub.hub import open_stores
from redmire.hub.store import discards, jobs, schema
from redmire.hub.store.files import map_report_name, map_zip_name, picture_name, replay_name, report_name
from redmire.hub.store.places import buckets_of
from redmire.hub_api.client import HubClient
from redmire.hub_api.errors import HubAway


class HubProcess:
    """One `redmire hub` command. Each start has a session of its own, by which its children are known."""

    def __init__(self, log, *arguments, environment=None):
        self.log, self._sessions = log, []
        self._command = [*COMMAND, "hub", *map(str, arguments)]
        self._environment = {"TMPDIR": str(log.parent), **(environment or {})}
        self.start()

    def start(self):
        with self.log.open("ab") as log:
            self._earlier_output = log.tell()
            self.process = subprocess.Popen(
                self._command, stdout=log, stderr=log, env=os.environ | self._environment, start_new_session=True
            )
        self._sessions.append(self.process.pid)

    @property
    def output(self):
        return self.log.read_text()

    def terminate(self):
        """A process that is still importing cannot answer a signal yet."""
        wait_until(lambda: b"the database" in self.log.read_bytes()[self._earlier_output :], "the first line")
        self.process.terminate()

    def family(self):
        """Return all that still run of every start, children included."""
        found = []
        for process in psutil.process_iter():
            with suppress(psutil.Error, ProcessLookupError):
                if os.getsid(process.pid) in self._sessions and process.status() != psutil.STATUS_ZOMBIE:
                    found.append(process)
        return found

    def children_with(self, word):
        found = []
        for child in psutil.Process(self.process.pid).children():
            with suppress(psutil.Error):
                found += [child] * (word in " ".join(child.cmdline()))
        return found

    def crash_and_start_again(self):
        assert self.process.poll() is None, self.output
        self.process.kill()
        self.process.wait()
        self.start()

    def assert_a_clean_end(self):
        assert self.process.wait(100) == 0, self.output
        wait_until(lambda: not self.family(), "the children to end")
        assert "Traceback" not in self.output
        assert PASSWORD not in self.output

    def close(self):
        for process in self.family():
            with suppress(psutil.Error):
                process.kill()
        self.process.wait()


class Cluster:
    """Processes that share one database and one place for files. Without URLs, both lie in the folder."""

    def __init__(self, folder, database=None, files=None):
        self.folder, self.database_url, self.files_url = folder, database, files
        self.processes = []
        self._options = ["--data", folder / "data"]
        if database:
            self._options += ["--database", database, "--files", files]

    def server(self, *options, **more):
        (port,) = free_ports(1)
        server = self._start("serve", "--port", port, *options, **more)
        server.url = f"http://127.0.0.1:{port}"
        return server

    def worker(self, **more):
        return self._start("worker", **more)

    def stop(self):
        for each in self.processes:
            each.terminate()
        for each in self.processes:
            each.assert_a_clean_end()

    def close(self):
        for each in self.processes:
            each.close()

    def open_stores(self):
        return open_stores(self.folder / "data", self.database_url, self.files_url)

    def _start(self, *arguments, **more):
        log = self.folder / f"{len(self.processes)}.log"
        self.processes.append(HubProcess(log, *arguments, *self._options, **more))
        return self.processes[-1]


def patiently(request, *arguments):
    """Ask as the game does, until a hub answers."""

    def attempt():
        with suppress(HubAway):
            return request(*arguments)

    return wait_until(attempt, "an answer")


def joined(server, name):
    client = HubClient(server.url, identity_of(name))
    client.id = patiently(client.join, name).id
    return client


def numbered_run(number):
    return played(replace(RUSH, seed=1000 + number), fights_for=0)


def all_runs(server):
    runs, after = [], ""
    while after is not None:
        with urlopen(f"{server.url}/api/runs?limit=100&after={after}") as answer:
            page = json.load(answer)
        runs, after = runs + page["runs"], page["next"]
    return runs


def unchecked(database):
    with database.reading() as connection:
        return jobs.waiting(connection, "check")


def audit(cluster, s3=None):
    """Compare the boards, the tallies, the storage counts and the files with the runs, as they will be a day later."""
    database, files = cluster.open_stores()
    with closing(database):
        tomorrow = time.time() + discards.KEPT_SECONDS
        files.delete_half_written(tomorrow)
        while discards.delete_next(database, files, tomorrow):
            pass
        with database.reading() as connection:
            rows = {name: connection.execute(select(table)).all() for name, table in schema.metadata.tables.items()}
    ranked = [run for run in rows["runs"] if run.state == "ranked"]
    best = {(run.board_id, run.team): run for run in sorted(ranked, key=lambda run: (run.merit, -run.id))}
    entries = {(entry.board_id, entry.team): (entry.run_id, -entry.sort_key) for entry in rows["entries"]}
    assert entries == {key: (run.id, run.merit) for key, run in best.items()}
    assert {board.id: board.entries for board in rows["boards"]} == Counter(board for board, _ in best)
    tallies = Counter((run.board_id, *bucket) for run in best.values() for bucket in enumerate(buckets_of(-run.merit)))
    assert {(row.board_id, row.level, row.bucket): row.entries for row in rows["tallies"]} == tallies
    sizes = {replay_name(run.player_id, run.digest): run.size for run in ranked}
    assert {name: len(files.get(name)) for name in sizes} == sizes
    stored, map_files = Counter(), files_of_maps(rows, ranked)
    for name, player in map_files.items():
        stored[player] += len(files.get(name))
    for run in ranked:
        stored[run.player_id] += run.size
    assert {player.id: player.stored_bytes for player in rows["players"]} == {
        player.id: stored[player.id] for player in rows["players"]
    }
    if s3:
        names = s3.names_in(cluster.files_url)
    else:
        names = {path.relative_to(files.folder).as_posix() for path in files.folder.rglob("*") if path.is_file()}
    names = {name for name in names if not name.startswith("clips/")}
    assert names == {"hub.id", *sizes, *map_files, *(report_name(run.id) for run in ranked if not run.map_version_id)}


def files_of_maps(rows, ranked):
    """Return whose each is. All of the runs on maps must be proofs."""
    authors = {row.id: row.player_id for row in rows["maps"]}
    versions = {row.id: (authors[row.map_id], row.digest) for row in rows["map_versions"]}
    owners = {map_zip_name(*version): version[0] for version in versions.values()}
    owners |= {
        picture_name(*versions[row.version_id], row.id): versions[row.version_id][0] for row in rows["map_levels"]
    }
    return owners | {map_report_name(run.player_id, run.digest): run.player_id for run in ranked if run.map_version_id}
