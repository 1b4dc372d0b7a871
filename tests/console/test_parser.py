import pytest
from hypothesis import given
from hypothesis import strategies as st

from redmire.console.parser import caret_at_end, join, parse, split_lines

words = st.text(st.sampled_from("ab \"';/#\\\t") | st.characters(exclude_characters="\r\n"))


@pytest.mark.parametrize(
    ("line", "commands"),
    [
        ("  echo   a\tb ", [["echo", "a", "b"]]),
        ('echo "a b" c', [["echo", "a b", "c"]]),
        ('echo "say ""hi""" ""', [["echo", 'say "hi"', ""]]),
        ('echo "open; to the end // x', [["echo", "open; to the end // x"]]),
        ("a;b ; ;c", [["a"], ["b"], ["c"]]),
        ("set site http://example.com/a", [["set", "site", "http://example.com/a"]]),
        ("// off; quit", []),
        ("cv_showFPS 1 // note", [["cv_showFPS", "1"]]),
        ("# note; quit", []),
        ("echo #1", [["echo", "#1"]]),
        (r"""echo it's "\" fine""", [["echo", "it's", "\\", "fine"]]),
        (r"exec music\game_tunes.txt", [["exec", r"music\game_tunes.txt"]]),
    ],
)
def test_lines(line, commands):
    assert parse(line).commands == commands


@given(st.lists(st.lists(words, min_size=1)))
def test_joined_words_parse_back(commands):
    assert parse(" ; ".join(map(join, commands))).commands == commands


@given(words)
def test_any_line_parses_to_a_fixed_point(line):
    commands = parse(line).commands
    assert parse(";".join(map(join, commands))).commands == commands


@given(words)
def test_the_word_at_the_caret_starts_inside_the_text(text):
    assert 0 <= caret_at_end(text).start <= len(text)


def test_only_real_line_ends_split():
    assert split_lines("a\r\nb\rc\nd\u2028e\x0cf") == ["a", "b", "c", "d\u2028e\x0cf"]
