"""Every part of the game. Only the wiring, the application and the frontends hold them all."""

from collections.abc import Callable
from pathlib import Path

from redmire.commands.handlers import Handlers
from redmire.commands.inspection import Inspector
from redmire.commands.status import Status
from redmire.console.binds import Binds
from redmire.console.errors import ConsoleError
from redmire.console.history import History
from redmire.console.interpreter import Console
from redmire.editor.workshop import Workshop
from redmire.game.input.actions import DEFAULT_BINDS
from redmire.game.input.controls import Controls
from redmire.game.input.desktop import Desktop
from redmire.game.input.key_hints import KeyHints
from redmire.game.input.seats import Seats
from redmire.game.language import Languages
from redmire.game.library import Library
from redmire.game.packs import Packs
from redmire.game.playlist import Playlist
from redmire.game.presentation.quality import Quality
from redmire.game.presentation.rumble import Rumble
from redmire.game.presentation.streak import Streak
from redmire.game.presentation.terrain import Terrain
from redmire.game.progress.archive import Archive
from redmire.game.progress.secrets import Secrets
from redmire.game.recording.live_run import RunRequest
from redmire.game.run.attract import Attract
from redmire.game.run.bot_build import BotBuild
from redmire.game.run.build_tools import BuildTools
from redmire.game.run.launcher import Launcher
from redmire.game.run.loadout import Loadout
from redmire.game.run.lost_pads import LostPads
from redmire.game.run.perk_picker import PerkPicker
from redmire.game.run.session import Session
from redmire.game.run.shopping import Shopping
from redmire.game.run.ticker import Ticker
from redmire.game.saving.run_keeper import RunKeeper
from redmire.game.saving.unfinished import Unfinished
from redmire.game.settings import Settings
from redmire.game.tutorials.quest import QuestTutorial
from redmire.game.tutorials.siege import SiegeTutorial
from redmire.game.viewport import Viewport
from redmire.maps.playing import MapPlay
from redmire.maps.shelf import Shelf
from redmire.mods.access import ModAccess
from redmire.mods.host import ModHost
from redmire.net.limits import MAX_CHAT
from redmire.online.chat import Chat
from redmire.online.context import OnlineContext
from redmire.online.left_runs import LeftRuns
from redmire.online.local_input import LocalInput
from redmire.online.online import Online
from redmire.platform.audio import Audio
from redmire.platform.keys import KEY_NAMES, RESERVED_KEYS
from redmire.render.camera import Camera
from redmire.replays.continuing import Continuing
from redmire.replays.replay_list import ReplayList
from redmire.replays.saves import Saves
from redmire.replays.theatre import Theatre
from redmire.rivals.link import HubLink
from redmire.rivals.race import Race
from redmire.states.ids import State
from redmire.states.machine import Machine
from redmire.storage.presence import Presence
from redmire.translation import message_of
from redmire.ui.chat_line import ChatLine
from redmire.ui.console.dropdown import DropDown
from redmire.ui.hud.buttons import HudButtons
from redmire.ui.hud.icon_rows import IconRows
from redmire.ui.hud.minimap import Minimap
from redmire.ui.hud.mode_view import ModeViews
from redmire.ui.hud.notices import Notices
from redmire.ui.hud.plates import Hud
from redmire.ui.input_guard import InputGuard
from redmire.ui.modes.expedition import ExpeditionView
from redmire.ui.modes.siege import SiegeView
from redmire.ui.modes.siege_building import BuildView
from redmire.ui.player_keys import PlayerKeys
from redmire.ui.space import Space
from redmire.ui.toasts import Toasts


class Parts:
    """Packs and mods are read from `home`, and what the game keeps is written under `store`."""

    def __init__(
        self, home: Path, store: Path, seed: int, console: Console, *, sound: bool, is_loaded: Callable[[], bool]
    ) -> None:
        self.home, self.store, self.console = home, store, console
        self.is_loaded = is_loaded
        self.settings = Settings(console.names)
        self.machine = Machine[RunRequest]()
        # Listeners are called in the order in which their parts are made, so the order of these steps matters.
        self._add_assets(seed, sound=sound)
        self._add_input()
        self._add_runs(seed, is_loaded)
        self._add_play(seed)
        self._add_mods()
        self._add_saves_and_replays()
        self._add_hud()
        self._add_hub()
        self._add_online(is_loaded)
        self._add_inspection()
        self.workshop = Workshop(self.mods, has_window=lambda: self.desktop.inset_scene is not None)

    def _add_assets(self, seed: int, *, sound: bool) -> None:
        log = self.console.log
        library = self.library = Library(self.home, log, self.settings.silent_loads)
        self.audio = Audio(library.search, seed, device=sound, warn=log.warn, loaded=library.note_loaded)
        library.on_assets_changed.append(self.audio.reload)
        self.packs = Packs(self.home, library, log)
        self.playlist = Playlist(self.console, library, self.audio.music)
        self.terrain = Terrain(seed, self.trace)
        self.languages = Languages(self.home, log)
        self.console.names.add(self.languages.setting)

    def _add_input(self) -> None:
        self.binds = Binds(self.console, KEY_NAMES, RESERVED_KEYS, DEFAULT_BINDS)
        self.seats = Seats(self.settings.players)
        self.camera = Camera(own_players=lambda: self.seats.own)
        self.viewport = Viewport(self.settings, self.camera)
        self.controls = Controls(self.settings, self.viewport, self.seats)
        self.desktop = Desktop(self.seats, self.settings.pad_glyphs)
        self.hints = KeyHints(self.binds, self.desktop)
        self.input_guard = InputGuard()
        self.history = History()
        self.dropdown = DropDown(self.console, self.history, self.viewport, self.desktop)

    def _add_runs(self, seed: int, is_loaded: Callable[[], bool]) -> None:
        log = self.console.log
        self.archive = Archive(self.store, log, self.settings, lambda: self.library.content, self.trace)
        self.presence = Presence(self.store / "running")
        self.keeper = RunKeeper(Unfinished(self.store, self.presence), self.archive, log)
        self.session = Session(self.keeper, self.settings.player_name)
        self.shelf = Shelf(self.home)
        self.launcher = Launcher(
            machine=self.machine,
            session=self.session,
            settings=self.settings,
            library=self.library,
            archive=self.archive,
            log=log,
            seed=seed,
            is_loaded=is_loaded,
            open_map=self.shelf.open,
        )
        self.loadout = Loadout(self.settings, self.library, self.archive, self.launcher)

    def _add_play(self, seed: int) -> None:
        session, profile = self.session, self.archive.profile
        self.build_tools = BuildTools(session, self.seats)
        self.bot_build = BotBuild(self.library)
        self.console.names.add(self.bot_build)
        self.shopping = Shopping(self.machine, session, self.seats, self.settings.bot, self.bot_build)
        self.ticker = Ticker(
            machine=self.machine,
            session=session,
            settings=self.settings,
            controls=self.controls,
            build_tools=self.build_tools,
            bot_build=self.bot_build,
            console_is_open=lambda: self.dropdown.is_open,
            is_watched=self._is_played_in_a_window,
            shop_is_due=lambda: self.shopping.expedition is not None,
        )
        self.siege_tutorial = SiegeTutorial(
            session=session,
            build_tools=self.build_tools,
            camera=self.camera,
            hints=self.hints,
            profile=profile,
            is_watched=self._is_played_in_a_window,
        )
        self.quest_tutorial = QuestTutorial(session, self.launcher, self.hints, profile, self._is_played_in_a_window)
        self.quest_tutorial.on_lesson_done.append(lambda: self.audio.play("sfx/ui_perk", 0.5))
        self.ticker.on_step += [self.siege_tutorial.step, self.quest_tutorial.step]
        self.build_tools.on_refused.append(lambda _: self.audio.play("sfx/ui_error"))
        self.rumble = Rumble(session, self.settings, self.desktop)
        self.quality = Quality(self.settings.quality, self.trace)
        session.on_start.append(lambda _: self.quality.reset())
        self.picker = PerkPicker(self.machine, session, self.seats, self.build_tools)
        self.attract = Attract(self.machine, self.launcher, self.library, seed)

    def _add_mods(self) -> None:
        access = ModAccess(
            home=self.home,
            store=self.store,
            settings=self.settings,
            console=self.console,
            binds=self.binds,
            machine=self.machine,
            library=self.library,
            languages=self.languages,
            audio=self.audio,
            viewport=self.viewport,
            controls=self.controls,
            session=self.session,
            launcher=self.launcher,
            key_label=self._key_label,
        )
        self.mods = ModHost(access, self.ticker)

    def _add_saves_and_replays(self) -> None:
        search = self.library.search
        self.continuing = Continuing(self.home, search, self.keeper, self.mods)
        self.saves = Saves(
            home=self.home,
            folder=self.store / "saves",
            search=search,
            machine=self.machine,
            session=self.session,
            launcher=self.launcher,
            launched_mod=self._launched_mod,
            present_id=self.mods.catalogue.present_id,
        )
        self.replay_list = ReplayList(self.archive.replays, self.archive.profile)
        self.theatre = Theatre(
            home=self.home,
            search=search,
            machine=self.machine,
            session=self.session,
            launcher=self.launcher,
            saves=self.saves,
            viewport=self.viewport,
            log=self.console.log,
        )

    def _add_hud(self) -> None:
        self.space = Space()
        self.hud_buttons = HudButtons(self.viewport, self.controls)
        self.streak = Streak(self.session)
        self.player_keys = PlayerKeys(self.hints, self.controls)
        icons = IconRows(self.library.image)
        self.library.on_assets_changed.append(icons.forget)
        self.hud = Hud(self.viewport, self.settings, self.player_keys, icons, self.streak)
        building = BuildView(
            self.build_tools,
            self.viewport,
            self.controls,
            lambda run: self.hud.foot_height(run, self.mode_views.of(run)),
        )
        siege_view = SiegeView(
            building=building,
            minimap=Minimap(self.camera),
            tutorial=self.siege_tutorial,
            hints=self.hints,
            audio=self.audio,
            buttons=self.hud_buttons,
            call_wave=lambda: self.console.execute("builtin nextwave"),
        )
        expedition_view = ExpeditionView(
            session=self.session,
            viewport=self.viewport,
            minimap=Minimap(self.camera),
            profile=self.archive.profile,
            is_watching=self._is_only_watching,
        )
        self.mode_views: ModeViews = ModeViews({"siege": siege_view, "expedition": expedition_view})
        self.notices = Notices(
            session=self.session,
            settings=self.settings,
            viewport=self.viewport,
            keys=self.player_keys,
            profile=self.archive.profile,
            quest_tutorial=self.quest_tutorial,
            mode_views=self.mode_views,
        )
        self.toasts = Toasts(self.space, lambda: self.machine.state not in (State.GAMEPLAY, State.TYPO))
        self.languages.on_trouble.append(lambda text: self.toasts.show(text, alarm=True, least_seconds=8))
        self.secrets = Secrets(self.library, self.archive, self.audio, self._announce)
        self.lost_pads = LostPads(
            self.machine, self.session, self.controls, lambda text, bad: self.toasts.show(text, alarm=bad)
        )

    def _add_online(self, is_loaded: Callable[[], bool]) -> None:
        local_input = LocalInput(
            self.session,
            self.settings,
            self.controls,
            self.build_tools,
            self.bot_build,
            lambda: self.ticker.takes_input,
        )
        context = OnlineContext(
            home=self.home,
            store=self.store,
            settings=self.settings,
            library=self.library,
            loadout=self.loadout,
            session=self.session,
            launcher=self.launcher,
            local_input=local_input,
            chat=Chat(self.console.log, self.audio.play),
            left_runs=LeftRuns(self.saves, self.continuing, self.launcher, self.console.log),
            hub=self.hub,
            mods=self.mods,
            has_launched_mod=self._launched_mod,
            is_loaded=is_loaded,
        )
        self.online = Online(context, self.machine, lambda cause: self.toasts.show(cause, alarm=True))
        self.chat_line = ChatLine(MAX_CHAT, self._say, self.binds.release_all)

    def _add_hub(self) -> None:
        self.hub = HubLink(self.store, self.settings.player_name, self.console.log)
        self.console.names.add(self.hub.setting)
        self.archive.on_ranked.append(self.hub.submit)
        self.race = Race(self.hub, self.session)
        self.race.on_passed.append(self._cheer_the_lead)
        self.maps = MapPlay(
            shelf=self.shelf,
            session=self.session,
            launcher=self.launcher,
            loadout=self.loadout,
            archive=self.archive,
            link=self.hub,
            log=self.console.log,
        )

    def _add_inspection(self) -> None:
        self.status = Status(
            machine=self.machine,
            session=self.session,
            terrain=self.terrain,
            dropdown=self.dropdown,
            mods=self.mods,
            theatre=self.theatre,
            launcher=self.launcher,
            online=self.online,
            hub=self.hub,
            race=self.race,
        )
        self.inspector = Inspector(self.console, self.library, self.session, self.status.fields)
        self.handlers = Handlers(self.console, self.machine, self.session)

    def trace(self, message: str) -> None:
        if self.settings.verbose.on:
            self.console.log.print(message)

    def _is_played_in_a_window(self) -> bool:
        return self.desktop.capture is not None and not (self.settings.bot.on or self.online.side)

    def _is_only_watching(self) -> bool:
        run = self.session.run_in_play
        return run is None or self.settings.bot.on or not self.seats.here(run.header.players)

    def _cheer_the_lead(self) -> None:
        if self.settings.show_rival.on:
            self.audio.play("sfx/ui_achievement")

    def _announce(self, text: str) -> None:
        self.console.log.print(text)
        self.toasts.show(text, least_seconds=5)

    def _say(self, text: str) -> None:
        try:
            self.online.say(text)
        except ConsoleError as error:
            self.toasts.show(message_of(error), alarm=True)

    def _key_label(self, commands: str, player: int) -> str:
        run = self.session.run_on_screen
        pad = self.seats.device_in_hand(player, run.header.players if run else 1)
        return self.hints.key(commands, pad=pad is not None, place=pad)

    def _launched_mod(self) -> str:
        return self.mods.launched.found.id if self.mods.launched else ""
