"""What an expedition announces: a site, a wave and its creatures, a set bonus, a wave's end, and the win."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from redmire.content.powers import Trait
from redmire.game.run.session import Session
from redmire.languages.formats import numeral
from redmire.render.canvas import Canvas, Rect
from redmire.render.scene.sheets import BODY_GRID
from redmire.sim.dtypes import EventKind, Records
from redmire.translation import _, ngettext
from redmire.ui.hud.banners import SHORTEST_TICKS, Banner
from redmire.ui.layout import REST, centred, columns, rows, spread
from redmire.ui.signs import GOLD, TEAL
from redmire.ui.theme import ALARM, AMBER, DIM, GREEN, TEXT, draw_label

if TYPE_CHECKING:
    from redmire.sim.modes.expedition import ExpeditionRules
    from redmire.sim.run import Run

MOST_KINDS, MOST_SETS = 6, 2
_KIND_WIDTH, _PICTURE = 140, 64


class ExpeditionBanners:
    """What happens in the shop is announced when the next wave begins, since the shop hides the field."""

    def __init__(self, session: Session) -> None:
        self._held: list[tuple[Trait, int]] = []
        self._has_moved = False
        session.on_start.append(self._forget)
        session.on_jump.append(self._forget)

    def of(self, run: Run, expedition: ExpeditionRules, events: Records) -> list[Banner]:
        kinds, banners = events["kind"].tolist(), []
        self._has_moved |= EventKind.NEW_SITE in kinds
        for player, index in events[events["kind"] == EventKind.SET_BONUS][["player", "index"]].tolist():
            if isinstance(trait := run.world.powers[index], Trait) and trait.tag:
                self._held.append((trait, player))
        if EventKind.WAVE in kinds:
            if self._has_moved and (site := expedition.site):
                banners.append(Banner(site.shown_name, TEAL, site.shown_description))
            banners.append(_wave_banner(run, expedition))
        if EventKind.WAVE_CLEARED in kinds:
            banners.append(_cleared_banner(run, expedition))
        if not expedition.in_break:
            banners += [_set_banner(run, trait, player) for trait, player in self._held[-MOST_SETS:]]
            self._forget(run)
        return banners

    def _forget(self, run: Run) -> None:
        self._held, self._has_moved = [], False


def _wave_banner(run: Run, expedition: ExpeditionRules) -> Banner:
    wave = expedition.wave
    text = _("The last wave") if wave.number == expedition.wave_count else _("Wave {number}").format(number=wave.number)
    return Banner(text, ALARM if wave.bosses else AMBER, draw_detail=partial(_draw_roster, run, wave.roster))


def _cleared_banner(run: Run, expedition: ExpeditionRules) -> Banner:
    if expedition.number == expedition.wave_count:
        kills = int(run.world.status["kills"])
        detail = ngettext("{count} creature fell to you", "{count} creatures fell to you", kills).format(
            count=numeral(kills)
        )
        return Banner(_("The expedition is won"), GOLD, detail)
    detail = _("Quick, fetch the last coins!") if len(run.world.coins) else ""
    return Banner(_("Wave {number} cleared").format(number=expedition.number), GREEN, detail, ticks=SHORTEST_TICKS)


def _set_banner(run: Run, trait: Trait, player: int) -> Banner:
    tag = run.content.tags[trait.tag or ""]
    heading = _("{tag} {count}: {bonus}").format(tag=tag.shown_name, count=trait.count, bonus=trait.shown_name)
    if run.header.players > 1:
        heading = _("P{number}").format(number=player + 1) + "  ·  " + heading
    return Banner(heading, (*tag.colour, 1), trait.shown_description, can_wait=True)


def _draw_roster(run: Run, roster: dict[str, int], canvas: Canvas, area: Rect) -> None:
    """Show the bosses, and then the most numerous kinds."""
    kinds = [(run.content.creatures[creature], count) for creature, count in roster.items()]
    kinds = sorted(kinds, key=lambda each: (not each[0].boss, -each[1]))[:MOST_KINDS]
    if not kinds:
        return
    row = centred(min(_KIND_WIDTH * len(kinds), area.width), area.height, area)
    for (kind, count), cell in zip(kinds, spread(row, len(kinds), gap=0), strict=True):
        picture, words = columns(cell, 52, REST, gap=4)
        number, name = rows(words.inset(0, 7), 22, REST, gap=0)
        tint = kind.tint or (1.0, 1.0, 1.0)
        colour = 1.25 * tint[0], 1.25 * tint[1], 1.25 * tint[2], 1
        canvas.image(kind.sprite, centred(_PICTURE, _PICTURE, picture), colour, uv=BODY_GRID.uv(0).tolist())
        draw_label(canvas, numeral(count), number, 20, ALARM if kind.boss else TEXT, "display", "left")
        draw_label(canvas, kind.shown_name, name, 14, ALARM if kind.boss else DIM, "bold", "left")
