"""Changes to the content in mid-run. The world holds them as text, so a snapshot takes them along."""

from typing import Any

import numpy as np

from redmire.content.paths import tuned
from redmire.content.schema import Content
from redmire.sim.commands import Tune
from redmire.sim.dtypes import MAX_TUNES, TUNE, Records


def with_tunes(content: Content, tunes: Records) -> Content:
    """Raises ValueError if they do not fit it."""
    for path, value in _texts(tunes).items():
        content = tuned(content, path, value)
    return content


def tunes_after(tunes: Records, tune: Tune) -> Records:
    texts = _texts(tunes) | {tune.path: tune.value}
    if len(texts) > MAX_TUNES:
        raise ValueError(f"At most {MAX_TUNES} fields can be tuned in one run")
    records = np.zeros(len(texts), TUNE)
    for record, (path, value) in zip(records, texts.items(), strict=True):
        text = f"{path}={value}".encode()
        if len(text) > TUNE.itemsize or "=" in path or 0 in text:
            raise ValueError(f"A path and its value may have {TUNE.itemsize - 1} bytes together")
        record["text"][: len(text)] = list(text)
    return records


def _texts(tunes: Any) -> dict[str, str]:
    return dict(tune.tobytes().rstrip(b"\0").decode().partition("=")[::2] for tune in tunes)
