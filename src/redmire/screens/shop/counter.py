"""One player's part of the shop: which page they are on, where their focus is, and what their keys do.

`Cells` makes the widgets that show things, and `draw_counter` draws what lies between them.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from redmire.content.expedition import Site
from redmire.content.powers import Ware
from redmire.game.presentation.damage_shares import DamageShares
from redmire.game.run.shopping import Move
from redmire.platform.events import Event, KeyDown, Pointer
from redmire.render.canvas import Rect
from redmire.render.text_fit import SMALLEST_TEXT, width_of
from redmire.screens.shop.cells import Cells
from redmire.screens.shop.context import SHORTCUTS, ShopContext
from redmire.sim.commands import Reroll, ShopMove
from redmire.translation import _, current_language, pgettext
from redmire.ui.layout import REST, columns, rows, spread, spread_for
from redmire.ui.shop.appraisal import Appraisal, Appraiser
from redmire.ui.shop.controls import Cell, Control, KeyButton
from redmire.ui.shop.layout import CounterAreas
from redmire.ui.signs import GOLD
from redmire.ui.theme import GREEN
from redmire.ui.widgets.menu import BACK_KEYS, CONFIRM_KEYS

_MESSAGE_STEPS = 150
_PRICE_WIDTH, _ANSWER_MARGINS = 34, 15
_TURNING_STEPS = 15  # A second press that comes this soon after the page has turned was meant for the page before.
_ROLES = {key: role for role, keys in SHORTCUTS.items() for key in keys if key}
_BUILD_FIELDS = ["stacks", "weapon", "spare", "perks_due", "perks_picked", "rerolls_used"]


class ShopPage(Enum):
    REWARD = auto()
    PERKS = auto()
    WARES = auto()


class Reward(NamedTuple):
    site: Site
    ware: Ware | None


class Counter:
    def __init__(self, context: ShopContext, player: int, areas: CounterAreas, open_route: Callable[[], None]) -> None:
        self.context, self.player, self.areas, self._open_route = context, player, areas, open_route
        self.uses_pad = context.keys.has_pad(player, context.run.header.players)
        self.menu = context.new_menu()
        self.controls: list[Control] = []
        self.answers: list[Control] = []  # While a question is open, these alone take the focus.
        self.asked_about: Control | None = None
        self.message, self.message_left = "", 0
        self.reward: Reward | None = None
        self.page = ShopPage.WARES
        self.steps = 0
        self.shown_money = float(context.expedition.shop.money(player))
        self._perks_put_off, self._turned_at = 0, -_TURNING_STEPS
        self._built_from: object = None
        self._dealt_at: dict[tuple[str, object], int] = {}
        self.refresh()

    @property
    def pointed_at(self) -> Control:
        focus = self.asked_about or self.menu.focus
        assert isinstance(focus, Control)
        return focus

    @property
    def is_about_to_merge(self) -> bool:
        return any(answer is self.menu.focus and answer.role == "merge" for answer in self.answers)

    @property
    def shown(self) -> Appraisal | None:
        """This tells of what is pointed at. While Merge has the focus, its sheet shows no change."""
        focus = self.pointed_at
        shown = focus.appraise() if isinstance(focus, Cell) and focus.appraise else None
        return replace(shown, after=self.appraiser.sheet) if shown and self.is_about_to_merge else shown

    @property
    def _owes_a_vote(self) -> bool:
        return bool(self.context.expedition.routes) and self.context.expedition.vote_of(self.player) is None

    def update(self) -> None:
        self.steps += 1
        self.message_left -= 1
        self.shown_money += (self.context.expedition.shop.money(self.player) - self.shown_money) * 0.3
        self.menu.step()

    def refresh(self) -> None:
        """Make the widgets anew if anything that they show has changed. The focus keeps its role, or its place."""
        page = self._page_due()
        if (state := (page, current_language(), *self._state())) == self._built_from:
            return
        has_turned, self.page, self._built_from = page is not self.page or not self.controls, page, state
        before = None if has_turned else self.pointed_at
        self.shares = DamageShares(self.context.run, self.context.wave_start.dealt)
        self.appraiser = Appraiser(self.context.run, self.player, self.shares)
        self.cells = Cells(self.context, self.player, self.areas, self.appraiser, self.uses_pad, self._age_of)
        if has_turned and self.controls:
            self._turned_at = self.steps
        self.controls, self.answers, self.asked_about = self._controls(), [], None
        self._dealt_at = {key: self._dealt_at.get(key, self.steps) for key in self.cells.dealt}
        self.menu.show(list(self.controls), self._place_of(before) if before else 0)

    def handle(self, event: Event) -> bool:
        if isinstance(event, KeyDown):
            self.uses_pad = event.pad is not None
            self.refresh()
            if self._handle_key(event):
                return True
        elif isinstance(event, Pointer):
            self.uses_pad = False
        return self.menu.handle(event)

    def _handle_key(self, event: KeyDown) -> bool:
        key, role = event.key, _ROLES.get(event.key, "")
        is_digit = key in "12345" and len(key) == 1
        acts = bool(role) or is_digit or key in (*CONFIRM_KEYS, "mouse1", "mouse2", "pad_b")
        # Go chooses no site, so after the route it can only be meant for the reward.
        is_too_soon = self.steps - self._turned_at < _TURNING_STEPS and not (self.reward and role == "go")
        if acts and (event.repeat or is_too_soon):
            return True
        if self.asked_about and (key in BACK_KEYS or (key == "mouse1" and not self._points_at_an_answer())):
            self._close_question()
            return key != "mouse1"
        if key == "pad_b":
            self._go_back()
        elif is_digit:
            self._press(f"{'lock' if event.shift else 'offer'} {int(key) - 1}")
        elif role == "lock" or key == "mouse2":
            self._lock_what_is_pointed_at(by_mouse=key == "mouse2")
        elif role in ("sell", "merge"):
            self._answer_at_once(role)
        elif role:
            self._press(role)
        else:
            return False
        return True

    def _page_due(self) -> ShopPage:
        due = self._perks_due()
        self._perks_put_off = min(self._perks_put_off, due)
        return ShopPage.REWARD if self.reward else ShopPage.PERKS if due > self._perks_put_off else ShopPage.WARES

    def _perks_due(self) -> int:
        return int(self.context.run.world.players[self.player]["perks_due"])

    def _state(self) -> tuple[object, ...]:
        run, expedition, player = self.context.run, self.context.expedition, self.player
        record, shop = run.world.players[player], expedition.shop
        build = (
            [record[field].tobytes() for field in _BUILD_FIELDS],
            run.world.mounts(player)[["weapon", "tier"]].tolist(),
        )
        visit = shop.money(player), shop.offers(player), shop.rerolls(player), expedition.is_ready(player)
        view = self.areas, self.uses_pad, self.context.palette, self.context.may_retire
        return *build, *visit, *view, expedition.routes, self._owes_a_vote, run.header.players, id(run.content)

    def _age_of(self, key: tuple[str, object]) -> int:
        return self.steps - self._dealt_at.get(key, 0)

    def _place_of(self, before: Control) -> int:
        def distance(control: Control) -> tuple[bool, float]:
            return control.role != before.role, abs(control.rect.x - before.rect.x) + abs(
                control.rect.y - before.rect.y
            )

        return self.controls.index(min(self.controls, key=distance))

    def _controls(self) -> list[Control]:
        if self.reward:
            page = [
                self.cells.reward(*self.reward, self._take_reward),
                self._go_button(_("Take it"), self._take_reward),
            ]
        else:
            page = self._perk_page() if self.page is ShopPage.PERKS else self._ware_page()
        return [*page, *self.cells.carried(self._ask), *self.cells.sets(lambda: self.shown)]

    def _perk_page(self) -> list[Control]:
        left = self.context.run.rerolls_left(self.player)
        label = _("Reroll ({count})").format(count=left)
        reroll = partial(self._make, Reroll(self.player)) if left else partial(self._refuse, _("No rerolls are left"))
        return [
            *self.cells.perks(self._pick),
            self._button(self.areas.reroll, label, "reroll", reroll),
            self._go_button(pgettext("put it off", "Later"), self._put_off_perks),
        ]

    def _ware_page(self) -> list[Control]:
        context, player, expedition = self.context, self.player, self.context.expedition
        price = expedition.shop.reroll_price(player)
        reroll = self._button(self.areas.reroll, _("Reroll"), "reroll", partial(self._make, ShopMove(player, "reroll")))
        reroll.price = str(price)
        reroll.price_colour = GOLD if price <= expedition.shop.money(player) else context.palette.bad
        go = self._go_button(_("Go") if context.run.header.players == 1 else _("Ready"), self._go)
        if self._owes_a_vote:
            go.label = _("Choose route")
        elif expedition.is_ready(player):
            go.label, go.colour = _("Waiting"), GREEN
        extras: list[tuple[str, str, Callable[[], object]]] = []
        if due := self._perks_due():
            extras.append((_("Perks ({count})").format(count=due), "perks", self._show_perks))
        if expedition.routes and not self._owes_a_vote:
            extras.append((_("Route"), "route", self._open_route))
        if expedition.cannot_be_lost and context.may_retire:
            extras.append((_("Retire"), "retire", partial(self._ask, "retire", [ShopMove(player, "retire")])))
        width = min(self.areas.extras.width, 130 * len(extras))
        cells = spread(columns(self.areas.extras, REST, width, gap=0)[1], len(extras), gap=3)
        buttons = [self._button(cell, *extra) for cell, extra in zip(cells, extras, strict=True)]
        return [*self.cells.offers(self._make), reroll, go, *buttons]

    def _button(self, rect: Rect, label: str, role: str, action: Callable[[], object]) -> KeyButton:
        key = self.context.cap(role, pad=self.uses_pad, player=self.player) if role in SHORTCUTS else ""
        return KeyButton(rect, label, role, action=action, key=key, accent=self.context.colour_of(self.player))

    def _go_button(self, label: str, action: Callable[[], object]) -> KeyButton:
        return self._button(self.areas.go, label, "go", action)

    def _make(self, move: Move) -> bool:
        refusal = self.context.attempt(move)
        self.message_left = 0
        if isinstance(move, Reroll) and not refusal:
            self.context.screen.audio.play("sfx/ui_reroll")
        return self._refuse(refusal) if refusal else True

    def _refuse(self, reason: str) -> bool:
        self.message, self.message_left = reason, _MESSAGE_STEPS
        return False

    def _pick(self, move: Move) -> bool:
        if is_made := self._make(move):
            self.context.screen.audio.play("sfx/ui_perk")
            self.context.screen.guard.ask()
        return is_made

    def _go(self) -> bool:
        """Nobody leaves for a site that they were not asked about."""
        expedition = self.context.expedition
        if self._owes_a_vote:
            self._open_route()
            return True
        return self._make(ShopMove(self.player, "unready" if expedition.is_ready(self.player) else "ready"))

    def _go_back(self) -> None:
        if self.page is not ShopPage.WARES or self.context.expedition.is_ready(self.player):
            self._press("go")
        else:
            self._focus("go")

    def _put_off_perks(self) -> None:
        self._perks_put_off = self._perks_due()
        self.context.screen.guard.ask()

    def _show_perks(self) -> None:
        self._perks_put_off = 0

    def _take_reward(self) -> None:
        self.reward = None
        self.context.screen.guard.ask()

    def _focus(self, role: str) -> Control | None:
        control = next((control for control in self.controls if control.role == role), None)
        if control:
            self._close_question()
            self.menu.index = self.controls.index(control)
        return control

    def _press(self, role: str) -> None:
        """A shortcut leaves the focus where it is."""
        if control := next((control for control in self.controls if control.role == role), None):
            self._close_question()
            self._sound(control.activate())

    def _sound(self, is_done: bool) -> None:
        self.context.screen.audio.play("sfx/ui_click" if is_done else "sfx/ui_error")

    def _lock_what_is_pointed_at(self, *, by_mouse: bool) -> None:
        pointer = self.context.screen.viewport.stage_pointer
        under = (control for control in self.controls if control.rect.contains(*pointer))
        kind, __, slot = (
            (next(under, None) if by_mouse else self.pointed_at) or Control(self.areas.go, "")
        ).role.partition(" ")
        if kind in ("offer", "lock"):
            self._press(f"lock {slot}")

    def _answer_at_once(self, role: str) -> None:
        """Sell or merge what is pointed at, without the question."""
        moves = self.cells.moves.get(self.pointed_at.role, [])
        if move := next((move for move in moves if move.move.startswith(role)), None):
            self._close_question()
            self._sound(self._make(move))

    def _ask(self, role: str, moves: list[ShopMove]) -> None:
        """What cannot be undone takes a second press, on a button of its own."""
        expedition, detail = self.context.expedition, self.areas.detail
        self.asked_about = next(control for control in self.controls if control.role == role)
        moves = [move for move in moves if not expedition.refusal(move)]
        strip = rows(detail.inset(6, 6), REST, 34)[1]
        labels = {"merge": _("Merge"), "sell": _("Sell"), "retire": _("Retire")}
        kinds, keep = [move.move.removesuffix("_gun") for move in moves], _("Stay") if role == "retire" else _("Keep")
        needs = [_answer_width(labels[kind]) + _PRICE_WIDTH * (kind == "sell") for kind in kinds]
        *cells, last = spread_for(
            columns(strip, REST, min(strip.width, 130 * (len(moves) + 1)), gap=0)[1],
            [*needs, _answer_width(keep)],
            gap=3,
        )
        self.answers = []
        for cell, move, kind in zip(cells, moves, kinds, strict=True):
            answer = self._button(cell, labels[kind], kind, partial(self._answer, move))
            answer.price = str(expedition.shop.refund(move)) if kind == "sell" else ""
            self.answers.append(answer)
        self.answers.append(self._button(last, keep, "keep", self._close_question))
        self.menu.show(list(self.answers), 0 if self.answers[0].role == "merge" else len(self.answers) - 1)

    def _answer(self, move: ShopMove) -> bool:
        self._close_question()
        return self._make(move)

    def _points_at_an_answer(self) -> bool:
        return any(answer.rect.contains(*self.context.screen.viewport.stage_pointer) for answer in self.answers)

    def _close_question(self) -> None:
        if self.asked_about:
            self.menu.show(list(self.controls), self.controls.index(self.asked_about))
            self.answers, self.asked_about = [], None


def _answer_width(label: str) -> float:
    """Return the least that its button needs, with the narrowest face and no shortcut."""
    return width_of(label.upper(), SMALLEST_TEXT) + _ANSWER_MARGINS
