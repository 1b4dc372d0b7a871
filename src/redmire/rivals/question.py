"""A question to the hub that a screen keeps asking until it has the answer.

question.ask(lambda hub: hub.client.board(board))
...
if question.poll():         # Call this in every step.
    show(question.answer, question.trouble)
"""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Generic

from redmire.rivals.contact import HubContact
from redmire.rivals.link import HUB_ERRORS, AnswerT, HubLink
from redmire.sim.header import TICKS_PER_SECOND
from redmire.translation import message_of

_RETRY_STEPS = 5 * TICKS_PER_SECOND


class Question(Generic[AnswerT]):
    """The answer to an earlier question, or from an earlier hub, is dropped."""

    def __init__(self, link: HubLink) -> None:
        self._link, self._connection = link, link.connection
        self.answer: AnswerT | None = None
        self.trouble = ""  # This says why the last try failed.
        self._question: Callable[[HubContact], AnswerT] | None = None
        self._future: Future[AnswerT] | None = None
        self._steps_to_wait, self._patience = 0, 0.0

    def ask(self, question: Callable[[HubContact], AnswerT], *, delay: int = 0, patience: float = 0) -> None:
        """It goes out after `delay` steps, unless another replaces it. `patience` is that of `HubLink.ask`."""
        self.drop()
        self._question, self._steps_to_wait, self._patience = question, delay, patience

    def drop(self) -> None:
        self._question = None
        self._forget()

    @property
    def is_open(self) -> bool:
        return self._question is not None and self.answer is None

    def poll(self) -> bool:
        """Return whether `answer` or `trouble` may have changed."""
        if self._connection != self._link.connection:
            self._forget()
            return True
        if self._question is None or self.answer is not None or not self._link.url:
            return False
        if self._steps_to_wait:
            self._steps_to_wait -= 1
            return False
        self._future = self._future or self._link.ask(self._question, patience=self._patience)
        if not self._future.done():
            return False
        future, self._future = self._future, None
        try:
            self.answer, self.trouble = future.result(), ""
        except HUB_ERRORS as error:
            self.trouble, self._steps_to_wait = message_of(error), _RETRY_STEPS
        return True

    def _forget(self) -> None:
        self.answer, self.trouble, self._future, self._steps_to_wait = None, "", None, 0
        self._connection = self._link.connection
