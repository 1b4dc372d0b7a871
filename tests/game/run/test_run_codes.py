"""Run codes and dailies keep their meaning under other content, and a code can be pasted from a chat."""

import json
import random
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import to_builtins
from msgspec.structs import replace

from redmire.console.errors import ConsoleError
from redmire.content.builtin import builtin_content, read_builtin
from redmire.content.loader import load_content
from redmire.game.run import daily
from redmire.game.run.daily import daily_header
from redmire.game.run.run_code import PREFIX, bits, code_of, header_of, version_1, version_2
from redmire.game.run.run_code.ids import ADDED, VERSION_1
from redmire.sim.header import RunHeader
from redmire.states.ids import State

CONTENT = builtin_content()
# Release 0.2 made these codes, and read them so. Add to them, and never edit them.
RELEASED = json.loads(Path(__file__).with_name("released_codes.json").read_text(encoding="utf-8"))
SPUD = {"modes": {"spud": {"like": "survival"}}, "perks": {"protein": {"like": "magnet"}}}


def one_more_of_each(name):
    tables = ("modes", "arenas", "difficulties", "troopers", "mutators", "perks")
    return {
        "quests": {"1.11": {"like": "1.1", "unlock_weapon": f"{name}_weapons"}},
        **{table: {f"{name}_{table}": {"like": next(iter(CONTENT.table(table)))}} for table in tables},
        "weapons": {f"{name}_weapons": {"like": "smg"}},
    }


def with_mods(*mods):
    return load_content(read_builtin, [("mod", tables) for tables in mods])


GROWN = with_mods(one_more_of_each("new"))


def usual(content=CONTENT, **changes):
    weapons, perks = content.unlocked(())
    header = RunHeader("survival", 987654321, unlocked_weapons=weapons, unlocked_perks=perks, difficulty="normal")
    return replace(header, **{"troopers": ("ranger",)} | changes)


def random_header(dice, content):
    players = dice.randint(1, 4)
    weapons, perks = content.unlocked(dice.sample(list(content.quests), 20), dice.sample(list(content.achievements), 9))
    return RunHeader(
        mode=dice.choice(["survival", "quest", *content.modes.keys() - CONTENT.modes.keys()]),
        seed=dice.getrandbits(dice.randint(0, 63)),
        players=players,
        quest=dice.choice([None, *content.quests]),
        unlocked_weapons=tuple(name for name in weapons if content.weapons[name].drop_weight or dice.random() < 0.5),
        unlocked_perks=perks[: dice.choice([0, 999])],
        arena=dice.choice([None, *content.arenas]),
        difficulty=dice.choice([None, *content.difficulties]),
        troopers=tuple(dice.choices(list(content.troopers), k=dice.choice([0, players]))),
        mutators=tuple(mutator for mutator in content.mutators if dice.random() < 0.3),
    )


def code_with(numbers):
    body = bits.of_numbers(numbers)
    return PREFIX + bits.to_digits(body, bits.check_of(body))


@pytest.mark.parametrize("content", [CONTENT, GROWN], ids=["built in", "grown"])
def test_released_codes_and_past_dailies_keep_their_meaning(content):
    for code, row in RELEASED.items():
        header, expected = header_of(code, content), dict(row)
        locked = expected.pop("locked", "").split()
        fields = json.loads(json.dumps(to_builtins(header)))
        assert {name: fields[name] for name in expected} == expected
        assert not any(fields[name] for name in {"quest", "arena", "troopers", "mutators", "daily"} - expected.keys())
        unlocked = [item for item in VERSION_1["weapons"] + VERSION_1["perks"] if item not in locked]
        assert [*header.unlocked_weapons, *header.unlocked_perks] == unlocked
        if header.daily:
            assert daily_header(date.fromisoformat(header.daily), header.players) == header


def test_a_released_code_of_a_mods_mode_opens_with_that_mod_after_the_game_has_grown(monkeypatch):
    monkeypatch.setattr(version_1, "builtin_content", lambda: GROWN)
    header = header_of("rm-3vyk43qyw", with_mods(one_more_of_each("new"), SPUD))
    assert (header.mode, header.seed, header.unlocked_perks[-1]) == ("spud", 7, "protein")
    with pytest.raises(ConsoleError, match="other mods"):
        header_of("rm-3vyk43qyw", GROWN)


def test_codes_of_version_2_keep_their_meaning():
    everything = {"unlocked_weapons": tuple(VERSION_1["weapons"]), "unlocked_perks": tuple(VERSION_1["perks"])}
    spud = with_mods(SPUD)
    fresh = header_of("rm-3vyk43qyw", spud)
    hard = usual(arena="dry_gulch", difficulty="hard", troopers=("pyro",), mutators=("glass",), **everything)
    headers = {
        "rm-19gytvsmb4xba": replace(fresh, mode="survival", seed=987654321, unlocked_perks=fresh.unlocked_perks[:-1]),
        "rm-mrfddwt5jvv4g4ajcbbcn": hard,
        "rm-50a6jme956p": daily_header(date(2026, 12, 31), 2),
        "rm-2k410ag8qnzyg28wecjbjjmn9": fresh,
    }
    for code, expected in headers.items():
        header, added = header_of(code, spud), set() if expected.daily else set(ADDED["starting_items"])
        unlocks = {name: getattr(expected, name) for name in ("unlocked_weapons", "unlocked_perks")}
        assert replace(header, **unlocks) == expected
        assert {*header.unlocked_weapons, *header.unlocked_perks} == added.union(*unlocks.values())


def test_a_later_pool_leaves_earlier_dailies_alone(monkeypatch):
    eve, day = date(2099, 1, 1), date(2099, 1, 2)
    before, pools = daily_header(eve, 1), daily.pools()
    monkeypatch.setattr(daily, "pools", lambda: [*pools, replace(pools[-1], since=day, troopers=("new",))])
    assert (daily_header(eve, 1), daily_header(day, 1).troopers) == (before, ("new",))


def test_every_built_in_id_has_a_number_and_every_listed_id_exists():
    assert sorted(ADDED["wares"]) == sorted(CONTENT.wares)
    for table in ADDED.keys() - {"items", "wares", "starting_items", "starting_wares"}:
        assert sorted(VERSION_1[table] + ADDED[table]) == sorted(CONTENT.table(table))
    assert sorted(VERSION_1["weapons"] + VERSION_1["perks"] + ADDED["items"]) == sorted(CONTENT.weapons | CONTENT.perks)
    for pool in daily.pools():
        for table in ("arenas", "troopers", "mutators", "weapons", "perks"):
            assert set(getattr(pool, table)) - {""} <= CONTENT.table(table).keys()


@pytest.mark.parametrize("own", [{}, one_more_of_each("own")], ids=["built in", "modded"])
def test_any_header_comes_back_under_more_content_and_a_slip_is_refused(own):
    dice, content = random.Random(1), with_mods(own)
    larger = with_mods(one_more_of_each("first"), own, one_more_of_each("last"))
    for _ in range(150):
        header = random_header(dice, content)
        code = code_of(header, content)
        assert header_of(code, content) == header_of(code, larger) == header
        assert code_of(header, larger) == code
        place = dice.randrange(4, len(code))
        for slip in (code[:-1], code[:place] + ("7" if code[place] != "7" else "8") + code[place + 1 :]):
            with pytest.raises(ConsoleError, match="mistyped"):
                header_of(slip, content)


def test_codes_are_short_even_with_a_large_mod():
    weapons, perks = CONTENT.unlocked(CONTENT.quests, CONTENT.achievements)
    assert len(code_of(usual(), CONTENT)) <= 16
    assert len(code_of(usual(unlocked_weapons=weapons, unlocked_perks=perks), CONTENT)) <= 21
    armoury = with_mods({"weapons": {f"gun_{number}": {"like": "smg"} for number in range(200)}})
    code = code_of(usual(armoury), armoury)
    assert (len(code) <= 36, header_of(code, armoury)) == (True, usual(armoury))
    other = with_mods({"weapons": {f"gun_{number}": {"like": "smg"} for number in range(0, 400, 2)}})
    with pytest.raises(ConsoleError, match='needs the weapon "gun_0" and the 199 after it'):
        header_of(code, other)


def test_a_code_names_what_it_needs_of_a_mod_and_needs_nothing_that_its_run_cannot_meet():
    spud = with_mods(SPUD)
    for mode, need in (("spud", 'the mode "spud"'), ("survival", 'the perk "protein"')):
        with pytest.raises(ConsoleError, match=f"needs {need}"):
            header_of(code_of(usual(spud, mode=mode), spud), CONTENT)
    assert header_of(code_of(usual(spud, mode="rush"), spud), CONTENT) == usual(mode="rush")
    assert code_of(usual(spud, mode="spud"), CONTENT) is None


def test_a_further_option_changes_only_the_codes_that_use_it(monkeypatch):
    plain, header = code_of(usual(), CONTENT), usual(friendly_fire=True)
    with monkeypatch.context() as later:
        later.setattr(version_2, "OPTIONS", (*version_2.OPTIONS, "friendly_fire"))
        code = code_of(header, CONTENT)
        assert (code_of(usual(), CONTENT), header_of(code, CONTENT)) == (plain, header)
    for newer in (code, code_with([2, 0, 0])):
        with pytest.raises(ConsoleError, match="newer Redmire"):
            header_of(newer, CONTENT)


@given(st.integers(0, 1), st.lists(st.integers(0, 3) | st.integers(0, 2**70), max_size=20))
def test_a_well_formed_code_of_any_numbers_is_read_or_refused(version, numbers):
    try:
        assert 1 <= header_of(code_with([version, *numbers]), CONTENT).players <= 4
    except ConsoleError as error:
        assert "run code" in str(error)


@pytest.mark.parametrize("form", ["`{}`", "```{}```", '"{}"', "'{}'", "“{}”", "„{}“.", "‘{}’", "{}.", "`{}`.", "_{}_"])
@pytest.mark.parametrize("hyphen", "-\u2011")
def test_a_code_is_taken_as_it_is_pasted_from_a_chat(game, form, hyphen):
    text = form.format(code_of(usual(), CONTENT).replace("-", hyphen))
    game.run(f"play {text} !")
    assert game.parts.machine.pending_run is not None
    assert header_of(text, CONTENT) == usual()


@pytest.mark.parametrize(("typed", "copied"), [("“{}”.", ""), ("", "Try _{}_. It is hard"), ("", "play `{}`.")])
def test_so_does_the_screen(game, typed, copied):
    code = code_of(usual(), CONTENT)
    game.parts.desktop.clipboard = lambda: copied.format(code)
    game.parts.machine.request(State.RUN_CODE)
    game.settle()
    if typed:
        game.type(typed.format(code))
    else:
        game.tap("v", ctrl=True)
    game.tap("enter")
    game.settle()
    assert game.status()["code"] == code
