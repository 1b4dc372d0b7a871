"""An expedition on screen: the wave and its countdown, each player's kit, the map, and the way to the coins."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from redmire.game.run.session import Session
from redmire.game.viewport import Viewport
from redmire.render.canvas import WHITE, Canvas, Colour, Rect
from redmire.sim.dtypes import Records
from redmire.sim.modes.rules import expedition_of
from redmire.storage.profile import Profile
from redmire.translation import _, ngettext
from redmire.ui.hud.allies import MARGIN
from redmire.ui.hud.banners import Banner
from redmire.ui.hud.minimap import Minimap
from redmire.ui.hud.mode_view import ModeView
from redmire.ui.hud.plates import mode_line
from redmire.ui.hud.player_panel import PANEL_WIDTH
from redmire.ui.layout import REST, rows, spread
from redmire.ui.modes.expedition_banners import ExpeditionBanners
from redmire.ui.modes.expedition_coins import draw_coin_arrows
from redmire.ui.modes.expedition_kit import Kits
from redmire.ui.modes.expedition_purchases import Purchases
from redmire.ui.signs import GOLD
from redmire.ui.space import Space, scaled
from redmire.ui.theme import ALARM, AMBER, DIM, GREEN, TEXT, draw_label, draw_plate

if TYPE_CHECKING:
    from redmire.sim.modes.expedition import ExpeditionRules
    from redmire.sim.run import Run

_MAP_WIDTH, _MAP_HEIGHT, _CAPTION_HEIGHT = 176, 135, 46
_BELOW_A_PLAYER = 340  # A player's panel, kit, perks and timers reach this far down.
_LAST_SECONDS = 5
_MOST_PIPS = 40
_UNREACHED: Colour = (0.3, 0.3, 0.32, 0.9)
_HINTED_WAVES = 2


@dataclass(eq=False)
class ExpeditionView(ModeView):
    session: Session
    viewport: Viewport
    minimap: Minimap
    profile: Profile
    is_watching: Callable[[], bool]  # It is true in a replay, under the autopilot and for a spectator.

    def __post_init__(self) -> None:
        self.kits, self.purchases = Kits(self.session), Purchases(self.session)
        self._banners = ExpeditionBanners(self.session)

    def draw_score(self, canvas: Canvas, run: Run, plate: Rect) -> bool:
        expedition = _rules(run)
        title, below = rows(plate.inset(10, 6), 18, REST, gap=0)
        draw_label(canvas, wave_title(expedition), title, 14, AMBER, "display")
        text, colour = headline(run)
        size = 20.0
        if text.isdigit():  # Each of the last seconds lands with a beat.
            size = 34 + 8 * (expedition.seconds_left <= _LAST_SECONDS and expedition.seconds_left % 1 > 0.85)
        draw_label(canvas, text, below, size, colour, "display")
        _draw_pips(canvas, Rect(plate.x + 4, plate.bottom + 3, plate.width - 8, 5), expedition)
        return True

    def kit_height(self, run: Run, player: int) -> float:
        return self.kits.height(run, player)

    def draw_kit(self, canvas: Canvas, run: Run, player: int, plate: Rect) -> None:
        self.kits.draw(canvas, run, player, plate)

    def draw_plates(self, canvas: Canvas, space: Space, run: Run, zoom: float, *, by_hand: bool) -> None:
        def take(width: float, height: float, *, at_left: bool = False) -> Rect:
            wanted = side_place(scaled(space.area, 1 / zoom), run.header.players, width, height, at_left=at_left)
            return scaled(space.take(scaled(wanted, zoom)), 1 / zoom)

        with canvas.zoomed(zoom):
            map_area, caption = rows(take(_MAP_WIDTH, _MAP_HEIGHT + _CAPTION_HEIGHT), _MAP_HEIGHT, REST, gap=2)
            self.minimap.draw(canvas, map_area, run, ())
            _draw_caption(canvas, caption, run)
            if self.is_watching() and (height := self.purchases.height(run)):
                self.purchases.draw(canvas, run, take(PANEL_WIDTH, height, at_left=True))

    def draw_arrows(self, canvas: Canvas, space: Space, run: Run) -> None:
        draw_coin_arrows(canvas, space, self.viewport, run, urgent=_rules(run).seconds_left <= _LAST_SECONDS)

    def banners(self, run: Run, events: Records) -> list[Banner]:
        return self._banners.of(run, _rules(run), events)

    def prompt(self, run: Run) -> str:
        """Tell a newcomer what coins are for, while some lie about in the first waves."""
        if run.wave > _HINTED_WAVES or not len(run.world.coins) or self.is_watching():
            return ""
        is_new = run.header.mode not in self.profile.totals().modes_fought
        return _("Fetch the coins: they buy guns and wares after the wave") if is_new else ""


def wave_title(expedition: ExpeditionRules) -> str:
    if expedition.number > expedition.wave_count:
        return _("WAVE {number}  ·  ENDLESS").format(number=expedition.number)
    return _("WAVE {number} OF {count}").format(number=expedition.number, count=expedition.wave_count)


def headline(run: Run) -> tuple[str, Colour]:
    """Return the seconds that are left of the wave, or else what there is to do."""
    expedition = _rules(run)
    if expedition.is_at_the_ending or expedition.is_won:
        return _("VICTORY"), GOLD
    if expedition.in_break:
        return _("SHOPPING"), TEXT
    if expedition.waves_cleared == expedition.number:
        return (_("FETCH THE COINS"), GOLD) if len(run.world.coins) else (_("CLEARED"), GREEN)
    if expedition.seconds_left == 0 and expedition.wave.bosses and (bosses := run.world.boss_count()):
        return ngettext("KILL THE BOSS", "KILL THE BOSSES", bosses), ALARM
    return str(math.ceil(expedition.seconds_left)), GOLD if expedition.seconds_left <= _LAST_SECONDS else WHITE


def side_place(bounds: Rect, players: int, width: float, height: float, *, at_left: bool = False) -> Rect:
    """Return a place at the right or left edge, clear of the players who have the corners there."""
    corners = (players + at_left) // 2
    top = (MARGIN, min(_BELOW_A_PLAYER, bounds.bottom - MARGIN - height), bounds.center_y - height / 2)[corners]
    return Rect(bounds.x + MARGIN if at_left else bounds.right - MARGIN - width, top, width, height)


def _rules(run: Run) -> ExpeditionRules:
    expedition = expedition_of(run.rules)
    assert expedition
    return expedition


def _draw_pips(canvas: Canvas, row: Rect, expedition: ExpeditionRules) -> None:
    """Each wave has a pip, and those with bosses are red and taller."""
    waves, cleared = expedition.plan.waves, expedition.waves_cleared
    canvas.fill(row.inset(-1, -1), (0, 0, 0, 0.7))
    for place, cell in enumerate(spread(row, len(waves), gap=2 * (len(waves) <= _MOST_PIPS))):
        has_boss = bool(waves[place].bosses)
        ahead = WHITE if place == expedition.number - 1 else ALARM if has_boss else _UNREACHED
        canvas.fill(cell._replace(height=cell.height + 3 * has_boss), AMBER if place < cleared else ahead)


def _draw_caption(canvas: Canvas, plate: Rect, run: Run) -> None:
    site, arena = _rules(run).site, run.content.arenas.get(run.mode.terrain or "")
    place, figures = rows(plate.inset(8, 5), REST, REST, gap=0)
    draw_plate(canvas, plate)
    taken = 0.0
    if danger := run.header.danger:
        taken = 26 + draw_label(canvas, str(danger), place, 14, ALARM, "display", "right")
    name = site.shown_name if site else arena.shown_name if arena else run.mode.shown_name
    draw_label(canvas, name, place._replace(width=place.width - taken), 13, TEXT, "bold", "left" if taken else "center")
    draw_label(canvas, mode_line(run), figures, 12, DIM, "bold")
    if danger:
        canvas.icon("ui/skull", place.right - taken + 14, place.center_y, 18)
