"""Continue: the run that waits, what has changed since it was set aside, and taking it up."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from redmire.console.errors import ConsoleError
from redmire.game.recording.live_run import RunRequest
from redmire.game.run.launcher import Launcher
from redmire.game.saving.run_keeper import RunKeeper, Waiting
from redmire.replays.saved_run import request_for
from redmire.resources.plain_text import plain
from redmire.resources.search import SearchPath
from redmire.storage.journal import Journal
from redmire.storage.replay import ModStamp
from redmire.storage.run_info import RunInfo
from redmire.storage.summary import tick_text
from redmire.translation import translatable

_LONGEST_WORD = 64


class ResumeOffer(NamedTuple):
    waiting: Waiting
    notices: list[str]  # These are whole sentences about what has changed.
    needs_consent: bool  # It can go on only as practice, and the player may rather put things right first.


@dataclass(frozen=True)
class Continuing:
    home: Path
    search: SearchPath
    keeper: RunKeeper
    launcher: Launcher

    def offer(self, is_wanted: Callable[[RunInfo], bool] = lambda info: True) -> ResumeOffer | None:
        if (waiting := self.keeper.waiting(is_wanted)) is None:
            return None
        journal, running = waiting.journal, {mod.id: mod for mod in self.launcher.running_mods()}
        info = journal.save.info
        changed = [mod for mod in journal.save.replay.mods if not mod.is_like(running.get(mod.id))]
        notices = [_change_to(mod, running.get(mod.id)) for mod in changed]
        # A mod that has only looked on may come and go.
        mods_matter = any(mod.id in info.table_mods or "mods" in info.flags for mod in changed)
        if journal.is_damaged:
            notices.append(_damage_to(journal))
        if waiting.is_outdated:
            notices.append(
                translatable("This run has been played on since this copy of it was made, so the copy is practice.")
            )
        is_practice = waiting.is_outdated or "practice" in info.flags
        return ResumeOffer(waiting, notices, journal.is_damaged or (mods_matter and not is_practice))

    def request(self, offer: ResumeOffer, *, as_practice: bool = False) -> RunRequest:
        """The run is taken up when the request is made into one. Raises ConsoleError or ResourceError."""
        if offer.needs_consent and not as_practice:
            raise ConsoleError(f"{' '.join(offer.notices)} The run still waits; to go on with it: resume practice")
        waiting = offer.waiting
        return request_for(
            self.keeper.save_of(waiting),
            self.home,
            self.search,
            refusal=f"Cannot continue '{waiting.path}'",
            take_info=lambda: self.keeper.take_up(waiting, as_practice=as_practice),
        )


def _damage_to(journal: Journal) -> str:
    whole, last = journal.save.replay.result.ticks, journal.last_result.ticks
    if last > whole:
        return translatable(
            "The run's journal is damaged after {time}, so the play from there to {end} is lost. The file is kept.",
            time=tick_text(whole),
            end=tick_text(last),
        )
    return translatable(
        "The run's journal is damaged after {time}, so what was played after that is lost. The file is kept.",
        time=tick_text(whole),
    )


def _change_to(then: ModStamp, now: ModStamp | None) -> str:
    name, version = plain(then.id, _LONGEST_WORD), plain(then.version, _LONGEST_WORD)
    if now is None:
        return translatable(
            "This run began with the mod '{name}', which is not running now. You can start it under Mods.", name=name
        )
    if now.version != then.version:
        return translatable(
            "This run began with version {version} of the mod '{name}', which is now at {current}.",
            version=version,
            name=name,
            current=now.version,
        )
    return translatable("The mod '{name}' has changed since this run began.", name=name)
