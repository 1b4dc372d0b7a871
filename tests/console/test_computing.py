"""Values, arguments, inc, vstr, if and on."""

import pytest


def last(game, text):
    return game.run(text)[-1]


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("echo ${v_width}x${V_HEIGHT}", "1280x720"),
        ('echo "${v_width}" a"${v_width}"${v_width}', "${v_width} a${v_width}1280"),
        ("echo ${nothing} ${} ${ $ ${players.9.x} ${1}", "${nothing} ${} ${ $ ${players.9.x} ${1}"),
        (
            "play survival; wait 100; echo ${score} ${players.0.health} ${players.0.weapon} ${paused}",
            "0 100 pistol false",
        ),
        ("echo ${weapons.rifle.damage} ${quests.1.1.name}", "22 First Blood"),
        ('alias hi "echo ${2}-${1} of ${#} ${3}"; hi a "b c"', "b c-a of 2"),
        ('alias all "echo <${@}>"; alias via "all ${@} z"; via x y', "<x y z>"),
        ('alias big "if ${1} > 5 ""echo ${1} is"" else echo ${1} is not"; big 10', "10 is"),
        ("set n 1; inc n; inc n -0,5; echo ${n}", "1.5"),
        ("inc snd_volume 5; echo ${snd_volume}", "1"),
        ('set go "echo a; echo b"; vstr go', "b"),
        ("if 10 < 9 echo text else echo number", "number"),
        ("if Abc == aBC echo same", "same"),
        ("if ${paused} == 0 echo going", "going"),
        ("if 1 == 2 echo a else if 2 == 2 echo b else echo c", "b"),
        ("if 1 == 2 if 1 == 1 echo both else echo outer", "outer"),
        ("echo before; if 1 == 1 if 1 == 2 echo both else echo outer", "before"),
        ('if 1 == 1 "if 1 == 2 echo both else echo inner" else echo outer', "inner"),
        ('set n 0; alias loop "inc n; if ${n} < 50 loop"; loop; echo ${n}', "50"),
        ('set n 0; alias loop "inc n; wait; if ${n} < 300 loop"; loop; echo ${n}', "300"),
    ],
)
def test_it_computes(game, text, shown):
    assert last(game, text) == shown


@pytest.mark.parametrize("value", ["quit", "a; quit", 'a"; quit; "', "${g_name}", "// x", "else"])
def test_a_value_stays_one_word_and_is_never_run(game, value):
    game.app.console.names.get("g_name").set(value)
    for text in (
        "echo ${g_name}",
        "alias x echo ${g_name}; x",
        "if 1 == 1 echo ${g_name}",
        'alias y "echo ${1}"; y ${g_name}',
    ):
        assert last(game, text) == value
    for text in ("${g_name}", "if 1 == 1 ${g_name}", "alias z ${g_name}", "bind k ${g_name}", "on kill ${g_name}"):
        assert "never run as commands" in game.attempt(text)[-1]
    assert game.app.running


def test_a_saved_text_is_not_filled_in_when_it_is_read_back(launch, home):
    (home / "config.txt").write_text('g_name ${v_width}\nalias x "echo ${v_height}"\n')
    launch().close()
    game = launch()
    assert (game.cvar("g_name"), last(game, "x")) == ("${v_width}", "720")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('set a "vstr a"; vstr a', "nest only 64"),
        ('alias a "if 1 == 1 a"; a', "nest only 64"),
        ('set a x; alias b "set a ${a}${a}; b"; b', "65,536 characters"),
        ("if 1 ~ 1 echo", "compares with"),
        ("if 1 == 1 else echo", "Usage: if"),
        ("if ${players.0.helth} < 30 echo", "no such value"),
        ("inc nothing", "Unknown cvar"),
        ("on kil echo", 'did you mean "kill"'),
        ("off kill", "Nothing runs"),
        ('alias a "echo ${v_width}"; a b', "takes no further words"),
    ],
)
def test_a_mistake_or_a_runaway_is_named(game, text, cause):
    game.attempt(text)
    assert cause in game.errors[0]


def test_a_runaway_that_reads_status_is_dropped_early(game):
    levels = "; ".join(f'alias a{n} "a{n + 1}; a{n + 1}"' for n in range(30))
    game.attempt(f'echo off; set n 0; {levels}; alias a30 "inc n; set x ${{score}}"; a0')
    assert ("without a wait" in game.errors[0], int(game.cvar("n")) < 6000) == (True, True)


def test_on_runs_for_each_event_with_its_fields_until_off(game):
    game.run(
        'set n 0; on kill "inc n"; on bonus_pickup "echo ${event.name} for ${event.player}"; on state echo changed'
    )
    assert game.run("on") == [
        'on kill "inc n"',
        'on bonus_pickup "echo ${event.name} for ${event.player}"',
        'on state "echo changed"',
    ]
    shown = game.run("play survival; god; wait 100; killall; wait; set n 0; spawn maggot 500; wait; give nuke; wait 2")
    assert ({"nuke for 0", "changed"} <= set(shown), int(game.cvar("n"))) == (True, game.status()["kills"])
    game.run("off kill; set n 0; killall; wait 2")
    assert game.cvar("n") == "0"


def test_on_hears_a_runs_start_and_end(game):
    game.run('on run_started "echo go ${event.name}"; on run_ended "echo over ${event.name}"')
    assert [line for line in game.run("play rush; wait 100; die; wait 2") if line[:2] in ("go", "ov")] == [
        "go rush",
        "over died",
    ]


def test_a_handler_that_piles_up_waiting_scripts_is_dropped(game):
    game.attempt('on kill "wait 999"; play survival; god; spawn maggot 12000; killall; wait 100')
    assert ("Dropped 'on kill'" in game.errors[0], game.run("on")) == (True, [])
