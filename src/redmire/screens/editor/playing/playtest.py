"""One test play, from its lead-up to the word on how it went."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from redmire.content.errors import Place
from redmire.editor.moments import LeadUp, moment_of
from redmire.editor.page_levels import PageLevel
from redmire.game.presentation.run_report import killer_of
from redmire.game.recording.live_run import LiveRun
from redmire.maps import proofs
from redmire.render.canvas import Colour
from redmire.resources.errors import ResourceError
from redmire.screens.editor.playing.levels import loss_text, moment_text
from redmire.storage.summary import tick_text
from redmire.translation import _, message_of, translated
from redmire.ui.theme import ALARM, AMBER, GREEN, TEXT


class PlayVerdict(NamedTuple):
    text: str
    colour: Colour


@dataclass(eq=False)
class Playtest:
    place: Place  # It was started from this entry's page.
    level: PageLevel
    moment: float
    live: LiveRun
    lead_up: LeadUp | None

    @property
    def has_playhead(self) -> bool:
        return self.place[1:] == (self.level.id,) and self.place[0] in ("quests", "modes")

    def greeting(self) -> str:
        run = self.live.track.run
        if self.lead_up and self.lead_up.fell_short:
            when = moment_text(run.mode, moment_of(run))
            return _("The autopilot's run ended before that moment, so you start at {moment}.").format(moment=when)
        if self.level.is_stand_in:
            return _("No level uses {name} yet, so this is a stand-in. F5 goes back.").format(name=self.level.name)
        return _("F5 goes back to the editor.")

    def judge(self, folder: Path) -> PlayVerdict:
        """Say how it went, and keep it as the level's proof if it is one."""
        run = self.live.track.run
        when = moment_text(run.mode, moment_of(run))
        if run.outcome == "running":
            return PlayVerdict(_("You stopped at {moment}.").format(moment=when), TEXT)
        is_won, fallen = run.outcome == "won", run.fallen_ally.shown_name if run.fallen_ally else ""
        ending = (
            _("Won in {time}.").format(time=tick_text(run.ticks))
            if is_won
            else loss_text(when, killer_of(run, 0), fallen)
        )
        if self.level.is_stand_in:
            return PlayVerdict(ending, GREEN if is_won else ALARM)
        if not (objection := self._keep(folder)):
            return PlayVerdict(_("{ending} The level now has its proof.").format(ending=ending), GREEN)
        if not is_won:
            return PlayVerdict(ending, ALARM)
        return PlayVerdict(_("{ending} It is no proof. {reason}.").format(ending=ending, reason=objection), AMBER)

    def _keep(self, folder: Path) -> str:
        if self.lead_up:
            return _("A proof is played from the start, with Shift+F5")
        try:
            return translated(proofs.keep(folder, self.live.replay()))
        except ResourceError as error:
            return translated(message_of(error))
