import codecs

import pytest

from redmire.console import script

SCRIPT = "echo café ©\necho two"


def test_exec_runs_before_what_follows_and_errors_name_their_place(game, home):
    (home / "Sub").mkdir()
    (home / "Sub" / "A.txt").write_text("echo one\n\nbogus\nalias bad nope; bad\necho two")
    assert game.attempt(r"exec sub\a.TXT; echo three") == [
        r"Executing 'sub\a.TXT'",
        "one",
        r'sub\a.TXT:3: Unknown command "bogus"',
        r'sub\a.TXT:4: Unknown command "nope"',
        "two",
        "three",
    ]


def test_a_missing_script(game):
    assert game.attempt("exec nope.txt") == game.errors == ["Cannot open file 'nope.txt'"]


@pytest.mark.parametrize(
    "data",
    [
        SCRIPT.encode(),
        SCRIPT.encode("utf-8-sig"),
        SCRIPT.encode("utf-16"),
        codecs.BOM_UTF16_BE + SCRIPT.encode("utf-16-be"),
        SCRIPT.encode("cp1252"),
        (SCRIPT + "\n").replace("\n", "\r\n").encode(),
    ],
)
def test_a_script_reads_the_same_however_it_was_saved(game, home, data):
    (home / "a.txt").write_bytes(data)
    assert game.run("exec a.txt")[1:] == ["café ©", "two"]


def test_an_empty_script_runs_nothing(game, home):
    (home / "a.txt").touch()
    assert game.run("exec a.txt") == ["Executing 'a.txt'"]


def test_echo_off_hides_all_but_errors_and_status(game, home):
    shown = game.attempt("echo off; echo secret; bogus9; status; echo on; echo back")
    assert [line[:15] for line in shown] == ["Unknown command", '{"state": 0, "s', "back"]
    assert "secret" in (home / "console.log").read_text()


def test_a_wait_holds_only_its_own_script(game):
    game.app.console.execute("wait 3; echo slow")
    game.app.console.execute("wait; echo quick")
    assert game.run("echo now") == ["now"]
    assert game.run("wait 2") == ["quick"]
    assert game.run("wait") == ["slow"]


def test_an_alias_that_waits_may_loop_until_stopped(game):
    game.app.console.execute('alias tick "echo t; wait; again"; alias again tick; tick')
    assert game.run("wait 500") == ["t"] * 500
    assert game.run("stop; wait 5") == ["Stopped 1 waiting scripts"]


@pytest.mark.parametrize("body", ["loop", "loop; loop", "echo off; other; loop"])
def test_an_alias_that_calls_itself_gives_one_error(game, home, body):
    (home / "a.txt").write_text(f'alias loop "{body}"\nalias other "echo on"\nloop\necho on; echo after')
    assert game.attempt("exec a.txt; echo last")[-2:] == ["after", "last"]
    assert game.errors == ["a.txt:3: Dropped 'loop': exec and aliases may nest only 64 deep"]


def test_a_script_that_runs_itself_gives_one_error(game, home):
    (home / "a.txt").write_text("exec a.txt\nexec a.txt\necho never")
    shown = game.attempt("exec a.txt; echo after")
    assert shown[-1] == "after"
    assert "never" not in shown
    assert len(game.errors) == 1


@pytest.mark.parametrize(("depth", "errors"), [(64, 0), (65, 1)])
def test_nesting_stops_past_64(game, depth, errors):
    chain = "".join(f"alias a{level} a{level + 1};" for level in range(1, depth))
    shown = game.attempt(f'{chain} alias a{depth} "echo deep"; a1')
    assert (len(game.errors), "deep" in shown) == (errors, not errors)


def test_an_alias_that_explodes_is_dropped_and_its_caller_goes_on(game, home, monkeypatch):
    monkeypatch.setattr(script, "MAX_COMMANDS_WITHOUT_WAIT", 2000)
    bomb = "".join(f'alias b{level} "b{level + 1}; b{level + 1}"\n' for level in range(40))
    (home / "a.txt").write_text(f'{bomb}alias b40 ""\nb0\necho after')
    assert game.attempt("exec a.txt")[-1] == "after"
    assert game.errors == ["a.txt:42: Dropped 'b0': only 2,000 commands may run without a wait"]


def test_a_wait_starts_the_count_again(game, home, monkeypatch):
    monkeypatch.setattr(script, "MAX_COMMANDS_WITHOUT_WAIT", 100)
    (home / "ok.txt").write_text(("echo on\n" * 80 + "wait\n") * 3 + "echo done")
    (home / "long.txt").write_text("echo on\n" * 101 + "echo never")
    assert game.run("exec ok.txt")[-1] == "done"
    assert game.attempt("exec long.txt; echo after")[2:] == ["after"]


def test_an_oversized_script_is_refused(game, home):
    (home / "a.txt").write_bytes(b"echo no\n" * (script.MAX_SCRIPT_BYTES // 8 + 1))
    assert game.attempt("exec a.txt; echo after")[-1] == "after"
    assert "the limit is 4 MiB" in game.errors[1]


def test_an_exception_in_a_command_is_logged_and_the_script_goes_on(game, home):
    @game.app.console.command()
    def boom():
        """Fail."""
        raise KeyError("lost")

    assert game.attempt("boom; echo after")[-1] == "after"
    assert game.errors == ["Internal error: KeyError('lost')"]
    assert "Traceback" in (home / "console.log").read_text()


def test_autoexec_runs_after_config_and_its_wait_holds_nothing_up(launch, home):
    (home / "config.txt").write_text("cv_showFPS 1")
    (home / "autoexec.txt").write_text("cv_showFPS\nwait 2\necho later")
    game = launch()
    assert [line.text for line in game.lines] == ["Executing 'autoexec.txt'", '"cv_showFPS" is "1" (1.000000f)']
    assert game.parts.audio.music.next_index >= 2
    assert game.run("wait 2") == ["later"]


def test_words_after_an_alias_are_not_dropped_silently(game):
    assert game.attempt("alias tell echo; tell hello") == ['"tell" is an alias, and takes no further words']
