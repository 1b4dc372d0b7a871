"""The pressure, the roar and the stingers, as they follow real runs."""

from redmire.game.presentation.music_choice import MusicChoice
from redmire.game.presentation.pressure import BOSS_PRESSURE, Pressure


def followed(game, pressure, seconds, view=(0, 0, 1600, 1200)):
    for _ in range(5):
        game.wait()
        pressure.follow(game.parts.session.run_on_screen, view, seconds / 5)
    return pressure


def test_a_horde_raises_the_pressure_and_roars_from_its_side_until_the_game_is_paused(game):
    game.play()
    pressure = followed(game, Pressure(), 3)
    assert (pressure.level < 0.25, pressure.roar) == (True, 0)
    game.run("god; spawn zombie 2000")
    assert (followed(game, pressure, 3).level, pressure.roar) == (1, 1)
    assert 0 < followed(game, pressure, 3, view=(2000, 0, 1600, 1200)).roar < 1 and pressure.roar_pan < -0.3
    game.run("pause")
    assert (followed(game, pressure, 3).level, pressure.roar) == (1, 0)


def test_a_boss_raises_the_pressure_at_once_and_a_sieges_break_has_none(game):
    game.play()
    game.run("spawn alpha")
    assert followed(game, Pressure(), 0.01).level == BOSS_PRESSURE
    game.run("play siege; wait 60; spawn zombie 300")
    assert followed(game, Pressure(), 3).level == 0


def test_a_level_a_boss_and_a_win_each_have_one_stinger(game):
    themes = MusicChoice(game.parts.machine, game.parts.session)
    game.run("play quest 1.1; wait 60; god")
    heard = []

    def listen():
        themes.after(0.1)
        heard.append((stinger := themes.take_stinger()) and stinger.id.removeprefix("music/stingers/"))

    for line in ("wait", "xp 5000", "xp 50000", "spawn alpha"):
        game.run(f"{line}; wait 2")
        listen()
    while game.parts.session.run_in_play:
        game.run("killall; wait 60")
    listen()
    listen()
    assert heard == [None, "level", None, "boss", "win", None]
