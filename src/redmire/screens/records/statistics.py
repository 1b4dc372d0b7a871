"""Statistics shows totals over every run, and leads to the collections."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import cycle

from redmire.game.library import Library
from redmire.game.progress.archive import Archive
from redmire.game.run.loadout import Loadout
from redmire.languages.formats import numeral
from redmire.render.canvas import Canvas, Colour, Rect
from redmire.screens.base import FULL_PANEL, MenuScreen
from redmire.states.ids import State
from redmire.translation import _, ngettext
from redmire.ui.layout import REST, columns, spread, stack
from redmire.ui.theme import ALARM, AMBER, BLUE, GREEN, draw_figures, draw_slot
from redmire.ui.widgets.basic import Widget
from redmire.ui.widgets.cards import Poster
from redmire.ui.widgets.panel_art import GOLD, STEEL, VIOLET, WIDE, draw_creature, draw_fitted_image
from redmire.ui.wording.names import played_text

_Paint = Callable[[Canvas, Rect], None]


@dataclass(eq=False)
class Statistics(MenuScreen):
    library: Library
    archive: Archive
    loadout: Loadout

    emblem, title_colour = "icons/achievement/medal", BLUE
    panel = FULL_PANEL

    def title(self) -> str:
        return _("Statistics")

    def enter(self) -> None:
        """Back from a collection, it stands where it stood."""
        page, focus = (0, 0) if self.machine.prev is State.MAIN_MENU else (self.pager.page, self.menu.index)
        super().enter()
        self.show_page(page, focus)
        self._count()

    def reword(self) -> None:
        super().reword()
        self._count()

    def _count(self) -> None:
        content, archive = self.library.content, self.archive
        totals, progress = archive.profile.totals(), archive.progress(content)
        favourite = content.weapons.get(archive.profile.totals().favourite_weapon)
        medals = [progress.medals(quest, level) for quest in content.quests for level in content.difficulties]
        won = len(totals.quests_won & content.quests.keys())
        self.figures = [
            (_("Runs"), numeral(totals.runs)),
            (_("Time played"), played_text(totals.ticks)),
            (_("Kills"), numeral(totals.kills)),
            (_("Deaths"), numeral(totals.deaths)),
            (_("Accuracy"), numeral(totals.hits / max(1, totals.shots), ".0%")),
            (_("Highest level"), str(totals.level)),
            (_("Favourite"), favourite.shown_name if favourite else _("none yet")),
            (_("Quests won"), _("{count} of {total}").format(count=won, total=len(content.quests))),
            (_("Medals"), _("{count} of {total}").format(count=sum(map(sum, medals)), total=sum(map(len, medals)))),
        ]

    def widgets(self) -> list[Widget]:
        content, archive = self.library.content, self.archive
        cells = [cell for row in stack(self._halves()[1], 2, gap=8) for cell in spread(row, 4, gap=6)]
        next_cell = cycle(cells).__next__
        unlocks, tables = archive.unlocks(content), len(archive.profile.totals().score_tables)
        weapon = content.weapons.get(archive.profile.totals().favourite_weapon) or next(iter(content.weapons.values()))
        beast = max(content.creatures.values(), key=lambda creature: creature.radius)

        def poster(state: State, title: str, accent: Colour, paint: _Paint, note: str) -> Poster:
            return Poster(next_cell(), paint, title, note, accent, action=self.go(state))

        def collection(state: State, title: str, accent: Colour, paint: _Paint, have: int, total: int) -> Poster:
            note = _("{count} of {total}").format(count=have, total=total)
            return Poster(next_cell(), paint, title, note, accent, have / max(1, total), action=self.go(state))

        def draw_beast(canvas: Canvas, rect: Rect) -> None:
            draw_creature(canvas, beast, rect.inset(-20, -20), self.steps)

        achieved, creatures = len(archive.earned(content)), len(content.creatures)
        perks, bonuses = ([each.icon for each in table.values()] for table in (content.perks, content.bonuses))
        guns = {each.id for each in content.weapons.values() if not each.hidden}
        wares = [content.wares[each].icon for each in archive.open_wares(content)]
        progress, levels = archive.progress(content), range(len(content.dangers) + 1)
        troopers = self.loadout.listed_troopers()
        wins = [progress.has_won(trooper.id, level) for trooper in troopers for level in levels]
        cup, medal = _icons(["icons/achievement/elite"]), _icons(["icons/achievement/medal"])
        gun = _icons([weapon.icon], WIDE)
        tables_note = ngettext("{count} table", "{count} tables", tables).format(count=tables)
        creatures_note = ngettext("{count} creature", "{count} creatures", creatures).format(count=creatures)
        posters = [
            poster(State.HIGH_SCORES, _("High scores"), AMBER, cup, tables_note),
            collection(State.ACHIEVEMENTS, _("Achievements"), GOLD, medal, achieved, len(content.achievements)),
            collection(State.DANGERS, _("Danger levels"), ALARM, _icons(["icons/danger/4"]), sum(wins), len(wins)),
            poster(State.BESTIARY, _("Bestiary"), ALARM, draw_beast, creatures_note),
            collection(State.WEAPONS, _("Weapons"), STEEL, gun, len(guns.intersection(unlocks.weapons)), len(guns)),
            collection(State.PERKS, _("Perks"), VIOLET, _icons(perks[:4]), len(unlocks.perks), len(perks)),
            collection(State.WARES, _("Wares"), GOLD, _icons(wares[:4]), len(wares), len(content.wares)),
            poster(
                State.BONUSES,
                _("Bonuses"),
                GREEN,
                _icons(bonuses[:4]),
                _("{count} to pick up").format(count=len(bonuses)),
            ),
        ]
        return [
            *self.paged(posters, len(cells)),
            *self.buttons((_("Credits"), self.go(State.CREDITS)), (_("Back"), self.back)),
        ]

    def draw_body(self, canvas: Canvas) -> None:
        draw_slot(canvas, self._halves()[0])
        draw_figures(canvas, self._halves()[0].inset(6, 8), self.figures, 17)

    def _halves(self) -> list[Rect]:
        return columns(self.body, 270, REST, gap=10)


def _icons(names: list[str], aspect: float = 1) -> _Paint:
    return partial(_draw_icons, names, aspect)


def _draw_icons(names: list[str], aspect: float, canvas: Canvas, rect: Rect) -> None:
    side = 1 if len(names) == 1 else 2
    cells = [cell for row in stack(rect, side, gap=2) for cell in spread(row, side, gap=2)]
    for cell, name in zip(cells, names, strict=False):
        draw_fitted_image(canvas, name, cell, aspect=aspect)
