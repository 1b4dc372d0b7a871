"""The game, the windowless console and the benchmark."""

import json
from typing import Annotated

import typer

from redmire.cli import bot, doctor, hub, key, language, mod, paq, replay
from redmire.cli.options import FixedStep, Home, Safe, Seed, chosen_seed
from redmire.frontends.output import say
from redmire.storage.home import home_folder

cli = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
cli.command()(bot.bot)
cli.command()(doctor.doctor)
cli.add_typer(paq.cli, name="paq")
cli.add_typer(replay.cli, name="replay")
cli.add_typer(mod.cli, name="mod")
cli.add_typer(language.cli, name="language")
cli.add_typer(hub.cli, name="hub")
cli.add_typer(key.cli, name="key")


@cli.callback(invoke_without_command=True)
def play(
    context: typer.Context,
    home: Home = None,
    seed: Seed = None,
    fixed_step: FixedStep = False,
    safe: Safe = False,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Open the game. Each + starts a console command: redmire +play survival +wait 60 +screenshot a.png +quit"""
    if version:
        say(doctor.version())
        raise typer.Exit
    if context.invoked_subcommand:
        sources = [context.get_parameter_source(name) for name in context.params]
        if any(source and source.name == "COMMANDLINE" for source in sources):
            context.fail(f"Options follow the subcommand. This lists them: redmire {context.invoked_subcommand} --help")
        return
    from redmire.frontends.windowed import run_windowed

    raise typer.Exit(
        run_windowed(
            home_folder(home),
            chosen_seed(seed),
            lambda app: app.console.execute(context.obj),
            fixed_step=fixed_step,
            safe=safe,
        )
    )


@cli.command()
def console(context: typer.Context, home: Home = None, seed: Seed = None) -> None:
    """Run +commands, then standard input, with no window or sound. Exits 1 if any error was reported."""
    from redmire.frontends.terminal import run_terminal

    raise typer.Exit(run_terminal(home_folder(home), chosen_seed(seed), context.obj))


@cli.command()
def bench(
    creatures: Annotated[int, typer.Option(min=1, max=250_000, help="How many close in on the player.")] = 384,
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON.")] = False,
    frames: Annotated[bool, typer.Option(help="Also time frames and a nuke, with off-screen OpenGL.")] = True,
    threads: Annotated[int | None, typer.Option(min=1, max=64, help="Default: one for each core, up to 8.")] = None,
    walls: Annotated[bool, typer.Option("--walls", help="In a walled arena, with a moving player.")] = False,
    quality: Annotated[int, typer.Option(min=0, max=2, help="The v_quality of the frames.")] = 2,
    siege: Annotated[bool, typer.Option("--siege", help="Time the last wave of Siege instead.")] = False,
    expedition: Annotated[bool, typer.Option("--expedition", help="Time that of Expedition instead.")] = False,
) -> None:
    """Time the real tick, and the preparation of a frame."""
    from redmire.sim.compiling.loader import fill_cache
    from redmire.sim.worker_pool import worker_pool

    fill_cache()
    from redmire.bench.measure import measure, measure_expedition, measure_siege

    worker_pool.threads = threads or worker_pool.threads
    if siege or expedition:
        figures = measure_siege() if siege else measure_expedition()
    else:
        figures = measure(creatures, frames=frames, walls=walls, quality=quality)
    say(json.dumps(figures) if as_json else "\n".join(f"{name:<28}{value}" for name, value in figures.items()))
