"""State 0x14: the mod list. It is also where a mod that ends or fails returns to."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from redmire.mods.discovery import FoundMod, discover
from redmire.mods.host import ModHost
from redmire.render.canvas import Canvas, Rect
from redmire.screens.base import PAGE, Action, MenuScreen
from redmire.states.ids import State
from redmire.ui.layout import REST, columns, rows, stack
from redmire.ui.theme import ALARM, AMBER, DIM, FAINT, GREEN, TEXT, draw_label
from redmire.ui.widgets import Row, Widget

_PAGE = 5
_LAUNCH_WIDTH, _SWITCH_WIDTH = 96, 124


@dataclass(eq=False)
class Mods(MenuScreen):
    host: ModHost
    home: Path

    title, emblem, title_colour = "Mods", "icons/achievement/mutator", GREEN
    panel = PAGE

    def enter(self) -> None:
        self._mods, self._first = list(discover(self.home).values()), 0
        super().enter()

    def widgets(self) -> list[Widget]:
        host, lines = self.host, stack(self._areas()[0], _PAGE)
        widgets: list[Widget] = []
        for row, mod in zip(lines, self._mods[self._first :], strict=False):
            card, switch = columns(row, REST, _SWITCH_WIDTH)
            launch, toggle = (partial(self.attempt, partial(act, mod.id)) for act in (host.launch, self._toggle))
            widgets.append(Row(card, partial(self._draw_mod, mod), action=launch))
            widgets.append(Row(switch, partial(self._draw_switch, mod), action=toggle))
        more: list[tuple[str, Action]] = [("More", self._turn_page)] if len(self._mods) > _PAGE else []
        return [*widgets, *self.buttons(*more, ("Reload", self._reload), ("Back", self.back))]

    def update(self) -> None:
        super().update()
        if self.host.last_failure:
            self.trouble, self.host.last_failure = self.host.last_failure, ""

    def back(self) -> None:
        self.machine.request(State.MAIN_MENU)

    def caption(self) -> str:
        return f"{len(self._mods)} found, {len(self.host.enabled)} enabled"

    def draw_body(self, canvas: Canvas) -> None:
        _, first, second = self._areas()
        how = "Pick a mod to launch it. Enable one to bring it into the ordinary modes, which then rank no scores."
        warning = "A launched or enabled mod is a program that runs with your rights. Use only mods you trust."
        draw_label(canvas, how, first, 16, DIM)
        draw_label(canvas, warning, second, 16, AMBER)

    def _areas(self) -> list[Rect]:
        return rows(self.body, REST, 22, 22, gap=4)

    def _toggle(self, mod_id: str) -> None:
        host = self.host
        (host.disable if mod_id in host.enabled else host.enable)(mod_id)

    def _turn_page(self) -> None:
        self._first = self._first + _PAGE if self._first + _PAGE < len(self._mods) else 0
        self.menu.show(self.widgets())

    def _reload(self) -> None:
        self.host.reload()
        self.enter()

    def _draw_mod(self, mod: FoundMod, canvas: Canvas, rect: Rect) -> None:
        manifest, (words, launch) = mod.manifest, columns(rect.inset(16, 8), REST, _LAUNCH_WIDTH - 16, gap=16)
        heading, about = rows(words, 24, REST, gap=2)
        draw_label(canvas, "LAUNCH", launch, 17, FAINT if mod.problem else AMBER, "display", "right")
        taken = draw_label(canvas, manifest.name, columns(heading, heading.width * 0.6)[0], 21, TEXT, "display", "left")
        byline = columns(heading, taken, REST, gap=12)[1]
        draw_label(canvas, f"{manifest.version} by {manifest.author}", byline, 15, DIM, align="right")
        text, colour = (f"Cannot run: {mod.problem}", ALARM) if mod.problem else (manifest.description, DIM)
        canvas.paragraph(text, about, 16, colour)

    def _draw_switch(self, mod: FoundMod, canvas: Canvas, rect: Rect) -> None:
        enabled = self.host.enabled
        text, colour = ("ENABLED", GREEN) if mod.id in enabled else ("ENABLE", DIM)
        canvas.text(text, rect.center_x, rect.center_y, 17, colour, "display", "center")
        if mod.id in enabled and len(enabled) > 1:
            order = f"load order {enabled.index(mod.id) + 1}"
            draw_label(canvas, order, stack(rect, 2)[1], 14, DIM)
