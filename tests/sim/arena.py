"""An empty field to try things on. The first player stands in its middle; positions are relative to that."""

import functools
from pathlib import Path

import numpy as np

from redmire.content.builtin import WORDS_FILE, builtin_content, read_builtin
from redmire.content.loader import load_content
from redmire.sim.commands import Give, Spawn
from redmire.sim.header import CustomRules, RunHeader
from redmire.sim.inputs import FIRE, INPUT, RELOAD, input_record
from redmire.sim.run import Run

DUMMY_HEALTH = 100_000
PROPS = {
    "creatures": {
        # It barely walks, but unlike a nest it can be pushed.
        "dummy": {"like": "zombie", "health": DUMMY_HEALTH, "speed": 0.001, "bite": 0},
        "post": {"like": "dummy", "speed": 0},
        "target": {"like": "post", "health": 1},
        "chief": {"like": "post", "boss": True},
    },
    "modes": {
        "range": {"like": "survival", "arena": [2400, 2400], "streams": [], "set_pieces": []}
        | {"health_growth": 0, "speed_growth": 0, "weapon_chance": 1e-9, "bonus_chance": 0}
    },
}


@functools.cache
def content_with_props():
    return load_content(read_builtin, [("props", PROPS)])


def start(mode, content=None, **header):
    if mode == "typo":
        header.setdefault("words", tuple(read_builtin(WORDS_FILE).split()))
    return Run(RunHeader(mode, **header), content or builtin_content())


def idle(run, ticks):
    inputs = np.zeros(run.header.players, INPUT)
    for _ in range(ticks):
        run.tick(inputs)


def of_kind(events, kind):
    return events[events["kind"] == kind]


def untested(table):
    """The ids for which the test module named after their table has no `test_<id>_...`."""
    text = next(Path(__file__).parent.rglob(f"test_{table}.py")).read_text()
    return [name for name in builtin_content().table(table) if f"def test_{name}_" not in text]


class Arena:
    def __init__(self, *items, players=1, seed=1, drops=False, size=2400, content=None, terrain=None, **choices):
        """With a header's `choices` it has Survival's two slots, weapon levels and reviving."""
        rules = CustomRules(arena=(size, size), drops=drops, terrain=terrain)
        header = (
            RunHeader("range", seed, players, **choices) if choices else RunHeader("custom", seed, players, rules=rules)
        )
        self.run = Run(header, content or content_with_props())
        self.world, self.apply = self.run.world, self.run.apply
        self.player = self.world.players[0]
        self.origin = float(self.player["x"]), float(self.player["y"])
        self._events = []
        for item in items:
            self.apply(Give(item))
        self.player["ammo"] = self.player["clip"]

    def at(self, x, y=0):
        return self.origin[0] + x, self.origin[1] + y

    def place(self, creature, x, y=0):
        """Spawn a creature at exactly that point, and return its uid."""
        self.apply(Spawn(creature, 1, self.at(x, y)))
        record = self.world.creatures[-1]
        record["x"], record["y"] = record["prev_x"], record["prev_y"] = self.at(x, y)
        return int(record["uid"])

    def row(self, creature, count, first=100, spacing=40):
        return [self.place(creature, first + spacing * number) for number in range(count)]

    def creature(self, uid):
        index = self.world.index_of(uid)
        return None if index is None else self.world.creatures[index]

    def damage(self, uid):
        return float(self.creature(uid)["max_health"] - self.creature(uid)["health"])

    def hurt_among(self, uids):
        return sum(self.damage(uid) > 0 for uid in uids)

    def offset(self, uid):
        creature = self.creature(uid)
        return float(creature["x"] - self.player["x"]), float(creature["y"] - self.player["y"])

    def distance(self, uid):
        return float(np.hypot(*self.offset(uid)))

    def population(self, creature):
        return int((self.world.creatures["kind"] == list(self.run.content.creatures).index(creature)).sum())

    def play(self, seconds, move=(0, 0), aim=(300, 0), fire=False, reload=False, buttons=0):
        """Hold the first player's controls. Returns itself."""
        inputs = np.zeros(len(self.world.players), INPUT)
        inputs[0] = input_record(move, self.at(*aim), FIRE * fire | RELOAD * reload | buttons)
        for _ in range(max(1, round(seconds * 60))):
            self.run.tick(inputs)
        return self

    def tap(self, button, **controls):
        return self.play(0, buttons=button, **controls).play(0, **controls)

    @property
    def guns(self):
        """In hand, and spare."""
        return [self.world.weapon_kinds[gun].id for gun in (self.player["weapon"], self.player["spare"]) if gun >= 0]

    @property
    def allies(self):
        return [self.world.ally_kinds[ally["kind"]].id for ally in self.world.allies if ally["alive"]]

    def pull_trigger(self, aim=(300, 0)):
        return self.play(0, aim=aim, fire=True)

    def shoot(self, aim=(300, 0), wait=1.0):
        return self.pull_trigger(aim).play(wait, aim=aim)

    def events(self, kind):
        """All of that kind so far."""
        self._events.append(self.run.take_events())
        return of_kind(np.concatenate(self._events), kind)

    def headings(self):
        """Of the projectiles in flight, in degrees from the x axis."""
        shots = self.world.projectiles
        return np.degrees(np.arctan2(shots["velocity_y"], shots["velocity_x"]))

    @property
    def health(self):
        return float(self.player["health"])
