"""Every part of the game. Only the wiring, the application and the frontends hold them all."""

from pathlib import Path

from redmire.commands.handlers import Handlers
from redmire.commands.inspection import Inspector
from redmire.commands.status import Status
from redmire.console.binds import Binds
from redmire.console.errors import ConsoleError
from redmire.console.history import History
from redmire.console.interpreter import Console
from redmire.game.input.actions import DEFAULT_BINDS
from redmire.game.input.controls import Controls
from redmire.game.input.desktop import Desktop
from redmire.game.input.key_hints import KeyHints
from redmire.game.input.seats import Seats
from redmire.game.library import Library
from redmire.game.presentation.quality import Quality
from redmire.game.presentation.streak import Streak
from redmire.game.presentation.terrain import Terrain
from redmire.game.progress.archive import Archive
from redmire.game.recording.live_run import RunRequest
from redmire.game.run.attract import Attract
from redmire.game.run.build_tools import BuildTools
from redmire.game.run.launcher import Launcher
from redmire.game.run.loadout import Loadout
from redmire.game.run.lost_pads import LostPads
from redmire.game.run.perk_picker import PerkPicker
from redmire.game.run.session import Session
from redmire.game.run.ticker import Ticker
from redmire.game.saving.run_keeper import RunKeeper
from redmire.game.saving.unfinished import Unfinished
from redmire.game.settings import Settings
from redmire.game.tutorials.quest import QuestTutorial
from redmire.game.tutorials.siege import SiegeTutorial
from redmire.game.viewport import Viewport
from redmire.mods.access import ModAccess
from redmire.mods.host import ModHost
from redmire.net.limits import MAX_CHAT
from redmire.online.chat import Chat
from redmire.online.context import OnlineContext
from redmire.online.local_input import LocalInput
from redmire.online.online import Online
from redmire.platform.audio import Audio
from redmire.platform.keys import KEY_NAMES, RESERVED_KEYS
from redmire.replays.continuing import Continuing
from redmire.replays.replay_list import ReplayList
from redmire.replays.saves import Saves
from redmire.replays.theatre import Theatre
from redmire.states.machine import Machine
from redmire.storage.presence import Presence
from redmire.ui.chat_line import ChatLine
from redmire.ui.console.dropdown import DropDown
from redmire.ui.hud.icon_rows import IconRows
from redmire.ui.hud.minimap import Minimap
from redmire.ui.hud.mode_view import ModeViews
from redmire.ui.hud.notices import Notices
from redmire.ui.hud.plates import Hud
from redmire.ui.input_guard import InputGuard
from redmire.ui.modes.siege import SiegeView
from redmire.ui.modes.siege_building import BuildView
from redmire.ui.player_keys import PlayerKeys
from redmire.ui.toasts import Toasts


class Parts:
    """Packs and mods are read from `home`, and what the game keeps is written under `store`."""

    def __init__(self, home: Path, store: Path, seed: int, console: Console, *, sound: bool) -> None:
        self.home, self.store, self.console, log = home, store, console, console.log
        settings = self.settings = Settings(console.names)
        machine = self.machine = Machine[RunRequest]()
        library = self.library = Library(home, log, settings.silent_loads)
        audio = self.audio = Audio(library.search, seed, device=sound, warn=log.warn, loaded=library.note_loaded)
        library.on_assets_changed.append(audio.reload)
        self.terrain = Terrain(seed, self.trace)

        binds = self.binds = Binds(console, KEY_NAMES, RESERVED_KEYS, DEFAULT_BINDS)
        viewport = self.viewport = Viewport(settings)
        self.camera = viewport.camera
        seats = self.seats = Seats(settings.players)
        controls = self.controls = Controls(settings, viewport, seats)
        self.desktop = Desktop(seats)
        self.hints = KeyHints(binds, self.desktop)
        self.input_guard = InputGuard()
        self.history = History()
        self.dropdown = DropDown(console, self.history, viewport, self.desktop)

        archive = self.archive = Archive(store, log, settings, lambda: library.content, self.trace)
        self.presence = Presence(store / "running")
        self.keeper = RunKeeper(Unfinished(store, self.presence), archive, log)
        session = self.session = Session(self.keeper, settings.player_name)
        launcher = self.launcher = Launcher(machine, session, settings, library, archive, log, seed)
        self.loadout = Loadout(settings, library, archive, launcher)
        self.build_tools = BuildTools(session, seats)
        self.ticker = Ticker(
            machine,
            session,
            settings,
            controls,
            self.build_tools,
            lambda: self.dropdown.is_open,
            self._is_played_in_a_window,
        )
        self.siege_tutorial = SiegeTutorial(
            session, self.build_tools, self.camera, self.hints, archive.profile, self._is_played_in_a_window
        )
        self.quest_tutorial = QuestTutorial(session, launcher, self.hints, archive.profile, self._is_played_in_a_window)
        self.ticker.on_step += [self.siege_tutorial.step, self.quest_tutorial.step]
        self.build_tools.on_refused.append(lambda _: audio.play("sfx/ui_error"))
        self.quality = Quality(settings.quality, self.trace)
        session.on_start.append(lambda _: self.quality.reset())
        self.picker = PerkPicker(machine, session, seats, self.build_tools)
        self.attract = Attract(machine, launcher, library, seed)
        access = ModAccess(
            *(home, store, settings, console, binds, machine, library, audio, viewport, controls, session, launcher),
            key_label=self._key_label,
        )
        self.mods = ModHost(access, self.ticker)

        self.continuing = Continuing(home, library.search, self.keeper, launcher)
        self.saves = Saves(home, store / "saves", library.search, machine, session, launcher, self._launched_mod)
        self.replay_list = ReplayList(archive.replays, archive.profile)
        self.theatre = Theatre(home, library.search, machine, session, launcher, self.saves, viewport, log)

        self.streak = Streak(session)
        self.player_keys, icons = PlayerKeys(self.hints, controls), IconRows(library.image)
        library.on_assets_changed.append(icons.forget)
        self.hud = Hud(viewport, settings, self.player_keys, icons, self.streak)
        building = BuildView(self.build_tools, viewport, controls)
        siege_view = SiegeView(building, Minimap(self.camera), self.siege_tutorial, self.hints, audio)
        self.mode_views = ModeViews({"siege": siege_view})
        self.notices = Notices(
            session, settings, viewport, self.player_keys, archive.profile, self.quest_tutorial, self.mode_views
        )
        self.toasts = Toasts()
        self.lost_pads = LostPads(machine, session, controls, lambda text, bad: self.toasts.show(text, alarm=bad))
        local_input = LocalInput(session, settings, controls, self.build_tools, lambda: self.ticker.takes_input)
        context = OnlineContext(
            home,
            store,
            settings,
            library,
            self.loadout,
            session,
            launcher,
            local_input,
            Chat(log, audio.play),
            self._launched_mod,
        )
        online = self.online = Online(context, machine, lambda cause: self.toasts.show(cause, alarm=True))
        self.camera.own_players = lambda: seats.own
        self.chat_line = ChatLine(MAX_CHAT, self._say, binds.release_all)
        self.status = Status(machine, session, self.terrain, self.dropdown, self.mods, self.theatre, launcher, online)
        self.inspector = Inspector(console, library, session, self.status.fields)
        self.handlers = Handlers(console, machine, session)

    def trace(self, message: str) -> None:
        if self.settings.verbose.on:
            self.console.log.print(message)

    def _is_played_in_a_window(self) -> bool:
        return self.desktop.capture is not None and not (self.settings.bot.on or self.online.side)

    def _say(self, text: str) -> None:
        try:
            self.online.say(text)
        except ConsoleError as error:
            self.toasts.show(str(error), alarm=True)

    def _key_label(self, commands: str, player: int) -> str:
        run = self.session.run_on_screen
        return self.hints.key(commands, pad=not self.controls.aims_with_mouse(player, run.header.players if run else 1))

    def _launched_mod(self) -> str:
        return self.mods.launched.found.id if self.mods.launched else ""
