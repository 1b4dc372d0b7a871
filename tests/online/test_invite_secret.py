"""An invite is shown, and is written to none of the files that people share."""

import json
import random

import pytest
from driving import redmire

from redmire.net.invite import PREFIX, Invite
from redmire.net.wire import Address
from redmire.storage.redaction import HIDDEN, redacted

DICE = random.Random(1)
INVITES = [
    str(Invite((Address(host, DICE.randrange(1, 65536)),), DICE.randbytes(10), DICE.randbytes(16)))
    for host in ("127.0.0.1", "::1", "a", "localhost") * 10
]
CODE = INVITES[0]
RELEASED = "redmireaesgq" + "mfrggzdf" * 6  # Version 1 begins so.


def files_with(home, *codes):
    """Those that hold the part of a code where its secret is."""
    parts = [code[len(PREFIX) + 5 :][:12].encode() for code in codes]
    files = (path for path in home.rglob("*") if path.is_file() and path.suffix != ".lock")
    return [path.name for path in files if any(part in path.read_bytes().lower() for part in parts)]


def enter(game, line):
    game.type(line)
    game.tap("enter")


def test_every_invite_is_hidden_also_when_it_is_mistyped():
    for code in (*INVITES, RELEASED):
        for text in (code, code.upper(), code[:30], code[:15] + "0" + code[16:], code.removeprefix(PREFIX)):
            assert redacted(f"join `{text}`.") == f"join `{HIDDEN}`."


@pytest.mark.parametrize("text", ["redmire console", "/tmp/redmire-a1b2/redmireafterparty", "a" * 200, "ae01" * 16])
def test_other_text_stays(text):
    assert redacted(text) == text


def test_hosting_shows_each_invite_and_keeps_none(game, home):
    game.tap("grave")
    enter(game, "host 127.0.0.1:0")
    enter(game, "invite; invite 127.0.0.1:5")
    shown = [line.text for line in game.app.console.log.lines if line.text.startswith("Invite: ")]
    codes = {line.removeprefix("Invite: ") for line in shown}
    assert len(codes) == 2 and all(code.startswith(PREFIX) for code in codes)
    for code in codes:
        enter(game, f"say come to {code}")
    game.wait(5)
    game.run("condump")
    game.close()
    assert files_with(home, *codes) == []
    assert f"Invite: {HIDDEN}" in (home / "dumps/console_0001.txt").read_text(encoding="utf-8")


def test_typed_invites_last_for_this_launch_only(game, launch, home):
    game.tap("grave")
    enter(game, "host 127.0.0.1:0")
    code = game.parts.online.invite()
    lines = ["{}", "help {}", "exec {}", "join {} x", 'bind k "join {}"', 'alias friend "join {}"', "join {}"]
    for line in lines:
        enter(game, line.format(code))
    game.tap("up")
    assert game.app.dropdown.prompt.line.text == f"join {code}"
    game.app.log_file.note(f"ValueError: {code}")
    game.attempt("condump")
    game.close()
    assert files_with(home, code) == []
    assert sum("keeps no invite" in line.text for line in game.lines) == 1
    assert launch().app.history.lines[1:] == [line.format(HIDDEN) for line in lines]


def test_invites_that_an_earlier_release_stored_are_taken_out_at_once(launch, home):
    (home / "history.json").write_text(json.dumps({"format": 1, "lines": ["god", f"join {CODE}"]}))
    (home / "config.txt").write_text(f'cv_blood 0\nalias friend "join {CODE}"\n// or {CODE}\n')
    launch().app.save()
    assert files_with(home, CODE) == []
    game = launch()
    assert (game.app.history.lines, game.cvar("cv_blood")) == (["god", f"join {HIDDEN}"], "0")


@pytest.mark.slow
def test_standard_output_has_the_invite_and_the_doctors_report_does_not(home):
    done = redmire("console", "--home", home, "+host", "127.0.0.1:0", "+leave", "+join", CODE[:-1], "+condump")
    (code,) = [line.removeprefix("Invite: ") for line in done.stdout.splitlines() if line.startswith("Invite: ")]
    assert code.startswith(PREFIX) and files_with(home, code, CODE) == []
    report = redmire("doctor", "--home", home, env={"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}).stdout
    assert "console.log" in report and redacted(report) == report
