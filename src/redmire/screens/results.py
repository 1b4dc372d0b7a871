"""What the three result screens share: the run's figures, name entry for a high score, and playing again."""

from redmire.console.line_editor import LineEditor
from redmire.game.archive import MAX_NAME, Stored
from redmire.platform.events import Event
from redmire.render.canvas import Canvas, Rect
from redmire.screens.base import Action, MenuScreen, centred
from redmire.states.ids import OVER_THE_RUN, RUN_STATES, State
from redmire.storage.summary import clock_text
from redmire.ui.theme import AMBER, DIM, GREEN, TEXT, draw_figures
from redmire.ui.widgets import TextField, Widget

_UNRANKED = {"mods": "Modded runs enter no score table.", "cheats": "Runs with cheats enter no score table."}


class Results(MenuScreen):
    panel = centred(720, 580)
    sound = "sfx/ui_lose"
    stored: Stored
    _name: TextField | None = None

    def choices(self) -> list[tuple[str, Action | None]]:
        raise NotImplementedError

    def headline(self) -> tuple[str, str]:
        """The big figure and what it is."""
        summary = self.stored.summary
        meaning = {"rush": "time survived", "horde": "kills", "typo": "points", "survival": "experience"}
        return summary.score_text, meaning.get(summary.mode, "time")

    def enter(self) -> None:
        assert self.game.session.stored, "a result state follows a stored run"
        self.stored, self._name = self.game.session.stored, None
        if self.machine.prev in RUN_STATES | OVER_THE_RUN:
            self.game.audio.play(self.sound)
            if self.stored.place:
                name = LineEditor(self.game.settings.player_name.text, MAX_NAME)
                rect = Rect(self.body.center_x - 40, self.body.bottom - 52, self.body.width / 2 + 40, 48)
                self._name = TextField(rect, name, action=self._accept_name)
        super().enter()

    def widgets(self) -> list[Widget]:
        return [*([self._name] if self._name else []), *self.buttons(*self.choices())]

    def handle(self, event: Event) -> bool:
        """The name is stored as it is typed, so that leaving by any way keeps it."""
        field = self._name
        before = field.line.text if field else ""
        used = super().handle(event)
        if field and field.line.text != before and (name := field.line.text.strip()) and self.stored.run_id:
            self.game.settings.player_name.set(name)
            self.game.archive.profile.rename(self.stored.run_id, name)
        return used

    def back(self) -> None:
        self.machine.request(State.MAIN_MENU)

    def again(self) -> None:
        request = self.game.session.request
        self.attempt(lambda: self.game.session.play(request.mode, request.quest))

    def draw_body(self, canvas: Canvas) -> None:
        body, (figure, meaning) = self.body, self.headline()
        canvas.text(figure, body.center_x, body.y + 34, 58, TEXT, "display", "center", fit=body.width)
        canvas.text(meaning.upper(), body.center_x, body.y + 78, 15, DIM, "display", "center", fit=body.width)
        self.draw_details(canvas, Rect(body.x, body.y + 104, body.width, body.height - 172))
        y = body.bottom - 28
        if self._name:
            canvas.icon("ui/star", body.x + 22, y, 38)
            canvas.text(f"High score: place {self.stored.place}", body.x + 52, y - 11, 19, AMBER, "display")
            canvas.text("Type your name, then Enter", body.x + 52, y + 13, 16, DIM)
        elif self.stored.place:
            place = f"Place {self.stored.place} in the high scores"
            canvas.text(place, body.center_x, y, 20, GREEN, "bold", "center")
        else:
            canvas.text(_UNRANKED.get(self.stored.unranked_because, ""), body.center_x, y, 17, DIM, align="center")

    def draw_details(self, canvas: Canvas, area: Rect) -> None:
        summary = self.stored.summary
        weapon = self.game.library.content.weapons.get(summary.weapon)
        figures = [("Time", clock_text(summary.seconds)), ("Kills", f"{summary.kills:,}")]
        if summary.players > 1 and (run := self.game.session.run):
            figures.append(("Kills by player", " / ".join(f"{kills:,}" for kills in run.world.players["kills"])))
        figures += [("Shots", f"{summary.shots:,}"), ("Accuracy", f"{summary.accuracy:.0%}")]
        if summary.mode == "typo":
            figures.append(("Words a minute", f"{summary.words_per_minute:.0f}"))
        elif summary.mode != "rush":
            figures.append(("Level", str(summary.level)))
        figures.append(("Main weapon", weapon.name if weapon else summary.weapon))
        meaning = self.headline()[1]
        draw_figures(canvas, area, [row for row in figures if not meaning.startswith(row[0].lower())])

    def _accept_name(self) -> None:
        self._name = None
        self.menu.show(self.widgets())
