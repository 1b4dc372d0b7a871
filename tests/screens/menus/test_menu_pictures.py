"""Every entry of every menu can be drawn, and a new player is offered the tutorial."""

import pytest
from marks import slow

from redmire.states.ids import State


@pytest.mark.slow
@pytest.mark.parametrize("setup", ["unlockall", *slow("wait")])
def test_every_entry_draws_without_a_missing_picture(window, setup):
    window.run(setup)
    window.frame()
    display = window.loop.display
    for state in map(State, (1, 2, 3, 4, 0xB, 0xE, 0xF, 0x10, 0x15, *range(0x20, 0x28), State.WARES, State.DANGERS)):
        window.parts.machine.enter(state)
        screen = window.app.screen
        for index in range(len(screen.menu.widgets)):
            screen.menu.index = index
            screen.update()
            screen.draw_body(display.canvas)
        screen.draw(display.canvas)
    assert window.errors == []


def test_a_new_profile_is_offered_the_tutorial_until_it_has_a_run(window):
    window.parts.desktop.is_scripted = False
    window.app.screen.enter()
    window.settle()
    assert window.app.screen.menu.focus.label == "Tutorial"
    window.tap("enter")
    window.settle()
    assert window.status()["quest"] == "1.1"
    window.run("die; wait 100")
    window.parts.machine.request(State.MAIN_MENU)
    window.settle()
    assert window.app.screen.menu.focus.label == "Play"
