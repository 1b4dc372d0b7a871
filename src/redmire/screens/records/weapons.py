"""This collection shows every weapon's figures, or how to unlock it."""

from collections.abc import Sequence

from redmire.content.mechanisms import Evolution
from redmire.content.schema import Weapon
from redmire.languages.formats import numeral
from redmire.render.canvas import WHITE, Canvas, Rect
from redmire.screens.collection import LOCK_HEIGHT, CollectionScreen
from redmire.translation import _, pgettext
from redmire.ui.layout import REST, rows
from redmire.ui.theme import AMBER, TEXT, draw_figures, draw_label, with_alpha
from redmire.ui.widgets.panel_art import (
    GOLD,
    SILHOUETTE,
    STEEL,
    WIDE,
    draw_entry,
    draw_fade,
    draw_fitted_image,
    draw_spotlight,
)
from redmire.ui.widgets.tag_row import draw_tag_row

_LINE = 24


class Weapons(CollectionScreen[Weapon]):
    emblem, title_colour = "icons/achievement/anvil", STEEL
    across, down = 6, 10

    def title(self) -> str:
        return _("Weapons")

    def items(self) -> Sequence[Weapon]:
        return [weapon for weapon in self.content.weapons.values() if not weapon.hidden]

    def enter(self) -> None:
        self._unlocked = self.archive.unlocks(self.library.content).weapons
        super().enter()

    def caption(self) -> str:
        count = sum(weapon.id in self._unlocked for weapon in self._items)
        return _("{count} of {total} unlocked").format(count=count, total=len(self._items))

    def hint(self) -> str:
        return _("Those on gold never drop: another weapon evolves into them.")

    def draw_item(self, item: Weapon, canvas: Canvas, cell: Rect) -> None:
        is_open = item.id in self._unlocked
        if item.evolves:
            draw_fade(canvas, cell.inset(2, 2), with_alpha(GOLD, 0.3))
        draw_fitted_image(canvas, item.icon, cell.inset(5, 2), WHITE if is_open else SILHOUETTE, WIDE)
        if not is_open:
            canvas.icon("ui/lock", cell.center_x, cell.center_y, 20)

    def draw_details(self, item: Weapon, canvas: Canvas, area: Rect) -> None:
        picture, name, tags, about, details, foot = rows(area.inset(14, 12), 88, 30, 20, 64, REST, 66, gap=2)
        is_open = item.id in self._unlocked
        draw_spotlight(canvas, picture.inset(-10, -10), GOLD if item.evolves else STEEL)
        draw_fitted_image(canvas, item.icon, picture, WHITE if is_open else SILHOUETTE, WIDE)
        draw_label(canvas, item.shown_name, name, 24, AMBER, "display")
        draw_tag_row(canvas, tags, item.tags, self.content)
        canvas.paragraph(item.shown_description, about, 16, TEXT, "center")
        if not is_open:
            self._draw_how_to_unlock(item, canvas, rows(details, 12, LOCK_HEIGHT)[1])
            return
        figures = _figures(item)
        draw_figures(canvas, rows(details, min(details.height, _LINE * len(figures)))[0], figures, 15)
        weapons = self.content.weapons
        if item.evolves:
            self._draw_evolution(
                canvas, foot, _("From {weapon}").format(weapon=weapons[item.evolves.weapon].shown_name), item.evolves
            )
        for other in weapons.values():
            if other.evolves and other.evolves.weapon == item.id and not item.evolves:
                self._draw_evolution(canvas, foot, _("Into {weapon}").format(weapon=other.shown_name), other.evolves)
                break

    def _draw_evolution(self, canvas: Canvas, area: Rect, heading: str, evolution: Evolution) -> None:
        perk = self.content.perks[evolution.perk]
        draw_entry(
            canvas,
            area,
            perk.icon,
            heading,
            _("Evolves at level {level} with {perk}.").format(level=evolution.level, perk=perk.shown_name),
            GOLD,
        )

    def _draw_how_to_unlock(self, weapon: Weapon, canvas: Canvas, area: Rect) -> None:
        if weapon.unlocked_by and not self.is_open(weapon.unlocked_by):
            self.draw_lock(canvas, area, weapon.unlocked_by)
        elif quest := next((each for each in self.content.quests.values() if each.unlock_weapon == weapon.id), None):
            draw_entry(
                canvas,
                area,
                "icons/achievement/quest",
                _("Win quest {quest}").format(quest=quest.id),
                quest.shown_name,
                AMBER,
            )


def _figures(weapon: Weapon) -> list[tuple[str, str]]:
    flies = not (weapon.sweep or weapon.beam)
    figures = [
        (_("Damage"), numeral(weapon.damage, "g") + (f" x {weapon.projectiles}" if weapon.projectiles > 1 else "")),
        (_("Blows a second") if weapon.sweep else _("Shots a second"), numeral(weapon.rate, "g")),
        (pgettext("a gun's magazine", "Clip"), str(weapon.clip)),
        (pgettext("how long it takes", "Reload"), _("{seconds} s").format(seconds=numeral(weapon.reload, "g"))),
        (_("Reach") if weapon.sweep else _("Range"), numeral(weapon.range, "g")),
        (
            _("Spread"),
            flies
            and (
                _("{degrees}° fan").format(degrees=numeral(weapon.fan, "g"))
                if weapon.fan
                else f"{numeral(weapon.spread, 'g')}°"
            ),
        ),
        (_("Melee"), weapon.sweep and _("{degrees}° arc, cuts shots").format(degrees=numeral(weapon.sweep, "g"))),
        (_("Beam"), weapon.beam and _("Hits at once")),
        (
            pgettext("a weapon's figure", "Charges"),
            weapon.charge
            and _("x {factor} in {seconds} s").format(
                factor=numeral(weapon.charge_damage, "g"), seconds=numeral(weapon.charge, "g")
            ),
        ),
        (_("Lobbed"), weapon.lobbed and _("Over walls")),
        (_("Thrown"), weapon.returns and _("Comes back")),
        (_("Orbits"), weapon.orbit and _("Around you")),
        (_("Pierces"), flies and weapon.pierce and str(weapon.pierce)),
        (_("Blast"), weapon.impact and weapon.impact.blast_damage and numeral(weapon.impact.blast_damage, "g")),
        (
            pgettext("a weapon's figure", "Burns"),
            weapon.burn and _("{damage} a second").format(damage=numeral(weapon.burn, "g")),
        ),
        (
            pgettext("a weapon's figure", "Poisons"),
            weapon.poison and _("{damage} a second").format(damage=numeral(weapon.poison, "g")),
        ),
        (pgettext("a weapon's figure", "Bleeds"), weapon.bleed and numeral(weapon.bleed, "g")),
        (
            pgettext("a weapon's figure", "Chills"),
            weapon.chill and _("{seconds} s").format(seconds=numeral(weapon.chill, "g")),
        ),
        (
            pgettext("a weapon's figure", "Shocks"),
            weapon.shock and _("{seconds} s").format(seconds=numeral(weapon.shock, "g")),
        ),
    ]
    return [(name, value) for name, value in figures if isinstance(value, str)]
