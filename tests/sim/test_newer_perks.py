"""The perks that act on abilities, slots, allies and levels do what their texts say."""

from pytest import approx
from sim.arena import Arena

from redmire.sim.layout import EventKind
from redmire.sim.records import ABILITY, SWAP, AddXp, Deploy, Give, Hurt


def ranger(*items):
    return Arena(*items, troopers=("ranger",))


def dealt(*items, creature="post", distance=100):
    arena = Arena(*items)
    target = arena.place(creature, distance)
    return arena.shoot().damage(target)


def test_adrenaline_recharges_faster():
    waits = [1 - ranger(*items).tap(ABILITY).play(1).player["ability_wait"] for items in ((), ("adrenaline",))]
    assert waits[1] == approx(1.4 * waits[0], rel=1e-3)


def test_long_barrel_reaches_further_with_blades_too():
    assert (dealt("machete", distance=145), dealt("machete", "long_barrel", distance=145)) == (0, 42)


def test_heavy_rounds_knock_further():
    def knocked(*items):
        arena = Arena(*items)
        dummy = arena.place("dummy", 100)
        return arena.shoot().distance(dummy) - 100

    assert knocked("heavy_rounds") == approx(3 * knocked(), rel=0.05)


def test_gunsmith_gives_a_level_and_speeds_the_next():
    arena = ranger("gunsmith")
    arena.place("target", 100)
    assert (arena.shoot().player["weapon_levels"][0], arena.player["training"][0]) == (1, approx(10 * 1.5 / 500))


def test_giant_killer_hits_only_the_great_harder():
    assert (dealt("giant_killer", creature="chief"), dealt("giant_killer")) == (approx(28), 20)


def test_second_thoughts_give_rerolls_and_the_pick_back():
    arena = ranger("second_thoughts")
    assert (arena.run.rerolls_left(0) - ranger().run.rerolls_left(0), arena.player["perks_due"]) == (3, 1)


def test_tinkerer_sets_down_turrets_that_hit_harder():
    arena = Arena("tinkerer")
    arena.place("post", 100)
    assert (arena.play(1).allies, arena.events(EventKind.HIT)["amount"][0]) == (["turret"], approx(11 * 1.3))
    assert (arena.play(18).allies, arena.play(2).allies) == ([], ["turret"])


def test_wingman_stays():
    arena = Arena("wingman")
    arena.apply(Deploy("escort"))
    assert arena.play(15).allies == ["drone"]


def test_breadcrumbs_drop_mines():
    assert Arena("breadcrumbs").play(9, move=(0.3, 0)).allies == ["field_mine"] * 3


def test_blade_dancer_throws_boomerangs():
    assert len(ranger("blade_dancer").tap(ABILITY).world.projectiles) == 6


def test_bandolier_fills_a_holstered_gun():
    def ammo(*items):
        return ranger("rifle", *items).play(1, fire=True).tap(SWAP).tap(SWAP).player["ammo"]

    assert ammo() < ammo("bandolier") == 30


def test_aftershock_blasts_around_the_ability():
    arena = ranger("aftershock")
    post = arena.place("post", 0, 60)
    assert arena.tap(ABILITY).damage(post) == 70


def test_sweet_tooth_heals_with_each_bonus():
    arena = Arena("sweet_tooth")
    arena.apply(Hurt(0, 50))
    arena.apply(Give("speed"))
    arena.apply(AddXp(1))
    assert arena.health == 58


def test_big_heart_adds_health():
    arena = Arena("big_heart")
    assert (arena.health, arena.player["max_health"]) == (125, 125)


def test_pristine_holds_only_at_full_health():
    arena = Arena("pristine")
    post = arena.place("post", 100)
    assert arena.shoot().damage(post) == approx(29)
    arena.apply(Hurt(0, 1))
    assert arena.shoot().damage(post) == approx(49)


def test_duck_and_cover_holds_during_a_reload():
    arena = Arena("minigun", "duck_and_cover").pull_trigger().play(1, move=(1, 0), reload=True)
    arena.apply(Hurt(0, 10))
    assert (arena.health, arena.player["velocity_x"]) == (approx(94), approx(175 * 1.3, rel=0.01))


def test_chain_reaction_sparks_from_some_kills():
    arena = Arena("chain_reaction", "railgun")
    for row in range(5):
        arena.place("post", 100, 60 + 30 * row)
    for _ in range(40):
        arena.place("target", 100)
        arena.shoot(wait=2.6)
    arcs = len(arena.events(EventKind.ARC))
    assert (arcs % 4, 4 <= arcs / 4 <= 17) == (0, True)


def test_cold_snap_slows_all_around():
    arena = Arena("cold_snap")
    near, far = arena.place("post", 200), arena.place("post", 400)
    arena.apply(Hurt(0, 1))
    assert [arena.creature(uid)["chilled"] for uid in (near, far)] == [4, 0]


def test_firebrand_burns():
    arena = Arena("firebrand")
    post = arena.place("post", 100)
    assert arena.shoot(wait=3).damage(post) == approx(20 + 18, abs=1.5)


def test_quick_draw_speeds_fire_after_a_swap():
    arena = ranger("minigun", "quick_draw").tap(SWAP).tap(SWAP).play(0.2)
    first = len(arena.play(1, fire=True).events(EventKind.SHOT))
    later = len(arena.play(2).play(1, fire=True).events(EventKind.SHOT)) - first
    assert (first, later) == (approx(39, abs=1), approx(26, abs=1))
