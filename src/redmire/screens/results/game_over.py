"""This screen follows any run that is not a quest."""

from functools import partial

from redmire.platform.events import Event
from redmire.render.canvas import Canvas, Rect
from redmire.screens.base import Callback
from redmire.screens.results.base import Results
from redmire.screens.results.siege_victory import SiegeVictory
from redmire.sim.modes.rules import siege_of
from redmire.sim.modes.siege_score import stars_of
from redmire.states.ids import State
from redmire.translation import _
from redmire.ui.theme import ALARM, GREEN
from redmire.ui.widgets.stars import draw_stars
from redmire.ui.wording.siege import score_lines, star_texts


class GameOver(Results):
    victory: SiegeVictory | None = None  # While it is set, it has the screen.

    @property
    def takes_text(self) -> bool:
        return self.victory is None and super().takes_text

    def title(self) -> str:
        if title := self.parting_title():
            return title
        if fallen := self.run.fallen_ally:
            # Translators: The name of any ally may stand here, so avoid words that depend on its gender.
            return _("The {ally} has fallen").format(ally=fallen.shown_name)
        if self.was_given_up:
            return _("The run has ended") if self.session.is_guest else _("You gave up")
        return _("Victory") if self.run.outcome == "won" else _("The mire takes you")

    def enter(self) -> None:
        super().enter()
        self.title_colour = GREEN if self.run.outcome == "won" else ALARM
        self.victory, siege = None, siege_of(self.run.rules)
        if siege and siege.plan.scoring and self.run.outcome == "won" and self._has_just_ended():
            self.victory = SiegeVictory(self.context, siege.feats, siege.plan.scoring, self._end_victory)

    def reword(self) -> None:
        super().reword()
        if self.victory:
            self.victory.reword()

    def handle(self, event: Event) -> bool:
        return self.victory.handle(event) if self.victory else super().handle(event)

    def update(self) -> None:
        if self.victory:
            self.victory.update()
        else:
            super().update()

    def draw(self, canvas: Canvas) -> None:
        if self.victory:
            self.victory.draw(canvas)
        else:
            super().draw(canvas)

    def score_parts(self) -> list[tuple[str, int]]:
        siege = siege_of(self.run.rules)
        scoring = siege.plan.scoring if siege and self.run.mode.score == "points" else None
        return score_lines(siege.feats, scoring) if siege and scoring else []

    def draw_fate(self, canvas: Canvas, cell: Rect) -> None:
        if self.run.outcome == "won" and (siege := siege_of(self.run.rules)) and (scoring := siege.plan.scoring):
            draw_stars(canvas, cell, stars_of(siege.feats, scoring), star_texts(scoring))
        else:
            super().draw_fate(canvas, cell)

    def choices(self) -> list[tuple[str, Callback | None]]:
        level = self._next_danger()
        onward = [(_("Danger {level}").format(level=level), partial(self._go_on, level))] if level else []
        return [
            *onward,
            (_("Play again"), self.again),
            *([self.way_to_levels()] if self.run.header.map else []),
            (_("High scores"), self.go(State.HIGH_SCORES)),
            (_("Main menu"), self.back),
        ]

    def headline(self) -> tuple[str, str]:
        if not self.run.mode.expedition:
            return super().headline()
        waves, count = self.stored.summary.waves, len(self.run.mode.expedition.waves)
        return f"{waves} / {count}" if waves <= count else str(waves), _("waves cleared")

    def headline_measure(self) -> str:
        return "waves" if self.run.mode.expedition else super().headline_measure()

    def _end_victory(self) -> None:
        self.victory = None
        self.context.guard.ask()

    def _next_danger(self) -> int | None:
        """Return the level above a won expedition's, if this machine's troopers have opened it."""
        header = self.run.header
        if not self.run.mode.expedition or self.run.outcome != "won" or header.daily or header.map:
            return None
        opened = self.archive.open_danger(self.library.content, header.troopers[: self.loadout.settings.players.whole])
        return header.danger + 1 if header.danger < opened else None

    def _go_on(self, level: int) -> None:
        self.loadout.choose_danger(level)
        self.attempt(partial(self.launcher.play_again, danger=level))
