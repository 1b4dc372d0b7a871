"""`redmire bot`: play users' bots on many seeds."""

import json
import sys
import tempfile
from datetime import datetime
from itertools import zip_longest
from pathlib import Path
from typing import Annotated

import typer

from redmire.cli.options import Home, failing_on
from redmire.cli.overwriting import Force, check_replaceable
from redmire.frontends.output import complain, remark, say
from redmire.storage.home import home_folder

Id = Annotated[str | None, typer.Option(metavar="ID")]
Ids = Annotated[list[str] | None, typer.Option(metavar="ID", help="May be given several times.")]


def bot(
    context: typer.Context,
    files: Annotated[list[Path], typer.Argument(help="Python files that define act(match). Several are compared.")],
    seeds: Annotated[int | None, typer.Option(min=1, max=1_000_000, help="How many runs to play. Default: 10.")] = None,
    first_seed: Annotated[int | None, typer.Option(min=0, max=2**62, metavar="N", help="Default: 0.")] = None,
    daily: Annotated[bool, typer.Option("--daily", help="Play today's daily run, which has one seed.")] = False,
    day: Annotated[
        datetime | None, typer.Option(formats=["%Y-%m-%d"], metavar="YYYY-MM-DD", help="Play that day's daily run.")
    ] = None,
    mode: Annotated[str | None, typer.Option(metavar="ID", help="Default: survival, or quest with --quest.")] = None,
    quest: Id = None,
    difficulty: Id = None,
    arena: Id = None,
    danger: Annotated[int, typer.Option(min=0, metavar="LEVEL", help="The danger level of an expedition.")] = 0,
    trooper: Ids = None,
    mutator: Ids = None,
    mod: Ids = None,
    launch: Annotated[str | None, typer.Option(metavar="MOD", help="Play this mod's own run.")] = None,
    players: int = 1,
    limit: Annotated[
        int | None,
        typer.Option(
            min=1,
            metavar="SECONDS",
            help="Stop a run after this much game time. Default: 600, or 1800 in an expedition.",
        ),
    ] = None,
    every: Annotated[int, typer.Option(min=1, metavar="TICKS", help="Hold each answer of act for this long.")] = 1,
    baseline: Annotated[bool, typer.Option("--baseline", help="Also play the autopilot on the same seeds.")] = False,
    each: Annotated[bool, typer.Option("--each", help="Also print a row for each seed.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print a line of JSON for each run instead.")] = False,
    replays: Annotated[Path | None, typer.Option(metavar="DIR", help="Save the bot's replays there.")] = None,
    hub: Annotated[
        str | None, typer.Option(metavar="URL", help="Send the best run to that hub's boards for bots, under your key.")
    ] = None,
    force: Force = False,
    jobs: Annotated[int | None, typer.Option(min=1, help="Processes. Default: one for each core.")] = None,
    home: Home = None,
) -> None:
    """Play bots on the same seeds, on all cores and with no window, and print a table of how they did."""
    from msgspec.structs import asdict

    from redmire.bots import Setup, table
    from redmire.bots.errors import TrialError
    from redmire.bots.sending import joined_hub, send_best
    from redmire.bots.trial import Trial, cores, play_all, replay_path
    from redmire.game.run.daily import DAILY
    from redmire.resources.errors import ResourceError, explained
    from redmire.resources.kinds import Kind
    from redmire.rivals.link import HUB_ERRORS
    from redmire.sim.header import TICKS_PER_SECOND

    with failing_on(ValueError, TrialError, ResourceError):
        for file in files:
            if not file.is_file():
                raise TrialError(f"There is no bot file '{file}'")
        bots = _named(files)
        if daily or day or mode == DAILY:
            if mode not in (None, DAILY) or seeds is not None or first_seed is not None:
                raise ValueError("The daily has its own mode and seed, so leave out --mode, --seeds and --first-seed")
            mode = DAILY
        setup = Setup(
            mode or ("quest" if quest else "survival"),
            day=day.date() if day else None,
            quest=quest,
            difficulty=difficulty,
            troopers=trooper or (),
            mutators=mutator or (),
            arena=arena,
            danger=danger,
            players=players,
            mods=mod or (),
            launch=launch,
            home=home,
        )
        first = setup.header().seed if setup.day else first_seed or 0
        numbers = range(first, first + (1 if setup.day else seeds or 10))
        for folder in _folders(replays, files) if replays else ():
            with explained(f"Cannot make the folder '{folder}'"):
                folder.mkdir(parents=True, exist_ok=True)
            if not force:
                for seed in numbers:
                    check_replaceable(replay_path(folder, seed), Kind.REPLAY)
    with failing_on(ValueError, *HUB_ERRORS):
        contact = joined_hub(hub, home_folder(home)) if hub else None
    if contact and not replays:
        replays = Path(context.with_resource(tempfile.TemporaryDirectory(prefix="redmire-")))
        for folder in _folders(replays, files):
            folder.mkdir(exist_ok=True)
    limit = limit or (1800 if mode == "expedition" else 600)
    last_tick, folders = limit * TICKS_PER_SECOND, _folders(replays, files) if replays else []
    trials = {
        name: Trial(file, setup, last_tick, every, folder)
        for (name, file), folder in zip_longest(bots.items(), folders)
    }
    if baseline:
        trials["the autopilot" if "autopilot" in trials else "autopilot"] = Trial(None, setup, last_tick)
    runs = [(trial, seed) for trial in trials.values() for seed in numbers]
    unseen = not (sys.stderr and sys.stderr.isatty())
    try:
        with (
            failing_on(TrialError),
            typer.progressbar(
                play_all(runs, jobs or cores()), len(runs), "Playing", file=sys.stderr, hidden=unseen
            ) as bar,
        ):
            played = dict(zip(runs, bar, strict=True))
    except KeyboardInterrupt:
        from redmire.frontends.lifetime import INTERRUPTED

        complain("Stopped")
        raise typer.Exit(INTERRUPTED) from None
    results = {name: {seed: played[trial, seed] for seed in numbers} for name, trial in trials.items()}
    parts = [f"The daily of {setup.day}"] if setup.day else []
    if as_json:
        parts = [
            json.dumps({"bot": name, "seed": seed} | asdict(result))
            for name, own in results.items()
            for seed, result in own.items()
        ]
    elif len(files) > 1:
        parts += [table.seed_rows_of_all(results)] * each + [table.comparison(results)]
    else:
        for name, own in results.items():
            parts += [table.seed_rows(own)] * each + [table.overview(name, own)]
    say(("\n" if as_json else "\n\n").join(parts))
    if contact:
        with failing_on(*HUB_ERRORS):
            remark(send_best(contact, (replay_path(folder, seed) for folder in folders for seed in numbers)))


def _named(files: list[Path]) -> dict[str, Path]:
    """A bot goes by its file's name, or by its path if names are not enough."""
    if len({file.resolve() for file in files}) < len(files):
        raise ValueError("The same bot file is given twice")
    names = [file.name for file in files]
    return {file.name if names.count(file.name) == 1 else str(file): file for file in files}


def _folders(replays: Path, files: list[Path]) -> list[Path]:
    """Return where each bot's replays go."""
    if len(files) == 1:
        return [replays]
    return [replays / f"{number}-{file.stem}" for number, file in enumerate(files, 1)]
