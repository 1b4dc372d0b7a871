"""The parts of the game, as `app` wires them and as commands, mods and screens are handed them."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from PIL.Image import Image

from redmire.console.binds import Binds
from redmire.console.interpreter import Console
from redmire.game.archive import Archive
from redmire.game.controls import Controls, player_of
from redmire.game.library import Library
from redmire.game.session import RunRequest, Session
from redmire.game.settings import Settings
from redmire.game.terrain import Terrain
from redmire.game.viewport import Viewport
from redmire.platform.audio import Audio
from redmire.platform.keys import is_pad_key, us_label
from redmire.render.camera import Camera
from redmire.states.machine import Machine


@dataclass
class Desktop:
    """What only a window can do. The window fills these in; the defaults serve the windowless console."""

    key_label: Callable[[str], str] = us_label
    clipboard: Callable[[], str] = str
    pads: Callable[[], list[int]] = list
    capture: Callable[[], Image] | None = None


@dataclass(frozen=True)
class Services:
    home: Path
    console: Console
    trace: Callable[[str], None]  # logs a line if cv_verbose is on
    binds: Binds
    settings: Settings
    machine: Machine[RunRequest]
    library: Library
    audio: Audio
    viewport: Viewport
    camera: Camera
    controls: Controls
    terrain: Terrain
    archive: Archive
    session: Session
    desktop: Desktop = field(default_factory=Desktop)

    def on_screen(self, x: float, y: float) -> tuple[float, float]:
        """A point of the world in interface units."""
        return self.viewport.to_units(*self.camera.to_screen(float(x), float(y)))

    def key_hint(self, commands: str, *, pad: bool = False) -> str:
        """The label of the first key, or pad button, that is bound to these commands."""
        keys = [key for key in self.binds.keys_for(commands) if is_pad_key(key) == pad]
        return self.desktop.key_label(keys[0]) if keys else "(unbound)"

    def perk_due(self, pad: int | None) -> int | None:
        """The player who picks a perk when this pad (or the keyboard) asks: its own if one is due, else any."""
        if (run := self.session.played) is None:
            return None
        due = [player for player in range(run.header.players) if run.world.players[player]["perks_due"]]
        due = [player for player in due if run.world.players[player]["alive"] and run.perk_offer(player)]
        own = player_of(pad, run.header.players)
        return own if own in due else next(iter(due), None)

    def players_without_pads(self, players: int) -> list[int]:
        return sorted(set(range(1, players)) - {player_of(pad, players) for pad in self.desktop.pads()})

    def move_hint(self) -> str:
        return " ".join(self.key_hint(action) for action in ("+forward", "+moveleft", "+back", "+moveright"))
