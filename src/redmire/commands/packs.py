"""The commands that choose resource packs, and a pack that is dropped onto the window."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

from redmire.console.command import Arg
from redmire.console.errors import ConsoleError
from redmire.console.interpreter import Console
from redmire.console.log import Log
from redmire.content.errors import ContentError
from redmire.game.library import Library
from redmire.game.packs import PACK_ENDING, Packs, shown_problem
from redmire.resources.errors import NotFound, ResourceError
from redmire.translation import translatable
from redmire.ui.toasts import Toasts


def register(console: Console, packs: Packs, library: Library, restoring_settings: Callable[[], bool]) -> None:
    say = console.log.print

    def files() -> list[str]:
        return [name for name in library.search.names() if name.lower().endswith(PACK_ENDING)]

    def report() -> None:
        if packs.chosen and not restoring_settings():
            packs.report_on(packs.chosen[-1])

    @console.command()
    def setresourcepaq(resourcepaq: Annotated[str, Arg(choices=files)]) -> None:
        """Swap in a PAQ file or a folder as the only pack. Its files replace the built-in ones. "" is none."""
        with _refusing(resourcepaq):
            if resourcepaq:
                packs.lay(resourcepaq, alone=True, lasting=restoring_settings())
            else:
                packs.clear()
        say(f"Set resource paq to '{resourcepaq}'")
        report()

    @console.command()
    def addresourcepaq(resourcepaq: Annotated[str, Arg(choices=files)]) -> None:
        """Lay a PAQ file or a folder over the packs that are in use."""
        with _refusing(resourcepaq):
            packs.lay(resourcepaq, lasting=restoring_settings())
        say(f"Added resource paq '{resourcepaq}'")
        report()

    @console.command()
    def removeresourcepaq(resourcepaq: Annotated[str, Arg(choices=lambda: packs.chosen)]) -> None:
        """Take one pack off, and keep the others."""
        if not packs.place_of(resourcepaq):
            raise ConsoleError(f"The resource paq '{resourcepaq}' is not in use")
        with _refusing(resourcepaq):
            packs.remove(resourcepaq)
        say(f"Removed resource paq '{resourcepaq}'")

    @console.command()
    def listresourcepaqs() -> None:
        """List the chosen packs, from the top one down."""
        for place, name in enumerate(reversed(packs.chosen), 1):
            say(f"{place}. {name}" + (f" ({problem})" if (problem := packs.problem_of(name)) else ""))
        if not packs.chosen:
            say("No resource paq is in use")


def install_dropped_pack(path: str, packs: Packs, log: Log, toasts: Toasts) -> None:
    try:
        pack = packs.install(Path(path))
    except (ResourceError, ContentError) as error:
        log.error(str(error))
        toasts.show(shown_problem(path, str(error)), alarm=True)
    else:
        log.print(f"Added resource paq '{pack.name}'")
        packs.report_on(pack.name)
        toasts.show(translatable("The pack {name} is on. You can switch it off in Options.", name=pack.path.name))


@contextmanager
def _refusing(name: str) -> Iterator[None]:
    try:
        yield
    except NotFound as error:
        raise ConsoleError(f"File '{name}' not found.") from error
    except (ResourceError, ContentError) as error:
        raise ConsoleError(str(error)) from error
