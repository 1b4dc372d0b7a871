"""What every entry of a content table has."""

from typing import Annotated

from msgspec import Meta

from redmire.content.mechanisms import Share, Shown, Table

Text = Annotated[str, Meta(min_length=1, max_length=300)]
Colour = tuple[Share, Share, Share]


class Entry(Table, frozen=True, kw_only=True):
    id: str  # the key of its table
    name: Shown[Text]
    description: Shown[Text]  # one line; a quest's briefing
