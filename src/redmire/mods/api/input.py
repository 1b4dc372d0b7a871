"""What the player is pressing, for a mod."""

from dataclasses import dataclass, field

from redmire.mods.access import ModAccess


@dataclass
class KeyState:
    held: set[str] = field(default_factory=set)
    pressed: set[str] = field(default_factory=set)


class Input:
    """Keys have the names that `bind` takes: "a", "space", "mouse1", "pad_a"."""

    def __init__(self, access: ModAccess, keys: KeyState) -> None:
        self._access = access
        self._keys = keys

    def held(self, key: str) -> bool:
        return self.pressed(key) or self._access.binds.key_named(key) in self._keys.held

    def pressed(self, key: str) -> bool:
        """Return whether it went down since the last frame."""
        return self._access.binds.key_named(key) in self._keys.pressed

    @property
    def pointer(self) -> tuple[float, float]:
        """The mouse, in the units of `game.draw`."""
        return self._access.viewport.to_units(*self._access.viewport.pointer)

    @property
    def move(self) -> tuple[float, float]:
        """The direction asked for by the player's own movement keys or stick, at most 1 long."""
        return self._access.controls.movement()

    @property
    def fire(self) -> bool:
        """Whether the player's own fire key is down."""
        return self._access.controls.is_active("attack")
