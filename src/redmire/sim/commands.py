"""The commands that change a run between two ticks. They may come from a replay file, so every field has a range."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from redmire.content.mechanisms import Amount, Distance, Id
from redmire.content.schema import MAX_PLAYERS
from redmire.sim.checking import Record

MAX_NOTE = 65_536
WALL_JOB = "wall"

ShopMoveName = Literal["buy", "lock", "reroll", "sell", "sell_gun", "merge", "route", "ready", "unready", "retire"]
PlayerIndex = Annotated[int, Meta(ge=0, lt=MAX_PLAYERS)]
Coordinate = Annotated[float, Meta(ge=-100_000, le=100_000)]
Position = tuple[Coordinate, Coordinate]
Uid = Annotated[int, Meta(ge=0, le=2**32 - 1)]
Uids = Annotated[tuple[Uid, ...], Meta(max_length=256_000)]


class _RunCommand(Record, frozen=True):
    """A change to a run between two ticks. Unless it says otherwise, `Run.apply` returns the players affected.

    Replays store the tag, so it never changes.
    """


class PickPerk(_RunCommand, frozen=True, tag="PickPerk"):
    """Take a perk from `Run.perk_offer(player)`. Returns 0, and does nothing, if none is due or it is not offered."""

    player: PlayerIndex
    perk: Id


class Reroll(_RunCommand, frozen=True, tag="Reroll"):
    """Change a player's offer of perks. Returns 0, and does nothing, if none is due or no reroll is left."""

    player: PlayerIndex


class TypeWord(_RunCommand, frozen=True, tag="TypeWord"):
    """Enter a word in Typ-o-Shooter. Returns 1 if a creature bore it, else 0."""

    word: Annotated[str, Meta(max_length=1024)]


class God(_RunCommand, frozen=True, tag="God"):
    """Make all players immune to harm, or mortal again."""

    on: bool = True


class Give(_RunCommand, frozen=True, tag="Give"):
    """Give a weapon, perk, bonus or ware to one living player, or by default to all."""

    item: Id
    player: PlayerIndex | None = None


class AddXp(_RunCommand, frozen=True, tag="AddXp"):
    """Give experience to all living players."""

    amount: Annotated[int, Meta(ge=0, le=1_000_000_000)]


class Spawn(_RunCommand, frozen=True, tag="Spawn"):
    """Add creatures around a position, by default in a ring around the players. Returns how many fitted the pool."""

    creature: Id
    count: Annotated[int, Meta(ge=0, le=1_000_000_000)] = 1
    position: Position | None = None


class KillAll(_RunCommand, frozen=True, tag="KillAll"):
    """Kill every creature, with no offspring, bursts, drops or experience. Returns how many."""


class Die(_RunCommand, frozen=True, tag="Die"):
    """Kill all players and so end the run, even under `God`."""


class SetFriendlyFire(_RunCommand, frozen=True, tag="SetFriendlyFire"):
    """Let shots hurt other players, or stop them."""

    on: bool


class AddScore(_RunCommand, frozen=True, tag="AddScore"):
    """Add to the score of a mode that is not ranked by time."""

    points: Annotated[int, Meta(ge=-1_000_000_000, le=1_000_000_000)]


class Heal(_RunCommand, frozen=True, tag="Heal"):
    """Give health to a living player, up to the maximum."""

    player: PlayerIndex
    amount: Amount


class Hurt(_RunCommand, frozen=True, tag="Hurt"):
    """Hurt a player as a creature would: shields, armour and dodging apply."""

    player: PlayerIndex
    amount: Amount


class Explode(_RunCommand, frozen=True, tag="Explode"):
    """Set off a blast that hurts creatures only. Returns how many it killed."""

    position: Position
    radius: Distance = 120
    damage: Amount = 200
    player: PlayerIndex | None = None  # whose kills they are


class DropPickup(_RunCommand, frozen=True, tag="DropPickup"):
    """Lay a weapon or bonus on the ground. Returns 0 if there are too many already, else 1."""

    item: Id
    position: Position


class EndRun(_RunCommand, frozen=True, tag="EndRun"):
    """End the run as "won" or "died"."""

    won: bool


class Deploy(_RunCommand, frozen=True, tag="Deploy"):
    """Give a player an ally, by default where they stand. Returns 0 if there are too many already, else 1."""

    ally: Id
    player: PlayerIndex = 0
    position: Position | None = None


class Build(_RunCommand, frozen=True, tag="Build"):
    """In a siege, spend scrap at a point: `job` is an ally's id, "wall", "upgrade", "repair" or "sell"."""

    player: PlayerIndex
    job: Id
    position: Position


class CallWave(_RunCommand, frozen=True, tag="CallWave"):
    """End a siege's break now or, with `hold`, make it last until it is ended. Likewise for a table of waves."""

    hold: bool = False


class ShopMove(_RunCommand, frozen=True, tag="ShopMove"):
    """One player's move in an expedition's shop. Returns 0, and costs nothing, if it cannot be made.

    `slot` counts from 0. It is an offer for "buy" and "lock", a mounted gun for "merge" and "sell_gun", and one of the
    two sites for "route". "sell" takes the id of a `ware`. "retire" ends a run that has been won.
    """

    player: PlayerIndex
    move: ShopMoveName
    slot: Annotated[int, Meta(ge=0, le=3)] = 0
    ware: Id | None = None


class Damage(_RunCommand, frozen=True, tag="Damage"):
    """Wound creatures, past armour and guards. Like the next three, it returns how many of them live."""

    creatures: Uids
    amount: Amount
    player: PlayerIndex | None = None  # whose kills they are


class Push(_RunCommand, frozen=True, tag="Push"):
    """Give creatures a speed that wears off, and takes them about a ninth as far as that."""

    creatures: Uids
    velocity: Position


class Remove(_RunCommand, frozen=True, tag="Remove"):
    """As `KillAll`, for some."""

    creatures: Uids


class Retarget(_RunCommand, frozen=True, tag="Retarget"):
    """Set creatures on an ally or a player while that lives; with neither, let them choose again."""

    creatures: Uids
    player: PlayerIndex | None = None
    ally: Uid | None = None


class MoveCreature(_RunCommand, frozen=True, tag="MoveCreature"):
    """To the nearest free place, like the next two. Returns 0 if it is gone, else 1."""

    creature: Uid
    position: Position


class MovePlayer(_RunCommand, frozen=True, tag="MovePlayer"):
    player: PlayerIndex
    position: Position


class MoveAlly(_RunCommand, frozen=True, tag="MoveAlly"):
    ally: Uid
    position: Position


class RemoveAlly(_RunCommand, frozen=True, tag="RemoveAlly"):
    """Without its effect. Returns 0 if it is gone, else 1."""

    ally: Uid


class Fire(_RunCommand, frozen=True, tag="Fire"):
    """One shot of a weapon from a point at another, for a player. Returns how many projectiles that was."""

    weapon: Id
    position: Position
    target: Position
    player: PlayerIndex = 0


class SetTile(_RunCommand, frozen=True, tag="SetTile"):
    """Put a tile that breaks on free floor, or floor in its place. Returns 0 if that does not fit there, else 1."""

    tile: Literal["floor", "rampart", "barricade", "barrel"]
    position: Position


class Tune(_RunCommand, frozen=True, tag="Tune"):
    """Change one field of the content for the rest of the run."""

    path: Annotated[str, Meta(max_length=200)]
    value: Annotated[str, Meta(max_length=200)]


class Note(_RunCommand, frozen=True, tag="Note"):
    """One key of a mod's state, as JSON; empty if it is gone. It changes nothing in the run."""

    mod: Annotated[str, Meta(max_length=300)]
    key: Annotated[str, Meta(max_length=300)]
    value: Annotated[str, Meta(max_length=MAX_NOTE)]


class Arrive(_RunCommand, frozen=True, tag="Arrive"):
    """A further player joins, beside the others and at their level. From then on a tick takes one more input."""

    trooper: Id | None = None  # none in a run without troopers


ModsCommand: TypeAlias = (
    Damage | Push | Remove | Retarget | MoveCreature | MovePlayer | MoveAlly | RemoveAlly | Fire | SetTile
)
ModeCommand: TypeAlias = Build | CallWave | ShopMove
RunCommand: TypeAlias = (
    PickPerk | TypeWord | God | Give | AddXp | Spawn | KillAll | Die | SetFriendlyFire
    | AddScore | Heal | Hurt | Explode | DropPickup | EndRun | Deploy | ModeCommand | Reroll
    | ModsCommand | Tune | Note | Arrive
)  # fmt: skip
