"""The traits that bend the shop's rules, and the order of the pack."""

import pytest
from sim.arena import start
from sim.modes.test_expedition import begin, move, offer, rich, to_shop

from redmire.content.builtin import builtin_content
from redmire.sim.autopilot.expedition import next_moves
from redmire.sim.commands import ShopMove
from redmire.sim.preview import sheet_of


def shop_of(trooper, wave=1):
    return rich(to_shop(begin(troopers=(trooper,)), wave))


def purchases(run, items, tier=0):
    return sum(move(offer(run, item, tier), "buy") for item in items)


def test_these_traits_hold_only_in_an_expedition():
    troopers = builtin_content().troopers.values()
    assert [each.id for each in troopers if not each.expedition_traits] == ["ranger", "quartermaster"]
    for mode, traits in (("survival", ["arsonist"]), ("expedition", ["arsonist", "fixation"])):
        assert [each.id for each in sheet_of(start(mode, troopers=("pyro",)), 0).traits if not each.tag] == traits


@pytest.mark.parametrize(("trooper", "share"), [("ranger", 1), ("pyro", 0.5), ("guardian", 1.4)])
def test_the_pack_takes_as_many_kinds_as_status_says(trooper, share):
    run = shop_of(trooper)
    slots = round(run.rules.plan.ware_slots * share)
    assert purchases(run, list(run.content.wares)[:25]) == run.rules.status()["ware_slots"] == slots


@pytest.mark.parametrize(("trooper", "share"), [("ranger", 1), ("pyro", 2), ("brawler", 1.5), ("guardian", 0)])
def test_the_copies_of_a_ware_follow_the_trooper(trooper, share):
    run = shop_of(trooper)
    for ware in run.content.wares["devils_bargain"], max(run.content.wares.values(), key=lambda ware: ware.stacks):
        assert purchases(run, [ware.id] * 20) == max(int(ware.stacks * share), 1)


@pytest.mark.parametrize(("trooper", "mounts"), [("ranger", 4), ("grenadier", 2), ("brawler", 1)])
def test_full_mounts_take_only_a_twin(trooper, mounts):
    run = shop_of(trooper)
    guns = [gun.id for gun in run.content.weapons.values() if gun.price][:6]
    assert purchases(run, guns, 1) == run.rules.status()["mount_slots"] == mounts
    assert sheet_of(run, 0, run.content.weapons[guns[-1]]) == sheet_of(run, 0)
    assert purchases(run, guns[:1], 1) == 1
    assert run.world.mounts(0)["tier"].tolist() == [2] + [1] * (mounts - 1)


def test_the_autopilot_merges_once_two_mounts_are_full():
    run = shop_of("grenadier")
    purchases(run, ["smg"] * 2, 1)
    run.world.status["ticks"] = 400
    assert next_moves(run, "none") == [ShopMove(0, "merge", 0)]


def test_gun_prices_leave_wares_alone():
    def prices(trooper):
        run, seen = shop_of(trooper), {}
        for _ in range(40):
            seen |= {(each.item.id, each.tier): each.price for each in run.rules.shop.offers(0)}
            move(rich(run), "reroll")
        return seen

    plain, cheap = prices("ranger"), prices("engineer")
    common = plain.keys() & cheap.keys()
    assert {tier for _, tier in common} == {0, 1}
    assert all(abs(cheap[key] - plain[key] * (0.6 if key[1] else 1)) < 1 for key in common)


def test_the_medic_sells_well_and_rerolls_dearly():
    plain, medic = shop_of("ranger"), shop_of("medic")
    for run in plain, medic:
        move(offer(run, "smg", 1, price=100), "buy")
    assert [run.rules.shop.refund(ShopMove(0, "sell_gun")) for run in (plain, medic)] == [50, 90]
    assert medic.rules.shop.reroll_price(0) == 3 * plain.rules.shop.reroll_price(0)


def test_a_prize_takes_the_place_beyond_a_full_pack_even_after_a_load():
    run = shop_of("ranger", 5)
    shop, slots = run.rules.shop, run.rules.plan.ware_slots
    prize = shop.prize_of(0, run.rules.routes[0])
    purchases(run, [ware for ware in reversed(run.content.wares) if ware != prize.id])
    move(run, "route", 0)
    other = begin(troopers=("ranger",))
    other.restore(run.snapshot())
    assert list(run.world.ware_counts(0))[-1] != prize.id
    assert shop.pack(0)[slots:] == other.rules.shop.pack(0)[slots:] == [(prize, 1)]


def test_the_latest_prize_is_known_even_if_it_is_a_further_copy():
    run = shop_of("pyro", 5)
    shop, prize = run.rules.shop, run.rules.shop.prize_of(0, run.rules.routes[0])
    assert (purchases(run, [prize.id]), shop.latest_prize(0)) == (1, None)
    move(run, "route", 0)
    other = begin(troopers=("pyro",))
    other.restore(run.snapshot())
    assert (other.rules.shop.latest_prize(0), other.world.ware_counts(0)) == (prize, {prize.id: 2})


def test_the_later_prize_is_what_the_site_gives_then():
    run = shop_of("ranger", 5)
    shop, sites = run.rules.shop, run.content.sites.values()
    promised = [shop.later_prize_of(0, site) for site in sites]
    shop.stock(10, None)
    assert promised == [(10, shop.prize_of(0, site)) for site in sites]
    assert not any(shop.later_prize_of(0, site) for site in sites)
