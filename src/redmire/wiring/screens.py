"""Which screen serves which state, and the parts that each is given."""

from redmire.screens.achievements import Achievements
from redmire.screens.arenas import Arenas
from redmire.screens.base import Screen, Stage
from redmire.screens.bestiary import Bestiary
from redmire.screens.bonuses import Bonuses
from redmire.screens.build_view import BuildView
from redmire.screens.controls import Controls
from redmire.screens.credits import Credits
from redmire.screens.ending import Ending
from redmire.screens.field_view import FieldView
from redmire.screens.game_over import GameOver
from redmire.screens.gameplay import Gameplay
from redmire.screens.high_scores import HighScores
from redmire.screens.lobby import Lobby
from redmire.screens.main_menu import MainMenu
from redmire.screens.mod_choice import ModChoice
from redmire.screens.mod_running import ModRunning
from redmire.screens.mods import Mods
from redmire.screens.mutators import Mutators
from redmire.screens.online_menu import OnlineMenu
from redmire.screens.options import Options
from redmire.screens.pause import Pause
from redmire.screens.perk_selection import PerkSelection
from redmire.screens.perks import Perks
from redmire.screens.play_menu import PlayMenu
from redmire.screens.quest_failed import QuestFailed
from redmire.screens.quest_results import QuestResults
from redmire.screens.quest_select import QuestSelect
from redmire.screens.quit import Quit
from redmire.screens.replays import Replays
from redmire.screens.run_code import RunCode
from redmire.screens.squad import Squad
from redmire.screens.statistics import Statistics
from redmire.screens.troopers import Troopers
from redmire.screens.typo import Typo
from redmire.screens.watching import Watching
from redmire.screens.weapons import Weapons
from redmire.states.ids import RUN_STATES, State
from redmire.ui.minimap import Minimap
from redmire.wiring.parts import Parts


class Screens:
    def __init__(self, game: Parts) -> None:
        self._machine, self._session = game.machine, game.session
        library, archive, session, launcher = game.library, game.archive, game.session, game.launcher
        stage = Stage(game.machine, game.viewport, game.audio, game.console.log, game.input_guard)
        view = FieldView(
            *(session, game.settings, game.viewport, game.controls, game.hud, game.notices, Minimap(game.camera)),
            paint_mods=game.mods.paint,
            blend=lambda: game.ticker.blend(0.5),
            has_theatre_bar=lambda: game.theatre.viewing.controls,
            name_of=game.online.remote_name,
        )
        pause = Pause(stage, session, game.mods, launcher, game.saves, game.desktop, game.online, game.lost_pads)
        playing = (
            stage,
            view,
            game.hints,
            game.picker,
            BuildView(game.builder, game.viewport, game.controls),
            game.tutor,
            game.drill,
            pause,
        )
        results = (
            stage,
            session,
            launcher,
            game.theatre,
            library,
            archive,
            game.settings.player_name,
            game.desktop,
            game.online,
        )
        scores = HighScores(stage, archive, library, session, game.theatre)
        quests = QuestSelect(stage, library, archive, game.loadout, game.desktop, game.drill, scores.open)
        troopers = Troopers(stage, library, archive, game.loadout)
        code = RunCode(stage, library, archive, launcher, game.desktop)
        squad = Squad(game.desktop, game.loadout, game.audio, troopers.open)
        modes = PlayMenu(
            stage, library, launcher, archive.profile, game.loadout, squad, code, game.online, quests.open, scores.open
        )
        self._watching = Watching(stage, game.theatre, game.ticker, view, game.hints, game.toasts)
        self._by_state: dict[State, Screen] = {
            State.MAIN_MENU: MainMenu(
                *(stage, game.continuing, game.toasts, launcher, library),
                *(archive.profile, game.desktop, game.hints, game.drill),
            ),
            State.PLAY_MENU: modes,
            State.OPTIONS: Options(stage, game.settings, game.mods.settings, game.desktop),
            State.CONTROLS: Controls(stage, game.binds, game.desktop, game.mods.actions),
            State.STATISTICS: Statistics(stage, library, archive),
            State.PAUSE: pause,
            State.PERK_SELECTION: PerkSelection(stage, session, game.picker, game.player_keys, view),
            State.GAME_OVER: GameOver(*results),
            State.QUEST_RESULTS: QuestResults(*results),
            State.GAMEPLAY: Gameplay(*playing),
            State.QUIT: Quit(stage, game.console),
            State.QUEST_SELECT: quests,
            State.QUEST_FAILED: QuestFailed(*results),
            State.HIGH_SCORES: scores,
            State.WEAPONS: Weapons(stage, library, archive),
            State.PERKS: Perks(stage, library, archive),
            State.CREDITS: Credits(stage),
            State.TYPO: Typo(*playing, game.ticker),
            State.MODS: Mods(stage, game.mods),
            State.ENDING: Ending(stage, library, archive, game.loadout),
            State.MOD_RUNNING: ModRunning(stage, game.mods),
            State.ARENAS: Arenas(stage, library, archive, game.loadout),
            State.TROOPERS: troopers,
            State.MUTATORS: Mutators(stage, library, archive, game.loadout),
            State.RUN_CODE: code,
            State.ACHIEVEMENTS: Achievements(stage, library, archive),
            State.BESTIARY: Bestiary(stage, library, archive),
            State.BONUSES: Bonuses(stage, library, archive),
            State.MOD_CHOICE: ModChoice(stage, session, game.mods, game.seats),
            State.ONLINE: OnlineMenu(stage, game.online, game.desktop),
            State.LOBBY: Lobby(stage, game.online, game.desktop, squad, quests.open),
            State.REPLAYS: Replays(stage, game.shelf, game.theatre, library),
        }

    @property
    def current(self) -> Screen:
        state = self._machine.state
        return self._watching if state in RUN_STATES and self._session.playback else self._by_state[state]
