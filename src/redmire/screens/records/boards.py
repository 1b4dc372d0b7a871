"""The hub's boards. A row opens a sheet with what can be done with its run."""

from dataclasses import dataclass
from functools import partial

from redmire.content.builtin import builtin_content
from redmire.content.choices import USUAL_DIFFICULTY
from redmire.game.library import Library
from redmire.game.progress.archive import Archive
from redmire.game.recording.summary import table_of
from redmire.game.run.daily import daily_header, today
from redmire.hub_api.address import host_of
from redmire.hub_api.board import Board
from redmire.hub_api.messages import BoardRow, View
from redmire.languages.formats import date_text, numeral
from redmire.maps.local_map import key_of
from redmire.render.canvas import Canvas, Colour, Rect
from redmire.rivals.board_pages import PAGE_LENGTH, BoardPages, players_of
from redmire.rivals.contact import HubContact
from redmire.rivals.link import HubLink
from redmire.rivals.map_boards import board_on, why_no_board
from redmire.rivals.question import Question
from redmire.screens.base import FULL_PANEL, MenuScreen
from redmire.screens.records.board_row import RowContext, RowSheet
from redmire.screens.records.score_lines import ScoreLines
from redmire.screens.records.table_choice import TableChoice
from redmire.states.ids import RUN_STATES, State
from redmire.storage.map_key import MapKey
from redmire.storage.rows import ScoreTable
from redmire.translation import N_, _, ngettext, translated
from redmire.ui.layout import REST, centred, columns, rows, stack
from redmire.ui.theme import AMBER, BLUE, DIM, GREEN, TEXT, draw_label
from redmire.ui.widgets.basic import DOWN, ListRow, Selector, Widget
from redmire.ui.widgets.panel_art import TEAL, draw_fitted_image, draw_spotlight
from redmire.ui.wording.standing import WHAT_A_HUB_IS

_VIEWS: dict[View, str] = {"top": N_("The top"), "around": N_("Around me"), "following": N_("Players I follow")}


@dataclass(eq=False)
class BoardsScreen(MenuScreen):
    link: HubLink
    library: Library
    archive: Archive
    row_context: RowContext

    emblem, title_colour = "icons/achievement/elite", TEAL
    panel = FULL_PANEL

    def __post_init__(self) -> None:
        super().__post_init__()
        self.choice = TableChoice(self.library, self.row_context.shelf, self._show_choice)
        self.choice.choose(table_of(daily_header(today(), 1)), 1)
        self.pages = BoardPages(self.link)
        self.sheet: RowSheet | None = None
        self._view: View = "top"
        self._bots = False
        self._hubs_tables = Question[list[ScoreTable]](self.link)
        self._picked = 0  # The sheet was opened from this widget.

    def title(self) -> str:
        return _("Boards")

    def open(self, table: ScoreTable, players: int, view: View = "top") -> None:
        self.choice.choose(table, players)
        self._view, self._bots = view, False
        self.machine.request(State.BOARDS)

    @property
    def map_key(self) -> str:
        return self.choice.table.map

    def enter(self) -> None:
        """Back from watching a row, it stands on that row."""
        has_watched, self.sheet = self.sheet is not None and self.machine.prev in RUN_STATES, None
        if self.machine.prev is State.MAIN_MENU and self.choice.table.map:
            self.choice.choose(table_of(daily_header(today(), 1)), 1)
        if has_watched:
            self.pages.reload()
        else:
            self.pages.show(self._board(), self._view)
        self._hubs_tables.ask(partial(_tables_beside, self.choice.table))
        self._gather_tables()
        super().enter()
        self.menu.show(self.widgets(), self._picked if has_watched else 0)

    def reword(self) -> None:
        self.sheet = None
        super().reword()

    def widgets(self) -> list[Widget]:
        self.pager.page, self.pager.pages = self.pages.page, self.pages.pages
        if not self.link.url:
            return self.buttons((_("Name a hub"), self.go(State.HUB)), (_("Back"), self.back), turns_pages=False)
        if self.sheet:
            return [*self.sheet.widgets(), *self.buttons((_("Back"), self.back), turns_pages=False)]
        tabs, choices, views, __, lines = self._areas()
        view, who = columns(views, REST, 354, gap=4)
        shown = [(row, row.run.result) for row in self.pages.rows if row.run.result]
        self._lines = ScoreLines(self.choice.content, [result for __, result in shown], place_width=54)
        widgets = [
            *self.choice.widgets(tabs, choices),
            Selector(view, "", lambda: _(_VIEWS[self._view]), self._step_view),
            Selector(who, "", lambda: _("Bots") if self._bots else _("People"), self._step_bots),
        ]
        widgets[-3].neighbours[DOWN] = widgets[-2]  # Down leads through all the choices in turn.
        for rect, (row, result) in zip(stack(lines, PAGE_LENGTH, gap=3), shown, strict=False):
            day, colour = date_text(f"{row.run.received:%Y-%m-%d}"), self._colour_of(row)
            paint = partial(
                self._lines.draw_line, place=row.place, name=row.run.names, result=result, day=day, colour=colour
            )
            widgets.append(ListRow(rect, paint, action=partial(self._open_sheet, row)))
        return [*widgets, *self.buttons((_("Your hub"), self.go(State.HUB)), (_("Back"), self.back))]

    def caption(self) -> str:
        return "  ·  ".join(filter(None, [self.choice.map_name, self._entries_text()]))

    def _entries_text(self) -> str:
        if not (listing := self.pages.listing):
            return host_of(self.link.url)
        count = listing.page.entries
        return ngettext("{count} entry on {hub}", "{count} entries on {hub}", count).format(
            count=numeral(count), hub=host_of(self.link.url)
        )

    def hint(self) -> str:
        if self.sheet or not self.pages.rows:
            return ""
        return _("Pick a row to watch it, play its seed or follow its player.  Green is you, and blue is followed.")

    def turn_page(self, direction: int) -> None:
        self.pages.turn(direction)
        self._refresh_keeping_focus()

    def update(self) -> None:
        super().update()
        if self.machine.is_leaving:
            return
        if self._hubs_tables.poll():
            self._gather_tables()
        if self.pages.poll():
            if self.pages.listing is None:
                self.sheet = None
            self._refresh_keeping_focus()
        if self.sheet and self.sheet.poll():
            self.refresh()

    def back(self) -> None:
        if self.sheet is None:
            super().back()
            return
        self.sheet, self.error = None, ""
        self.pages.reload()
        self.context.guard.ask()
        self.menu.show(self.widgets(), self._picked)

    def draw_body(self, canvas: Canvas) -> None:
        *__, heading, lines = self._areas()
        if not self.link.url:
            picture, words = rows(centred(620, 260, self.body), 130, REST, gap=24)
            draw_spotlight(canvas, centred(260, 200, picture), TEAL)
            draw_fitted_image(canvas, "icons/achievement/friends", picture, aspect=1)
            canvas.paragraph(_(WHAT_A_HUB_IS), words, 20, TEXT, "center")
        elif self.sheet:
            self.sheet.draw(canvas)
        elif self.pages.rows:
            for row in stack(lines, PAGE_LENGTH, gap=3)[len(self.pages.rows) :]:
                canvas.fill(row, (0, 0, 0, 0.22))
            self._lines.draw_heading(canvas, heading)
        elif self.pages.trouble:
            outlook = _("The game keeps trying. Your ranked runs wait on disk.")
            self.draw_trouble(canvas, lines, self.pages.trouble, outlook)
        elif self.pages.is_loading:
            draw_label(canvas, _("Asking the hub…"), lines, 20, DIM)
        else:
            self.draw_empty_list(canvas, lines, self._why_empty())

    def _why_empty(self) -> str:
        if not (listing := self.pages.listing):
            if self.choice.table.map:
                return translated(why_no_board(self.link.url, self.choice.table.map))
            return _("A hub has no boards for a mod's modes and quests.")
        if listing.page.entries and self._view == "following":
            return _("Nobody whom you follow is on this board. Pick a row in another view to follow its player.")
        return _("Nobody is on this board yet.")

    def _areas(self) -> list[Rect]:
        return rows(self.body, 70, 36, 36, 22, REST, gap=4)

    def _board(self) -> Board | None:
        table = self.choice.table
        return board_on(self.link.url, table, self.choice.players, bots=self._bots) if _may_have_board(table) else None

    def _gather_tables(self) -> None:
        """Offer every quest and arena, and whatever else has been played here or lately on the hub."""
        stock = builtin_content()
        tables = {*self.archive.profile.totals().score_tables, *(self._hubs_tables.answer or ())}
        for difficulty in {"", *stock.difficulties} - {USUAL_DIFFICULTY}:
            for mode in stock.modes.values():
                plain = ScoreTable(mode.id, difficulty=difficulty)
                tables.update(plain._replace(quest=quest) for quest in stock.quests if mode.quests)
                tables.update(plain._replace(arena=arena) for arena in stock.arenas if mode.any_arena)
        self.choice.known = sorted(filter(_may_have_board, tables))

    def _colour_of(self, row: BoardRow) -> Colour:
        listing, players = self.pages.listing, players_of(row.run)
        if listing and listing.me in players:
            return GREEN
        return BLUE if listing and listing.followed & players else AMBER if row.place == 1 else TEXT

    def _step_view(self, direction: int) -> None:
        views = list(_VIEWS)
        self._view = views[(views.index(self._view) + direction) % len(views)]
        self._show_choice()

    def _step_bots(self, __: int) -> None:
        self._bots = not self._bots
        self._show_choice()

    def _show_choice(self) -> None:
        self.pages.show(self._board(), self._view)
        self._refresh_keeping_focus()

    def _open_sheet(self, row: BoardRow) -> None:
        assert self.pages.listing and row.run.result
        self.sheet = RowSheet(
            parts=self.row_context,
            area=self.body,
            row=row,
            result=row.run.result,
            listing=self.pages.listing,
            attempt=self.attempt,
            content=self.choice.content,
            map_key=self.choice.table.map,
        )
        self._picked = self.menu.index
        self.context.guard.ask()
        self.menu.show(self.widgets())

    def _refresh_keeping_focus(self) -> None:
        """Rows come and go above the buttons, so a button is found again by counting from the end."""
        before, widgets = self.menu, self.widgets()
        is_on_a_button = before.focus.rect.y >= self.button_row.y
        from_end = len(widgets) - len(before.widgets) + before.index
        self.menu.show(widgets, max(0, from_end) if is_on_a_button else before.index)


def _may_have_board(table: ScoreTable) -> bool:
    stock = builtin_content()
    return bool(table.map) or (table.mode in stock.modes and table.quest in ("", *stock.quests))


def _tables_beside(table: ScoreTable, hub: HubContact) -> list[ScoreTable]:
    """Return the tables that the hub has boards for. Beside a map's table, those are its levels and versions."""
    if not table.map:
        return [each.board.table for bots in (False, True) for each in hub.client.boards(bots=bots).boards]
    if not (key := MapKey.of(table.map)).is_from(hub.url):
        return []
    details = hub.client.map_of_version(key.hub_version)
    keys = [str(key_of(hub.url, details.map, version)) for version in details.versions]
    return [level.board.table._replace(map=each) for each in keys for level in details.levels]
