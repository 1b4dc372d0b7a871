"""A quest's waves: their changes in the file, their pressure, and where their creatures appear."""

import math
import tomllib

import pytest
from msgspec.structs import replace

from redmire.content.builtin import builtin_content, read_builtin
from redmire.content.loader import Layers
from redmire.content.mechanisms import Wave
from redmire.editor.document import MapDocument
from redmire.editor.formations import FROM_OUTSIDE, SHAPE_FIELDS, ghosts_of
from redmire.editor.pressure import HALF_LIFE, pressure_of, whole_health
from redmire.editor.toml_edits import EditError
from redmire.editor.wave_list import WaveList, pack_lanes, starting_at, with_more
from redmire.sim.header import CustomRules, RunHeader
from redmire.sim.run import Run
from redmire.sim.spawner import PERSONAL_SPACE, SHAPES

HEAD = (
    '[chapters.6]\nname = "Far"\ndescription = "Far."\nground = "mire"\n[quests."6.1"]\nname = "A"\ndescription = "B"\n'
)
INLINE = """waves = [
    # Slow at first.
    { at = 0, creature = "zombie", count = 4 },  # Four is enough.
    { at = 6, creature = "runner", count = 9, over = 2 },
    { at = 9, creature = "bat" },
    { at = 12, creature = "hound" },  # The last.
]
"""
HEADED = "".join(
    f'\n[[quests."6.1".waves]]\nat = {at}\ncreature = "{creature}"\n{more}'
    for at, creature, more in [
        (0, "zombie", "count = 4  # Four is enough.\n"),
        (6, "runner", "count = 9\nover = 2\n"),
        (9, "bat", ""),
        (12, "hound", "count = 1  # The last.\n"),
    ]
)


def opened(folder, waves):
    (folder / "mod.toml").write_text('name = "Mine"\napi = 1\n')
    (folder / "content.toml").write_text(HEAD + waves)
    document = MapDocument(folder, Layers(read_builtin))
    return document, WaveList(document, "6.1")


@pytest.mark.parametrize("spelling", [INLINE, HEADED])
def test_many_waves_change_in_one_step_and_keep_their_comments(tmp_path, spelling):
    document, table = opened(tmp_path, spelling)
    first, second, *__ = before = table.waves
    table.change("Move", {0: replace(first, at=1.5, over=3), 1: replace(second, over=0)})
    assert table.add("Paste", starting_at(before[:2], 20)) == [4, 5]
    table.remove({1, 2})
    document.sync()
    text = (tmp_path / "content.toml").read_text()
    assert "# Four is enough." in text
    assert "# The last." in text
    written = tomllib.loads(text)["quests"]["6.1"]["waves"]
    assert [wave["at"] for wave in written] == [1.5, 12, 20, 26]
    assert written[3] == {"at": 26, "creature": "runner", "count": 9, "over": 2}
    for __ in range(3):
        document.undo()
    assert table.waves == before


def test_a_quest_keeps_between_one_and_a_thousand_waves(tmp_path):
    document, table = opened(tmp_path, INLINE)
    with pytest.raises(EditError, match="at least one"):
        table.remove(range(4))
    with pytest.raises(EditError, match="at most 1000"):
        table.add("Paste", table.waves * 250)
    assert document.next_undo is None


def test_a_wave_with_a_mistake_keeps_its_position_and_its_wrong_field(tmp_path):
    document, table = opened(tmp_path, INLINE.replace("count = 9", "count = -9"))
    assert table.waves[1] == Wave(at=6, creature="runner", over=2)
    table.change("Move", {1: replace(table.waves[1], at=7)})
    assert document.own((*table.place, 1)) == {"at": 7, "creature": "runner", "count": -9, "over": 2}


def test_counts_step_through_round_numbers():
    def stepped(count, notches):
        return with_more(Wave(creature="bat", count=count), notches).count

    assert [stepped(28, notches) for notches in (1, 2, 3, -40)] == [29, 30, 35, 1]
    assert [stepped(100, 1), stepped(100, -1), stepped(1234, 1), stepped(250_000, 1)] == [110, 95, 1300, 250_000]


def test_a_span_takes_the_first_free_lane():
    assert pack_lanes([(5, 9), (0, 6), (6, 7), (6, 8), (20, 21)]) == [1, 0, 0, 2, 0]


def test_pressure_rises_with_health_and_then_fades():
    creatures = builtin_content().creatures
    curve = pressure_of([Wave(at=10, creature="zombie", count=6, toughness=2)], creatures)
    assert curve.peak == pytest.approx(12 * creatures["zombie"].health)
    assert curve.over(0, 9, 3).max() == 0
    assert curve.over(10 + HALF_LIFE, 10 + HALF_LIFE, 1)[0] == pytest.approx(curve.peak / 2)
    assert pressure_of([Wave(at=10, creature="zombie", count=12, over=20)], creatures).peak < curve.peak / 2
    splitter = next(kind for kind in creatures.values() if kind.split)
    assert whole_health(splitter.id, creatures) > splitter.health


def run_of(*waves, terrain=None):
    return Run(RunHeader("custom", rules=CustomRules(waves=waves, terrain=terrain)), builtin_content())


@pytest.mark.parametrize("shape", SHAPE_FIELDS)
def test_ghosts_stand_where_the_run_puts_the_creatures(shape):
    wave = Wave(creature="zombie", count=9, shape=shape, place=(0.3, 0.4), to=(0.9, 0.5), radius=300)
    run = run_of(wave, terrain="churchyard")
    checksum = run.checksum()
    (ghosts,) = ghosts_of(run, [wave])
    assert run.checksum() == checksum
    run.tick(run.last_inputs.copy())
    for ghost, place in zip(ghosts, run.world.creatures[["prev_x", "prev_y"]].tolist(), strict=True):
        assert math.dist(ghost[:2], place) < 2


@pytest.mark.parametrize("shape", SHAPES)
def test_each_shape_names_the_fields_that_it_reads(shape):
    wave, run = Wave(creature="zombie", count=9, shape=shape, place=(0.2, 0.2)), run_of()
    others = {"place": (0.8, 0.3), "to": (0.1, 0.9), "radius": 100}
    usual, *changed = ghosts_of(run, [wave, *(replace(wave, **{name: value}) for name, value in others.items())])
    read = {name for name, ghosts in zip(others, changed, strict=True) if ghosts != usual}
    assert read == set(SHAPE_FIELDS.get(shape, ()))
    assert (shape in FROM_OUTSIDE) <= any(not (0 < x < 1600 and 0 < y < 1200) for x, y, *__ in usual)


def test_ghosts_tell_of_walls_and_of_the_players_space():
    run = run_of(terrain="churchyard")
    near, everywhere = ghosts_of(
        run,
        [
            Wave(creature="zombie", count=5, shape="ring", radius=50),
            Wave(creature="zombie", count=9000, shape="scatter"),
        ],
    )
    assert all(ghost.is_too_near for ghost in near)
    assert all(math.dist(ghost.wanted, run.world.players[["x", "y"]][0].tolist()) < PERSONAL_SPACE for ghost in near)
    assert 0 < sum(ghost.is_in_a_wall for ghost in everywhere) < len(everywhere) <= 120
