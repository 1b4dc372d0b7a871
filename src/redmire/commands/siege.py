"""Commands that build in a siege, that call the next wave, and that zoom."""

from typing import TYPE_CHECKING, Annotated

from redmire.console.command import Arg
from redmire.console.errors import ConsoleError
from redmire.console.interpreter import Console
from redmire.console.numbers import Range
from redmire.content.schema import MAX_ARENA
from redmire.game.input.seats import Seats
from redmire.game.run.build_tools import BuildTools
from redmire.game.run.launcher import Launcher
from redmire.game.run.session import Session
from redmire.render.camera import Camera
from redmire.sim.commands import Build, CallWave, ShopMove
from redmire.sim.modes.rules import expedition_of, siege_of

if TYPE_CHECKING:
    from redmire.sim.run import Run

_PLACE = Arg(Range(0, MAX_ARENA))
_ZOOM_STEP = 1.35


def register(
    console: Console, session: Session, launcher: Launcher, build_tools: BuildTools, camera: Camera, seats: Seats
) -> None:
    def player() -> int:
        return seats.player_of(
            console.script.origin.pad,
            session.latest_run.header.players if session.latest_run else 1,
        )

    def can_build(*, by_key: bool = False) -> bool:
        """Where nothing can be built, a key does nothing and a typed command says why."""
        if not (build_tools.jobs or by_key):
            if seats.own == () and session.run_in_play:
                raise ConsoleError("You are watching, and have no trooper in this run")
            if session.run_in_play and siege_of(session.run_in_play.rules):
                raise ConsoleError("Under this run's older rules it works only between the waves; wait for the break")
            raise ConsoleError("This works only in a siege; start one with: play siege")
        return bool(build_tools.jobs)

    @console.command()
    def build(
        job: Annotated[str, Arg(choices=lambda: build_tools.jobs)],
        x: Annotated[float | None, _PLACE] = None,
        y: Annotated[float | None, _PLACE] = None,
    ) -> None:
        """In a siege: build, upgrade, repair or sell at a point. Without one, pick that tool."""
        who, name, by_key = player(), job.lower(), bool(console.script.origin.key)
        if (x is None) != (y is None):
            raise ConsoleError("Usage: build <job>, or build <job> <x> <y>")

        def act() -> None:
            if not (can_build(by_key=by_key) and (siege := build_tools.siege)):
                return
            if name not in build_tools.jobs:
                raise ConsoleError(f'Unknown job "{job}"; there are {", ".join(build_tools.jobs)}')
            if x is None or y is None:
                build_tools.take(who, name)
            elif refusal := siege.construction.quote(Build(who, name, (x, y))).refusal:
                raise ConsoleError(refusal)
            else:
                session.apply(Build(who, name, (x, y)))

        launcher.when_begun(act)

    @console.command()
    def buildnext() -> None:
        """In a siege: take the next tool."""
        if can_build(by_key=bool(console.script.origin.key)):
            build_tools.cycle(player(), 1)

    @console.command()
    def buildprev() -> None:
        """In a siege: take the tool before."""
        if can_build(by_key=bool(console.script.origin.key)):
            build_tools.cycle(player(), -1)

    def leave_the_shop(run: "Run", *, by_key: bool) -> None:
        if run.rules and run.rules.in_break:
            for number in seats.here(run.header.players):
                session.apply(ShopMove(number, "ready"))
        elif not by_key:
            raise ConsoleError("The next wave can be called only from the shop, which opens after this one")

    @console.command()
    def nextwave() -> None:
        """End a siege's break now, or tell an expedition's shop that the players here are ready."""
        who, by_key = player(), bool(console.script.origin.key)

        def call() -> None:
            run = session.run_in_play
            if run and expedition_of(run.rules):
                leave_the_shop(run, by_key=by_key)
            elif not (by_key or (run and siege_of(run.rules))):
                raise ConsoleError(
                    "This works only between the waves of a siege or an expedition; "
                    "start one with: play siege, or play expedition"
                )
            elif run and run.rules and not run.rules.in_break:
                if not by_key:
                    raise ConsoleError("This works only between the waves of a siege; wait for the break")
                build_tools.take(who, None)  # A pad has no other button for that.
            elif can_build(by_key=by_key):
                session.apply(CallWave())

        launcher.when_begun(call)

    @console.command()
    def zoomin() -> None:
        """Bring the view of a run closer."""
        if session.run_on_screen:
            camera.glide(_ZOOM_STEP)

    @console.command()
    def zoomout() -> None:
        """Show more of a run, up to the whole field. From there, a pad's button goes back in."""
        if session.run_on_screen and console.script.origin.pad is not None and camera.is_widest:
            camera.reset()
        elif session.run_on_screen:
            camera.glide(1 / _ZOOM_STEP)
