"""Widgets that are mostly a picture."""

from collections.abc import Callable
from dataclasses import dataclass

from redmire.render.canvas import Canvas, Colour, Rect
from redmire.ui.layout import REST, columns, rows
from redmire.ui.theme import AMBER, DIM, TEXT, draw_bar, draw_label, draw_slot, with_alpha
from redmire.ui.widgets.basic import Widget
from redmire.ui.widgets.panel_art import (
    WIDE,
    draw_cropped_image,
    draw_fitted_image,
    draw_fitted_text,
    draw_frame,
    draw_spotlight,
)
from redmire.ui.widgets.stars import draw_star


@dataclass(eq=False)
class BannerCard(Widget):
    """It shows a mode: its picture on its ground, its name, and a line or two."""

    icon: str
    ground: str
    title: str
    text: str
    note: str = ""
    picture_width: float = 112
    aspect: float = WIDE
    stars: tuple[bool, ...] = ()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        view, words = columns(self.rect.inset(4, 3), self.picture_width, REST, gap=10)
        light = 0.5 + 0.4 * self.glow
        draw_cropped_image(canvas, f"ground/{self.ground}_base", view, colour=(light, light, light, 1))
        draw_fitted_image(canvas, self.icon, view.inset(6 - 5 * self.glow, 0), aspect=self.aspect)
        heading, about = rows(columns(words, REST, 2)[0].moved(0, -1), 22, REST, gap=0)
        taken = draw_label(canvas, self.title, heading, 19, TEXT, "display", "left")
        for is_earned in self.stars:
            draw_star(canvas, heading.x + taken + 18, heading.center_y, 19, is_earned=is_earned)
            taken += 21
        draw_label(
            canvas, self.note, columns(heading, taken, REST, gap=16 if self.stars else 8)[1], 14, AMBER, "bold", "right"
        )
        canvas.paragraph(self.text, about.inset(0, -1).moved(0, -1), 13, TEXT if self.glow > 0.5 else DIM)
        draw_frame(canvas, self.rect, with_alpha(AMBER, self.glow))


@dataclass(eq=False)
class Poster(Widget):
    """It leads to a collection, and shows how much of that the player has."""

    paint: Callable[[Canvas, Rect], object]
    title: str
    note: str
    accent: Colour
    share: float | None = None

    def draw(self, canvas: Canvas) -> None:
        draw_slot(canvas, self.rect)
        picture, title, note, bar = rows(self.rect.inset(12, 12), REST, 26, 20, 5, gap=2)
        draw_spotlight(canvas, picture.inset(-12, -10), with_alpha(self.accent, 0.7 + 0.6 * self.glow))
        self.paint(canvas, picture.inset(10 - 6 * self.glow, 10 - 6 * self.glow))
        draw_fitted_text(canvas, self.title, title, 19, self.accent)
        draw_label(canvas, self.note, note, 14, DIM, "bold")
        if self.share is not None:
            draw_bar(canvas, bar, self.share, self.accent)
        draw_frame(canvas, self.rect, with_alpha(AMBER, self.glow))


@dataclass(eq=False)
class Framed(Widget):
    """Its screen paints this cell, which has a frame while it has the focus."""

    paint: Callable[[Canvas, Rect], object]
    title: str = ""

    def draw(self, canvas: Canvas) -> None:
        draw_slot(canvas, self.rect)
        if self.glow:
            canvas.fill(self.rect.inset(2, 2), with_alpha(AMBER, 0.12 * self.glow))
        self.paint(canvas, self.rect)
        if self.glow:
            draw_frame(canvas, self.rect, with_alpha(AMBER, self.glow))
