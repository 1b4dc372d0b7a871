"""What the three result screens share: the run's figures, name entry for a high score, and playing again."""

from dataclasses import dataclass

from redmire.console.cvar import Cvar
from redmire.console.line_editor import LineEditor
from redmire.game.archive import MAX_NAME
from redmire.game.launcher import Launcher
from redmire.game.library import Library
from redmire.game.ranking import CHEATS, MODS, PRACTICE
from redmire.game.session import Session
from redmire.platform.events import Event
from redmire.render.canvas import Canvas, Rect
from redmire.replays.theatre import Theatre
from redmire.screens.base import Action, MenuScreen
from redmire.states.ids import OVER_THE_RUN, RUN_STATES, State
from redmire.storage.profile import Profile
from redmire.storage.summary import clock_text
from redmire.ui.layout import REST, centred, columns, rows, stack
from redmire.ui.theme import AMBER, DIM, GREEN, TEXT, draw_figures, draw_label
from redmire.ui.widgets import TextField, Widget

_UNRANKED = {
    MODS: "Modded runs enter no score table.",
    CHEATS: "Runs with cheats enter no score table.",
    PRACTICE: "Practice: a run that was loaded, rewound or taken over enters no score table.",
}


@dataclass(eq=False)
class Results(MenuScreen):
    session: Session
    launcher: Launcher
    theatre: Theatre
    library: Library
    profile: Profile
    player_name: Cvar

    panel = centred(820, 580)

    def choices(self) -> list[tuple[str, Action | None]]:
        raise NotImplementedError

    def headline(self) -> tuple[str, str]:
        """The big figure and what it is."""
        mode = self.run.mode
        survived = mode.score == "time" and mode.best == "highest"
        return self.stored.summary.score_text, "time survived" if survived else mode.score

    def enter(self) -> None:
        assert self.session.stored and self.session.run, "a result state follows a stored run"
        self.stored, self.run = self.session.stored, self.session.run
        self._name: TextField | None = None
        if self.machine.prev in RUN_STATES | OVER_THE_RUN:
            self.stage.audio.play("sfx/ui_win" if self.run.outcome == "won" else "sfx/ui_lose")
            if self.stored.place:
                name = LineEditor(self.player_name.text, MAX_NAME)
                self._name = TextField(self._name_row()[2], name, action=self._accept_name)
        super().enter()

    def widgets(self) -> list[Widget]:
        *first, last = self.choices()
        watch = ("Watch", lambda: self.attempt(lambda: self.theatre.watch(self.stored.replay)))
        return [*([self._name] if self._name else []), *self.buttons(*first, watch, last)]

    def handle(self, event: Event) -> bool:
        """The name is stored as it is typed, so that leaving by any way keeps it."""
        field = self._name
        before = field.line.text if field else ""
        used = super().handle(event)
        if field and field.line.text != before and (name := field.line.text.strip()) and self.stored.run_id:
            self.player_name.set(name)
            self.profile.rename(self.stored.run_id, name)
        return used

    def back(self) -> None:
        self.machine.request(State.MAIN_MENU)

    def again(self) -> None:
        self.attempt(self.launcher.play_again)

    def draw_body(self, canvas: Canvas) -> None:
        (figure, meaning), (big, small, details, foot) = self.headline(), self._areas()
        draw_label(canvas, figure, big, 58, TEXT, "display")
        draw_label(canvas, meaning.upper(), small, 15, DIM, "display")
        self.draw_details(canvas, details.inset(0, 12))
        if self._name:
            star, words, _ = self._name_row()
            place, how = stack(words, 2, gap=0)
            canvas.icon("ui/star", star.center_x, star.center_y, 38)
            draw_label(canvas, f"High score: place {self.stored.place}", place, 19, AMBER, "display", "left")
            draw_label(canvas, "Type your name, then Enter", how, 16, DIM, align="left")
        elif self.stored.place:
            draw_label(canvas, f"Place {self.stored.place} in the high scores", foot, 20, GREEN, "bold")
        else:
            draw_label(canvas, _UNRANKED.get(self.stored.unranked_because, ""), foot, 17, DIM)

    def draw_details(self, canvas: Canvas, area: Rect) -> None:
        summary, run = self.stored.summary, self.run
        figures = [("Time", clock_text(summary.seconds)), ("Kills", f"{summary.kills:,}")]
        if summary.players > 1:
            figures.append(("Kills by player", " / ".join(f"{kills:,}" for kills in run.world.players["kills"])))
        figures += [("Shots", f"{summary.shots:,}"), ("Accuracy", f"{summary.accuracy:.0%}")]
        if run.siege:
            figures.append(("Wave", f"{run.wave} of {len(run.siege.rules.waves)}"))
        if run.mode.typing:
            figures.append(("Words a minute", f"{summary.words_per_minute:.0f}"))
        elif run.mode.perks:
            figures.append(("Level", str(summary.level)))
        figures.append(("Main weapon", run.content.weapons[summary.weapon].name))
        meaning = self.headline()[1]
        draw_figures(canvas, area, [row for row in figures if not meaning.startswith(row[0].lower())])

    def _areas(self) -> list[Rect]:
        return rows(self.body, 68, 20, REST, 48, gap=2)

    def _name_row(self) -> list[Rect]:
        return columns(self._areas()[-1], 44, 270, REST)

    def _accept_name(self) -> None:
        self._name = None
        self.menu.show(self.widgets())
