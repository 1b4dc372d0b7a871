"""A canvas that notes where text goes instead of painting it, and finds the text that does not fit."""

import math
from contextlib import contextmanager
from itertools import combinations
from typing import NamedTuple

from redmire.render.canvas import WHITE, Canvas, Rect
from redmire.render.text_fit import SMALLEST_TEXT, fitted_line

_SIDES = {"left": 0, "center": 0.5, "right": 1}
_LETTER_HEIGHT = 0.72  # This is a capital's, in ems.
_SLACK = 1  # Edges are rounded to pixels.
_SIGNS = ("ui/arrow", "ui/knob", "ui/lock", "ui/check", "ui/star", "icons/")  # Text keeps clear of these.
_WIDEST_NEIGHBOUR = 480
_OPAQUE, _VISIBLE = 0.8, 0.1


class Misfit(NamedTuple):
    fault: str
    text: str
    other: str = ""  # It ran into this.

    def __str__(self):
        return f'"{self.text}" {self.fault}' + (f': "{self.other}"' if self.other else "")


class DrawnLine(NamedTuple):
    text: str  # A picture has none.
    place: Rect
    clip: Rect


class LayoutCanvas(Canvas):
    """It needs no OpenGL. A *box* is a panel or an opaque rectangle, and text belongs to the last one under it."""

    def __init__(self):
        self._opacity, self._origin, self._caret = 1.0, (0, 0), None
        self.begin((960, 720), 1)

    def begin(self, pixels, scale):
        self._pixels, self.scale, self._unit = pixels, scale, scale
        self._clip = self._window = self.bounds
        self._drawn, self._faults = [], []
        self._lines = []  # These include the lines that are scrolled out of sight.
        self.texts, self.whole = set(), set()  # The second are those that were not cut.

    def _ignore(self, *arguments, **options):
        pass

    flush = lines = image = picture = rendered = _ignore

    @contextmanager
    def clipped(self, rect):
        outer, self._clip = self._clip, self._placed(rect)
        yield
        self._clip = outer

    def fill(self, rect, colour, *, angle=0):
        if colour[3] >= _OPAQUE and not angle and min(rect.width, rect.height) > SMALLEST_TEXT:
            self.panel("", rect, 0)

    def icon(self, name, x, y, size, colour=WHITE, *, angle=0):
        if name.startswith(_SIGNS) and self._opacity > _VISIBLE:
            place = self._placed(Rect(x, y, 0, 0).inset(-size / 3, -size / 3))
            self._drawn.append(DrawnLine("", place, self._clip))

    def panel(self, name, rect, corner, colour=WHITE):
        if self._opacity > _VISIBLE:
            self._drawn.append(_common(self._placed(rect), self._clip))

    def text(self, text, x, y, size, colour=WHITE, face="body", align="left", *, shadow=True, fit=math.inf):
        shown, style = fitted_line(text, self.style(size, face), fit)
        width, height = style.measure(shown), style.size * _LETTER_HEIGHT
        place = self._placed(Rect(x - width * _SIDES[align], y - height / 2, width, height))
        is_scrolled_away = self._clip != self._window and not place.overlaps(self._clip)
        self._lines.append(text)
        if text.strip() and colour[3] * self._opacity > _VISIBLE and not is_scrolled_away:
            self._drawn.append(DrawnLine(text, place, self._clip))
            self._note(text, is_whole=shown == text)
            if style.size < SMALLEST_TEXT and any(map(str.isalpha, text)):
                self._faults.append(Misfit("is too small", text))
        return width

    def paragraph(self, text, rect, size, *arguments, **options):
        drawn, first, faults = len(self._drawn), len(self._lines), len(self._faults)
        height = super().paragraph(text, rect, size, *arguments, **options)
        if self._drawn[drawn:]:
            is_whole = "".join("".join(self._lines[first:]).split()) == "".join(text.split())
            is_whole &= all(each.fault != "is cut" for each in self._faults[faults:])
            self._faults[faults:] = [each for each in self._faults[faults:] if each.fault != "is cut"]
            self._note(text, is_whole=is_whole)
        return height

    def misfits(self):
        found, lines = list(self._faults), []
        for order, line in enumerate(self._drawn):
            if isinstance(line, DrawnLine):
                lines.append((order, line))
                found += [Misfit(fault, line.text) for fault in self._faults_of(order, line) if line.text]
        for (first, one), (second, other) in combinations(lines, 2):
            if one.place.overlaps(other.place) and self._collide(one, other, self._drawn[first:second]):
                if one.text and other.text:
                    found.append(Misfit("runs into other text", one.text, other.text))
                elif any(map(str.isalpha, one.text + other.text)):
                    found.append(Misfit("runs into a picture", one.text + other.text))
        return found

    def _faults_of(self, order, line):
        place, clip = line.place.inset(_SLACK, _SLACK), line.clip
        if clip == self._window and not _holds(clip, place):
            yield "leaves the screen"
        elif place.x < clip.x or place.right > clip.right:
            yield "leaves its box"
        place = _common(place, clip)
        under, over = (
            [box for box in boxes if isinstance(box, Rect) and box.overlaps(place)]
            for boxes in (self._drawn[:order], self._drawn[order:])
        )
        if any(map(str.isalpha, line.text)) and under and not _holds(under[-1], place):
            yield "leaves its box"
        elif over and not any(_hides(box, place) for box in over):
            yield "runs under a box"

    def _collide(self, one, other, between):
        """Text may lie over other text if a box, such as a dialog's, hides that."""
        shared = _common(_common(one.place, one.clip), _common(other.place, other.clip))
        is_hidden = any(isinstance(box, Rect) and box.overlaps(shared) for box in between)
        return min(shared.width, shared.height) > _SLACK and not is_hidden

    def _note(self, text, *, is_whole):
        self.texts.add(text)
        if is_whole:
            self.whole.add(text)
        else:
            self._faults.append(Misfit("is cut", text))

    def _placed(self, rect):
        """Return a place in the window's units, whatever the zoom and the shift."""
        return Rect(*(edge / self._unit for edge in self._in_pixels(rect)))


def _hides(box, place):
    """A dialog or a message lies over text on purpose. A neighbour catches only its end."""
    is_large = box.height > 5 * place.height or box.width > _WIDEST_NEIGHBOUR
    return is_large or (box.x <= place.x and place.right <= box.right)


def _holds(box, place):
    box = box.inset(-0.01, -0.01)
    return box.x <= place.x and box.y <= place.y and place.right <= box.right and place.bottom <= box.bottom


def _common(one, other):
    x, y = max(one.x, other.x), max(one.y, other.y)
    return Rect(x, y, max(0, min(one.right, other.right) - x), max(0, min(one.bottom, other.bottom) - y))
