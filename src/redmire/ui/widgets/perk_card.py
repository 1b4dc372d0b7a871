"""A perk on offer."""

from dataclasses import dataclass

from redmire.content.powers import Perk
from redmire.game.presentation.combinations import ComboNote
from redmire.render.canvas import Canvas
from redmire.ui.layout import REST, centred, columns, rows
from redmire.ui.player_keys import draw_key_cap
from redmire.ui.signs import RARITY_COLOURS, SignColours, rarity_text
from redmire.ui.theme import DIM, FAINT, TEXT, draw_label, with_alpha
from redmire.ui.widgets.basic import Widget
from redmire.ui.widgets.text_flow import TextFlow

_NARROW = 400


@dataclass(eq=False)
class PerkCard(Widget):
    perk: Perk
    title: str
    key: str
    notes: list[ComboNote]
    palette: SignColours

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        perk, colour, is_common = self.perk, RARITY_COLOURS[self.perk.rarity], self.perk.rarity == "common"
        inner = self.rect.inset(12, 8)
        is_narrow = inner.width < _NARROW
        picture, words, key = columns(inner, 52 if is_narrow else 72, REST, 22, gap=12)
        heading, about = rows(words.inset(0, -3), 22 if is_narrow else 24, REST, gap=0)
        if not is_common:
            canvas.fill(self.rect.inset(2, 2), with_alpha(colour, 0.09))
            canvas.icon("ui/glow", picture.center_x, picture.center_y, 150, with_alpha(colour, 0.6))
        canvas.image(perk.icon, centred(picture.width, picture.width, picture))
        taken = draw_label(canvas, rarity_text(perk), heading, 12, FAINT if is_common else colour, "display", "right")
        name = columns(heading, REST, taken)[0]
        draw_label(canvas, self.title, name, 20, TEXT if is_common else colour, "display", "left")
        flow = TextFlow(canvas, about, self.palette)
        size, note_size = (13, 12) if is_narrow else (14 if self.notes else 16, 13)
        # Only one note is sure of its room, since the description is all that this card says of the perk.
        with flow.leaving(
            flow.notes_height([note for note in self.notes[:1] if note.is_urgent and not is_narrow], note_size)
        ):
            flow.paragraph(perk.shown_description, size, TEXT if self.glow > 0.5 else DIM)
        flow.notes(self.notes, note_size)
        draw_key_cap(canvas, self.key, centred(key.width, key.width, key))
