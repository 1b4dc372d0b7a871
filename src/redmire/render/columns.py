"""Text in the console's columns, where a Chinese, Japanese or Korean character takes two."""

from unicodedata import east_asian_width

SECOND_HALF = "\uffff"  # Unicode keeps this code free of any character.


def columns_of(character: str) -> int:
    return 2 if east_asian_width(character) in ("W", "F") else 1


def by_column(text: str) -> str:
    """Put a SECOND_HALF after each wide character, so that the text's length is its width."""
    return text if text.isascii() else "".join(each.ljust(columns_of(each), SECOND_HALF) for each in text)


def fitting(text: str, columns: int) -> int:
    """Return how many of its first characters fit in so many columns."""
    used = 0
    for count, character in enumerate(text):
        used += columns_of(character)
        if used > columns:
            return count
    return len(text)
