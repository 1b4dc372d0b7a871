"""Try `mod launch MOD_NAME` or `mod enable MOD_NAME` in the console, and `mod reload` after each edit."""

from redmire.mods.api import Events, Game, Run


def start(game: Game) -> None:
    @game.command
    def starter_hello(name: str = "trooper") -> None:
        """Say hello."""
        game.print(f"Hello, {name}!")


def frame(game: Game, dt: float) -> None:
    if game.launched and game.run is None:
        middle = game.draw.width / 2
        game.draw.text("MOD_NAME", middle, 300, 56, font="display", align="center")
        game.draw.text("Enter starts a run with the new weapon. Esc pauses.", middle, 380, align="center")
        if game.input.pressed("enter") or game.input.pressed("pad_a"):
            game.start_run(weapon="starter_gun", survival_spawner=True)


def tick(game: Game, run: Run, events: Events) -> None:
    for kill in events.of("kill"):
        if kill.player is not None:
            run.heal(kill.player, 0.5)
