"""This screen follows a quest that was lost or given up."""

from redmire.languages.formats import numeral
from redmire.screens.base import Callback
from redmire.screens.results.base import Results
from redmire.translation import _
from redmire.ui.theme import ALARM


class QuestFailed(Results):
    title_colour = ALARM

    def title(self) -> str:
        return self.parting_title() or (_("Quest given up") if self.was_given_up else _("Quest failed"))

    def choices(self) -> list[tuple[str, Callback | None]]:
        return [(_("Try again"), self.again), self.way_to_levels(), (_("Main menu"), self.back)]

    def headline(self) -> tuple[str, str]:
        return numeral(self.run.progress, ".0%"), _("of the quest")

    def headline_measure(self) -> str:
        return "progress"
