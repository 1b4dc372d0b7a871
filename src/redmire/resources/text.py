"""Script files as text, whichever editor saved them."""

import codecs
import logging

# An editor saves these for an empty document. UnicodeDammit takes an empty result for a failed decoding.
_EMPTY_FILES = (b"", codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)

# Its warning about replaced characters would go to stderr behind the console's back.
logging.getLogger("bs4.dammit").setLevel(logging.ERROR)


def decode_text(data: bytes) -> str:
    """Decode UTF-8 (with or without a BOM), UTF-16 with a BOM or Windows-1252. Line ends are left as they are."""
    if data in _EMPTY_FILES:
        return ""
    # Imported here to keep it out of start-up until a script is read.
    from bs4 import UnicodeDammit

    return UnicodeDammit(data, user_encodings=["utf-8", "cp1252"]).unicode_markup or ""
