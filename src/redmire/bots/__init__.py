"""The public API for programs that play. A bot imports from here and from nowhere else in Redmire.

    with Match(Setup("survival"), seed=1) as match:
        while match.outcome == "running":
            me = match.observe().players[0]
            match.step(Action(move=(1, 0), aim=(me.x - 100, me.y), fire=True))
        match.save_replay("run.replay")

Where Gymnasium is installed, importing this registers the environment `Redmire-v0`.
"""

from importlib.util import find_spec

from redmire.bots.action import Action
from redmire.bots.baseline import autopilot
from redmire.bots.errors import ModFailed
from redmire.bots.match import Match
from redmire.bots.recording import Snapshot
from redmire.bots.run_setup import Setup
from redmire.bots.view import Choice, Coin, Mark, View
from redmire.mods.api import Ally, Creature, Crowd, Option, Pickup, Player, Projectile
from redmire.sim.tiles import Tile

__all__ = [
    "Action",
    "Ally",
    "Choice",
    "Coin",
    "Creature",
    "Crowd",
    "Mark",
    "Match",
    "ModFailed",
    "Option",
    "Pickup",
    "Player",
    "Projectile",
    "Setup",
    "Snapshot",
    "Tile",
    "View",
    "autopilot",
]

if find_spec("gymnasium"):
    import gymnasium

    gymnasium.register("Redmire-v0", "redmire.bots.env:RedmireEnv")
