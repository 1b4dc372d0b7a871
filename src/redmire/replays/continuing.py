"""Continue: the run that waits, what has changed since it was set aside, and taking it up."""

import dataclasses
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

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
    mod: FoundMod | None = None  # It is this mod's own run, and the mod will be launched for it.


@dataclass(frozen=True)
class Continuing:
    home: Path
    search: SearchPath
    keeper: RunKeeper
    mods: ModHost

    def offer(self, is_wanted: Callable[[RunInfo], bool] = lambda info: True) -> ResumeOffer | None:
        if (waiting := self.keeper.waiting(is_wanted)) is None:
            return None
        journal, catalogue = waiting.journal, self.mods.catalogue
        info = journal.save.info
        own = self._launchable(info.launched_mod)
        stamps = self.mods.stamps_for(own.id if own else "")
        mods = [mod for mod in journal.save.replay.mods if mod.id != journal.last_result.map]  # The tape has the map.
        pairs = [(then, stamps.get(catalogue.present_id(then.id))) for then in mods]
        changed = [(then, now) for then, now in pairs if not then.is_like(now)]
        notices = [_change_to(then, now) for then, now in changed]
        if loses_its_mod := bool(info.launched_mod and not own):
            notices = [_without(info.launched_mod)]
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
        return ResumeOffer(
            waiting, notices, journal.is_damaged or loses_its_mod or (mods_matter and not is_practice), own
        )

    def request(self, offer: ResumeOffer, *, as_practice: bool = False) -> RunRequest:
        """The run is taken up when the request is made into one. Raises ConsoleError or ResourceError."""
        if offer.needs_consent and not as_practice:
            raise ConsoleError(f"{' '.join(offer.notices)} The run still waits; to go on with it: resume practice")
        waiting, launches = offer.waiting, offer.mod.id if offer.mod else ""
        save = self.keeper.save_of(waiting)
        request = request_for(
            replace(save, replay=replace(save.replay, info=replace(save.info, launched_mod=launches))),
            self.home,
            self.search,
            refusal=translatable("Cannot continue '{path}'", path=waiting.path),
            take_info=lambda: replace(self.keeper.take_up(waiting, as_practice=as_practice), launched_mod=launches),
        )
        return dataclasses.replace(request, launches=launches)

    def _launchable(self, name: str) -> FoundMod | None:
        """A mod that has failed counts again after a reload. Until then its run can go on without it, and be ended."""
        found = self.mods.catalogue.find(name) if name else None
        return found if found and not found.problem and found.id not in self.mods.failures else None


def _without(mod: str) -> str:
    return translatable(
        "This is a run of the mod '{name}', which is missing or has failed. Mend or install it and reload the mods, "
        "or the run goes on without it.",
        name=plain(mod, _LONGEST_WORD),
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
