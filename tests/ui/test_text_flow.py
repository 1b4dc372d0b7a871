"""A language orders a figure's amount and its name."""

import gettext

import pytest
from tour.layout import LayoutCanvas

from redmire.render.canvas import Rect
from redmire.translation import Language, using_language
from redmire.ui.signs import palette_for
from redmire.ui.widgets.text_flow import TextFlow
from redmire.ui.wording.stats import Figure


class NameFirst(gettext.NullTranslations):
    def gettext(self, message):
        return "{stat}: {amount}" if message == "{amount} {stat}" else message


@pytest.mark.parametrize("width", [90, 400])
@pytest.mark.parametrize(
    ("messages", "read"),
    [(gettext.NullTranslations(), "+8% Blast damage per kill"), (NameFirst(), "Blast damage: +8% per kill")],
)
def test_figures_are_set_in_the_order_of_the_language(messages, read, width):
    canvas, figures = LayoutCanvas(), [Figure("+8%", "Blast damage"), Figure("", "per kill")]
    with using_language(Language(messages, "en")):
        TextFlow(canvas, Rect(0, 0, width, 200), palette_for(colour_blind=False)).figures(figures, 14, run_on=True)
        assert " ".join(figure.text for figure in figures) == read
    lines = sorted(canvas._drawn, key=lambda line: (round(line.place.y), line.place.x))
    assert " ".join(line.text for line in lines) == read
    assert canvas.misfits() == []
    assert max(line.place.right for line in lines) <= width
