"""What an expedition's HUD says, and how the ground, the camera and the clock follow its waves and sites."""

from itertools import combinations

import numpy as np
import pytest

from redmire.game.recording.stains import StainLog
from redmire.render.canvas import Rect
from redmire.sim.commands import CallWave, KillAll, ShopMove, Spawn
from redmire.sim.dtypes import COIN, EVENT, EventKind
from redmire.ui.hud.banners import BANNER_TICKS, SHORTEST_TICKS, Banner, Banners
from redmire.ui.modes.expedition import headline, side_place, wave_title
from redmire.ui.modes.expedition_coins import heaps_out_of_view
from redmire.ui.modes.expedition_kit import active_sets

SHORT = """
[modes.expedition.expedition]
money = 500
route_every = 1
waves = [
    { seconds = 1, creatures = { maggot = 10 }, bounty = 20 },
    { seconds = 1, creatures = { maggot = 10 }, bosses = ["gravelord"] },
]
[sites.burnt_orchard]
after = 0
[sites.glacier_foot]
after = 0
"""


def begin(game):
    game.mod("short", content=SHORT)
    game.run("mod enable short")
    game.play("expedition")
    game.run("god")
    return game


@pytest.fixture
def field(game):
    return begin(game)


def run_of(game):
    return game.parts.session.run_on_screen


def view_of(game):
    return game.parts.mode_views.of(run_of(game))


def wait_until(game, condition):
    for _ in range(900):
        if condition(run_of(game).rules):
            return
        game.wait()
    raise AssertionError("It never came to that")


def to_shop(game):
    wait_until(game, lambda rules: rules.in_break)


def test_the_top_plate_and_the_banners_follow_a_run_to_its_win(field):
    run, notices = run_of(field), field.parts.notices
    assert (wave_title(run.rules), headline(run)[0], notices.banner.text) == ("WAVE 1 OF 2", "1", "Wave 1")
    run.world.status["coin_count"] = 1
    wait_until(field, lambda rules: rules.waves_cleared)
    assert (headline(run)[0], notices.banner.text) == ("FETCH THE COINS", "Wave 1 cleared")
    to_shop(field)
    assert headline(run)[0] == "SHOPPING"
    field.parts.session.apply(CallWave())
    wait_until(field, lambda rules: rules.seconds_left == 0)
    assert headline(run)[0] == "KILL THE BOSS"
    field.parts.session.apply(KillAll())
    wait_until(field, lambda rules: rules.cannot_be_lost)
    assert notices.banner.text == "The expedition is won"
    to_shop(field)
    assert headline(run)[0] == "VICTORY"
    field.parts.session.apply(CallWave())
    assert wave_title(run.rules) == "WAVE 3  ·  ENDLESS"


def test_a_site_and_a_set_bonus_from_the_shop_are_announced_with_the_next_wave(field):
    run, view = run_of(field), view_of(field)
    to_shop(field)
    trait = next(trait for trait in run.content.traits.values() if trait.tag)
    powers, first = run.world.powers, run.world.first_ware
    wares = [place for place in range(first, len(powers)) if trait.tag in powers[place].tags]
    run.world.players["stacks"][0, wares[: trait.count]] = 1
    field.parts.session.apply(ShopMove(0, "route", 0))
    field.wait(2)
    assert run.content.tags[trait.tag] in [tag for tag, _ in active_sets(run, 0)]
    assert field.parts.notices.banner.text == "Wave 1 cleared"
    run.apply(CallWave())
    site, wave, *sets = (banner.text for banner in view.banners(run, run.take_events()))
    assert (site, wave) == (run.rules.site.name, "The last wave")
    assert any(trait.name in text for text in sets)


def test_a_banner_that_can_wait_lets_the_others_finish():
    banners, white = Banners(), (1, 1, 1, 1)
    banners.show_in_turn([Banner("site", white), Banner("wave", white)], 0)
    banners.show_in_turn([Banner("set", white, can_wait=True)], 5)
    seen = {}
    for now in range(5, 3 * BANNER_TICKS):
        banners.advance(now)
        seen.setdefault(banners.current.text, now)
    assert seen == {"site": 5, "wave": SHORTEST_TICKS, "set": 2 * SHORTEST_TICKS}


def test_money_ticks_up_and_drops_at_once(field):
    kits, players = view_of(field).kits, field.world.players
    players["money"] += 100
    field.wait(2)
    assert 500 < kits.shown_money[0] < 600
    field.wait(40)
    assert kits.shown_money == [int(players["money"][0])]
    players["money"] = 7
    field.wait()
    assert kits.shown_money == [7]


def test_what_was_bought_is_listed_into_the_next_wave(field):
    run, purchases = run_of(field), view_of(field).purchases
    assert not purchases.height(run)
    to_shop(field)
    offer = run.rules.shop.offers(0)[0]
    field.parts.session.apply(ShopMove(0, "buy", 0))
    field.wait()
    assert [thing.name for thing in purchases.bought[0]] == [offer.item.name]
    field.parts.session.apply(CallWave())
    field.wait(30)
    assert purchases.height(run)


def test_only_one_who_plays_is_told_to_fetch_the_coins(field):
    run, view = run_of(field), view_of(field)
    assert not view.prompt(run)
    run.world.status["coin_count"] = 1
    assert "Fetch the coins" in field.parts.notices.prompt(run)
    field.run("bot 1")
    assert not view.prompt(run)


def test_arrows_lead_to_the_nearest_coin_of_each_heap_out_of_view():
    places = [(50, 50, 99), (900, 50, 2), (400, 60, 3), (50, -300, 9)]
    coins = np.array([(x, y, x, y, value, 0) for x, y, value in places], COIN)
    assert heaps_out_of_view(coins, (0, 0, 100, 100)) == [(50, -300, 9), (400, 60, 5)]


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_the_side_plates_keep_off_the_players_corners(players):
    bounds = Rect(0, 0, 1130, 847)
    corners = [Rect(x, y, 316, 320) for y in (0, 527) for x in (0, 814)][:players]
    sides = [side_place(bounds, players, 304, 186, at_left=left) for left in (False, True)]
    assert not any(one.overlaps(other) for one, other in combinations([*corners, *sides], 2))


def test_the_rout_neither_stops_the_game_nor_counts_nor_stains(field):
    field.parts.desktop.capture = object
    field.run("cv_hitStop 1")
    field.parts.session.apply(Spawn("brute", 40, (200, 200)))
    wait_until(field, lambda rules: rules.waves_cleared)
    before = run_of(field).ticks
    field.wait(20)
    assert (run_of(field).ticks - before, field.parts.streak.kills, len(field.world.creatures)) == (20, 0, 0)
    assert EventKind.KILL not in field.parts.session.live.track.stains()["event"]["kind"]


def test_the_ground_and_its_stains_belong_to_the_site_on_screen(field):
    session, terrain = field.parts.session, field.parts.terrain
    track, first = session.live.track, terrain.plan
    session.apply(Spawn("zombie", 3, (200, 200)))
    session.apply(KillAll())
    to_shop(field)
    before = track.run.ticks - 1
    session.apply(ShopMove(0, "route", 0))
    field.wait(2)
    second, after = terrain.plan, track.run.ticks
    assert (second.name, second.seed != first.seed) == (track.run.mode.ground, True)
    for tick, plan, is_stained in ((before, first, True), (after, second, False)):
        track.seek(tick)
        for listener in session.on_jump:
            listener(track.run)
        assert (terrain.plan[:3], len(track.stains()) > 0) == (plan[:3], is_stained)


def test_thinning_the_stains_keeps_every_change_of_site(monkeypatch):
    monkeypatch.setattr("redmire.game.recording.stains.MOST_KEPT", 10)
    log = StainLog()
    for tick, kind in enumerate(
        [EventKind.PLAYER_DIED, EventKind.NEW_SITE, *[EventKind.KILL] * 20, EventKind.NEW_SITE]
    ):
        event = np.zeros(1, EVENT)
        event["kind"] = kind
        log.note(tick, event)
    assert log.shown_at(21)["event"]["kind"].tolist() == [EventKind.KILL]
    assert len(log.shown_at(22)) == len(log.latest(9)) == 0


@pytest.mark.slow
def test_every_phase_is_drawn_for_a_squad_that_is_watched(window):
    window.run("v_width 320; v_height 240; g_players 3; bot 1")
    begin(window)
    pictures = {window.picture().tobytes()}
    for moment in (lambda rules: rules.waves_cleared, lambda rules: rules.in_break, lambda rules: rules.number == 2):
        wait_until(window, moment)
        window.wait(9)
        pictures.add(window.picture().tobytes())
    assert len(pictures) == 4


def test_the_last_wave_and_its_boss_are_both_announced(field):
    to_shop(field)
    field.run("nextwave")
    seen = []
    for _ in range(3 * SHORTEST_TICKS):
        field.wait()
        seen.append(field.parts.notices.banner.text)
    assert seen.count("The last wave") >= SHORTEST_TICKS - 1
    assert run_of(field).content.creatures["gravelord"].name in seen


def test_a_boss_goes_before_the_sets_and_its_twin_is_not_announced_again():
    banners, white = Banners(), (1, 1, 1, 1)
    sets = [Banner(text, white, can_wait=True) for text in ("fire", "frost")]
    banners.show_in_turn([Banner("site", white), Banner("wave", white), *sets], 0)
    for _ in range(2):
        banners.show_soon(Banner("boss", white), 1)
    seen = []
    for now in range(0, 5 * SHORTEST_TICKS, SHORTEST_TICKS):
        banners.show_in_turn([], now)
        seen.append(banners.current.text)
    assert seen == ["site", "wave", "boss", "fire", "frost"]
