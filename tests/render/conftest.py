"""A scene drawn by a real OpenGL context with no display, around runs in which only commands spawn creatures."""

import numpy as np
import pytest
from systems import VIDEO_DRIVER

from redmire.content.builtin import builtin_content
from redmire.platform.window import Window
from redmire.render.camera import Camera
from redmire.render.scene.scene import Scene
from redmire.render.sprites import SpriteBatch
from redmire.render.textures import Textures
from redmire.resources.search import SearchPath
from redmire.resources.textures import load_image
from redmire.sim.commands import God
from redmire.sim.header import CustomRules, RunHeader
from redmire.sim.inputs import FIRE, INPUT, input_record
from redmire.sim.run import Run

WINDOW = (480, 400)
ARENA = (480, 400)  # the whole of it is in view, so a world unit is a pixel
TICK = 1 / 60


class Stage:
    """Steps a run and its scene together, as the game's frame loop does."""

    def __init__(self, ctx, textures, batch, seed):
        self.ctx, self.textures = ctx, textures
        self.target = ctx.framebuffer(ctx.texture(WINDOW, 4))
        self.target.use()
        self.camera = Camera()
        self.camera.viewport = WINDOW
        self.scene = Scene(ctx, textures, batch, self.camera, seed)
        self.scene.new_ground("meadow", ARENA, 1)
        self.run = None

    def start(self, weapon="pistol", players=1, **choices):
        rules = CustomRules(arena=ARENA, start_weapon=weapon, drops=False, perks=False)
        self.run = Run(RunHeader("custom", seed=1, players=players, rules=rules, **choices), builtin_content())
        self.run.apply(God())
        self.scene.start(self.run)
        self.camera.snap(self.run)
        return self

    def apply(self, *commands):
        for command in commands:
            self.run.apply(command)
        self.scene.absorb(self.run, self.run.take_events())

    def play(self, ticks, fire=False):
        """The troopers stand and aim to the right."""
        inputs = np.array([input_record((0, 0), (2000, ARENA[1] / 2), FIRE * fire)] * self.run.header.players, INPUT)
        for _ in range(ticks):
            self.run.tick(inputs)
            self.apply()
            self.wait(TICK)

    def wait(self, seconds):
        """Cosmetic time passes, and the world stands still."""
        self.scene.advance(seconds)
        self.scene.prepare(self.run, 1)

    def picture(self, around=None, reach=40, blend=1):
        """The frame as rows of RGB, or the square of it around a point of the world."""
        self.target.use()
        self.scene.prepare(self.run, blend)
        self.scene.draw()
        pixels = np.frombuffer(self.target.read(), np.uint8).reshape(WINDOW[1], WINDOW[0], 3)[::-1].astype(int)
        if around is None:
            return pixels
        x, y = map(round, self.camera.to_screen(*around))
        return pixels[y - reach : y + reach, x - reach : x + reach]


@pytest.fixture(scope="module")
def ctx():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SDL_VIDEODRIVER", VIDEO_DRIVER)
        window = Window(WINDOW, WINDOW)  # it asks for a core profile, without which macOS gives OpenGL 2.1
    yield window.ctx
    window.close()


@pytest.fixture(scope="module")
def new_stage(ctx, tmp_path_factory):
    search = SearchPath(tmp_path_factory.mktemp("home"))
    textures, batch = Textures(ctx, lambda name: load_image(search, name)), SpriteBatch(ctx)
    return lambda seed=1: Stage(ctx, textures, batch, seed)


@pytest.fixture(autouse=True)
def no_gl_error(request):
    ctx = request.getfixturevalue("ctx") if "ctx" in request.fixturenames else None
    yield
    assert ctx is None or ctx.error == "GL_NO_ERROR"


@pytest.fixture
def stage(new_stage):
    return new_stage().start()


@pytest.fixture
def repaint(stage):
    """Replaces a texture until the test ends."""
    repainted = set()

    def replace(name, image):
        repainted.add(name)
        stage.textures.replace(name, image)

    yield replace
    stage.textures.reload(exists=lambda name: name not in repainted)
