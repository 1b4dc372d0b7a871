"""This collection shows the creatures, and the traits of elites."""

from collections.abc import Sequence

from redmire.content.choices import Elite
from redmire.content.schema import CreatureKind
from redmire.languages.formats import numeral
from redmire.render.canvas import Canvas, Rect
from redmire.screens.collection import CollectionScreen
from redmire.translation import _, ngettext
from redmire.ui.layout import REST, centred, columns, rows, spread
from redmire.ui.theme import ALARM, AMBER, DIM, TEXT, draw_label, with_alpha
from redmire.ui.widgets.panel_art import draw_creature, draw_cropped_image, draw_spotlight
from redmire.ui.wording.creature_facts import abilities_of, attacks_text, figures_of

_LARGEST_RADIUS = 45  # that is drawn to scale


class Bestiary(CollectionScreen[CreatureKind | Elite]):
    emblem, title_colour = "icons/achievement/boss", ALARM
    across, down = 5, 7

    def title(self) -> str:
        return _("Bestiary")

    def items(self) -> Sequence[CreatureKind | Elite]:
        creatures = sorted(self.content.creatures.values(), key=lambda creature: creature.boss)
        return [*creatures, *self.content.elites.values()]

    def areas(self) -> tuple[Rect, Rect]:
        details, grid = columns(self.body, REST, 390, gap=10)
        return grid, details

    def caption(self) -> str:
        creatures, traits = len(self.content.creatures), len(self.content.elites)
        first = ngettext("{count} creature", "{count} creatures", creatures).format(count=creatures)
        second = ngettext("{count} elite trait", "{count} elite traits", traits).format(count=traits)
        return f"{first}, {second}"

    def draw_item(self, item: CreatureKind | Elite, canvas: Canvas, cell: Rect) -> None:
        is_boss = isinstance(item, CreatureKind) and item.boss
        draw_spotlight(canvas, cell, ALARM if is_boss else with_alpha(DIM, 0.7))
        self._draw_walking(item, canvas, cell, self.steps if self.menu.focus.rect == cell else 0)

    def draw_details(self, item: CreatureKind | Elite, canvas: Canvas, area: Rect) -> None:
        view, words = rows(area.inset(4, 4), 200, REST, gap=6)
        name, about, figures, abilities = rows(words.inset(14, 0), 32, 42, 48, REST, gap=4)
        draw_cropped_image(canvas, f"ground/{self._ground_of(item)}_base", view, colour=(0.8, 0.8, 0.8, 1))
        canvas.image("ui/vignette", view, (0, 0, 0, 0.7))
        share = 0.55 + 0.45 * min(1, item.radius / _LARGEST_RADIUS) if isinstance(item, CreatureKind) else 0.7
        self._draw_walking(item, canvas, centred(view.height * share, view.height * share, view), self.steps)
        kind = _("ELITE TRAIT") if isinstance(item, Elite) else _("BOSS") if item.boss else ""
        draw_label(canvas, item.shown_name, name, 24, AMBER, "display", "left")
        draw_label(canvas, kind, name, 15, ALARM, "display", "right")
        canvas.paragraph(item.shown_description, about, 16, TEXT)
        listed = figures_of(item)
        for cell, (label, value) in zip(spread(figures, len(listed), gap=4), listed, strict=True):
            canvas.fill(cell, (1, 1, 1, 0.05))
            above, below = rows(cell.inset(2, 3), REST, 16, gap=0)
            draw_label(canvas, value, above, 19, TEXT, "display")
            draw_label(canvas, label, below, 13, DIM)
        self._draw_abilities(item, canvas, abilities.inset(0, 4))

    def _draw_abilities(self, item: CreatureKind | Elite, canvas: Canvas, area: Rect) -> None:
        lines = [(" ".join(abilities_of(item, self.content)), DIM)]
        if isinstance(item, CreatureKind):
            if item.attacks:
                lines.append((_("Marked attacks: {attacks}.").format(attacks=attacks_text(item.attacks)), TEXT))
            for phase in item.phases:
                attacks = attacks_text(phase.attacks or item.attacks)
                if phase.name:
                    text = _("Below {share}, {phase}: {attacks}.").format(
                        share=numeral(phase.below, ".0%"), phase=item.shown(phase.name), attacks=attacks
                    )
                else:
                    text = _("Below {share}, a new phase: {attacks}.").format(
                        share=numeral(phase.below, ".0%"), attacks=attacks
                    )
                lines.append((text, ALARM))
        for text, colour in lines:
            if text and area.height >= 18:
                area = rows(area, canvas.paragraph(text, area, 14, colour), REST, gap=4)[1]

    def _draw_walking(self, item: CreatureKind | Elite, canvas: Canvas, cell: Rect, steps: int) -> None:
        if isinstance(item, Elite):
            side = min(cell.width, cell.height) * 0.85
            draw_spotlight(canvas, cell, (*item.colour, 1.6))
            canvas.icon("ui/ring", cell.center_x, cell.center_y, side, (*item.colour, 1))
            item = next(iter(self.content.creatures.values()))
        draw_creature(canvas, item, cell.inset(-cell.width * 0.08, -cell.height * 0.08), steps)

    def _ground_of(self, item: CreatureKind | Elite) -> str:
        """Return the ground on which the campaign first meets it."""
        quests = (quest for quest in self.content.quests.values() if any(w.creature == item.id for w in quest.waves))
        quest = next(quests, None)
        return self.content.chapters[quest.chapter].ground if quest else "meadow"
