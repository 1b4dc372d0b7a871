"""Something that a screen has the hub do once, such as installing a map. A failure is not tried again."""

from collections.abc import Callable

from redmire.console.errors import ConsoleError
from redmire.rivals.contact import HubContact
from redmire.rivals.link import HubLink
from redmire.rivals.question import Question
from redmire.screens.base import Callback


class Errand:
    def __init__(self, link: HubLink) -> None:
        self._question = Question[Callback](link)
        self._doing = ""

    @property
    def doing(self) -> str:
        """This says what is under way, if anything is."""
        return self._doing if self._question.is_open else ""

    def begin(self, doing: str, work: Callable[[HubContact], Callback]) -> None:
        """`work` runs on another thread, and returns what the screen is to do next."""
        self._doing = doing
        self._question.ask(work)

    def drop(self) -> None:
        self._question.drop()

    def poll(self) -> Callback | None:
        """Return what to do now that it has ended. After a failure, that raises ConsoleError."""
        if not (self._question.is_open and self._question.poll()):
            return None
        sequel, trouble = self._question.answer, self._question.trouble
        self.drop()

        def fail() -> None:
            if trouble:
                raise ConsoleError(trouble)

        return sequel or fail
