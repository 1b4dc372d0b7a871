"""What is sent to publish, find and fetch maps. All of a map's text is its author's."""

from datetime import datetime
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from redmire.hub_api.board import Board
from redmire.hub_api.messages import HubPlayer, Id, Line
from redmire.resources.files import MEBIBYTE
from redmire.storage.envelope import Envelope

MAX_MAP_BYTES = 16 * MEBIBYTE  # This is for the zip.
MAX_SUBMISSION_BYTES = 32 * MEBIBYTE  # This is for the zip and the proofs together.
MOST_LEVELS = 50
PICTURE_SIZE = 640, 360
SUBMISSION = Envelope("map", version=1)

LevelId = Annotated[str, Meta(pattern=r"^[a-z0-9_.]{1,40}\Z")]
MapOrder: TypeAlias = Literal["newest", "liked", "played"]
PublicationState: TypeAlias = Literal["pending", "published", "refused"]


class Submission(Struct, frozen=True):
    """The body of a request to publish, which is sealed in SUBMISSION. Each level has a replay file as its proof."""

    zip: Annotated[bytes, Meta(max_length=MAX_MAP_BYTES)]
    proofs: Annotated[dict[LevelId, bytes], Meta(max_length=MOST_LEVELS)]


class Publication(Struct, frozen=True):
    """How a submission has fared. A published one has its map and version, and a refused one its reason."""

    id: Id
    state: PublicationState
    received: datetime
    reason: Line | None = None
    map: Id | None = None
    version: Id | None = None


class MapLevel(Struct, frozen=True):
    id: LevelId
    name: Line
    description: Line
    board: Board  # The author's proof is on this one. Other difficulties and numbers of players have their own.
    score: Line = ""  # This is what its score counts, as a mode's `score` says. An expedition has none.


class MapVersion(Struct, frozen=True):
    id: Id  # This names the version on the whole hub, as in `Board.map_version`.
    number: int  # This counts the map's versions from 1.
    release: Line  # This is the version that its mod.toml states, if any.
    digest: Annotated[str, Meta(pattern=r"^[0-9a-f]{32}\Z")]  # This is its `MapPackage.digest`.
    size: int
    published: datetime
    level_count: int


class HubMap(Struct, frozen=True):
    id: Id
    mod_id: Annotated[str, Meta(pattern=r"^[a-z0-9][a-z0-9_.-]{0,63}\Z")]
    name: Line
    description: Line
    author: HubPlayer
    likes: int
    plays: int  # This many players besides its author have played it.
    latest: MapVersion


class HubMaps(Struct, frozen=True):
    maps: list[HubMap]
    next: str | None = None


class MapDetails(Struct, frozen=True):
    map: HubMap
    versions: list[MapVersion]  # The newest comes first.
    version: MapVersion  # This is the one that was asked for, or else the newest.
    levels: list[MapLevel]  # These are that version's.
    liked: bool = False  # This is for the player who was named in the request.
