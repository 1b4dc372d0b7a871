"""This collection shows how near the player is to each achievement, and what it unlocks."""

from collections.abc import Sequence

from redmire.content.achievements import Achievement
from redmire.content.choices import Trooper
from redmire.content.schema import Weapon
from redmire.render.canvas import WHITE, Canvas, Rect
from redmire.screens.collection import CollectionScreen
from redmire.translation import _
from redmire.ui.layout import REST, columns, rows
from redmire.ui.theme import AMBER, DIM, GREEN, TEXT, draw_bar, draw_label, with_alpha
from redmire.ui.widgets.panel_art import GOLD, UNEARNED, draw_entry, draw_fade, draw_fitted_image
from redmire.ui.wording.names import progress_text


class Achievements(CollectionScreen[Achievement]):
    emblem, title_colour = "icons/achievement/medal", GOLD
    across, down = 3, 6

    def title(self) -> str:
        return _("Achievements")

    def items(self) -> Sequence[Achievement]:
        return list(self.content.achievements.values())

    def areas(self) -> tuple[Rect, Rect]:
        grid, details = rows(self.body, REST, 84, gap=8)
        return grid, details

    def caption(self) -> str:
        return _("{count} of {total} earned").format(
            count=len(self.progress.achieved), total=len(self.content.achievements)
        )

    def hint(self) -> str:
        return _("Runs with cheats or mods count only as quests won.")

    def draw_item(self, item: Achievement, canvas: Canvas, cell: Rect) -> None:
        earned, figure = item.id in self.progress.achieved, self.progress.figure(item.id)
        if earned:
            draw_fade(canvas, cell.inset(2, 2), with_alpha(GOLD, 0.22))
        picture, words = columns(cell.inset(8, 7), 54, REST, gap=8)
        name, foot = rows(words, 22, REST, gap=0)
        figures, bar = rows(foot, REST, 6, gap=2)
        draw_fitted_image(canvas, item.icon, picture, WHITE if earned else UNEARNED, 1)
        draw_label(canvas, item.name, name, 16, GOLD if earned else TEXT, "display", "left")
        draw_label(canvas, _("Earned") if earned else progress_text(item, figure), figures, 13, DIM, "bold", "left")
        draw_bar(canvas, bar, figure / item.goal, GREEN if earned else AMBER)
        for reward in self.content.rewards(item.id)[:1]:
            draw_fitted_image(canvas, reward.icon, columns(figures, REST, 52)[1].inset(0, -2))

    def draw_details(self, item: Achievement, canvas: Canvas, area: Rect) -> None:
        rewards = self.content.rewards(item.id)
        about, *prizes = columns(area.inset(14, 8), REST, *[REST] * len(rewards), gap=12)
        draw_entry(canvas, about, item.icon, item.name, item.description, GOLD)
        for cell, reward in zip(prizes, rewards, strict=True):
            if isinstance(reward, Weapon):
                heading = _("Unlocks the weapon {name}").format(name=reward.name)
            elif isinstance(reward, Trooper):
                heading = _("Unlocks the trooper {name}").format(name=reward.name)
            else:
                heading = _("Unlocks the mutator {name}").format(name=reward.name)
            draw_entry(canvas, cell, reward.icon, heading, reward.description, GREEN)
