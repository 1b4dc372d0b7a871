"""The tabs and selectors that choose a score table, by mode, difficulty or danger, and player count.

While a map's table is chosen, the tabs are that map's versions, and the tables are its levels.
"""

from collections.abc import Callable, Collection

from redmire.content.choices import USUAL_DIFFICULTY
from redmire.content.schema import MAX_PLAYERS, Content
from redmire.game.library import Library
from redmire.game.recording.summary import table_of
from redmire.game.run.daily import daily_header, today
from redmire.game.run.loadout import modes_in_menu_order
from redmire.game.run.weekly import weekly_header
from redmire.maps.package import levels_in
from redmire.maps.shelf import Shelf
from redmire.render.canvas import Rect
from redmire.screens.records.score_lines import has_dangers
from redmire.sim.header import RULES_VERSION
from redmire.storage.map_key import MapKey
from redmire.storage.rows import ScoreTable
from redmire.storage.summary import week_of
from redmire.translation import _, ngettext
from redmire.ui.layout import REST, columns
from redmire.ui.widgets.basic import Selector, Widget
from redmire.ui.widgets.tabs import Tab, Tabs
from redmire.ui.wording.maps import content_of_map, map_name, version_text
from redmire.ui.wording.names import danger_text, mode_name, name_in, table_title

_DAILY_TAB, _WEEKLY_TAB = "", " "  # No mode has these ids.
_MOST_TABS = 9


class TableChoice:
    def __init__(self, library: Library, shelf: Shelf, on_change: Callable[[], None]) -> None:
        self._library, self._shelf, self._on_change = library, shelf, on_change
        self._map_content: Content | None = None
        self._versions: list[str] = []  # These are the keys of the chosen map's installed versions.
        self.map_name = ""
        self._table: ScoreTable | None = None
        self.players = 1
        self.known: Collection[ScoreTable] = ()  # These are offered besides each mode's plain table.

    @property
    def table(self) -> ScoreTable:
        return self._table or self._tables(self._tab_ids()[0], "")[0]

    def choose(self, table: ScoreTable, players: int) -> None:
        self._table, self.players = table, players
        self._map_content = content_of_map(self._shelf, table.map) if table.map else None
        self.map_name = map_name(self._shelf, table.map) if table.map else ""
        self._versions = self._shelf.keys(MapKey.of(table.map).family) if table.map else []

    def leave_map(self) -> None:
        """Go to the first table, if a map's is chosen."""
        if self.table.map:
            self._table, self._map_content, self.map_name = None, None, ""

    @property
    def content(self) -> Content:
        return self._map_content or self._library.content

    def widgets(self, tabs: Rect, choices: Rect) -> list[Widget]:
        table, difficulty, players = columns(choices, REST, 180, 170, gap=4)
        ids, name = self._tab_ids(), self.name()
        return [
            Tabs(tabs, list(map(self._tab, ids)), ids.index(_tab_of(self.table)), self._turn_to, most=_MOST_TABS),
            Selector(table, "", lambda: name, self._step_table),
            Selector(difficulty, "", self._difficulty_name, self._step_difficulty),
            Selector(players, "", self._players_text, self._step_players),
        ]

    def name(self) -> str:
        table, version = table_title(self.content, self.table), self.table.rules_version
        return (
            table if version == RULES_VERSION else _("{table}  (rules {version})").format(table=table, version=version)
        )

    def position_text(self) -> str:
        siblings = self._siblings()
        return _("Table {number} of {count}").format(number=siblings.index(self.table) + 1, count=len(siblings))

    def tab_has_known_tables(self) -> bool:
        return _tab_of(self.table) in map(_tab_of, self.known)

    def _siblings(self) -> list[ScoreTable]:
        return self._tables(_tab_of(self.table), self.table.difficulty, self.table.danger)

    def _has_dangers(self, mode_id: str) -> bool:
        return has_dangers(self.content, mode_id)

    def _tab_ids(self) -> list[str]:
        """A mode that has gone with its mod keeps its tab while it has scores."""
        known = [*self.known, *filter(None, [self._table])]
        if self._table and self._table.map:
            family = MapKey.of(self._table.map).family
            keys = dict.fromkeys(MapKey.of(key) for key in (*self._versions, *sorted(each.map for each in known)))
            return [str(key) for key in sorted(keys, key=lambda key: -key.number) if key.family == family]
        known = [table for table in known if not table.map]
        modes = [mode.id for mode in modes_in_menu_order(self.content)]
        return list(dict.fromkeys([*modes, _DAILY_TAB, _WEEKLY_TAB, *sorted(map(_tab_of, known))]))

    def _tab(self, tab_id: str) -> Tab:
        content = self.content
        if (key := MapKey.of(tab_id)).origin:
            local = _("Current version") if tab_id in self._versions else _("Earlier version")
            return Tab(version_text(key.number) if key.number else local, icon="icons/achievement/expedition_site")
        if tab_id == _DAILY_TAB:
            return Tab(_("Daily"), icon="icons/mode/daily")
        if tab_id == _WEEKLY_TAB:
            return Tab(_("Weekly"), icon="icons/achievement/expedition_weekly")
        mode = content.modes.get(tab_id)
        icon = mode.icon or content.weapons[mode.start_weapon].icon if mode else "ui/skull"
        return Tab(mode_name(content, tab_id), icon=icon)

    def _tables(self, tab_id: str, difficulty: str, danger: int = 0) -> list[ScoreTable]:
        """Return the plain table, and any other that holds a score or is shown. The newest rules and day lead."""
        content = self.content
        quests, mode = list(content.quests), content.modes.get(tab_id)
        known = {*self.known, *filter(None, [self._table])}
        tables = {table for table in known if _tab_of(table) == tab_id}
        if tab_id in (_DAILY_TAB, _WEEKLY_TAB):
            tables.add(table_of((daily_header if tab_id == _DAILY_TAB else weekly_header)(today(), 1)))
            return sorted(tables, key=lambda table: (table.daily, table.rules_version), reverse=True)
        tables = {table for table in tables if (table.difficulty, table.danger) == (difficulty, danger)}
        if MapKey.of(tab_id).origin:
            levels = levels_in(content).values()
            plain = ScoreTable("", difficulty=difficulty, map=tab_id)
            tables.update(plain._replace(mode=level.mode, quest=level.quest or "") for level in levels)
        elif mode or not tables:
            tables.add(
                ScoreTable(tab_id, quests[0] if mode and mode.quests else "", difficulty=difficulty, danger=danger)
            )
        places = {quest: place for place, quest in enumerate(quests)}
        return sorted(tables, key=lambda table: (-table.rules_version, places.get(table.quest, len(quests)), table))

    def _players_text(self) -> str:
        return ngettext("{count} player", "{count} players", self.players).format(count=self.players)

    def _difficulty_name(self) -> str:
        if self._has_dangers(self.table.mode) or self.table.danger:
            return danger_text(self.table.danger)
        return name_in(self.content.difficulties, self.table.difficulty or USUAL_DIFFICULTY)

    def _turn_to(self, index: int) -> None:
        tab_id = self._tab_ids()[index]
        if self.table.map:
            self._show(self.table._replace(map=tab_id))
            return
        self._show(self._tables(tab_id, "" if self._has_dangers(tab_id) else self.table.difficulty)[0])

    def _step_table(self, direction: int) -> None:
        siblings = self._siblings()
        self._show(siblings[(siblings.index(self.table) + direction) % len(siblings)])

    def _step_difficulty(self, direction: int) -> None:
        """An expedition has danger levels instead. A daily or weekly run has no choice."""
        if self.table.daily:
            return
        if self._has_dangers(self.table.mode):
            levels = len(self.content.dangers) + 1
            self._show(self.table._replace(danger=(self.table.danger + direction) % levels))
        else:
            harder = [each for each in self.content.difficulties if each != USUAL_DIFFICULTY]
            ids = list(dict.fromkeys(["", *harder, *(table.difficulty for table in (*self.known, self.table))]))
            self._show(self.table._replace(difficulty=ids[(ids.index(self.table.difficulty) + direction) % len(ids)]))

    def _step_players(self, direction: int) -> None:
        self.players = (self.players - 1 + direction) % MAX_PLAYERS + 1
        self._on_change()

    def _show(self, table: ScoreTable) -> None:
        self.choose(table, self.players)
        self._on_change()


def _tab_of(table: ScoreTable) -> str:
    if table.map:
        return table.map
    if table.daily:
        return _WEEKLY_TAB if week_of(table.mode, table.daily) else _DAILY_TAB
    return table.mode
