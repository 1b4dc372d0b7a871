"""Keeps invites out of the files that people share: the log, the history, dumps and the settings."""

import re

HIDDEN = "[invite]"
# A mistyped invite gives its secret away too, so this is looser than what `net/invite.py` accepts. The second form is
# one that has lost its prefix: it begins with its version, 1 or 2, in base 32. The third is a short
# invite's token without the prefix.
_INVITE = re.compile(r"redmire[a-z0-9]{20,}|a[e-l][a-z2-7]{51,}|1[a-z0-9]{20,40}(?=@)", re.IGNORECASE)


def redacted(text: str) -> str:
    return _INVITE.sub(HIDDEN, text)
