"""The autopilot's reflexes. They only read the world, and write to the pilot's own record."""

from typing import Annotated, Any

from redmire.content.schema import MAX_ENTRIES, MAX_PLAYERS
from redmire.sim.dtypes import PLAYER_RADIUS, REVIVING_REACH, TAKING_REACH, Act, PickupKind, record_type
from redmire.sim.inputs import ABILITY, FIRE, INPUT, MOVE_SCALE, RELOAD, SWAP, TAKE
from redmire.sim.kernels.core.basics import DEGREE, clamp, direction, polar, rotated
from redmire.sim.kernels.core.ground import centre_of, first_obstacle, ground_at, in_sight, slide, tile_at
from redmire.sim.kernels.core.jit import helper, kernel
from redmire.sim.kernels.core.powers import LEVEL_GAIN
from redmire.sim.kernels.core.world import NOBODY, TICK, Player, WorldArray, WorldRecord
from redmire.sim.kernels.creatures.marks import covers
from redmire.sim.kernels.players.movement import RUN_SPEED
from redmire.sim.kinds import Stat
from redmire.sim.tiles import ARRIVED, WAY_X, WAY_Y, Tile

MAX_THREATS = 192
SIGHT = 300.0  # of threats
HEADINGS = 16
LOOK_AHEAD = 0.4  # seconds
REACTION_TICKS = 12  # between two decisions where to go: about a person's reaction time
AIM_RATE = 0.22  # the share of the way to the target that the gun turns in a tick
SWAY, SWAY_TICKS = 4 * DEGREE, 53  # its hand is no steadier than a person's
ON_TARGET = 0.96  # cosine
WALL_WARINESS = 170.0
PICKUP_SIGHT, COIN_SIGHT = 520.0, 700.0
NEST_PRIORITY = 0.4  # a nest counts as this much nearer than it is
FIGHTING_RANGE = 330.0
SAFE_TO_RELOAD = 380.0
NEAREST_AIM = 60.0
HIDDEN_PENALTY = 9.0  # on the square of the distance to a creature behind a wall
SIGHT_TESTS = 48
GUARD_RANGE = 380.0  # from a vital ally
LONGEST_WAY = 600  # tiles
MARK_DANGER, NOTICING_SECONDS = 7.0, 0.2
CORNERED, ABILITY_RANGE, NEEDS_HEALING = 45.0, 240.0, 0.7

THREAT = record_type(x="f8", y="f8", velocity_x="f8", velocity_y="f8", radius="f8", weight="f8")
PILOT = record_type(
    inputs=(INPUT, MAX_PLAYERS),
    weapon_ratings=("f8", MAX_ENTRIES),
    reaches=("f8", MAX_ENTRIES),
    threat_count="i8",
    threats=(THREAT, MAX_THREATS),
)
Pilot = Annotated[Any, PILOT]
PilotArray = Annotated[Any, PILOT, "array"]


@helper
def _note(pilot: Pilot, player: Player, x: float, y: float, dx: float, dy: float, radius: float, weight: float) -> None:
    """Remember a threat in sight that moved by (dx, dy) in the last tick."""
    if abs(x - player.x) < SIGHT and abs(y - player.y) < SIGHT and pilot.threat_count < MAX_THREATS:
        threat = pilot.threats[pilot.threat_count]
        pilot.threat_count += 1
        threat.x, threat.y, threat.velocity_x, threat.velocity_y = x, y, dx / TICK, dy / TICK
        threat.radius, threat.weight = radius, weight


@helper
def _survey(world: WorldRecord, pilot: Pilot, player: Player) -> None:
    pilot.threat_count = 0
    for index in range(world.status.projectile_count):
        shot = world.projectiles[index]
        if shot.owner == NOBODY:
            _note(pilot, player, shot.x, shot.y, shot.x - shot.prev_x, shot.y - shot.prev_y, 0.0, 0.5)
    for index in range(world.status.creature_count):
        creature = world.creatures[index]
        if abs(creature.x - player.x) >= SIGHT or abs(creature.y - player.y) >= SIGHT:
            continue
        if creature.frozen > 0 and not in_sight(world, player.x, player.y, creature.x, creature.y):
            continue  # or it would stare at the corner for ever
        if creature.act >= Act.LEAPING:  # its mark is what counts
            continue
        kind = world.creature_kinds[creature.kind]
        dx, dy = creature.x - creature.prev_x, creature.y - creature.prev_y
        _note(
            pilot,
            player,
            creature.x,
            creature.y,
            dx,
            dy,
            max(creature.radius, kind.burst.radius / 2),
            1 + kind.bite / 15,
        )


@helper
def _danger(world: WorldRecord, pilot: Pilot, player: Player, velocity_x: float, velocity_y: float) -> float:
    """How bad it would be to go that way for a moment."""
    danger = 0.0
    if world.rules.has_tiles:
        dx, dy = velocity_x * LOOK_AHEAD, velocity_y * LOOK_AHEAD
        x, y = slide(world, player.x, player.y, dx, dy, PLAYER_RADIUS, Tile.BARRICADE.value)
        danger = polar(player.x + dx - x, player.y + dy - y)[2] / 120
        velocity_x, velocity_y = (x - player.x) / LOOK_AHEAD, (y - player.y) / LOOK_AHEAD
        for share in (0.2, 0.6, 1.0):
            ground = ground_at(world, player.x + (x - player.x) * share, player.y + (y - player.y) * share)
            danger += 8.0 if ground == Tile.LAVA else 0.05 if ground != Tile.FLOOR else 0.0
    for index in range(pilot.threat_count):
        threat = pilot.threats[index]
        dx, dy = threat.x - player.x, threat.y - player.y
        closing_x, closing_y = threat.velocity_x - velocity_x, threat.velocity_y - velocity_y
        nearest_at = -(dx * closing_x + dy * closing_y) / (closing_x * closing_x + closing_y * closing_y + 1)
        time = clamp(nearest_at, LOOK_AHEAD / 2, LOOK_AHEAD * 1.5)
        _, _, distance = polar(dx + closing_x * time, dy + closing_y * time)
        nearness = 50 / (max(distance - threat.radius - PLAYER_RADIUS, 0.0) + 25)
        danger += threat.weight * nearness * nearness
    for index in range(world.status.mark_count):
        mark = world.marks[index]
        attack = world.attack_kinds[mark.attack]
        if attack.damage > 0 and mark.warning - mark.time_left > NOTICING_SECONDS:
            x, y = player.x + velocity_x * mark.time_left, player.y + velocity_y * mark.time_left
            danger += MARK_DANGER * covers(mark, attack, x, y, 2 * PLAYER_RADIUS)
    x, y = player.x + velocity_x * LOOK_AHEAD, player.y + velocity_y * LOOK_AHEAD
    for clearance in (x, y, world.rules.width - x, world.rules.height - y):
        intrusion = max(0.0, 1 - clearance / WALL_WARINESS)
        danger += 2.5 * intrusion * intrusion
    return danger


@helper
def _pick_target(world: WorldRecord, player: Player) -> int:
    best, best_distance, tests = NOBODY, 1e30, 0
    for index in range(world.status.creature_count):
        creature = world.creatures[index]
        dx, dy = creature.x - player.x, creature.y - player.y
        square = dx * dx + dy * dy
        if world.creature_kinds[creature.kind].brood.count > 0:
            square *= NEST_PRIORITY * NEST_PRIORITY
        if creature.act >= Act.UNDERGROUND:
            continue
        if square < best_distance and world.rules.has_tiles and tests < SIGHT_TESTS:
            tests += 1
            square *= 1.0 if in_sight(world, player.x, player.y, creature.x, creature.y) else HIDDEN_PENALTY
        if square < best_distance:
            best, best_distance = index, square
    return best


@helper
def _waypoint(world: WorldRecord, player: Player, target: int) -> tuple[float, float]:
    """The first point in sight on the target's way here, or the barricade that hides the one before it."""
    x, y = float(world.creatures[target].x), float(world.creatures[target].y)
    if in_sight(world, player.x, player.y, x, y):
        return x, y
    tile = tile_at(world, x, y)
    for _ in range(LONGEST_WAY):
        way = world.tiles[tile].way
        if way == ARRIVED:
            break
        tile += WAY_Y[way] * world.rules.tile_columns + WAY_X[way]
        way_x, way_y = centre_of(world, tile)
        dx, dy, distance = polar(way_x - player.x, way_y - player.y)
        obstacle, _ = first_obstacle(world, player.x, player.y, dx, dy, distance)
        if obstacle == NOBODY or obstacle == tile:  # noqa: SIM109  (a tuple compiles slowly)
            return way_x, way_y
    return x, y


@helper
def _rating(pilot: Pilot, player: Player, weapon: int) -> float:
    return float(pilot.weapon_ratings[weapon] * (1 + LEVEL_GAIN * player.weapon_levels[weapon]))


@helper
def _is_wanted(pilot: Pilot, player: Player, weapon: int) -> bool:
    twin = weapon == player.weapon and player.spare != NOBODY
    return twin or _rating(pilot, player, weapon) > _rating(pilot, player, player.weapon)


@helper
def _lure(world: WorldRecord, pilot: Pilot, player: Player, target: int) -> tuple[float, float]:
    """Where it would like to go, danger aside: to a pickup worth having, into range, or to the middle."""
    lure_x, lure_y, distance = polar(world.rules.width / 2 - player.x, world.rules.height / 2 - player.y)
    strength = min(distance / 3000, 0.15)
    if target != NOBODY:
        x, y = _waypoint(world, player, target)
        dx, dy, distance = polar(x - player.x, y - player.y)
        if x != world.creatures[target].x and ground_at(world, x, y) < Tile.BARRICADE:
            lure_x, lure_y, strength = dx, dy, 0.45
        elif distance > min(0.7 * pilot.reaches[player.weapon], FIGHTING_RANGE):
            lure_x, lure_y, strength = dx, dy, 0.25
    nearest = COIN_SIGHT
    for index in range(world.status.coin_count):
        coin = world.coins[index]
        dx, dy, distance = polar(coin.x - player.x, coin.y - player.y)
        if distance < nearest and in_sight(world, player.x, player.y, coin.x, coin.y):
            lure_x, lure_y, strength, nearest = dx, dy, 0.7, distance
    nearest = PICKUP_SIGHT
    for index in range(world.status.pickup_count):
        pickup = world.pickups[index]
        dx, dy, distance = polar(pickup.x - player.x, pickup.y - player.y)
        if not in_sight(world, player.x, player.y, pickup.x, pickup.y):
            continue
        if pickup.kind == PickupKind.BONUS or _is_wanted(pilot, player, pickup.index):
            if distance < nearest:
                lure_x, lure_y, strength, nearest = dx, dy, 0.9, distance
        elif distance < 70 and not world.mode.spare_weapon:  # a worse weapon: step around it
            return -dx * 0.9, -dy * 0.9
    for number in range(world.rules.player_count if world.mode.revive > 0 else 0):
        dx, dy, distance = polar(world.players[number].x - player.x, world.players[number].y - player.y)
        if not world.players[number].alive and distance < PICKUP_SIGHT:
            lure_x, lure_y, strength = dx, dy, min(distance / REVIVING_REACH, 1.0)
    for place in range(world.status.ally_count):
        ally = world.allies[place]
        dx, dy, distance = polar(ally.x - player.x, ally.y - player.y)
        if world.ally_kinds[ally.kind].vital and distance > (GUARD_RANGE if target != NOBODY else GUARD_RANGE / 3):
            return dx, dy
    return lure_x * strength, lure_y * strength


@helper
def _choose_move(world: WorldRecord, pilot: Pilot, player: Player, target: int) -> None:
    _survey(world, pilot, player)
    lure_x, lure_y = _lure(world, pilot, player, target)
    speed, keys = RUN_SPEED * player.stats[Stat.SPEED.value], pilot.inputs[player.number]
    # A liking for the way it is going keeps it from dithering.
    lure_x, lure_y = lure_x + player.velocity_x / speed * 0.1, lure_y + player.velocity_y / speed * 0.1
    best = _danger(world, pilot, player, 0.0, 0.0) - 0.12
    keys.move_x = keys.move_y = 0
    for heading in range(HEADINGS):
        dx, dy = direction(heading / HEADINGS)
        cost = _danger(world, pilot, player, dx * speed, dy * speed) - dx * lure_x - dy * lure_y
        if cost < best:
            best, keys.move_x, keys.move_y = cost, int(dx * MOVE_SCALE), int(dy * MOVE_SCALE)


@helper
def _choose_fire(world: WorldRecord, pilot: Pilot, player: Player, target: int) -> None:
    keys, weapon = pilot.inputs[player.number], world.weapon_kinds[player.weapon]
    dx, dy, _ = polar(player.facing_x, player.facing_y)
    distance = 2 * SAFE_TO_RELOAD
    keys.buttons = 0
    if target != NOBODY:
        creature = world.creatures[target]
        x, y = _waypoint(world, player, target)
        seen, breaks = (
            x == creature.x and in_sight(world, player.x, player.y, x, y),
            ground_at(world, x, y) == Tile.BARRICADE,
        )
        _, _, distance = polar(x - player.x, y - player.y)
        lead = min(distance / weapon.speed, 0.6) / TICK if seen and not weapon.beam else 0.0
        wish_x, wish_y, _ = polar(
            x + (creature.x - creature.prev_x) * lead - player.x, y + (creature.y - creature.prev_y) * lead - player.y
        )
        sway, _ = direction(world.status.ticks / SWAY_TICKS)
        wish_x, wish_y = rotated(wish_x, wish_y, sway * SWAY)
        if dx * wish_x + dy * wish_y < -0.5:  # blending opposites would never turn it
            side = 1.0 if dx * wish_y - dy * wish_x > 0 else -1.0
            dx, dy, _ = polar(dx - dy * side * 2 * AIM_RATE, dy + dx * side * 2 * AIM_RATE)
        else:
            dx, dy, _ = polar(dx + (wish_x - dx) * AIM_RATE, dy + (wish_y - dy) * AIM_RATE)
        in_range = distance - creature.radius < min(pilot.reaches[player.weapon], 2 * FIGHTING_RANGE)
        aimed = in_range and (seen or breaks) and dx * wish_x + dy * wish_y > ON_TARGET
        if (aimed and not player.reloading) or player.charge > 0:
            keys.buttons = FIRE
    if distance > SAFE_TO_RELOAD and keys.buttons == 0 and 2 * player.ammo < player.clip:
        keys.buttons = RELOAD
    reach = clamp(distance, NEAREST_AIM, 2 * FIGHTING_RANGE)
    keys.aim_x, keys.aim_y = int(player.x + dx * reach + 0.5), int(player.y + dy * reach + 0.5)


@helper
def _wants_ability(world: WorldRecord, player: Player, target: int) -> bool:
    ability = world.troopers[player.number].ability
    if ability.effect.heal > 0:
        return bool(player.health < player.max_health * NEEDS_HEALING)
    if target == NOBODY:
        return False
    creature = world.creatures[target]
    gap = polar(creature.x - player.x, creature.y - player.y)[2] - creature.radius
    if ability.stats[Stat.SHIELD.value] > 0:
        return bool(gap < CORNERED or player.flash > 0)
    return bool(gap < (0.7 * ability.effect.blast_radius if ability.effect.blast_radius > 0 else ABILITY_RANGE))


@helper
def _choose_taps(world: WorldRecord, pilot: Pilot, player: Player, target: int) -> None:
    taps = 0
    if world.troopers[player.number].ability.present and player.ability_wait == 0:
        taps |= ABILITY * _wants_ability(world, player, target)
    if player.spare != NOBODY and _rating(pilot, player, player.spare) > _rating(pilot, player, player.weapon):
        taps |= SWAP
    for index in range(world.status.pickup_count if player.spare != NOBODY else 0):
        pickup = world.pickups[index]
        near = polar(pickup.x - player.x, pickup.y - player.y)[2] < TAKING_REACH / 2
        if near and pickup.kind == PickupKind.WEAPON and _is_wanted(pilot, player, pickup.index):
            taps |= TAKE
    pilot.inputs[player.number].buttons |= taps & ~player.held


@kernel
def steer(worlds: WorldArray, pilots: PilotArray) -> None:
    """Fill in the input record of every living player."""
    world, pilot = worlds[0], pilots[0]
    for number in range(world.rules.player_count):
        player = world.players[number]
        if player.alive:
            target = _pick_target(world, player)
            if (world.status.ticks + number) % REACTION_TICKS == 0:
                _choose_move(world, pilot, player, target)
            _choose_fire(world, pilot, player, target)
            _choose_taps(world, pilot, player, target)
