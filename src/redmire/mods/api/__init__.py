"""The public mod API, version 1. A mod imports from here and from nowhere else in Redmire.

mod.py may define any of these functions:

    def start(game: Game) -> None                       # add content, commands and cvars here
    def frame(game: Game, dt: float) -> None            # every 1/60 s while its screen or a run is going
    def pause(game: Game) -> None
    def resume(game: Game) -> None
    def run_started(game: Game, run: Run) -> None
    def tick(game: Game, run: Run, events: Events) -> None
    def run_jumped(game: Game, run: Run) -> None        # after a load, a rewind or a seek
    def run_ended(game: Game, run: Run) -> None
    def shutdown(game: Game) -> None
"""

from redmire.console.cvar import Cvar
from redmire.console.errors import ConsoleError
from redmire.content.powers import Bonus, Perk, Ware
from redmire.content.schema import AllyKind, CreatureKind, Weapon
from redmire.mods.api.actions import Action
from redmire.mods.api.content import ContentView
from redmire.mods.api.dependencies import dependency
from redmire.mods.api.dialog import Option
from redmire.mods.api.draw import Colour, Draw
from redmire.mods.api.events import Event, Events
from redmire.mods.api.game import Game
from redmire.mods.api.input import Input
from redmire.mods.api.run import RunHandle as Run
from redmire.mods.api.things import Ally, Creature, Crowd, Pickup, Player, Projectile
from redmire.mods.manifest import API_VERSION
from redmire.mods.versions import ModVersion
from redmire.translation import N_, _, ngettext, pgettext

__all__ = [
    "API_VERSION",
    "N_",
    "Action",
    "Ally",
    "AllyKind",
    "Bonus",
    "Colour",
    "ConsoleError",
    "ContentView",
    "Creature",
    "CreatureKind",
    "Crowd",
    "Cvar",
    "Draw",
    "Event",
    "Events",
    "Game",
    "Input",
    "ModVersion",
    "Option",
    "Perk",
    "Pickup",
    "Player",
    "Projectile",
    "Run",
    "Ware",
    "Weapon",
    "_",
    "dependency",
    "ngettext",
    "pgettext",
]
