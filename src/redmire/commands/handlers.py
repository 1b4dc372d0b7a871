"""The `on` command: console text that runs when something happens."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

from redmire.console.command import Arg
from redmire.console.errors import ConsoleError
from redmire.console.interpreter import Console
from redmire.console.names import unknown
from redmire.console.numbers import number_text
from redmire.console.parser import command_text, join
from redmire.console.script import MAX_COMMANDS_WITHOUT_WAIT
from redmire.game.recording.live_run import RunRequest
from redmire.game.run.session import Session
from redmire.mods.api.events import KINDS, Events
from redmire.sim.dtypes import Records
from redmire.states.machine import Machine

if TYPE_CHECKING:
    from redmire.sim.run import Run

_EVENTS = (*KINDS, "run_started", "run_ended", "state")
_AN_EVENT = Arg(choices=lambda: _EVENTS)
_HANDLER_COST = 10  # This counts as that many commands.

_Happening = tuple[str, dict[str, str]]


class Handlers:
    """The handlers run at the end of the step, outside the tick, and share one script's limit on commands."""

    def __init__(self, console: Console, machine: Machine[RunRequest], session: Session) -> None:
        self._console, self._session = console, session
        self._bodies: dict[str, str] = {}
        self._due: list[Iterator[_Happening]] = []
        session.on_events.append(self._hear)
        session.wants_all_damage.append(lambda: "hit" in self._bodies)
        session.on_start.append(lambda run: self._note("run_started", run.header.mode) if session.run_in_play else None)
        session.on_end.append(lambda run: self._note("run_ended", run.outcome))
        machine.on_commit.append(lambda _: self._note("state", machine.state.label))

    def step(self) -> None:
        due, self._due, spent = self._due, [], 0
        for happenings in due:
            for kind, fields in happenings:
                if kind not in self._bodies:
                    break
                named = {f"event.{name}": value for name, value in fields.items()}
                spent += _HANDLER_COST + self._console.execute(self._bodies[kind], named=named).commands_run
                if spent > MAX_COMMANDS_WITHOUT_WAIT or self._console.is_overrun:
                    self._bodies.pop(kind, None)
                    self._console.error(f"Dropped 'on {kind}': it ran past the limits on scripts")

    def _note(self, kind: str, name: str) -> None:
        if kind in self._bodies:
            self._due.append(iter([(kind, {"kind": kind, "name": name})]))

    def _hear(self, run: Run, records: Records) -> None:
        if self._bodies and len(records) and self._session.run_in_play:
            events = Events(run.world, records)
            self._due += [_happenings(events, kind) for kind in self._bodies if kind in KINDS]

    def register(self) -> None:
        console = self._console

        def named(event: str) -> str:
            if event.lower() not in _EVENTS:
                raise unknown("event", event, _EVENTS)
            return event.lower()

        @console.command()
        def on(event: Annotated[str | None, _AN_EVENT] = None, *commands: str) -> None:
            """Run commands whenever that happens in a played run. Alone, list what runs."""
            if event and commands:
                self._bodies[named(event)] = command_text(commands)
                return
            for kind, body in self._bodies.items():
                if event is None or kind == named(event):
                    console.log.print(join(["on", kind, body]))
            if event and named(event) not in self._bodies:
                console.log.print(f"Nothing runs on {named(event)}")

        @console.command()
        def off(event: Annotated[str, _AN_EVENT]) -> None:
            """Undo `on` for an event."""
            if self._bodies.pop(named(event), None) is None:
                raise ConsoleError(f"Nothing runs on {named(event)}")


def _happenings(events: Events, kind: str) -> Iterator[_Happening]:
    for event in events.of(kind):
        numbers = {name: number_text(round(getattr(event, name), 2)) for name in ("x", "y", "amount")}
        player = "" if event.player is None else str(event.player)
        yield kind, {"kind": kind, "name": event.name, "player": player, "source": event.source, **numbers}
