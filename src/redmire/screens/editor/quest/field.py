"""A quest's field, with ghosts of the waves that are selected or near the playhead, and handles to move them."""

import math
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from redmire.content.mechanisms import Wave
from redmire.content.schema import Content, Quest
from redmire.editor.formations import FROM_OUTSIDE, SHAPE_FIELDS, Ghost, ghosts_of
from redmire.maps.package import QUEST_MODE
from redmire.render.canvas import Canvas, Colour, Rect
from redmire.render.scene.sheets import CELL_RADII
from redmire.screens.editor.arenas.controls import draw_tag
from redmire.screens.editor.arenas.overlays import RouteOverlay, draw_circle
from redmire.screens.editor.context import EditorContext
from redmire.screens.editor.look import draw_note
from redmire.screens.editor.quest.marks import Spot, colour_of
from redmire.screens.editor.quest.selection import WaveSelection
from redmire.sim.header import RunHeader
from redmire.translation import N_, _, ngettext
from redmire.ui.theme import ALARM, AMBER, BLACK, TEXT, clamp, with_alpha
from redmire.ui.widgets.panel_art import draw_creature, draw_frame

_MOST_SELECTED, _MOST_NEAR, _MOST_KEPT = 8, 6, 200
_NEAR_SECONDS, _MOST_ARROWS, _MARGIN = 2, 16, 70
_SMALLEST_GHOST, _HANDLE = 30, 7
_PLACE_STEP, _RADIUS_STEP, _LARGEST_RADIUS = 0.01, 10, 4000


class QuestField:
    def __init__(self, editor: EditorContext, selection: WaveSelection) -> None:
        self._editor, self._gui, self._view, self._selection = editor, editor.gui, editor.view, selection
        self._made_from: object = None
        self._ghosts: dict[Wave, list[Ghost]] = {}
        self._routes: RouteOverlay | None = None
        self._steps = 0

    def refresh(self) -> None:
        """The run is made anew only for a change that shows, so not for one to the waves."""
        content, view = self._editor.document.content, self._view
        quest = content.quests.get(self._selection.quest_id)
        made_from = quest and _look_of(quest, content)
        if made_from != self._made_from or view.run is None:
            size = view.run and (view.run.world.width, view.run.world.height)
            self._made_from, self._ghosts, self._routes = made_from, {}, None
            try:
                run = view.start(RunHeader(QUEST_MODE, quest=self._selection.quest_id), content)
            except ValueError:
                view.show(None)
                return
            if size != (run.world.width, run.world.height):
                self.fit()

    def fit(self) -> None:
        if run := self._view.run:
            self._view.fit(Rect(0, 0, run.world.width, run.world.height).inset(-_MARGIN / 2, -_MARGIN / 2))

    def update(self) -> None:
        self._steps += 1

    def switch_routes(self) -> None:
        self._editor.paint_kit.shows_routes ^= True

    def warnings(self, wave: Wave) -> list[str]:
        """Say what the game will do other than the wave's formation asks."""
        if wave.shape == "scatter" or not (ghosts := self.ghosts_of(wave)):
            return []
        walled = round(wave.count * sum(ghost.is_in_a_wall for ghost in ghosts) / len(ghosts))
        near = round(wave.count * sum(ghost.is_too_near for ghost in ghosts) / len(ghosts))
        of_walls = ngettext(
            "{count} falls into a wall or lava, and moves to the nearest floor.",
            "{count} fall into walls or lava, and move to the nearest floor.",
            walled,
        ).format(count=walled)
        of_the_start = ngettext(
            "{count} is too near the start, and moves away from a player there.",
            "{count} are too near the start, and move away from a player there.",
            near,
        ).format(count=near)
        return [text for text, count in ((of_walls, walled), (of_the_start, near)) if count]

    def draw(self, canvas: Canvas, area: Rect, hovered: int | None) -> None:
        self._view.draw(canvas, area)
        if self._view.run is None:
            draw_note(canvas, _("The field shows once the quest's mistakes are mended."), area)
            return
        selection = self._selection
        selected = sorted(selection.positions)[:_MOST_SELECTED]
        near = [
            position
            for position, wave in enumerate(selection.list.waves)
            if wave.at - _NEAR_SECONDS <= selection.moment <= wave.at + wave.over + _NEAR_SECONDS
        ][:_MOST_NEAR]
        with self._gui.clipped(canvas, area):
            if self._editor.paint_kit.shows_routes and self._view.run.mode.terrain:
                self._routes = self._routes or RouteOverlay(self._view.run)
                with canvas.faded(0.45):  # The waves matter more here.
                    self._routes.draw(canvas, self._view, self._steps)
            for position in dict.fromkeys(near if hovered is None else [*near, hovered]):
                if position not in selected and position < len(selection.list.waves):
                    with canvas.faded(1 if position == hovered or not selected else 0.45):
                        self._draw_wave(canvas, position)
            for position in selected:
                self._draw_wave(canvas, position)
            for position in selected:
                self._draw_handles(canvas, position)

    def ghosts_of(self, wave: Wave) -> list[Ghost]:
        run, key = self._view.run, replace(wave, at=0, over=0, toughness=1)
        if run is None or wave.creature not in run.content.creatures:
            return []
        if key not in self._ghosts:
            if len(self._ghosts) > _MOST_KEPT:
                self._ghosts = {}
            self._ghosts[key] = ghosts_of(run, [key])[0]
        return self._ghosts[key]

    def _draw_wave(self, canvas: Canvas, position: int) -> None:
        wave, view = self._selection.wave(position), self._view
        if not (ghosts := self.ghosts_of(wave)) or view.run is None:
            return
        kind, is_selected = view.run.content.creatures[wave.creature], position in self._selection.positions
        colour, size = (
            AMBER if is_selected else colour_of(kind),
            max(_SMALLEST_GHOST, kind.radius * CELL_RADII * view.zoom),
        )
        spots, (start_x, start_y) = [view.to_screen(ghost.x, ghost.y) for ghost in ghosts], view.to_screen(*self._start)
        angles = [math.atan2(start_y - y, start_x - x) for x, y in spots]
        for ghost, spot in zip(ghosts, spots, strict=True):
            if is_selected and wave.shape != "scatter" and (ghost.is_in_a_wall or ghost.is_too_near):
                x, y = view.to_screen(*ghost.wanted)
                canvas.lines((x, y), spot, 1, with_alpha(ALARM, 0.7))
                canvas.lines([(x - 4, y - 4), (x - 4, y + 4)], [(x + 4, y + 4), (x + 4, y - 4)], 2, ALARM)
        for x, y in spots:
            for tint, reach in ((BLACK, 1.8), (colour, 1.5), (colour, 1.1)):
                canvas.icon("ui/glow", x, y, size * reach, tint)
        for (x, y), angle in zip(spots, angles, strict=True):
            draw_creature(canvas, kind, Rect(x - size / 2, y - size / 2, size, size), self._steps // 2, angle=angle)
        if wave.shape in FROM_OUTSIDE:
            for (x, y), angle in list(zip(spots, angles, strict=True))[:_MOST_ARROWS]:
                reach = size / 2 + 6
                canvas.icon(
                    "ui/arrow", x + math.cos(angle) * reach, y + math.sin(angle) * reach, 13, colour, angle=angle
                )
        if not is_selected:
            select, hint = partial(self._select, position), _("Click to select this wave.")
            for x, y in spots:
                self._gui.zone(Rect(x - 8, y - 8, 16, 16), press=select, hint=hint, name=("ghost", position))

    def _select(self, position: int) -> None:
        self._selection.select([position] if position < len(self._selection.list.waves) else [])

    def _draw_handles(self, canvas: Canvas, position: int) -> None:
        wave, view = self._selection.wave(position), self._view
        if not (fields := SHAPE_FIELDS.get(wave.shape)):
            return
        x, y = centre = view.to_screen(*self._centre_of(wave))
        if "to" in fields:
            end = view.to_screen(*self._in_the_world(wave.to))
            canvas.lines(centre, end, 1.5, with_alpha(AMBER, 0.8))
            self._handle(canvas, end, (position, "to"), self._with_end, _("Drag the line's end."), TEXT)
        else:
            reach = wave.radius * view.zoom
            if wave.shape == "grid":
                draw_frame(canvas, Rect(x - reach, y - reach, 2 * reach, 2 * reach), with_alpha(AMBER, 0.7), 1.5)
            else:
                draw_circle(canvas, centre, reach, AMBER, dashed=True)
            side = 1 if x + reach < view.rect.right - _HANDLE else -1
            self._handle(
                canvas, (x + side * reach, y), (position, "radius"), self._with_radius, _("Drag the radius."), TEXT
            )
        hint = _("Drag to move the formation. A right click makes it follow the player.")
        self._handle(canvas, centre, (position, "place"), self._with_place, hint, AMBER)
        if wave.place is None and self._selection.only == position:
            draw_tag(canvas, _("Where a player stands"), x, y + 28)

    def _handle(
        self,
        canvas: Canvas,
        spot: Spot,
        name: tuple[int, str],
        moved: Callable[[Wave], Wave],
        hint: str,
        colour: Colour,
    ) -> None:
        selection, (position, field) = self._selection, name

        def drag() -> None:
            if position in selection.positions:
                selection.draft = {position: moved(selection.list.waves[position])}

        def unpin() -> None:
            selection.list.change(N_("Move a formation"), {position: replace(selection.wave(position), place=None)})

        rect = Rect(spot[0] - _HANDLE, spot[1] - _HANDLE, 2 * _HANDLE, 2 * _HANDLE)
        is_hovered = self._gui.zone(
            rect.inset(-4, -4),
            drag=drag,
            release=partial(selection.commit, N_("Move a formation")),
            right_press=unpin if field == "place" else None,
            hint=hint,
            name=name,
        )
        angle, rect = math.pi / 4 if field == "place" else 0, rect if is_hovered else rect.inset(1.5, 1.5)
        canvas.fill(rect.inset(-1.5, -1.5), BLACK, angle=angle)
        canvas.fill(rect, colour, angle=angle)

    def _with_place(self, wave: Wave) -> Wave:
        return replace(wave, place=self._pointed_share())

    def _with_end(self, wave: Wave) -> Wave:
        return replace(wave, to=self._pointed_share())

    def _with_radius(self, wave: Wave) -> Wave:
        (x, y), (centre_x, centre_y) = self._view.pointer, self._centre_of(wave)
        dx, dy, step = abs(x - centre_x), abs(y - centre_y), 1 if self._gui.alt else _RADIUS_STEP
        reach = max(dx, dy) if wave.shape == "grid" else math.hypot(dx, dy)
        return replace(wave, radius=min(round(reach / step) * step, _LARGEST_RADIUS))

    def _pointed_share(self) -> Spot:
        (x, y), (width, height) = self._view.pointer, self._in_the_world((1, 1))
        step = _PLACE_STEP / 10 if self._gui.alt else _PLACE_STEP
        return round(round(clamp(x / width) / step) * step, 3), round(round(clamp(y / height) / step) * step, 3)

    def _centre_of(self, wave: Wave) -> Spot:
        return self._start if wave.place is None else self._in_the_world(wave.place)

    def _in_the_world(self, share: Spot) -> Spot:
        run = self._view.run
        return (share[0] * run.world.width, share[1] * run.world.height) if run else share

    @property
    def _start(self) -> Spot:
        run = self._view.run
        return (float(run.world.players["x"][0]), float(run.world.players["y"][0])) if run else (0, 0)


def _look_of(quest: Quest, content: Content) -> object:
    arena, ground = content.arenas.get(quest.terrain or ""), content.chapters[quest.chapter].ground
    return (
        arena,
        ground,
        quest.allies,
        quest.start_weapon,
        content.creatures,
        content.allies,
        content.modes.get(QUEST_MODE),
    )
