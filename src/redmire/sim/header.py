"""What a run starts from. It may come from a replay file, so every field has a range."""

import unicodedata
from typing import Annotated

from msgspec import Meta

from redmire.content.choices import MAX_MUTATORS
from redmire.content.expedition import MAX_DANGER
from redmire.content.mechanisms import Id
from redmire.content.schema import MAX_PLAYERS, ArenaSide, Waves
from redmire.sim.checking import Record

# Raise it when the same records must play out differently, and test the header's version at that place; also when
# the built-in content plays differently, which starts new score tables.
RULES_VERSION = 3
TICKS_PER_SECOND = 60
MAX_WORDS = 200_000
MAX_WORD_LENGTH = 64

Word = Annotated[str, Meta(max_length=MAX_WORD_LENGTH)]


def word_key(text: str) -> str:
    """The form in which Typ-o compares words: trimmed, without case, and with accents composed."""
    return unicodedata.normalize("NFC", text.strip().casefold())


class CustomRules(Record, frozen=True):
    """The rules of a mod's own run. Without `waves` or `survival_spawner`, only commands spawn creatures."""

    arena: tuple[ArenaSide, ArenaSide] = (1600, 1200)
    ground: Id = "meadow"
    start_weapon: Id = "pistol"
    drops: bool = True
    perks: bool = True
    waves: Waves = ()  # as in a quest: the run is won when table and field are empty
    survival_spawner: bool = False
    terrain: Id | None = None


class RunHeader(Record, frozen=True):
    """What a run starts from."""

    mode: Id
    seed: Annotated[int, Meta(ge=0, le=2**63 - 1)] = 0
    players: Annotated[int, Meta(ge=1, le=MAX_PLAYERS)] = 1
    quest: Annotated[str, Meta(max_length=40)] | None = None  # "1.1", for a mode of quests
    unlocked_weapons: tuple[Id, ...] | None = None  # those that drop; None: all
    unlocked_perks: tuple[Id, ...] | None = None  # those on offer; None: all
    friendly_fire: bool = False
    words: Annotated[tuple[Word, ...], Meta(max_length=MAX_WORDS)] = ()  # Typ-o needs at least one
    rules: CustomRules | None = None  # in place of a mode from the content
    rules_version: Annotated[int, Meta(ge=1, le=RULES_VERSION)] = RULES_VERSION
    arena: Id | None = None  # in place of the mode's own terrain
    difficulty: Id | None = None
    troopers: Annotated[tuple[Id, ...], Meta(max_length=MAX_PLAYERS)] = ()  # one for each player, or none
    mutators: Annotated[tuple[Id, ...], Meta(max_length=MAX_MUTATORS)] = ()
    daily: Annotated[str, Meta(pattern=r"^([0-9]{4}-[0-9]{2}-[0-9]{2})?\Z")] = ""  # the UTC date whose run it is
    danger: Annotated[int, Meta(ge=0, le=MAX_DANGER)] = 0  # Only an expedition has one.
    unlocked_wares: tuple[Id, ...] | None = None  # The shop sells these, or all for None.
    map: Annotated[str, Meta(max_length=400)] = ""  # This is the `MapKey` of the map whose level it is.
