"""A map's page: its levels with their medals, and what can be done with the map."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from redmire.game.progress.goals import Medals
from redmire.game.recording.summary import table_of
from redmire.hub_api.maps import MapDetails
from redmire.languages.formats import numeral, numerals
from redmire.maps.fetching import install, picture_of
from redmire.maps.local_map import Edition, LocalMap, key_of
from redmire.maps.package import PlayableLevel
from redmire.platform.events import Event
from redmire.render.canvas import WHITE, Canvas, Rect
from redmire.resources.errors import ResourceError
from redmire.rivals.contact import HubContact
from redmire.rivals.question import Question
from redmire.screens.base import FULL_PANEL, Callback, MenuScreen
from redmire.screens.maps.context import ACCENT, EMBLEM, MapsContext
from redmire.screens.maps.errand import Errand
from redmire.screens.maps.level_row import ROWS_A_PAGE, draw_level_row
from redmire.screens.maps.pictures import ASPECT, draw_picture, from_jpeg
from redmire.states.ids import State
from redmire.storage.map_key import OWN, origin_of
from redmire.storage.rows import ScoreTable
from redmire.storage.summary import clock_text
from redmire.translation import _, message_of, ngettext, translated
from redmire.ui.layout import REST, centred, columns, rows, spread, stack
from redmire.ui.theme import ALARM, AMBER, BLACK, DIM, FAINT, GREEN, TEXT, draw_label, draw_slot
from redmire.ui.widgets.basic import DOWN, LEFT, RIGHT, Button, Widget
from redmire.ui.widgets.cards import Framed
from redmire.ui.widgets.difficulty import difficulty_choice
from redmire.ui.widgets.panel_art import UNEARNED, draw_fitted_image, draw_frame
from redmire.ui.widgets.trail import MEDAL_ICONS
from redmire.ui.wording.maps import byline, progress_on_map, version_text

_SIDE_WIDTH = 392
_OWN_SCREENS = (State.HIGH_SCORES, State.BOARDS)


@dataclass(eq=False)
class MapPage(MenuScreen):
    parts: MapsContext
    show_scores: Callable[[ScoreTable, int], None]  # These two are for this many players.
    show_board: Callable[[ScoreTable, int], None]
    publish: Callable[[Path], None]

    emblem, title_colour = EMBLEM, ACCENT
    panel = FULL_PANEL

    def __post_init__(self) -> None:
        super().__post_init__()
        self._family, self._way_back = "", State.MAPS
        self._details = Question[tuple[MapDetails, bool, bytes]](self.parts.link)  # The flag says that it is ours.
        self._errand = Errand(self.parts.link)
        self.local: LocalMap | None = None
        self.edition: Edition | None = None
        self.shown: PlayableLevel | None = None
        self._fault = self._warning = ""

    def open(self, family: str) -> None:
        """Back leads to the menu that this is called from."""
        is_a_menu = self.machine.state in (State.MAPS, State.PLAY_MENU, State.QUEST_SELECT)
        if is_a_menu or family != self._family:
            self._way_back = self.machine.state if is_a_menu else State.MAPS
        self._family = family
        self.machine.request(State.MAP)

    def enter(self) -> None:
        """It opens on the next level to win. Back from a table, it stands where it stood."""
        left_at = self.shown if self.machine.prev in _OWN_SCREENS else None
        self._errand.drop()
        self._warning = ""
        self.parts.seat_the_players()
        self._read()
        self._ask()
        self.shown = left_at or (self.parts.play.next_level(self.edition) if self.edition else None)
        levels, shown = self._levels(), self.shown
        super().enter()
        self.shown = shown
        self.show_page(*divmod(levels.index(shown) if shown in levels else 0, ROWS_A_PAGE))

    @property
    def map_key(self) -> str:
        return str(self.edition.key) if self.edition else ""

    @property
    def details(self) -> MapDetails | None:
        return self._details.answer[0] if self._details.answer else None

    def title(self) -> str:
        return self.local.shown_name if self.local else self.details.map.name if self.details else _("Map")

    def caption(self) -> str:
        local, details = self.local, self.details
        version = local.download.version if local and local.download else details and details.version
        author = details.map.author.name if details else local.author if local else ""
        return "  ·  ".join(filter(None, [byline(author), version_text(version.number) if version else ""]))

    def hint(self) -> str:
        if self._errand.doing:
            return self._errand.doing
        if self.details and self._is_outdated():
            return _("Version {number} is out. It has boards of its own, and your scores and replays stay.").format(
                number=self.details.version.number
            )
        if self.edition:
            won = progress_on_map(len(self._won), len(self.edition.levels), len(self._won_earlier))
            return translated(self._details.trouble) or _("{progress}.  Pick a level to play it.").format(progress=won)
        return _("Pick a level to install the map and play it.") if self.details else ""

    def widgets(self) -> list[Widget]:
        levels, play, edition = self._levels(), self.parts.play, self.edition
        self._listed = self.paged(levels, ROWS_A_PAGE)
        self._won, self._open = (play.won(edition), play.open_levels(edition)) if edition else (set(), set())
        self._won_earlier = play.won_earlier(edition) if edition else set()
        self._difficulty = play.loadout.difficulty
        if not levels:
            self.shown = None
            return self.buttons(*self._choices())
        __, like, lines, __, __, tables, difficulty = self._areas()
        self._rows: list[Widget] = []
        for rect, level in zip(stack(lines, ROWS_A_PAGE, gap=3), self._listed, strict=False):
            paint = partial(self._draw_level, level, self._medals(level))
            start = partial(self.attempt, partial(self._play, level))
            self._rows.append(Framed(rect, paint, level.shown_name, action=start if self._is_open(level) else None))
        has_board = self._hub_id() is not None
        cells = spread(tables, 1 + has_board)
        self._tables: list[Widget] = [Button(cells[0], _("High scores"), action=partial(self._show, self.show_scores))]
        if has_board:
            self._tables.append(Button(cells[1], _("Hub's board"), action=partial(self._show, self.show_board)))
        choice, foot = difficulty_choice(difficulty, play.loadout), self.buttons(*self._choices())
        for row in self._rows:
            row.neighbours[RIGHT] = self._tables[0]
        self._rows[-1].neighbours[DOWN] = foot[0]
        self._focus_on(self.shown if self.shown and self.shown in self._listed else self._listed[0])
        heart = [Framed(like, self._draw_like, _("Like"), action=self._like)] if self.details else []
        return [*self._rows, *self._tables, choice, *heart, *foot]

    def handle(self, event: Event) -> bool:
        focus, used = self.menu.focus.rect, super().handle(event)
        if self.menu.focus.rect != focus:
            self._warning = ""
            if self.shown and self.menu.focus in self._rows:
                self._focus_on(self._listed[self._rows.index(self.menu.focus)])
        return used

    def update(self) -> None:
        super().update()
        if self.machine.is_leaving:
            return
        if sequel := self._errand.poll():
            self._read()
            self.attempt(sequel)
        had_levels = self.shown is not None
        if self._details.poll() or sequel or self._difficulty is not self.parts.play.loadout.difficulty:
            self.refresh_in_place() if had_levels else self.show_page(0, 0)
            if self.shown and self.menu.focus in self._rows:  # The button that had the focus may have gone.
                self.menu.index = self._listed.index(self.shown)

    def back(self) -> None:
        self.machine.request(self._way_back)

    def draw_body(self, canvas: Canvas) -> None:
        about, __, lines, picture, briefing, __, __ = self._areas()
        description = (
            self.local.shown_description if self.local else self.details.map.description if self.details else ""
        )
        canvas.paragraph(self._warning or description, about, 16, ALARM if self._warning else TEXT)
        if (level := self.shown) is None:
            cause = translated(self._fault or self._details.trouble)
            text = _("Asking the hub…") if self._details.is_open else _("This map is not installed.")
            canvas.paragraph(cause or text, centred(720, 130, self.body), 19, ALARM if cause else DIM, "center")
            return
        for row in stack(lines, ROWS_A_PAGE, gap=3)[len(self._listed) :]:
            canvas.fill(row, (0, 0, 0, 0.22))
        jpeg = self._details.answer[2] if self._details.answer else b""
        pixels = self.parts.painter.picture(self.edition, level) if self.edition else from_jpeg(jpeg)
        draw_picture(canvas, "page", pixels, picture)
        draw_frame(canvas, picture, BLACK)
        draw_slot(canvas, briefing)
        name, words, figures = rows(briefing.inset(12, 7), 26, REST, 20, gap=0)
        draw_label(canvas, level.shown_name, name, 20, AMBER, "display", "left")
        canvas.paragraph(level.shown_description, words, 15, TEXT)
        if not self._is_open(level):
            draw_label(canvas, _("Locked: win the quest before it."), figures, 15, DIM, "bold", "left")
        elif self.edition:
            best, par = spread(figures, 2)
            draw_label(canvas, self._best, best, 15, GREEN, "bold", "left")
            if quest := self.edition.content.quests.get(level.quest or ""):
                goal = _("Win within {time}").format(time=clock_text(quest.par_seconds))
                draw_label(canvas, goal, par, 15, DIM, "bold", "right")

    def _areas(self) -> list[Rect]:
        top, rest = rows(self.body, 44, REST, gap=6)
        about, like = columns(top, REST, 210, gap=12) if self._hub_id() else (top, top)
        lines, side = columns(rest, REST, _SIDE_WIDTH, gap=12)
        return [about, like, lines, *rows(side, _SIDE_WIDTH / ASPECT, REST, 40, 40)]

    def _hub_id(self) -> int | None:
        """Return the map's id on the player's hub, if it is from there."""
        origin, __, number = self._family.partition("/")
        return int(number) if origin == origin_of(self.parts.link.url) and number.isdecimal() else None

    def _read(self) -> None:
        self.local, self.edition, self._fault = self.parts.shelf.newest(self._family), None, ""
        try:
            self.edition = self.local.read() if self.local else None
        except ResourceError as error:
            self._fault = message_of(error)

    def _ask(self) -> None:
        if (map_id := self._hub_id()) is None:
            self._details.drop()
            return
        lacks_picture = self.edition is None

        def fetch(hub: HubContact) -> tuple[MapDetails, bool, bytes]:
            details = hub.client.map(map_id, player=hub.me().id)
            jpeg = picture_of(hub, details.version.id) if lacks_picture else b""
            return details, details.map.author.id == hub.me().id, jpeg

        self._details.ask(fetch)

    def _levels(self) -> list[PlayableLevel]:
        if self.edition:
            return list(self.edition.levels.values())
        listed = self.details.levels if self.details else []
        return [
            PlayableLevel(each.id, each.name, each.description, each.board.mode, each.board.quest or None)
            for each in listed
        ]

    def _is_open(self, level: PlayableLevel) -> bool:
        return self.edition is None or level.id in self._open

    def _is_outdated(self) -> bool:
        download = self.local.download if self.local else None
        return bool(download and self.details and self.details.version.number > download.version.number)

    def _table(self, level: PlayableLevel) -> tuple[ScoreTable, int]:
        players = len(self.parts.desktop.seats.devices)
        if self.edition:
            return self.parts.play.table(self.edition, level), players
        assert self.details
        key = key_of(self.parts.link.url, self.details.map, self.details.version)
        return table_of(level.header)._replace(map=str(key)), players

    def _medals(self, level: PlayableLevel) -> Medals | None:
        quest = self.edition.content.quests.get(level.quest or "") if self.edition else None
        return self.parts.play.archive.medals(quest, self._table(level)[0]) if quest else None

    def _focus_on(self, level: PlayableLevel) -> None:
        self.shown, self._tables[0].neighbours[LEFT] = level, self._rows[self._listed.index(level)]
        best = self.parts.play.archive.profile.high_scores(*self._table(level))
        self._best = _("Best {score}").format(score=numerals(best[0].summary.score_text)) if best else ""

    def _choices(self) -> list[tuple[str, Callback | None]]:
        local, choices = self.local, list[tuple[str, Callback | None]]()
        if self.details and (self._is_outdated() or not self.edition):
            choices.append((_("Update") if self.edition else _("Install"), partial(self._install, lambda: None)))
        if self.edition:
            choices.append((_("Play"), partial(self.attempt, partial(self._play, None))))
        if local and local.origin == OWN:
            choices.append((_("Publish"), partial(self.publish, local.folder)))
        if local and local.download:
            warning = _("Once more removes the map from this computer. Your scores and replays stay.")
            choices.append((_("Remove"), partial(self._confirm, warning, self._remove)))
        if self._details.answer and self._details.answer[1]:
            warning = _("Once more takes the map off the hub. Publishing it again brings it back with its boards.")
            choices.append((_("Withdraw"), partial(self._confirm, warning, self._withdraw)))
        return [*choices, (_("Back"), self.back)]

    def _confirm(self, warning: str, action: Callback) -> None:
        was_warned, self._warning = self._warning == warning, warning
        self.context.guard.ask()
        if was_warned:
            self._warning = ""
            self.attempt(action)

    def _play(self, level: PlayableLevel | None) -> None:
        def start() -> None:
            if self.edition:
                self.parts.seat_the_players()
                self.parts.play.play(self.edition, self.edition.levels.get(level.id) if level else None)

        start() if self.edition else self._install(start)

    def _install(self, then: Callback) -> None:
        def fetch(hub: HubContact) -> Callback:
            install(hub, self.parts.shelf, map_id)
            return then

        map_id = self._hub_id() or 0
        self._errand.begin(_("Installing…"), fetch)

    def _remove(self) -> None:
        self.parts.shelf.remove(self._family)
        self.back()

    def _withdraw(self) -> None:
        def withdraw(hub: HubContact) -> Callback:
            hub.client.withdraw(map_id)
            return self.back

        map_id = self._hub_id() or 0
        self._errand.begin(_("Asking the hub…"), withdraw)

    def _like(self) -> None:
        def change(details: MapDetails, hub: HubContact) -> Callback:
            hub.client.like(details.map.id, on=not details.liked)
            return partial(self._take, hub.client.map(details.map.id, player=hub.me().id))

        if self.details and not self._errand.doing:
            self._errand.begin(_("Asking the hub…"), partial(change, self.details))

    def _take(self, details: MapDetails) -> None:
        if known := self._details.answer:
            self._details.answer = details, known[1], known[2]

    def _show(self, show: Callable[[ScoreTable, int], None]) -> None:
        if self.shown:
            show(*self._table(self.shown))

    def _draw_level(self, level: PlayableLevel, medals: Medals | None, canvas: Canvas, rect: Rect) -> None:
        is_open = self._is_open(level)
        end = draw_level_row(canvas, rect, level, self._levels().index(level) + 1, TEXT if is_open else FAINT, 96)
        if not is_open:
            canvas.icon("ui/lock", end.right - 14, end.center_y, 20, DIM)
        elif level.id in self._won_earlier:
            draw_label(canvas, _("Won before"), end, 14, DIM, "bold", "right")
        elif medals is not None:
            for cell, icon, earned in zip(spread(end, len(medals), gap=2), MEDAL_ICONS, medals, strict=True):
                draw_fitted_image(canvas, icon, cell, WHITE if earned else UNEARNED)
        elif level.id in self._won:
            canvas.icon("ui/check", end.right - 14, end.center_y, 22, GREEN)

    def _draw_like(self, canvas: Canvas, rect: Rect) -> None:
        if details := self.details:
            heart, words = columns(rect.inset(10, 4), 30, REST, gap=8)
            top, bottom = rows(words, REST, 16, gap=0)
            likes, plays = details.map.likes, details.map.plays
            figures = (
                ngettext("{count} like", "{count} likes", likes).format(count=numeral(likes)),
                ngettext("{count} player", "{count} players", plays).format(count=numeral(plays)),
            )
            canvas.icon("ui/heart", heart.center_x, heart.center_y, 28, WHITE if details.liked else UNEARNED)
            draw_label(canvas, _("You like it") if details.liked else _("Like"), top, 16, TEXT, "bold", "left")
            draw_label(canvas, "  ·  ".join(figures), bottom, 13, DIM, align="left")
