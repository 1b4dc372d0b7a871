"""What has taken room over the run in this frame, so that whatever is drawn later keeps clear of it."""

import heapq
import math
from collections.abc import Callable

from redmire.render.canvas import Canvas, Rect

GAP = 4
_WIDEST = 16 / 9
_MOST_TRIES = 200


def hud_area(window: Rect) -> Rect:
    """Return the middle of the window, no wider than 16:9. Further out, a player would not see the HUD."""
    return window.inset(max(0, window.width - window.height * _WIDEST) / 2, 0)


def scaled(rect: Rect, factor: float) -> Rect:
    return Rect(rect.x * factor, rect.y * factor, rect.width * factor, rect.height * factor)


class Space:
    """Plates take their places first. Lines of text then move up or down to clear them, and tags find what is left.

    Places are in interface units, without the HUD's zoom.
    """

    def __init__(self) -> None:
        # These are drawn after the screen, but take their places before the tags do.
        self.overlays: list[Callable[[Canvas], object]] = []
        self.begin(Rect(0, 0, 0, 0))

    def begin(self, window: Rect) -> None:
        self.window, self.area = window, hud_area(window)
        self.ceiling = 0.0  # Lines of text stay below this.
        self.plates: list[Rect] = []
        self.corners: list[Rect] = []  # These are the plates that stay, and so hide what is under them.
        self.tags: list[Rect] = []
        self._named: dict[str, Rect] = {}

    def take(self, plate: Rect) -> Rect:
        self.plates.append(plate)
        return plate

    def once(self, name: str, place: Callable[[], Rect]) -> Rect:
        """Return the place that this name got earlier in the frame, or else find it now."""
        if name not in self._named:
            self._named[name] = place()
        return self._named[name]

    def below(self, plate: Rect) -> Rect:
        """Return the first place at or below this one that is clear of the plates."""
        for other in sorted(self.plates, key=lambda other: other.y):
            if plate.overlaps(other):
                plate = plate._replace(y=other.bottom + GAP)
        return plate

    def above(self, plate: Rect) -> Rect:
        for other in sorted(self.plates, key=lambda other: -other.bottom):
            if plate.overlaps(other):
                plate = plate._replace(y=other.y - GAP - plate.height)
        return plate

    def middle_width(self, top: float, height: float) -> float:
        """Return how wide something in the middle can be, between the plates at the sides."""
        middle, band = self.area.center_x, Rect(self.area.x, top, self.area.width, height)
        reaches = [max(plate.x - middle, middle - plate.right) for plate in self.plates if plate.overlaps(band)]
        return 2 * (min([self.area.width / 2, *(reach for reach in reaches if reach > 0)]) - GAP)

    def is_free(self, tag: Rect) -> bool:
        return self._in_the_way(tag) is None

    def tag(self, wanted: Rect, reach: float = 0) -> Rect | None:
        """Take the nearest free place within `reach`. A tag that moves stays in the window."""
        places, tried = [(0.0, wanted)], {wanted}
        while places and len(tried) < _MOST_TRIES:
            __, place = heapq.heappop(places)
            if (other := self._in_the_way(place)) is None:
                self.tags.append(place)
                return place
            for moved in _sides_of(other, place):
                distance = math.dist(moved[:2], wanted[:2])
                is_inside = self.window.contains(moved.x, moved.y) and self.window.contains(moved.right, moved.bottom)
                if distance <= reach and is_inside and moved not in tried:
                    tried.add(moved)
                    heapq.heappush(places, (distance, moved))
        return None

    def _in_the_way(self, tag: Rect) -> Rect | None:
        return next((other for taken in (self.plates, self.tags) for other in taken if tag.overlaps(other)), None)


def _sides_of(other: Rect, tag: Rect) -> list[Rect]:
    return [
        tag._replace(y=other.y - tag.height - 1),
        tag._replace(y=other.bottom + 1),
        tag._replace(x=other.x - tag.width - 1),
        tag._replace(x=other.right + 1),
    ]
