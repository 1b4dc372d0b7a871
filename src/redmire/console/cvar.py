"""A console variable. Declare one, add it to the console, and read it through the object."""

from collections.abc import Callable, Collection

from redmire.console.errors import ConsoleError
from redmire.console.numbers import Range, leading_number, number_text
from redmire.console.parser import one_line


class Cvar:
    """Text and the float it stands for. With a range it refuses anything else; without one it takes any text."""

    def __init__(
        self,
        name: str,
        default: float | str,
        description: str,
        limits: Range | None = None,
        *,
        saved: bool = False,
        user_made: bool = False,
    ) -> None:
        self.name = name
        self.default = _as_text(default)
        self.description = description
        self.limits = limits
        self.saved = saved
        self.user_made = user_made
        self.saved_elsewhere = False  # Such a cvar is saved, but not in the settings file.
        self.text, self.value = self._read(self.default)
        self._watchers: list[Callable[[], None]] = []

    @property
    def on(self) -> bool:
        return self.value != 0

    @property
    def whole(self) -> int:
        return int(self.value)

    def set(self, new: float | str) -> None:
        text, value = self._read(_as_text(new))
        if text != self.text:
            self.text, self.value = text, value
            for watcher in self._watchers:
                watcher()

    def watch(self, watcher: Callable[[], None]) -> None:
        """Call `watcher` after each change."""
        self._watchers.append(watcher)

    def describe(self, verb: str = "is") -> str:
        return f'"{self.name}" {verb} "{self.text}" ({self.value:f}f)'

    def _read(self, text: str) -> tuple[str, float]:
        if self.limits is None:
            return one_line(text), leading_number(text)
        return text.strip().replace(",", "."), self.limits.read(self.name, text)


class ChoiceCvar(Cvar):
    def __init__(self, name: str, default: str, description: str, choices: Collection[str]) -> None:
        self._choices = choices
        super().__init__(name, default, description)

    def _read(self, text: str) -> tuple[str, float]:
        for choice in (choice for choice in self._choices if choice.casefold() == text.casefold()):
            return super()._read(choice)
        raise ConsoleError(f'{self.name} takes {", ".join(self._choices)}, not "{text}"')


def _as_text(value: float | str) -> str:
    return value if isinstance(value, str) else number_text(value)
