"""One mod's dealings with the run on screen: whether it has a part in it, its commands, and its state."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from redmire.console.errors import ConsoleError
from redmire.game.recording.live_run import LiveRun, Purpose
from redmire.mods.access import ModAccess
from redmire.mods.fitting import fitted_point
from redmire.mods.run_state import RunState
from redmire.mods.versions import Migration, ModVersion, is_upgrade
from redmire.sim.commands import RunCommand
from redmire.storage.replay import ModStamp

if TYPE_CHECKING:
    from redmire.sim.run import Run


class InRun:
    def __init__(self, mod: str, access: ModAccess, present_id: Callable[[str], str]) -> None:
        self._mod, self._access, self._session, self._present_id = mod, access, access.session, present_id
        self._state = RunState()
        self._watched: LiveRun | None = None
        self._stamp_in: tuple[LiveRun | None, ModStamp | None] = None, None

    @property
    def stamp(self) -> ModStamp | None:
        """The mod as the live run began with it. An earlier release may have known it by another id."""
        live = self._session.live
        if live is not self._stamp_in[0]:
            stamps = sorted(live.mods if live else (), key=lambda stamp: stamp.id != self._mod)
            own = (stamp for stamp in stamps if self._mod == stamp.id or self._mod == self._present_id(stamp.id))
            self._stamp_in = live, next(own, None)
        return self._stamp_in[1]

    @property
    def state(self) -> dict[str, Any]:
        return self._state.values

    @property
    def is_watching(self) -> bool:
        return self._watched is not None and self._watched is self._session.live

    @property
    def has_a_part(self) -> bool:
        """Whether the run began with this mod; one enabled half way waits for the next."""
        live = self._session.live
        is_played = live is not None and live.purpose in (Purpose.PLAY, Purpose.MOD) and not self._session.is_guest
        return self.is_watching or (is_played and self.stamp is not None)

    @property
    def simulation(self) -> Run | None:
        return (
            (self._session.run_on_screen if self.is_watching else self._session.run_in_play)
            if self.has_a_part
            else None
        )

    def begin(self, *, may_watch: bool) -> None:
        live = self._session.live
        # The host's copy of a mod draws for its guests, so a guest's own would show everything twice.
        is_the_hosts = self._session.is_guest and self.stamp is not None
        self._watched = live if may_watch and self._session.is_anothers and not is_the_hosts else None

    def restore_state(self) -> None:
        self._state.take_from(self._session.live, self.stamp or ModStamp(self._mod, "", ""))

    def is_behind(self, version: ModVersion) -> bool:
        """Whether the state of this moment was left by an earlier version of the mod."""
        is_kept = self.stamp is not None and self.simulation is not None and not self._session.is_guest
        return is_kept and is_upgrade(self._state.version, version)

    def migrate_state(self, migration: Migration | None, version: ModVersion) -> None:
        for note in self._state.migrate(migration, version):
            if not self.is_watching:
                self._send(note)

    def record_state(self) -> None:
        if self._session.run_in_play and self.has_a_part and not (self._access.changes_are_dropped or self.is_watching):
            for note in self._state.changes():
                self._send(note)

    def interferes(self) -> bool:
        """Note that the mod acts on the run, and return whether it may. In a replay, trying ends its part."""
        self._watched = None
        if self._session.is_anothers or self._access.changes_are_dropped:
            return False
        if (live := self._session.live) and not (self.stamp and self.stamp.id in live.info.table_mods):
            self._session.flag("mods")
        return True

    def apply(self, simulation: Run, command: RunCommand) -> int:
        if self._session.run_in_play is not simulation and not (
            self._session.playback and self._session.run_on_screen is simulation
        ):
            raise RuntimeError("this run is over and cannot be changed")
        return self._send(command) if self.interferes() else 0

    def to_screen(self, x: float, y: float) -> tuple[float, float]:
        viewport = self._access.viewport
        return fitted_point(viewport, x, y) if self._access.is_hosting else viewport.on_screen(x, y)

    def _send(self, command: RunCommand) -> int:
        try:
            return self._session.apply(command)
        except ConsoleError as error:
            # This is the mod's mistake, so it must not pass for a command's answer to the user.
            raise ValueError(str(error)) from None
