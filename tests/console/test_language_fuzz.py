"""Scripts of random scraps of the language. REDMIRE_FUZZ_ROUNDS makes it longer."""

import os
import random

from redmire.console import script
from redmire.game.saving.saved_settings import setting_lines

ROUNDS = int(os.environ.get("REDMIRE_FUZZ_ROUNDS", 500))
STARTS = ["alias a", "alias +b", "a", "+b", "unalias", "set v", "unset", "toggle", "reset", "bind k", "press k", "echo"]
STARTS += ["exec fuzz.txt", "wait", "stop", "g_name", "v_gamma", "help", "find", ""]
SCRAPS = [*STARTS, *'""\';;#\\/\t\r\0 é\u2028\ufeff🙂', "//", '""', "v", "1", "2", "-1", "0,5", "1e999", "%s{}"]


def saved_lines(game):
    return setting_lines(game.app.console, game.parts.packs.chosen, game.parts.binds, [])


def test_no_script_breaks_the_console_or_its_saved_settings(launch, home, monkeypatch):
    monkeypatch.setattr(script, "MAX_COMMANDS_WITHOUT_WAIT", 200)
    game, dice = launch(), random.Random(1)

    def line():
        scraps = dice.choices(SCRAPS, k=dice.randrange(6))
        return dice.choice(STARTS) + "".join(dice.choice(("", " ", " ")) + scrap for scrap in scraps)

    for _ in range(ROUNDS):
        text = "\n".join(line() for _ in range(3))
        (home / "fuzz.txt").write_bytes(text.encode(dice.choice(("utf-8", "utf-16"))))
        game.app.console.execute(dice.choice((text, "exec fuzz.txt")))
        game.wait(2)
        game.app.console.execute("stop")
        assert [error for error in game.errors if "Internal error" in error] == [], text
        game.lines.clear()
    saved = saved_lines(game)
    game.close()
    assert saved_lines(launch()) == saved
