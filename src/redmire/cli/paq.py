"""`redmire paq`: resource packs."""

from pathlib import Path
from typing import Annotated

import typer

from redmire.cli.options import failing_on
from redmire.cli.overwriting import Force, check_replaceable, check_replaceable_by_entry
from redmire.frontends.output import say
from redmire.resources import paq
from redmire.resources.errors import ResourceError
from redmire.resources.kinds import Kind

cli = typer.Typer(help="List, extract and make resource packs.", no_args_is_help=True)


@cli.command("list")
def list_entries(file: Path) -> None:
    """Print each entry's size and path."""
    with failing_on(ResourceError):
        for entry in paq.Paq(file).entries:
            say(f"{entry.size:>10}  {entry.name}")


@cli.command()
def extract(
    file: Path,
    folder: Path,
    png: Annotated[bool, typer.Option("--png", help="Convert JAZ images to PNG.")] = False,
    force: Force = False,
) -> None:
    """Write a pack's files into a folder."""
    with failing_on(ResourceError):
        names = paq.extract(file, folder, png, None if force else check_replaceable_by_entry)
        say(f"Extracted {len(names)} files into {folder}")


@cli.command()
def pack(folder: Path, file: Path, force: Force = False) -> None:
    """Make a pack of every file under a folder."""
    with failing_on(ResourceError):
        if not force:
            check_replaceable(file, Kind.PACK)
        say(f"Packed {len(paq.pack(folder, file))} files into {file}")
