"""This copy's own side of an online game, whether it hosts or is a guest."""

from __future__ import annotations

import secrets
import time
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from redmire.game.library import Library
from redmire.game.run.launcher import Launcher
from redmire.game.run.loadout import Loadout
from redmire.game.run.session import Session
from redmire.game.settings import Settings
from redmire.mods.host import ModHost
from redmire.net.internet import Internet
from redmire.net.limits import MAX_NAME, MAX_NOTICE
from redmire.net.messages import PlayerInfo
from redmire.net.network import Network
from redmire.online.chat import Chat
from redmire.online.left_runs import LeftRuns
from redmire.online.local_input import LocalInput
from redmire.resources.errors import ResourceError
from redmire.resources.plain_text import plain
from redmire.rivals.link import HubLink
from redmire.storage.player_key import SECRET_BYTES, secret_in


@dataclass(eq=False)
class OnlineContext:
    home: Path
    store: Path
    settings: Settings
    library: Library
    loadout: Loadout
    session: Session
    launcher: Launcher
    local_input: LocalInput
    chat: Chat
    left_runs: LeftRuns
    hub: HubLink
    mods: ModHost
    has_launched_mod: Callable[[], object]
    is_loaded: Callable[[], bool]
    network: Network = field(default_factory=Internet)
    clock: Callable[[], float] = time.monotonic
    packer: Executor = field(default_factory=lambda: ThreadPoolExecutor(1, "packer"))
    ready: bool = False
    plan: str = ""
    planned_mode: str | None = None

    @cached_property
    def secret(self) -> bytes:
        """The player's private key. If its file cannot be used, another stands in until the game quits."""
        try:
            return secret_in(self.store)
        except ResourceError as error:
            self.chat.log.warn(f"{error}. It is left as it is, so a later launch will not get your troopers back.")
            return secrets.token_bytes(SECRET_BYTES)

    def player_info(self) -> PlayerInfo:
        settings = self.settings
        troopers = map(self.loadout.trooper, range(0 if settings.spectate.on else settings.players.whole))
        return PlayerInfo(
            plain(settings.player_name.text, MAX_NAME),
            tuple(trooper.id if trooper else None for trooper in troopers),
            self.ready,
            self.is_loaded(),
            plain(self.plan, MAX_NOTICE),
            self.planned_mode,
        )
