"""Commands that save, load, rewind, set aside and continue a run."""

from collections.abc import Callable
from typing import Annotated

from redmire.console.command import Arg
from redmire.console.errors import ConsoleError
from redmire.console.interpreter import Console
from redmire.console.numbers import Range
from redmire.game.run.launcher import Launcher
from redmire.replays.continuing import Continuing
from redmire.replays.saves import QUICK, Saves
from redmire.resources.errors import ResourceError
from redmire.sim.header import TICKS_PER_SECOND
from redmire.storage.summary import tick_text
from redmire.translation import message_of, translatable
from redmire.ui.toasts import Toasts

SECONDS = Range(0, 1_000_000)
_PRACTICE = "practice"


def register(console: Console, saves: Saves, continuing: Continuing, launcher: Launcher, toasts: Toasts) -> None:
    def telling(action: Callable[[], str]) -> Callable[[], None]:
        """Wrap an action so that its answer also shows outside the console, since these commands are bound to keys."""
        by_key = bool(console.script.origin.key)

        def act() -> None:
            try:
                answer = action()
            except (ConsoleError, ResourceError) as error:
                if by_key:
                    toasts.show(message_of(error), alarm=True)
                raise ConsoleError(message_of(error)) from error
            console.log.print(answer)
            toasts.show(answer)

        return act

    @console.command()
    def save(name: Annotated[str, Arg(choices=saves.names)] = QUICK) -> None:
        """Save the run being played, by default as "quick". It goes on, and stays ranked."""
        launcher.when_begun(
            telling(lambda: translatable('Saved "{name}" at {time}', name=name, time=tick_text(saves.save(name))))
        )

    @console.command()
    def load(name: Annotated[str, Arg(choices=saves.names)] = QUICK) -> None:
        """Go to a save, by default "quick". From there the run is practice, and enters no score table."""
        telling(lambda: translatable('Loaded "{name}" at {time}', name=name, time=tick_text(saves.load(name))))()

    @console.command()
    def rewind(seconds: Annotated[float, Arg(SECONDS)]) -> None:
        """Go back in the run being played, or just lost. From there it is practice, and enters no score table."""
        ticks = round(seconds * TICKS_PER_SECOND)
        launcher.when_begun(telling(lambda: translatable("Rewound to {time}", time=tick_text(saves.rewind(ticks)))))

    @console.command()
    def suspend() -> None:
        """Save and quit: set the run aside for `resume`, and go to the main menu."""
        launcher.when_begun(telling(saves.suspend))

    @console.command()
    def resume(how: Annotated[str, Arg(label=_PRACTICE, choices=lambda: [_PRACTICE])] = "") -> None:
        """Continue the run that was set aside or cut off. It can be taken up once, and stays ranked.

        If its mods have changed or its journal is damaged, it goes on only with `resume practice`.
        """

        def take_up() -> str:
            if how.lower() not in ("", _PRACTICE):
                raise ConsoleError(f"Usage: resume [{_PRACTICE}]")
            if (offer := continuing.offer()) is None:
                raise ConsoleError(translatable("There is no run to continue"))
            launcher.enter(continuing.request(offer, as_practice=bool(how)))
            if offer.mod and continuing.mods.last_failure:
                raise ConsoleError(translatable("The run was not continued"))
            for notice in offer.notices:
                console.log.warn(notice)
            is_practice = how or offer.waiting.is_outdated
            return translatable("Continuing the run as practice") if is_practice else translatable("Continuing the run")

        telling(take_up)()
