"""The lobby and the run, worked by keys and drawn."""

import numpy as np
import pytest

from redmire.app import STEP
from redmire.net.network import OwnHost
from redmire.net.wire import Address
from redmire.platform.events import Plugged
from redmire.render.canvas import Canvas
from redmire.states.ids import State
from redmire.ui.widgets.basic import TextField


@pytest.fixture
def pair(group, window):
    """A guest in a window, whose own steps take the whole group along, and its host."""
    (host,) = group.gather("Ann")
    window.wait = lambda steps=1: [(group.step(), window.loop.display.advance(STEP, STEP, 1)) for _ in range(steps)]
    group.copy("Bo", lambda home, output: window.app)
    yield window, host
    group.copies.pop()


@pytest.mark.slow
def test_from_a_pasted_invite_through_the_lobby_to_a_run_and_back(group, pair):
    window, host = pair
    window.parts.desktop.clipboard = lambda: f"Join me: {host.invite}."
    window.settle()
    window.click("Play")
    window.tap("v", ctrl=True)
    window.settle()
    window.tap("e")
    window.click("Ready")
    assert (window.state, host.do("who")[1].split(": ")[1].split("; ")[:3:2]) == (State.LOBBY, ["engineer", "ready"])
    window.picture()

    group.play(host)
    host.do("god; xp 300; +moveleft")
    window.tap("t")
    window.type("t")
    window.type("wait up")
    window.tap("enter")
    window.wait(300)
    camera, (far, own) = window.parts.camera, window.world.players[["x", "y"]].tolist()
    assert ("<Bo> wait up" in group.said(host), camera.to_screen(*far)[0] < 0) == (True, True)
    assert camera.to_screen(*own) == pytest.approx((400, 300), abs=30)
    red, _, blue = np.moveaxis(window.pixels()[200:400, :70], 2, 0)[:3]
    assert (blue > red + 100).sum() > 50  # the arrow to player 1

    window.tap("space")
    window.settle()
    window.picture()
    window.tap("escape")
    window.settle()
    window.tap("escape")
    window.settle()
    window.picture()
    host.do("die")
    window.settle()
    window.picture()
    window.tap("escape")
    window.settle()
    assert (window.state, window.errors) == (State.LOBBY, [])


def test_the_lobbys_chat_keeps_the_keys_while_the_pointer_strays(group, pair):
    guest, host = pair
    guest.run(f"join {host.invite}; wait 150")
    field = next(each for each in guest.app.screen.menu.widgets if isinstance(each, TextField)).rect
    guest.point(field.center_x, field.center_y)
    guest.tap("mouse1")
    guest.type("hello ")
    guest.point(*guest.widget("Leave").rect.inset(9, 9)[:2])
    guest.type("there " * 30)
    guest.picture()
    guest.tap("enter")
    guest.wait(30)
    assert (guest.state, "<Bo> hello there there" in group.said(host)) == (State.LOBBY, True)
    guest.click("Ready")
    assert guest.parts.online.context.ready


def test_the_online_screen_lists_the_lans_games_only_while_it_is_open(group, pair):
    window, host = pair
    host.do("leave")
    host.own = [OwnHost("192.168.1.2")]
    host.do("host")
    window.settle()
    window.click("Play")
    assert window.parts.online.lan_games.search is None
    window.click("Online")
    window.click("Ann")
    window.picture()
    group.until(lambda: host.game.online.join_requests)
    host.do("admit")
    window.wait(120)
    assert (window.state, window.parts.online.lan_games.search) == (State.LOBBY, None)


def test_a_host_answers_in_the_lobby_and_in_a_run_and_its_copied_invite_stays_fresh(group, pair):
    window, guest = pair
    guest.do("leave")
    group.copies[-1].own, copied = [OwnHost("192.168.1.2")], []
    window.parts.desktop.copy, window.parts.desktop.clipboard = copied.append, lambda: copied[-1]
    window.run("host; wait 100")
    window.click("Copy the invite")
    group.lan.outcome = Address("203.0.113.5", 26660)
    guest.do("lan; askjoin")
    window.wait(40)
    assert copied[0] != copied[-1] == window.parts.online.group.invite
    window.picture()
    window.click("Say no")
    group.until(lambda: group.errors(guest))
    window.run("play survival; wait 60")
    other = group.copy("Cy")
    other.do("lan; askjoin")
    window.wait(40)
    assert window.state == State.GAMEPLAY
    window.tap("f2")
    group.until(lambda: other.game.online.is_in_a_group)


def test_a_perk_pick_online_puts_the_tool_away(group, pair):
    guest, host = pair
    guest.run(f"join {host.invite}; wait 60")
    host.do("play siege; xp 1500")
    guest.run("wait 200; build gun_1")
    assert guest.parts.build_tools.tool(1) == "gun_1"
    guest.run("pickperk; wait")
    assert (guest.state, guest.parts.build_tools.tool(1)) == (State.PERK_SELECTION, None)
    assert guest.widget("Reroll (3)").action


def test_a_lost_pad_is_named_and_stops_no_one(group):
    host, guest = group.gather("Ann", "Bo")
    guest.game.seats.lead(0)
    group.play(host)
    before = group.status(guest)["tick"]
    guest.app.router.handle([Plugged(0, present=False)])
    group.step(60)
    assert (guest.game.toasts.text, guest.game.machine.state) == ("Player 2's gamepad is unplugged", State.GAMEPLAY)
    assert group.status(guest)["tick"] > before + 50


def labels(window):
    return [getattr(each, "label", None) for each in window.app.screen.menu.widgets]


def texts(window, monkeypatch):
    """Return what a frame writes."""
    written, write = [], Canvas.text
    with monkeypatch.context() as patch:
        patch.setattr(Canvas, "text", lambda self, text, *a, **k: (written.append(text), write(self, text, *a, **k))[1])
        window.picture()
    return " ".join(written)


def rejoin(group, window):
    assert labels(window)[0] == "Rejoin"
    assert not {"Play again", "Try again"} & {*labels(window)}
    window.wait(60)
    window.click("Rejoin")
    window.wait(120)
    assert (window.state, window.parts.session.is_shared, window.errors) == (State.GAMEPLAY, True, [])


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["survival", "quest 1.1"])
def test_a_guest_who_is_cut_off_is_told_so_and_can_rejoin(group, pair, monkeypatch, mode):
    window, host = pair
    monkeypatch.setattr("redmire.online.guest.GIVE_UP_SECONDS", 4)
    window.run(f"join {host.invite}; wait 60")
    group.play(host, mode)
    group.copies[-1].line.is_down = True
    window.wait(200)
    written = texts(window, monkeypatch)
    assert ("No connection" in written, " ms" in written) == (True, False)
    window.wait(120)
    assert window.app.screen.title() == "The connection was lost"
    group.copies[-1].line.is_down = False
    rejoin(group, window)


@pytest.mark.parametrize("command", ["kick Bo", "leave"])
def test_a_guest_who_is_sent_away_is_offered_no_way_back(group, pair, command):
    window, host = pair
    window.run(f"join {host.invite}; wait 60")
    group.play(host)
    host.do(command)
    window.wait(120)
    assert (window.state, "Rejoin" in labels(window)) == (State.GAME_OVER, False)


@pytest.mark.slow
def test_the_leader_of_a_dedicated_host_leaves_by_the_menu_and_comes_back(group, pair):
    window, host = pair
    host.do("leave; sv_dedicated 1; host")
    window.run(f"join {host.invite}; wait 60")
    group.play(group.copies[-1])
    window.tap("escape")
    window.wait(60)
    assert {"Give up", "Leave"} <= {*labels(window)}
    for _ in range(2):
        window.click("Leave")
        window.wait(60)
    assert window.app.screen.title() == "You have left the run"
    rejoin(group, window)


def test_a_double_click_kicks_nobody_and_a_second_one_only_one(group, pair):
    window, other = pair
    other.do("leave")
    window.run("host; wait 100")
    online = window.parts.online
    for name in ("Cy", "Di"):
        group.join(name, online.group.invite)
    rect = window.widget("Kick").rect
    window.point(rect.center_x, rect.center_y)
    for left in (["Bo", "Cy", "Di"], ["Bo", "Di"]):
        for _ in range(2):
            window.tap("mouse1")
            window.wait(6)
        window.wait(40)
        assert [each.name for each in online.group.members] == left
        assert ("Really kick?" in labels(window)) == (len(left) == 3)


def test_an_open_pause_menu_follows_the_invite(group, pair):
    window, host = pair
    window.run(f"join {host.invite}; wait 60")
    group.play(host)
    window.tap("escape")
    window.wait(60)
    before = window.widget("Copy").code
    host.do("invite 127.0.0.99")
    window.wait(60)
    assert before != window.widget("Copy").code == host.invite


def test_an_invite_that_fails_stays_in_its_field_and_a_new_one_clears_the_error(group, pair, monkeypatch):
    window, host = pair
    invite = host.invite
    host.do("leave")
    window.parts.desktop.clipboard = lambda: f"Join me: {invite}."
    window.settle()
    window.click("Play")
    window.tap("v", ctrl=True)
    group.until(lambda: window.parts.online.last_trouble)
    assert (window.state, window.app.screen.menu.widgets[2].line.text) == (State.ONLINE, invite)
    window.click("Paste")
    assert (window.parts.online.last_trouble, "under Boards" in texts(window, monkeypatch)) == ("", True)
