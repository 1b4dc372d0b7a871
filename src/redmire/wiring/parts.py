"""Every part of the game. Only the wiring, the application and the frontends hold them all."""

from pathlib import Path

from redmire.commands.handlers import Handlers
from redmire.commands.inspection import Inspector
from redmire.commands.status import Status
from redmire.console.binds import Binds
from redmire.console.errors import ConsoleError
from redmire.console.history import History
from redmire.console.interpreter import Console
from redmire.game.actions import DEFAULT_BINDS
from redmire.game.archive import Archive
from redmire.game.attract import Attract
from redmire.game.boss_watch import BossWatch
from redmire.game.builder import Builder
from redmire.game.controls import Controls
from redmire.game.desktop import Desktop
from redmire.game.drill import Drill
from redmire.game.key_hints import KeyHints
from redmire.game.launcher import Launcher
from redmire.game.library import Library
from redmire.game.live_run import RunRequest
from redmire.game.loadout import Loadout
from redmire.game.lost_pads import LostPads
from redmire.game.perk_picker import PerkPicker
from redmire.game.quality import Quality
from redmire.game.run_keeper import RunKeeper
from redmire.game.seats import Seats
from redmire.game.session import Session
from redmire.game.settings import Settings
from redmire.game.streak import Streak
from redmire.game.terrain import Terrain
from redmire.game.ticker import Ticker
from redmire.game.tutor import Tutor
from redmire.game.unfinished import Unfinished
from redmire.game.viewport import Viewport
from redmire.mods.access import ModAccess
from redmire.mods.host import ModHost
from redmire.net.limits import MAX_CHAT
from redmire.online.hands import Hands
from redmire.online.local import Local
from redmire.online.online import Online
from redmire.online.talk import Talk
from redmire.platform.audio import Audio
from redmire.platform.keys import KEY_NAMES, RESERVED_KEYS
from redmire.replays.continuing import Continuing
from redmire.replays.saves import Saves
from redmire.replays.shelf import Shelf
from redmire.replays.theatre import Theatre
from redmire.states.machine import Machine
from redmire.storage.presence import Presence
from redmire.ui.chat_line import ChatLine
from redmire.ui.dropdown import DropDown
from redmire.ui.hud import Hud
from redmire.ui.icon_rows import IconRows
from redmire.ui.input_guard import InputGuard
from redmire.ui.notices import Notices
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
        self.builder = Builder(session, seats)
        self.ticker = Ticker(
            machine,
            session,
            settings,
            controls,
            self.builder,
            lambda: self.dropdown.is_open,
            self._is_played_in_a_window,
        )
        self.tutor = Tutor(session, self.builder, self.camera, self.hints, archive.profile, self._is_played_in_a_window)
        self.drill = Drill(session, launcher, self.hints, archive.profile, self._is_played_in_a_window)
        self.ticker.on_step += [self.tutor.step, self.drill.step]
        self.builder.on_refused.append(lambda _: audio.play("sfx/ui_error"))
        self.quality = Quality(settings.quality, self.trace)
        session.on_start.append(lambda _: self.quality.reset())
        self.picker = PerkPicker(machine, session, seats, self.builder)
        self.attract = Attract(machine, launcher, library, seed)
        access = ModAccess(
            *(home, store, settings, console, binds, machine, library, audio, viewport, controls, session, launcher),
            key_label=self._key_label,
        )
        self.mods = ModHost(access, self.ticker)

        self.continuing = Continuing(home, library.search, self.keeper, launcher)
        self.saves = Saves(home, store / "saves", library.search, machine, session, launcher, self._launched_mod)
        self.shelf = Shelf(archive.replays, archive.profile)
        self.theatre = Theatre(home, library.search, machine, session, launcher, self.saves, viewport, log)

        self.bosses, self.streak = BossWatch(session), Streak(session)
        self.player_keys, icons = PlayerKeys(self.hints, controls), IconRows(library.image)
        library.on_assets_changed.append(icons.forget)
        self.hud = Hud(viewport, settings, self.player_keys, icons, self.bosses, self.streak)
        self.notices = Notices(session, settings, viewport, self.player_keys, archive.profile, self.drill)
        self.toasts = Toasts()
        self.lost_pads = LostPads(machine, session, controls, lambda text, bad: self.toasts.show(text, alarm=bad))
        hands = Hands(session, settings, controls, self.builder, lambda: self.ticker.takes_input)
        local = Local(
            home,
            store,
            settings,
            library,
            self.loadout,
            session,
            launcher,
            hands,
            Talk(log, audio.play),
            self._launched_mod,
        )
        online = self.online = Online(local, machine, lambda cause: self.toasts.show(cause, alarm=True))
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
        run = self.session.shown
        return self.hints.key(commands, pad=not self.controls.aims_with_mouse(player, run.header.players if run else 1))

    def _launched_mod(self) -> str:
        return self.mods.launched.found.id if self.mods.launched else ""
