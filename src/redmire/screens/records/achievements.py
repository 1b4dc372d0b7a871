"""This collection shows how near the player is to each achievement, and what it unlocks."""

from collections.abc import Sequence

from redmire.content.achievements import Achievement
from redmire.game.progress.rewards import Reward, rewards_of
from redmire.render.canvas import WHITE, Canvas, Rect
from redmire.screens.collection import CollectionScreen
from redmire.translation import _, ngettext
from redmire.ui.layout import REST, columns, rows
from redmire.ui.theme import AMBER, DIM, GREEN, TEXT, draw_bar, draw_label, with_alpha
from redmire.ui.widgets.panel_art import GOLD, UNEARNED, VIOLET, draw_entry, draw_fade, draw_fitted_image
from redmire.ui.wording.names import progress_text
from redmire.ui.wording.progress import achievement_blurb, kind_name


class Achievements(CollectionScreen[Achievement]):
    emblem, title_colour = "icons/achievement/medal", GOLD
    across, down = 3, 6

    def title(self) -> str:
        return _("Achievements")

    def enter(self) -> None:
        self._earned = self.archive.earned(self.library.content)
        super().enter()

    def items(self) -> Sequence[Achievement]:
        return list(self.content.achievements.values())

    def areas(self) -> tuple[Rect, Rect]:
        grid, details = rows(self.body, REST, 84, gap=8)
        return grid, details

    def caption(self) -> str:
        secrets = {each.id for each in self._items if each.hint}
        return ngettext(
            "{count} of {total} earned  ·  {found} of {secrets} secret",
            "{count} of {total} earned  ·  {found} of {secrets} secrets",
            len(secrets),
        ).format(
            count=len(self._earned), total=len(self._items), found=len(secrets & self._earned), secrets=len(secrets)
        )

    def hint(self) -> str:
        return _("Runs with cheats or mods count only as quests won.")

    def draw_item(self, item: Achievement, canvas: Canvas, cell: Rect) -> None:
        earned, figure = item.id in self._earned, self.progress.figure(item.id)
        blurb = achievement_blurb(item, is_earned=earned)
        if earned or item.hint:
            draw_fade(canvas, cell.inset(2, 2), with_alpha(GOLD if earned else VIOLET, 0.22))
        picture, words = columns(cell.inset(8, 7), 54, REST, gap=8)
        name, foot = rows(words, 22, REST, gap=0)
        figures, bar = rows(foot, REST, 6, gap=2)
        draw_fitted_image(canvas, blurb.icon, picture, WHITE if earned or item.hint else UNEARNED, 1)
        draw_label(canvas, blurb.name, name, 16, GOLD if earned else TEXT, "display", "left")
        state = _("Earned") if earned else _("A secret") if item.hint else progress_text(item, figure)
        draw_label(canvas, state, figures, 13, DIM, "bold", "left")
        if earned or not item.hint:
            draw_bar(canvas, bar, 1 if earned else figure / item.goal, GREEN if earned else AMBER)
        for reward in self._shown_rewards(item)[:1]:
            draw_fitted_image(canvas, reward.icon, columns(figures, REST, 52)[1].inset(0, -2))

    def draw_details(self, item: Achievement, canvas: Canvas, area: Rect) -> None:
        rewards = self._shown_rewards(item)
        about, *prizes = columns(area.inset(14, 8), REST, *[REST] * len(rewards), gap=12)
        draw_entry(canvas, about, *achievement_blurb(item, is_earned=item.id in self._earned), GOLD)
        for cell, reward in zip(prizes, rewards, strict=True):
            heading = _("{kind}: {name}").format(kind=kind_name(reward), name=reward.shown_name)
            draw_entry(canvas, cell, reward.icon, heading, reward.shown_description, GREEN)

    def _shown_rewards(self, item: Achievement) -> list[Reward]:
        return [] if item.hint and item.id not in self._earned else rewards_of(self.content, item.id)
