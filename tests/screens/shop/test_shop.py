"""The shop between an expedition's waves, worked as a player would."""

import pytest
from driving import verdict
from shopping import MONEY, SHORT, fight, open_shop, rules

from redmire.platform.events import KeyDown, KeyUp, Sticks, SticksMoved
from redmire.screens.shop.counter import ShopPage
from redmire.sim.commands import Give, ShopMove
from redmire.states.ids import State


def counter(game, player=0):
    return game.app.screen.counters[player]


def click(game, role, button="mouse1", player=0):
    controls = counter(game, player).answers or counter(game, player).controls
    rect = next(control for control in controls if control.role == role).rect
    game.point(rect.center_x, rect.center_y)
    game.tap(button)
    game.wait(2)


def bought(game, player=0):
    return [slot for slot, offer in enumerate(rules(game.parts).shop.offers(player)) if offer is None]


def test_the_shop_opens_after_a_wave_and_stops_the_world(game):
    open_shop(game)
    before = game.moment()
    game.wait(120)
    assert (game.status()["state"], game.moment()) == (0x2B, before)
    game.tap("g")
    game.wait(2)
    assert (game.state, rules(game.parts).number) == (State.GAMEPLAY, 2)


@pytest.mark.parametrize("line", ["nextwave", "bot 1", "rewind 2"])
def test_the_shop_is_left_however_the_break_ends(game, line):
    open_shop(game)
    game.run(f"{line}; wait 3")
    before = game.status()["tick"]
    game.wait(5)
    assert (game.state, game.status()["tick"]) == (State.GAMEPLAY, before + 5)


@pytest.mark.slow
def test_the_autopilot_and_a_replay_never_enter_it(game):
    game.mod("short", content=SHORT)
    states = set()
    game.parts.machine.on_commit.append(lambda _: states.add(game.state))
    game.run("mod enable short; bot 1; timescale 10; play expedition; wait 300; bot 0")
    assert game.status()["outcome"] == "won"
    game.run(f"watch {game.replays()[-1].name}; wait 200")
    assert State.SHOP not in states


def test_mouse_keys_and_pad_each_buy_lock_and_reroll(game):
    shop = open_shop(game).shop
    prices = [offer.price for offer in shop.offers(0)]
    click(game, "offer 0")
    game.tap("2")
    game.tap("pad_right", "pad_right", "pad_a", pad=0)
    assert (bought(game), shop.money(0)) == ([0, 1, 2], MONEY - sum(prices[:3]))
    click(game, "offer 3", "mouse2")
    kept = shop.offers(0)[3]
    game.tap("r")
    game.tap("pad_x", pad=0)
    click(game, "reroll")
    assert (kept.locked, shop.offers(0)[3], shop.rerolls(0)) == (True, kept, 3)
    game.tap("4", shift=True)
    assert not shop.offers(0)[3].locked


def test_a_refused_move_says_why_and_costs_nothing(game):
    open_shop(game)
    game.world.players["money"] = 1
    before = game.moment()
    for key in ("1", "r"):
        counter(game).message = ""
        game.tap(key)
        assert (counter(game).message, game.moment()) == ("Not enough money", before)


def test_selling_takes_a_second_press_and_keeping_is_the_default(game):
    shop = open_shop(game).shop
    game.parts.session.apply(Give("gun_oil"))
    game.wait()
    click(game, "ware gun_oil")
    game.tap("enter")
    click(game, "ware gun_oil")
    game.tap("escape")
    assert (game.world.ware_counts(0), game.parts.machine.is_leaving) == ({"gun_oil": 1}, False)
    click(game, "ware gun_oil")
    refund = shop.refund(ShopMove(0, "sell", ware="gun_oil"))
    click(game, "sell")
    assert (game.world.ware_counts(0), shop.money(0)) == ({}, MONEY + refund)


def test_twin_mounts_merge_and_a_single_one_is_refused(game):
    open_shop(game)
    game.world.players["mount_count"], game.world.players["mounts"]["tier"] = 2, 1
    game.wait()
    click(game, "mount 1")
    game.tap("enter")
    assert game.world.mounts(0)["tier"].tolist() == [2]
    game.wait()
    click(game, "mount 0")
    game.tap("c")
    assert counter(game).message.startswith("Merging takes two")
    game.tap("x")
    assert len(game.world.mounts(0)) == 0


def test_twins_count_once_for_their_set_so_a_merge_costs_no_bonus(game):
    open_shop(game)
    weapons, players = list(game.parts.library.content.weapons), game.world.players
    players["mounts"]["weapon"][0, :3] = [weapons.index(gun) for gun in ("acid_sprayer", "acid_sprayer", "longbow")]
    players["mounts"]["tier"], players["mount_count"] = 1, 3
    game.wait()
    before = counter(game).appraiser.sheet
    assert before.tags["venom"] == 2
    click(game, "mount 0")
    assert counter(game).shown.after == before
    game.tap("enter")
    game.wait()
    assert (len(game.world.mounts(0)), counter(game).appraiser.sheet) == (2, before)


@pytest.mark.parametrize("players", [1, 4])
def test_the_pack_shows_its_slots_and_an_offer_says_when_it_needs_one(game, players):
    slots = open_shop(game, players=players).plan.ware_slots
    own, (*wares, another) = counter(game), list(game.parts.library.content.wares.values())[: slots + 2]
    assert (len(own.cells.pack_cells()), [each.role for each in own.controls].count("traits")) == (slots, 1)
    assert not own.appraiser.offered(another).lack_of_room
    for ware in wares:
        game.parts.session.apply(Give(ware.id))
    game.wait()
    assert [each.rect for each in own.controls if each.role.startswith("ware ")] == own.cells.pack_cells()
    assert own.appraiser.offered(another).notes[0] == ("Your pack is full", "warning", "")
    assert not own.appraiser.offered(wares[0]).lack_of_room


def test_perks_come_first_and_can_wait(game):
    open_shop(game)
    game.world.players["perks_due"] = 2
    game.wait(20)
    first = game.parts.session.latest_run.perk_offer(0)[0]
    game.tap("1", "g")
    game.wait(20)
    assert (game.world.perk_counts(0), counter(game).page) == ({first: 1}, ShopPage.WARES)
    game.tap("q")
    game.wait(20)
    game.tap("1", "1")
    assert (sum(game.world.perk_counts(0).values()), bought(game)) == (2, [])


@pytest.mark.parametrize(("key", "pad"), [("mouse1", None), ("space", None), ("r", None), ("pad_a", 0), ("pad_x", 0)])
def test_presses_that_go_on_from_the_fight_buy_nothing(game, key, pad):
    shop = open_shop(game).shop
    card = counter(game).controls[0].rect
    game.point(card.center_x, card.center_y)
    game.tap("g")
    for _ in range(40):
        game.tap(key, pad=pad)
        game.wait(8)
    assert (game.state, shop.money(0)) == (State.SHOP, MONEY)
    game.tap("g")  # This leaves the choice of route.
    game.wait(40)
    game.tap(key, pad=pad)
    assert shop.money(0) < MONEY


def test_a_held_key_does_not_repeat_a_reroll(game):
    shop = open_shop(game).shop
    game.send(KeyDown("r"), *[KeyDown("r", repeat=True)] * 5, KeyUp("r"))
    assert shop.rerolls(0) == 1


def test_pause_options_and_saves_lead_back_to_the_shop(game):
    open_shop(game)
    game.tap("f5", "1", "escape")
    game.settle()
    for label in ("Options", "Back", "Resume"):
        game.click(label)
    assert (game.state, bought(game)) == (State.SHOP, [0])
    game.tap("f9")
    game.settle()
    assert (game.state, bought(game)) == (State.SHOP, [])


def test_continue_opens_the_shop_as_it_was_left(launch):
    first = launch()
    open_shop(first)
    first.tap("3")
    moment = first.moment()
    first.run("suspend; wait 60")
    first.close()
    game = launch()
    game.run("resume; wait 100")
    assert (game.state, game.moment(), bought(game)) == (State.SHOP, moment, [2])


def test_four_players_shop_at_once_and_the_last_to_be_ready_starts_the_wave(game):
    game.parts.desktop.pads = lambda: [0, 1, 2]
    expedition = open_shop(game, players=4)
    game.send(SticksMoved(1, Sticks(move=(0, 1))))
    game.tap("pad_down", "pad_down", pad=2)
    for pad in range(3):
        game.tap("pad_a", pad=pad)
    click(game, "offer 3", player=1)
    game.tap("4")
    assert [bought(game, player) for player in range(4)] == [[3], [0], [1], [2]]
    for pad in range(3):
        game.tap("pad_rb", pad=pad)
    game.tap("pad_b", pad=0)
    game.tap("g")
    assert [expedition.is_ready(player) for player in range(4)] == [True, False, True, True]
    game.tap("pad_rb", pad=0)
    game.wait()
    assert game.state is State.GAMEPLAY


def test_the_keyboard_serves_a_player_who_has_no_pad(game):
    open_shop(game, players=2)
    game.tap("g", "1", "g")
    game.wait()
    assert (bought(game, 1), game.state) == ([0], State.GAMEPLAY)


def test_the_route_is_chosen_and_its_reward_is_named(game):
    expedition = open_shop(game, wave=2)
    site = expedition.routes[1]
    game.tap("g")
    game.wait(20)
    assert [each.label for each in counter(game).controls if each.role == "go"] == ["Choose route"]
    game.tap("g")
    assert game.app.screen.route and expedition.in_break
    game.tap("right", "enter")
    game.wait(20)
    reward = counter(game).reward
    assert (expedition.site, reward.site, game.world.ware_counts(0)) == (site, site, {reward.ware.id: 1})
    game.tap("enter")
    game.wait(20)
    assert counter(game).page is not ShopPage.REWARD


def test_in_co_op_the_route_waits_for_every_vote(game):
    game.parts.desktop.pads = lambda: [0]
    expedition = open_shop(game, players=2, wave=2)
    site = expedition.routes[1]
    game.tap("pad_right", "pad_a", pad=0)
    assert ([expedition.vote_of(0), expedition.vote_of(1)], expedition.site) == ([None, 1], None)
    game.tap("2")
    assert expedition.site == site


def test_the_victory_offers_to_retire(game):
    open_shop(game, wave=3)
    game.tap("enter")
    assert game.status()["outcome"] == "running"
    game.wait(40)
    game.click("Retire")
    assert (game.state, game.status()["outcome"]) == (State.GAME_OVER, "won")
    assert verdict(game.replays()[-1], game.home) == ""


@pytest.mark.parametrize("way_out", ["retire", "give up", "quit", "suspend"])
def test_a_won_run_that_goes_on_ends_as_a_win_unless_it_is_set_aside(game, way_out):
    open_shop(game, wave=3)
    game.wait(300)
    game.click("Go on without end")
    game.tap("g")
    game.wait(5)
    assert (game.state, rules(game.parts).number) == (State.GAMEPLAY, 4)
    if way_out == "retire":
        fight(game)
        game.tap("g")
        game.wait(40)
        click(game, "retire")
        click(game, "retire")
    elif way_out == "give up":
        game.parts.session.give_up()
    elif way_out == "quit":
        game.close()
    else:
        game.run("suspend")
    assert game.parts.session.latest_run.outcome == ("running" if way_out == "suspend" else "won")
    assert [verdict(path, game.home) for path in game.replays()] == [""] * (way_out != "suspend")


@pytest.mark.parametrize("players", [1, 2, 4])
def test_a_full_build_fits_its_counter_and_arrows_reach_every_control(game, players):
    open_shop(game, players=players)
    game.run("v_width 800; v_height 600")
    for ware in list(game.parts.library.content.wares)[::2]:
        game.parts.session.apply(Give(ware))
    game.wait(20)
    own, bounds = counter(game), counter(game).areas.whole.inset(-0.1, -0.1)
    inside = [each.rect for each in own.controls if not (players == 1 and each.role == "go")]
    assert all(bounds.contains(rect.x, rect.y) and bounds.contains(rect.right, rect.bottom) for rect in inside)
    reached, open_ends = {0}, [0]
    while open_ends:
        start = open_ends.pop()
        for key in ("up", "down", "left", "right"):
            own.menu.index = start
            own.menu.handle(KeyDown(key))
            open_ends += {own.menu.index} - reached
            reached.add(own.menu.index)
    assert len(reached) == len(own.controls)


def test_the_pause_menu_has_a_sheet_of_stats_for_each_player(game):
    game.run("g_players 2")
    game.play()
    game.run("wait 60; game_pause; wait 60")
    game.tap("e", "e")
    (tabs,) = [widget for widget in game.app.screen.menu.widgets if hasattr(widget, "tabs")]
    assert tabs.tabs[tabs.current].name == "P2 stats"


def test_go_takes_the_reward_at_once_but_a_second_vote_does_not(game):
    open_shop(game, wave=2)
    game.tap("1", "1", "enter")
    assert counter(game).page is ShopPage.REWARD
    game.tap("g", "g")
    game.wait(2)
    assert (counter(game).page, game.state) == (ShopPage.WARES, State.SHOP)
