import pytest
from systems import need_quic

from redmire.platform.events import KeyDown, KeyUp, Sticks, SticksMoved
from redmire.states.ids import State


@pytest.fixture
def visited(game):
    states = {game.state}
    game.parts.machine.on_commit.append(lambda _: states.add(game.state))
    game.settle()
    return states


def key(game, *keys, pad=None):
    game.tap(*keys, pad=pad)
    game.settle()
    return game.state


def win_quest(game):
    game.run("god")
    while game.state == State.GAMEPLAY:
        game.attempt("killall; wait 60")
    game.settle()


@pytest.mark.slow
def test_the_menus_own_input_reaches_every_state(game, visited):
    need_quic()
    from map_play import write_map

    write_map(game.home / "mods")
    game.click("Maps")
    while "Toad Hall" not in [card.name for card in game.app.screen.cards]:
        game.tap("q")
    game.click("About Toad Hall")
    game.click("Publish")
    assert [key(game, "escape") for _ in range(3)] == [State.MAP, State.MAPS, State.MAIN_MENU]
    for path in (
        ["Options", "Controls"],
        ["Replays"],
        ["Editor"],
        ["Boards", "Name a hub"],
        *(["Statistics", end] for end in ("Weapons", "Perks", "Credits", "Achievements", "Bestiary", "Bonuses")),
        *(["Statistics", end] for end in ("Wares", "Danger levels")),
        *(["Play", end] for end in ("Arena", "Player 1", "Mutators", "Run code")),
        ["Play", "Online", "Host"],
    ):
        for label in path:
            game.click(label)
        assert [key(game, "escape") for _ in path][-1] == State.MAIN_MENU
    game.click("Mods")
    assert key(game, "enter") == State.MOD_RUNNING
    assert key(game, "escape") == State.PAUSE
    game.click("Give up")
    key(game, "escape")

    game.click("Play")
    game.click("Typ-o-Shooter")
    key(game, "escape")
    for _ in ("asks", "ends the run"):
        game.click("Give up")
    game.click("Main menu")
    game.click("Play")
    game.click("Survival")
    game.run("xp 300")
    assert [key(game, "space"), key(game, "enter")] == [State.PERK_SELECTION, State.GAMEPLAY]
    game.run("die; wait 100")
    game.click("High scores")
    assert [key(game, "escape"), key(game, "escape")] == [State.GAME_OVER, State.MAIN_MENU]

    game.run("mod enable bazaar; play bazaar; god; timescale 10; wait 300; timescale 1")
    assert [game.state, key(game, "escape")] == [State.MOD_CHOICE, State.GAMEPLAY]
    game.run("die; wait 100; mod disable bazaar")
    game.click("Main menu")

    game.click("Play")
    game.click("Expedition")
    game.run("god; timescale 10; wait 200; timescale 1")
    assert game.state == State.SHOP
    game.run("die; wait 100")
    game.click("Main menu")

    game.run("unlockall")
    game.click("Play")
    game.click("Quests")
    key(game, "up", "left", "down", *["right"] * 9, "enter")
    assert game.status()["quest"] == "5.10"
    game.run("die; wait 100")
    game.click("Try again")
    win_quest(game)
    game.click("Ending")
    game.click("Main menu")
    game.click("Quit")
    assert visited == set(State) - {State.EDITOR}  # It needs a window, and its own tests come through its menu.
    assert not game.app.running


def test_a_pad_works_the_menus_with_buttons_and_stick(game, visited):
    game.send(SticksMoved(0, Sticks(move=(0, 1))), SticksMoved(0, Sticks(move=(0, 0.9))), SticksMoved(0, Sticks()))
    assert key(game, "pad_a", pad=0) == State.OPTIONS
    key(game, "pad_down", "pad_down", "pad_left", pad=0)
    assert game.cvar("snd_musicVolume") == "0.55"
    assert key(game, "pad_b", pad=0) == State.MAIN_MENU


@pytest.mark.parametrize(
    "state", [1, 2, 3, 4, 0xB, 0xE, 0xF, 0x10, 0x11, 0x14, 0x15, *range(0x20, 0x28), 0x29, 0x2A, 0x30]
)
def test_arrow_keys_reach_every_widget(game, state):
    if state == State.LOBBY:
        need_quic()
    game.run("host; wait 100") if state == State.LOBBY else game.parts.machine.enter(State(state))
    menu, reached, frontier = game.app.screen.menu, set(), [0]
    while frontier:
        reached.add(start := frontier.pop())
        for arrow in ("up", "down", "left", "right"):
            menu.index = start
            if arrow in ("up", "down") or not hasattr(menu.focus, "step"):
                game.tap(arrow)
                frontier += {menu.index} - reached
    unreached = [type(widget).__name__ for index, widget in enumerate(menu.widgets) if index not in reached]
    assert unreached == []


def test_options_are_views_of_cvars(game, visited):
    game.click("Options")
    track = game.widget("Sound volume").track
    game.point(track.x, track.center_y)
    game.send(KeyDown("mouse1"))
    game.point(track.x + track.width / 4, 0)
    game.send(KeyUp("mouse1"))
    for label in ("Window size", "Fullscreen"):
        game.click(label)
    game.run("cv_blood 0; press q; wait; press q; wait")
    assert game.widget("Blood").value() == "Off"
    game.click("Blood")
    values = [game.cvar(name) for name in ("snd_volume", "cv_blood", "v_width", "v_height", "v_fullscreen")]
    assert values == ["0.25", "1", "1024", "768", "1"]


def test_controls_rebind_and_restore(game, visited):
    game.click("Options")
    game.click("Controls")
    game.tap("enter", "i", "right", "right", "enter")
    game.tap("pad_misc", pad=0)
    game.tap("enter", "escape")
    assert game.parts.binds.keys_for("+forward") == ["up", "i", "pad_misc"]
    game.click("Defaults")
    game.click("Reset all")
    assert (game.state, game.parts.binds.changes()) == (State.CONTROLS, [])


def test_each_key_slot_is_bound_or_cleared_alone(game, visited):
    def keys():
        return game.parts.binds.keys_for("+forward")

    game.click("Options")
    game.click("Controls")
    game.tap("enter", "r")
    assert (sorted(keys()), game.parts.hints.move()) == (["pad_up", "r", "up"], "R A S D")
    game.tap("right", "enter", "k", "left", "enter", "j")
    assert sorted(keys()) == ["j", "k", "pad_up"]
    game.tap("delete", "delete")
    assert sorted(keys()) == ["k", "pad_up"]
    game.tap("right", "backspace", "right", "pad_y")
    assert keys() == []


def test_after_a_slot_is_bound_with_the_mouse_the_next_click_goes_where_it_points(game, visited):
    game.click("Options")
    game.click("Controls")
    slot = game.app.screen.menu.widgets[0].rect
    game.point(slot.center_x, slot.center_y)
    game.tap("mouse1", "j")
    game.point(*game.widget("Back").rect[:2])
    assert game.app.screen.menu.focus.label == "Back"
    game.click("Back")
    assert (game.state, game.run("bind j; bind mouse1")) == (State.OPTIONS, ["bind j +forward", "bind mouse1 +attack"])


def test_controls_say_which_action_lost_its_key(game, visited):
    game.click("Options")
    game.click("Controls")
    game.tap("enter", "r")
    assert game.app.screen.taken == "R was taken from: Reload"


def test_keys_still_pressed_from_the_fight_do_not_act_on_its_result(game):
    game.play("quest 1.1")
    game.run("die")
    while game.state != State.QUEST_FAILED or game.status()["timeline"] < 400:
        game.tap("space")
        game.wait(10)
    assert game.status()["pending"] == 0x19
    game.wait(30)
    assert key(game, "space") == State.GAMEPLAY


def test_the_first_runs_open_with_the_keys_and_co_op_asks_for_missing_pads(game):
    def opening_prompt():
        game.play("rush")
        return game.parts.notices.prompt(game.parts.session.latest_run)

    assert [opening_prompt()[:13] for _ in range(4)] == ["W A S D moves"] * 3 + [""]
    game.run("g_players 3")
    game.parts.desktop.pads = lambda: [0]
    assert opening_prompt() == "Plug in a gamepad for P3"


def test_options_return_to_the_pause_menu_and_the_same_run(game):
    game.play()
    game.run("wait 40; game_pause")
    stopped = game.status()["checksum"]
    game.settle()
    game.click("Options")
    assert key(game, "escape") == State.PAUSE
    assert game.status()["checksum"] == stopped
    assert key(game, "escape") == State.GAMEPLAY
    assert game.status()["tick"] > 41


def test_a_locked_quest_opens_after_a_win_and_stays_open(launch):
    game = launch()
    game.parts.machine.enter(State.QUEST_SELECT)
    assert key(game, "right", "enter") == State.QUEST_SELECT
    key(game, "left", "enter")
    win_quest(game)
    game.close()
    game = launch()
    content = game.parts.library.content
    assert game.parts.archive.open_quests(content) == {"1.1", "1.2"}
    assert game.parts.archive.unlocks(content) == content.unlocked({"1.1"}) != content.unlocked(())


def test_the_demo_starts_after_25_idle_seconds_changes_scene_and_ends_on_a_key(game, home):
    game.wait(1400)
    game.tap("down")
    game.wait(1499)
    assert game.status()["pending"] == 0x19
    game.settle()
    first = game.status()
    assert (first["state"], first["demo"], first["score"]) == (9, True, 0)
    game.wait(540)
    assert game.status()["terrain_seed"] != first["terrain_seed"]
    assert key(game, "x") == State.MAIN_MENU
    assert (game.status()["demo"], game.status()["mode"]) == (False, None)
    assert not (home / "replays").exists()


def test_no_demo_behind_the_console(game):
    game.tap("grave")
    game.wait(1700)
    assert game.state == State.MAIN_MENU
