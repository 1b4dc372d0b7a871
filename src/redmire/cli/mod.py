"""`redmire mod`: writing, checking and sharing mods. None of it runs a mod's code."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from redmire.cli.options import Home, failing_on
from redmire.cli.overwriting import Force, check_replaceable_by_mod
from redmire.console.log import Level, LogLine
from redmire.console.parser import quote
from redmire.frontends.output import complain, print_line, say
from redmire.mods.manifest import ModError
from redmire.resources.errors import ResourceError
from redmire.storage.home import home_folder

if TYPE_CHECKING:
    from redmire.mods.checking import Report

cli = typer.Typer(help="Write, check, pack and install mods.", no_args_is_help=True)

Mod = Annotated[str, typer.Argument(metavar="MOD", help="An installed mod's id, or the path of a folder or zip.")]


@cli.command()
def new(name: str, home: Home = None) -> None:
    """Write a working mod to start from, under mods/ in the home folder."""
    from redmire.mods.starter import write_starter

    with failing_on(ModError):
        say(f"Wrote {write_starter(home_folder(home), name)}. Try it with: mod launch {name}")


@cli.command()
def check(mod: Mod, home: Home = None) -> None:
    """Look for mistakes in a mod's manifest, content, pictures, translations and syntax. Exits 1 on a problem."""
    say(_checked(mod, home).verdict)


@cli.command()
def pack(
    mod: Mod,
    file: Annotated[Path | None, typer.Argument(help="Default: <id>.zip, here.")] = None,
    force: Force = False,
    home: Home = None,
) -> None:
    """Check a mod, and make a zip of it to share."""
    from redmire.mods import sharing

    found = _checked(mod, home).mod
    file = file or Path(f"{found.id}.zip")
    with failing_on(ModError, ResourceError):
        if not force:
            check_replaceable_by_mod(file)
        say(f"Packed {sharing.pack(found, file)} files into {file}")
    if not found.manifest.id:
        _warn([f'if the zip is renamed, so is the mod; to prevent that, add id = "{found.id}" to mod.toml'])


@cli.command()
def install(file: str, home: Home = None) -> None:
    """Copy the mod in a zip or folder to mods/ in the home folder. It is not enabled."""
    from redmire.mods import sharing
    from redmire.mods.catalogue import ModCatalogue
    from redmire.mods.checking import path_named

    catalogue = ModCatalogue(home_folder(home))
    with failing_on(ModError, ResourceError):
        installed = sharing.install(path_named(file, catalogue.home), catalogue)
    say(f"{installed.summary}. Turn it on in Mods, or with: mod enable {quote(installed.mod.id)}")
    _warn(installed.warnings)


def _checked(name: str, home: Path | None) -> Report:
    from redmire.mods import checking
    from redmire.mods.catalogue import ModCatalogue

    catalogue = ModCatalogue(home_folder(home))
    with failing_on(ModError):
        report = checking.check(checking.mod_named(name, catalogue), catalogue)
    _warn(report.warnings)
    if report.problems:
        complain("\n".join([*report.problems, report.verdict]))
        raise typer.Exit(1)
    return report


def _warn(warnings: list[str]) -> None:
    for warning in warnings:
        print_line(LogLine(f"Warning: {warning}", Level.WARNING))
