"""Only the thread that opened the window may use it or OpenGL. These wrappers keep other threads' calls away."""

import threading
from collections.abc import Callable
from functools import partial
from typing import ParamSpec, TypeVar

from redmire.console.errors import ConsoleError

P = ParamSpec("P")
T = TypeVar("T")


class WindowThread:
    """Make it on that thread, where each wrapper calls its function at once."""

    def __init__(self) -> None:
        self._thread = threading.current_thread()
        self._postponed: list[Callable[[], object]] = []

    def or_later(self, function: Callable[P, object]) -> Callable[P, None]:
        def call(*arguments: P.args, **options: P.kwargs) -> None:
            if self._is_current:
                function(*arguments, **options)
            else:
                self._postponed.append(partial(function, *arguments, **options))

        return call

    def or_never(self, function: Callable[P, object]) -> Callable[P, None]:
        def call(*arguments: P.args, **options: P.kwargs) -> None:
            if self._is_current:
                function(*arguments, **options)

        return call

    def or_refused(self, function: Callable[P, T]) -> Callable[P, T]:
        def call(*arguments: P.args, **options: P.kwargs) -> T:
            if not self._is_current:
                raise ConsoleError("That cannot be done while the window is being moved or resized")
            return function(*arguments, **options)

        return call

    def call_postponed(self) -> None:
        while self._postponed:
            self._postponed.pop(0)()

    @property
    def _is_current(self) -> bool:
        return threading.current_thread() is self._thread
