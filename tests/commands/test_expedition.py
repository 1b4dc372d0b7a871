"""Expedition from the console."""

import pytest
from driving import verdict

from redmire.screens.shop.counter import ShopPage
from redmire.sim.commands import AddXp

SHORT = "[modes.expedition.expedition]\nmoney = 500\nwaves = [%s]\n" % (
    "{ seconds = 1, creatures = { maggot = 2 } }," * 6
)


def expedition(game):
    return game.status()["expedition"]


def to_shop(game):
    while not expedition(game)["shopping"]:
        game.run("wait 30")
    return game


@pytest.fixture
def shop(game):
    game.mod("short", content=SHORT)
    game.run("mod enable short")
    game.play("expedition seed=2")
    return to_shop(game)


def test_a_whole_run_by_commands_is_won_and_replays(shop, home):
    before = expedition(shop)
    shop.run("lock 4; buy 1; reroll")
    after, bought = expedition(shop), before["offers"][0]
    assert after["money"] == before["money"] - bought["price"] - before["reroll_price"]
    assert after["offers"][3] == before["offers"][3] | {"locked": True}
    assert [*after["wares"], *(gun["id"] for gun in after["guns"])] == [bought["id"]]
    shop.run(f"sell {bought['id'].upper()}")
    for _ in range(4):
        shop.run("nextwave")
        to_shop(shop)
    routes, prizes = expedition(shop)["routes"], expedition(shop)["prizes"]
    shop.run("route 2; nextwave")
    assert prizes[1] in expedition(shop)["wares"]
    assert (expedition(shop)["site"], expedition(to_shop(shop))["won"]) == (routes[1], True)
    shop.run("retire; wait 100")
    assert (shop.status()["outcome"], shop.status()["state_name"]) == ("won", "game_over")
    assert verdict(shop.parts.session.stored.replay, home) == ""


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("buy 5", "1 to 4"),
        ("buy 0", "1 to 4"),
        ("lock x", "number"),
        ("route 1", "no such route"),
        ("sell scope", 'no ware or mounted gun called "scope"'),
        ("merge smg", 'no mounted gun called "smg"'),
        ("pickperk 1", "No perk is due"),
        ("pickperk 9", "1 to 5"),
        ("retire", "not been won"),
        ("bot_build wildfyre", "wildfire"),
    ],
)
def test_a_move_that_cannot_be_made_says_why_and_costs_nothing(shop, line, cause):
    before = expedition(shop)
    assert cause in " ".join(shop.attempt(line))
    assert (len(shop.errors) > 0, expedition(shop)) == (True, before)


def test_the_commands_say_when_there_is_no_shop(game):
    assert "play expedition" in game.attempt("buy 1")[0]
    game.play("expedition")
    assert ("after the wave" in game.attempt("reroll")[0], "shop" in game.attempt("nextwave")[0]) == (True, True)
    assert expedition(game).items() >= {"wave": 1, "shopping": False, "danger": 0, "offers": [], "wares": {}}.items()


def test_bot_build_steers_the_autopilot_and_a_rewind_gives_the_money_back(shop):
    tick = shop.status()["tick"]
    shop.run("bot_build thunder; bot 1; wait 150; bot 0")
    tags = expedition(shop)["tags"]
    assert (max(tags, key=tags.get), len(shop.run("list builds")) >= 8) == ("storm", True)
    shop.run(f"rewind {(shop.status()['tick'] - tick + 1) / 60}")
    assert (expedition(shop)["wares"], expedition(shop)["money"] >= 500) == ({}, True)


@pytest.mark.slow
def test_a_manual_autopilot_fights_and_leaves_every_choice_to_the_console(shop, home):
    shop.run("bot_build manual; bot 1; nextwave")
    shop.parts.session.apply(AddXp(5000))
    to_shop(shop).run("wait 5")
    waiting = shop.status()
    shop.run("wait 200")
    player = shop.status()["players"][0]
    assert (shop.status()["state_name"], shop.status()["tick"]) == ("shop", waiting["tick"])
    assert (shop.app.screen.counters[0].page, player["perks"], expedition(shop)["wares"]) == (ShopPage.PERKS, {}, {})
    shop.run("pickperk 2; buy 1")
    assert (shop.status()["players"][0]["perks"], expedition(shop)["offers"][0]) == ({player["perk_offer"][1]: 1}, None)
    for _ in range(3):
        shop.run("nextwave")
        to_shop(shop)
    routes = expedition(shop)["routes"]
    shop.run("wait 60; route 2; nextwave")
    to_shop(shop).run("wait 60")
    assert (expedition(shop)["site"], shop.status()["outcome"]) == (routes[1], "running")
    shop.run("retire; wait 100")
    assert verdict(shop.parts.session.stored.replay, home) == ""


def test_a_manual_autopilot_still_picks_perks_in_other_modes(game):
    game.run("bot_build manual; bot 1")
    game.play()
    game.parts.session.apply(AddXp(5000))
    game.run("wait 30")
    assert game.status()["players"][0]["perks"]


def test_nextwave_elsewhere_names_both_modes_that_have_it(game):
    game.play()
    assert "a siege or an expedition" in game.attempt("nextwave")[0]
