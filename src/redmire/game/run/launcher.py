"""Asks the state machine for runs, begins them when it commits, and leads on to their result screens."""

import random
from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple, Protocol

import msgspec

from redmire.console.errors import ConsoleError
from redmire.console.log import Log
from redmire.content.builtin import builtin_content
from redmire.content.schema import Content
from redmire.game.library import Library
from redmire.game.progress.archive import Archive
from redmire.game.progress.locks import uses_locked
from redmire.game.progress.rewards import open_wares
from redmire.game.recording.live_run import LiveRun, Purpose, RunRequest
from redmire.game.recording.track import Track
from redmire.game.run.choosing import completed
from redmire.game.run.daily import daily_header, today
from redmire.game.run.run_code import code_of, header_of
from redmire.game.run.session import Session
from redmire.game.run.weekly import weekly_header
from redmire.game.settings import Settings
from redmire.ranking import has_changed_content, has_own_tables, plays_alike
from redmire.resources.errors import ResourceError
from redmire.sim.header import RULES_VERSION, CustomRules, RunHeader
from redmire.sim.modes.choice import content_for
from redmire.states.ids import State
from redmire.states.machine import Machine, Rank
from redmire.storage.replay import ModStamp
from redmire.storage.run_info import Flag, RunInfo
from redmire.storage.summary import week_of
from redmire.storage.tape import Tape
from redmire.translation import language_code, message_of, translatable

CUSTOM_MODE = "custom"  # A header with rules of its own names this mode.
_SEED_BITS = 30  # More bits would only lengthen a run code.


class TableOwners(NamedTuple):
    """The mods and content that a mod's or pack's own score tables admit."""

    mods: tuple[str, ...] = ()
    content: Content | None = None  # This is the content that those mods give by themselves, if they can stand alone.


class OpenMap(NamedTuple):
    """What a run takes from a map. The content is the built-in one under the map's, without any mod's or pack's."""

    stamp: ModStamp  # Its id is the map's key, by which a replay finds the map's art.
    content: Content
    assets: tuple[Path, ...]


class LobbyPolicy(Protocol):
    """An online group, which has a say in what is played. Its methods raise ConsoleError."""

    def permit(self, purpose: Purpose) -> None: ...
    def seated(self, header: RunHeader, seed: int | None) -> RunHeader | None:
        """Return the header with the group's players, or None if another machine is to start the run."""


class Launcher:
    def __init__(
        self,
        machine: Machine[RunRequest],
        session: Session,
        settings: Settings,
        library: Library,
        archive: Archive,
        log: Log,
        seed: int,
        is_loaded: Callable[[], bool],
        open_map: Callable[[str], OpenMap],
    ) -> None:
        """`open_map` takes a map's key, and raises ConsoleError."""
        self._machine, self._session, self._settings = machine, session, settings
        self._library, self._archive, self._log = library, archive, log
        self._seeds = random.Random(seed)
        self._is_loaded, self._open_map = is_loaded, open_map
        self._at_start: list[Callable[[], None]] = []
        # It is called before the game stands still to make a run, which takes seconds for a large arena.
        self.show_loading: Callable[[], None] = lambda: None
        self.lobby_policy: LobbyPolicy | None = None
        self.running_mods: Callable[[], list[ModStamp]] = lambda: []
        self._mods_without_content: Callable[[], list[ModStamp]] = lambda: []
        self.table_owners: Callable[[RunHeader], TableOwners] = lambda _: TableOwners()
        self._is_inside_mod_call: Callable[[], bool] = lambda: False
        session.on_decided.append(lambda live: machine.request(_result_state(live), Rank.RUN_ENDED))

    def attach_mods(
        self,
        *,
        running_mods: Callable[[], list[ModStamp]],
        mods_without_content: Callable[[], list[ModStamp]],
        table_owners: Callable[[RunHeader], TableOwners],
        is_inside_call: Callable[[], bool],
    ) -> None:
        """Connect the mod host. It is made after the launcher, since mods start runs too."""
        self.running_mods, self.table_owners = running_mods, table_owners
        self._mods_without_content, self._is_inside_mod_call = mods_without_content, is_inside_call

    def content_of(self, header: RunHeader) -> Content:
        """Return the content that such a run is made from. Raises ConsoleError if its map is gone or broken."""
        return self._open_map(header.map).content if header.map else self._library.content

    def play(self, asked: RunHeader, seed: int | None = None, *, vouched: tuple[Flag, ...] | None = None) -> None:
        """Queue a new run, with that seed or a fresh one. Raises ConsoleError if it cannot be had.

        `vouched` is what `vouch_for` said on the machine that asked for it.
        """
        self._queue_new(asked, seed, vouched=vouched)

    def vouch_for(self, asked: RunHeader) -> tuple[RunHeader, tuple[Flag, ...]]:
        """Return the header with this profile's unlocks, and the reasons why the run would be unranked here."""
        header = self._with_unlocks(asked)
        return header, self._why_not_earned(self._own_part(header))

    def permit(self, purpose: Purpose) -> None:
        """Raises ConsoleError if the group that this copy is in bars such a run here."""
        if self.lobby_policy:
            self.lobby_policy.permit(purpose)

    def play_daily(self) -> None:
        header = daily_header(today(), self._settings.players.whole)
        self._queue_new(header, header.seed)

    def play_weekly(self) -> None:
        header = weekly_header(today(), self._settings.players.whole)
        self._queue_new(header, header.seed)

    def play_code(self, code: str) -> None:
        header = header_of(code, self._library.content)
        self._queue_new(header, header.seed)

    def code(self) -> str | None:
        """Return the run code of the current or last run. A code cannot name a map."""
        header = latest.track.tape.header if (latest := self._session.latest_live) else None
        return code_of(header, self._library.content) if header and not header.map else None

    def play_again(self, quest: str | None = None, *, danger: int | None = None) -> None:
        """Queue the last run's choices with a new seed and today's unlocks, in another quest or danger if given."""
        header, players = self._last_header(), self._settings.players.whole
        if header.daily:
            (self.play_weekly if week_of(header.mode, header.daily) else self.play_daily)()
            return
        self.play(
            msgspec.structs.replace(
                header,
                players=players,
                quest=quest or header.quest,
                troopers=header.troopers[:players],
                unlocked_weapons=None,
                danger=header.danger if danger is None else danger,
                unlocked_perks=None,
                unlocked_wares=None,
            )
        )

    def play_own_rules(self, rules: CustomRules, mod: str) -> None:
        self._queue_new(RunHeader(CUSTOM_MODE, players=self._settings.players.whole, rules=rules), None, mod)

    def restart(self) -> None:
        """Queue the current or last run again from its start, with today's content."""
        if (live := self._session.live) and live.retry:
            live.retry()
            return
        header, latest = self._last_header(), self._session.latest_live
        self._queue_new(header, header.seed, latest.info.launched_mod if latest else "")

    def test_run(self, header: RunHeader, opened: OpenMap) -> LiveRun:
        """Make a run of a complete header with a fresh seed. It is never stored. Raises ValueError."""
        header, info = msgspec.structs.replace(header, seed=self._seeds.getrandbits(_SEED_BITS)), RunInfo()
        info.name_own_seats(self._settings.player_name.text, header.players)
        track = Track(Tape(header, content_for(header, opened.content)))
        return LiveRun(track, Purpose.PLAY, info, [*self._mods_without_content(), opened.stamp], is_kept=False)

    def queue(self, request: RunRequest) -> None:
        self.permit(request.purpose)
        if self._machine.request_run(_run_state(request), request, demo=request.purpose is Purpose.DEMO):
            self._at_start.clear()

    def enter(self, request: RunRequest) -> None:
        """Go to the run at once, where that can be done. If it cannot be made, the live one goes on."""
        self.permit(request.purpose)
        if not self._is_loaded() or self._is_inside_mod_call():
            self.queue(request)
        elif request.launches:
            self._at_start.clear()
            self._machine.enter_run(_run_state(request), request)
        else:
            self.enter_shared(request)

    def enter_shared(self, request: RunRequest) -> None:
        """Enter an online run. The lobby policy is not asked, since the run is the group's own."""
        self.show_loading()
        live = _made(request)
        self._at_start.clear()
        self._machine.enter_run(_run_state(request), replace(request, make=lambda: live))

    def when_begun(self, action: Callable[[], None]) -> None:
        """Do the action now or, if a run is on its way, as that begins."""
        pending = self._machine.pending_run
        if pending and pending.purpose is not Purpose.DEMO:
            self._at_start.append(action)
        else:
            action()

    def begin(self, request: RunRequest) -> None:
        """Raises ConsoleError if the run cannot be made, say because its content has gone since it was asked for."""
        at_start, self._at_start = self._at_start, []
        if request.purpose is not Purpose.DEMO:
            self.show_loading()
        self._session.begin(_made(request))
        for action in at_start:
            try:
                action()
            except ConsoleError as error:
                self._log.error(str(error))

    def _last_header(self) -> RunHeader:
        if (latest := self._session.latest_live) is None or latest.purpose is Purpose.DEMO or latest.is_test:
            raise ConsoleError("There is no run to restart; start one with: play survival")
        if latest.purpose is Purpose.MOD and latest is not self._session.live:
            raise ConsoleError(translatable("A mod's own run can be restarted only while it is on screen"))
        header = latest.track.tape.header
        if not (header.rules or header.map) and header.mode not in self._library.content.modes:
            raise ConsoleError(
                translatable('The mode "{mode}" came with a mod or pack that is not in use now', mode=header.mode)
            )
        return header

    def _queue_new(
        self, header: RunHeader, seed: int | None, launched_mod: str = "", vouched: tuple[Flag, ...] | None = None
    ) -> None:
        typing = False
        if self.lobby_policy and not header.rules:
            vouched = self._why_not_earned(self._own_part(header)) if vouched is None else vouched
            if (seated := self.lobby_policy.seated(header, seed)) is None:
                return
            header = seated
        opened = self._open_map(header.map) if header.map else None
        content = opened.content if opened else self._library.content
        if opened:  # A map that is being edited has another key after each change.
            header = msgspec.structs.replace(header, map=opened.stamp.id)
        if not header.rules:
            header = completed(header, content)
            typing = content.modes[header.mode].typing
            header = msgspec.structs.replace(header, words=self._library.words(language_code()) if typing else ())
        purpose = Purpose.MOD if launched_mod else Purpose.PLAY
        seed = self._seeds.getrandbits(_SEED_BITS) if seed is None else seed
        make = partial(self._new_run, header, seed, launched_mod=launched_mod, vouched=vouched, opened=opened)
        self.queue(RunRequest(purpose, typing, make, opened.assets if opened else ()))

    def _new_run(
        self,
        asked: RunHeader,
        seed: int,
        *,
        launched_mod: str,
        vouched: tuple[Flag, ...] | None,
        opened: OpenMap | None,
    ) -> LiveRun:
        content, friendly_fire = opened.content if opened else self._library.content, self._settings.friendly_fire.on
        header = msgspec.structs.replace(
            self._with_unlocks(asked), seed=seed, friendly_fire=friendly_fire, rules_version=RULES_VERSION
        )
        used = content_for(header, content)
        if self.lobby_policy:  # A player who arrives later may bring any trooper.
            used = msgspec.structs.replace(used, troopers=content.troopers)
        info = RunInfo(flags=self._why_not_earned(header) if vouched is None else vouched, launched_mod=launched_mod)
        if opened:  # A mod with content would miss it in the run, so it takes no part.
            return LiveRun(Track(Tape(header, used)), Purpose.PLAY, info, [*self._mods_without_content(), opened.stamp])
        if has_own_tables(header):
            info.table_mods, admitted = self.table_owners(header)
            is_modded = admitted is None or not plays_alike(header, content, admitted)
        else:
            is_modded = has_changed_content(header, content) or self._has_changed_locks(header)
        if is_modded:
            info.flag("mods")
        purpose = Purpose.MOD if launched_mod else Purpose.PLAY
        return LiveRun(Track(Tape(header, used)), purpose, info, self.running_mods())

    def _has_changed_locks(self, header: RunHeader) -> bool:
        content, stock, won = self._library.content, builtin_content(), self._archive.profile.totals().quests_won
        has_other_wares = header.unlocked_wares is not None and open_wares(content, ()) != open_wares(stock, ())
        return has_other_wares or content.unlocked(won) != stock.unlocked(won)

    def _own_part(self, header: RunHeader) -> RunHeader:
        """Return the header without the other machines' troopers, whose unlocks are checked there."""
        troopers = header.troopers
        if header.danger and not troopers:  # The seats will bring the menu's troopers, whose wins decide.
            first = next(iter(self._library.content.troopers), "")
            troopers = tuple(name or first for name in self._settings.menu_troopers.text.split(","))
        return msgspec.structs.replace(header, troopers=troopers[: self._settings.players.whole])

    def _with_unlocks(self, asked: RunHeader) -> RunHeader:
        if asked.rules or asked.daily:
            return asked
        content = self.content_of(asked)
        weapons, perks = self._archive.unlocks(content, asked.map)
        if (mode := content.modes.get(asked.mode)) and mode.expedition:
            wares = _still_in(content.wares, asked.unlocked_wares, self._archive.open_wares(content))
            asked = msgspec.structs.replace(asked, unlocked_wares=wares)
        return msgspec.structs.replace(
            asked,
            unlocked_weapons=_still_in(content.weapons, asked.unlocked_weapons, weapons),
            unlocked_perks=_still_in(content.perks, asked.unlocked_perks, perks),
        )

    def _why_not_earned(self, header: RunHeader) -> tuple[Flag, ...]:
        content, archive = self.content_of(header), self._archive
        if archive.all_unlocked or header.quest not in (None, *archive.open_quests(content, header.map)):
            return ("cheats",)
        return ("locked",) if uses_locked(header, content, archive) else ()


def _still_in(table: Collection[str], asked: tuple[str, ...] | None, unlocked: tuple[str, ...]) -> tuple[str, ...]:
    """Other unlocks would change the drops, so a restart and a run code bring their own."""
    return unlocked if asked is None else tuple(item for item in asked if item in table)


def _made(request: RunRequest) -> LiveRun:
    try:
        return request.make()
    except ResourceError as error:
        raise ConsoleError(message_of(error)) from error
    except ValueError as error:
        raise ConsoleError(translatable("Cannot start the run: {cause}", cause=message_of(error))) from error


def _run_state(request: RunRequest) -> State:
    return State.TYPO if request.typing else State.GAMEPLAY


def _result_state(live: LiveRun) -> State:
    run = live.track.run
    if live.is_test:
        return State.EDITOR
    if live.purpose is Purpose.MOD:
        return State.MOD_RUNNING
    if not run.mode.quests:
        return State.GAME_OVER
    return State.QUEST_RESULTS if run.outcome == "won" else State.QUEST_FAILED
