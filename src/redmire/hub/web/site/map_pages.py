"""What the list of maps and a map's page read from the hub."""

from urllib.parse import urlencode

from msgspec.structs import replace
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from redmire.hub.store import boards, maps, players
from redmire.hub.store.boards import BoardReader
from redmire.hub.web.api import BoardQuery, page_of
from redmire.hub.web.map_api import MapQuery, MapsQuery
from redmire.hub.web.reading import hub_of, id_in, query_of
from redmire.hub.web.sensible_board import sensible_on_map
from redmire.hub.web.site.pages import BOARD_ROWS
from redmire.hub.web.site.rendering import page
from redmire.hub_api.board import Board

_OTHER_BOARDS = 100  # So many of a version's boards are looked at, for people and for bots.


def _maps(request: Request) -> Response:
    query = query_of(request, MapsQuery)
    with hub_of(request).database.reading() as connection:
        author = players.profile(connection, query.author, []) if query.author else None
        found = query.page_in(connection)

    def url_with(**changes: str | None) -> str:
        given = {"order": query.order, "search": query.search, "author": query.author} | changes
        return f"/maps?{urlencode({name: value for name, value in given.items() if value})}"

    return page(request, "maps.html", query=query, author=author, found=found, url_with=url_with)


def _map(request: Request) -> Response:
    """The parameters name a board, or else at most a version. By default it shows that of the first level's proof."""
    view = query_of(request, BoardQuery)
    asked = query_of(request, Board) if request.query_params.get("mode") else None
    with hub_of(request).database.reading() as connection:
        version = asked.map_version if asked else query_of(request, MapQuery).version
        details = maps.details(connection, id_in(request, "map"), version=version)
        board = sensible_on_map(connection, replace(asked or details.levels[0].board, map_version=details.version.id))
        is_around = view.player and not view.after
        shown = page_of(
            BoardReader(connection, board),
            BoardQuery("around" if is_around else "top", view.player, BOARD_ROWS, view.after),
        )
        of_level = [
            each
            for bots in (False, True)
            for each in boards.busiest_lately(connection, _OTHER_BOARDS, bots=bots, map_version=board.map_version)
            if each.board.level == board.level
        ]
        own_entries = maps.own_entries(connection, board.map_version)
    level = next(level for level in details.levels if level.id == board.level)
    return page(
        request,
        "map.html",
        details=details,
        level=level,
        shown=shown,
        view=view,
        of_level=of_level,
        own_entries=own_entries,
    )


ROUTES = [Route("/maps", _maps), Route("/maps/{id}", _map)]
