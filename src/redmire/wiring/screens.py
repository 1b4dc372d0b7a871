"""Which screen serves which state, and the parts that each is given."""

from functools import partial

from redmire.game.presentation.damage_shares import WaveStart
from redmire.platform.events import Event
from redmire.screens.base import Callback, Screen, ScreenContext
from redmire.screens.editor.context import EditorContext
from redmire.screens.editor.menu import EditorMenu
from redmire.screens.editor.playing.play_tool import PlayTool
from redmire.screens.editor.playing.trial_tool import TrialTool
from redmire.screens.editor.screen import EditorScreen
from redmire.screens.maps.browser import MapBrowser
from redmire.screens.maps.context import MapsContext
from redmire.screens.maps.page import MapPage
from redmire.screens.maps.pictures import LevelPictures
from redmire.screens.maps.publish import PublishScreen
from redmire.screens.menus.arenas import Arenas
from redmire.screens.menus.controls import ControlsScreen
from redmire.screens.menus.credits import Credits
from redmire.screens.menus.hub import HubScreen
from redmire.screens.menus.main_menu import MainMenu
from redmire.screens.menus.mods import Mods
from redmire.screens.menus.mutators import Mutators
from redmire.screens.menus.options import Options
from redmire.screens.menus.play_menu import PlayMenu
from redmire.screens.menus.quest_select import QuestSelect
from redmire.screens.menus.quit import Quit
from redmire.screens.menus.run_code import RunCode
from redmire.screens.menus.squad import Squad
from redmire.screens.menus.troopers import Troopers
from redmire.screens.online.lobby import Lobby
from redmire.screens.online.online_menu import OnlineMenu
from redmire.screens.records.achievements import Achievements
from redmire.screens.records.bestiary import Bestiary
from redmire.screens.records.board_row import RowContext
from redmire.screens.records.boards import BoardsScreen
from redmire.screens.records.bonuses import Bonuses
from redmire.screens.records.dangers import Dangers
from redmire.screens.records.high_scores import HighScores
from redmire.screens.records.perks import Perks
from redmire.screens.records.replays import Replays
from redmire.screens.records.statistics import Statistics
from redmire.screens.records.wares import Wares
from redmire.screens.records.weapons import Weapons
from redmire.screens.results.base import Results
from redmire.screens.results.ending import Ending
from redmire.screens.results.game_over import GameOver
from redmire.screens.results.quest_failed import QuestFailed
from redmire.screens.results.quest_results import QuestResults
from redmire.screens.run.field_view import FieldView
from redmire.screens.run.gameplay import Gameplay
from redmire.screens.run.mod_choice import ModChoice
from redmire.screens.run.mod_running import ModRunning
from redmire.screens.run.pause import Pause
from redmire.screens.run.perk_selection import PerkSelection
from redmire.screens.run.typo import Typo
from redmire.screens.run.watching import Watching
from redmire.screens.shop.context import ShopContext
from redmire.screens.shop.shop import ShopScreen
from redmire.states.ids import RUN_STATES, State
from redmire.storage.map_key import MapKey
from redmire.translation import _
from redmire.ui.hud.rival_plate import RivalPlate
from redmire.wiring.parts import Parts


class Screens:
    def __init__(self, game: Parts) -> None:
        self._machine, self._session = game.machine, game.session
        library, archive, session, launcher = game.library, game.archive, game.session, game.launcher
        context = ScreenContext(game.machine, game.viewport, game.audio, game.console.log, game.input_guard)
        view = FieldView(
            session=session,
            settings=game.settings,
            viewport=game.viewport,
            controls=game.controls,
            hud=game.hud,
            notices=game.notices,
            rival=RivalPlate(game.race, game.hud),
            mode_views=game.mode_views,
            paint_mods=game.mods.paint,
            blend=lambda: game.ticker.blend(0.5),
            space=game.space,
            buttons=game.hud_buttons,
            name_of=game.online.remote_name,
        )
        pause = Pause(
            context,
            session=session,
            mods=game.mods,
            launcher=launcher,
            saves=game.saves,
            desktop=game.desktop,
            online=game.online,
            lost_pads=game.lost_pads,
            settings=game.settings,
        )
        shop_parts = ShopContext(
            screen=context,
            session=session,
            shopping=game.shopping,
            wave_start=WaveStart(session),
            settings=game.settings,
            keys=game.player_keys,
            desktop=game.desktop,
            online=game.online,
        )

        row_context = RowContext(
            link=game.hub,
            race=game.race,
            shelf=game.shelf,
            archive=archive,
            launcher=launcher,
            seats=game.seats,
            watch=partial(game.theatre.watch_download, store=game.store),
        )
        boards = BoardsScreen(context, game.hub, library, archive, row_context)
        scores = HighScores(context, archive, library, game.shelf, session, game.theatre, show_board=boards.open)
        map_parts = MapsContext(game.shelf, game.maps, game.hub, LevelPictures(game.is_loaded), game.desktop)
        publish = PublishScreen(context, map_parts)
        map_page = MapPage(context, map_parts, show_scores=scores.open, show_board=boards.open, publish=publish.open)

        def way_to_map(key: str) -> tuple[str, Callback]:
            if publish.awaits(key):
                return _("Publish"), publish.go(State.PUBLISH)
            return _("Levels"), partial(map_page.open, MapKey.of(key).family)

        def results(screen: type[Results]) -> Results:
            return screen(
                context,
                session=session,
                launcher=launcher,
                theatre=game.theatre,
                library=library,
                archive=archive,
                loadout=game.loadout,
                player_name=game.settings.player_name,
                desktop=game.desktop,
                online=game.online,
                hub=game.hub,
                show_board=partial(boards.open, view="around"),
                way_to_map=way_to_map,
            )

        quests = QuestSelect(
            context,
            library=library,
            archive=archive,
            loadout=game.loadout,
            desktop=game.desktop,
            quest_tutorial=game.quest_tutorial,
            shelf=game.shelf,
            show_scores=scores.open,
            show_map=map_page.open,
        )
        troopers = Troopers(context, library, archive, game.loadout)
        code = RunCode(context, library, archive, launcher, game.desktop)
        squad = Squad(game.desktop, game.loadout, game.audio, troopers.open)
        modes = PlayMenu(
            context,
            library=library,
            launcher=launcher,
            profile=archive.profile,
            loadout=game.loadout,
            squad=squad,
            run_code=code,
            online=game.online,
            hub=game.hub,
            maps=game.maps,
            choose_quest=quests.open,
            show_map=map_page.open,
            show_scores=scores.open,
        )
        self._watching = Watching(
            context, theatre=game.theatre, ticker=game.ticker, view=view, hints=game.hints, toasts=game.toasts
        )
        editor = EditorContext(game.workshop, library, game.desktop, game.audio, game.is_loaded)
        self._play = PlayTool(editor, game.machine, session, launcher, game.loadout, game.toasts)
        trial = TrialTool(editor, launcher, game.theatre, game.store)
        self._by_state: dict[State, Screen] = {
            State.MAIN_MENU: MainMenu(
                context,
                continuing=game.continuing,
                toasts=game.toasts,
                launcher=launcher,
                library=library,
                shelf=game.shelf,
                profile=archive.profile,
                desktop=game.desktop,
                hints=game.hints,
                quest_tutorial=game.quest_tutorial,
                secrets=game.secrets,
            ),
            State.PLAY_MENU: modes,
            State.OPTIONS: Options(
                context, game.settings, game.mods.settings, game.desktop, game.packs, game.languages
            ),
            State.CONTROLS: ControlsScreen(context, game.binds, game.desktop, game.mods.actions),
            State.STATISTICS: Statistics(context, library, archive, game.loadout),
            State.PAUSE: pause,
            State.PERK_SELECTION: PerkSelection(context, session, game.picker, game.player_keys, view),
            State.GAME_OVER: results(GameOver),
            State.QUEST_RESULTS: results(QuestResults),
            State.GAMEPLAY: Gameplay(
                context,
                view=view,
                hints=game.hints,
                picker=game.picker,
                quest_tutorial=game.quest_tutorial,
                pause=pause,
            ),
            State.QUIT: Quit(context, game.console),
            State.QUEST_SELECT: quests,
            State.QUEST_FAILED: results(QuestFailed),
            State.HIGH_SCORES: scores,
            State.WEAPONS: Weapons(context, library, archive),
            State.PERKS: Perks(context, library, archive),
            State.CREDITS: Credits(context, library, game.secrets),
            State.TYPO: Typo(
                context,
                view=view,
                hints=game.hints,
                picker=game.picker,
                quest_tutorial=game.quest_tutorial,
                pause=pause,
                ticker=game.ticker,
            ),
            State.MODS: Mods(context, game.mods),
            State.ENDING: Ending(context, library, archive, game.loadout),
            State.MOD_RUNNING: ModRunning(context, game.mods),
            State.ARENAS: Arenas(context, library, archive, game.loadout),
            State.TROOPERS: troopers,
            State.MUTATORS: Mutators(context, library, archive, game.loadout),
            State.RUN_CODE: code,
            State.ACHIEVEMENTS: Achievements(context, library, archive),
            State.BESTIARY: Bestiary(context, library, archive),
            State.BONUSES: Bonuses(context, library, archive),
            State.WARES: Wares(context, library, archive),
            State.DANGERS: Dangers(context, library, archive, game.loadout),
            State.MOD_CHOICE: ModChoice(context, session, game.mods, game.seats),
            State.ONLINE: OnlineMenu(context, game.online, game.desktop),
            State.LOBBY: Lobby(context, game.online, game.desktop, squad, quests.open),
            State.SHOP: ShopScreen(context, shop_parts, pause),
            State.BOARDS: boards,
            State.HUB: HubScreen(context, game.hub, game.desktop, game.settings.player_name),
            State.EDITOR_MENU: EditorMenu(context, editor, game.shelf),
            State.EDITOR: EditorScreen(context, editor, tools=[self._play, trial], publish=publish.open),
            State.REPLAYS: Replays(context, game.replay_list, game.theatre, library, game.shelf),
            State.MAPS: MapBrowser(context, map_parts, map_page.open),
            State.MAP: map_page,
            State.PUBLISH: publish,
        }

    @property
    def current(self) -> Screen:
        state = self._machine.state
        return self._watching if state in RUN_STATES and self._session.playback else self._by_state[state]

    def handle(self, event: Event) -> bool:
        """Return whether the event is used up."""
        return self._play.handle(event) or self.current.handle(event)
