"""This screen follows any run that is not a quest."""

from functools import partial

from redmire.screens.base import Callback
from redmire.screens.results.base import Results
from redmire.states.ids import State
from redmire.translation import _
from redmire.ui.theme import ALARM, GREEN


class GameOver(Results):
    def title(self) -> str:
        if fallen := self.run.fallen_ally:
            return _("The {ally} has fallen").format(ally=fallen.name)
        if self.was_given_up:
            return _("The run has ended") if self.session.is_guest else _("You gave up")
        return _("Victory") if self.run.outcome == "won" else _("The mire takes you")

    def enter(self) -> None:
        super().enter()
        self.title_colour = GREEN if self.run.outcome == "won" else ALARM

    def choices(self) -> list[tuple[str, Callback | None]]:
        level = self._next_danger()
        onward = [(_("Danger {level}").format(level=level), partial(self._go_on, level))] if level else []
        return [
            *onward,
            (_("Play again"), self.again),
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

    def _next_danger(self) -> int | None:
        """Return the level above a won expedition's, if this machine's troopers have opened it."""
        header = self.run.header
        if not self.run.mode.expedition or self.run.outcome != "won" or header.daily:
            return None
        opened = self.archive.open_danger(self.library.content, header.troopers[: self.loadout.settings.players.whole])
        return header.danger + 1 if header.danger < opened else None

    def _go_on(self, level: int) -> None:
        self.loadout.choose_danger(level)
        self.attempt(partial(self.launcher.play_again, danger=level))
