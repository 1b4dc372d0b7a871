"""The players: legs that follow the walk, a torso and gun that follow the aim, and what surrounds them."""

import math

import numpy as np

from redmire.content.schema import Colour, Weapon
from redmire.render.scene.quads import (
    BLACK,
    SHADOW_OFFSET,
    WHITE,
    Floats,
    Pass,
    angle_of,
    heading,
    interpolated,
    join,
    quads,
)
from redmire.render.scene.settings import SceneSettings
from redmire.render.scene.sheets import (
    BODY_GRID,
    CELL_RADII,
    DEATH_CELLS,
    EFFECTS,
    SIGN_GRID,
    SIGNS,
    TORSO_GRID,
    WALK_CELLS,
    FxCell,
    Grid,
    SignCell,
)
from redmire.sim.dtypes import PLAYER_RADIUS, EventKind, Records, pair
from redmire.sim.world import World

BODY_SHEET = "game/trooper"  # A run without troopers uses this sheet.
# They need no telling red from green, and none is near that of hostile shots.
PLAYER_COLOURS = ((0.2, 0.62, 1.0), (1.0, 0.86, 0.15), (0.95, 0.97, 1.0), (0.92, 0.33, 0.05))
SIZE = PLAYER_RADIUS * CELL_RADII * 1.1  # Troopers are a little larger than life, to be found at a glance.
MUZZLE = SIZE * 0.45
DEATH_SECONDS = 0.7
FLASH_SECONDS = 0.075
SWING_SECONDS = 0.2
GHOSTS, GHOST_SECONDS = 5, 0.026  # A dash leaves this many ghosts, this far apart.
RECOIL = 2.5  # world units
WALKING_SPEED = 8.0
HURT = (1.6, 0.35, 0.3)
SHIELD = (0.4, 0.8, 1.0)
AURA = (0.5, 1.0, 0.2)
PLATE_ROW, GUN_ROW = 1, 2
RELOAD_POSES = (1, 2, 3, 3, 2, 1)
FIREARM, ENERGY_GUN, SPRAYER, LAUNCHER = range(4)  # These are the columns of the guns in the sheet.
GUNS = {
    **dict.fromkeys(("rail", "plasma", "arc", "pulse", "beam"), ENERGY_GUN),
    **dict.fromkeys(("flame", "frost"), SPRAYER),
    **dict.fromkeys(("rocket", "saw"), LAUNCHER),
}
# These looks are no guns: they have no muzzle, and the trooper holds their icon, at this length.
HAND_HELD = {"blade": 46.0, "arrow": 38.0, "grenade": 24.0, "boomerang": 30.0}


class TrooperSprites:
    """The sprites of one run's players. `prepare` fills the lists of sprites, each named for where it is drawn."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._alive = world.record["players"]["alive"]  # This covers all four seats, since players may arrive.
        self._since_shot = np.full(len(self._alive), math.inf)
        self._since_death = np.where(self._alive, 0, DEATH_SECONDS)
        self._shots_fired = 0
        self.prepare(1, 0, 1, SceneSettings())

    def absorb(self, events: Records) -> None:
        shooters = events["player"][events["kind"] == EventKind.SHOT]
        # It is negative, so that the flash survives the first `advance` and is seen however slow the frames are.
        self._since_shot[shooters[shooters >= 0]] = -1
        self._shots_fired += len(shooters)

    def advance(self, dt: float) -> None:
        self._since_shot = np.where(self._since_shot < 0, 0, self._since_shot + dt)
        self._since_death = np.where(self._alive, 0, self._since_death + dt)

    def prepare(self, blend: float, time: float, emphasis: float, settings: SceneSettings) -> None:
        self.lights: list[Records] = []
        self.discs: list[Records] = []  # These go under the creatures, so that one that bites is seen.
        self.below: list[Records] = []
        self.bodies: list[Pass] = []
        self.above: list[Records] = []
        self.swirls: list[Records] = []
        players, positions = self._world.players, interpolated(self._world.players, blend)[:, None]
        for number in np.argsort(players["alive"], kind="stable").tolist():
            player, position, colour = players[number : number + 1], positions[number], PLAYER_COLOURS[number]
            if not player["alive"][0]:
                self._add_corpse(number, position, colour)
                continue
            kick = min(max(1 - self._since_shot[number] / FLASH_SECONDS, 0), 1)
            self._add_ring(player, position, colour, emphasis)
            self._add_ability(number, position, colour, time)
            self._add_body(number, position, colour, kick, emphasis**1.25, settings)
            self._add_powers(player, position, time)
            if player["charge"][0]:
                self._add_charge(player, position, time)
            if kick and settings.flashes and self._weapon(player).look not in HAND_HELD:
                self._add_flash(player, position, kick)

    def _sheet(self, number: int) -> str:
        return self._world.troopers[number].sprite if self._world.troopers else BODY_SHEET

    def _add_corpse(self, number: int, position: Floats, colour: Colour) -> None:
        cell = WALK_CELLS + min(int(self._since_death[number] / DEATH_SECONDS * DEATH_CELLS), DEATH_CELLS - 1)
        facing, tint = pair(self._world.players, "facing_x")[number], np.add(colour, 1.2) * 0.7
        self.bodies.append(
            (self._sheet(number), quads(cell, position, SIZE, grid=BODY_GRID, facing=facing, colour=tint))
        )

    def _add_body(
        self, number: int, position: Floats, colour: Colour, kick: float, scale: float, settings: SceneSettings
    ) -> None:
        player, sheet, size = self._world.players[number : number + 1], self._sheet(number), SIZE * scale
        tint = WHITE + np.subtract(HURT, WHITE) * player["flash"][0] * (1 if settings.flashes else 0.35)
        walking = math.hypot(player["velocity_x"][0], player["velocity_y"][0]) > WALKING_SPEED
        facing, weapon = pair(player, "facing_x"), self._weapon(player)
        step = int(player["phase"][0] * WALK_CELLS) % WALK_CELLS if walking else 0
        course = pair(player, "move_x") if walking else facing
        self.bodies.append((sheet, quads(step, position, size, grid=BODY_GRID, facing=course, colour=tint)))

        held = HAND_HELD.get(weapon.look, 0) * scale
        swung = max(self._since_shot[number], 0) / SWING_SECONDS
        if weapon.sweep and swung < 1:
            turn = math.radians(min(weapon.sweep, 200)) / 2 * -math.sin(swung * math.tau) * min(3 / weapon.rate, 1)
            facing = heading(angle_of(facing) + turn)
        reload_step = min(int(player["reload_progress"][0] * len(RELOAD_POSES)), len(RELOAD_POSES) - 1)
        pose = RELOAD_POSES[reload_step] if player["reloading"][0] else 0
        gun = GUN_ROW * TORSO_GRID.columns + self._gun(player)
        cells = [gun, pose, pose, PLATE_ROW * TORSO_GRID.columns + pose, gun]
        centres = (position - facing * RECOIL * kick).repeat(len(cells), axis=0)
        parts = quads(cells, centres, size, grid=TORSO_GRID, facing=facing, colour=tint * 1.12)
        shadows, plates = parts[:2], parts[3:4]
        shadows["pos"] += np.multiply(SHADOW_OFFSET, PLAYER_RADIUS)
        shadows["color"] = (*BLACK, 0.4)
        plates["color"][:, :3] *= colour
        self.bodies.append((f"{sheet}_torso", parts[1:-1] if held else parts))
        if held:
            hand = position + facing * (size * 0.17 + held * 0.3)
            self.bodies.append((weapon.icon, quads(0, hand, held, held / 2, grid=Grid(1, 1), facing=facing)))

    def _add_ring(self, player: Records, position: Floats, colour: Colour, emphasis: float) -> None:
        self.lights.append(quads(FxCell.GLOW, position, 560 * emphasis, colour=(1.0, 0.95, 0.85), alpha=0.3))
        size, facing = PLAYER_RADIUS * 5.4 * emphasis**1.5, pair(player, "facing_x")
        self.discs.append(quads(FxCell.GLOW, position, size * 1.7, colour=BLACK, alpha=0.9))
        if emphasis > 1:  # From far off, nothing inside the ring is worth more than the trooper.
            shade = quads(FxCell.GLOW, position, size * 2.1, colour=BLACK, alpha=min(2 * (emphasis - 1), 0.9))
            self.below += [shade, shade]
        # Two copies of nearly one size make a thick line, and a third a dark one outside it.
        sizes, tint = size * np.array([1.1, 1.02, 0.96]), np.add(colour, 0.12)
        places, colours = position.repeat(len(sizes), axis=0), np.array([BLACK, tint, tint])
        rings = quads(SignCell.TROOPER_RING, places, sizes, grid=SIGN_GRID, facing=facing, colour=colours)
        rings["additive"][-1] = 1
        self.bodies.append((SIGNS, rings))

    def _add_ability(self, number: int, position: Floats, colour: Colour, time: float) -> None:
        player = self._world.players[number : number + 1]
        ability = self._world.troopers[number].ability if self._world.troopers else None
        if not (ability and player["ability_left"][0] > 0):
            return
        if not ability.dash:
            alpha = 0.6 * min(player["ability_left"][0] * 2, 1)
            self._add_swirl(position, PLAYER_RADIUS * 9, colour, alpha, time * 0.4)
            return
        course, lasted = pair(player, "move_x"), ability.duration - player["ability_left"][0]
        behind = np.minimum(np.arange(GHOSTS, 0, -1) * GHOST_SECONDS, lasted) * ability.dash
        middle = position - course * behind[0] * 0.55
        streak = quads(FxCell.STREAK, middle, behind[0] * 1.3, 56, facing=course, colour=colour, additive=0.6)
        ghosts = quads(
            0,
            position - np.outer(behind, course[0]),
            SIZE,
            grid=TORSO_GRID,
            facing=pair(player, "facing_x"),
            colour=np.add(colour, 0.5),
            alpha=np.linspace(0.15, 0.6, GHOSTS),
            additive=0.5,
        )
        self.bodies += [(EFFECTS, streak), (f"{self._sheet(number)}_torso", ghosts)]

    def _add_charge(self, player: Records, position: Floats, time: float) -> None:
        charge, colour = float(player["charge"][0]), self._weapon(player).colour
        muzzle = position + pair(player, "facing_x") * MUZZLE * 1.15
        self.lights.append(quads(FxCell.GLOW, muzzle, 200, colour=colour, alpha=0.6 * charge))
        self.above += [
            quads(FxCell.GLOW, muzzle, 20 + 46 * charge, colour=colour, alpha=0.8, additive=0.8),
            quads(FxCell.ORB, muzzle, 5 + 17 * charge, facing=heading(time * 9), additive=0.6),
        ]
        self._add_swirl(muzzle, 95 - 40 * charge, colour, 0.3 + 0.7 * charge, time)

    def _add_swirl(self, position: Floats, size: float, colour: Colour, alpha: float, time: float) -> None:
        turned = heading(time * 11)
        self.swirls.append(
            quads(
                SignCell.SWIRL, position, size, grid=SIGN_GRID, facing=turned, colour=colour, alpha=alpha, additive=0.8
            )
        )

    def _add_powers(self, player: Records, position: Floats, time: float) -> None:
        if reach := player["aura_radius"][0]:
            glow = 0.4 + 0.1 * math.sin(time * 5)
            self.below.append(
                quads(FxCell.RING, position, reach * 2.2, facing=heading(time), colour=AURA, alpha=glow, additive=0.7)
            )
        if player["shielded"][0]:
            size = PLAYER_RADIUS * (5.6 + 0.12 * math.sin(time * 7))
            self.above.append(
                quads(FxCell.BUBBLE, position, size, facing=heading(time * 0.8), colour=SHIELD, additive=0.7)
            )
            self.lights.append(quads(FxCell.GLOW, position, 170, colour=SHIELD, alpha=0.5))

    def _add_flash(self, player: Records, position: Floats, kick: float) -> None:
        weapon, gun = self._weapon(player), self._gun(player)
        facing, colour = pair(player, "facing_x"), np.array(weapon.colour)
        muzzle = position + facing * MUZZLE
        size = min(26 + 3 * math.sqrt(weapon.damage * weapon.projectiles), 62) * (0.7 + 0.3 * kick)
        self.lights.append(
            quads(
                FxCell.GLOW,
                muzzle + facing * 20,
                130 + 3 * size,
                colour=colour,
                alpha=kick * (0.4 if gun == SPRAYER else 1.1),
            )
        )
        flare = [quads(FxCell.GLOW, muzzle, size, colour=colour, alpha=0.7 * kick, additive=1)]
        if gun in (FIREARM, LAUNCHER):
            cell = FxCell.FLASH + self._shots_fired % 2
            flare.append(
                quads(
                    cell,
                    muzzle + facing * size * 0.4,
                    size,
                    size * 0.8,
                    facing=facing,
                    colour=0.45 + colour * 0.7,
                    additive=0.6,
                )
            )
        elif gun == ENERGY_GUN:
            flare.append(
                quads(FxCell.STAR, muzzle, size * 1.3, facing=facing, colour=0.5 + colour, alpha=kick, additive=0.9)
            )
        self.above.append(join(flare))

    def _gun(self, player: Records) -> int:
        return GUNS.get(self._weapon(player).look, FIREARM)

    def _weapon(self, player: Records) -> Weapon:
        return self._world.weapon_kinds[int(player["weapon"][0])]
