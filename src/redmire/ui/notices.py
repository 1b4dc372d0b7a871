"""What a run's events put on screen: names that rise from pickups, banners, prompts and a boss's health."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from redmire.game.services import Services
from redmire.render.canvas import Canvas, Colour, Rect
from redmire.sim.layout import EventKind, Records, World
from redmire.ui.aim import on_screen
from redmire.ui.theme import ALARM, AMBER, BLOOD, BLUE, GREEN, TEXT, clamp, draw_bar, draw_plate

if TYPE_CHECKING:
    from redmire.sim.run import Run

_LABEL_TICKS, _BANNER_TICKS, _FADE_TICKS = 80, 220, 20
_MOST_LABELS = 8
_NOTED = (EventKind.WEAPON_PICKUP, EventKind.BONUS_PICKUP, EventKind.LEVEL_UP, EventKind.WAVE, EventKind.BOSS)
_NOTED_BITS = sum(1 << kind for kind in _NOTED)


@dataclass
class _Notice:
    text: str
    colour: Colour
    tick: int
    detail: str = ""
    place: tuple[float, float] = (0, 0)

    def opacity(self, now: int, lifetime: int) -> float:
        return clamp((self.tick + lifetime - now) / _FADE_TICKS)


class Notices:
    def __init__(self, game: Services) -> None:
        self._game = game
        self._labels: list[_Notice] = []
        self._banner: _Notice | None = None
        self._bosses: list[int] = []  # by uid, newest first
        game.session.on_start.append(self._start)
        game.session.on_events.append(self._hear)

    def draw(self, canvas: Canvas, run: Run) -> None:
        for label in self._labels:
            x, y = on_screen(self._game, *label.place)
            with canvas.faded(label.opacity(run.ticks, _LABEL_TICKS)):
                canvas.text(label.text, x, y - 34 - (run.ticks - label.tick) * 0.5, 17, label.colour, "bold", "center")
        if (banner := self._banner) and (opacity := banner.opacity(run.ticks, _BANNER_TICKS)):
            bounds = canvas.bounds
            with canvas.faded(opacity):
                canvas.image("ui/glow", Rect(bounds.center_x - 620, 100, 1240, 200), (0, 0, 0, 0.7))
                canvas.text(banner.text.upper(), bounds.center_x, 182, 38, banner.colour, "display", "center", fit=900)
                canvas.paragraph(banner.detail, Rect(bounds.center_x - 400, 208, 800, 54), 20, TEXT, "center")
        self._draw_boss(canvas, run.world)
        self._draw_prompt(canvas, run)

    def _start(self, run: Run) -> None:
        quest = run.content.quests.get(run.header.quest or "")
        self._labels, self._bosses = [], []
        self._banner = _Notice(quest.name, AMBER, 0, quest.description) if quest else None

    def _hear(self, run: Run, events: Records) -> None:
        if not len(events):
            return
        world, now = run.world, run.ticks
        for event in events[(_NOTED_BITS >> events["kind"]) & 1 == 1][-_MOST_LABELS:]:
            index, place = int(event["index"]), (float(event["x"]), float(event["y"]))
            match event["kind"]:
                case EventKind.WEAPON_PICKUP:
                    self._add(_Notice(world.weapon_kinds[index].name, AMBER, now, place=place))
                case EventKind.BONUS_PICKUP:
                    self._add(_Notice(world.bonus_kinds[index].name, GREEN, now, place=place))
                case EventKind.LEVEL_UP:
                    self._add(_Notice(f"Level {index}", BLUE, now, place=(place[0], place[1] - 20)))
                case EventKind.WAVE if run.header.mode == "horde":
                    self._banner = _Notice(f"Wave {index}", AMBER, now)
                case EventKind.BOSS:
                    boss = world.creature_kinds[index]
                    self._banner = _Notice(boss.name, ALARM, now, boss.description)
                    self._bosses = [int(event["uid"]), *self._bosses[:_MOST_LABELS]]

    def _add(self, label: _Notice) -> None:
        recent = [other for other in self._labels if other.tick > label.tick - _LABEL_TICKS]
        # Two at once in one place would be unreadable.
        self._labels = [other for other in recent if (other.tick, other.colour) != (label.tick, label.colour)] + [label]

    def _draw_boss(self, canvas: Canvas, world: World) -> None:
        place = next((index for index in map(world.index_of, self._bosses) if index is not None), None)
        if place is not None:
            boss, x = world.creatures[place], canvas.bounds.center_x
            canvas.text(world.creature_kinds[boss["kind"]].name.upper(), x, 100, 16, TEXT, "display", "center")
            draw_bar(canvas, Rect(x - 160, 114, 320, 10), float(boss["health"] / boss["max_health"]), BLOOD)

    def _draw_prompt(self, canvas: Canvas, run: Run) -> None:
        if run.prompt is None:
            return
        game = self._game
        text = run.prompt.replace("{move}", game.move_hint())
        for placeholder, commands in (("{fire}", "+attack"), ("{reload}", "+reload"), ("{perk}", "pickperk")):
            text = text.replace(placeholder, game.key_hint(commands))
        draw_strip(canvas, text, canvas.bounds.bottom - 190, TEXT)


def draw_strip(canvas: Canvas, text: str, y: float, colour: Colour) -> None:
    """One centred line on a plate."""
    width = min(canvas.measure(text, 19, "bold") + 44, canvas.bounds.width - 24)
    plate = Rect(canvas.bounds.center_x - width / 2, y - 21, width, 42)
    draw_plate(canvas, plate)
    canvas.text(text, plate.center_x, y, 19, colour, "bold", "center", fit=width - 20)
