import pytest

CLASSIC = {
    **{"cv_showFPS": "0", "cv_verbose": "0", "cv_friendlyFire": "0", "cv_silentloads": "1", "cv_bodiesFade": "1"},
    **{"cv_terrainBodiesTransparency": "0", "cv_terrainFilter": "1", "cv_uiTransparency": "1"},
    **{"cv_uiPointFilterPanels": "0", "cv_uiSmallIndicators": "0", "cv_enableMousePointAndClickMovement": "0"},
    **{"cv_aimEnhancementFade": "0.7", "cv_padAimDistMul": "96", "v_width": "1280", "v_height": "720"},
}


def test_the_classic_cvars_have_their_defaults(game):
    for name, default in CLASSIC.items():
        assert game.run(name.upper()) == [f'"{name}" is "{default}" ({float(default):f}f)']


def test_setting_prints_the_classic_lines(game):
    assert game.run("cv_showFPS 1 // note") == ['"cv_showFPS" set to "1" (1.000000f)']
    assert game.run("set cv_showFPS 2") == ["'cv_showFPS' set to '2'"]
    assert game.run("cv_uiTransparency 0,5") == ['"cv_uiTransparency" set to "0.5" (0.500000f)']


@pytest.mark.parametrize("bad", ["abc", "nan", "inf", "-1", "1.5", "1e999", "1x", '""', "0_1", "١"])
def test_a_built_in_cvar_refuses_what_it_cannot_use(game, bad):
    game.attempt(f"cv_uiTransparency {bad}; set cv_uiTransparency {bad}")
    assert [error.startswith("cv_uiTransparency takes a number from 0 to 1") for error in game.errors] == [True, True]
    assert game.cvar("cv_uiTransparency") == "1"


def test_more_words_leave_the_value_and_suggest_quotes(game):
    shown = game.attempt("set motto a; motto two words")
    assert shown[1] == '"motto" is "a" (0.000000f)'
    assert 'motto "two words"' in game.errors[0]


@pytest.mark.parametrize(("text", "value"), [("12px", 12), ("-1,5", -1.5), ("abc", 0), ("nan", 0), ("1e999", 0)])
def test_a_made_cvar_takes_any_text(game, text, value):
    assert game.run(f"set mine {text}; MINE")[1] == f'"mine" is "{text}" ({value:f}f)'


def test_a_url_stays_whole(game):
    game.run("set site http://example.com/a")
    assert game.cvar("site") == "http://example.com/a"


def test_names_belong_to_one_kind(game):
    game.attempt('alias hi "echo hi"; set HI 1; set mine 1; alias Mine x; set "a b" 1')
    assert game.errors[:2] == ['"hi" is already an alias', '"mine" is already a cvar']
    assert "cannot be a name" in game.errors[2]


def test_toggle_reset_and_unset(game):
    assert [game.run("toggle cv_showFPS") and game.cvar("cv_showFPS") for _ in range(2)] == ["1", "0"]
    cycle = [game.run("toggle cv_showFPS 2.0 1 0") and game.cvar("cv_showFPS") for _ in range(4)]
    assert cycle == ["2.0", "1", "0", "2.0"]
    game.run("reset cv_showFPS; set mine 1; unset mine")
    assert game.cvar("cv_showFPS") == "0"
    game.attempt("mine; unset cv_showFPS")
    assert game.errors[0] == 'Unknown command "mine"'
    assert "not made by set" in game.errors[1]


def test_lists_end_with_their_counts(game):
    *commands, count = game.run("cmdlist")
    assert count == f"{len(commands)} commands"
    assert {"setGammaRamp", "snd_addGameTune", "sndfreqadjustment", "game_pause"} <= set(commands)
    *cvars, count = game.run("vars")
    assert count == f"{len(cvars)} variables"
    assert set(CLASSIC) <= set(cvars)


def test_help_and_find_come_from_the_declarations(game):
    assert game.run("help spawn")[0] == "spawn <creature> [count]"
    assert game.run("help cv_padAimDistMul")[2] == '  Takes a number from 0 to 2000; default "96". Saved.'
    assert [line.split()[0] for line in game.run("find CORPSE")] == [
        "cv_bodiesFade",
        "cv_terrainBodiesTransparency",
        "2",
    ]


def test_a_typo_gets_a_suggestion_on_the_next_line(game):
    assert game.attempt("cv_shwoFPS 1") == ['Unknown command "cv_shwoFPS"', 'Did you mean "cv_showFPS"?']
    assert game.attempt("zzzzqq") == ['Unknown command "zzzzqq"']


@pytest.mark.parametrize(
    ("line", "usage"),
    [
        ("set a", "set <var> <value>"),
        ("exec", "exec <script>"),
        ("setGammaRamp", "setGammaRamp <scalar > 0>"),
        ("snd_addGameTune a b", "snd_addGameTune <tuneName.ogg>"),
        ("setresourcepaq", "setresourcepaq <resourcepaq>"),
        ("loadtexture", "loadtexture <texturefileid>"),
        ("openurl", "openurl <url>"),
        ("quit now", "quit"),
    ],
)
def test_a_wrong_argument_count_prints_the_usage(game, line, usage):
    game.attempt(line)
    assert game.errors == [f"Usage: {usage}"]
