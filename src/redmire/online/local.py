"""This copy's own side of an online game, whether it hosts or is a guest."""

from __future__ import annotations

import time
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

from redmire.game.launcher import Launcher
from redmire.game.library import Library
from redmire.game.loadout import Loadout
from redmire.game.session import Session
from redmire.game.settings import Settings
from redmire.net.limits import MAX_NAME, MAX_NOTICE
from redmire.net.messages import Wishes, plain
from redmire.net.wire import Internet, Network
from redmire.online.hands import Hands
from redmire.online.talk import Talk


@dataclass(eq=False)
class Local:
    home: Path
    settings: Settings
    library: Library
    loadout: Loadout
    session: Session
    launcher: Launcher
    hands: Hands
    talk: Talk
    has_launched_mod: Callable[[], object]
    network: Network = field(default_factory=Internet)
    clock: Callable[[], float] = time.monotonic
    packer: Executor = field(default_factory=lambda: ThreadPoolExecutor(1, "packer"))
    is_loaded: Callable[[], bool] = lambda: True
    ready: bool = False
    plan: str = ""

    def wishes(self) -> Wishes:
        settings = self.settings
        troopers = map(self.loadout.trooper, range(0 if settings.spectate.on else settings.players.whole))
        return Wishes(
            plain(settings.player_name.text, MAX_NAME),
            tuple(trooper.id if trooper else None for trooper in troopers),
            self.ready,
            self.is_loaded(),
            plain(self.plan, MAX_NOTICE),
        )
