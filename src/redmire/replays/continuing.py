"""Continue: the run that waits, what has changed since it was set aside, and taking it up."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from redmire.console.errors import ConsoleError
from redmire.game.recording.live_run import RunRequest
from redmire.game.saving.run_keeper import RunKeeper, Waiting
from redmire.mods.discovery import FoundMod
from redmire.mods.host import ModHost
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
    mod: FoundMod | None = None  # It is this mod's own run.


@dataclass(frozen=True)
class Continuing:
    home: Path
    search: SearchPath
    keeper: RunKeeper
    mods: ModHost

    def offer(self, is_wanted: Callable[[RunInfo], bool] = lambda info: True) -> ResumeOffer | None:
        """A run whose own mod is not installed waits unseen, so that it does not hide the runs behind it."""
        if (waiting := self.keeper.waiting(lambda info: is_wanted(info) and not self._lacks_its_mod(info))) is None:
            return None
        journal, catalogue = waiting.journal, self.mods.catalogue
        info = journal.save.info
        own = catalogue.find(info.launched_mod) if info.launched_mod else None
        stamps = self.mods.stamps_for(own.id if own else "")
        pairs = [(then, stamps.get(catalogue.present_id(then.id))) for then in journal.save.replay.mods]
        changed = [(then, now) for then, now in pairs if not then.is_like(now)]
        notices = [_change_to(then, now) for then, now in changed]
        if own:  # Such a run is never ranked, so only a mod that is gone or of another version is worth a question.
            mods_matter = any(now is None or now.version != then.version for then, now in changed)
        else:  # A mod that has only looked on may come and go.
            mods_matter = any(then.id in info.table_mods or "mods" in info.flags for then, _ in changed)
        if journal.is_damaged:
            notices.append(_damage_to(journal))
        if waiting.is_outdated:
            notices.append(
                translatable("This run has been played on since this copy of it was made, so the copy is practice.")
            )
        is_practice = waiting.is_outdated or "practice" in info.flags
        return ResumeOffer(waiting, notices, journal.is_damaged or (mods_matter and not is_practice), own)

    def why_no_offer(self) -> str:
        if waiting := self.keeper.waiting(self._lacks_its_mod):
            name = plain(waiting.journal.save.info.launched_mod, _LONGEST_WORD)
            return translatable("A run of the mod '{name}' waits, but that mod is not installed", name=name)
        return translatable("There is no run to continue")

    def request(self, offer: ResumeOffer, *, as_practice: bool = False) -> RunRequest:
        """The run is taken up when the request is made into one. Raises ConsoleError or ResourceError."""
        if offer.needs_consent and not as_practice:
            raise ConsoleError(f"{' '.join(offer.notices)} The run still waits; to go on with it: resume practice")
        waiting = offer.waiting
        request = request_for(
            self.keeper.save_of(waiting),
            self.home,
            self.search,
            refusal=f"Cannot continue '{waiting.path}'",
            take_info=lambda: self.keeper.take_up(waiting, as_practice=as_practice),
        )
        return replace(request, launches=offer.mod.id) if offer.mod else request

    def _lacks_its_mod(self, info: RunInfo) -> bool:
        return bool(info.launched_mod) and self.mods.catalogue.find(info.launched_mod) is None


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
