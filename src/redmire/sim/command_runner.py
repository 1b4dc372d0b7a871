"""Carries out the commands that act on the world. Each returns a count, as its class in `commands` says."""

import math

from redmire.content.schema import Content
from redmire.sim.commands import (
    AddScore,
    AddXp,
    Deploy,
    Die,
    DropPickup,
    Explode,
    Give,
    God,
    Heal,
    Hurt,
    KillAll,
    PickPerk,
    Reroll,
    RunCommand,
    SetFriendlyFire,
    Spawn,
)
from redmire.sim.dtypes import PickupKind, Records
from redmire.sim.kernels import steps as kernels
from redmire.sim.kernels.core.world import DISMISSED, NOBODY
from redmire.sim.kernels.tick import settle
from redmire.sim.modes.choice import require
from redmire.sim.perk_offers import PerkOffers
from redmire.sim.spawner import GOLDEN_TURN, Spawner, around

SPAWN_RING = 300.0  # the inner radius of the default ring
ROOM_PER_CREATURE = 1.5  # in areas of its body


class CommandRunner:
    """One run's interpreter of commands. It checks ids and player numbers; the kernels trust what they get."""

    def __init__(self, worlds: Records, content: Content, spawner: Spawner, offers: PerkOffers) -> None:
        self._worlds, self._content, self._spawner, self._offers = worlds, content, spawner, offers
        self._world = spawner.world
        powers = [*content.bonuses, *content.perks]
        # A ware may share its id with a mod's weapon or perk, which then wins.
        self._items = {name: (int(PickupKind.BONUS), index) for index, name in enumerate(content.wares, len(powers))}
        self._items |= {name: (int(PickupKind.WEAPON), index) for index, name in enumerate(content.weapons)}
        self._items |= {name: (int(PickupKind.BONUS), index) for index, name in enumerate(powers)}

    def carry_out(self, command: RunCommand) -> int:
        """Raises ValueError, having changed nothing, if the command names something that is not there."""
        worlds, status = self._worlds, self._world.status
        match command:
            case PickPerk(player, perk):
                return self._pick_perk(player, perk)
            case Reroll(player):
                done = self._living(player) and self._world.players[player]["perks_due"]
                done = bool(done and self._offers.rerolls_left(player))
                self._world.players[player]["rerolls_used"] += done
                return int(done)
            case Give(item, player):
                return self._give(item, self._living(player))
            case Spawn():
                return self._spawn(command)
            case DropPickup(item, (x, y)):
                require(item, self._content.weapons.keys() | self._content.bonuses.keys(), "weapon or bonus")
                return int(kernels.drop(worlds, *self._items[item], x, y))
            case Explode((x, y), radius, damage, player):
                self._living(player)
                kills = int(status["kills"])
                kernels.explode(worlds, x, y, radius, damage, NOBODY if player is None else player)
                settle(worlds)
                return int(status["kills"]) - kills
            case Deploy(ally, player, position):
                kind = list(self._content.allies).index(require(ally, self._content.allies, "ally"))
                self._living(player)
                x, y = position or self._world.players[["x", "y"]][player].tolist()
                return int(kernels.deploy(worlds, kind, x, y, player) >= 0)
            case KillAll():
                creatures, status["waiting_count"] = self._world.creatures, 0
                creatures["health"], creatures["attacker"] = 0, DISMISSED
                return len(creatures)
            case God(on):
                status["god"] = on
            case SetFriendlyFire(on):
                status["friendly_fire"] = on
            case AddScore(points):
                status["points"] += points
            case AddXp() | Heal() | Hurt() | Die():
                return self._affect_players(command)
        return len(self._world.players)

    def _affect_players(self, command: AddXp | Heal | Hurt | Die) -> int:
        players = self._living(command.player if isinstance(command, Heal | Hurt) else None)
        for player in players:
            match command:
                case AddXp(amount):
                    kernels.add_xp(self._worlds, player, float(amount))
                case Heal(_, health):
                    self._world.players["health"][player] += health  # settling cuts it to the maximum
                case Hurt(_, damage):
                    kernels.hurt(self._worlds, player, damage)
                case Die():
                    kernels.slay(self._worlds, player)
        return len(players)

    def _living(self, player: int | None) -> list[int]:
        """That player if alive, or for None all who are."""
        alive = self._world.players["alive"]
        if player is not None and player >= len(alive):
            raise ValueError(f"No player {player} in a run of {len(alive)}; they count from 0")
        return [number for number in range(len(alive)) if alive[number] and player in (None, number)]

    def _pick_perk(self, player: int, perk: str) -> int:
        require(perk, self._content.perks, "perk")
        if not self._living(player) or perk not in self._offers.offer(player):
            return 0
        record = self._world.players[player]
        if record["perks_due"] == 0:
            return 0
        record["perks_due"] -= 1
        record["perks_picked"] += 1
        return self._give(perk, [player])

    def _give(self, item: str, players: list[int]) -> int:
        kind, index = self._items[require(item, self._items, "weapon, perk or bonus")]
        for player in players:
            kernels.give(self._worlds, player, kind, index)
        self._offers.recount()
        return len(players)

    def _spawn(self, command: Spawn) -> int:
        """Lay them out like a sunflower's seeds: a disc at a position, or a ring around the players."""
        kind = list(self._content.creatures).index(require(command.creature, self._content.creatures, "creature"))
        radius = self._world.creature_kinds[kind].radius
        if command.position is None:
            players = self._spawner.player_positions()
            x, y = (math.fsum(axis) / len(players) for axis in zip(*players, strict=True))
            hole = SPAWN_RING
        else:
            (x, y), hole = command.position, 0.0
        count = min(command.count, self._world.most_creatures + 1)
        # A crowd too large for the arena is packed tighter, rather than heaped along the edge.
        room = min(ROOM_PER_CREATURE * radius * radius, self._world.width * self._world.height / math.pi / (count + 1))
        turn = self._spawner.random()
        for index in range(count):
            position = around(x, y, turn + index * GOLDEN_TURN, math.sqrt(hole * hole + index * room))
            if not self._spawner.spawn_at(command.creature, *position):
                return index
        return count
