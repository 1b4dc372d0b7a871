"""`redmire replay`: watch, inspect, verify and film replays."""

from __future__ import annotations

import json
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from redmire.cli.options import FixedStep, Home, failing_on
from redmire.cli.overwriting import Force, check_replaceable
from redmire.frontends.output import complain, remark, say
from redmire.resources.errors import ResourceError
from redmire.resources.kinds import Kind
from redmire.storage.home import home_folder

if TYPE_CHECKING:
    from redmire.app import App
    from redmire.replays.opening import Playable

cli = typer.Typer(help="Watch, inspect, verify and film replays.", no_args_is_help=True)

_LONG_SECONDS = 120
_BAR_WIDTH = 30


@cli.command()
def play(context: typer.Context, file: Path, home: Home = None, fixed_step: FixedStep = False) -> None:
    """Show a replay in the theatre. Space pauses, Left and Right set the speed, and Esc leaves."""
    from redmire.frontends.windowed import run_windowed

    path, replay = _open(file, home_folder(home))

    def watch(app: App) -> None:
        app.game.launcher.queue(app.game.theatre.request(path, replay))
        app.console.execute(context.obj)

    raise typer.Exit(run_windowed(home_folder(home), replay.tape.header.seed, watch, fixed_step=fixed_step))


@cli.command()
def verify(file: Path, home: Home = None) -> None:
    """Simulate a replay again without a window. Exits 0 on a match, or 1 naming the first second that differs."""
    _, replay = _open(file, home_folder(home))
    seconds = int(replay.result.seconds)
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
    say(_how_it_was_played(replay))


@cli.command()
def info(
    file: Path,
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON.")] = False,
    home: Home = None,
) -> None:
    """Say which run a replay is, who played it and whether it was ranked. Nothing is simulated."""
    import msgspec

    from redmire.ranking import ranking

    _, opened = _open(file, home_folder(home), quietly=as_json)
    if not as_json:
        say(_how_it_was_played(opened))
        return
    replay, verdict = opened.replay, ranking(opened.replay)
    fields = {
        "id": replay.info.id if replay.info else None,
        "header": opened.tape.header,
        "result": replay.result,
        "mods": replay.mods,
        "names": opened.names,
        "ranked": verdict.ranked,
        "reasons": verdict.reasons,
    }
    say(json.dumps(msgspec.to_builtins(fields)))


@cli.command()
def video(
    file: Path,
    out: Annotated[Path, typer.Argument(metavar="OUT.mp4")],
    start: Annotated[float, typer.Option("--from", metavar="S", help="The second to begin at.")] = 0,
    end: Annotated[float | None, typer.Option("--to", metavar="S", help="The second to end at.")] = None,
    size: Annotated[str, typer.Option(metavar="WxH", help="In pixels; both even.")] = "1280x720",
    hud: Annotated[bool, typer.Option(help="Show health, score and crosshair.")] = True,
    zoom: Annotated[float, typer.Option(metavar="FACTOR", help="Above 1 is closer.")] = 1,
    at: Annotated[str | None, typer.Option(metavar="X,Y", help="Keep the camera on this point of the arena.")] = None,
    max_rate: Annotated[
        int | None, typer.Option(min=100, max=1_000_000, metavar="KBITS", help="The picture's most kilobits a second.")
    ] = None,
    force: Force = False,
    home: Home = None,
) -> None:
    """Write a replay as a video: H.264 at 60 frames a second, with its sound and music. No window shows."""
    from redmire.frontends.lifetime import INTERRUPTED
    from redmire.frontends.video import Shot, write_video
    from redmire.platform.window import NoWindow
    from redmire.storage.summary import tick_text

    if out.suffix.lower() != ".mp4":
        raise typer.BadParameter(f"'{out}' must end in .mp4", param_hint="OUT.mp4")
    if not 0.01 <= zoom <= 100:
        raise typer.BadParameter("it must be from 0.01 to 100", param_hint="--zoom")
    if not force:
        with failing_on(ResourceError):
            check_replaceable(out, Kind.MP4)
    pixels, point = _size_in(size), _point_in(at) if at else None
    _, replay = _open(file, home_folder(home))
    shot = Shot(*_ticks_between(start, end, replay), pixels, hud, zoom, point, max_rate)
    if shot.start:
        remark(f"Seeking to {tick_text(shot.start)}")
    try:
        with failing_on(ResourceError, NoWindow), _progress(shot.end - shot.start) as on_frame:
            write_video(replay, out, shot, home_folder(home), on_frame)
    except KeyboardInterrupt:
        complain(f"Stopped; '{out}' was not written")
        raise typer.Exit(INTERRUPTED) from None
    say(f"Wrote {out}: {shot.end - shot.start} frames of {size}")


def _how_it_was_played(opened: Playable) -> str:
    from redmire.ranking import ranking
    from redmire.ui.wording.ranking import verdict_text

    players = [f"Played by {', '.join(dict.fromkeys(opened.names))}"] if opened.names else []
    return "\n".join([*players, verdict_text(ranking(opened.replay))])


def _open(file: Path, home: Path, *, quietly: bool = False) -> tuple[Path, Playable]:
    """Print the replay's result, then check that this game can play it. A bare name may be under replays/."""
    from redmire.game.saving.saved_settings import saved_packs
    from redmire.replays.opening import find_replay, playable
    from redmire.resources.search import SearchPath
    from redmire.storage.replay import load_replay

    with failing_on(ResourceError):
        replay = load_replay(path := find_replay(file, home))
        if not quietly:
            say(str(replay.result))
        search = SearchPath(home)
        for name in saved_packs(home):
            try:
                search.packs = [*search.packs, search.open_pack(name)]
            except ResourceError as error:
                complain(f"{error}; going on without that resource pack")
        return path, playable(replay, search, home)


def _size_in(text: str) -> tuple[int, int]:
    from redmire.game.settings import LARGEST_WINDOW, SMALLEST_WINDOW

    match = re.fullmatch(r"([0-9]{1,5})[xX]([0-9]{1,5})", text)
    size = (int(match[1]), int(match[2])) if match else (0, 0)
    limits = zip(size, SMALLEST_WINDOW, LARGEST_WINDOW, strict=True)
    if not all(least <= side <= most and side % 2 == 0 for side, least, most in limits):
        bounds = "from {}x{} to {}x{}".format(*SMALLEST_WINDOW, *LARGEST_WINDOW)
        raise typer.BadParameter(f"'{text}' is not two even numbers {bounds}", param_hint="--size")
    return size


def _point_in(text: str) -> tuple[float, float]:
    if not (match := re.fullmatch(r"(-?[0-9]{1,6}), ?(-?[0-9]{1,6})", text)):
        raise typer.BadParameter(f"'{text}' is not two whole numbers such as 800,600", param_hint="--at")
    return float(match[1]), float(match[2])


def _ticks_between(start: float, end: float | None, replay: Playable) -> tuple[int, int]:
    """Return the range in ticks. An end past the replay's is cut to it."""
    from redmire.sim.header import TICKS_PER_SECOND

    length = replay.result.seconds
    if not 0 <= start < length:
        raise typer.BadParameter(f"{start:g} is not within the replay's {length:.2f} seconds", param_hint="--from")
    first = round(start * TICKS_PER_SECOND)
    if end is None:
        end = length
    if not (end > start and (last := round(min(end, length) * TICKS_PER_SECOND)) > first):
        raise typer.BadParameter(f"{end:g} is not at least a frame after --from", param_hint="--to")
    return first, last


@contextmanager
def _progress(frames: int) -> Iterator[Callable[[], None]]:
    """A terminal gets a bar. A pipe, such as the theatre's, gets a line for every 2%, while anyone reads it."""
    if sys.stderr and sys.stderr.isatty():
        with typer.progressbar(length=frames, label="Filming", file=sys.stderr, width=_BAR_WIDTH) as bar:
            yield lambda: bar.update(1)
        return
    done = 0

    def on_frame() -> None:
        nonlocal done
        done += 1
        if done * 50 // frames > (done - 1) * 50 // frames:
            remark(f"Filming  [{'#' * (done * _BAR_WIDTH // frames):-<{_BAR_WIDTH}}] {done * 100 // frames:3}%")

    yield on_frame
