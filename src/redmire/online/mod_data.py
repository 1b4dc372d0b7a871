"""Makes what a mod shows fit to be sent, and checks it when it comes."""

import re
import zlib
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Annotated

import msgspec
from msgspec.structs import replace

from redmire.mods.api.actions import Action
from redmire.mods.drawing import FARTHEST, DrawCall
from redmire.mods.fitting import ScreenNumber
from redmire.net.errors import Misbehaved
from redmire.net.limits import LARGEST_DRAWING, MAX_MOD_TEXT, MOST_DRAW_CALLS, MOST_DRAWN_CHARACTERS
from redmire.net.messages import decode
from redmire.render.pad_glyphs import GLYPHS
from redmire.resources.errors import ResourceError
from redmire.resources.names import fold, safe_pack_path

_CALLS: "msgspec.msgpack.Decoder[list[DrawCall]]" = msgspec.msgpack.Decoder(
    Annotated[list[DrawCall], msgspec.Meta(max_length=MOST_DRAW_CALLS)]
)


def showable(text: str, longest: int = MAX_MOD_TEXT) -> str:
    """Put the text on one line, but keep the signs of a gamepad's buttons."""
    return "".join(letter if letter.isprintable() or letter in GLYPHS else " " for letter in text[:longest])


def asset_named(name: str) -> str:
    """Return the id of a picture or sound, or "" if the name could lead anywhere else on the disk."""
    try:
        return fold(safe_pack_path(name))
    except ResourceError:
        return ""


def travel_name(action: Action) -> str:
    return re.sub("[^a-z0-9_]", lambda found: f"_{ord(found[0]):x}", action.name)[:40] or "_"


def pack_drawing(calls: Iterable[DrawCall]) -> bytes:
    """Calls past the limits are left out."""
    return zlib.compress(msgspec.msgpack.encode(list(_within_limits(calls)), enc_hook=_terms_of))


def unpack_drawing(packed: bytes) -> list[DrawCall]:
    try:
        data = zlib.decompressobj().decompress(packed, LARGEST_DRAWING)
    except zlib.error as error:
        raise Misbehaved("a damaged drawing") from error
    return list(_within_limits(decode(_CALLS, data)))


def _within_limits(calls: Iterable[DrawCall]) -> Iterator[DrawCall]:
    characters = 0
    for call in islice(calls, MOST_DRAW_CALLS):
        is_fit = len(call.text) <= MAX_MOD_TEXT and call.text.isprintable()
        kept = call if is_fit else replace(call, text=showable(call.text))
        if (characters := characters + len(kept.text)) > MOST_DRAWN_CHARACTERS:
            return
        yield kept


def _terms_of(number: ScreenNumber) -> object:
    """Whole terms take one byte, and rounding keeps a sum's last digits from passing for a change."""
    if not all(abs(term) <= FARTHEST for term in number.terms):
        return float(number)
    return [int(term) if term == int(term) else round(term, 4) for term in number.terms]
