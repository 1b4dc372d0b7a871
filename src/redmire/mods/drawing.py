"""A mod's drawing calls as data, which is painted here or sent to guests."""

from collections.abc import Iterable
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from redmire.game.viewport import Viewport
from redmire.mods.fitting import Terms, measures_of, worked_out
from redmire.render.canvas import WHOLE_IMAGE, Canvas, Rect

FARTHEST = 1e6
Number = Annotated[float, Meta(ge=-FARTHEST, le=FARTHEST)]
Four = tuple[Number, Number, Number, Number]
# A host's place may come as its terms.
# msgspec misreads a tuple of fixed length in this union, so the length is a limit.
Place: TypeAlias = Number | Annotated[tuple[Number, ...], Meta(min_length=6, max_length=6)]


class DrawCall(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    shape: Literal["sprite", "rect", "text"]
    box: tuple[Place, Place, Place, Place]  # A text's has its size in place of a width.
    colour: Four
    text: str = ""  # A sprite's is its texture.
    align: Literal["left", "center", "right"] = "left"
    font: Literal["body", "display", "mono"] = "body"
    additive: bool = False
    angle: Number = 0
    part: Four = WHOLE_IMAGE


def paint(calls: Iterable[DrawCall], canvas: Canvas, viewport: Viewport) -> None:
    measures = measures_of(viewport)
    for call in calls:
        x, y, width, height = [_here(each, measures) if isinstance(each, tuple) else float(each) for each in call.box]
        if call.shape == "rect":
            canvas.fill(Rect(x, y, width, height), call.colour)
        elif call.shape == "text":
            canvas.text(call.text, x, y, width, call.colour, call.font, call.align)
        else:
            rect = Rect(x - width / 2, y - height / 2, width, height)
            canvas.image(call.text, rect, call.colour, angle=call.angle, uv=call.part, additive=call.additive)


def _here(terms: Terms, measures: Terms) -> float:
    return min(max(worked_out(terms, measures), -FARTHEST), FARTHEST)
