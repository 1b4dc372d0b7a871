"""Checks one run: it simulates the replay, and ranks what the simulation gave."""

import hashlib
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from redmire.content.builtin import builtin_content
from redmire.content.schema import Content
from redmire.game.recording.playback import Playback
from redmire.game.run.run_code import code_of
from redmire.hub.checking.admission import Unrankable, check_header, check_ranking, read_upload
from redmire.hub.checking.fingerprints import Fingerprinter, Fingerprints
from redmire.hub.checking.reporter import NOTE_TICKS, Reporter
from redmire.hub.limits import Limits
from redmire.hub_api.board import Board
from redmire.hub_api.report import RunReport
from redmire.ranking import ranking
from redmire.resources.errors import ResourceError
from redmire.sim.dtypes import EventKind
from redmire.sim.modes.choice import content_for
from redmire.storage.replay import Replay
from redmire.storage.summary import Summary
from redmire.storage.tape import Tape


class Upload(NamedTuple):
    data: bytes
    received: float
    bot: bool


class Checked(NamedTuple):
    board: Board
    team: str
    merit: int
    result: Summary
    code: str | None
    fingerprints: Fingerprints
    report: bytes


def check(upload: Upload, limits: Limits) -> Checked:
    """Raises Unrankable. The claimed result decides nothing but a refusal, since the simulation must give the same."""
    replay = read_upload(upload.data, limits)
    try:
        tape = replay.read_tape()
        check_header(tape.header, upload.received, replay.result.seconds)
        verdict = ranking(replay)
        check_ranking(verdict.for_a_bot() if upload.bot else verdict)
        result, fingerprints, report = _simulate(replace(tape, content=released_content(tape), landmarks=[]), replay)
    except ResourceError as error:
        raise Unrankable(f"The replay cannot be played: {error}") from error
    board = replace(Board.of_header(tape.header, bots=upload.bot), players=result.players)
    code = code_of(tape.header, builtin_content())
    return Checked(board, _team_of(replay), verdict.merit, result, code, fingerprints, msgspec.json.encode(report))


def released_content(tape: Tape) -> Content:
    """Return the hub's own content for the run, so that nothing in the replay's can be of use or be shown."""
    stock = builtin_content()
    # Online, a tape holds every trooper, for those who may arrive.
    troopers = {name: stock.troopers[name] for name in tape.content.troopers if name in stock.troopers}
    return replace(content_for(tape.header, stock), troopers=troopers)


def _simulate(tape: Tape, replay: Replay) -> tuple[Summary, Fingerprints, RunReport]:
    playback = Playback(tape, replay.result)
    track, run = playback.track, playback.run
    track.seek_index.keyframes.budget = 0
    reporter, fingerprinter = Reporter(run), Fingerprinter(tape)
    while not playback.over:
        for __ in range(min(NOTE_TICKS, tape.ticks - run.ticks)):
            playback.feed()
        events = track.take_events()
        kills = events.compress(events["kind"] == EventKind.KILL)
        reporter.note(kills)
        fingerprinter.note(run.ticks, run.world.players, kills)
    if playback.mismatch:
        raise Unrankable(f"The simulation does not give what the replay claims. {playback.mismatch}")
    return track.summary(), fingerprinter.finish(run.ticks, run.world.players), reporter.finish(tape.landmarks)


def _team_of(replay: Replay) -> str:
    keys = {seat.key for seat in replay.info.seats if seat.key} if replay.info else set()
    return hashlib.sha256(b" ".join(key.hex().encode() for key in sorted(keys))).hexdigest()[:32]
