"""State 4: totals over every run, and the way to the lists."""

from dataclasses import dataclass

from redmire.game.archive import Archive
from redmire.game.library import Library
from redmire.render.canvas import Canvas
from redmire.screens.base import MenuScreen
from redmire.sim.records import TICKS_PER_SECOND
from redmire.states.ids import State
from redmire.ui.layout import centred, spread, stack
from redmire.ui.theme import draw_figures
from redmire.ui.widgets import Button, Widget

_LISTS = (
    ("High scores", State.HIGH_SCORES),
    ("Weapons", State.WEAPONS),
    ("Perks", State.PERKS),
    ("Credits", State.CREDITS),
)


@dataclass(eq=False)
class Statistics(MenuScreen):
    library: Library
    archive: Archive

    title = "Statistics"
    panel = centred(780, 560)

    def enter(self) -> None:
        super().enter()
        content, archive = self.library.content, self.archive
        totals, unlocks = archive.profile.totals(), archive.unlocks(content)
        minutes, seconds = divmod(totals.ticks // TICKS_PER_SECOND, 60)
        favourite = content.weapons.get(archive.profile.favourite_weapon())
        self.figures = [
            ("Runs", f"{totals.runs:,}"),
            ("Time played", f"{minutes // 60} h {minutes % 60} min" if minutes >= 60 else f"{minutes} min {seconds} s"),
            ("Kills", f"{totals.kills:,}"),
            ("Deaths", f"{totals.deaths:,}"),
            ("Accuracy", f"{totals.hits / max(1, totals.shots):.0%}"),
            ("Highest level", str(totals.level)),
            ("Favourite weapon", favourite.name if favourite else "none yet"),
            ("Quests won", f"{len(archive.profile.quests_won() & content.quests.keys())} of {len(content.quests)}"),
            ("Weapons", f"{len(unlocks.weapons)} of {len(content.weapons)}"),
            ("Perks", f"{len(unlocks.perks)} of {len(content.perks)}"),
        ]

    def widgets(self) -> list[Widget]:
        rects = stack(spread(self.body, 3, 30)[2].inset(0, 50), len(_LISTS), gap=16)
        lists = [Button(rect, label, action=self.go(state)) for rect, (label, state) in zip(rects, _LISTS, strict=True)]
        return [*lists, *self.buttons(("Back", self.back))]

    def draw_body(self, canvas: Canvas) -> None:
        draw_figures(canvas, self.body._replace(width=self.body.width * 0.64), self.figures)
