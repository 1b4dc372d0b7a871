"""Random input against the whole application."""

import pytest
from monkey import INPUTS, MENUS, SEED, Monkey

from redmire.states.ids import State


def test_a_short_burst_of_random_input_breaks_nothing(game, no_browser):
    monkey = Monkey(game, SEED + 2)
    monkey.run(1000)
    assert len(monkey.visited) >= 6


@pytest.mark.slow
def test_random_input_breaks_nothing(game, no_browser):
    monkey = Monkey(game, SEED)
    monkey.run(INPUTS)
    assert monkey.visited >= (set(State) if INPUTS >= 100_000 else {*MENUS, State.GAMEPLAY, State.PAUSE})


@pytest.mark.slow
def test_random_input_breaks_no_drawing(window, no_browser):
    window.run("v_width 400; v_height 300")
    monkey = Monkey(window, SEED + 1)
    monkey.run(INPUTS // 4, every_so_often=window.picture)
    assert len(monkey.visited) >= 6
