"""What every entry of a content table has."""

from typing import Annotated

from msgspec import Meta

from redmire.content.mechanisms import Share, Shown, Table
from redmire.translation import translatable_in, translated_in

Text = Annotated[str, Meta(min_length=1, max_length=300)]
Colour = tuple[Share, Share, Share]


class Entry(Table, frozen=True, kw_only=True):
    id: str  # the key of its table
    name: Shown[Text]
    description: Shown[Text]  # one line; a quest's briefing

    @property
    def text_context(self) -> str:
        """The context of its texts in a `.po` file, such as "weapon smg"."""
        return f"{type(self).__name__.removesuffix('Kind').lower()} {self.id}"

    def shown(self, text: str | None) -> str:
        """Return one of its texts, such as a hint or its ability's name, in the player's language."""
        return translated_in(self.text_context, text or "")

    @property
    def shown_name(self) -> str:
        return self.shown(self.name)

    @property
    def shown_description(self) -> str:
        return self.shown(self.description)

    @property
    def translatable_name(self) -> str:
        """Its name as a value of a message that the console prints too."""
        return translatable_in(self.text_context, self.name)
