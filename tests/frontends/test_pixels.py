"""Each display command and cvar, judged by the pixels of the off-screen context."""

import shutil

import numpy as np
import pytest
from PIL import Image

from redmire.platform.events import Pointer
from redmire.resources.paq import pack
from redmire.resources.search import BUILT_IN_ASSETS
from redmire.sim.commands import Spawn

HUD = np.s_[10:80, 12:250]


def changed(window, text):
    """Which pixels a console line changes at once."""
    before = window.pixels()
    window.run(text)
    return np.abs(window.pixels() - before).max(axis=2) > 2


def magenta(window):
    red, green, blue = np.moveaxis(window.pixels(), 2, 0)
    return int(((red > 120) & (blue > 120) & (green < 40)).sum())


def repaint(source, target):
    target.parent.mkdir(parents=True, exist_ok=True)
    painted = Image.new("RGBA", Image.open(source).size, (255, 0, 255))
    painted.putalpha(Image.open(source).convert("RGBA").getchannel("A"))
    painted.save(target)


@pytest.fixture
def field(window):
    """A run that has faded in, with zombies in view."""
    window.play("quest 1.1")
    window.run("god; cv_screenShake 0; wait 40; killall; wait 200")
    window.parts.session.apply(Spawn("zombie", 12, (1000, 600)))
    window.wait(35)
    window.pixels()
    return window


def test_gamma_multiplies_the_whole_frame(window):
    window.settle()
    before = window.pixels()
    window.run("setGammaRamp 0.5")
    assert np.abs(window.pixels() - before / 2).max() <= 1
    window.loop.display.present()
    ctx = window.window.ctx
    assert ctx.error == "GL_NO_ERROR"
    shown = np.frombuffer(ctx.screen.read((0, 0, 800, 600)), np.uint8).reshape(600, 800, 3)[::-1]
    _ = ctx.error  # moderngl reads the screen by an attachment that it lacks, which the game never does
    assert np.array_equal(shown, window.pixels())


def test_the_size_cvars_resize_the_window_and_follow_it(window):
    window.run("v_width 640; v_height 400")
    window.frame()
    assert window.window.size == window.picture().size == (640, 400)
    window.window.resize((500, 450))
    window.frame()
    assert (window.cvar("v_width"), window.cvar("v_height")) == ("500", "450")


@pytest.mark.parametrize("size", [(400, 700), (1400, 500)])
def test_after_a_resize_the_picture_fills_the_window_and_the_aim_is_under_the_pointer(field, size):
    field.window.resize(size)
    field.frame()
    field.send(Pointer(300, 400))
    field.wait(5)
    player = field.player()
    assert field.parts.camera.to_screen(player["aim_x"], player["aim_y"]) == pytest.approx((300, 400), abs=1.5)
    pixels = field.pixels()
    assert min(edge.mean() for edge in (pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1])) > 15


def test_fps_and_its_graph_are_at_the_lower_right(window):
    rows, columns = np.nonzero(rate := changed(window, "cv_showFPS 1"))
    assert rows.min() > 570 and columns.min() > 700
    assert changed(window, "cv_showFPS 2").sum() > 10 * rate.sum()


def test_the_console_has_its_two_heights(window):
    window.settle()
    window.tap("grave")
    window.wait(30)
    for command, height in (("extendconsole", 480), ("minimizeconsole", 300)):
        window.run(command)
        assert np.abs(window.pixels()[height] - (219, 41, 31)).max() <= 2


def test_hud_transparency(field):
    opaque = field.pixels()[HUD]
    field.run("cv_uiTransparency 0")
    hidden = field.pixels()[HUD]
    field.run("cv_uiTransparency 0.5")
    assert 0.3 < np.abs(field.pixels()[HUD] - hidden).mean() / np.abs(opaque - hidden).mean() < 0.8


@pytest.mark.slow
def test_small_indicators_cover_less(field):
    field.run("give speed")
    full = changed(field, "cv_uiTransparency 0").sum()
    field.run("cv_uiSmallIndicators 1")
    assert 0.3 < changed(field, "cv_uiTransparency 1").sum() / full < 0.75


def test_the_aim_glow_fades(field):
    field.send(Pointer(200, 400))
    rows, columns = np.nonzero(changed(field, "cv_aimEnhancementFade 0"))
    assert len(rows) > 300
    assert (columns.mean(), rows.mean()) == pytest.approx((200, 400), abs=4)


def test_point_filtering_changes_only_the_panels(window):
    window.run("press down; press enter; wait 60")
    difference = changed(window, "cv_uiPointFilterPanels 1")
    assert difference[:, 140:660].sum() > 1000
    assert not difference[:, :130].any()


@pytest.mark.slow
def test_the_terrain_filter(field):
    assert not changed(field, "cv_terrainFilter 0").any()
    assert changed(field, "cv_terrainFilter 2").mean() > 0.1


@pytest.mark.slow
def test_generateterrain_in_the_menu_and_in_a_run(window):
    assert changed(window, "generateterrain").mean() > 0.5
    window.run("play rush; wait 60")
    assert changed(window, "generateterrain").mean() > 0.5


def corpse_contrast(field, settings, steps):
    """How far the ground where the zombies die differs from the bare ground, some steps after their death."""
    field.run(f"{settings}; cv_blood 0; killall; wait 90; generateterrain")
    bare = field.pixels()[220:380, 500:660]
    field.parts.session.apply(Spawn("zombie", 12, (1000, 600)))
    field.run("killall")
    for _ in range(steps // 10):
        field.wait(10)
        picture = field.pixels()[220:380, 500:660]
    return (np.abs(picture - bare).max(axis=2) > 25).sum()


@pytest.mark.slow
def test_corpse_transparency_and_settling(field):
    stays = corpse_contrast(field, "cv_terrainBodiesTransparency 1", 90)
    assert stays > 500
    assert corpse_contrast(field, "cv_terrainBodiesTransparency 100", 90) < stays / 10
    assert corpse_contrast(field, "cv_bodiesFade 0", 20) < stays / 10
    assert corpse_contrast(field, "cv_bodiesFade 20", 90) > stays / 2


@pytest.mark.slow
def test_a_pack_of_the_assets_with_a_repainted_zombie_changes_the_running_game(field, home, tmp_path):
    shutil.copytree(BUILT_IN_ASSETS, tmp_path / "assets")
    repaint(BUILT_IN_ASSETS / "game/zombie.png", tmp_path / "assets/game/zombie.png")
    pack(tmp_path / "assets", home / "pink.paq")
    assert magenta(field) == 0
    field.run("setresourcepaq pink.paq")
    assert magenta(field) > 500
    field.run('setresourcepaq ""')
    assert magenta(field) == 0


def test_loadtexture_swaps_at_once_and_a_broken_file_changes_nothing(field, home):
    repaint(BUILT_IN_ASSETS / "game/zombie.png", home / "game/zombie.png")
    field.run(r"loadtexture GAME\zombie.png")
    (home / "game/zombie.png").write_text("no picture")
    field.attempt("loadtexture game/zombie")
    assert magenta(field) > 500
    assert field.errors[0] == "...loading texture 'game/zombie' failed"


def test_a_mod_draws_with_its_own_assets(window, home):
    folder = home / "mods" / "pink"
    repaint(BUILT_IN_ASSETS / "ui/panel.png", folder / "assets/mine.png")
    (folder / "mod.toml").write_text('name = "Pink"\napi = 1')
    (folder / "mod.py").write_text("def frame(game, dt): game.draw.sprite('mine', 480, 360, 120)")
    window.run("mod launch pink; wait 10")
    assert magenta(window) == pytest.approx(100 * 100, rel=0.1)


def test_the_loading_screen_names_resources_when_loads_are_not_silent(window):
    window.app.hold_runs_until(lambda: False)
    window.app.console.execute("wait")
    assert window.pixels()[:100].max() < 10
    rows, _ = np.nonzero(changed(window, "cv_silentloads 0"))
    assert rows.min() > 380 and rows.max() < 420


def test_the_screen_darkens_on_the_way_to_quit(window):
    window.settle()
    bright = window.pixels().mean()
    window.run("press up; press enter; wait 45")
    assert window.status()["pending"] == 10
    assert window.pixels().mean() < bright / 3


def test_screenshots_take_the_next_free_name_console_open_or_not(window, home):
    window.tap("f12", "grave", "f12")
    window.run("screenshot deep/named")
    assert sorted(path.name for path in (home / "screenshots").iterdir()) == ["shot_0001.png", "shot_0002.png"]
    assert Image.open(home / "deep/named.png").size == (800, 600)


def test_continue_shows_a_sign_before_the_game_stands_still_to_load(window):
    window.play()
    window.run("wait 40; suspend; wait 100")
    shown = []

    def flip(max_fps):
        picture = np.asarray(window.loop.display._frame.capture(1))
        shown.append((window.parts.session.live, picture[280:320, 300:500].max() > 200, picture[:250].max()))

    window.window.flip = flip
    window.click("Continue")
    assert shown == [(None, True, 0)] and window.parts.session.run_in_play
