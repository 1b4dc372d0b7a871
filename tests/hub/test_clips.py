"""Which runs get a clip, how it is filmed, and how it is served."""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress

import psutil
import pytest
from hubs import add_ranked_run, fetch, played, with_tape
from msgspec.structs import replace
from systems import linux_only, posix_only

from redmire.cli.hub import _workers
from redmire.hub.clips.child import without_uploaders_text
from redmire.hub.clips.filming import Filming, FilmingFailed, FilmingPastLimit
from redmire.hub.clips.worker import HOPELESS_SECONDS, OPENGL_RETRY_SECONDS, ClipWorker
from redmire.hub.limits import Limits
from redmire.hub.moderation import Moderator
from redmire.hub.store import jobs
from redmire.hub.worker import Stopping
from redmire.hub_api.board import Board
from redmire.storage.replay import REPLAY, ModStamp, decode_replay
from redmire.storage.run_info import RunInfo, Seat
from redmire.storage.tape import Landmark

CLIP = bytes(range(100))


class QuickFilming:
    """Real filming takes seconds. The browser's tests play a real clip."""

    def __init__(self):
        self.seconds, self.failure = [], None

    def try_opengl(self):
        pass

    def clip_of(self, replay, second):
        self.seconds.append(second)
        if self.failure:
            raise self.failure
        return CLIP


@pytest.fixture
def worker(hub):
    worker = ClipWorker(hub.hub)
    worker.filming = QuickFilming()
    return worker


def waiting(hub):
    with hub.hub.database.reading() as connection:
        return jobs.waiting(connection, "clip")


def test_a_record_gets_a_clip_of_its_highlight_which_is_served_in_ranges(hub, worker):
    ann = hub.player("Ann")
    run = hub.verdict(ann, played())
    path = f"/api/runs/{run.id}/clip"
    assert fetch(hub, path).status == 404
    assert worker.work_once() and not worker.work_once()
    assert ann.run(run.id).clip and worker.filming.seconds == [ann.report(run.id).highlight]
    assert path.encode() in fetch(hub, f"/runs/{run.id}").body
    answers = {
        "bytes=10-19": (206, "bytes 10-19/100", CLIP[10:20]),
        "bytes=0-": (206, "bytes 0-99/100", CLIP),
        "bytes=90-500": (206, "bytes 90-99/100", CLIP[90:]),
        "bytes=-5": (206, "bytes 95-99/100", CLIP[95:]),
        "bytes=100-": (416, "bytes */100", b""),
        "bytes=0-1,5-6": (200, None, CLIP),
        "bytes=-": (200, None, CLIP),
    }
    for wanted, expected in answers.items():
        answer = fetch(hub, path, {"Range": wanted})
        assert (answer.status, answer.headers["Content-Range"], answer.body) == expected
    with hub.hub.database.writing() as connection:
        Moderator(connection).hide_run(run.id, hidden=True)
    assert fetch(hub, path).status == 404


def test_a_run_that_is_beaten_or_hidden_before_its_turn_is_not_filmed(hub, worker):
    ann, bob = hub.player("Ann"), hub.player("Bob")
    add_ranked_run(hub, ann.id, Board("rush"), 1)
    record, hidden = hub.verdict(bob, played()), add_ranked_run(hub, ann.id, Board("siege"), 1)
    with hub.hub.database.writing() as connection:
        Moderator(connection).hide_run(hidden, hidden=True)
    assert waiting(hub) == 3
    while worker.work_once():
        pass
    assert waiting(hub) == 0 and len(worker.filming.seconds) == 1 and bob.run(record.id).clip


def test_checks_come_first(hub, worker):
    ann = hub.player("Ann")
    hub.verdict(ann, played())
    ann.send(played(flags=("cheats",)))
    assert not worker.work_once()
    hub.check_all()
    assert worker.work_once()


@pytest.mark.parametrize(("failure", "pause"), [(FilmingFailed("x"), 3), (FilmingPastLimit("x"), HOPELESS_SECONDS)])
def test_a_failed_clip_is_tried_again_later(hub, worker, failure, pause):
    ann = hub.player("Ann")
    run = hub.verdict(ann, played())
    worker.filming.failure = failure
    assert worker.work_once() and not ann.run(run.id).clip
    worker.filming.failure = None
    if pause == HOPELESS_SECONDS:
        add_ranked_run(hub, hub.player("Bob").id, run.board, 1)
        hub.ahead = pause / 2
        assert not worker.work_once()
    hub.ahead = pause + 1
    assert worker.work_once() and ann.run(run.id).clip


@linux_only
def test_without_opengl_the_hub_says_once_what_to_install_and_the_jobs_wait(hub, monkeypatch, caplog):
    monkeypatch.setenv("SDL_VIDEO_EGL_DRIVER", os.devnull)
    monkeypatch.setenv("__EGL_VENDOR_LIBRARY_FILENAMES", os.devnull)
    hub.verdict(hub.player("Ann"), played())
    worker = ClipWorker(hub.hub)
    assert not worker.work_once() and not worker.work_once()
    hub.ahead = OPENGL_RETRY_SECONDS + 1
    assert not worker.work_once()
    assert caplog.text.count("apt install") == 1 and "OpenGL 3.3 is not available" in caplog.text and waiting(hub) == 1


def test_a_process_without_workers_makes_no_clips(hub):
    assert _workers(hub.hub, 0) == []
    assert [worker.kind for worker in _workers(hub.hub, 2)] == ["check", "check", "clip"]


def test_the_filmed_replay_has_none_of_the_uploaders_text():
    honest = played()
    content = honest.read_tape().content
    weapons = {name: replace(weapon, name="RUDE") for name, weapon in content.weapons.items()}
    rude = with_tape(honest, content=replace(content, weapons=weapons), landmarks=[Landmark(1, "boss", "RUDE")])
    rude = replace(rude, info=RunInfo(seats=(Seat(0, "RUDE"),)), mods=[ModStamp("RUDE", "1", "0")])
    filmed = without_uploaders_text(REPLAY.seal(rude))
    assert b"RUDE" not in REPLAY.open(filmed)[1]
    assert decode_replay(filmed).read_tape() == replace(honest.read_tape(), landmarks=[])


@pytest.mark.parametrize(
    "limit", ["clip_megabytes", pytest.param("check_seconds", marks=pytest.mark.slow)], ids=["memory", "time"]
)
def test_filming_is_ended_at_a_limit_and_leaves_nothing(limit, tmp_path, monkeypatch, usual_priority):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    with pytest.raises(FilmingPastLimit, match=f"{limit}=1"):
        Filming(Limits(**{limit: 1}), lambda: None).clip_of(REPLAY.seal(played()), 0)
    assert not list(tmp_path.iterdir()) and not filming_children(psutil.Process())


@posix_only
def test_filming_has_the_lowest_priority_and_stops_with_its_worker():
    lowered = []

    def stop_once_lowered():
        lowered.extend(child for child in filming_children(psutil.Process()) if child.nice() == 19)
        if lowered:
            raise Stopping

    with pytest.raises(Stopping):
        Filming(Limits(), stop_once_lowered).clip_of(REPLAY.seal(played()), 0)
    assert [child.is_running() for child in lowered] == [False]


@pytest.mark.slow
@posix_only
def test_filming_ends_when_its_parent_is_killed(tmp_path):
    (replay := tmp_path / "run.replay").write_bytes(REPLAY.seal(played()))
    (scratch := tmp_path / "scratch").mkdir()
    program = f"""
from redmire.hub.clips import filming
filming.LOWEST_PRIORITY = {psutil.Process().nice()}
filming.Filming(filming.Limits(), lambda: print(flush=True)).clip_of(filming.Path({str(replay)!r}).read_bytes(), 0)
"""
    environment = os.environ | {"TMPDIR": str(scratch)}
    with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE, env=environment) as parent:
        while not list(scratch.glob("*/home")):
            assert parent.stdout.readline()
        [child] = filming_children(psutil.Process(parent.pid))
        parent.kill()
    with suppress(psutil.NoSuchProcess):
        while child.status() != psutil.STATUS_ZOMBIE:
            time.sleep(0.05)
    assert not list(scratch.glob("*/*.mp4")) and not list(scratch.glob("*/run.replay"))


def filming_children(process):
    living = (child for child in process.children() if child.status() != psutil.STATUS_ZOMBIE)
    return [child for child in living if "redmire.hub.clips.child" in child.cmdline()]
