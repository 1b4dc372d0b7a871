"""What a host and its guests say to each other about the host's mods. None of it is code."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from redmire.net.limits import (
    ART_PIECE,
    LARGEST_ART,
    LARGEST_DRAWING,
    MAX_KEY_LABEL,
    MAX_MOD_TEXT,
    MOST_ACTION_KEYS,
    MOST_MOD_ACTIONS,
    MOST_MODS_WITH_ART,
)
from redmire.sim.commands import PlayerIndex

Count = Annotated[int, Meta(ge=0, le=2**31)]
Text = Annotated[str, Meta(max_length=MAX_MOD_TEXT)]
ActionName = Annotated[str, Meta(pattern=r"^[a-z0-9_]{1,40}\Z")]
Digest = Annotated[str, Meta(pattern=r"^[0-9a-f]{32}\Z")]


class _ModMessage(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    pass


class ActionOffer(_ModMessage, frozen=True):
    mod: Text
    name: ActionName
    label: Text
    keys: Annotated[tuple[Text, ...], Meta(max_length=MOST_ACTION_KEYS)]


class ArtOffer(_ModMessage, frozen=True):
    """One mod's pictures and sounds."""

    mod: Text
    digest: Digest
    size: Annotated[int, Meta(ge=1, le=LARGEST_ART)]


class ModOffers(_ModMessage, frozen=True, tag=20):
    """It is sent whenever it changes, and first on each new connection."""

    actions: Annotated[tuple[ActionOffer, ...], Meta(max_length=MOST_MOD_ACTIONS)] = ()
    art: Annotated[tuple[ArtOffer, ...], Meta(max_length=MOST_MODS_WITH_ART)] = ()


class OfferedOption(_ModMessage, frozen=True):
    label: Text
    description: Text
    note: Text
    icon: Text
    enabled: bool


class ModQuestion(_ModMessage, frozen=True, tag=21):
    """The dialog that waits for one of this guest's players. Without options it says that none does."""

    number: Count = 0
    epoch: Count = 0
    tick: Count = 0
    player: PlayerIndex = 0
    title: Text = ""
    text: Text = ""
    options: Annotated[tuple[OfferedOption, ...], Meta(max_length=9)] = ()


class ModAnswer(_ModMessage, frozen=True, tag=22):
    number: Count
    option: Count | None


class ModButton(_ModMessage, frozen=True, tag=23):
    """How an action's button stands for one player, and what that player's key for it is called."""

    name: ActionName
    player: PlayerIndex
    pressed: bool
    held: bool
    key: Annotated[str, Meta(max_length=MAX_KEY_LABEL)]


class ModDrawing(_ModMessage, frozen=True, tag=24):
    """All that the mods draw, until the next one comes. `online/mod_data.py` packs it."""

    number: Count
    calls: Annotated[bytes, Meta(max_length=LARGEST_DRAWING)]


class DrawingReceipt(_ModMessage, frozen=True, tag=25):
    number: Count


class ModLine(_ModMessage, frozen=True, tag=26):
    text: Text


class ModSound(_ModMessage, frozen=True, tag=27):
    sound: Text
    volume: Annotated[float, Meta(ge=0, le=1)]
    pan: Annotated[float, Meta(ge=-1, le=1)]


class ArtRequest(_ModMessage, frozen=True, tag=28):
    digest: Digest
    start: Count


class ArtPiece(_ModMessage, frozen=True, tag=29):
    digest: Digest
    start: Count
    data: Annotated[bytes, Meta(max_length=ART_PIECE)]


ToMods: TypeAlias = ModAnswer | ModButton | DrawingReceipt | ArtRequest
FromMods: TypeAlias = ModOffers | ModQuestion | ModDrawing | ModLine | ModSound | ArtPiece
