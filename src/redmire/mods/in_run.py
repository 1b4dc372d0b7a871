"""One mod's dealings with the run on screen: whether it has a part in it, its commands, and its state."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from redmire.console.errors import ConsoleError
from redmire.game.recording.live_run import LiveRun, Purpose
from redmire.mods.access import ModAccess
from redmire.mods.fitting import fitted_point
from redmire.mods.keeping import RunState
from redmire.sim.commands import RunCommand

if TYPE_CHECKING:
    from redmire.sim.run import Run


class InRun:
    def __init__(self, mod: str, access: ModAccess) -> None:
        self._mod, self._access, self._session = mod, access, access.session
        self._state = RunState(mod)
        self._watched: LiveRun | None = None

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
        return self.is_watching or bool(live and is_played and self._mod in live.mod_ids)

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
        is_the_hosts = live is not None and self._session.is_guest and self._mod in live.mod_ids
        self._watched = live if may_watch and self._session.is_anothers and not is_the_hosts else None
        self.restore_state()

    def restore_state(self) -> None:
        self._state.take_from(self._session.live)

    def record_state(self) -> None:
        if self._session.run_in_play and self.has_a_part and not (self._access.changes_are_dropped or self.is_watching):
            for note in self._state.changes():
                self._send(note)

    def interferes(self) -> bool:
        """Note that the mod acts on the run, and return whether it may. In a replay, trying ends its part."""
        self._watched = None
        if self._session.is_anothers or self._access.changes_are_dropped:
            return False
        if (live := self._session.live) and self._mod not in live.info.table_mods:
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
