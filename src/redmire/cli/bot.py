"""`redmire bot`: play a user's bot on many seeds."""

import json
import sys
import tempfile
from dataclasses import replace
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
    file: Annotated[Path, typer.Argument(help="A Python file that defines act(match).")],
    seeds: Annotated[int, typer.Option(min=1, max=1_000_000, help="How many runs to play.")] = 10,
    first_seed: Annotated[int, typer.Option(min=0, max=2**62, metavar="N")] = 0,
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
    """Play a bot on many seeds, on all cores and with no window, and print a table of how it did."""
    from msgspec.structs import asdict

    from redmire.bots import Setup, table
    from redmire.bots.errors import TrialError
    from redmire.bots.sending import joined_hub, send_best
    from redmire.bots.trial import Trial, cores, play_all, replay_path
    from redmire.resources.errors import ResourceError, explained
    from redmire.resources.kinds import Kind
    from redmire.rivals.link import HUB_ERRORS
    from redmire.sim.header import TICKS_PER_SECOND

    numbers = range(first_seed, first_seed + seeds)
    with failing_on(ValueError, TrialError, ResourceError):
        if not file.is_file():
            raise TrialError(f"There is no bot file '{file}'")
        setup = Setup(
            mode or ("quest" if quest else "survival"),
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
        if replays:
            with explained(f"Cannot make the folder '{replays}'"):
                replays.mkdir(parents=True, exist_ok=True)
            if not force:
                for seed in numbers:
                    check_replaceable(replay_path(replays, seed), Kind.REPLAY)
    with failing_on(ValueError, *HUB_ERRORS):
        contact = joined_hub(hub, home_folder(home)) if hub else None
    if contact and not replays:
        replays = Path(context.with_resource(tempfile.TemporaryDirectory(prefix="redmire-")))
    limit = limit or (1800 if mode == "expedition" else 600)
    own = Trial(file, setup, limit * TICKS_PER_SECOND, every, replays)
    trials = [own, replace(own, file=None, ticks_per_step=1, replays=None)] if baseline else [own]
    runs = [(trial, seed) for trial in trials for seed in numbers]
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
    parts = []
    for trial in trials:
        name, results = trial.file.name if trial.file else "autopilot", {seed: played[trial, seed] for seed in numbers}
        if as_json:
            parts += [json.dumps({"bot": name, "seed": seed} | asdict(result)) for seed, result in results.items()]
        else:
            parts += [table.seed_rows(results)] * each + [table.overview(name, results)]
    say(("\n" if as_json else "\n\n").join(parts))
    if contact and replays:
        with failing_on(*HUB_ERRORS):
            remark(send_best(contact, (replay_path(replays, seed) for seed in numbers)))
