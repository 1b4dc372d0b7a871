"""Script files as text, whichever editor saved them."""


def decode_text(data: bytes) -> str:
    """Decode UTF-8 (with or without a BOM), UTF-16 with a BOM or Windows-1252. Line ends are left as they are."""
    # Imported here to keep it out of start-up until a script is read.
    from bs4 import UnicodeDammit

    return UnicodeDammit(data, user_encodings=["utf-8", "cp1252"]).unicode_markup or ""
