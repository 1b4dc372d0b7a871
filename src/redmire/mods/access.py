"""All of the game that the mod API reaches."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from redmire.console.binds import Binds
from redmire.console.interpreter import Console
from redmire.game.input.controls import Controls
from redmire.game.language import Languages
from redmire.game.library import Library
from redmire.game.recording.live_run import RunRequest
from redmire.game.run.launcher import Launcher
from redmire.game.run.session import Session
from redmire.game.settings import Settings
from redmire.game.viewport import Viewport
from redmire.platform.audio import Audio
from redmire.states.machine import Machine


@dataclass(eq=False)
class ModAccess:
    home: Path
    store: Path  # The game writes what it keeps under this folder.
    settings: Settings
    console: Console
    binds: Binds
    machine: Machine[RunRequest]
    library: Library
    languages: Languages
    audio: Audio
    viewport: Viewport
    controls: Controls
    session: Session
    launcher: Launcher
    key_label: Callable[[str, int], str]  # It names the key that a player has bound to these commands.
    # This is set while mods hear of a loaded run's start, since what they do at a start is already in that run.
    changes_are_dropped: bool = False

    @property
    def is_hosting(self) -> bool:
        """Whether guests may be following the run that the mods play here."""
        return self.session.is_shared and not self.session.is_guest
