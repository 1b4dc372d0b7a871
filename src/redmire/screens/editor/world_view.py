"""A run of a page's own, drawn by the game's renderer into a rectangle. The session never hears of that run.

    view.start(RunHeader("quest", quest="6.1"), document.content)  # Or `view.show(run)`. Do it again after a change.
    view.fit()                  # It shows the whole arena.
    view.tick(inputs)           # This is for `Page.update`, if the run is to move.
    view.draw(canvas, rect)     # Overlays follow, in `gui.clipped(canvas, rect)`, placed with `to_screen`.
    view.handle(event)          # The wheel zooms. The middle or right button, or Space and the left one, pans.

The editor has one view, which its pages take turns to use.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from redmire.content.schema import Content
from redmire.game.input.desktop import Desktop
from redmire.game.library import Library
from redmire.game.presentation.terrain import USUAL_GROUND, TerrainPlan
from redmire.platform.events import Event, KeyDown, KeyUp, Pointer
from redmire.render.canvas import Canvas, Rect
from redmire.screens.editor.gui import WHEEL, Gui
from redmire.screens.editor.look import BACKDROP
from redmire.sim.header import TICKS_PER_SECOND, RunHeader

if TYPE_CHECKING:
    from redmire.render.scene.scene import Scene
    from redmire.sim.dtypes import Records
    from redmire.sim.inputs import Inputs
    from redmire.sim.run import Run

_ZOOM_STEP, _MOST_ZOOM, _FIT_MARGIN = 1.2, 4.0, 1.06


class WorldView:
    def __init__(self, gui: Gui, desktop: Desktop, library: Library) -> None:
        self._gui, self._desktop, self._library = gui, desktop, library
        self.run: Run | None = None
        self.rect = Rect(0, 0, 1, 1)  # It was drawn here last.
        self.centre = (0.0, 0.0)
        self.zoom = 1.0  # These are the canvas's units to one of the world.
        self._fitted: Rect | None = None  # Until the user pans or zooms, this part of the world stays in view.
        self._ground: TerrainPlan | None = None
        self._has_changed = True
        self._panning: tuple[str, tuple[float, float]] | None = None

    def start(self, header: RunHeader, content: Content, *, clean: bool = False) -> Run:
        """Make a run and show it. Raises ValueError if the content cannot play that header."""
        from redmire.sim.run import Run  # The menus import this module before the kernels are loaded.

        self.show(run := Run(header, content), clean=clean)
        return run

    def show(self, run: Run | None, *, clean: bool = False) -> None:
        """Call it again after changing the run's tiles. Painting the ground is slow, so stains stay unless `clean`."""
        self.run, self._has_changed = run, True
        if run is None:
            return
        name = run.mode.ground if self._library.has_texture(f"ground/{run.mode.ground}_base") else USUAL_GROUND
        size = int(run.world.width), int(run.world.height)
        ground = TerrainPlan(name, size, 1, "arena" if run.mode.terrain else "field", run.mode.view_height)
        if clean or ground != self._ground:
            self._ground = ground
            self._scene.new_ground(*ground)
        self._scene.start(run)

    def tick(self, inputs: Inputs) -> Records:
        """Advance the run and its picture by 1/60 s, and return the events."""
        assert self.run
        self.run.tick(inputs)
        self._scene.absorb(self.run, events := self.run.take_events())
        self._scene.advance(1 / TICKS_PER_SECOND)
        self._has_changed = True
        return events

    def fit(self, part: Rect | None = None) -> None:
        """Show this part of the world, or else the whole arena."""
        self._fitted = part or (Rect(0, 0, self.run.world.width, self.run.world.height) if self.run else None)

    def to_screen(self, x: float, y: float) -> tuple[float, float]:
        rect, (across, down) = self.rect, self.centre
        return rect.center_x + (float(x) - across) * self.zoom, rect.center_y + (float(y) - down) * self.zoom

    def to_world(self, x: float, y: float) -> tuple[float, float]:
        rect, (across, down) = self.rect, self.centre
        return across + (x - rect.center_x) / self.zoom, down + (y - rect.center_y) / self.zoom

    def rect_on_screen(self, part: Rect) -> Rect:
        return Rect(*self.to_screen(part.x, part.y), part.width * self.zoom, part.height * self.zoom)

    @property
    def pointer(self) -> tuple[float, float]:
        """This is the point of the world under the mouse."""
        return self.to_world(*self._gui.pointer)

    def magnify(self, factor: float) -> None:
        """Zoom about the pointer, if that is on the view."""
        if self.run:
            about = self._gui.pointer if self.rect.contains(*self._gui.pointer) else self.to_screen(*self.centre)
            anchor = self.to_world(*about)
            widest = min(self.rect.width / self.run.world.width, self.rect.height / self.run.world.height) / 1.5
            self.zoom = max(widest, min(self.zoom * factor, _MOST_ZOOM))
            self._hold(anchor, about)

    def handle(self, event: Event) -> bool:
        gui = self._gui
        match event:
            case Pointer() if self._panning and self._panning[0] in gui.held:
                self._hold(self._panning[1], gui.pointer)
            case KeyUp(key) if self._panning and key == self._panning[0]:
                self._panning = None
            case KeyDown(key) if self.rect.contains(*gui.pointer) and key in WHEEL:
                self.magnify(_ZOOM_STEP ** WHEEL[key])
            case KeyDown(key) if self.rect.contains(*gui.pointer) and self._pans(key):
                self._panning = key, self.pointer
            case _:
                return False
        return True

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        self.rect = rect
        if self.run is None:
            canvas.fill(rect, BACKDROP)
            return
        if part := self._fitted:
            self.centre = part.center_x, part.center_y
            self.zoom = min(rect.width / part.width, rect.height / part.height) / _FIT_MARGIN
        view = (*self.to_world(rect.x, rect.y), rect.width / self.zoom, rect.height / self.zoom)
        assert self._desktop.inset_scene
        self._desktop.inset_scene().paint(canvas, rect, self.run, view, has_changed=self._has_changed)
        self._has_changed = False

    @property
    def _scene(self) -> Scene:
        assert self._desktop.inset_scene
        return self._desktop.inset_scene().scene

    def _pans(self, key: str) -> bool:
        return key in ("mouse2", "mouse3") or (key == "mouse1" and "space" in self._gui.held)

    def _hold(self, anchor: tuple[float, float], on_screen: tuple[float, float]) -> None:
        """Bring a point of the world to a point of the screen, as far as the arena stays in view."""
        if self.run:
            (x, y), world = self.to_world(*on_screen), self.run.world
            across, down = self.centre[0] + anchor[0] - x, self.centre[1] + anchor[1] - y
            self.centre = max(0, min(across, world.width)), max(0, min(down, world.height))
            self._fitted = None
