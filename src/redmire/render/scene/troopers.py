"""The players: legs that follow the walk, a torso and gun that follow the aim, and what surrounds them."""

import math

import numpy as np

from redmire.content.schema import Colour
from redmire.render.scene.quads import BLACK, SHADOW_OFFSET, WHITE, Floats, heading, interpolated, join, quads
from redmire.render.scene.sheets import BODY_GRID, CELL_RADII, DEATH_CELLS, TORSO_GRID, WALK_CELLS, FxCell
from redmire.sim.layout import PLAYER_RADIUS, EventKind, Records, pair
from redmire.sim.world import World

BODY_SHEET, TORSO_SHEET = "game/trooper", "game/trooper_torso"
PLAYER_COLOURS = ((0.2, 0.62, 1.0), (1.0, 0.76, 0.12), (0.3, 0.95, 0.4), (0.88, 0.4, 1.0))
SIZE = PLAYER_RADIUS * CELL_RADII * 1.1  # a little larger than life, to be found at a glance
MUZZLE = SIZE * 0.45
DEATH_SECONDS = 0.7
FLASH_SECONDS = 0.075
RECOIL = 2.5  # world units
WALKING_SPEED = 8.0
HURT = (1.6, 0.35, 0.3)
SHIELD = (0.4, 0.8, 1.0)
AURA = (0.5, 1.0, 0.2)
PLATE_ROW, GUN_ROW = 1, 2
RELOAD_POSES = (1, 2, 3, 3, 2, 1)
FIREARM, ENERGY_GUN, SPRAYER, LAUNCHER = range(4)  # the columns of the guns
GUNS = {
    **dict.fromkeys(("rail", "plasma", "arc", "pulse"), ENERGY_GUN),
    **dict.fromkeys(("flame", "frost"), SPRAYER),
    **dict.fromkeys(("rocket", "saw"), LAUNCHER),
}


class Troopers:
    """Made anew for each run. `prepare` fills the lists of sprites, each named for where it is drawn."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._since_shot = np.full(len(world.players), math.inf)
        self._since_death = np.where(world.players["alive"], 0, DEATH_SECONDS)
        self._shots_fired = 0
        self.prepare(1, 0, 1)

    def absorb(self, events: Records) -> None:
        shooters = events["player"][events["kind"] == EventKind.SHOT]
        # Negative, so that the flash survives the first `advance` and is seen however slow the frames are.
        self._since_shot[shooters[shooters >= 0]] = -1
        self._shots_fired += len(shooters)

    def advance(self, dt: float) -> None:
        self._since_shot = np.where(self._since_shot < 0, 0, self._since_shot + dt)
        self._since_death = np.where(self._world.players["alive"], 0, self._since_death + dt)

    def prepare(self, blend: float, time: float, emphasis: float) -> None:
        self.lights: list[Records] = []
        self.below: list[Records] = []
        self.fallen: list[Records] = []
        self.legs: list[Records] = []
        self.torsos: list[Records] = []
        self.above: list[Records] = []
        players = self._world.players
        for number, position in enumerate(interpolated(players, blend)[:, None]):
            player = players[number : number + 1]
            if player["alive"][0]:
                kick = min(max(1 - self._since_shot[number] / FLASH_SECONDS, 0), 1)
                self._add_body(player, position, PLAYER_COLOURS[number], kick)
                self._add_ring(position, PLAYER_COLOURS[number], emphasis)
                self._add_powers(player, position, time)
                if kick:
                    self._add_flash(player, position, kick)
            else:
                self._add_corpse(player, position, PLAYER_COLOURS[number], self._since_death[number] / DEATH_SECONDS)

    def _add_corpse(self, player: Records, position: Floats, colour: Colour, fallen: float) -> None:
        cell = WALK_CELLS + min(int(fallen * DEATH_CELLS), DEATH_CELLS - 1)
        tint = np.add(colour, 1.2) * 0.7
        self.fallen.append(quads(cell, position, SIZE, grid=BODY_GRID, facing=pair(player, "facing_x"), colour=tint))

    def _add_body(self, player: Records, position: Floats, colour: Colour, kick: float) -> None:
        tint = WHITE + np.subtract(HURT, WHITE) * player["flash"][0]
        walking = math.hypot(player["velocity_x"][0], player["velocity_y"][0]) > WALKING_SPEED
        facing = pair(player, "facing_x")
        step = int(player["phase"][0] * WALK_CELLS) % WALK_CELLS if walking else 0
        course = pair(player, "move_x") if walking else facing
        self.legs.append(quads(step, position, SIZE, grid=BODY_GRID, facing=course, colour=tint))

        reload_step = min(int(player["reload_progress"][0] * len(RELOAD_POSES)), len(RELOAD_POSES) - 1)
        pose = RELOAD_POSES[reload_step] if player["reloading"][0] else 0
        gun = GUN_ROW * TORSO_GRID.columns + self._gun(player)
        cells = [gun, pose, pose, PLATE_ROW * TORSO_GRID.columns + pose, gun]
        centres = (position - facing * RECOIL * kick).repeat(len(cells), axis=0)
        parts = quads(cells, centres, SIZE, grid=TORSO_GRID, facing=facing, colour=tint)
        shadows, plates = parts[:2], parts[3:4]
        shadows["pos"] += np.multiply(SHADOW_OFFSET, PLAYER_RADIUS)
        shadows["color"] = (*BLACK, 0.4)
        plates["color"][:, :3] *= colour
        self.torsos.append(parts)

    def _add_ring(self, position: Floats, colour: Colour, emphasis: float) -> None:
        self.lights.append(quads(FxCell.GLOW, position, 330 * emphasis, colour=(1.0, 0.95, 0.85), alpha=0.16))
        size, alpha = PLAYER_RADIUS * 4.3 * emphasis, min(0.55 * emphasis**2, 1)
        self.below.append(quads(FxCell.MARKER, position, size, colour=colour, alpha=alpha, additive=0.3))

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
        weapon, gun = self._world.weapon_kinds[player["weapon"][0]], self._gun(player)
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
        return GUNS.get(self._world.weapon_kinds[player["weapon"][0]].look, FIREARM)
