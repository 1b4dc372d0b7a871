"""A list of any length is shown in pages, which the mouse, the keys and a pad all turn."""

from itertools import combinations

import pytest

from redmire.states.ids import State
from redmire.ui.widgets.basic import switch
from redmire.ui.widgets.pager import PageButton

NUMBERS = range(23)
TABLES = {
    "modes": 'like = "survival"',
    "troopers": 'like = "ranger"',
    "mutators": 'description = "More"',
    "arenas": 'like = "dry_gulch"',
}
CODE = """
def start(game):
    for number in range(23):
        game.setting(f"many_{number}", False, f"Extra {number}")
        game.action(f"extra_{number}", f"Extra {number}")
"""


@pytest.fixture
def crowded(game):
    entries = (f'[{table}.{table}_{n}]\nname = "Extra {n}"\n{rest}' for table, rest in TABLES.items() for n in NUMBERS)
    game.mod("many", CODE, "\n".join(entries))
    game.run("mod enable many")
    return game


def enter(game, state):
    game.parts.machine.enter(state)
    game.settle()
    return game.app.screen


def labels_on_every_page(game):
    screen, labels = game.app.screen, []
    for _ in range(screen.pager.pages):
        widgets = screen.menu.widgets
        assert all(screen.panel.contains(each.rect.right, each.rect.bottom) for each in widgets)
        assert not any(one.rect.overlaps(other.rect) for one, other in combinations(widgets, 2))
        labels += [getattr(each, "label", None) or getattr(each, "title", "") for each in widgets]
        game.tap("pagedown")
    assert screen.pager.page == 0
    return labels


@pytest.mark.parametrize("state", [State.PLAY_MENU, State.TROOPERS, State.MUTATORS, State.ARENAS, State.OPTIONS])
def test_each_entry_is_on_one_page(crowded, state):
    enter(crowded, state)
    if state is State.OPTIONS:
        crowded.tap("q")
    extras = [label for label in labels_on_every_page(crowded) if label.startswith("Extra")]
    assert extras == [f"Extra {number}" for number in NUMBERS]


def test_an_eighth_option_goes_to_a_second_page(game):
    screen = enter(game, State.OPTIONS)
    general, blood = screen._general, game.parts.settings.blood
    screen._general = lambda row: [*general(row), (switch(row(), "Eighth", blood), "")]
    screen.refresh()
    game.click("Page 1 of 2")
    game.click("Eighth")
    assert not blood.on
    game.tap("e")
    assert not any(isinstance(each, PageButton) for each in screen.menu.widgets)


def test_an_action_on_a_later_page_can_be_bound(crowded):
    enter(crowded, State.CONTROLS)
    crowded.tap("pagedown", "down", "down", "enter", "j")
    assert crowded.parts.binds.keys_for("+extra_1") == ["j"]


def test_the_wheel_the_keys_a_pad_and_the_arrows_turn_pages(crowded):
    screen, pages = enter(crowded, State.PLAY_MENU), []
    for key in ("mwheeldown", "pagedown", "pad_rt", "pad_lt", "pageup", "mwheelup"):
        crowded.tap(key)
        pages.append(screen.pager.page)
    button = crowded.widget("Page 1 of 5").rect
    for x in (button.x + 10, button.right - 10):
        crowded.point(x, button.center_y)
        crowded.tap("mouse1")
        pages.append(screen.pager.page)
    crowded.tap("pad_a", "pad_a", "pad_right")
    assert ([*pages, screen.pager.page], screen.menu.focus.label) == ([1, 2, 3, 2, 1, 0, 4, 0, 2], "Online")


def test_a_list_that_has_shrunk_shows_its_last_page(crowded):
    screen = enter(crowded, State.OPTIONS)
    crowded.tap("q", "pageup")
    assert screen.pager.page == 2
    crowded.run("mod disable many")
    screen.refresh()
    assert (screen.pager.page, screen.pager.pages) == (0, 1)
