"""This collection shows every perk, and the quest that unlocks one that is still locked."""

from collections.abc import Sequence

from redmire.content.powers import Perk
from redmire.languages.formats import numeral
from redmire.render.canvas import WHITE, Canvas, Rect
from redmire.screens.collection import CollectionScreen
from redmire.translation import N_, _, ngettext
from redmire.ui.layout import REST, rows
from redmire.ui.signs import RARITY_COLOURS, rarity_text
from redmire.ui.theme import AMBER, TEXT, draw_figures, draw_label
from redmire.ui.widgets.panel_art import GOLD, SILHOUETTE, VIOLET, draw_entry, draw_fitted_image, draw_spotlight
from redmire.ui.widgets.tag_row import draw_tag_row

_HOLDS = {
    "always": N_("Always"),
    "still": N_("Standing still"),
    "running": N_("Running"),
    "wounded": N_("When wounded"),
    "unhurt": N_("At full health"),
    "reloading": N_("While reloading"),
    "swapped": N_("After a swap"),
}
_HAPPENS = {
    "gain": N_("When picked"),
    "expiry": N_("When it ends"),
    "kill": N_("On a kill"),
    "reload": N_("On a reload"),
    "hurt": N_("When hurt"),
    "level": N_("On a new level"),
    "ability": N_("On your ability"),
    "bonus": N_("On a bonus"),
    "hit": N_("On a hit"),
    "critical": N_("On a critical hit"),
    "dodge": N_("On a dodge"),
    "coin": N_("On a coin"),
    "wave": N_("As a wave begins"),
    "wave_end": N_("As a wave ends"),
}


class Perks(CollectionScreen[Perk]):
    emblem, title_colour = "icons/achievement/level", VIOLET
    across, down = 9, 9

    def title(self) -> str:
        return _("Perks")

    def items(self) -> Sequence[Perk]:
        return sorted(self.content.perks.values(), key=lambda perk: list(RARITY_COLOURS).index(perk.rarity))

    def enter(self) -> None:
        self._unlocked = self.archive.unlocks(self.library.content).perks
        super().enter()

    def caption(self) -> str:
        return _("{count} of {total} unlocked").format(count=len(self._unlocked), total=len(self.content.perks))

    def hint(self) -> str:
        return _("The common ones come first. A line marks the rare, and then the legendary.")

    def draw_item(self, item: Perk, canvas: Canvas, cell: Rect) -> None:
        is_open, (picture, mark) = item.id in self._unlocked, rows(cell.inset(5, 3), REST, 3, gap=1)
        draw_fitted_image(canvas, item.icon, picture, WHITE if is_open else SILHOUETTE, 1)
        if item.rarity != "common":
            canvas.fill(mark, RARITY_COLOURS[item.rarity])
        if not is_open:
            canvas.icon("ui/lock", picture.center_x, picture.center_y, 20)

    def draw_details(self, item: Perk, canvas: Canvas, area: Rect) -> None:
        picture, name, rarity, tags, about, details, foot = rows(
            area.inset(14, 14), 96, 30, 18, 22, 90, REST, 66, gap=4
        )
        is_open, colour, content = item.id in self._unlocked, RARITY_COLOURS[item.rarity], self.content
        draw_spotlight(canvas, picture.inset(0, -16), colour)
        draw_fitted_image(canvas, item.icon, picture, WHITE if is_open else SILHOUETTE, 1)
        draw_label(canvas, item.shown_name, name, 24, AMBER, "display")
        draw_label(canvas, rarity_text(item), rarity, 14, colour, "display")
        draw_tag_row(canvas, tags, item.tags, content)
        canvas.paragraph(item.shown_description, about, 17, TEXT, "center")
        if is_open:
            figures = _figures(item)
            draw_figures(canvas, rows(details, 28 * len(figures))[0], figures, 16)
        elif quest := next((each for each in content.quests.values() if each.unlock_perk == item.id), None):
            draw_entry(
                canvas,
                details,
                "icons/achievement/quest",
                _("Win quest {quest}").format(quest=quest.id),
                quest.shown_name,
                AMBER,
            )
        for weapon in content.weapons.values():
            if weapon.evolves and weapon.evolves.perk == item.id:
                text = _("From {weapon} at level {level}.").format(
                    weapon=content.weapons[weapon.evolves.weapon].shown_name, level=weapon.evolves.level
                )
                draw_entry(canvas, foot, weapon.icon, weapon.shown_name, text, GOLD)
                break


def _figures(perk: Perk) -> list[tuple[str, str]]:
    occasion = (
        _(_HAPPENS[perk.on])
        if perk.on in _HAPPENS
        else _("Every {seconds} s").format(seconds=numeral(perk.cooldown, "g"))
    )
    times = ngettext("{count} time", "{count} times", perk.stacks).format(count=perk.stacks)
    return [
        (_("Acts"), occasion if perk.effect else _(_HOLDS[perk.when])),
        *([(_("Chance"), numeral(perk.chance, ".0%"))] if perk.chance < 1 else []),
        *([(_("Lasts"), _("{seconds} s").format(seconds=numeral(perk.duration, "g")))] if perk.duration else []),
        (_("Can be picked"), _("Once") if perk.stacks == 1 else times),
    ]
