"""The state between an expedition's waves. It shows the victory, the route or the counters, and hands out the input."""

from __future__ import annotations

from dataclasses import dataclass

from redmire.platform.events import Event, KeyDown, Pointer, SticksMoved
from redmire.render.canvas import Canvas, Rect
from redmire.screens.base import SLIDE_MS, Screen, panel_body
from redmire.screens.run.pause import Pause
from redmire.screens.shop.context import SHORTCUTS, ShopContext, with_arrows
from redmire.screens.shop.counter import Counter, Reward, ShopPage
from redmire.screens.shop.counter_view import draw_counter
from redmire.screens.shop.route import RoutePage
from redmire.screens.shop.victory import VictoryPage
from redmire.sim.modes.rules import expedition_of
from redmire.states.ids import State
from redmire.translation import _
from redmire.ui.layout import REST, centred, columns, stack
from redmire.ui.shop.controls import draw_backing
from redmire.ui.shop.forecast import draw_forecast
from redmire.ui.shop.layout import lay_out_shop, shop_area
from redmire.ui.theme import AMBER, DIM, GREEN, clamp, draw_figures, draw_label, draw_panel, draw_strip, ease_out
from redmire.ui.widgets.menu import CONFIRM_KEYS, Menu

# In a fight these are bound to calling the wave and to zooming, which must not happen from here.
_SWALLOWED = {*CONFIRM_KEYS, "pad_b", "mwheelup", "mwheeldown", "pad_ls"} - {"pad_start"}
_OTHERS_WIDTH = 140


@dataclass(eq=False)
class ShopScreen(Screen):
    parts: ShopContext
    pause: Pause

    def __post_init__(self) -> None:
        self._forget()
        self.parts.session.on_start.append(lambda __: self._forget())
        self.parts.session.on_jump.append(lambda __: self._forget())

    @property
    def menu(self) -> Menu:
        """The widgets that the keyboard works."""
        player = self._keyboards_player()
        return (
            self.victory.menu
            if self.victory
            else self.route.menus[player]
            if self.route
            else self.counters[player].menu
        )

    def enter(self) -> None:
        self._catch_up()

    def reword(self) -> None:
        if self._catch_up():
            if self.route:
                self._open_route()
            if self.victory:
                self.victory.show_choices()

    def handle(self, event: Event) -> bool:
        if self.pause.is_coming():
            return self.pause.handle(event)
        if self.machine.is_leaving or not self._catch_up():
            return False
        key = event.key if isinstance(event, KeyDown) else ""
        is_used = key != "pad_start" and not self._shows_help and self._to_page(with_arrows(event))
        if key == "escape" and not is_used and isinstance(event, KeyDown) and not event.repeat:
            self.machine.request(State.PAUSE)
        return is_used or key == "escape" or key in _SWALLOWED

    def update(self) -> None:
        if self.pause.is_coming():
            self.pause.update()
        elif self._catch_up():
            self._steps += 1
            for page in [self.victory or self.route] if self.victory or self.route else self.counters.values():
                if page:
                    page.update()

    def draw(self, canvas: Canvas) -> None:
        if self.pause.is_coming():
            self.pause.draw(canvas)
            return
        self._catch_up()
        run, shown = self.parts.session.run_on_screen, ease_out(self.machine.timeline / SLIDE_MS)
        if not (run and self.counters and (expedition := expedition_of(run.rules))):
            return
        if self.victory:
            with canvas.faded(shown):
                self.victory.draw(canvas)
            return
        canvas.fill(canvas.bounds, (0.01, 0.01, 0.015, 0.94 * clamp(self.machine.timeline / SLIDE_MS)))
        left, top = self.context.viewport.stage_origin
        with canvas.shifted(left, top + 30 * (1 - shown)), canvas.faded(shown):
            if self.route:
                self.route.draw(canvas, self._steps)
            else:
                for counter in self.counters.values():
                    draw_counter(canvas, counter)
                forecast = self._draw_others(canvas, self._footer)
                draw_forecast(canvas, forecast, expedition.wave, expedition.wave_count, run.content, self._steps)
        if self._shows_help:
            self._draw_help(canvas)
        elif self.context.guard.is_refusing_picks:
            draw_strip(canvas, _("Hold your fire, then pick"), canvas.bounds.center_y, AMBER)

    @property
    def _shows_help(self) -> bool:
        """Online, the same key pauses the group, who may well go on shopping."""
        return self.machine.paused and not self.parts.session.is_shared

    def _forget(self) -> None:
        self.counters: dict[int, Counter] = {}
        self.victory: VictoryPage | None = None
        self.route: RoutePage | None = None
        self._visit: object = None
        self._laid_out_for: object = None
        self._awaits_reward = False
        self._pointed_player: int | None = None
        self._steps = 0

    def _catch_up(self) -> bool:
        """Follow the run, which the console and other machines change too. Return False if the shop has closed."""
        parts = self.parts
        if (expedition := parts.shopping.expedition) is None:
            return False
        players = tuple(parts.players_here)
        is_new = self._visit != (expedition.number, players)
        if is_new:
            self._forget()
            self._visit = expedition.number, players
        self._lay_out(players)
        if is_new and expedition.is_at_the_ending and not any(map(expedition.is_ready, players)):
            self.victory = VictoryPage(parts, self._go_on)
        if is_new and expedition.routes and any(expedition.vote_of(player) is None for player in players):
            self._open_route()
        self._follow_the_route()
        for counter in self.counters.values():
            counter.refresh()
        return True

    def _lay_out(self, players: tuple[int, ...]) -> None:
        area = shop_area(self.context.viewport.size[0])
        if self._laid_out_for != area:
            self._laid_out_for = area
            places, self._footer = lay_out_shop(area, len(players))
            for player, areas in zip(players, places, strict=True):
                if player not in self.counters:
                    self.counters[player] = Counter(self.parts, player, areas, self._open_route)
                self.counters[player].areas = areas

    def _follow_the_route(self) -> None:
        """Show each player the site's reward once the route has been settled."""
        expedition = self.parts.expedition
        if expedition.routes:
            self._awaits_reward = True
        elif self._awaits_reward and (site := expedition.site):
            for player, counter in self.counters.items():
                counter.reward = Reward(site, expedition.shop.latest_prize(player))
            self._awaits_reward, self.route = False, None

    def _open_route(self) -> None:
        self.route = RoutePage(self.parts, self._close_route)

    def _close_route(self) -> None:
        self.route = None

    def _go_on(self) -> None:
        self.victory = None

    def _to_page(self, event: Event) -> bool:
        if self.victory:
            return self.victory.handle(event)
        pad = event.pad if isinstance(event, KeyDown | SticksMoved) else None
        if isinstance(event, Pointer) or (isinstance(event, KeyDown) and event.key.startswith("mouse")):
            self._follow_the_pointer()
        seats = self.parts.keys.controls.seats
        player = self._keyboards_player() if pad is None else seats.player_of(pad, self.parts.run.header.players)
        is_used = self.route.handle(player, event) if self.route else self.counters[player].handle(event)
        if pad is None and isinstance(event, KeyDown) and self._is_done(player):
            self._pointed_player = None
        return is_used

    def _keyboards_players(self) -> list[int]:
        """The keyboard also serves the players who have no device, so that a pad that is gone holds nobody up."""
        players = self.parts.run.header.players
        own = self.parts.keys.controls.seats.player_of(None, players)
        return [own, *self.parts.desktop.players_without_pads(players)]

    def _keyboards_player(self) -> int:
        players = self._keyboards_players()
        if not self.route and self._pointed_player in players and self._pointed_player is not None:
            return self._pointed_player
        return next((player for player in players if not self._is_done(player)), players[0])

    def _is_done(self, player: int) -> bool:
        expedition = self.parts.expedition
        if self.route:
            return expedition.vote_of(player) is not None
        return expedition.is_ready(player) and self.counters[player].page is ShopPage.WARES

    def _follow_the_pointer(self) -> None:
        for player in self._keyboards_players():
            if self.counters[player].areas.whole.contains(*self.context.viewport.stage_pointer):
                self._pointed_player = player

    def _draw_others(self, canvas: Canvas, footer: Rect) -> Rect:
        """Say who is ready at the other machines, and return the rest of the footer."""
        parts = self.parts
        if not (others := [player for player in range(parts.run.header.players) if player not in self.counters]):
            return footer
        rest, box = columns(footer, REST, _OTHERS_WIDTH)
        draw_backing(canvas, box)
        lines = stack(centred(box.width - 12, 18 * len(others), box), len(others), gap=0)
        for player, line in zip(others, lines, strict=True):
            is_ready = parts.expedition.is_ready(player)
            taken = draw_label(
                canvas, _("ready") if is_ready else _("shopping"), line, 13, GREEN if is_ready else DIM, align="right"
            )
            name = columns(line, REST, taken)[0]
            draw_label(canvas, parts.name_of(player), name, 14, parts.colour_of(player), "bold", "left")
        return rest

    def _draw_help(self, canvas: Canvas) -> None:
        label = self.parts.desktop.key_label

        def keys(role: str, *others: str) -> str:
            return ", ".join(label(key) for key in (*SHORTCUTS.get(role, ()), *others) if key)

        lines = [
            (_("Buy or pick"), f"1-5, {keys('', 'mouse1', 'enter', 'pad_a')}"),
            (_("Lock"), keys("lock", "mouse2")),
            (_("Reroll"), keys("reroll")),
            (_("Sell"), keys("sell")),
            (_("Merge"), keys("merge")),
            (_("Pick a perk"), keys("perks")),
            (_("Go"), keys("go")),
            (_("Menu"), keys("", "escape", "pad_start")),
            (_("Go on"), self.parts.keys.hints.key("pause")),
        ]
        panel = centred(540, 31 * len(lines) + 124, canvas.bounds)
        draw_panel(canvas, panel, _("Keys"))
        draw_figures(canvas, panel_body(panel), lines, 18)
