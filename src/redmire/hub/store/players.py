"""Players, their names, and whom they follow. A banned player is shown nowhere."""

import re
import sys
import unicodedata
from bisect import bisect_left
from datetime import UTC, datetime
from http import HTTPStatus

from sqlalchemy import Connection, Select, delete, insert, select, update

from redmire.hub.store.schema import follows, players
from redmire.hub_api.errors import Refusal, not_found
from redmire.hub_api.messages import HubPlayer, HubProfile, Placing
from redmire.storage.run_info import MAX_NAME
from redmire.translation import N_

_USUAL_NAME = "Trooper"
_USUAL_NAMES = re.compile(rf"{_USUAL_NAME}( [0-9]+)?")
_MOST_FOUND = 50
_BLANK_LETTERS = "\u115f\u1160\u2800"  # These count as letters or symbols, but show nothing.

# These Cyrillic and Greek letters look like Latin ones, as capitals or as small letters.
_LOOKALIKES = str.maketrans("авекмнорстхуіјѕαβεζηικμνορτυχ", "abekmhopctxyijsabezhikmnoptyx")
_STACKED_MARKS = "M" * 4  # No script needs so many on one letter, and they would reach into other rows.


def folded(name: str) -> str:
    """Names that differ only in case, width, accents, spaces, punctuation or look-alike letters are the same name."""
    letters = unicodedata.normalize("NFKD", name).casefold().translate(_LOOKALIKES)
    return "".join(each for each in letters if unicodedata.category(each)[0] in "LNS" and each not in _BLANK_LETTERS)


def with_key(connection: Connection, key: bytes) -> HubPlayer | None:
    """Raises Refusal if the key is banned."""
    row = connection.execute(select(players.c.id, players.c.name, players.c.banned).where(players.c.key == key)).first()
    if row and row.banned:
        raise Refusal(HTTPStatus.FORBIDDEN, "banned", N_("This hub has banned your key"))
    return HubPlayer(row.id, row.name) if row else None


def add(connection: Connection, key: bytes, wish: str, now: float) -> HubPlayer:
    """Give a new player the name that they wish for or, if that is taken, the same with a number."""
    name = _free_name(connection, _tidied(wish) if _is_a_name(wish) else _USUAL_NAME)
    added = insert(players).values(key=key, name=name, folded_name=folded(name), joined=now).returning(players.c.id)
    return HubPlayer(connection.execute(added).scalar_one(), name)


def name_the_unnamed(connection: Connection, player: HubPlayer, wish: str) -> HubPlayer:
    """One who joined before they had a name of their own gets the first that they wish for."""
    is_fixed = connection.scalar(select(players.c.name_is_fixed).where(players.c.id == player.id))
    if is_fixed or not _USUAL_NAMES.fullmatch(player.name) or _USUAL_NAMES.fullmatch(wish) or not _is_a_name(wish):
        return player
    return rename(connection, player.id, _free_name(connection, _tidied(wish)))


def rename(connection: Connection, player_id: int, name: str, *, by_admin: bool = False) -> HubPlayer:
    own = players.c.id == player_id
    if not _is_a_name(name):
        message = N_(
            "A name has up to {most} printable characters, and more than punctuation or piles of accents"
        ).format(most=MAX_NAME)
        raise Refusal(HTTPStatus.BAD_REQUEST, "name", message)
    if not by_admin and connection.scalar(select(players.c.name_is_fixed).where(own)):
        raise Refusal(
            HTTPStatus.FORBIDDEN, "name", N_("The hub's admin has chosen your name, and only they can change it")
        )
    name = _tidied(name)
    if _holder_of(connection, name) not in (None, player_id):
        raise Refusal(
            HTTPStatus.CONFLICT,
            "name",
            N_('Another player on this hub is called "{name}", or nearly so').format(name=name),
        )
    connection.execute(update(players).where(own).values(name=name, folded_name=folded(name), name_is_fixed=by_admin))
    return HubPlayer(player_id, name)


def named(connection: Connection, start: str) -> list[HubPlayer]:
    """Return those whose names begin so, with an exact match first."""
    first = folded(start)
    begins_so = (players.c.folded_name >= first) & (players.c.folded_name < first + chr(sys.maxunicode))
    return _listed(connection, _shown().where(begins_so).order_by(players.c.folded_name).limit(_MOST_FOUND))


def followed_by(connection: Connection, player_id: int) -> list[HubPlayer]:
    followed = _shown().join(follows, follows.c.followed_id == players.c.id).where(follows.c.player_id == player_id)
    return _listed(connection, followed.order_by(players.c.folded_name))


def follow(connection: Connection, player_id: int, other_id: int, most: int) -> None:
    if not _listed(connection, _shown().where(players.c.id == other_id)):
        raise not_found("player")
    if other_id == player_id:
        raise Refusal(HTTPStatus.BAD_REQUEST, "oneself", N_("You cannot follow yourself"))
    unfollow(connection, player_id, other_id)
    if len(followed_by(connection, player_id)) >= most:
        raise Refusal(
            HTTPStatus.FORBIDDEN, "full", N_("You can follow {most} players on this hub").format(most=f"{most:,}")
        )
    connection.execute(insert(follows).values(player_id=player_id, followed_id=other_id))


def unfollow(connection: Connection, player_id: int, other_id: int) -> None:
    connection.execute(delete(follows).where(follows.c.player_id == player_id, follows.c.followed_id == other_id))


def profile(connection: Connection, player_id: int, placings: list[Placing]) -> HubProfile:
    if not (row := connection.execute(select(players).where(players.c.id == player_id, ~players.c.banned)).first()):
        raise not_found("player")
    joined = datetime.fromtimestamp(int(row.joined), UTC)
    return HubProfile(row.id, row.name, row.key.hex(), joined, followed_by(connection, player_id), placings)


def _free_name(connection: Connection, name: str) -> str:
    """Doubling and then halving finds a number in a few dozen steps, however many players have wished for the name."""
    if _holder_of(connection, name) is None:
        return name

    def numbered(number: int) -> str:
        return f"{name[: MAX_NAME - len(str(number)) - 1].rstrip()} {number}"

    def is_free(number: int) -> bool:
        return _holder_of(connection, numbered(number)) is None

    free = 2
    while not is_free(free):
        free *= 2
    return numbered(bisect_left(range(free), True, lo=free // 2 + 1, key=is_free))


def _is_a_name(name: str) -> bool:
    kinds = "".join(unicodedata.category(each)[0] for each in name)
    return len(name) <= MAX_NAME and name.isprintable() and bool(folded(name)) and _STACKED_MARKS not in kinds


def _tidied(name: str) -> str:
    return " ".join(name.split())


def _holder_of(connection: Connection, name: str) -> int | None:
    return connection.scalars(select(players.c.id).where(players.c.folded_name == folded(name))).first()


def _shown() -> Select[int, str]:
    return select(players.c.id, players.c.name).where(~players.c.banned)


def _listed(connection: Connection, query: Select[int, str]) -> list[HubPlayer]:
    return [HubPlayer(*row) for row in connection.execute(query)]
