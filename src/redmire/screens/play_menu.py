"""State 1: the modes and the player count."""

from functools import partial

from redmire.render.canvas import Rect
from redmire.screens.base import MenuScreen, centred, stack
from redmire.sim.records import MAX_PLAYERS, ModeName
from redmire.states.ids import State
from redmire.ui.widgets import Card, Choice, Widget

_MODE_ICONS: dict[ModeName, str] = {
    "survival": "icons/weapon/pistol",
    "quest": "icons/weapon/shotgun",
    "rush": "icons/weapon/rifle",
    "horde": "icons/weapon/minigun",
    "typo": "icons/weapon/marksman",
}


class PlayMenu(MenuScreen):
    title = "Play"
    panel = centred(700, 690)

    def widgets(self) -> list[Widget]:
        body, players = self.body, self.game.settings.players
        rects = stack(body._replace(height=body.height - 50), len(_MODE_ICONS))
        count = Choice(
            Rect(body.x, body.bottom - 42, body.width, 42), "Players", self._players_text, self._step_players
        )
        cards = [self._card(rect, mode, players.whole) for rect, mode in zip(rects, _MODE_ICONS, strict=True)]
        return [*cards, count, *self.buttons(("Back", self.back))]

    def back(self) -> None:
        self.machine.request(State.MAIN_MENU)

    def _card(self, rect: Rect, mode: ModeName, players: int) -> Card:
        content, profile = self.game.library.content, self.game.archive.profile
        if mode == "quest":
            note = f"{len(profile.quests_won() & content.quests.keys())} of {len(content.quests)} won"
            action = self.go(State.QUEST_SELECT)
        else:
            best = profile.high_scores(mode, "", 1 if mode == "typo" else players)
            note = f"Best {best[0].summary.score_text}" if best else ""
            action = partial(self.attempt, partial(self.game.session.play, mode))
        about = content.modes[mode]
        return Card(rect, _MODE_ICONS[mode], about.name, about.description, note, icon_aspect=2, action=action)

    def _players_text(self) -> str:
        players = self.game.settings.players.whole
        if missing := len(self.game.players_without_pads(players)):
            return f"{players}  (plug in {missing} pad{'s' * (missing > 1)})"
        return f"{players}  (keyboard + {players - 1} pad{'s' * (players > 2)})" if players > 1 else "1"

    def _step_players(self, direction: int) -> None:
        players = self.game.settings.players
        players.set((players.whole - 1 + direction) % MAX_PLAYERS + 1)
        self.refresh()
