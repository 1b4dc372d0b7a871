"""Every boss makes an entrance, marks its attacks, goes through its phases and takes its time to die."""

import pytest
from sim.arena import PROPS, Arena

from redmire.content.builtin import builtin_content, read_builtin
from redmire.content.loader import load_content
from redmire.sim.commands import Explode, God, KillAll
from redmire.sim.dtypes import Act, EventKind

BOSSES = [creature for creature in builtin_content().creatures.values() if creature.boss]
each_boss = pytest.mark.parametrize("boss", BOSSES, ids=lambda boss: boss.id)


@each_boss
def test_it_uses_three_marked_attacks_in_each_of_its_phases(boss):
    arena = Arena()
    arena.apply(God())
    uid = arena.place(boss.id, 200)
    stages = [(1.0, boss.attacks), *((phase.below, phase.attacks) for phase in boss.phases)]
    assert (len(stages) >= 2, min(len(attacks) for _, attacks in stages) >= 3) == (True, True)
    for share, _ in stages:
        arena.creature(uid)["health"] = boss.health * (share - 0.01)
        arena.play(36)
    warned, landed = (arena.events(kind) for kind in (EventKind.WARNING, EventKind.ATTACK))
    used = {arena.world.attack(int(number)) for number in landed["amount"][landed["uid"] == uid]}
    assert used == {attack for _, attacks in stages for attack in attacks}
    assert set(landed["amount"]) <= set(warned["amount"])
    assert arena.events(EventKind.PHASE)["amount"].tolist() == list(range(len(boss.phases)))


@each_boss
def test_nothing_touches_it_while_it_enters_and_it_dies_slowly_once(boss):
    arena = Arena()
    arena.apply(God())
    uid = arena.place(boss.id, 400)
    arena.play(boss.entrance - 0.1).apply(Explode(arena.at(400), 200, 1e6))
    assert (arena.creature(uid)["act"], arena.damage(uid)) == (Act.ENTERING, 0)
    arena.play(0.3).apply(Explode(arena.at(400), 200, 1e6))
    assert (arena.play(boss.throes - 0.1).creature(uid)["act"], arena.player["xp"]) == (Act.DYING, 0)
    assert (arena.play(0.2).creature(uid), arena.player["xp"], arena.world.status["bosses"]) == (None, boss.xp, 1)


def test_killall_takes_a_boss_at_once():
    arena = Arena()
    arena.place("alpha", 400)
    arena.apply(KillAll())
    assert len(arena.world.creatures) == 0


@pytest.mark.parametrize(
    ("attack", "hit", "missed"),
    [
        ({"radius": 300, "hole": 100}, (-100, 0), (150, 0)),
        ({"shape": "line", "radius": 300, "width": 40}, (50, 15), (50, 40)),
        ({"shape": "cone", "radius": 300, "arc": 60}, (0, 100), (0, 130)),
        ({"at_prey": True, "radius": 50}, (0, 50), (0, 65)),
    ],
)
def test_an_attack_hurts_within_its_mark_alone(attack, hit, missed):
    tower = {"like": "post", "attacks": [attack | {"damage": 10, "rest": 100}]}
    content = load_content(read_builtin, [("props", PROPS), ("mod", {"creatures": {"tower": tower}})])
    for place, health in ((hit, 90), (missed, 100)):
        arena = Arena(content=content)
        arena.place("tower", 200)
        while not len(arena.play(0).world.marks):
            pass
        arena.player["x"], arena.player["y"] = arena.at(*place)
        assert arena.play(1.1).health == health
