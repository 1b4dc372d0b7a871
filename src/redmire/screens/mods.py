"""State 0x14: the mod list. It is also where a mod that ends or fails returns to."""

from functools import partial

from redmire.mods.discovery import FoundMod, discover
from redmire.render.canvas import Canvas, Rect
from redmire.screens.base import Action, MenuScreen, centred, stack
from redmire.states.ids import State
from redmire.ui.theme import ALARM, AMBER, DIM, FAINT, GREEN, TEXT
from redmire.ui.widgets import Row, Widget

_PAGE = 5
_LAUNCH_WIDTH, _SWITCH_WIDTH = 96, 124


class Mods(MenuScreen):
    title = "Mods"
    panel = centred(900, 680)

    def enter(self) -> None:
        self._mods, self._first = list(discover(self.game.home).values()), 0
        super().enter()

    def widgets(self) -> list[Widget]:
        host, rows = self.context.mods, stack(self.body._replace(height=self.body.height - 56), _PAGE)
        widgets: list[Widget] = []
        for row, mod in zip(rows, self._mods[self._first :], strict=False):
            card = row._replace(width=row.width - _SWITCH_WIDTH - 6)
            switch = Rect(row.right - _SWITCH_WIDTH, row.y, _SWITCH_WIDTH, row.height)
            launch, toggle = (partial(self.attempt, partial(act, mod.id)) for act in (host.launch, self._toggle))
            widgets.append(Row(card, partial(self._draw_mod, mod), action=launch))
            widgets.append(Row(switch, partial(self._draw_switch, mod), action=toggle))
        more: list[tuple[str, Action]] = [("More", self._turn_page)] if len(self._mods) > _PAGE else []
        return [*widgets, *self.buttons(*more, ("Reload", self._reload), ("Back", self.back))]

    def update(self, frozen: bool) -> None:
        super().update(frozen)
        if self.context.mods.last_failure:
            self.trouble, self.context.mods.last_failure = self.context.mods.last_failure, ""

    def back(self) -> None:
        self.machine.request(State.MAIN_MENU)

    def draw_body(self, canvas: Canvas) -> None:
        x, y = self.body.center_x, self.body.bottom
        how = "Pick a mod to launch it. Enable one to bring it into the ordinary modes, which then rank no scores."
        warning = "A launched or enabled mod is a program that runs with your rights. Use only mods you trust."
        canvas.text(how, x, y - 36, 16, DIM, align="center")
        canvas.text(warning, x, y - 12, 16, AMBER, align="center")

    def _toggle(self, mod_id: str) -> None:
        host = self.context.mods
        (host.disable if mod_id in host.enabled else host.enable)(mod_id)

    def _turn_page(self) -> None:
        self._first = self._first + _PAGE if self._first + _PAGE < len(self._mods) else 0
        self.menu.show(self.widgets())

    def _reload(self) -> None:
        self.context.mods.reload()
        self.enter()

    def _draw_mod(self, mod: FoundMod, canvas: Canvas, rect: Rect) -> None:
        manifest, inner = mod.manifest, rect._replace(width=rect.width - _LAUNCH_WIDTH).inset(16, 8)
        colour = FAINT if mod.problem else AMBER
        canvas.text("LAUNCH", rect.right - 18, rect.center_y, 17, colour, "display", "right")
        taken = canvas.text(manifest.name, inner.x, inner.y + 12, 21, TEXT, "display", fit=inner.width * 0.6)
        byline = f"{manifest.version} by {manifest.author}"
        canvas.text(byline, inner.right, inner.y + 12, 15, DIM, align="right", fit=inner.width - taken - 12)
        text, colour = (f"Cannot run: {mod.problem}", ALARM) if mod.problem else (manifest.description, DIM)
        canvas.paragraph(text, Rect(inner.x, inner.y + 26, inner.width, 44), 16, colour)

    def _draw_switch(self, mod: FoundMod, canvas: Canvas, rect: Rect) -> None:
        enabled = self.context.mods.enabled
        text, colour = ("ENABLED", GREEN) if mod.id in enabled else ("ENABLE", DIM)
        canvas.text(text, rect.center_x, rect.center_y, 17, colour, "display", "center")
        if mod.id in enabled and len(enabled) > 1:
            order = f"load order {enabled.index(mod.id) + 1}"
            canvas.text(order, rect.center_x, rect.center_y + 22, 14, DIM, align="center")
