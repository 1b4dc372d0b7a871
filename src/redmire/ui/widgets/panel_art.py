"""The look of the menus outside a run: a heading with an emblem and an accent, and the pictures that fill them."""

from redmire.content.schema import CreatureKind
from redmire.render.canvas import UV, WHITE, Canvas, Colour, Rect
from redmire.render.scene.sheets import ALLY_GRID, BODY_GRID, WALK_CELLS
from redmire.ui.layout import REST, centred, columns, rows
from redmire.ui.theme import DIM, TEXT, draw_label, with_alpha

GOLD: Colour = (1.0, 0.84, 0.36, 1)
TEAL: Colour = (0.3, 0.86, 0.8, 1)
VIOLET: Colour = (0.76, 0.56, 1.0, 1)
STEEL: Colour = (0.66, 0.78, 0.9, 1)
SILHOUETTE: Colour = (0.12, 0.12, 0.14, 1)
IN_SHADOW: Colour = (0.3, 0.3, 0.34, 1)  # A portrait has a backdrop, so its silhouette would show nothing.
UNEARNED: Colour = (0.3, 0.3, 0.34, 0.9)
WIDE = 2.0  # the aspect of the pictures of weapons and modes

_FADE: UV = (0.5, 0.49, 1, 0.51)  # of ui/glow, from its middle to its edge
_HEADING_HEIGHT = 66
_STEPS_A_CELL = 4


def draw_headed_panel(canvas: Canvas, rect: Rect, title: str, emblem: str, accent: Colour, caption: str) -> None:
    canvas.panel("ui/panel", rect, 32)
    band, rule = rows(rect.inset(16, 16), _HEADING_HEIGHT, 2, gap=0)
    draw_fade(canvas, band, with_alpha(accent, 0.3))
    canvas.fill(rule, with_alpha(accent, 0.25))
    draw_fade(canvas, rule, accent)
    aspect = aspect_of(emblem)
    picture, words = columns(band.inset(18, 5), (band.height - 10) * aspect, REST, gap=14)
    canvas.image(emblem, picture)
    taken = draw_label(canvas, title.upper(), words, 32, accent, "display", "left")
    draw_label(canvas, caption, columns(words, taken, REST, gap=20)[1], 17, DIM, "bold", "right")


def aspect_of(icon: str) -> float:
    return WIDE if icon.startswith(("icons/mode/", "icons/weapon/")) else 1


def draw_fade(canvas: Canvas, rect: Rect, colour: Colour) -> None:
    """Fade from that colour at the left to nothing at the right."""
    canvas.image("ui/glow", rect, colour, uv=_FADE)


def draw_frame(canvas: Canvas, rect: Rect, colour: Colour, width: float = 2) -> None:
    top, _, bottom = rows(rect, width, REST, width, gap=0)
    left, _, right = columns(rect.inset(0, width), width, REST, width, gap=0)
    for edge in (top, bottom, left, right):
        canvas.fill(edge, colour)


def draw_fitted_image(
    canvas: Canvas, icon: str, cell: Rect, colour: Colour = WHITE, aspect: float | None = None
) -> None:
    """Draw the picture as large as the cell allows."""
    aspect = aspect or aspect_of(icon)
    height = min(cell.height, cell.width / aspect)
    canvas.image(icon, centred(height * aspect, height, cell), colour)


def draw_cropped_image(canvas: Canvas, name: str, rect: Rect, aspect: float = 1, colour: Colour = WHITE) -> None:
    """Fill the rectangle with the middle of a picture, unstretched."""
    across, down = min(1, rect.width / rect.height / aspect), min(1, rect.height / rect.width * aspect)
    canvas.image(name, rect, colour, uv=((1 - across) / 2, (1 - down) / 2, (1 + across) / 2, (1 + down) / 2))


def draw_spotlight(canvas: Canvas, rect: Rect, colour: Colour) -> None:
    canvas.image("ui/glow", rect, with_alpha(colour, 0.45))


def draw_creature(
    canvas: Canvas, creature: CreatureKind, cell: Rect, steps: int = 0, colour: Colour | None = None, angle: float = 0
) -> None:
    """It walks on the spot. A sheet's cell is wider than the body in it, so it may overlap its neighbours."""
    left, top, right, bottom = BODY_GRID.uv(steps // _STEPS_A_CELL % WALK_CELLS).tolist()
    side, (red, green, blue) = min(cell.width, cell.height), creature.tint or (1, 1, 1)
    tint = colour or (red, green, blue, 1)
    canvas.image(creature.sprite, centred(side, side, cell), tint, angle=angle, uv=(left, top, right, bottom))


def draw_ally(canvas: Canvas, sprite: str, rect: Rect, colour: Colour = WHITE) -> None:
    """Draw its base and its head. A sheet's cell is wider than the machine in it."""
    for cell in range(ALLY_GRID.columns):
        canvas.image(sprite, rect, colour, uv=ALLY_GRID.uv(cell).tolist())


def draw_entry(canvas: Canvas, rect: Rect, icon: str, heading: str, text: str, colour: Colour = TEXT) -> None:
    """Draw a picture, with a heading and a line or two beside it."""
    picture, words = columns(rect, min(rect.height, 56) * aspect_of(icon), REST, gap=12)
    draw_fitted_image(canvas, icon, picture)
    on_one_line = canvas.measure(text, 15) <= words.width
    above, below = rows(centred(words.width, min(words.height, 42 if on_one_line else 62), words), 22, REST, gap=0)
    draw_label(canvas, heading, above, 17, colour, "display", "left")
    canvas.paragraph(text, below, 15 if on_one_line else min(15, max(int(below.height / 2.6), 12)), DIM)


def draw_fitted_text(canvas: Canvas, text: str, cell: Rect, size: float, colour: Colour) -> None:
    """Draw a centred name, which shrinks before it is cut."""
    draw_label(canvas, text, cell, size, colour, "display")
