"""An expedition's course, its money, its shop and its sites."""

import functools
import random
from collections import Counter

import pytest
from pytest import approx
from sim.arena import idle, of_kind, start

from redmire.content.builtin import builtin_content, read_builtin
from redmire.content.errors import ContentError
from redmire.content.loader import load_content
from redmire.sim.autopilot.player import Autopilot
from redmire.sim.commands import Arrive, CallWave, Damage, Die, Explode, Give, God, Hurt, KillAll, ShopMove, Spawn
from redmire.sim.dtypes import EventKind
from redmire.sim.modes.expedition_shop import GUN, WARE
from redmire.sim.modes.expedition_waves import NEAREST

WAVE = {"seconds": 1, "creatures": {"maggot": 10}, "opening": 0, "bounty": 20}


@functools.cache
def short():
    """Six waves of a second each, the last with a boss."""
    waves = [*[WAVE] * 5, WAVE | {"bosses": ["gravelord"]}]
    mode = {"arena": [1600, 1600], "expedition": {"waves": waves, "money": 0}}
    return load_content(read_builtin, [("short", {"modes": {"expedition": mode}})])


def begin(**header):
    run = start("expedition", short(), **{"seed": 1} | header)
    run.apply(God())
    return run


def to_shop(run, wave=None):
    while not (run.rules.in_break and run.wave >= (wave or run.wave)):
        run.apply(CallWave())
        if run.wave >= 6 and run.rules.seconds_left == 0:
            run.apply(KillAll())
        idle(run, 6)
    return run


def rich(run, money=10_000):
    run.world.players["money"] = money
    return run


def move(run, name, slot=0, player=0, ware=None):
    return run.apply(ShopMove(player, name, slot, ware))


def offer(run, item, tier=0, price=10, slot=0):
    table = run.content.weapons if tier else run.content.wares
    run.rules.memory["offers"][slot] = GUN if tier else WARE, list(table).index(item), tier, price, False
    return run


def mount(run, gun, tier=1):
    assert move(offer(run, gun, tier), "buy")
    return run


def guns(run):
    return [(gun["id"], gun["tier"]) for gun in run.rules.status()["guns"]]


def ids(run, player=0):
    return [each and each.item.id for each in run.rules.shop.offers(player)]


def test_a_wave_brings_what_was_announced_away_from_the_players_and_ends_on_time():
    run = start("expedition", seed=3)
    run.apply(God())
    roster, seen = to_shop(run).rules.wave.roster, {}
    run.apply(CallWave())
    while run.rules.waves_cleared < 2:
        idle(run, 1)
        for uid, kind, x, y in run.world.creatures[["uid", "kind", "x", "y"]].tolist():
            away = abs(complex(x - run.world.players["x"][0], y - run.world.players["y"][0]))
            seen.setdefault(uid, (run.world.creature_kinds[kind].id, away))
    assert Counter(kind for kind, _ in seen.values()) == roster
    assert min(away for _, away in seen.values()) > NEAREST - 100
    assert (len(run.world.creatures), run.world.status["kills"], run.rules.in_break) == (0, 0, False)


def test_money_must_be_fetched_and_pays_everyone():
    run = begin(players=2)
    idle(run, 40)
    run.apply(Damage(tuple(run.world.creatures["uid"].tolist()), 1000, 0))
    coins = run.world.coins
    assert (len(coins) > 3, run.world.players["money"].tolist()) == (True, [0, 0])
    value, left = float(coins["value"][0]), float(coins["value"][1:].sum())
    coins["x"], coins["y"] = 30, 30
    coins["x"][0], coins["y"][0] = run.world.players["x"][1] + 60, run.world.players["y"][1]
    idle(run, 10)
    assert run.world.players["money"].tolist() == approx([value, value])
    assert to_shop(run).world.players["money"][0] == approx(value + left * run.mode.stats.salvage)


def test_offspring_cannot_be_farmed_past_the_bounty():
    run = begin()
    run.apply(Spawn("maggot", 500, (100, 100)))
    run.apply(Damage(tuple(run.world.creatures["uid"].tolist()), 1000, 0))
    assert run.world.coins["value"].sum() == approx(WAVE["bounty"])


def test_nothing_moves_in_the_shop_and_the_fallen_are_back():
    run = begin(players=2)
    run.apply(God(False))
    run.apply(Hurt(1, 1000))
    run.apply(God())
    before, ticks = to_shop(run).world.players.tobytes(), run.ticks
    idle(run, 100)
    assert (run.world.players.tobytes() == before, run.ticks) == (True, ticks + 100)
    assert (run.world.players["alive"].all(), run.world.players["health"].tolist()) == (True, [100, 100])


def test_buying_locking_rerolling_and_selling():
    run = offer(rich(to_shop(begin()), 100), "whetted_rounds", price=30)
    assert (move(run, "buy"), run.world.ware_counts(0), run.rules.shop.money(0)) == (1, {"whetted_rounds": 1}, 70)
    move(run, "lock", 1)
    before, prices = ids(run), []
    for _ in range(3):
        prices.append(run.rules.shop.reroll_price(0))
        assert move(run, "reroll")
    assert (ids(run)[1], None in ids(run), len(set(ids(run)))) == (before[1], False, 4)
    assert (prices == sorted(set(prices)), run.rules.shop.money(0)) == (True, 70 - sum(prices))
    assert ids(to_shop(run, 2))[1] == before[1]
    money = run.rules.shop.money(0)
    assert (move(run, "sell", ware="whetted_rounds"), run.world.ware_counts(0)) == (1, {})
    assert 0 < run.rules.shop.money(0) - money < run.content.wares["whetted_rounds"].price


@pytest.mark.parametrize(
    ("name", "slot", "cause"),
    [
        ("buy", 0, "Not enough money"),
        ("reroll", 0, "Not enough money"),
        ("sell", 0, "no such ware"),
        ("sell_gun", 0, "no such mounted gun"),
        ("merge", 2, "no such mounted gun"),
        ("route", 0, "no such route"),
        ("retire", 0, "not been won"),
    ],
)
def test_a_refused_move_names_its_cause_and_changes_nothing(name, slot, cause):
    run = rich(to_shop(begin()), 0)
    before = run.snapshot()
    assert (cause in run.rules.refusal(ShopMove(0, name, slot)), move(run, name, slot)) == (True, 0)
    assert run.snapshot() == before


def test_the_shop_is_shut_in_a_wave_and_has_only_what_is_unlocked():
    run = begin(unlocked_wares=("scope", "bellows"))
    assert "after the wave" in run.rules.refusal(ShopMove(0, "buy"))
    rich(to_shop(run))
    offered = {each for _ in range(20) if move(run, "reroll") for each in ids(run)}
    assert offered & run.content.wares.keys() == {"scope", "bellows"}


def test_guns_merge_and_a_fifth_needs_a_twin():
    run = rich(to_shop(begin()))
    for gun in ("smg", "rifle", "smg", "laser"):
        mount(run, gun)
    assert "mounts are full" in offer(run, "shotgun", 1).rules.refusal(ShopMove(0, "buy"))
    assert guns(mount(run, "rifle")) == [("smg", 1), ("rifle", 2), ("smg", 1), ("laser", 1)]
    assert (move(run, "merge", 1), move(run, "merge", 2)) == (0, 1)
    assert guns(run) == [("rifle", 2), ("smg", 2), ("laser", 1)]


def test_a_mounted_gun_fires_by_itself_harder_with_each_tier_and_evolves():
    def damage(tier):
        run = mount(rich(to_shop(begin())), "smg", tier)
        run.apply(CallWave())
        run.apply(Spawn("colossus", 1, (run.world.players["x"][0] + 250, run.world.players["y"][0])))
        run.world.creatures["act"] = 0
        idle(run, 8)
        return run, float(run.world.projectiles["damage"][0])

    (_, first), (run, third) = damage(1), damage(3)
    assert (third / first, run.world.status["shots"]) == (approx(1.7**2), 0)
    run.apply(Give("hair_trigger"))
    idle(run, 20)
    assert guns(run) == [("hailstorm", 3)]


def test_each_player_has_a_shop_and_the_wave_waits_for_all():
    run = rich(to_shop(begin(players=2)), 100)
    assert ids(run, 0) != ids(run, 1)
    move(run, "buy", player=1)
    move(run, "ready", player=1)
    assert (run.rules.shop.money(0), run.rules.shop.money(1) < 100, run.rules.in_break) == (100, True, True)
    run.apply(Arrive())
    idle(run, 6)
    move(run, "ready", player=0)
    assert (None in ids(run, 2), run.rules.shop.money(2) > 0, run.rules.in_break) == (False, True, True)
    move(run, "ready", player=2)
    assert (run.wave, run.rules.in_break) == (2, False)


def test_a_route_changes_the_arena_and_brings_its_reward_and_its_danger():
    run = to_shop(begin(), 5)
    site, tiles = run.rules.routes[1], run.world.tiles["kind"].copy()
    run.take_events()
    assert move(run, "route", 1)
    assert (run.mode.terrain, run.rules.routes, (run.world.tiles["kind"] != tiles).any()) == (site.terrain, [], True)
    assert [site.tag in run.content.wares[ware].tags for ware in run.world.ware_counts(0)] == [True]
    assert site.extras.items() <= run.rules.wave.roster.items()
    assert len(of_kind(run.take_events(), EventKind.NEW_SITE)) == 1


@pytest.mark.parametrize(("wave", "rarity"), [(5, "rare"), (10, "legendary")])
def test_a_site_gives_the_ware_that_it_promised_even_if_that_is_locked(wave, rarity):
    run = to_shop(begin(unlocked_wares=()), wave)
    prize = run.rules.shop.prize_of(0, run.rules.routes[0])
    move(run, "route", 0)
    assert (prize.rarity, run.world.ware_counts(0)[prize.id]) == (rarity, 1)


def test_a_featured_site_is_offered_until_it_has_been_visited():
    mode = {"arena": [1600, 1600], "expedition": {"waves": [WAVE] * 6, "route_every": 1}}
    content = load_content(
        read_builtin, [("mine", {"modes": {"expedition": mode}, "sites": {"stockyards": {"featured": True}}})]
    )
    run = start("expedition", content, seed=1)
    for wave, goes_there in enumerate((False, False, True), 1):
        offered = [site.id for site in to_shop(run, wave).rules.routes]
        move(run, "route", offered.index("stockyards") ^ (not goes_there))
    for wave in (4, 5):
        assert "stockyards" not in [site.id for site in to_shop(run, wave).rules.routes]


def test_a_site_promises_no_ware_that_cannot_be_carried():
    run = to_shop(begin(), 10)
    site = run.rules.routes[0]
    run.apply(Give(run.rules.shop.prize_of(0, site).id))
    assert run.rules.shop.prize_of(0, site).rarity == "rare"


def test_a_late_shop_offers_a_twin_and_a_route_suits_the_build():
    run = mount(rich(to_shop(begin())), "acid_sprayer", 2)
    run.apply(Give("toad_extract"))  # The starting gun has a tag too.
    assert "venom" in [site.tag for site in to_shop(run, 5).rules.routes]
    twin = to_shop(run, 6).rules.shop.offers(0)[-1]
    assert (twin.item.id, twin.tier) == ("acid_sprayer", 2)


def test_no_gun_is_offered_that_is_worse_than_every_mounted_one():
    run = rich(to_shop(begin()))
    for _ in range(4):
        mount(run, "smg", 2)
    for _ in range(10):
        assert move(run, "reroll")
        assert [offer.tier for offer in run.rules.shop.offers(0)] == [0] * 4


def test_a_full_pack_takes_only_copies():
    run = rich(to_shop(begin()))
    *held, another = list(run.content.wares)[: run.rules.plan.ware_slots + 1]
    for ware in held:
        assert move(offer(run, ware), "buy")
    assert "pack is full" in offer(run, another).rules.refusal(ShopMove(0, "buy"))
    assert move(offer(run, held[0]), "buy")


def test_a_snapshot_leads_back_and_forth_between_sites():
    run = to_shop(begin(), 5)
    early, pilot = run.snapshot(), Autopilot(run)
    pilot.play(3)
    late = run.snapshot()
    pilot.play(2)
    other = begin()
    for each, snapshot, seconds in ((other, late, 2), (other, early, 5)):
        each.check(snapshot)
        each.restore(snapshot)
        Autopilot(each).play(seconds)
        assert (each.checksum(), each.mode) == (run.checksum(), run.mode)


def test_a_boss_holds_its_wave_and_a_win_is_kept_however_the_run_ends():
    run = to_shop(begin(), 5)
    run.apply(CallWave())
    idle(run, 300)
    assert (run.rules.waves_cleared, run.rules.seconds_left, len(run.world.bosses())) == (5, 0, 1)
    assert (to_shop(run).rules.is_at_the_ending, run.outcome) == (True, "running")
    ending = run.snapshot()
    assert (move(run, "retire"), run.outcome) == (1, "won")
    run.restore(ending)
    assert to_shop(run, 8).rules.wave.plan.toughness == approx(1.25**3)
    run.apply(Die())
    assert (run.outcome, run.wave) == ("won", 8)


def test_each_danger_level_adds_its_rule_to_those_below():
    runs = [begin(danger=level) for level in range(5)]
    assert [run.mode.odds.elites > 0 for run in runs] == [False, True, True, True, True]
    assert [run.mode.odds.coin_life > 0 for run in runs] == [False, False, True, True, True]
    assert ["wraith" in to_shop(run, 5).rules.wave.roster for run in runs[2:]] == [False, True, True]
    assert [run.rules.wave.bosses["gravelord"] for run in runs[3:]] == [1, 2]
    for mode, level in (("expedition", 5), ("survival", 1)):
        with pytest.raises(ValueError, match="no danger level"):
            start(mode, danger=level)


def test_coins_vanish_where_the_odds_say_so():
    run = start("expedition", seed=1, danger=2)
    run.apply(God())
    run.apply(Spawn("maggot", 3, (100, 100)))
    run.apply(Damage(tuple(run.world.creatures["uid"].tolist()), 1000, 0))
    idle(run, round(60 * run.mode.odds.coin_life) - 5)
    lying = len(run.world.coins)
    idle(run, 10)
    assert (lying, len(run.world.coins)) == (3, 0)


def test_random_moves_never_make_debts_or_a_state_that_cannot_be_saved():
    dice, run = random.Random(4), rich(to_shop(begin(players=2)), 700)
    names = ["buy"] * 6 + ["lock", "reroll", "reroll", "sell", "sell_gun", "merge", "route", "ready", "unready"]
    for _ in range(400):
        player = dice.randrange(2)
        ware = dice.choice([*run.world.ware_counts(player), None])
        move(run, dice.choice(names), dice.randrange(4), player, ware)
        assert to_shop(run).world.players["money"].min() >= 0
    run.check(run.snapshot())
    assert run.wave > 2


def test_a_site_with_a_map_is_refused():
    with pytest.raises(ContentError, match=r"mine: sites\.fever_fen\.terrain: must be an arena of features"):
        load_content(read_builtin, [("mine", {"sites": {"fever_fen": {"terrain": "dry_gulch"}}})])


@pytest.mark.parametrize("build", ["none", "random", "shatter"])
def test_the_autopilot_buys_as_it_is_told(build):
    run = rich(to_shop(begin()), 300)
    Autopilot(run, builtin_content().builds.get(build, build)).play(3)
    status = run.rules.status()
    assert (status["wave"], bool(status["wares"] or status["guns"])) == (2, build != "none")
    assert build != "shatter" or max(status["tags"], key=status["tags"].get) == "frost"


def tough_wave(**wave):
    mode = {"arena": [1600, 1600], "hurt_gap": 0, "expedition": {"waves": [WAVE | {"seconds": 60} | wave]}}
    content = load_content(read_builtin, [("tough", {"modes": {"expedition": mode}})])
    return start("expedition", content, seed=1)


def test_a_tougher_wave_is_harder_to_push():
    def push(toughness):
        run = tough_wave(toughness=toughness)
        x, y = (float(run.world.players[axis][0]) for axis in "xy")
        run.apply(Spawn("zombie", 1, (x + 300, y)))
        run.apply(Explode((x + 280, y), 100, 1))
        return float(run.world.creatures["push_x"][0])

    assert push(1) > 0
    assert push(16) == approx(push(1) / 4)


@pytest.mark.parametrize(("creature", "added"), [("zombie", 20), ("broodmother", 20), ("alpha", 0)])
def test_a_waves_bite_adds_to_every_creatures_but_a_bosses(creature, added):
    run = tough_wave(bite=20, creatures={})
    run.apply(Spawn(creature, 1, tuple(float(run.world.players[axis][0]) for axis in "xy")))
    while not run.world.status["damage_taken"]:
        idle(run, 1)
    bite = run.content.creatures[creature].bite + added
    assert run.world.status["damage_taken"] == approx(bite * run.mode.stats.damage_taken)


@pytest.mark.slow
def test_a_build_wins_the_whole_expedition_against_tens_of_thousands():
    from tools.balance.expedition import Trial, play

    win = next(outcome for seed in range(1, 9) if (outcome := play(Trial("shatter", 0, seed))).won)
    assert (win.wave, win.most_alive >= 20_000, win.kill_rates[-1] / win.kill_rates[0] >= 100) == (20, True, True)
