"""An expedition's shop with players at several machines."""

import pytest
from shopping import MONEY, SHORT, rules

from redmire.net.messages import CommandRequest
from redmire.platform.events import KeyDown, KeyUp
from redmire.sim.commands import CallWave, ShopMove
from redmire.states.ids import State
from redmire.storage.replay import load_replay


def set_out(group, *names):
    mod = group.folder / names[0] / "mods" / "short"
    mod.mkdir(parents=True)
    (mod / "mod.toml").write_text('name = "short"\napi = 1')
    (mod / "content.toml").write_text(SHORT)
    copies = group.gather(*names, first="mod enable short")
    group.play(copies[0], "expedition")
    reach_the_shop(group)
    return copies


def reach_the_shop(group, *, skipping=0):
    for _ in range(skipping):
        group.copies[0].game.session.apply(CallWave())
        group.until(lambda: rules(group.copies[0].game).in_break)
        group.step(30)
    group.until(lambda: all(copy.game.machine.state is State.SHOP for copy in group.copies))
    group.step(40)


def tap(copy, *keys):
    for key in keys:
        copy.app.router.handle([KeyDown(key), KeyUp(key)])


def bought(copy, player):
    return [slot for slot, offer in enumerate(rules(copy.game).shop.offers(player)) if offer is None]


@pytest.mark.slow
def test_all_shop_at_once_on_a_bad_line_and_no_press_counts_twice(bad):
    host, ann, bob = set_out(bad, "Host", "Ann", "Bob")
    tick = bad.status(host)["tick"]
    tap(host, "1")
    tap(ann, "2", "2", "3", "r")
    for _ in range(4):
        tap(bob, "r", "1")
        bad.step()
    bad.step(90)
    assert [bought(host, player) for player in range(3)] == [[0], [1, 2], []]
    assert [rules(host.game).shop.rerolls(player) for player in range(3)] == [0, 0, 1]
    assert bad.agreed_moment(host)[0] > tick
    for copy in (host, ann, bob):
        tap(copy, "g")
    bad.until(lambda: all(copy.game.machine.state is State.GAMEPLAY for copy in bad.copies))
    assert [bad.status(copy)["net"]["resyncs"] for copy in bad.copies] == [0, 0, 0]


def test_a_guests_call_for_the_wave_only_makes_them_ready(group):
    host, ann = set_out(group, "Host", "Ann")
    ann.game.session.apply(CallWave())
    group.step(30)
    assert (rules(host.game).in_break, rules(host.game).is_ready(0), rules(host.game).is_ready(1)) == (
        True,
        False,
        True,
    )


def test_a_guest_cannot_spend_anothers_money(group):
    host, ann = set_out(group, "Host", "Ann")
    guest = ann.game.online.side
    guest._outbox.append(CommandRequest(guest.run.epoch, ShopMove(0, "reroll")))
    group.step(30)
    assert (rules(host.game).shop.money(0), len(host.game.online.group.members)) == (MONEY, 1)


@pytest.mark.slow
def test_only_the_leader_retires_and_all_get_the_win(group):
    host, ann = set_out(group, "Host", "Ann")
    reach_the_shop(group, skipping=2)
    assert [widget.label for widget in ann.app.screen.menu.widgets] == ["Go on without end"]
    assert "only the leader" in ann.do("retire")[-1]
    guest = ann.game.online.side
    guest._outbox.append(CommandRequest(guest.run.epoch, ShopMove(1, "retire")))
    group.step(300)
    assert group.status(host)["outcome"] == "running"
    tap(host, "enter")
    group.until(lambda: all(copy.game.machine.state is State.GAME_OVER for copy in group.copies))
    assert len({(status["outcome"], status["checksum"]) for status in map(group.status, group.copies)}) == 1
    assert group.status(ann)["outcome"] == "won"


@pytest.mark.slow
def test_a_guest_who_leaves_a_won_run_keeps_the_win_until_the_whole_run_replaces_it(group):
    host, ann = set_out(group, "Host", "Ann")
    reach_the_shop(group, skipping=2)
    ann.do("leave")
    group.step(60)
    part = ann.game.session.stored.summary
    ann.do(f"join {host.invite}")
    reach_the_shop(group)
    host.do("retire")
    group.until(lambda: ann.game.machine.state is State.GAME_OVER)
    (path,) = (ann.home / "replays").glob("*.replay")
    whole = load_replay(path).result
    assert (part.outcome, whole.outcome, whole.ticks) == ("won", "won", group.status(host)["tick"])


@pytest.mark.parametrize("is_lost", [False, pytest.param(True, marks=pytest.mark.slow)])
def test_one_who_is_gone_follows_the_others_and_keeps_their_money(group, is_lost):
    host, ann = set_out(group, "Host", "Ann")
    reach_the_shop(group, skipping=1)
    expedition = rules(host.game)
    site = expedition.routes[1]
    if is_lost:
        group.kill(ann)
    else:
        ann.do("leave")
    group.step(30)
    host.do("route 2")
    group.until(lambda: expedition.site, 2400)
    assert (expedition.site, expedition.is_ready(1)) == (site, False)
    host.game.session.apply(ShopMove(0, "ready"))
    group.step(3)
    assert (expedition.in_break, expedition.shop.money(1)) == (False, MONEY + site.money)


@pytest.mark.slow
@pytest.mark.parametrize("in_a_wave", [False, True])
def test_a_guest_who_joins_at_a_later_site_gets_a_working_shop(group, in_a_wave):
    (host,) = set_out(group, "Host")
    reach_the_shop(group, skipping=1)
    host.do("route 1")
    if in_a_wave:
        host.do("nextwave")
    ann = group.join("Ann", host.invite)
    reach_the_shop(group)
    if in_a_wave:
        group.step(300)
        tap(ann, "enter")  # That was the last wave, so this goes on from the victory.
    elif ann.app.screen.counters[1].page.name == "PERKS":
        tap(ann, "g")
    group.step(40)
    tap(ann, "1")
    group.step(30)
    assert (bought(host, 1), rules(ann.game).site.id) == ([0], rules(host.game).site.id)
    group.agreed_moment(host)
    assert group.status(ann)["net"]["resyncs"] == 0


@pytest.mark.slow
def test_autopilots_at_two_machines_shop_to_the_same_win(bad):
    host, ann = set_out(bad, "Host", "Ann")
    for copy in (host, ann):
        copy.do("bot 1")
    bad.until(lambda: all(copy.game.machine.state is State.GAME_OVER for copy in bad.copies), 4000)
    assert {(status["outcome"], status["checksum"]) for status in map(bad.status, bad.copies)} == {
        ("won", bad.status(host)["checksum"])
    }
    assert ann.game.session.latest_run.world.ware_counts(1)
