"""Checks one run: it simulates the replay, and ranks what the simulation gave."""

import hashlib
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from redmire.content.builtin import builtin_content
from redmire.content.schema import Content
from redmire.game.recording.playback import Playback
from redmire.game.run.run_code import code_of
from redmire.hub.checking.admission import Unrankable, check_header, check_on_map, check_ranking, read_upload
from redmire.hub.checking.fingerprints import Fingerprinter, Fingerprints
from redmire.hub.checking.reporter import NOTE_TICKS, Reporter
from redmire.hub.limits import Limits
from redmire.hub_api.board import Board
from redmire.hub_api.report import RunReport
from redmire.maps.package import MapError, MapPackage, read_map
from redmire.ranking import ranking
from redmire.resources.errors import ResourceError
from redmire.sim.dtypes import EventKind
from redmire.sim.modes.choice import content_for
from redmire.storage.replay import Replay
from redmire.storage.summary import Summary
from redmire.storage.tape import Tape
from redmire.translation import N_

# A map could make a tiny replay cost the hub a huge report, so its report must be in proportion.
_REPORT_BYTES, _REPORT_BYTES_A_REPLAY_BYTE, _MOST_REPORT_BYTES = 100_000, 4, 2_000_000


class Upload(NamedTuple):
    data: bytes
    received: float
    bot: bool
    map_version: int = 0
    map_zip: bytes = b""  # This is the hub's own copy of that version.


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
        package = read_map(upload.map_zip, decode_art=False) if upload.map_version else None
    except MapError as error:
        raise Unrankable(
            N_("The map does not fit this hub's version of the game: {cause}").format(cause=error)
        ) from error
    checked = check_replay(replay, len(upload.data), package=package, received=upload.received, bot=upload.bot)
    return checked._replace(board=replace(checked.board, map_version=upload.map_version))


def check_replay(
    replay: Replay, size: int, *, package: MapPackage | None, received: float = 0, bot: bool = False
) -> Checked:
    """`size` is that of the replay's file. Raises Unrankable."""
    try:
        tape = replay.read_tape()
        if package:
            check_on_map(tape, package)
        else:
            check_header(tape.header, received, replay.result.seconds)
        verdict = ranking(replay)
        check_ranking(verdict.for_a_bot() if bot else verdict)
        content = hubs_content(tape, package.content if package else builtin_content())
        result, fingerprints, report = _simulate(replace(tape, content=content, landmarks=[]), replay)
    except ResourceError as error:
        raise Unrankable(N_("The replay cannot be played: {cause}").format(cause=error)) from error
    encoded = msgspec.json.encode(report)
    if package and len(encoded) > min(_REPORT_BYTES + _REPORT_BYTES_A_REPLAY_BYTE * size, _MOST_REPORT_BYTES):
        encoded = msgspec.json.encode(replace(report, sites=[], landmarks=[]))
    return Checked(
        board=replace(Board.of_header(tape.header, bots=bot), players=result.players),
        team=_team_of(replay),
        merit=verdict.merit,
        result=replace(result, map=""),  # That is the uploader's text. The board names the map's version.
        code=None if package else code_of(tape.header, builtin_content()),
        fingerprints=fingerprints,
        report=encoded,
    )


def hubs_content(tape: Tape, own: Content) -> Content:
    """Return the run's part of the hub's own content, so that nothing in the replay's can be of use or be shown."""
    # Online, a tape holds every trooper, for those who may arrive.
    troopers = {name: own.troopers[name] for name in tape.content.troopers if name in own.troopers}
    return replace(content_for(tape.header, own), troopers=troopers)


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
        raise Unrankable(
            N_("The simulation does not give what the replay claims. {cause}").format(cause=playback.mismatch)
        )
    return track.summary(), fingerprinter.finish(run.ticks, run.world.players), reporter.finish(tape.landmarks)


def _team_of(replay: Replay) -> str:
    keys = {seat.key for seat in replay.info.seats if seat.key} if replay.info else set()
    return hashlib.sha256(b" ".join(key.hex().encode() for key in sorted(keys))).hexdigest()[:32]
