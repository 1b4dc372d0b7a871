"""State 4: totals over every run, and the way to the collections."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from redmire.game.library import Library
from redmire.game.progress.archive import Archive
from redmire.render.canvas import Canvas, Colour, Rect
from redmire.screens.base import PAGE, MenuScreen
from redmire.states.ids import State
from redmire.ui.layout import REST, columns, spread, stack
from redmire.ui.theme import ALARM, AMBER, BLUE, GREEN, draw_figures, draw_slot
from redmire.ui.widgets.basic import Widget
from redmire.ui.widgets.cards import Poster
from redmire.ui.widgets.page import GOLD, STEEL, VIOLET, WIDE, draw_creature, draw_fitted
from redmire.ui.wording.names import played_text


@dataclass(eq=False)
class Statistics(MenuScreen):
    library: Library
    archive: Archive

    title, emblem, title_colour = "Statistics", "icons/achievement/medal", BLUE
    panel = PAGE

    def enter(self) -> None:
        """Back from a collection, it stands where it stood."""
        focus = 0 if self.machine.prev is State.MAIN_MENU else self.menu.index
        super().enter()
        self.menu.show(self.widgets(), focus)
        content, archive = self.library.content, self.archive
        totals, progress = archive.profile.totals(), archive.progress(content)
        favourite = content.weapons.get(archive.profile.totals().favourite_weapon)
        medals = [progress.medals(quest, level) for quest in content.quests for level in content.difficulties]
        self.figures = [
            ("Runs", f"{totals.runs:,}"),
            ("Time played", played_text(totals.ticks)),
            ("Kills", f"{totals.kills:,}"),
            ("Deaths", f"{totals.deaths:,}"),
            ("Accuracy", f"{totals.hits / max(1, totals.shots):.0%}"),
            ("Highest level", str(totals.level)),
            ("Favourite", favourite.name if favourite else "none yet"),
            (
                "Quests won",
                f"{len(archive.profile.totals().quests_won & content.quests.keys())} of {len(content.quests)}",
            ),
            ("Medals", f"{sum(map(sum, medals))} of {sum(map(len, medals))}"),
        ]

    def widgets(self) -> list[Widget]:
        content, archive = self.library.content, self.archive
        cell = (cell for row in stack(self._halves()[1], 2, gap=8) for cell in spread(row, 3, gap=8)).__next__
        unlocks, tables = archive.unlocks(content), len(archive.profile.totals().score_tables)
        weapon = content.weapons.get(archive.profile.totals().favourite_weapon) or next(iter(content.weapons.values()))
        beast = max(content.creatures.values(), key=lambda creature: creature.radius)

        def poster(state: State, accent: Colour, paint: Callable[[Canvas, Rect], None], note: str) -> Poster:
            return Poster(
                cell(), paint, state.label.replace("_", " ").capitalize(), note, accent, action=self.go(state)
            )

        def collection(state: State, accent: Colour, paint: Callable[[Canvas, Rect], None], have: int) -> Poster:
            total = len(content.table(state.label))
            made = poster(state, accent, paint, f"{have} of {total}")
            made.share = have / max(1, total)
            return made

        achieved, perks = len(archive.progress(content).achieved), [perk.icon for perk in content.perks.values()]
        bonuses = [bonus.icon for bonus in content.bonuses.values()]
        return [
            poster(
                State.HIGH_SCORES, AMBER, _icons(["icons/achievement/elite"]), f"{tables} table{'s' * (tables != 1)}"
            ),
            collection(State.ACHIEVEMENTS, GOLD, _icons(["icons/achievement/medal"]), achieved),
            poster(
                State.BESTIARY,
                ALARM,
                lambda canvas, rect: draw_creature(canvas, beast, rect.inset(-20, -20), self.steps),
                f"{len(content.creatures)} creatures",
            ),
            collection(State.WEAPONS, STEEL, _icons([weapon.icon], WIDE), len(unlocks.weapons)),
            collection(State.PERKS, VIOLET, _icons(perks[:4]), len(unlocks.perks)),
            poster(State.BONUSES, GREEN, _icons(bonuses[:4]), f"{len(bonuses)} to pick up"),
            *self.buttons(("Credits", self.go(State.CREDITS)), ("Back", self.back)),
        ]

    def draw_body(self, canvas: Canvas) -> None:
        draw_slot(canvas, self._halves()[0])
        draw_figures(canvas, self._halves()[0].inset(6, 8), self.figures, 18)

    def _halves(self) -> list[Rect]:
        return columns(self.body, 300, REST, gap=12)


def _icons(names: list[str], aspect: float = 1) -> Callable[[Canvas, Rect], None]:
    return partial(_draw_icons, names, aspect)


def _draw_icons(names: list[str], aspect: float, canvas: Canvas, rect: Rect) -> None:
    side = 1 if len(names) == 1 else 2
    cells = [cell for row in stack(rect, side, gap=2) for cell in spread(row, side, gap=2)]
    for cell, name in zip(cells, names, strict=False):
        draw_fitted(canvas, name, cell, aspect=aspect)
