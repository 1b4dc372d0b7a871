"""Places, moves and deletes the allies of a quest or a mode, on the editor's view of its arena.

    placer = AllyPlacer(editor, ("quests", "6.1", "allies"))
    placer.draw(canvas)                        # Call it after the view is drawn. The view's run shows the allies.
    y = placer.draw_at(canvas, x, y, width)    # This is its part of the inspector.
    placer.handle(event)                       # Call it before `view.handle`.

A drag is written when it ends, so the page need not make a new run meanwhile.
"""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

import msgspec

from redmire.content.errors import Place
from redmire.content.mechanisms import Post
from redmire.content.schema import AllyKind
from redmire.editor.shapes import shape_at
from redmire.editor.toml_edits import EditError
from redmire.platform.events import Event, KeyDown
from redmire.render.canvas import WHITE, Canvas, Rect
from redmire.render.scene.sheets import ALLY_CELL_RADII
from redmire.screens.editor.arenas.controls import ARROWS, draw_tag, draw_text_at
from redmire.screens.editor.arenas.overlays import draw_circle
from redmire.screens.editor.context import EditorContext
from redmire.screens.editor.look import ROW
from redmire.sim.tiles import TILE_SIZE
from redmire.translation import N_, _, translatable_plural
from redmire.ui.layout import centred
from redmire.ui.theme import AMBER, BLUE, GREEN, with_alpha
from redmire.ui.widgets.panel_art import draw_ally

Point = tuple[float, float]
_SNAP = TILE_SIZE / 2
_LEAST_REACH, _LEAST_DRAG, _ICON = 11, 4, 40


class AllyPlacer:
    keys = (
        (N_("Drag an ally"), N_("Move it. With Shift it does not snap to the tiles.")),
        (N_("Delete or right click"), N_("Delete the ally")),
    )

    def __init__(self, editor: EditorContext, place: Place) -> None:
        self._editor, self._gui, self._view, self.place = editor, editor.gui, editor.view, place
        self.chosen: int | None = None
        self.armed = ""  # A click on the arena places an ally of this kind.
        self._grip: Point | None = None  # The chosen ally is being dragged, and lies this far from the pointer.

    @property
    def posts(self) -> dict[int, Post]:
        """These are the allies without a mistake of their own, by their positions in the list."""
        written, posts = self._editor.document.value(self.place), {}
        for position, each in enumerate(written if isinstance(written, list) else ()):
            with suppress(msgspec.ValidationError):
                posts[position] = msgspec.convert(each, Post)
        return {position: post for position, post in posts.items() if post.ally in self._kinds}

    def hint(self) -> str:
        kind = self._kinds.get(self.armed)
        return _("Click to place {ally}. Esc or the right button stops.").format(ally=kind.shown_name) if kind else ""

    def show(self, place: Place) -> bool:
        """Choose the ally at that place, and return whether the place is among the allies."""
        if place[: len(self.place)] != self.place:
            return False
        self.chosen = next((key for key in place[len(self.place) :] if isinstance(key, int)), None)
        return True

    def handle(self, event: Event) -> bool:
        chosen = next((post for post in self._posts() if post[0] == self.chosen), None)
        if not isinstance(event, KeyDown) or not (chosen or self.armed):
            return False
        if event.key == "escape":
            self.chosen, self.armed, self._grip = None, "", None
        elif chosen and event.key in ("delete", "backspace"):
            self._remove(chosen[0])
        elif chosen and event.key in ARROWS:
            (x, y), (down, right) = chosen[2], ARROWS[event.key]
            self._move(chosen[0], self._snapped((x + right * _SNAP, y + down * _SNAP)), (self, chosen[0]))
        else:
            self.chosen = None if event.key == "mouse1" else self.chosen
            return False
        return True

    def draw(self, canvas: Canvas) -> None:
        gui, view = self._gui, self._view
        armed = self._kinds.get(self.armed)
        if armed and "space" not in gui.held:
            gui.zone(view.rect, press=self._add, right_press=partial(self._arm, ""))
        for position, kind, point in self._posts():
            self._draw_post(canvas, position, kind, point)
        if armed and view.rect.contains(*gui.pointer):
            self._draw_ghost(canvas, armed, self._snapped(view.pointer))

    def draw_at(self, canvas: Canvas, x: float, y: float, width: float) -> float:
        """Draw the kinds to choose from, and return the y of their lower edge."""
        gui, across = self._gui, max(int(width // _ICON), 1)
        y = draw_text_at(canvas, _("Choose an ally, then click on the arena to place it."), x, y, width)
        own = self._editor.document.ids("allies")
        kinds = sorted(self._kinds.values(), key=lambda kind: (kind.id not in own, not kind.vital))
        for number, kind in enumerate(kinds):
            rect = Rect(x + number % across * width / across, y + number // across * _ICON, width / across, _ICON)
            choose = partial(self._arm, "" if kind.id == self.armed else kind.id)
            hint, name = f"{kind.shown_name}: {kind.shown_description}", ("ally", kind.id)
            gui.button(canvas, rect.inset(1, 1), "", choose, hint=hint, chosen=kind.id == self.armed, name=name)
            if gui.shows(rect):
                draw_ally(canvas, kind.sprite, centred(_ICON + 6, _ICON + 6, rect))
                if kind.vital:
                    canvas.icon("ui/heart", rect.right - 9, rect.y + 9, 13)
        y += -(-len(kinds) // across) * _ICON + 6
        if chosen := next((post for post in self._posts() if post[0] == self.chosen), None):
            label = _("Delete {ally}").format(ally=chosen[1].shown_name)
            gui.button(canvas, Rect(x, y, width, ROW), label, partial(self._remove, chosen[0]), symbol="delete")
            y += ROW + 6
        return y

    @property
    def _kinds(self) -> dict[str, AllyKind]:
        return self._editor.document.content.allies

    @property
    def _size(self) -> Point:
        run = self._view.run
        return (run.world.width, run.world.height) if run else (1, 1)

    def _posts(self) -> Iterator[tuple[int, AllyKind, Point]]:
        """Yield the position in the list, the kind and the point of each ally."""
        for position, post in self.posts.items() if self._view.run else ():
            yield position, self._kinds[post.ally], (post.place[0] * self._size[0], post.place[1] * self._size[1])

    def _draw_post(self, canvas: Canvas, position: int, kind: AllyKind, point: Point) -> None:
        gui, view, is_chosen = self._gui, self._view, position == self.chosen
        (x, y), reach = view.to_screen(*point), max(kind.radius * 1.7 * view.zoom, _LEAST_REACH)
        about = _("The run is lost if this ally is lost.") if kind.vital else kind.shown_description
        is_hovered = gui.zone(
            Rect(x - reach, y - reach, 2 * reach, 2 * reach),
            press=partial(self._grab, position, point),
            release=self._drop,
            right_press=partial(self._remove, position),
            hint=f"{kind.shown_name}: {about}",
            name=(*self.place, position),
        )
        colour = AMBER if is_chosen else WHITE if is_hovered else GREEN if kind.vital else with_alpha(BLUE, 0.8)
        draw_circle(canvas, (x, y), reach, colour)
        if kind.vital:
            canvas.icon("ui/heart", x + reach * 0.75, y - reach * 0.75, 16)
        if is_chosen and (target := self._dragged_to()):
            self._draw_ghost(canvas, kind, target)
        elif is_chosen or is_hovered:
            self._draw_range(canvas, kind, point)
            draw_tag(canvas, kind.shown_name, x, y - reach - 14, colour)

    def _draw_ghost(self, canvas: Canvas, kind: AllyKind, point: Point) -> None:
        (x, y), side = self._view.to_screen(*point), max(kind.radius * ALLY_CELL_RADII * 1.5 * self._view.zoom, 36)
        self._draw_range(canvas, kind, point)
        draw_ally(canvas, kind.sprite, Rect(x - side / 2, y - side / 2, side, side), with_alpha(WHITE, 0.8))

    def _draw_range(self, canvas: Canvas, kind: AllyKind, point: Point) -> None:
        if kind.gun and not kind.follow:
            draw_circle(canvas, self._view.to_screen(*point), kind.gun.range * self._view.zoom, BLUE, dashed=True)

    def _snapped(self, point: Point) -> Point:
        x, y = point if self._gui.shift else (round(along / _SNAP) * _SNAP for along in point)
        return min(max(x, 0), self._size[0]), min(max(y, 0), self._size[1])

    def _shares(self, point: Point) -> list[float]:
        return [round(along / side, 4) for along, side in zip(point, self._size, strict=True)]

    def _arm(self, kind: str) -> None:
        self.armed, self.chosen = kind, None

    def _add(self) -> None:
        document, shape = self._editor.document, shape_at(self.place)
        if shape and len(document.value(self.place) or ()) >= shape.high:
            raise EditError(
                translatable_plural(
                    "A level can have no more than {count} ally",
                    "A level can have no more than {count} allies",
                    int(shape.high),
                )
            )
        with document.change(N_("Place an ally")):
            document.append(self.place, {"ally": self.armed, "place": self._shares(self._snapped(self._view.pointer))})

    def _grab(self, position: int, point: Point) -> None:
        x, y = self._view.pointer
        self.chosen, self.armed, self._grip = position, "", (point[0] - x, point[1] - y)

    def _dragged_to(self) -> Point | None:
        gui, (x, y) = self._gui, self._view.pointer
        has_moved = max(abs(now - then) for now, then in zip(gui.pointer, gui.pressed_at, strict=True)) >= _LEAST_DRAG
        return self._snapped((x + self._grip[0], y + self._grip[1])) if self._grip and has_moved else None

    def _drop(self) -> None:
        target, self._grip = self._dragged_to(), None
        if target and self.chosen is not None:
            self._move(self.chosen, target)

    def _move(self, position: int, point: Point, gesture: object = None) -> None:
        with self._editor.document.change(N_("Move an ally"), gesture):
            self._editor.document.set((*self.place, position, "place"), self._shares(point))

    def _remove(self, position: int) -> None:
        self.chosen = self._grip = None
        with self._editor.document.change(N_("Delete an ally")):
            self._editor.document.remove((*self.place, position))
