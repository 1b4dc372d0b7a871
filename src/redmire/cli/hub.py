"""`redmire hub`: run a hub, and look after it."""

from __future__ import annotations

import importlib.util
import logging
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated
from urllib.parse import urlsplit

import typer

from redmire.cli.options import Home, failing_on
from redmire.frontends.output import complain, say
from redmire.resources.errors import ResourceError
from redmire.resources.plain_text import plain
from redmire.storage.home import home_folder

if TYPE_CHECKING:
    from redmire.hub.hub import Hub
    from redmire.hub.moderation import Moderator
    from redmire.hub.worker import Worker

USUAL_PORT, USUAL_RELAY_PORT = 26680, 3478
_LONGEST_NAME = 60
_LIBRARIES = ("alembic", "jinja2", "obstore", "psutil", "psycopg", "sqlalchemy", "starlette", "uvicorn")
_WITHOUT_A_RELAY = (
    "This process runs no relay. Short invites and public lobbies work, "
    "but without --relay a guest must be able to reach the host directly."
)

cli = typer.Typer(help="Run a hub: boards that check every run, with a web site.", no_args_is_help=True)
admin = typer.Typer(help="Moderate a hub. This works while the hub runs.", no_args_is_help=True)
cli.add_typer(admin, name="admin")

Data = Annotated[
    Path | None,
    typer.Option(
        envvar="REDMIRE_HUB_DATA",
        metavar="DIR",
        help="The folder for the database and the files. Default: hub-data in the game's home folder.",
    ),
]
DatabaseUrl = Annotated[
    str | None,
    typer.Option(envvar="REDMIRE_HUB_DATABASE", metavar="URL", help="Use postgresql://... for the database."),
]
FilesUrl = Annotated[
    str | None, typer.Option(envvar="REDMIRE_HUB_FILES", metavar="URL", help="Use s3://... for files.")
]
LimitChanges = Annotated[
    list[str] | None, typer.Option("--limit", metavar="NAME=N", help="Change a limit. May be given several times.")
]
Workers = Annotated[int, typer.Option(min=0, max=64, help="How many runs to check at once. Each takes a core.")]
Who = Annotated[str, typer.Argument(metavar="PLAYER", help="A player's name, or their key in hex.")]
RunId = Annotated[int, typer.Argument(metavar="RUN", min=1, max=2**63 - 1, help="The number in the run's address.")]
MapId = Annotated[int, typer.Argument(metavar="MAP", min=1, max=2**63 - 1, help="The number in the map's address.")]


@cli.callback()
def require_the_extra(home: Home = None) -> None:
    if missing := [name for name in _LIBRARIES if importlib.util.find_spec(name) is None]:
        complain(f'A hub needs {", ".join(missing)}. In the project\'s folder, run: pip install ".[hub]"')
        raise typer.Exit(1)


@cli.command()
def serve(
    host: Annotated[str, typer.Option(help="The address to listen on; 0.0.0.0 or :: is all.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 is any free port.")] = USUAL_PORT,
    home: Home = None,
    data: Data = None,
    database: DatabaseUrl = None,
    files: FilesUrl = None,
    name: Annotated[str, typer.Option(help="The name that the site and the game show.")] = "Redmire hub",
    url: Annotated[str, typer.Option(help="The address that players use, if it is always the same.")] = "",
    proxy: Annotated[
        list[str] | None, typer.Option(metavar="IP", help="Believe this proxy's X-Forwarded-For. May be repeated.")
    ] = None,
    workers: Workers = 1,
    limit: LimitChanges = None,
    relay: Annotated[
        bool, typer.Option("--relay", help="Run coturn, so that players behind routers can reach each other.")
    ] = False,
    relay_address: Annotated[
        str, typer.Option(metavar="HOST", help="Where players reach the relay. Default: the host of --url, or --host.")
    ] = "",
    relay_port: Annotated[
        int, typer.Option(min=1, max=65535, help="The relay's port, for UDP and TCP.")
    ] = USUAL_RELAY_PORT,
) -> None:
    """Serve the API and the web site, and check runs."""
    from redmire.hub.relay import coturn_program, place_at, relaying
    from redmire.hub.serving import http_server, listen, stop_signal, url_of, working

    stop = stop_signal()  # The server raises a signal again once it has stopped for it.
    with (
        failing_on(ResourceError),
        listen(host, port) as listener,
        _opened(_data_folder(home, data), database, files, limit, name=name, url=url) as hub,
        ExitStack() as stack,
    ):
        server = http_server(hub, proxy or ())
        if relay:
            program, place = coturn_program(), place_at(relay_address or urlsplit(hub.url).hostname or host, relay_port)
            stack.enter_context(relaying(hub, program, place))
        say(f"Serving {url_of(listener)} from the database {hub.database} and the files at {hub.files}")
        say(f"In the game's console, players type: hub {hub.url or url_of(listener)}")
        if hub.is_empty():
            say("This hub is new, and has no players yet. If you meant an earlier one, stop it and check --data")
        say(f"Relaying at {place.public}, on UDP and TCP port {place.port}" if relay else _WITHOUT_A_RELAY)
        with working(_workers(hub, workers)):
            server.should_exit = stop.is_set()
            server.run([listener])


@cli.command()
def worker(
    home: Home = None,
    data: Data = None,
    database: DatabaseUrl = None,
    files: FilesUrl = None,
    workers: Workers = 1,
    limit: LimitChanges = None,
) -> None:
    """Check runs for a hub that another process serves."""
    from redmire.hub.serving import stop_signal, working

    stop = stop_signal()
    with _opened(_data_folder(home, data), database, files, limit) as hub, working(_workers(hub, workers)):
        say(f"Working for the database {hub.database} and the files at {hub.files}")
        while not stop.wait(1):  # On Windows, a wait without an end would not hear Ctrl+C.
            pass


@admin.command()
def hide_run(run: RunId, home: Home = None, data: Data = None, database: DatabaseUrl = None) -> None:
    """Take a run off its board and off the site. The player's next best run takes its place."""
    with _moderating(_data_folder(home, data), database) as moderator:
        moderator.hide_run(run, hidden=True)
    say(f"Run {run} is hidden")


@admin.command()
def show_run(run: RunId, home: Home = None, data: Data = None, database: DatabaseUrl = None) -> None:
    """Bring back a hidden run."""
    with _moderating(_data_folder(home, data), database) as moderator:
        moderator.hide_run(run, hidden=False)
    say(f"Run {run} is shown")


@admin.command()
def hide_map(map_id: MapId, home: Home = None, data: Data = None, database: DatabaseUrl = None) -> None:
    """Take a map off the hub, with its versions, boards and runs. Its author cannot publish it again."""
    with _moderating(_data_folder(home, data), database) as moderator:
        moderator.hide_map(map_id, hidden=True)
    say(f"Map {map_id} is hidden")


@admin.command()
def show_map(map_id: MapId, home: Home = None, data: Data = None, database: DatabaseUrl = None) -> None:
    """Bring back a hidden map."""
    with _moderating(_data_folder(home, data), database) as moderator:
        moderator.hide_map(map_id, hidden=False)
    say(f"Map {map_id} is no longer hidden")


@admin.command()
def ban(player: Who, home: Home = None, data: Data = None, database: DatabaseUrl = None) -> None:
    """Refuse a player's key, and hide them, their runs and their maps."""
    with _moderating(_data_folder(home, data), database) as moderator:
        name = moderator.ban(player, banned=True)
    say(f"{name} is banned")


@admin.command()
def unban(player: Who, home: Home = None, data: Data = None, database: DatabaseUrl = None) -> None:
    """Lift a ban, and bring back the player's runs and maps."""
    with _moderating(_data_folder(home, data), database) as moderator:
        name = moderator.ban(player, banned=False)
    say(f"The ban on {name} is lifted")


@admin.command()
def rename(player: Who, name: str, home: Home = None, data: Data = None, database: DatabaseUrl = None) -> None:
    """Give a player another name, which only an admin can change again."""
    with _moderating(_data_folder(home, data), database) as moderator:
        old, new = moderator.rename(player, name)
    say(f"{old} is now called {new}")


@admin.command("list")
def list_(home: Home = None, data: Data = None, database: DatabaseUrl = None) -> None:
    """List the banned players and the hidden runs and maps."""
    with _moderating(_data_folder(home, data), database) as moderator:
        banned, hidden, maps = moderator.banned_names(), moderator.hidden_runs(), moderator.hidden_maps()
    say(f"Banned: {', '.join(banned) or 'nobody'}\nHidden runs: {', '.join(map(str, hidden)) or 'none'}")
    say(f"Hidden maps: {', '.join(map(str, maps)) or 'none'}")


def _workers(hub: Hub, count: int) -> list[Worker]:
    from redmire.hub.clips.worker import ClipWorker
    from redmire.hub.worker import CheckWorker
    from redmire.sim.compiling import kernel_cache

    if count and not kernel_cache.is_complete():
        say("Compiling the simulation; this takes a minute, once. Runs are checked after that.")
    return [*(CheckWorker(hub) for _ in range(count)), ClipWorker(hub)] if count else []


def _data_folder(home: Path | None, chosen: Path | None) -> Path:
    return home_folder(chosen) if chosen else home_folder(home) / "hub-data"


@contextmanager
def _opened(
    data: Path,
    database: str | None,
    files: str | None,
    changes: list[str] | None,
    *,
    name: str = "",
    url: str = "",
) -> Iterator[Hub]:
    from redmire.hub.hub import Hub, open_stores
    from redmire.hub.limits import limits_with
    from redmire.hub_api.address import hub_url

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("redmire.hub").setLevel(logging.INFO)
    with failing_on(ResourceError, ValueError):
        limits, url = limits_with(changes or ()), url and hub_url(url)
        hub = Hub(*open_stores(data, database, files), limits=limits, name=plain(name, _LONGEST_NAME), url=url)
    with closing(hub):
        yield hub


@contextmanager
def _moderating(data: Path, database: str | None) -> Iterator[Moderator]:
    from redmire.hub.hub import existing_database
    from redmire.hub.moderation import Moderator
    from redmire.hub_api.errors import Refusal

    with (
        failing_on(ResourceError, Refusal),
        closing(existing_database(data, database)) as opened,
        opened.writing() as connection,
    ):
        yield Moderator(connection)
