"""What the subcommands share: their options, `+commands`, and how they fail."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from redmire.console.parser import one_line, quote
from redmire.frontends.output import complain

Home = Annotated[
    Path | None,
    typer.Option(
        "--home",
        envvar="REDMIRE_HOME",
        metavar="DIR",
        help="The folder for scripts, settings, scores, mods, replays and logs. Default: your user data folder.",
    ),
]
Seed = Annotated[int | None, typer.Option("--seed", metavar="N", help="Fix all randomness, terrain included.")]
FixedStep = Annotated[
    bool, typer.Option("--fixed-step", help="Make each frame exactly one 1/60 s tick, so that screenshots repeat.")
]
Safe = Annotated[
    bool, typer.Option("--safe", help="Start with default display settings, no mods and no autoexec.txt; save nothing.")
]


def chosen_seed(seed: int | None) -> int:
    return secrets.randbits(63) if seed is None else seed % 2**63


def split_console_commands(arguments: list[str]) -> tuple[list[str], str]:
    """Take out the `+commands`, as a script. Each reaches to the next `+` or `--option`."""
    options: list[str] = []
    lines: list[str] = []
    in_command = False
    for argument in arguments:
        if argument.startswith("+") and options[-1:] not in (["--home"], ["--seed"]):
            in_command = True
            lines.append(one_line(argument[1:]))
        elif in_command and not argument.startswith("--"):
            lines[-1] += " " + quote(one_line(argument))
        else:
            in_command = False
            options.append(argument)
    return options, "\n".join(lines)


def with_home_last(arguments: list[str]) -> list[str]:
    """Move `--home` behind the subcommands, so that it may be written before or between them too."""
    end = arguments.index("--") if "--" in arguments else len(arguments)
    for start, argument in enumerate(arguments[:end]):
        stop = start + (2 if argument == "--home" else 1)
        if argument.partition("=")[0] == "--home" and stop <= end:
            return [*arguments[:start], *arguments[stop:end], *arguments[start:stop], *arguments[end:]]
    return arguments


@contextmanager
def failing_on(*errors: type[Exception]) -> Iterator[None]:
    """Turn these errors into their message and exit status 1."""
    try:
        yield
    except errors as error:
        complain(str(error))
        raise typer.Exit(1) from error
