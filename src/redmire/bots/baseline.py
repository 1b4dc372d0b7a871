"""The game's own autopilot as a bot: to compare with, or to leave a part of the play to."""

from __future__ import annotations

from typing import TYPE_CHECKING

from redmire.bots.action import Action, action_of
from redmire.bots.match import Match
from redmire.console.errors import ConsoleError

if TYPE_CHECKING:
    from redmire.sim.autopilot.player import Autopilot


def autopilot(match: Match, build: str = "random") -> list[Action]:
    """Pick perks, build, shop, type and choose at once, then return the players' actions for the next tick.

    `build` takes the values of the cvar `bot_build`.
    """
    bot_build = match._runner.app.game.bot_build
    if build != bot_build.text:
        try:
            bot_build.set(build)
        except ConsoleError as error:
            raise ValueError(str(error)) from error
    pilot_of(match).buying = bot_build.buying
    do_chores(match)
    return [action_of(record) for record in pilot_of(match).inputs().tolist()]


def do_chores(match: Match) -> None:
    """Do all but move and shoot.

    In a mod's dialog, take the first possible option, and leave any dialog that it opens.
    """
    if choice := match.observe().choice:
        match.choose(next((place for place, option in enumerate(choice.options) if option.enabled), None))
    if match._runner.app.game.bot_build.leaves_choices(match._run):
        return
    for command in pilot_of(match).commands():
        match._apply(command)


def pilot_of(match: Match) -> Autopilot:
    if match._autopilot is None:
        from redmire.sim.autopilot.player import Autopilot

        match._autopilot = Autopilot(match._run)
    return match._autopilot
