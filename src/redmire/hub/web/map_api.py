"""The JSON API for maps. docs/hub-api.md describes each route."""

from http import HTTPStatus
from typing import Annotated

from msgspec import Meta, Struct
from sqlalchemy import Connection
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from redmire.hub import publishing
from redmire.hub.store import map_standing, maps
from redmire.hub.store.files import map_zip_name, picture_name
from redmire.hub.web.api import PageSize, answer
from redmire.hub.web.reading import address_of, hub_of, id_in, query_of
from redmire.hub.web.signed import Signer, signed
from redmire.hub.web.transfers import TransferLimit, in_pieces
from redmire.hub_api.errors import not_found
from redmire.hub_api.maps import MAX_SUBMISSION_BYTES, HubMaps, MapOrder
from redmire.hub_api.messages import Id

_PICTURE_CACHING = {"Cache-Control": "private, max-age=3600"}  # No proxy keeps showing a map that has been hidden.


class MapsQuery(Struct):
    order: MapOrder = "newest"
    search: Annotated[str, Meta(max_length=100)] = ""
    author: Id | None = None
    limit: PageSize = 24
    after: Annotated[str, Meta(pattern=r"^[0-9]{1,18}_[0-9]{1,18}\Z")] | None = None

    def page_in(self, connection: Connection) -> HubMaps:
        return maps.listed(connection, self.order, self.limit, search=self.search, author=self.author, after=self.after)


class MapQuery(Struct):
    version: Id | None = None
    player: Id | None = None
    level: str = ""


def _publish(request: Request, signer: Signer) -> Response:
    publication, is_new = publishing.receive(hub_of(request), signer.body, signer.player.id, address_of(request))
    return answer(publication, HTTPStatus.ACCEPTED if is_new else HTTPStatus.OK)


def _publication(request: Request) -> Response:
    with hub_of(request).database.reading() as connection:
        return answer(maps.publication(connection, id_in(request, "publication")))


def _maps(request: Request) -> Response:
    with hub_of(request).database.reading() as connection:
        return answer(query_of(request, MapsQuery).page_in(connection))


def _map(request: Request) -> Response:
    query = query_of(request, MapQuery)
    with hub_of(request).database.reading() as connection:
        return answer(maps.details(connection, id_in(request, "map"), version=query.version, player=query.player))


def _version(request: Request) -> Response:
    with hub_of(request).database.reading() as connection:
        version = maps.shown_version(connection, id_in(request, "map"))
        return answer(
            maps.details(connection, version.map_id, version=version.id, player=query_of(request, MapQuery).player)
        )


def _zip(request: Request) -> Response:
    hub = hub_of(request)
    with hub.database.reading() as connection:
        version = maps.shown_version(connection, id_in(request, "map"))
    data = hub.files.get(map_zip_name(version.player_id, version.digest))
    headers = {"Content-Disposition": f'attachment; filename="{version.mod_id}.zip"', "Content-Length": str(len(data))}
    return StreamingResponse(in_pieces(data), headers=headers, media_type="application/zip")


def _picture(request: Request) -> Response:
    hub, asked = hub_of(request), query_of(request, MapQuery).level
    with hub.database.reading() as connection:
        version = maps.shown_version(connection, id_in(request, "map"))
        levels = [level.id for level in maps.levels_of(connection, version.id) if asked in ("", level.id)]
    if not levels:
        raise not_found("level")
    data = hub.files.get(picture_name(version.player_id, version.digest, levels[0]))
    return Response(data, headers=_PICTURE_CACHING, media_type="image/jpeg")


def _withdraw(request: Request, signer: Signer) -> Response:
    with hub_of(request).database.writing() as connection:
        publishing.withdraw(connection, id_in(request, "map"), signer.player.id)
    return Response(status_code=HTTPStatus.NO_CONTENT)


def _like(request: Request, signer: Signer) -> Response:
    with hub_of(request).database.writing() as connection:
        map_id = maps.with_id(connection, id_in(request, "map")).id
        map_standing.like(connection, map_id, signer.player.id, on=request.method == "PUT")
        return answer(maps.with_id(connection, map_id))


def _note_play(request: Request, signer: Signer) -> Response:
    with hub_of(request).database.writing() as connection:
        map_id = maps.with_id(connection, id_in(request, "map")).id
        map_standing.note_play(connection, map_id, signer.player.id)
        return answer(maps.with_id(connection, map_id))


_TRANSFER = [Middleware(TransferLimit)]
ROUTES = [
    Route("/api/publications", signed(_publish, MAX_SUBMISSION_BYTES), methods=["POST"], middleware=_TRANSFER),
    Route("/api/publications/{id}", _publication),
    Route("/api/maps", _maps),
    Route("/api/maps/{id}", _map),
    Route("/api/maps/{id}", signed(_withdraw), methods=["DELETE"]),
    Route("/api/map-versions/{id}", _version),
    Route("/api/map-versions/{id}/zip", _zip, middleware=_TRANSFER),
    Route("/api/map-versions/{id}/picture", _picture),
    Route("/api/me/likes/{id}", signed(_like), methods=["PUT", "DELETE"]),
    Route("/api/me/plays/{id}", signed(_note_play), methods=["PUT"]),
]
