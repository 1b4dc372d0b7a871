import re
import textwrap
from pathlib import Path

import pytest
from driving import redmire

from redmire.mods.discovery import BUNDLED
from redmire.states.ids import State

MANIFEST = 'name = "Test"\nauthor = "Us"\nversion = "1.2"\ndescription = "Tests."\napi = 1\n'
HOOKS = ("start", "pause", "resume", "run_started", "run_ended", "shutdown")
TELLTALE = "".join(f"def {hook}(game, *rest): game.print('{hook}')\n" for hook in HOOKS)


@pytest.fixture
def write(home):
    def write_mod(code, name="test", manifest=MANIFEST, parent=home / "mods", **files):
        folder = parent / name
        folder.mkdir(parents=True, exist_ok=True)
        for file, text in {"mod.py": code, "mod.toml": manifest, **files}.items():
            (folder / file).write_text(textwrap.dedent(text))
        return folder

    return write_mod


def test_listing_runs_no_code_and_shows_the_examples(game, write):
    write("raise SystemExit('ran')")
    write("", "old", MANIFEST.replace("api = 1", "api = 7"))
    write("", "broken", "name = 1\napi = 1")
    listed = {line.split()[0]: line for line in game.run("mod list")}
    assert list(listed) == ["bazaar", "beacon", "broken", "bugout", "old", "radar", "test", "wisp", "8"]
    assert listed["test"] == "test - Test 1.2 by Us: Tests."
    assert "API version 7" in listed["old"]
    assert "mod.toml: Expected `str`, got `int` - at `$.name`" in listed["broken"]


def test_an_installed_package_is_found_without_importing_it(game, write, tmp_path, monkeypatch):
    write("def start(game): game.print('installed')", "inner", parent=tmp_path / "site" / "their_package")
    (tmp_path / "site/their_package/__init__.py").write_text("raise SystemExit('imported')")
    info = tmp_path / "site/theirs-1.0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: theirs\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text("[redmire.mods]\ntheirs = their_package.inner\n")
    monkeypatch.syspath_prepend(tmp_path / "site")
    assert any(line.startswith("theirs - Test") for line in game.run("mod list"))
    assert game.run("mod launch theirs; wait 2") == ["installed"]


def test_a_launched_mods_life(game, write):
    write(TELLTALE + "def frame(game, dt):\n    if game.input.pressed('r'): game.start_run(weapon='smg')")
    game.run("mod launch test")
    assert game.status()["pending"] == 0x16
    steps = [
        ("wait", State.MOD_RUNNING, ["start"]),
        ("press escape; wait 60", State.PAUSE, ["pause"]),
        ("press escape; wait 60", State.MOD_RUNNING, ["resume"]),
        ("press r; wait 60", State.GAMEPLAY, ["run_started"]),
        ("game_pause; wait 100; press escape; wait 60", State.GAMEPLAY, ["pause", "resume"]),
        ("die; wait 60", State.MOD_RUNNING, ["run_ended"]),
        ("game_pause; wait 60; press up; press enter; wait 60", State.MODS, ["pause", "shutdown"]),
    ]
    for script, state, said in steps:
        assert (game.run(script), game.state) == (said, state)
    assert (game.status()["mode"], game.player()["weapon"]) == ("custom", "smg")


def test_a_mod_that_ends_goes_to_the_list(game, write):
    write("def frame(game, dt): game.end()")
    game.run("mod launch test; wait 5")
    assert (game.state, game.status()["mod"]) == (State.MODS, None)


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("1 / 0", "at import: ZeroDivisionError"),
        ("def broken(:", "at import: SyntaxError"),
        ("import sys; sys.exit(3)", "at import: SystemExit"),
        ("def start(game): raise SystemExit", "in start: SystemExit"),
        ("def start(game): game.start_run(); 1 / 0", "in start: ZeroDivisionError"),
        ("def start(game): game.cvar('g_speed', 1)", '"g_speed" is already a cvar'),
        ("def start(game): game.add_content({'weapons': {'smg': {'clip': 0}}})", "test/mod.py: weapons.smg.clip"),
        ("def frame(game, dt): game.draw.text('a', float('nan'), 0)", "in frame: ValueError"),
        ("def frame(game, dt): game.draw.sprite('game/dodo', 0, 0, 9)", "no texture 'game/dodo'"),
        ("def start(game): game.start_run(ground='lava')", "no ground 'lava'"),
        ("def frame(game, dt): frame(game, dt)", "in frame: RecursionError"),
        ("def start(game): game.start_run()\ndef tick(game, run, events): run.spawn('dodo')", "dodo"),
    ],
)
def test_a_mod_that_raises_leads_to_the_list_with_its_own_traceback(game, write, code, cause):
    folder = write(code)
    shown = game.attempt("mod launch test; wait 60")
    assert cause in game.errors[0]
    files = {match[1] for line in shown if (match := re.search(r'File "(.*)", line', line))}
    assert files == {str(folder / "mod.py")}
    assert (game.state, game.status()["pending"], game.status()["mod"]) == (State.MODS, 0x19, None)
    game.run("play survival; wait 60")
    assert game.state == State.GAMEPLAY


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("absent", 'Unknown mod "absent"'),
        ("old", "API version 0"),
        ("typo", "typo/content.toml: weapons.smg"),
        ("waves", "dodo"),
    ],
)
def test_a_mod_that_cannot_start_leads_to_the_list(game, write, name, cause):
    write("", "old", MANIFEST.replace("api = 1", "api = 0"))
    write("def start(game): game.start_run(waves=[{'creature': 'dodo'}])", "waves")
    write("", "typo", **{"content.toml": "[weapons.smg]\ndamgae = 1"})
    game.attempt(f"mod launch {name}; wait 60")
    assert cause in game.errors[0]
    assert (game.state, game.app.screen.error) == (State.MODS, game.errors[0])


def test_commands_and_cvars_come_and_go(game, write):
    write("""
        from redmire.mods.api import ConsoleError
        def start(game):
            factor = game.cvar("factor", 2, "Multiplies.", low=0, high=9)
            @game.command
            def times(number: int):
                '''Multiply.'''
                if number == 0:
                    raise ConsoleError("Not zero")
                game.console(f"echo {number * factor.value / (number - 1):g}")
        """)
    assert game.run("mod enable test; factor 3; times 2; help times")[2:] == ["6", "times <number>", "  Multiply."]
    assert game.attempt("times 0; times x") == ["Not zero", 'times takes a whole number, not "x"']
    game.attempt("times 1")
    assert "failed in a command: ZeroDivisionError" in game.errors[-1]
    assert game.attempt("factor")[0] == 'Unknown command "factor"'


def test_enabled_mods_are_saved_in_order_and_later_ones_win(launch, write):
    for name, damage in (("zed", 11), ("abe", 22)):
        write("", name, **{"content.toml": f"[weapons.pistol]\ndamage = {damage}"})
    first = launch()
    first.run("mod enable zed; mod enable abe")
    first.close()
    game = launch()
    assert (game.app.mods.enabled, game.parts.library.content.weapons["pistol"].damage) == (["zed", "abe"], 22)
    game.run("mod disable abe")
    assert game.parts.library.content.weapons["pistol"].damage == 11


def test_an_enabled_mod_that_went_missing_can_be_disabled(launch, home):
    (home / "config.txt").write_text("mod enable gone\n")
    game = launch()
    game.run("mod disable gone")
    game.close()
    assert launch().errors == []


def test_the_mods_screen_enables(game):
    game.parts.machine.enter(State.MODS)
    game.tap("right", "enter")
    assert game.app.mods.enabled == ["beacon"]


def test_hooks_get_each_ticks_events_in_one_batch(game, write):
    write("""
        def tick(game, run, events):
            if events.count("kill"):
                game.print(run.ticks, {(kill.kind, kill.name) for kill in events.of("kill")}, events.count("kill"))
            if run.ticks == 1:
                run.spawn("maggot", 300, at=(200, 200))
                run.explode((200, 200), radius=190, damage=1000)
                run.give("rifle")
        """)
    game.run("mod enable test")
    assert game.run("play quest 1.1; wait 5") == ["2 {('kill', 'maggot')} 300"]
    assert game.player()["weapon"] == "rifle"


def test_a_failing_enabled_mod_sets_the_run_aside_and_the_game_goes_on(game, write, home):
    write("def tick(game, run, events): assert run.ticks < 30")
    game.attempt("mod enable test; play survival; wait 100")
    assert game.state == State.MODS
    assert len(list((home / "replays").iterdir())) == 1
    assert "'test', which is not running now" in game.run("resume")[0]
    assert (game.status()["tick"], game.status()["ranked"]) == (30, True)


def test_a_mod_adds_a_quest_that_can_be_won(game, write):
    quest = '[quests."1.11"]\nname = "Extra"\ndescription = "One."\nwaves = [{ creature = "zombie" }]'
    write("", **{"content.toml": quest})
    game.run("mod enable test; bot 1; timescale 10; play quest 1.11; wait 200")
    assert game.state == State.QUEST_RESULTS


def test_reload_picks_up_code_helpers_and_content(game, write):
    code = "from .helper import WORD\ndef start(game): game.print(WORD)"
    for word, clip in (("one", 3), ("two", 4)):
        write(code, **{"helper.py": f"WORD = '{word}'", "content.toml": f"[weapons.pistol]\nclip = {clip}"})
        assert word in game.run("mod reload; wait 2" if word == "two" else "mod launch test; wait 2")
        assert (game.state, game.parts.library.content.weapons["pistol"].clip) == (State.MOD_RUNNING, clip)


def test_a_mod_cannot_reload_itself_for_ever(game, write):
    write("def start(game): game.console('mod reload')")
    game.attempt("mod enable test")
    assert game.errors == ["A mod cannot launch, enable, disable or reload mods"]


def test_the_starter_works_and_is_never_overwritten(game, home):
    assert redmire("mod", "new", "My-Mod", "--home", home).returncode == 0
    assert game.run("mod launch my-mod; wait 2; my_mod_hello you; press enter; wait 60") == ["Hello, you!"]
    assert (game.state, game.player()["weapon"]) == (State.GAMEPLAY, "my_mod_gun")
    for name, cause in (("My-Mod", "exists already"), ("../out", "cannot be a mod's name")):
        refused = redmire("mod", "new", name, "--home", home)
        assert (refused.returncode, cause in refused.stderr) == (1, True)


def test_the_guides_mod_makes_a_weapon_that_drops_in_survival(game, home):
    guide = (Path(__file__).parents[2] / "docs/modding.md").read_text(encoding="utf-8")
    for file, text in re.findall(r"`(mods/\S+)`:\n\n```\w+\n(.*?)```", guide, re.DOTALL):
        (home / file).parent.mkdir(parents=True, exist_ok=True)
        (home / file).write_text(text)
    game.run("mod enable hornet; bot 1; timescale 10; play survival; god; wait")
    for _ in range(400):
        if "hornet" in [game.world.weapon_kinds[p["index"]].id for p in game.world.pickups if p["kind"] == 0]:
            break
        game.wait(5)
    else:
        pytest.fail("The weapon never dropped")
    game.run("give hornet; hornet_swarm 12; wait 20")
    assert game.state == State.GAMEPLAY


def test_beacon_can_be_won(game):
    game.run("mod launch beacon; wait 2; beacon_seconds 1; press enter; wait 3; god")
    assert game.player()["weapon"] == "flare_gun"
    beacon = game.app.mods.launched
    for _ in range(5):
        game.world.players["x"], game.world.players["y"] = beacon._module.next_beacon(beacon.run)
        game.wait(65)
    game.settle()
    assert (game.state, game.status()["outcome"]) == (State.MOD_RUNNING, "won")
    assert game.status()["score"] >= 5000


def test_bugout_scores_and_loses_lives(game):
    game.run("mod launch bugout; wait 2; press space; wait 900")
    score, lives = map(int, re.findall(r"\d+", game.run("bugout_score")[0]))
    assert (score > 0, lives) == (True, 2)


def test_the_examples_import_only_the_public_api():
    imports = {
        name
        for path in BUNDLED.glob("*/*.py")
        for name in re.findall(r"(?:from|import) (redmire\S*)", path.read_text())
    }
    assert imports == {"redmire.mods.api"}


def test_a_mod_of_content_alone_can_be_enabled(game, write):
    folder = write("", manifest='name = "A"\nversion = 1.5\napi = 1', **{"Content.toml": "[weapons.smg]\nclip = 2"})
    (folder / "mod.py").unlink()
    game.run("mod enable test")
    assert game.parts.library.content.weapons["smg"].clip == 2


def test_enabling_a_broken_mod_spares_the_live_run(game, write):
    write("1 / 0")
    game.attempt("play survival; wait 5; mod enable test; wait 60")
    assert (len(game.errors), game.state) == (1, State.GAMEPLAY)


def test_command_parameters_convert_by_annotation_or_default(game, write):
    write("""
        def start(game):
            @game.command
            def show(flag: bool, count: int | None = None, scale=1.0, word="a"):
                game.print(repr((bool(flag), count, scale, word)))
            @game.command
            def again():
                game.console("again")
        """)
    assert game.run("mod enable test; show 0 3 2 4")[1] == "(False, 3, 2.0, '4')"
    game.attempt("again")
    assert ["nest only 64 deep" in error for error in game.errors] == [True]


def test_a_death_by_cheat_reaches_the_hooks(game, write):
    write("def tick(game, run, events):\n    if events.count('player_died'): game.print('died')")
    assert game.run("mod enable test; play survival; wait 5; die; wait 60")[1:] == ["died"]


def test_the_list_leaves_out_what_a_mod_does_not_say(game):
    game.mod("bare")
    assert "bare - bare 0" in game.run("mod list")
