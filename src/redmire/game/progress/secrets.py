"""The secrets that are found outside runs. docs/secrets.md gives them all away."""

from collections.abc import Callable
from dataclasses import dataclass

from redmire.game.library import Library
from redmire.game.progress.archive import Archive
from redmire.game.progress.rewards import rewards_of
from redmire.platform.audio import Audio
from redmire.translation import joined, translatable

# These are the ids of their achievements.
KNOCK, LOOSE_SIGN, STOWAWAY = "knock_knock", "loose_sign", "stowaway"


@dataclass(frozen=True)
class Secrets:
    library: Library
    archive: Archive
    audio: Audio
    announce: Callable[[str], None]

    def is_hidden(self, secret: str) -> bool:
        return secret in self.library.content.achievements and secret not in self.archive.profile.secrets()

    def find(self, secret: str) -> None:
        """Store it and tell the player, the first time only."""
        if self.is_hidden(secret):
            content = self.library.content
            self.archive.profile.add_secret(secret)
            self.audio.play("sfx/ui_achievement")
            self.announce(
                translatable(
                    "Secret found: {secret}. It unlocks {rewards}.",
                    secret=content.achievements[secret].translatable_name,
                    rewards=joined(", ", [reward.translatable_name for reward in rewards_of(content, secret)]),
                )
            )
