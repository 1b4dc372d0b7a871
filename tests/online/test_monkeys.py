"""Random input on the host and a guest at once."""

import pytest
from driving import Headless
from monkey import INPUTS, SEED, Monkey


@pytest.mark.slow
def test_random_input_on_both_ends_breaks_nothing_and_never_parts_their_runs(group, tmp_path, no_browser):
    games = []
    for name in ("Ann", "Bo"):
        (tmp_path / name).mkdir()
        games.append(game := Headless(tmp_path / name))
        game.wait = group.step
        group.copy(name, lambda home, output, game=game: game.app)
    (host, guest), shared = group.copies, 0
    monkeys = [Monkey(game, SEED + number) for number, game in enumerate(games)]
    for _ in range(INPUTS // 300):
        host.do("stop; timescale 1; " + ("" if host.game.online.side else "host; ") + "play survival")
        guest.do("stop; " + ("" if guest.game.online.side else f"join {host.invite}"))
        group.step(60)
        for _ in range(40):
            for monkey in monkeys:
                monkey.act()
            shared += guest.game.session.is_shared
    shown = [line.text for game in games for line in game.lines]
    assert [text for text in shown if any(sign in text for sign in ("Internal", "Resynchronising", "dropped"))] == []
    assert shared > INPUTS // 100
