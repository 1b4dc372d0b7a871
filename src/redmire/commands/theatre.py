"""Commands that watch a replay."""

from typing import Annotated

from redmire.commands.saves import SECONDS
from redmire.console.command import Arg
from redmire.console.errors import ConsoleError
from redmire.console.interpreter import Console
from redmire.game.run.launcher import Launcher
from redmire.replays.opening import find_replay
from redmire.replays.replay_list import ReplayList
from redmire.replays.theatre import Theatre
from redmire.resources.errors import ResourceError
from redmire.sim.header import TICKS_PER_SECOND


def register(console: Console, theatre: Theatre, replay_list: ReplayList, launcher: Launcher) -> None:
    @console.command()
    def watch(file: Annotated[str, Arg(choices=replay_list.names)]) -> None:
        """Open a replay in the theatre: a path, or a name under replays/ in the home folder."""
        try:
            launcher.enter(theatre.request(find_replay(file, theatre.home)))
        except ResourceError as error:
            raise ConsoleError(str(error)) from error

    @console.command()
    def seek(seconds: Annotated[float, Arg(SECONDS)]) -> None:
        """Go to that time of the replay being watched, or to its end."""
        launcher.when_begun(lambda: theatre.seek(round(seconds * TICKS_PER_SECOND)))

    @console.command()
    def takeover() -> None:
        """Play on from this moment of the replay, as practice."""
        launcher.when_begun(theatre.take_over)

    @console.command()
    def exportvideo(
        start: Annotated[float | None, Arg(SECONDS, "from")] = None,
        end: Annotated[float | None, Arg(SECONDS, "to")] = None,
    ) -> None:
        """Write the replay being watched to videos/ in the home folder: these seconds, or else the marked range."""

        def export() -> None:
            first, last = theatre.range if start is None else (round(start * TICKS_PER_SECOND), theatre.playback.length)
            try:
                theatre.start_export(first, last if end is None else round(end * TICKS_PER_SECOND))
            except ResourceError as error:
                raise ConsoleError(str(error)) from error

        launcher.when_begun(export)
