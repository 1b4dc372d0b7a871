"""The choice between two sites. Each player at this machine has a focus and a vote."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.typing import NDArray

from redmire.content.expedition import Site
from redmire.content.powers import Ware
from redmire.languages.formats import with_commas
from redmire.platform.events import Event, KeyDown
from redmire.render.canvas import WHITE, Canvas, Rect
from redmire.screens.shop.context import SHORTCUTS, ShopContext
from redmire.sim.commands import ShopMove
from redmire.sim.kinds import Stat
from redmire.sim.landscape import lay_out
from redmire.sim.tiles import Tile
from redmire.translation import _
from redmire.ui.hud.minimap import tile_picture
from redmire.ui.layout import REST, centred, columns, rows, spread
from redmire.ui.player_keys import draw_key_cap
from redmire.ui.shop.controls import Control, KeyButton, draw_backing
from redmire.ui.signs import GOLD, RARITY_COLOURS, rarity_text
from redmire.ui.theme import AMBER, BLACK, DIM, TEXT, draw_label, draw_slot, with_alpha
from redmire.ui.widgets.panel_art import (
    draw_creature,
    draw_cropped_image,
    draw_fade,
    draw_fitted_image,
    draw_fitted_text,
    draw_frame,
)
from redmire.ui.widgets.text_flow import TextFlow
from redmire.ui.wording.stats import power_figures

_AREA = centred(930, 690)
_TILE_PIXELS = 4  # The picture is enlarged by this much, so that its tiles stay sharp.
_MOST_EXTRAS = 2
_NOTE, _PRIZE, _ALL_PRIZES = 66, 96, 190


class RoutePage:
    def __init__(self, context: ShopContext, close: Callable[[], None]) -> None:
        self._context, self._close = context, close
        self.sites = context.expedition.routes
        self._pictures = [self._picture_of(site) for site in self.sites]
        self._title, cards, buttons = rows(_AREA, 72, REST, 44, gap=8)
        self._cards = spread(cards, len(self.sites), gap=14)
        has_pad = all(context.keys.has_pad(player, context.run.header.players) for player in context.players_here)
        self._has_keys = not has_pad
        self._later = KeyButton(centred(300, 44, buttons), _("To the shop first"), key=context.cap("go", pad=has_pad))
        self.menus = {player: context.new_menu() for player in context.players_here}
        for player, menu in self.menus.items():
            sites = [
                Control(rect, site.shown_name, action=partial(self._vote, player, slot))
                for slot, (rect, site) in enumerate(zip(self._cards, self.sites, strict=True))
            ]
            menu.show([*sites, Control(self._later.rect, self._later.label, action=self._leave)])

    def handle(self, player: int, event: Event) -> bool:
        menu = self.menus[player]
        if isinstance(event, KeyDown):
            by_key = {str(slot + 1): slot for slot in range(len(self.sites))}
            by_key |= dict.fromkeys((*SHORTCUTS["go"], "pad_b"), len(self.sites))
            if event.key in by_key:
                if not event.repeat:
                    menu.index = by_key[event.key]
                    self._context.screen.audio.play("sfx/ui_click" if menu.focus.activate() else "sfx/ui_error")
                return True
        return menu.handle(event)

    def update(self) -> None:
        for menu in self.menus.values():
            menu.step()
        self._later.glow = max(menu.widgets[-1].glow for menu in self.menus.values())

    def draw(self, canvas: Canvas, steps: int) -> None:
        title, caption = rows(self._title, REST, 24, gap=0)
        draw_label(canvas, _("WHERE NEXT?"), title, 34, AMBER, "display")
        draw_label(canvas, self._caption(), caption, 17, DIM)
        for slot, rect in enumerate(self._cards):
            self._draw_site(canvas, rect, slot, steps)
            for ring, (player, menu) in enumerate(self.menus.items()):
                colour = with_alpha(self._context.colour_of(player), menu.widgets[slot].glow)
                draw_frame(canvas, rect.inset(3 * ring, 3 * ring), colour, 3)
        self._later.draw(canvas)

    def _caption(self) -> str:
        context, players = self._context, range(self._context.run.header.players)
        waiting = [context.name_of(player) for player in players if context.expedition.vote_of(player) is None]
        if len(players) == 1:
            if (wave := context.expedition.plan.legendary_from) > context.expedition.number:
                return _("You visit each site once. After wave {wave}, their wares are legendary.").format(wave=wave)
            return _("The next waves are fought at the site that you choose.")
        if len(waiting) == len(players):
            return _("The site with more votes wins, and chance settles a tie.")
        return _("Waiting for {players}").format(players=with_commas(waiting))

    def _vote(self, player: int, slot: int) -> bool:
        self._context.screen.guard.ask()
        return not self._context.attempt(ShopMove(player, "route", slot))

    def _leave(self) -> None:
        self._context.screen.guard.ask()
        self._close()

    def _picture_of(self, site: Site) -> NDArray[np.uint8]:
        """The floor is left clear, for the site's own ground to show."""
        run = self._context.run
        kinds = lay_out(run.content.arenas[site.terrain], run.mode.arena, run.header.seed).kinds
        pixels = tile_picture(kinds)
        pixels[kinds == Tile.FLOOR] = 0
        return pixels.repeat(_TILE_PIXELS, axis=0).repeat(_TILE_PIXELS, axis=1)

    def _draw_site(self, canvas: Canvas, rect: Rect, slot: int, steps: int) -> None:
        context, site, pixels = self._context, self.sites[slot], self._pictures[slot]
        content = context.run.content
        draw_backing(canvas, rect)
        prizes, later = self._prizes_at(site), self._later_text(site)
        heights = [min(_PRIZE, _ALL_PRIZES / len(prizes)) for __ in prizes]
        feet = 20 * bool(later), 28 * (context.run.header.players > 1)
        heading, view, danger, reward, *places, forfeit, votes = rows(
            rect.inset(14, 12), 38, REST, _NOTE, _NOTE, *heights, *feet, gap=5
        )
        key, name, __ = columns(heading, 24, REST, 24)
        draw_key_cap(canvas, str(slot + 1) * self._has_keys, centred(22, 22, key))
        draw_fitted_text(canvas, site.shown_name.upper(), name, 24, TEXT)
        scale = min(view.width / pixels.shape[1], view.height / pixels.shape[0])
        arena = centred(pixels.shape[1] * scale, pixels.shape[0] * scale, view)
        ground = content.arenas[site.terrain].ground
        draw_cropped_image(canvas, f"ground/{ground}_base", arena, colour=(0.62, 0.62, 0.62, 1))
        canvas.picture(f"route {slot}", pixels, arena)
        canvas.fill(arena, with_alpha(BLACK, site.odds.darkness * 0.6))
        extras = list(site.extras)[:_MOST_EXTRAS]
        for cell, label, text, colour in (
            (danger, _("DANGER"), site.shown_description, context.palette.bad),
            (reward, _("REWARD"), site.shown(site.reward), context.palette.good),
        ):
            draw_slot(canvas, cell)
            draw_fade(canvas, cell.inset(2, 2), with_alpha(colour, 0.14))
            above, below = rows(columns(cell.inset(8, 4), 70, REST)[1], 18, REST, gap=0)
            draw_label(canvas, label, above, 12, colour, "display", "left")
            canvas.paragraph(text, below, 15, TEXT)
            if cell is reward and site.tag:
                draw_label(canvas, self._holdings(site.tag), columns(above, 80, REST)[1], 13, GOLD, align="right")
        picture = columns(danger.inset(6, 4), 66, REST)[0]
        for cell, kind in zip(spread(picture, len(extras), gap=0), extras, strict=True):
            draw_creature(canvas, content.creatures[kind], cell.inset(-4, -2), steps // 2)
        if not extras:
            draw_fitted_image(canvas, "ui/skull", picture.inset(8, 8), with_alpha(WHITE, 0.8))
        draw_fitted_image(canvas, site.icon, columns(reward.inset(6, 8), 66, REST)[0])
        for place, (ware, players) in zip(places, prizes.items(), strict=True):
            self._draw_prize(canvas, place, content.wares[ware], players, names_them=len(prizes) > 1)
        draw_label(canvas, later, forfeit, 15, RARITY_COLOURS["legendary"])
        self._draw_votes(canvas, votes, slot)

    def _prizes_at(self, site: Site) -> dict[str, list[int]]:
        """Say which of the players here would get each ware."""
        prizes: dict[str, list[int]] = {}
        for player in self._context.players_here:
            if prize := self._context.expedition.shop.prize_of(player, site):
                prizes.setdefault(prize.id, []).append(player)
        return prizes

    def _later_text(self, site: Site) -> str:
        """Name the legendary ware that an early visit forfeits."""
        shop = self._context.expedition.shop
        if not (
            later := [each for player in self._context.players_here if (each := shop.later_prize_of(player, site))]
        ):
            return ""
        names = with_commas(dict.fromkeys(ware.shown_name for __, ware in later))
        return _("After wave {wave} it would give {ware} instead.").format(wave=later[0][0], ware=names)

    def _draw_prize(self, canvas: Canvas, area: Rect, ware: Ware, players: list[int], *, names_them: bool) -> None:
        """Figures that grow with damage are those of the first of its players."""
        context, colour = self._context, RARITY_COLOURS[ware.rarity]
        draw_slot(canvas, area)
        draw_fade(canvas, area.inset(2, 2), with_alpha(colour, 0.2))
        picture, words = columns(area.inset(8, 4), 70, REST)
        above, below = rows(words, 22, REST, gap=0)
        draw_fitted_image(canvas, ware.icon, picture)
        draw_label(canvas, ware.shown_name, above, 17, colour, "bold", "left")
        owners = with_commas(map(context.name_of, players)) if names_them else ""
        draw_label(canvas, owners or rarity_text(ware), above, 12, colour, "display", "right")
        damage = float(context.run.world.players["stats"][players[0], Stat.DAMAGE])
        flow = TextFlow(canvas, below, context.palette)
        flow.figures(power_figures(ware, context.run.content, damage), 14, run_on=True)
        flow.paragraph(ware.shown_description, 14, TEXT)

    def _holdings(self, tag: str) -> str:
        """Say how far the players here have come with the site's set."""
        context = self._context
        content, tags = context.run.content, context.run.world.players["tags"]
        counts = {player: int(tags[player, list(content.tags).index(tag)]) for player in context.players_here}
        if len(counts) == 1:
            return _("You hold {count} {tag}").format(count=sum(counts.values()), tag=content.tags[tag].shown_name)
        holders = [f"{context.name_of(player)}: {count}" for player, count in counts.items() if count]
        return "  ".join([content.tags[tag].shown_name, *holders]) if holders else ""

    def _draw_votes(self, canvas: Canvas, area: Rect, slot: int) -> None:
        context, players = self._context, self._context.run.header.players
        for player, cell in enumerate(spread(area, players) if players > 1 else ()):
            draw_slot(canvas, cell)
            if context.expedition.vote_of(player) == slot:
                canvas.fill(cell.inset(2, 2), with_alpha(context.colour_of(player), 0.55))
                mark, name = columns(cell.inset(6, 5), 18, REST, gap=2)
                canvas.image("ui/check", mark)
                draw_label(canvas, context.name_of(player), name, 15, TEXT, "bold")
