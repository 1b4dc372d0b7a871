"""Commands that build in a siege and call its waves, and that zoom."""

from typing import Annotated

from redmire.console.command import Arg
from redmire.console.errors import ConsoleError
from redmire.console.interpreter import Console
from redmire.console.numbers import Range
from redmire.content.schema import MAX_ARENA
from redmire.game.builder import Builder
from redmire.game.launcher import Launcher
from redmire.game.seats import Seats
from redmire.game.session import Session
from redmire.render.camera import Camera
from redmire.sim.records import Build, CallWave

_PLACE = Arg(Range(0, MAX_ARENA))
_ZOOM_STEP = 1.35


def register(
    console: Console, session: Session, launcher: Launcher, builder: Builder, camera: Camera, seats: Seats
) -> None:
    def player() -> int:
        return seats.player_of(console.script.origin.pad, session.run.header.players if session.run else 1)

    def in_break(*, by_key: bool = False) -> bool:
        """A key does nothing outside one; a typed command says why."""
        if not (builder.jobs or by_key):
            if seats.own == () and session.played:
                raise ConsoleError("You are watching, and have no trooper in this run")
            advice = "wait for the break" if session.played and session.played.siege else "start one with: play siege"
            raise ConsoleError(f"This works only between the waves of a siege; {advice}")
        return bool(builder.jobs)

    @console.command()
    def build(
        job: Annotated[str, Arg(choices=lambda: builder.jobs)],
        x: Annotated[float | None, _PLACE] = None,
        y: Annotated[float | None, _PLACE] = None,
    ) -> None:
        """Between a siege's waves: build, upgrade, repair or sell at a point. Without one, pick that tool."""
        who, name, by_key = player(), job.lower(), bool(console.script.origin.key)
        if (x is None) != (y is None):
            raise ConsoleError("Usage: build <job>, or build <job> <x> <y>")

        def act() -> None:
            if not (in_break(by_key=by_key) and session.played and session.played.yard):
                return
            if name not in builder.jobs:
                raise ConsoleError(f'Unknown job "{job}"; there are {", ".join(builder.jobs)}')
            if x is None or y is None:
                builder.take(who, name)
            elif refusal := session.played.yard.quote(Build(who, name, (x, y))).refusal:
                raise ConsoleError(refusal)
            else:
                session.apply(Build(who, name, (x, y)))

        launcher.when_begun(act)

    @console.command()
    def buildnext() -> None:
        """Between a siege's waves: take the next tool."""
        if in_break(by_key=bool(console.script.origin.key)):
            builder.cycle(player(), 1)

    @console.command()
    def buildprev() -> None:
        """Between a siege's waves: take the tool before."""
        if in_break(by_key=bool(console.script.origin.key)):
            builder.cycle(player(), -1)

    @console.command()
    def nextwave() -> None:
        """End a siege's break now."""
        by_key = bool(console.script.origin.key)

        def call() -> None:
            if in_break(by_key=by_key):
                session.apply(CallWave())

        launcher.when_begun(call)

    @console.command()
    def zoomin() -> None:
        """Bring the view of a run closer."""
        if session.shown:
            camera.glide(_ZOOM_STEP)

    @console.command()
    def zoomout() -> None:
        """Show more of a run, up to the whole field. From there, a pad's button goes back in."""
        if session.shown and console.script.origin.pad is not None and camera.is_widest:
            camera.reset()
        elif session.shown:
            camera.glide(1 / _ZOOM_STEP)
