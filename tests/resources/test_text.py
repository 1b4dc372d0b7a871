"""Script encodings."""

import codecs

import pytest

from redmire.resources.text import decode_text


@pytest.mark.parametrize("text", ["", "echo ©", "echo café €\r\nquit", '<meta charset="koi8-r"> é'])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (b"", "cp1252"),
    ],
)
def test_every_encoding_gives_the_same_text(text, mark, encoding, caplog):
    assert decode_text(mark + text.encode(encoding)) == text
    assert not caplog.records


def test_undecodable_bytes_spare_the_rest(caplog):
    assert decode_text(b"echo \x81\x8d\nquit").endswith("\nquit")
    assert not caplog.records
