"""Makes other people's words safe to show."""


def plain(text: str, longest: int) -> str:
    """Put the words on one line, with nothing in them that could steer a terminal."""
    return "".join(letter if letter.isprintable() else " " for letter in text[:longest]).strip()
