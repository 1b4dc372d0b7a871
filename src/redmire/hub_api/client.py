"""Calls a hub, and waits for each answer. Every method raises Refusal or HubAway.

client = HubClient("http://127.0.0.1:26680", Identity(secret_in(home)))
me = client.join("Ann")
run = client.send(replay)
"""

import http.client
import io
import ssl
import time
import urllib.request
from collections.abc import Mapping
from email.message import Message
from email.utils import parsedate_to_datetime
from functools import cached_property
from http import HTTPStatus
from typing import TypeVar
from urllib.parse import urlencode

import certifi
import msgspec
from msgspec.structs import replace

from redmire.hub_api.address import host_of
from redmire.hub_api.board import Board
from redmire.hub_api.errors import HubAway, Refusal
from redmire.hub_api.lobbies import (
    FoundLobby,
    GuestCalls,
    LobbyState,
    OpenedLobby,
    PublicLobbies,
    PublicLobby,
    SealedBody,
    SeenCalls,
)
from redmire.hub_api.maps import (
    MAX_MAP_BYTES,
    MAX_SUBMISSION_BYTES,
    SUBMISSION,
    HubMaps,
    MapDetails,
    MapOrder,
    Publication,
    Submission,
)
from redmire.hub_api.messages import (
    MAX_REPLAY_BYTES,
    About,
    BoardPage,
    Boards,
    HubPlayer,
    HubPlayers,
    HubProfile,
    HubRun,
    Naming,
    Problem,
    Standing,
    View,
)
from redmire.hub_api.report import RunReport
from redmire.hub_api.signing import Call, signature_header
from redmire.languages.recognising import recognised
from redmire.net.identity import Identity
from redmire.resources.plain_text import plain
from redmire.storage.replay import REPLAY, Replay
from redmire.storage.run_info import MAX_NAME
from redmire.translation import translatable

AnswerT = TypeVar("AnswerT")

_PATIENCE_SECONDS = 10
_LONGEST_MESSAGE = 300


class _EveryAnswer(urllib.request.HTTPErrorProcessor):
    """Hands back refusals like other answers. It follows no redirect, since the player has named only one host."""

    def http_response(
        self, request: urllib.request.Request, response: http.client.HTTPResponse
    ) -> http.client.HTTPResponse:
        return response

    https_response = http_response


class HubClient:
    def __init__(self, url: str, identity: Identity | None = None) -> None:
        """Without an identity it can only read, and call a lobby's host."""
        self.url = url
        self._own_identity = identity
        self._clock_error = 0.0

    def about(self) -> About:
        return self._get("/api", About)

    def join(self, name: str) -> HubPlayer:
        """Return the key's player. A new one gets this name, with a number after it if it is taken."""
        return self._decoded(self._signed("POST", "/api/players", _naming(plain(name, MAX_NAME))), HubPlayer)

    def rename(self, name: str) -> HubPlayer:
        return self._decoded(self._signed("PUT", "/api/me/name", _naming(name)), HubPlayer)

    def follow(self, player: int, *, on: bool = True) -> None:
        self._signed("PUT" if on else "DELETE", f"/api/me/following/{player}")

    def players_named(self, name: str) -> list[HubPlayer]:
        return self._get(f"/api/players?{urlencode({'name': name})}", HubPlayers).players

    def profile(self, player: int) -> HubProfile:
        return self._get(f"/api/players/{player}", HubProfile)

    def send(self, replay: Replay, *, bot: bool = False, map_version: int = 0) -> HubRun:
        """Send a run of one's own. Sending it again does no harm, and tells how it has fared.

        A run of a map's level names the id of the `MapVersion` that it was played on.
        """
        data = REPLAY.seal(_owned_by(replay, self._identity.key))
        if len(data) > MAX_REPLAY_BYTES:  # The hub would close the connection before its refusal could be read.
            message = translatable("A hub takes replays of up to {size} MiB", size=MAX_REPLAY_BYTES >> 20)
            raise Refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "too_large", message)
        target = _target("/api/runs", bot=int(bot), map_version=map_version)
        return self._decoded(self._signed("POST", target, data), HubRun)

    def run(self, run: int) -> HubRun:
        return self._get(f"/api/runs/{run}", HubRun)

    def replay(self, run: int) -> bytes:
        return self._call("GET", f"/api/runs/{run}/replay")

    def report(self, run: int) -> RunReport:
        return self._get(f"/api/runs/{run}/report", RunReport)

    def boards(self, *, bots: bool = False, map_version: int = 0) -> Boards:
        """List the boards of the built-in content, or those of a map's version."""
        return self._get(_target("/api/boards", bots=int(bots), map_version=map_version), Boards)

    def board(
        self, board: Board, view: View = "top", *, player: int | None = None, limit: int = 10, after: str | None = None
    ) -> BoardPage:
        options = {"view": view, "player": player, "limit": limit, "after": after}
        given = urlencode({name: value for name, value in options.items() if value is not None})
        return self._get(f"/api/board?{board.query}&{given}", BoardPage)

    def standing(self, board: Board, player: int) -> Standing:
        return self._get(f"/api/standing?{board.query}&player={player}", Standing)

    def publish(self, zipped: bytes, proofs: Mapping[str, Replay]) -> Publication:
        """Send a map with a proof for each level, by the level's id. Ask `publication` until it is no longer pending.

        Sending the same again does no harm.
        """
        files = {level: REPLAY.seal(_owned_by(proof, self._identity.key)) for level, proof in proofs.items()}
        data = SUBMISSION.seal(Submission(zipped, files), level=0)
        if len(data) > MAX_SUBMISSION_BYTES:
            message = translatable("A map and its proofs come to at most {size} MiB", size=MAX_SUBMISSION_BYTES >> 20)
            raise Refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "too_large", message)
        return self._decoded(self._signed("POST", "/api/publications", data), Publication)

    def publication(self, publication: int) -> Publication:
        return self._get(f"/api/publications/{publication}", Publication)

    def maps(
        self,
        order: MapOrder = "newest",
        *,
        search: str = "",
        author: int = 0,
        limit: int = 20,
        after: str | None = None,
    ) -> HubMaps:
        """List a page of maps. One's own are those whose `author` is one's player id. `after` is a page's `next`."""
        return self._get(
            _target("/api/maps", order=order, search=search, author=author, limit=limit, after=after), HubMaps
        )

    def map(self, map_id: int, *, version: int = 0, player: int = 0) -> MapDetails:
        return self._get(_target(f"/api/maps/{map_id}", version=version, player=player), MapDetails)

    def map_of_version(self, version: int, *, player: int = 0) -> MapDetails:
        """Find the map that a board's `map_version` belongs to."""
        return self._get(_target(f"/api/map-versions/{version}", player=player), MapDetails)

    def map_zip(self, version: int) -> bytes:
        """Read it with `read_map`, and compare its digest with the version's."""
        return self._call("GET", f"/api/map-versions/{version}/zip", longest=MAX_MAP_BYTES)

    def map_picture(self, version: int, level: str = "") -> bytes:
        """Return a JPEG of PICTURE_SIZE that shows the level, or else the first one."""
        return self._call("GET", _target(f"/api/map-versions/{version}/picture", level=level))

    def like(self, map_id: int, *, on: bool = True) -> None:
        self._signed("PUT" if on else "DELETE", f"/api/me/likes/{map_id}")

    def note_play(self, map_id: int) -> None:
        """Count this player among the map's plays, which happens only once. A ranked run does so too."""
        self._signed("PUT", f"/api/me/plays/{map_id}")

    def withdraw(self, map_id: int) -> None:
        """Take one's own map off the hub. Publishing it again brings it back with its versions and boards."""
        self._signed("DELETE", f"/api/maps/{map_id}")

    def lobbies(self) -> list[PublicLobby]:
        return self._get("/api/lobbies", PublicLobbies).lobbies

    def put_lobby(self, lobby: str, state: LobbyState) -> OpenedLobby:
        return self._decoded(self._signed("PUT", f"/api/lobbies/{lobby}", msgspec.json.encode(state)), OpenedLobby)

    def close_lobby(self, lobby: str) -> None:
        self._signed("DELETE", f"/api/lobbies/{lobby}")

    def listen(self, lobby: str, seen: list[str]) -> GuestCalls:
        """Wait some seconds at most for calls other than those `seen`."""
        body = msgspec.json.encode(SeenCalls(seen))
        return self._decoded(self._signed("POST", f"/api/lobbies/{lobby}/calls", body), GuestCalls)

    def answer_call(self, lobby: str, call: str, answer: bytes) -> None:
        self._signed("PUT", f"/api/lobbies/{lobby}/calls/{call}", msgspec.json.encode(SealedBody(answer)))

    def find_lobby(self, invite: str) -> FoundLobby:
        return self._get(f"/api/invites/{invite}", FoundLobby)

    def call_host(self, invite: str, offer: bytes) -> bytes:
        """Wait for the host's answer."""
        answer = self._call("POST", f"/api/invites/{invite}/calls", msgspec.json.encode(SealedBody(offer)))
        return self._decoded(answer, SealedBody).sealed

    @property
    def _identity(self) -> Identity:
        if self._own_identity is None:
            raise TypeError("This request needs a client with an identity")
        return self._own_identity

    def _get(self, target: str, kind: type[AnswerT]) -> AnswerT:
        return self._decoded(self._call("GET", target), kind)

    def _signed(self, method: str, target: str, body: bytes = b"") -> bytes:
        def attempt() -> bytes:
            call = Call(method, host_of(self.url), target, body)
            headers = signature_header(self._identity, call, time.time() - self._clock_error)
            return self._call(method, target, body, headers)

        try:
            return attempt()
        except Refusal as refusal:
            if refusal.code != "clock":
                raise
        return attempt()  # The refusal has told us the hub's time.

    def _call(
        self,
        method: str,
        target: str,
        body: bytes | None = None,
        headers: dict[str, str] | None = None,
        longest: int = MAX_REPLAY_BYTES,
    ) -> bytes:
        headers = {"User-Agent": "Redmire", "Content-Type": "application/octet-stream", **(headers or {})}
        if body:  # A file is sent in pieces, and the patience is for each piece.
            headers["Content-Length"] = str(len(body))
        try:
            request = urllib.request.Request(
                self.url + target, io.BytesIO(body) if body else body, headers, method=method
            )
            with self._opener.open(request, timeout=_PATIENCE_SECONDS) as answer:
                data: bytes = answer.read(longest + 1)
                if len(data) > longest or answer.length:
                    raise http.client.HTTPException("its answer is too long, or cut short")
                if date := answer.headers["Date"]:
                    self._clock_error = time.time() - parsedate_to_datetime(date).timestamp()
        except (OSError, ValueError, http.client.HTTPException) as error:
            reason = getattr(error, "reason", error)
            if isinstance(reason, ssl.SSLError) and reason.reason == "WRONG_VERSION_NUMBER":
                message = translatable("{url} does not speak HTTPS; try its address with http://", url=self.url)
                raise HubAway(message) from error
            cause = plain(str(getattr(reason, "strerror", None) or reason), _LONGEST_MESSAGE)
            raise HubAway(translatable("Cannot reach {url}: {cause}", url=self.url, cause=recognised(cause))) from error
        if answer.status >= HTTPStatus.MULTIPLE_CHOICES:
            raise self._failure(answer.status, answer.headers, data)
        return data

    def _failure(self, status: int, headers: Message, data: bytes) -> Exception:
        if status >= HTTPStatus.INTERNAL_SERVER_ERROR:
            return HubAway(translatable("{url} is out of order (HTTP {status})", url=self.url, status=status))
        if moved_to := headers["Location"]:
            moved_to = plain(moved_to, _LONGEST_MESSAGE)
            return HubAway(translatable("{url} leads on to {other}; name that hub", url=self.url, other=moved_to))
        problem, wait = self._decoded(data, Problem), headers.get("Retry-After", "")
        seconds = int(wait[:6]) if wait.isascii() and wait.isdigit() else None
        return Refusal(status, problem.error, recognised(plain(problem.message, _LONGEST_MESSAGE)), retry_after=seconds)

    def _decoded(self, data: bytes, kind: type[AnswerT]) -> AnswerT:
        try:
            return msgspec.json.decode(data, type=kind)
        except (ValueError, RecursionError) as error:
            raise HubAway(translatable("{url} does not answer as a Redmire hub does", url=self.url)) from error

    @cached_property
    def _opener(self) -> urllib.request.OpenerDirector:
        handlers: list[urllib.request.BaseHandler] = [_EveryAnswer()]
        if self.url.startswith("https:"):
            context = ssl.create_default_context()
            context.load_verify_locations(certifi.where())  # Python on macOS does not read the system's certificates.
            handlers.append(urllib.request.HTTPSHandler(context=context))
        return urllib.request.build_opener(*handlers)


def _target(path: str, **options: str | int | None) -> str:
    given = urlencode({name: value for name, value in options.items() if value})
    return f"{path}?{given}" if given else path


def _naming(name: str) -> bytes:
    return msgspec.json.encode(Naming(name))


def _owned_by(replay: Replay, key: bytes) -> Replay:
    """Put the key into the seats of a run that was played offline. An online run has its players' keys already."""
    if replay.info is None or any(seat.key for seat in replay.info.seats):
        return replay
    return replace(replay, info=replace(replay.info, seats=tuple(replace(seat, key=key) for seat in replay.info.seats)))
