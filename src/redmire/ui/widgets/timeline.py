"""A replay's timeline: how far it has played and been simulated, its landmarks and the marked range."""

from redmire.game.recording.playback import Playback
from redmire.game.recording.view_options import ViewOptions
from redmire.render.canvas import WHITE, Canvas, Rect
from redmire.storage.summary import tick_text
from redmire.storage.tape import Landmark
from redmire.ui.layout import REST, rows
from redmire.ui.theme import ALARM, AMBER, BLOOD, GREEN, TEXT, clamp, draw_label, draw_plate, with_alpha
from redmire.ui.wording.names import landmark_title

_MARKS = {"level": ("ui/star", WHITE, 16), "boss": ("ui/skull", AMBER, 20), "death": ("ui/skull", ALARM, 20)}
_NEAR = 8  # how close the pointer must be to name a landmark, and two marks of a kind to be drawn as one


def tick_at(area: Rect, x: float, length: int) -> int:
    return round(clamp((x - area.x) / area.width) * length)


def draw_timeline(canvas: Canvas, area: Rect, playback: Playback, viewing: ViewOptions) -> None:
    marks, track, __ = rows(area, REST, 8, 6, gap=2)

    def x_of(tick: int) -> float:
        return area.x + area.width * clamp(tick / max(1, playback.length))

    def between(first: int, last: int) -> Rect:
        return track._replace(x=x_of(first), width=x_of(last) - x_of(first))

    now = playback.run.ticks if viewing.wanted is None else viewing.wanted
    canvas.fill(track.inset(-1, -1), (0, 0, 0, 0.8))
    canvas.fill(between(0, playback.simulated), (1, 1, 1, 0.22))
    canvas.fill(between(0, now), BLOOD)
    if viewing.start is not None or viewing.end is not None:
        marked = between(viewing.start or 0, playback.length if viewing.end is None else viewing.end).inset(0, -5)
        canvas.fill(marked, with_alpha(GREEN, 0.35))
        for x in (marked.x, marked.right):
            canvas.fill(marked._replace(x=x - 1, width=2), GREEN)
    for kind, (icon, colour, size) in _MARKS.items():
        places = {
            x_of(mark.tick) // _NEAR: x_of(mark.tick) for mark in playback.track.tape.landmarks if mark.kind == kind
        }
        for x in places.values():
            canvas.fill(track._replace(x=x - 1, width=2), colour)
        for x in places.values():
            canvas.icon(icon, x, marks.bottom - size / 2, size, colour)
    canvas.icon("ui/knob", x_of(now), track.center_y, 22)


def draw_tooltip(canvas: Canvas, area: Rect, x: float, playback: Playback) -> None:
    """Show the time under the pointer, or the landmark there."""
    tick = tick_at(area, x, playback.length)
    mark = _nearest(playback.track.tape.landmarks, tick, _NEAR / area.width * playback.length)
    text = f"{tick_text(mark.tick)}  {landmark_title(mark, playback.run.content)}" if mark else tick_text(tick)
    width = min(canvas.measure(text, 15, "bold") + 24, area.width)
    plate = Rect(min(max(area.x, x - width / 2), area.right - width), area.y - 44, width, 30)
    draw_plate(canvas, plate)
    draw_label(canvas, text, plate, 15, TEXT, "bold")


def _nearest(landmarks: list[Landmark], tick: int, within: float) -> Landmark | None:
    near = [mark for mark in landmarks if abs(mark.tick - tick) <= within]
    return min(near, key=lambda mark: (mark.kind == "level", abs(mark.tick - tick)), default=None)
