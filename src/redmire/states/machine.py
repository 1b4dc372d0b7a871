"""The state machine.

`request` queues a change: the timeline runs down, panels slide out by it, and below zero the change commits.
`enter` and `enter_run` commit at once. Listeners hear of each commit, with the new run if it carried one.
"""

from collections.abc import Callable
from enum import IntEnum
from typing import Generic, NamedTuple, TypeVar

from redmire.states.ids import NOTHING_PENDING, OVER_THE_RUN, RESUMABLE, RUN_STATES, State

RunT = TypeVar("RunT")

FADE_MS = 500


class Rank(IntEnum):
    """A request replaces a pending one of the same or a lower rank."""

    ORDINARY = 0
    RUN_ENDED = 1
    NEW_RUN = 2
    QUIT = 3


class _Request(NamedTuple, Generic[RunT]):
    target: State
    rank: Rank
    run: RunT | None = None
    demo: bool = False
    hides_run: bool = False


def _ends_the_run(request: _Request[RunT]) -> bool:
    return request.hides_run or request.target not in OVER_THE_RUN | RUN_STATES


class Machine(Generic[RunT]):
    def __init__(self) -> None:
        self.state = State.MAIN_MENU
        self.prev = State.MAIN_MENU
        self.timeline = 0.0
        self.run_is_shown = False
        self.paused = False
        self.demo = False
        self.on_commit: list[Callable[[RunT | None], None]] = []
        self._request: _Request[RunT] | None = None
        self._return_stack: list[State] = []
        self._entered_with_run = False

    @property
    def pending(self) -> int:
        return self._request.target if self._request else NOTHING_PENDING

    @property
    def pending_run(self) -> RunT | None:
        return self._request.run if self._request else None

    @property
    def is_leaving(self) -> bool:
        return self._request is not None

    @property
    def direction(self) -> int:
        """The classic's name for not `is_leaving`; only `status` needs it."""
        return int(not self.is_leaving)

    @property
    def render_pass(self) -> int:
        """The classic's name for `run_is_shown`, which only `status` needs."""
        return int(self.run_is_shown)

    @property
    def alpha(self) -> float:
        fading = (self.run_is_shown and _ends_the_run(self._request)) if self._request else self._entered_with_run
        return min(1.0, max(0.0, self.timeline / FADE_MS)) if fading else 1.0

    def request(self, target: State, rank: Rank = Rank.ORDINARY) -> bool:
        """Queue a change without a new run, and return False if it is ignored.

        A change to GAMEPLAY or TYPO resumes the live run.
        """
        if target in RUN_STATES and not self.run_is_shown:
            return False
        return self._queue(_Request(target, Rank.QUIT if target is State.QUIT else rank))

    def request_without_run(self, target: State) -> bool:
        """Queue a change that leaves the run, even to a state that usually stands over one."""
        return self._queue(_Request(target, Rank.ORDINARY, hides_run=True))

    def request_run(self, target: State, run: RunT, *, demo: bool = False) -> bool:
        # The demo must give way to anything that a person asks for.
        return self._queue(_Request(target, Rank.ORDINARY if demo else Rank.NEW_RUN, run, demo))

    def back(self) -> bool:
        way_back = [state for state in self._return_stack if self.run_is_shown or state not in RUN_STATES]
        return self.request(way_back[-1] if way_back else State.MAIN_MENU)

    def resume(self) -> bool:
        """Return to the run or mod that was left last."""
        target = next((state for state in reversed(self._return_stack) if state in RESUMABLE), None)
        return target is not None and self.request(target)

    def enter(self, target: State) -> bool:
        """Commit at once, unless something is pending."""
        if self._request or not self.request(target):
            return False
        self._commit()
        return True

    def enter_run(self, target: State, run: RunT) -> None:
        """Commit a run at once, in place of whatever is pending, unless that is to quit."""
        if self.request_run(target, run):
            self._commit()

    def commits_within(self, milliseconds: float) -> bool:
        return self._request is not None and self.timeline < milliseconds

    def advance(self, milliseconds: float) -> None:
        if self.commits_within(milliseconds):
            self._commit()
        elif self._request:
            self.timeline -= milliseconds
        else:
            self.timeline = min(self.state.limit, self.timeline + milliseconds)

    def _queue(self, request: _Request[RunT]) -> bool:
        if self._request and self._request.rank > request.rank:
            return False
        self._request = request
        return True

    def _commit(self) -> None:
        assert self._request
        request, self._request = self._request, None
        target, run, demo = request.target, request.run, request.demo
        self._entered_with_run = run is not None
        self._remember_way_back(target)
        self.prev, self.state = self.state, target
        self.timeline = 0.0
        self.paused = False
        if run is not None:
            self.run_is_shown, self.demo = True, demo
        elif _ends_the_run(request):
            self.run_is_shown, self.demo = False, False
        for listener in self.on_commit:
            listener(run)

    def _remember_way_back(self, target: State) -> None:
        stack = [*self._return_stack, self.state]
        if self._entered_with_run or target is State.MAIN_MENU:
            stack = []
        self._return_stack = stack[: stack.index(target)] if target in stack else stack
