"""Bugout's rules: a bat, a blade and rows of bugs."""

import math
from dataclasses import dataclass

WIDTH, HEIGHT = 800, 620
BAT_Y, BAT_WIDTH = HEIGHT - 30, 120
BLADE_RADIUS, BUG_RADIUS = 13, 24
SPECIES = ("beetle", "spider", "hound", "zombie")
COLUMNS = 11
STEEPEST_BOUNCE = 1.1  # Off the bat's end, the blade leaves this many radians from straight up.


@dataclass
class Bug:
    species: str
    x: float
    y: float


class Court:
    def __init__(self) -> None:
        self.bat = WIDTH / 2
        self.x = self.y = self.dx = self.dy = 0.0  # These are the blade's position and velocity.
        self.flying = False
        self.lives = 3
        self.score = self.level = 0
        self.bugs: list[Bug] = []
        self._next_level()

    def move_bat(self, x: float) -> None:
        self.bat = min(max(x, BAT_WIDTH / 2), WIDTH - BAT_WIDTH / 2)
        if not self.flying:
            self.x = self.bat

    def serve(self) -> None:
        self.flying = True
        self._aim(0.3)

    def step(self, dt: float) -> Bug | None:
        """Move the blade, and return the bug that it killed, if any."""
        if not self.flying:
            return None
        self.x, self.y = self.x + self.dx * dt, self.y + self.dy * dt
        if not BLADE_RADIUS < self.x < WIDTH - BLADE_RADIUS:
            self.dx = math.copysign(self.dx, WIDTH / 2 - self.x)
        if self.y < BLADE_RADIUS:
            self.dy = abs(self.dy)
        elif self.y > HEIGHT:
            self.lives -= 1
            self._rest()
        elif 0 < BAT_Y - self.y < BLADE_RADIUS + 10 and abs(self.x - self.bat) < BAT_WIDTH / 2 + BLADE_RADIUS:
            self._aim((self.x - self.bat) / (BAT_WIDTH / 2) * STEEPEST_BOUNCE)
        return self._cut()

    def _cut(self) -> Bug | None:
        for bug in self.bugs:
            if math.dist((bug.x, bug.y), (self.x, self.y)) < BUG_RADIUS + BLADE_RADIUS:
                self.bugs.remove(bug)
                self.score += 10 * self.level
                self.dy = math.copysign(self.dy, self.y - bug.y)
                if not self.bugs:
                    self._next_level()
                return bug
        return None

    def _aim(self, angle: float) -> None:
        speed = min(900, 360 + 70 * self.level)
        self.dx, self.dy = speed * math.sin(angle), -speed * math.cos(angle)

    def _rest(self) -> None:
        self.flying = False
        self.x, self.y = self.bat, float(BAT_Y - BLADE_RADIUS - 10)

    def _next_level(self) -> None:
        self.level += 1
        self.bugs = [
            Bug(species, (column + 1) * WIDTH / (COLUMNS + 1), 70 + row * 58)
            for row, species in enumerate(SPECIES)
            for column in range(COLUMNS)
        ]
        self._rest()
