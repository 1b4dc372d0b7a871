"""Every screen's text is marked for translation and fits its place, also when it is 40% longer."""

import re

import pytest
from marks import slow
from tour import PARTS, touring
from tour.layout import LayoutCanvas
from tour.pseudo import GROWTH, lengthened
from tour.tourist import PSEUDO

from redmire.languages.sources import SHIPPED_LANGUAGES
from redmire.render.canvas import Rect
from redmire.render.text import text_width
from redmire.states.ids import State
from redmire.translation import _

LANGUAGES = [PSEUDO, "en", *sorted(path.stem for path in SHIPPED_LANGUAGES.glob("*.po"))]
QUICK = ("menus", PSEUDO)
BOX = Rect(100, 100, 120, 40)
LONG = "A line that is far too long for that box"


@pytest.mark.parametrize(
    ("name", "language"),
    [QUICK, *slow(*((name, language) for language in LANGUAGES for name in PARTS if (name, language) != QUICK))],
)
def test_all_text_is_marked_and_fits(home, name, language):
    with touring(home, language) as tour:
        if trouble := tour.parts.languages.missing_font:
            pytest.skip(trouble)
        PARTS[name].walk(tour)
        assert tour.visited >= set(PARTS[name].states)
        assert tour.misfits() == []
        assert language != PSEUDO or tour.unmarked() == []


def test_the_tour_stops_at_every_state():
    assert {state for part in PARTS.values() for state in part.states} == set(State)


@pytest.mark.parametrize("message", ["On", "Go", "Back", "MAX", "Illicit fill", "Level {level}: {count} kills"])
def test_the_pseudo_language_is_longer_by_its_drawn_width(message):
    english, pseudo = (re.sub(r"\{\w+\}", "", text) for text in (message, lengthened(message)))
    assert re.findall(r"\{\w+\}", lengthened(message)) == re.findall(r"\{\w+\}", message)
    assert not re.search("[A-Za-z]", pseudo)
    assert text_width(pseudo, "body", 40) >= GROWTH * text_width(english, "body", 40)
    assert text_width(pseudo[:-1], "body", 40) < GROWTH * text_width(english, "body", 40)


def in_a_box(canvas, text, **options):
    canvas.panel("ui/button", BOX, 16)
    canvas.text(text, BOX.x + 4, BOX.center_y, 16, **options)


def in_a_clip(canvas, text, y):
    with canvas.clipped(BOX):
        canvas.text(text, BOX.x, y, 16)


def under(canvas, box):
    canvas.text(LONG, 10, BOX.center_y, 16)
    canvas.panel("ui/panel", box, 16)


def zoomed_and_shifted(canvas):
    with canvas.shifted(800, 0), canvas.zoomed(2):
        canvas.text("Far to the right", 0, 100, 16)


@pytest.mark.parametrize(
    ("draw", "fault"),
    [
        (lambda canvas: in_a_box(canvas, LONG), "leaves its box"),
        (lambda canvas: in_a_clip(canvas, LONG, BOX.center_y), "leaves its box"),
        (lambda canvas: [in_a_box(canvas, ""), canvas.text("Low", BOX.x, BOX.bottom, 16)], "leaves its box"),
        (lambda canvas: under(canvas, BOX), "runs under a box"),
        (lambda canvas: canvas.text(LONG, 900, 100, 16), "leaves the screen"),
        (zoomed_and_shifted, "leaves the screen"),
        (lambda canvas: [canvas.text(LONG, x, 100, 16) for x in (0, 200)], "runs into other text"),
        (lambda canvas: [canvas.text(LONG, 0, 99, 16), canvas.icon("ui/arrow", 50, 99, 20)], "runs into a picture"),
        (lambda canvas: in_a_box(canvas, LONG, fit=100), "is cut"),
        (lambda canvas: canvas.paragraph(LONG * 4, BOX, 16), "is cut"),
        (lambda canvas: canvas.text("Tiny", 100, 100, 9), "is too small"),
        (lambda canvas: in_a_box(canvas, "It shrinks a little", fit=100), None),
        (lambda canvas: canvas.paragraph(LONG, BOX._replace(height=90), 16), None),
        (lambda canvas: in_a_clip(canvas, "Scrolled", BOX.bottom), None),
        (lambda canvas: [under(canvas, BOX.inset(0, -80)), in_a_box(canvas, "Dialog")], None),
    ],
)
def test_each_kind_of_misfit_is_found(draw, fault):
    canvas = LayoutCanvas()
    draw(canvas)
    assert [misfit.fault for misfit in canvas.misfits()] == [fault] * bool(fault)


def test_a_stop_finds_unmarked_and_cut_text_on_a_real_screen(home, monkeypatch):
    with touring(home, PSEUDO) as tour:
        tour.enter(State.CREDITS)
        monkeypatch.setattr(tour.app.screen, "title", lambda: "Thanks")
        monkeypatch.setattr(tour.app.screen, "hint", lambda: _("Far too long. ") * 30)
        tour.stop("credits")
        assert tour.unmarked() == [("credits", "THANKS")]
        assert tour.misfits() == [f'credits: "{_("Far too long. ") * 30}" is cut']
        tour.look_at(lambda canvas: None, telling="A description")
        assert tour.misfits()[1:] == ['credits: "A description" is left out']
