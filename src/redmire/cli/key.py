"""`redmire key`: take the player's key to another machine."""

from contextlib import closing
from pathlib import Path

import typer

from redmire.cli.options import Home, failing_on
from redmire.frontends.output import say
from redmire.resources.errors import ResourceError, explained
from redmire.storage import player_key
from redmire.storage.home import home_folder
from redmire.storage.presence import Presence

cli = typer.Typer(help="Take your key, which is you on a hub and online, to another machine.", no_args_is_help=True)


@cli.command()
def show(home: Home = None) -> None:
    """Print your public key, as a hub's page shows it."""
    from redmire.net.identity import Identity

    with failing_on(ResourceError):
        say(Identity(player_key.existing_secret_in(home_folder(home))).key.hex())


@cli.command()
def export(file: Path, home: Home = None) -> None:
    """Write your private key to a new file. Whoever has that file can play as you."""
    with failing_on(ResourceError):
        player_key.export_key(home_folder(home), file)
    say(f"Wrote '{file}'. Keep it secret. On the other machine, run: redmire key import FILE")


@cli.command("import")
def import_(file: Path, home: Home = None) -> None:
    """Use an exported key. The key that it replaces is kept beside it."""
    folder = home_folder(home)
    with failing_on(ResourceError):
        with explained(f"Cannot make the home folder '{folder}'"):
            folder.mkdir(parents=True, exist_ok=True)
        with closing(Presence(folder / "running")) as presence:
            if presence.others():
                raise ResourceError("The game is running, and would go on with its old key. Quit it first")
        kept = player_key.import_key(folder, file)
    say("This is your key now" + (f". The one before is kept as '{kept}'" if kept else ""))
