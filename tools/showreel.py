"""Record the README's pictures from the running game: python -m tools.showreel"""

import os
import sys
import tempfile
from pathlib import Path

from PIL import Image

from redmire.app import STEP, App
from redmire.frontends.windowed import WindowedGame
from redmire.game.settings import SMALLEST_WINDOW
from redmire.platform.window import Window

DOCS = Path(__file__).parent.parent / "docs"
SEED = 3
SIZE, ANIMATION_SIZE = (1280, 720), (560, 315)
STEPS_A_PICTURE = 4
# The ground is bloodied at speed; each scene then gives a weapon something to shoot at.
WARM_UP = "bot 1; timescale 10; play survival; god; wait 620; timescale 1"
SCENES = (
    "give minigun; spawn zombie 40; spawn spider 14; wait 110",
    "give storm_coil; spawn hound 20; spawn beetle 10; wait 100",
    "give swarm_pod; spawn spider_queen; spawn spiderling 40; wait 120",
)
SIEGE_CROWD, SIEGE_FRAMES = 4500, 45


def record(game: WindowedGame) -> list[Image.Image]:
    pictures = []
    for text in (WARM_UP, *SCENES):
        script, frames = game.app.console.execute(text), 0
        while not script.finished:
            game.frame()
            frames += 1
            if text != WARM_UP and frames % STEPS_A_PICTURE == 0:
                pictures.append(game.display.capture())
    return pictures


def siege_picture(game: WindowedGame) -> Image.Image:
    """The autopilot holds the fort, unseen, until a large wave is at its walls."""
    app = game.app
    app.console.execute("bot 1; timescale 10; play siege; god; wait 100; zoomin")
    while not ((run := app.game.session.run_in_play) and run.rules and len(run.world.creatures) > SIEGE_CROWD):
        app.advance(STEP)
        game.display.advance(STEP, STEP, 1)
    app.console.execute("timescale 1")
    for _ in range(SIEGE_FRAMES):
        game.frame()
    return game.display.capture()


def main() -> None:
    if sys.platform == "linux":
        os.environ.setdefault("SDL_VIDEODRIVER", "offscreen")
    with tempfile.TemporaryDirectory() as home:
        app = App(Path(home), SEED)
        game = WindowedGame(Window(SIZE, SMALLEST_WINDOW), app, SEED, fixed_step=True)
        game.start()
        pictures = record(game)
        siege_picture(game).save(DOCS / "screenshot.jpg", quality=88)
        app.close()
    first, *rest = (picture.resize(ANIMATION_SIZE, Image.Resampling.LANCZOS) for picture in pictures)
    milliseconds = 1000 * STEPS_A_PICTURE // 60
    first.save(DOCS / "demo.webp", save_all=True, append_images=rest, duration=milliseconds, loop=0, quality=42)


if __name__ == "__main__":
    main()
