"""Random input against the whole application."""

import random

import pytest
from marks import slow
from monkey import INPUTS, MENUS, SEED, Monkey
from shopping import open_shop

from redmire.states.ids import State

SHOP_KEYS = [
    *"12345wasdreqxcg",
    "enter",
    "mouse1",
    "mouse2",
    "down",
    "down",
    "pad_a",
    "pad_b",
    "pad_x",
    "pad_y",
    "pad_down",
]


def test_a_short_burst_of_random_input_breaks_nothing(game, no_browser):
    monkey = Monkey(game, SEED + 2)
    monkey.run(1000)
    assert len(monkey.visited) >= 6


@pytest.mark.slow
def test_random_input_breaks_nothing(game, no_browser):
    monkey = Monkey(game, SEED)
    monkey.run(INPUTS)
    assert monkey.visited >= (
        set(State) - {State.EDITOR} if INPUTS >= 100_000 else {*MENUS, State.GAMEPLAY, State.PAUSE}
    )


@pytest.mark.slow
def test_random_input_breaks_no_drawing(window, no_browser):
    window.run("v_width 400; v_height 300")
    monkey = Monkey(window, SEED + 1)
    monkey.run(INPUTS // 4, every_so_often=window.picture)
    assert len(monkey.visited) >= 6


@pytest.mark.slow
@pytest.mark.parametrize("start", ["gravelord", *slow("2.5", "siege", "rifle", "burnt_orchard")])
def test_random_input_breaks_no_editor_and_is_all_undone(window, start):
    window.run(f"v_width 400; v_height 300; edit {start}; wait 60")
    monkey, document = Monkey(window, SEED), window.parts.workshop.document
    files = {path: path.read_bytes() for path in document.folder.glob("*.toml")}
    for count in range(INPUTS // 50):
        if count % 3 == 0:
            window.loop.display.present()
        if window.state is State.EDITOR:
            monkey.use_the_editor()
        else:
            window.run(f"edit {start}; wait 60")
    assert window.errors == []
    assert document.next_undo or document.next_redo
    while document.undo():
        assert document.content
    document.sync()
    assert {path: path.read_bytes() for path in files} == files


@pytest.mark.parametrize(("players", "wave"), [(1, 1), (1, 3), (2, 2), (4, 3)])
def test_random_input_breaks_no_shop(window, players, wave):
    window.run("v_width 400; v_height 300")
    open_shop(window, players=players, wave=wave)
    window.run("xp 3000000")
    monkey, dice, canvas = Monkey(window, SEED), random.Random(SEED), window.loop.display.canvas
    for count in range(INPUTS // 20):
        if window.state is State.SHOP and not window.parts.machine.is_leaving:
            key = dice.choice(SHOP_KEYS)
            window.tap(key, pad=dice.randrange(4) if key.startswith("pad_") else None)
            dice.choice((monkey.point, monkey.other_event))()
            window.wait(dice.choice((0, 1, 20)))
        elif window.state is State.PAUSE:
            window.click("Resume")
        else:
            window.app.dropdown.is_open = False
            window.wait(10)
        if count % 10 == 0:
            window.app.screen.draw(canvas)
    assert window.errors == []
    assert window.world.perk_counts(0) or window.status()["outcome"] == "won"
