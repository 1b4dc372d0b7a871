"""`redmire replay`: watch and verify replays."""

from __future__ import annotations

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from redmire.cli.options import FixedStep, Home, failing_on, home_folder
from redmire.frontends.output import complain, say
from redmire.resources.errors import ResourceError

if TYPE_CHECKING:
    from redmire.app import App
    from redmire.replays import Playable

cli = typer.Typer(help="Watch and verify replays.", no_args_is_help=True)

_LONG_SECONDS = 120


@cli.command()
def play(context: typer.Context, file: Path, home: Home = None, fixed_step: FixedStep = False) -> None:
    """Show a replay. Space pauses, Left and Right set the speed, and Esc leaves."""
    from redmire.frontends.windowed import run_windowed

    replay = _open(file, home_folder(home))

    def watch(app: App) -> None:
        app.game.session.queue(replay.request())
        app.console.execute(context.obj)

    raise typer.Exit(run_windowed(home_folder(home), replay.tape.header.seed, watch, fixed_step=fixed_step))


@cli.command()
def verify(file: Path, home: Home = None) -> None:
    """Simulate a replay again without a window. Exits 0 on a match, or 1 naming the first second that differs."""
    replay = _open(file, home_folder(home))
    seconds = len(replay.tape.checksums)
    unseen = seconds < _LONG_SECONDS or not (sys.stderr and sys.stderr.isatty())
    with (
        failing_on(ResourceError),
        typer.progressbar(length=seconds, label="Verifying", file=sys.stderr, hidden=unseen) as progress,
    ):
        mismatch = replay.verify(lambda: progress.update(1))
    if mismatch:
        complain(mismatch)
        raise typer.Exit(1)
    say(f"Verified: all {replay.tape.ticks} ticks match")


def _open(file: Path, home: Path) -> Playable:
    """Print the replay's result, then check that this game can play it. A bare name may be under replays/."""
    from redmire.game.saved_settings import saved_pack
    from redmire.replays import playable
    from redmire.resources.search import SearchPath
    from redmire.storage.replay import ENDING, load_replay

    with failing_on(ResourceError):
        places = (file, home / "replays" / file, home / "replays" / f"{file}{ENDING}")
        replay = load_replay(next(filter(os.path.exists, places), file))
        say(str(replay.result))
        search = SearchPath(home)
        try:
            search.set_pack(saved_pack(home))
        except ResourceError as error:
            complain(f"{error}; going on without a resource pack")
        return playable(replay, search, home)
