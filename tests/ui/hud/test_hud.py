"""What the HUD and the music follow in a run, apart from how it is drawn."""

import math
from itertools import combinations

import pytest

from redmire.game.presentation.builds import Gun, compare_gun, evolution_hint, guns_of, strength
from redmire.game.presentation.music_choice import LINGER_SECONDS, MusicChoice
from redmire.game.presentation.streak import LONGEST_GAP
from redmire.render.canvas import Rect
from redmire.sim.commands import DropPickup, Explode, Spawn
from redmire.states.ids import State
from redmire.ui.hud.damage_numbers import MOST_NUMBERS
from redmire.ui.hud.edge_arrows import place_arrow
from redmire.ui.hud.pickup_tags import pickup_tags, plate_beside
from redmire.ui.hud.plates import is_over_par, mode_line, run_label
from redmire.ui.hud.trooper_marks import trooper_areas
from redmire.ui.space import Space


@pytest.fixture
def field(game):
    game.play()
    game.run("god")
    return game


def beside(game, dx, dy=0):
    player = game.world.players[0]
    return float(player["x"]) + dx, float(player["y"]) + dy


def aim_at(game, x, y):
    game.parts.viewport.pointer = game.parts.camera.to_screen(x, y)


def boss_names(game):
    return [game.world.creature_kinds[boss["kind"]].id for boss in game.world.bosses()]


def test_bosses_are_followed_through_arrivals_deaths_and_loads(field):
    field.run("spawn alpha; spawn colossus; wait; save; spawn gravelord 20; wait")
    assert (boss_names(field)[:3], field.world.boss_count()) == (["alpha", "colossus", "gravelord"], 22)
    field.run("killall; wait")
    assert (boss_names(field), field.world.boss_count()) == ([], 0)
    field.run("load; wait")
    assert (boss_names(field), field.world.boss_count()) == (["alpha", "colossus"], 2)


def test_an_arrow_points_only_at_what_is_out_of_sight():
    space = Space()
    space.begin(Rect(0, 0, 1000, 600))
    assert place_arrow(space, 990, 10) is None
    x, y, angle = place_arrow(space, 500, -4000)
    assert (x, angle) == (500, -math.pi / 2) and 0 < y < 100
    assert math.dist(place_arrow(space, 500, -4000)[:2], (x, y)) > 70
    space.take(Rect(100, 0, 800, 200))
    assert 200 < place_arrow(space, 500, -4000)[1] < 300


def test_a_new_phase_is_announced_by_its_name(field):
    field.run("spawn gravelord; wait 200")
    boss = field.world.creatures[field.world.index_of(field.world.bosses()["uid"][0])]
    phase = field.parts.library.content.creatures["gravelord"].phases[0]
    boss["health"] = boss["max_health"] * phase.below * 0.99
    field.wait(200)
    assert field.parts.notices.banner.text == phase.name


def test_a_gun_is_compared_and_asks_for_its_key_only_with_full_slots_and_in_reach(field):
    def tag_for(item, distance):
        field.world.status["pickup_count"] = 0
        field.parts.session.apply(DropPickup(item, beside(field, distance)))
        return [(tag.name, tag.comparison and tag.comparison.direction, tag.by_key) for tag in pickup_tags(run)]

    run = field.parts.session.latest_run
    assert tag_for("minigun", 50) == [("Minigun", 1, False)]
    field.run("give rifle; give minigun")
    assert tag_for("smg", 50) == [(run.content.weapons["smg"].name, -1, True)]
    assert tag_for("minigun", 100) == [("Minigun", 1, False)]
    assert pickup_tags(run)[0].comparison.text == "+1 level"
    assert tag_for("freeze", 100) == [("Freeze", None, False)]
    assert tag_for("freeze", 400) == []


def test_a_comparison_counts_the_levels_and_the_evolution_that_the_gun_would_have(field):
    run, weapons = field.parts.session.latest_run, list(field.parts.library.content.weapons)
    levels, pistol = field.world.players["weapon_levels"][0], weapons.index("pistol")
    field.run("give rifle; give pistol; give smg")
    assert pistol not in field.world.players[["weapon", "spare"]][0].tolist()
    assert compare_gun(run, 0, pistol).text == "49% weaker"
    levels[pistol] = 2
    assert compare_gun(run, 0, pistol).text == "36% weaker"
    field.run("give steady_aim")
    assert compare_gun(run, 0, pistol) == ("Far stronger, as Peacemaker", 1)
    field.parts.session.apply(DropPickup("pistol", beside(field, 20)))
    assert pickup_tags(run)[0].name == "Pistol  LV 3"
    field.run("+take; wait 2; -take; wait 20")
    assert guns_of(run, 0)[0].kind.name == "Peacemaker"


def test_a_twin_says_when_its_level_would_evolve_the_gun(field):
    run, pistol = field.parts.session.latest_run, int(field.world.players["weapon"][0])
    field.run("give steady_aim")
    assert compare_gun(run, 0, pistol).text == "+1 level"
    field.world.players["weapon_levels"][0][pistol] = 1
    assert compare_gun(run, 0, pistol).text == "+1 level: becomes Peacemaker"


def test_every_evolved_gun_counts_as_stronger_than_its_origin(game):
    content = game.parts.library.content
    evolved = [(kind, content.weapons[kind.evolves.weapon]) for kind in content.weapons.values() if kind.evolves]
    gains = {
        kind.id: strength(Gun(kind, 4, 0), content) / strength(Gun(origin, 4, 0), content) for kind, origin in evolved
    }
    assert {name: gain for name, gain in gains.items() if gain < 1.1} == {} != gains


@pytest.mark.parametrize("difficulty", ["normal", "hard"])
def test_a_quest_shows_its_par_and_counts_down_the_creatures_that_must_die(game, difficulty):
    game.play(f"quest 1.1 difficulty={difficulty}")
    run = game.parts.session.latest_run
    game.run("god")
    total = sum(wave.count for wave in run.mode.waves)
    assert (mode_line(run), is_over_par(run)) == (f"1.1  ·  Par 0:50  ·  {total} left", False)
    game.wait(400)
    killed = game.parts.session.apply(Explode(beside(game, 0), 2000, 10_000))
    assert killed and mode_line(run).endswith(f" {total - killed} left")
    game.wait(3000)
    assert is_over_par(run) and mode_line(run).endswith(f" {len(game.world.creatures)} left")


def test_creatures_from_outside_the_table_add_to_those_that_are_left(game):
    game.play("quest 1.1")
    run = game.parts.session.latest_run
    total = sum(wave.count for wave in run.mode.waves)
    game.parts.session.apply(Spawn("spiderling", 12, beside(game, 400)))
    assert mode_line(run).endswith(f" {total + 12} left")


def test_the_evolution_hint_names_what_is_missing_and_the_evolution_is_announced(field):
    run = field.parts.session.latest_run
    assert evolution_hint(run, 0, guns_of(run, 0)[0]) == "Becomes Peacemaker at level 3 with Steady Aim"
    field.run("give steady_aim")
    assert evolution_hint(run, 0, guns_of(run, 0)[0]) == "Becomes Peacemaker at level 3"
    for _ in range(2):
        field.parts.session.apply(DropPickup("pistol", beside(field, 0)))
        field.wait()
    assert "Pistol level 3" in [label.text for label in field.parts.notices.labels]
    field.wait(20)
    assert field.parts.notices.banner.text == "Evolved: Peacemaker"


def test_a_streak_sounds_at_milestones_and_ends_with_a_lull_or_a_jump(field):
    def kill(count):
        field.parts.session.apply(Spawn("zombie", count, beside(field, 400)))
        field.wait()
        field.parts.session.apply(Explode(beside(field, 400), 300, 1000))
        field.wait()
        return streak.title

    streak, sounded = field.parts.streak, []
    streak.on_milestone.append(lambda: sounded.append(streak.title))
    assert [kill(6), kill(6), kill(1)] == ["", "On a roll", "On a roll"]
    field.wait(LONGEST_GAP + 1)
    assert (streak.kills, kill(30)) == (0, "Rampage")
    field.run("save; wait; load; wait 2")
    assert (streak.kills, sounded) == (0, ["On a roll", "Rampage"])


def test_damage_numbers_are_optional_add_up_and_are_capped(field):
    damage = field.app.screen.view.damage
    field.run("give smg")
    field.parts.session.apply(Spawn("colossus", 1, beside(field, 150)))
    field.run("wait 130; +attack")
    [boss] = field.world.bosses()
    aim_at(field, float(boss["x"]), float(boss["y"]))
    field.wait(15)
    assert damage.numbers == []
    [health] = field.world.bosses()["health"].tolist()
    field.run("cv_damageNumbers 1; wait 30")
    [boss] = field.world.bosses()
    assert [number.amount for number in damage.numbers] == [pytest.approx(health - boss["health"], abs=0.1)]
    field.parts.session.apply(Spawn("zombie", 2000, beside(field, 0)))
    field.run("give sledgehammer; give machete; wait 20")
    assert len(damage.numbers) == MOST_NUMBERS


def test_an_elite_is_tagged_while_the_aim_is_near_it(field):
    elites = field.app.screen.view.elites
    field.run("killall")
    field.parts.session.apply(Spawn("zombie", 1, beside(field, 250)))
    field.world.creatures["elite"][0] = 1
    aim_at(field, *beside(field, 250))
    field.wait(8)
    assert [creature["uid"] for creature in elites.tagged(field.world)] == [field.world.creatures["uid"][0]]
    aim_at(field, *beside(field, -250))
    field.wait(8)
    assert elites.tagged(field.world) == []


def test_the_key_help_names_the_keys_of_the_devices_in_use(game):
    def keys():
        game.play()
        return dict(game.app.screen.keys(game.parts.session.latest_run))

    assert [keys()[action] for action in ("Ability", "Swap guns", "Take a gun")] == ["Shift", "Q", "E"]
    game.run("g_players 2")
    assert keys()["Take a gun"] == "E  /  Pad A"


def test_a_key_cap_follows_a_new_bind(game):
    keys = game.parts.player_keys
    assert [keys.cap("+swap", player, 2) for player in (0, 1)] == ["Q", "RS"]
    game.run("unbind q; bind tab +swap")
    assert keys.cap("+swap", 0, 2) == "Tab"


def test_each_moment_has_its_tune(game):
    themes, content = MusicChoice(game.parts.machine, game.parts.session), game.parts.library.content
    heard = [themes.after(1)]
    for mode in ("survival", "siege", "quest 2.1"):
        game.play(mode)
        heard.append(themes.after(1))
    game.parts.machine.request(State.ENDING)
    game.settle()
    heard.append(themes.after(1))
    assert heard == [None, None, content.modes["siege"].music, content.chapters["2"].music, "music/ending"]


def test_a_bosss_tune_takes_over_holds_through_a_gap_and_gives_way(game):
    themes = MusicChoice(game.parts.machine, game.parts.session)
    game.play("quest 1.1")
    chapter = themes.after(1)
    for change in ("spawn alpha", "killall", "spawn colossus; spawn alpha", "killall"):
        game.run(f"{change}; wait")
        assert themes.after(1) == "music/boss_alpha"
    assert themes.after(LINGER_SECONDS) == chapter


@pytest.mark.parametrize("below", [-30, -10, 0, 10, 30])
def test_tags_and_labels_keep_off_the_trooper_and_each_other(field, below):
    for bonus in ("medkit", "speed", "shield", "double_xp"):
        field.parts.session.apply(DropPickup(bonus, beside(field, 0)))
        field.wait(2)
    run, viewport = field.parts.session.latest_run, field.parts.viewport
    [trooper] = trooper_areas(viewport, run)
    tag = plate_beside(*viewport.on_screen(*beside(field, 0, below)), 150, 42, trooper)
    space = field.parts.space
    space.begin(Rect(0, 0, *viewport.size))
    space.tags += [trooper, tag]
    labels = [cell.inset(0, 0.01) for _, cell in field.parts.notices.placed_labels(run.ticks, space)]
    assert len(labels) == 2
    assert not any(one.overlaps(other) for one, other in combinations([trooper, tag.inset(0, 0.01), *labels], 2))


def test_a_daily_run_is_labelled_with_its_date(game):
    game.play("daily")
    run = game.parts.session.latest_run
    assert run_label(run, practice=False) == f"DAILY {run.header.daily}"
