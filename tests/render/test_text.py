"""Lines break where each script allows it, and every shipped language has its letters."""

import os

import pytest
from hypothesis import given
from hypothesis import strategies as st

from redmire.render import fonts, system_fonts
from redmire.render.canvas import Rect
from redmire.render.line_breaks import broken_lines, lines_within, unbreakable_parts
from redmire.render.text import text_width
from redmire.ui import chat_log, strips
from redmire.ui.widgets import text_flow

CHINESE = "击杀（至少）100只蜘蛛，然后按“F1”键。别停下来！它们会从四面八方涌来……你准备好了吗？" * 2
LETTERS = "äöüÄÖÜßẞáéíóúñÁÉÍÓÚÑ¿¡«»„“”‚‘’–—…№ёЁ−" + "".join(map(chr, range(0x410, 0x450)))


@pytest.fixture
def chinese_font():
    if not fonts.can_draw("简体"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs a Chinese font")


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("two  words", ["two  ", "words"]),
        ("10\xa0000 очков", ["10\xa0000 ", "очков"]),
        ("按“F1”键。好", ["按", "“F1”", "键。", "好"]),
        ("伤害+25%，射速", ["伤", "害", "+25%，", "射", "速"]),
    ],
)
def test_where_a_line_may_end(text, parts):
    assert unbreakable_parts(text) == parts


@given(st.text("ab 蜘蛛，。（）\xa0", max_size=40), st.integers(1, 12))
def test_wrapping_loses_nothing(text, width):
    assert "".join(broken_lines(text, len, width)) == "".join(lines_within(text, len, width)) == text


@pytest.mark.parametrize("width", range(200, 330, 13))
def test_chinese_wraps_everywhere_and_no_line_begins_with_closing_punctuation(width):
    lines = broken_lines(CHINESE, lambda line: 16 * len(line), width)
    assert max(map(len, lines)) * 16 <= width
    assert not [line for line in lines if line[0] in "，。！？）”…" or line[-1] in "（“"]


def test_all_that_wraps_text_wraps_chinese(window, monkeypatch, chinese_font):
    canvas, drawn = window.loop.display.canvas, []
    monkeypatch.setattr(canvas, "text", lambda text, x, y, *arguments, **options: drawn.append((y, text)))
    for draw in (
        lambda: canvas.paragraph(CHINESE, Rect(0, 0, 700, 300), 19),
        lambda: drawn.extend(enumerate(text_flow.wrapped(canvas, CHINESE, 19, 700))),
        lambda: strips.fill_strip(canvas, CHINESE, Rect(0, 0, 740, 90), (1, 1, 1, 1)),
        lambda: chat_log.draw_chat(canvas, Rect(0, 0, 500, 300), [("", CHINESE, 1)]),
    ):
        drawn.clear()
        draw()
        assert "".join(line for __, line in sorted(drawn)) == CHINESE
        assert max(canvas.measure(line, 19) for __, line in drawn) <= 700


@pytest.mark.parametrize("face", ["display", "body", "bold", "mono"])
def test_our_own_fonts_have_german_spanish_and_russian(face):
    used = {fonts.font_for(letter, face, 20).getname()[0] for letter in LETTERS + LETTERS.upper()}
    assert used <= {"Russo One", "Exo 2", "JetBrains Mono"}
    assert text_width("1\xa0000\u202f%", face, 20) == text_width("1 000 %", face, 20)


def test_a_collection_gives_its_face_for_simplified_chinese():
    if not system_fonts._installed("NotoSansCJK-Bold.ttc", True):
        pytest.skip("needs Noto Sans CJK")
    assert fonts.font_for("骨", "body", 20).getname() == ("Noto Sans CJK SC", "Regular")
    assert fonts.font_for("骨", "display", 20).getname() == ("Noto Sans CJK SC", "Bold")


@pytest.mark.slow
def test_a_screen_full_of_large_chinese_is_not_rasterised_in_every_frame(window, monkeypatch, chinese_font):
    canvas, placed = window.loop.display.canvas, []
    place = canvas._atlas._place
    monkeypatch.setattr(canvas._atlas, "_place", lambda image: placed.append(image) or place(image))

    def frame():
        placed.clear()
        canvas.begin((800, 600), 3)
        for row in range(20):
            canvas.text("".join(chr(0x4E00 + 20 * row + column) for column in range(20)), 0, 0, 40)
        canvas.flush()
        return len(placed)

    before = window.pixels()
    assert frame() >= 400
    assert [frame() for __ in range(3)][-1] == 0
    assert (window.pixels() == before).all()
