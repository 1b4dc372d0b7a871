import pytest
from hypothesis import given
from hypothesis import strategies as st

from redmire.console.history import History
from redmire.console.line_editor import MAX_LINE, LineEditor

keys = st.tuples(st.sampled_from(["left", "right", "home", "end", "backspace", "delete"]), st.booleans())
printable = st.text(st.characters(exclude_categories=["Cc", "Cs"]), max_size=20)


@pytest.mark.slow
@given(st.lists(keys | st.text(max_size=30)))
def test_the_caret_and_length_stay_in_bounds(steps):
    line = LineEditor(limit=25)
    for step in steps:
        line.insert(step) if isinstance(step, str) else line.key(*step)
        assert 0 <= line.caret <= len(line.text) <= 25
        assert "\n" not in line.text


@given(printable, st.integers(0, 20), printable)
def test_backspace_undoes_typing_anywhere(text, lefts, typed):
    line = LineEditor(text)
    for _ in range(lefts):
        line.key("left")
    caret = line.caret
    line.insert(typed)
    assert line.text == text[:caret] + typed + text[caret:]
    for _ in typed:
        line.key("backspace")
    assert (line.text, line.caret) == (text, caret)


def test_ctrl_works_by_word():
    line = LineEditor("one two  three")
    line.key("left", True)
    assert line.caret == 9
    line.key("backspace", True)
    assert line.text == "one three"
    line.key("home")
    line.key("right", True)
    line.key("delete", True)
    assert line.text == "one"


def test_a_line_stops_at_its_limit():
    assert len(LineEditor("é" * 5000).text) == MAX_LINE == 1023


def test_history_skips_repeats_and_restores_the_draft():
    history = History()
    for line in ("a", "b", "b", " "):
        history.add(line)
    assert history.lines == ["a", "b"]
    shown = "draft"
    seen = [shown := history.browse(back, shown) for back in (1, 1, 1, -1, -1, -1)]
    assert seen == ["b", "a", "a", "b", "draft", "draft"]
