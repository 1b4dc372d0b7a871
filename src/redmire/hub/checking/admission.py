"""Whether a replay is one that the released game could have made. Nothing is simulated here."""

from datetime import UTC, date, datetime, time, timedelta

from msgspec.structs import replace

from redmire.console.errors import ConsoleError
from redmire.content.builtin import builtin_content
from redmire.content.schema import Content
from redmire.game.progress.rewards import open_wares
from redmire.game.run.choosing import completed
from redmire.game.run.weekly import dated_header
from redmire.hub.limits import Limits
from redmire.hub_api.eligibility import why_not_for_a_hub
from redmire.hub_api.maps import MAX_SUBMISSION_BYTES, SUBMISSION, Submission
from redmire.hub_api.messages import MAX_REPLAY_BYTES
from redmire.maps.package import MapPackage
from redmire.maps.proofs import why_not_on_map
from redmire.ranking import Ranking
from redmire.resources.errors import ResourceError
from redmire.sim.header import RULES_VERSION, TICKS_PER_SECOND, RunHeader
from redmire.storage.envelope import decode
from redmire.storage.replay import REPLAY, Replay
from redmire.storage.summary import WEEKLY_MODE
from redmire.storage.tape import Tape
from redmire.translation import N_
from redmire.ui.wording.ranking import verdict_text

_MOST_UNPACKED_BYTES = 32 * 1024 * 1024
# A run that was begun on its day counts, and it has this long for its pauses and its way to the hub.
DAILY_GRACE = timedelta(minutes=30)
_NOT_THE_DAILY = (
    N_("This is not the daily run of {date}"),
    N_("The daily run of {date} has not begun yet (UTC)"),
    N_("The daily run of {date} was over when this run reached the hub"),
)
_NOT_THE_WEEKLY = (
    N_("This is not the weekly run of {date}"),
    N_("The weekly run of {date} has not begun yet (UTC)"),
    N_("The weekly run of {date} was over when this run reached the hub"),
)


class Unrankable(Exception):
    """Its message is the reason, as the player reads it."""


def read_upload(data: bytes, limits: Limits) -> Replay:
    """Read the outer record alone, which is quick."""
    if len(data) > MAX_REPLAY_BYTES:
        raise Unrankable(N_("A hub takes replays of up to {most} MiB").format(most=MAX_REPLAY_BYTES >> 20))
    try:
        if REPLAY.version_of(data) < REPLAY.version:
            raise Unrankable(N_("The replay is from an older Redmire than this hub's"))
        replay = decode(REPLAY.open(data, _MOST_UNPACKED_BYTES)[1], Replay)
    except ResourceError as error:
        raise Unrankable(N_("The replay cannot be read: {cause}").format(cause=error)) from error
    if replay.rules_version != RULES_VERSION:
        raise Unrankable(
            N_("The run has version {version} of the rules, and this hub has {wanted}").format(
                version=replay.rules_version, wanted=RULES_VERSION
            )
        )
    if replay.result.ticks > limits.run_minutes * 60 * TICKS_PER_SECOND:
        raise Unrankable(
            N_("The run is longer than this hub's limit of {most} minutes").format(most=f"{limits.run_minutes:,}")
        )
    return replay


def read_submission(data: bytes) -> Submission:
    """Read the outer record alone, which is quick."""
    try:
        return decode(SUBMISSION.open(data, MAX_SUBMISSION_BYTES)[1], Submission)
    except ResourceError as error:
        raise Unrankable(N_("The map cannot be read: {cause}").format(cause=error)) from error


def is_played_by(replay: Replay, key: bytes) -> bool:
    return replay.info is not None and any(seat.key == key for seat in replay.info.seats)


def check_on_map(tape: Tape, package: MapPackage) -> None:
    if objection := why_not_on_map(package, tape):
        raise Unrankable(objection)
    _check_choices(tape.header, package.content)


def check_ranking(verdict: Ranking) -> None:
    if verdict.reasons:
        raise Unrankable(str(verdict_text(verdict)))


def check_header(header: RunHeader, received: float, seconds: float) -> None:
    """Refuse choices that no menu, command or profile leads to. `seconds` is the run's length."""
    stock = builtin_content()
    if objection := why_not_for_a_hub(header):
        raise Unrankable(objection)
    _check_choices(header, stock)
    if header.daily:
        _check_dated(header, datetime.fromtimestamp(received, UTC), timedelta(seconds=seconds))
        return
    # Without this, a run could leave out all but the best drops and offers.
    first_weapons, first_perks = stock.unlocked(())
    pools = header.unlocked_weapons, header.unlocked_perks, header.unlocked_wares
    for pool, first in zip(pools, (first_weapons, first_perks, open_wares(stock, ())), strict=True):
        if pool is not None and not set(pool).issuperset(first):
            raise Unrankable(N_("The run lacks weapons, perks or wares that every player has from the start"))


def _check_choices(header: RunHeader, content: Content) -> None:
    try:
        is_usual = completed(header, content) == header and content.modes[header.mode].quests == (
            header.quest is not None
        )
    except ConsoleError as error:
        raise Unrankable(N_("The game cannot start such a run: {cause}").format(cause=error)) from error
    if not is_usual or header.rules_version != RULES_VERSION:
        raise Unrankable(N_("The game cannot start such a run"))


def _check_dated(header: RunHeader, received: datetime, length: timedelta) -> None:
    days, (is_another, is_early, is_late) = (7, _NOT_THE_WEEKLY) if header.mode == WEEKLY_MODE else (1, _NOT_THE_DAILY)
    try:
        day = date.fromisoformat(header.daily)
        is_genuine = replace(header, friendly_fire=False) == dated_header(header.mode, day, header.players)
    except (ValueError, OverflowError):
        is_genuine = False
    if not is_genuine:
        raise Unrankable(is_another.format(date=header.daily))
    since_start = received - datetime.combine(day, time(), UTC)
    if since_start < timedelta():
        raise Unrankable(is_early.format(date=header.daily))
    if since_start > timedelta(days=days) + length + DAILY_GRACE:
        raise Unrankable(is_late.format(date=header.daily))
