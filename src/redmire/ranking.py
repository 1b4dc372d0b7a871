"""Whether a run enters a score table, and why not. `ranking(replay)` decides, for the profile and everyone else.

It reads the flags that the game recorded, and also checks the tape itself, since older replays have no flags and
anyone can edit a file. What leaves no trace on a tape, such as a slower game, is known only from its flag.
"""

from typing import Literal, NamedTuple, TypeAlias, get_args

from msgspec.structs import replace

from redmire.content.builtin import builtin_content
from redmire.content.released import differs_from_release
from redmire.content.schema import Content
from redmire.sim import commands
from redmire.sim.header import RULES_VERSION, RunHeader
from redmire.sim.modes.choice import content_for, mode_of
from redmire.storage.envelope import Damaged
from redmire.storage.replay import Replay
from redmire.storage.run_info import Flag
from redmire.storage.tape import Tape

Reason: TypeAlias = Flag | Literal["watched", "unfinished", "lost", "scoreless", "unknown"]

PLAYERS_COMMANDS = (
    commands.PickPerk,
    commands.Reroll,
    commands.TypeWord,
    commands.Build,
    commands.CallWave,
    commands.ShopMove,
    commands.SetFriendlyFire,
    commands.Arrive,
    commands.Note,
)
_CONSOLES_COMMANDS = (commands.God, commands.KillAll, commands.Die, commands.Tune)  # The mod API has none of these.
# A slower game earns medals and achievements, since some need it to play at all.
_FAIR: set[Reason] = {"slowed", "unfinished", "lost", "scoreless"}


class Ranking(NamedTuple):
    reasons: tuple[Reason, ...]  # They bar it from its table. The weightiest comes first.
    merit: int  # This is the score, or its negative where the lowest is best.
    fair: bool  # It counts towards medals and achievements.

    @property
    def ranked(self) -> bool | None:
        """Whether the run is ranked. It is None for an older replay whose tape shows nothing against it."""
        return None if self.reasons == ("unknown",) else not self.reasons

    def for_a_bot(self) -> "Ranking":
        """Return the ranking for a board of bots, where the autopilot is no fault."""
        return self._replace(reasons=tuple(reason for reason in self.reasons if reason != "autopilot"))


def ranking(replay: Replay) -> Ranking:
    """Raises ResourceError if the replay cannot be read. It takes the stored result on trust: verify that first."""
    tape, result, info = replay.read_tape(), replay.result, replay.info
    try:
        mode = mode_of(tape.header, tape.content)
    except ValueError as error:
        raise Damaged(str(error)) from error
    flags = {*(info.flags if info else ()), *_shown_by_commands(replay, tape)}
    if has_changed_content(with_arrived_troopers(tape), tape.content):
        flags.add("mods")
    others: dict[Reason, bool] = {
        "watched": info is not None and info.watched,
        "unfinished": result.outcome == "running",
        "lost": result.outcome == "died" and mode.must_win,
        "scoreless": result.outcome != "running" and result.score <= 0,
        "unknown": info is None,
    }
    reasons = (*(flag for flag in get_args(Flag) if flag in flags), *(each for each in others if others[each]))
    fair = _FAIR.issuperset(reasons) and result.mode in builtin_content().modes
    return Ranking(reasons, -result.score if mode.best == "lowest" else result.score, fair)


def has_own_tables(header: RunHeader) -> bool:
    """A mode or quest that a mod, pack or map brings competes with nothing else."""
    stock = builtin_content()
    is_foreign = header.mode not in stock.modes or (header.quest is not None and header.quest not in stock.quests)
    return (is_foreign or bool(header.map)) and not header.rules


def has_changed_content(header: RunHeader, content: Content) -> bool:
    """Whether a run for a built-in table has other than the built-in content. Older rules had content of their own."""
    if header.rules or has_own_tables(header):
        return bool(header.rules)
    if header.rules_version != RULES_VERSION:
        return differs_from_release(content_for(header, content), header.rules_version)
    return not plays_alike(header, content, builtin_content())


def plays_alike(header: RunHeader, content: Content, other: Content) -> bool:
    """Return whether the run would go the same way with the other content."""
    try:
        mode_of(header, other)
    except ValueError:
        return False
    return content_for(header, content).plays_like(content_for(header, other))


def with_arrived_troopers(tape: Tape) -> RunHeader:
    arrived = (command.trooper for __, command in tape.commands if isinstance(command, commands.Arrive))
    return replace(tape.header, troopers=(*tape.header.troopers, *filter(None, arrived)))


def _shown_by_commands(replay: Replay, tape: Tape) -> set[Flag]:
    """Return the flags for commands that no player gives, where no recorded flag explains them."""
    given = {type(command) for _, command in tape.commands}.difference(PLAYERS_COMMANDS)
    flags = replay.info.flags if replay.info else ()
    if given.intersection(_CONSOLES_COMMANDS):
        return {"cheats"}
    if not given or {"cheats", "mods", "tutorial"}.intersection(flags):
        return set()
    if has_own_tables(tape.header) and (replay.info.table_mods if replay.info else replay.mods):
        return set()
    return {"mods" if replay.mods else "cheats"}
