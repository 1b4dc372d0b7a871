"""Banners and prompts on a crowded screen."""

from tour import touring
from tour.layout import LayoutCanvas

from redmire.ui.hud.banners import BANNER_TICKS, Banner, Banners
from redmire.ui.space import Space


def test_a_banner_without_room_waits_for_it():
    banners, canvas, space = Banners(), LayoutCanvas(), Space()
    banners.show(Banner("Boss", (1, 1, 1, 1)), 0)
    space.begin(canvas.bounds)
    space.take(canvas.bounds)
    for now in range(0, 2 * BANNER_TICKS, 10):
        banners.draw(canvas, space, now)
    assert not canvas.texts
    space.begin(canvas.bounds)
    banners.draw(canvas, space, 2 * BANNER_TICKS)
    assert "BOSS" in canvas.texts


def test_a_crowded_siege_shows_its_boss_and_keeps_the_prompt_off_the_troopers(home):
    with touring(home, "en") as tour:
        tour.run("g_players 4")
        tour.play("siege")
        tour.run("god; give speed; give shield; spawn alpha; wait 5")
        tour.draw()
        assert tour.parts.library.content.creatures["alpha"].description.split()[0] in " ".join(tour.canvas.texts)
        tour.wait(BANNER_TICKS)
        tour.draw()
        (prompt,) = (line for line in tour.canvas._drawn if getattr(line, "text", "").startswith("Plug in"))
        assert abs(prompt.place.center_y - tour.canvas.bounds.center_y) > 50
