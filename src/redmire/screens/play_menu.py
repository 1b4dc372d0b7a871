"""State 1: the modes and the player count."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from redmire.console.cvar import Cvar
from redmire.content.schema import Arena, Mode
from redmire.game.desktop import Desktop
from redmire.game.launcher import Launcher
from redmire.game.library import Library
from redmire.render.canvas import Canvas, Rect
from redmire.screens.arenas import OPEN_FIELD
from redmire.screens.base import Action, MenuScreen
from redmire.sim.records import MAX_PLAYERS, RunHeader
from redmire.states.ids import State
from redmire.storage.profile import Profile, ScoreTable
from redmire.ui.layout import REST, centred, columns, rows, stack
from redmire.ui.theme import AMBER, TEXT, draw_label
from redmire.ui.widgets import Card, Choice, Row, Widget

_FEWEST_ROWS, _PAGE = 5, 6


@dataclass(eq=False)
class PlayMenu(MenuScreen):
    library: Library
    launcher: Launcher
    profile: Profile
    players: Cvar
    desktop: Desktop
    choose_quest: Callable[[str], None]  # of this mode
    arena: Callable[[], Arena | None]

    title = "Play"
    panel = centred(860, 700)

    def enter(self) -> None:
        self._first = 0
        super().enter()

    def widgets(self) -> list[Widget]:
        modes, (cards, count) = list(self.library.content.modes.values()), rows(self.body, REST, 42, gap=8)
        rects = stack(cards, min(max(len(modes), _FEWEST_ROWS), _PAGE))
        arena, players = columns(count, 320, REST)
        more: list[tuple[str, Action]] = [("More modes", self._turn_page)] if len(modes) > _PAGE else []
        return [
            *(self._card(rect, mode) for rect, mode in zip(rects, modes[self._first :], strict=False)),
            Row(arena, self._draw_arena, action=self.go(State.ARENAS)),
            Choice(players, "Players", self._players_text, self._step_players),
            *self.buttons(*more, ("Back", self.back)),
        ]

    def back(self) -> None:
        self.machine.request(State.MAIN_MENU)

    def _card(self, rect: Rect, mode: Mode) -> Card:
        content = self.library.content
        if mode.quests:
            note = f"{len(self.profile.quests_won() & content.quests.keys())} of {len(content.quests)} won"
            action = partial(self.choose_quest, mode.id)
        else:
            arena = chosen.id if (chosen := self.arena()) and mode.any_arena else ""
            best = self.profile.high_scores(
                ScoreTable(mode.id, arena=arena), min(self.players.whole, mode.player_limit)
            )
            note = f"Best {best[0].summary.score_text}" if best else ""
            action = partial(
                self.attempt,
                partial(self.launcher.play, RunHeader(mode.id, players=self.players.whole, arena=arena or None)),
            )
        note = f"{chosen.name}   {note}".strip() if mode.any_arena and (chosen := self.arena()) else note
        icon = mode.icon or content.weapons[mode.start_weapon].icon
        return Card(rect, icon, mode.name, mode.description, note, icon_aspect=2, action=action)

    def _draw_arena(self, canvas: Canvas, rect: Rect) -> None:
        label, name = columns(rect.inset(16, 0), 60, REST)
        draw_label(canvas, "Arena", label, 19, TEXT, align="left")
        draw_label(canvas, arena.name if (arena := self.arena()) else OPEN_FIELD, name, 19, AMBER, "bold", "right")

    def _turn_page(self) -> None:
        self._first = self._first + _PAGE if self._first + _PAGE < len(self.library.content.modes) else 0
        self.menu.show(self.widgets())

    def _players_text(self) -> str:
        players = self.players.whole
        if missing := len(self.desktop.players_without_pads(players)):
            return f"{players}  (plug in {missing} pad{'s' * (missing > 1)})"
        return f"{players}  (keyboard + {players - 1} pad{'s' * (players > 2)})" if players > 1 else "1"

    def _step_players(self, direction: int) -> None:
        self.players.set((self.players.whole - 1 + direction) % MAX_PLAYERS + 1)
        self.refresh()
