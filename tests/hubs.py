"""A real hub on loopback, and runs to send to it."""

import functools
import hashlib
import http.client
import random
import secrets
import threading
import time
from contextlib import ExitStack, closing
from types import SimpleNamespace

import numpy as np
from msgspec.structs import replace
from sqlalchemy import insert

from redmire.content.builtin import builtin_content
from redmire.game.recording.live_run import LiveRun, Purpose
from redmire.game.recording.track import Track
from redmire.game.run.choosing import completed
from redmire.hub.checking.check import Upload, check
from redmire.hub.checking.fingerprints import Fingerprints
from redmire.hub.checking.map_check import check_map
from redmire.hub.hub import Hub, open_stores
from redmire.hub.limits import Limits
from redmire.hub.serving import http_server, listen, url_of, working
from redmire.hub.store import jobs, schema
from redmire.hub.verdicts import store_verdict
from redmire.hub.worker import CheckWorker
from redmire.hub_api.client import HubClient
from redmire.net.identity import Identity
from redmire.sim.header import RunHeader
from redmire.sim.inputs import INPUT
from redmire.sim.modes.choice import content_for
from redmire.storage.envelope import packed
from redmire.storage.replay import REPLAY
from redmire.storage.run_info import RunInfo
from redmire.storage.tape import Tape

RUSH = RunHeader("rush", seed=1)
HOSTILE_NAMES = [
    "<script>alert()</script>",
    '" onfocus="x" \'',
    "{{ 7*7 }} &amp;",
    "مرحبا 123 (بالعالم)",
    ("Z" + "\u0301" * 3) * 6,
    "W" * 24,
]


@functools.cache
def played(header=RUSH, style=0, *, fights_for=4, flags=()):
    """Return the replay of a whole run. The autopilot fights for some seconds, with slips that follow from `style`.

    It then stands idle until it dies.
    """
    header = completed(header, builtin_content())
    return play_on(Track(Tape(header, content_for(header, builtin_content()))), style, fights_for, flags)


def play_on(track, style, fights_for, flags=()):
    from redmire.sim.autopilot.player import Autopilot

    run, dice, pilot = track.run, random.Random(style), Autopilot(track.run)
    while run.outcome == "running":
        inputs = np.zeros(run.header.players, INPUT)
        # Whichever day's run it is, it must score to be ranked.
        if run.ticks < fights_for * 60 or (run.header.daily and not run.score):
            for command in pilot.commands():
                track.apply(command)
            inputs = pilot.inputs()
            if dice.random() < 0.05:
                inputs["move_x"] = dice.randint(-127, 127)
        track.tick(inputs)
    info = RunInfo(flags=flags)
    info.name_own_seats("Trooper", run.header.players)
    return LiveRun(track, Purpose.PLAY, info).replay()


def with_tape(replay, **changes):
    return replace(replay, tape=packed(replace(replay.read_tape(), **changes)))


def identity_of(name):
    return Identity(hashlib.sha256(name.encode()).digest())


class _ThisProcess:
    """Checks without a child, which would take seconds to start."""

    def __init__(self, limits):
        self._limits = limits

    def start(self, while_waiting):
        pass

    def check(self, upload, while_waiting):
        return check(upload, self._limits)

    def check_map(self, upload, while_waiting):
        return check_map(upload, self._limits)

    def stop(self):
        pass


class LocalHub:
    """Runs wait until `check_all`, or `keep_checking`. The hub's clock is `ahead` of the real one by some seconds."""

    def __init__(self, folder, *, database=None, files=None, port=0, url="", **limits):
        self.folder, self.database_url, self.ahead = folder, database, 0.0
        self._stack = ExitStack()
        stores = open_stores(folder, database, files)
        hub = Hub(*stores, limits=Limits(**limits), name="Test hub", url=url, clock=lambda: time.time() + self.ahead)
        self.hub = self._stack.enter_context(closing(hub))
        self.worker = CheckWorker(hub)
        self.worker.process = _ThisProcess(hub.limits)
        listener = self._stack.enter_context(listen("127.0.0.1", port))
        self.url, self.port = url_of(listener), listener.getsockname()[1]
        server = http_server(hub)
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        self._stack.callback(thread.join)
        self._stack.callback(setattr, server, "should_exit", True)
        while not server.started:
            time.sleep(0.002)

    def player(self, name):
        """Return a client that has joined, with its `id`."""
        client = HubClient(self.url, identity_of(name))
        client.id = client.join(name).id
        return client

    def check_all(self):
        while self.worker.work_once():
            pass

    def keep_checking(self):
        self._stack.enter_context(working([self.worker]))

    def verdict(self, client, replay, **options):
        """Send a run, and return it as it is after its check."""
        run = client.send(replay, **options)
        self.check_all()
        return client.run(run.id)

    def publication(self, client, zipped, proofs):
        """Publish a map, and return its publication as it is after the check."""
        publication = client.publish(zipped, proofs)
        self.check_all()
        return client.publication(publication.id)

    def close(self):
        self._stack.close()


def fetch(hub, path, headers=None):
    with closing(http.client.HTTPConnection("127.0.0.1", hub.port)) as connection:
        connection.request("GET", path.partition("#")[0], headers=headers or {})
        answer = connection.getresponse()
        return SimpleNamespace(status=answer.status, headers=answer.headers, body=answer.read())


def answered(game, condition):
    """Let steps pass until the hub's answers have made the condition true, and return its value."""
    deadline = time.monotonic() + 30
    while not (value := condition()):
        assert time.monotonic() < deadline, "The game did not get its answer"
        game.wait()
        time.sleep(0.002)
    return value


def add_ranked_run(hub, player_id, board, score):
    """Rank a made-up run, which has no replay, and return its id."""
    token = secrets.token_hex(8)
    with hub.hub.database.writing() as connection:
        row = {"digest": token, "size": 0, "received": hub.hub.clock(), "bot": board.bots, "mode": board.mode}
        added = insert(schema.runs).values(player_id=player_id, state="pending", **row).returning(schema.runs.c.id)
        run_id = connection.scalar(added)
        jobs.add(connection, "check", run_id, player_id)
    sample = sample_verdict()
    result = replace(sample.result, score=score, mode=board.mode, quest=board.quest, timed=False)
    prints = Fingerprints(-run_id, -run_id, [])
    verdict = sample._replace(board=board, team=str(player_id), merit=score, result=result, fingerprints=prints)
    store_verdict(hub.hub, jobs.Job("check", run_id, 0), verdict)
    return run_id


@functools.cache
def sample_verdict():
    return check(Upload(REPLAY.seal(played()), 0, False), Limits())
