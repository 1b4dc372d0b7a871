"""What the shop and the perk picker say about a thing follows from its table, so a mod's things get it too."""

import re
from typing import get_args

import pytest
from msgspec.structs import asdict, replace

from redmire.content.mechanisms import Effect, Stats
from redmire.content.powers import Per
from redmire.game.presentation.combinations import set_progress
from redmire.sim.commands import Give
from redmire.ui.shop.appraisal import Appraiser
from redmire.ui.widgets.stat_sheet import changed_stats
from redmire.ui.wording.stats import STATS, amounts_text, power_figures, stat_rows


def ware(name, fields):
    return f'[wares.{name}]\nname = "{name.title()}"\ndescription = "A test."\nicon = "ui/star"\nprice = 1\n{fields}\n'


CONTENT = "".join(
    [
        ware("match", "stats = { burn = 3, speed = 0.9 }"),
        ware("fan", "stats = { burn_damage = 1.5 }"),
        ware("spreader", 'on = "kill"\ntarget = ["burning"]\neffect = { blast_radius = 50, burn = 4 }'),
        ware("steam", 'on = "hit"\ntarget = ["burning", "chilled"]\neffect = { heal = 1 }'),
        ware("left", 'tags = ["pair"]'),
        ware("right", 'tags = ["pair"]'),
        '[tags.pair]\nname = "Pair"\ndescription = "A test."\nicon = "ui/star"\n',
        '[traits.pair]\nname = "Paired"\ndescription = "You dodge."\ntag = "pair"\nstats = { dodge = 0.5 }\n',
    ]
)


@pytest.fixture
def offer(game):
    game.mod("things", content=CONTENT)
    game.run("mod enable things")
    game.play("expedition")
    run = game.parts.session.latest_run

    def appraise(name, *held, tier=0):
        for each in held:
            game.parts.session.apply(Give(each))
        before = run.checksum()
        thing = run.content.wares.get(name) or run.content.perks.get(name) or run.content.weapons[name]
        shown = Appraiser(run, 0).offered(thing, tier)
        assert run.checksum() == before
        return shown

    return appraise


def texts(shown):
    return [note.text for note in shown.notes]


def test_it_warns_until_something_lights_the_first_fire(offer):
    warning = ["Nothing of yours supplies: fire"]
    assert texts(offer("spreader")) == texts(offer("fan", "spreader")) == warning
    assert texts(offer("match", "fan")) == ["Feeds Spreader", "Is boosted by Fan"]
    assert texts(offer("fan", "match")) == ["Boosts Match, Spreader"]
    assert texts(offer("steam")) == ["Nothing of yours supplies: chill", "Is fed by Match, Spreader"]


def test_a_gun_in_hand_supplies_its_status(offer):
    assert texts(offer("spreader", "flamethrower")) == ["Is fed by Flamethrower"]


def test_it_names_the_set_that_it_advances_or_completes(offer, game):
    assert texts(offer("left")) == ["Pair set: 1 of 2"]
    shown = offer("right", "left")
    assert texts(shown) == ["Completes Pair 2, for a further +50% Dodge"]
    (row,) = changed_stats(Appraiser(game.parts.session.latest_run, 0).sheet, shown.after)
    assert (row.name, row.value, row.after, row.direction) == ("Dodge", "0%", "50%", 1)


def test_gains_come_before_prices(offer):
    assert offer("match").figures == [("+3", "Burn on every hit", 1), ("\u00d70.9", "Speed", -1)]


def test_a_mounted_gun_tells_of_its_merging_and_its_evolution(offer, game):
    content, players = game.parts.library.content, game.world.players
    rule = next(gun.evolves for gun in content.weapons.values() if gun.evolves and gun.evolves.weapon == "shotgun")
    players["mount_count"], players["mounts"]["tier"] = 4, 1
    players["mounts"]["weapon"] = list(content.weapons).index("shotgun")
    assert "Merges with yours into tier 2" in texts(offer("shotgun", tier=1))
    assert "Your mounts are full" in texts(offer("shotgun", tier=2))
    assert "Evolves your mounted Shotgun at tier 3" in texts(offer(rule.perk))


def test_every_stat_has_a_name_and_a_short_sheet_keeps_what_changes():
    assert set(STATS) == set(Stats.__struct_fields__)
    before = dict.fromkeys(STATS, 3.0)
    assert stat_rows(before, before | {"rerolls": 4.0}, 5)[-2].after == "4"


def test_a_short_sheet_drops_plain_stats_then_conveniences_then_small_differences():
    stats = asdict(Stats()) | {"damage": 2, "reload_speed": 0.95, "thorns": 40, "drops": 3, "prices": 0.5}

    def names(most):
        return [row.name for row in stat_rows(stats, stats, most)[:-1]]

    assert names(6) == ["Health", "Damage", "Reload speed", "Thorns", "Prices"]
    assert names(5) == ["Health", "Damage", "Thorns", "Prices"]


def test_figures_say_where_a_status_comes_from_and_what_a_stat_grows_with(offer, game):
    assert [figure.name for figure in offer("contagion").figures] == ["Poison in the blast", "Poison on every hit"]
    content = game.parts.library.content
    assert power_figures(content.traits["venom_4"], content)[-1].name == "per thing with Venom"
    purse = replace(content.wares["match"], per="money", step=25)
    assert power_figures(purse, content)[-1].name == "per 25 money held"
    assert len({power_figures(replace(purse, per=per), content)[-1] for per in get_args(Per)}) == len(get_args(Per))


def test_amounts_tell_what_multiplies_and_what_grows(offer, game):
    content = game.parts.library.content
    plain = replace(content.wares["match"], stats=Stats(damage=1.3), effect=None)
    growing = replace(plain, per="level")
    both = replace(growing, stats=Stats(damage=1.3, speed=0.95))
    assert [amounts_text(each, content) for each in (plain, growing, both, replace(both, effect=Effect(heal=2)))] == [
        "\u00d71.3 Damage",
        "+30% Damage per level",
        "+30% Damage, -5% Speed, each per level",
        "2 Healing. And per level: +30% Damage, -5% Speed",
    ]


def test_no_mounted_gun_speaks_of_holding_or_aiming(offer, game):
    guns = [gun for gun in game.parts.library.content.weapons.values() if gun.price]
    assert [gun.id for gun in guns if re.search(r"Hold |you aim", offer(gun.id, tier=1).description)] == []


def test_every_built_in_thing_can_be_appraised(offer, game):
    content = game.parts.library.content
    assert all(offer(ware).figures or content.wares[ware].effect or ware in ("left", "right") for ware in content.wares)
    assert all(offer(gun.id, tier=1).figures for gun in content.weapons.values() if gun.price)
    assert all(offer(perk).grade for perk in content.perks)


def test_the_sheet_counts_from_what_the_mode_gives_everyone(offer):
    after = offer("match").after
    rows = {row.name: row[1:3] for row in stat_rows(after.stats, after.stats, 99, after.baseline)}
    assert (after.baseline.damage_taken < 1, after.baseline.salvage > 0) == (True, True)
    assert (rows["Damage taken"], rows["Speed"], "Coins swept up" in rows) == (("100%", 0), ("90%", -1), False)


def test_a_count_in_a_figure_says_what_it_counts(offer, game):
    content = game.parts.library.content
    arcs, shots = content.wares["jump_leads"].effect.arcs, content.weapons["shotgun"].projectiles
    assert offer("jump_leads").figures[0].name == f"Lightning damage to {arcs} targets"
    assert offer("shotgun", tier=1).figures[0].name == f"Damage \u00d7 {shots} shots"


@pytest.mark.parametrize(
    ("growth", "most"),
    [
        ({}, 2),
        ({"per": "tag", "most": 7}, 7),
        ({"per": "tag", "beyond": 4, "step": 2, "most": 3}, 10),
        ({"per": "tag"}, 12),
        ({"per": "money", "most": 7}, 2),
    ],
)
def test_a_set_is_as_long_as_it_grows(offer, game, growth, most):
    progress = set_progress(game.parts.library.content, "pair", 0)
    assert progress._replace(bonuses=[replace(progress.bonuses[0], tags=("pair",), **growth)]).most == most
