"""A short expedition, for the tests that need its shop."""

from redmire.sim.modes.rules import expedition_of

WAVE = "{ seconds = 0.2, creatures = { zombie = 1 } }"
MONEY = 300
# It has three waves, a choice of route after the second, and neither levels nor drops.
SHORT = f"""
[modes.expedition]
level_xp = 1000000
[modes.expedition.expedition]
money = {MONEY}
route_every = 2
waves = [{WAVE}, {WAVE}, {WAVE}]
"""


def rules(parts):
    return expedition_of(parts.session.latest_run.rules)


def fight(game):
    """Wait out a wave, and the moment in which the shop takes no keys."""
    for _ in range(600):
        if not rules(game.parts).in_break:
            game.wait()
    game.wait(40)


def open_shop(game, *, players=1, wave=1):
    if not (game.home / "mods" / "short").exists():
        game.mod("short", content=SHORT)
    game.run(f"mod enable short; g_players {players}")
    game.play("expedition")
    fight(game)
    for _ in range(wave - 1):
        game.run("nextwave")
        fight(game)
    return rules(game.parts)
