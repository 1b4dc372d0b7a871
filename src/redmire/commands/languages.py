"""A `.po` file that is dropped onto the window."""

from itertools import count
from pathlib import Path

from redmire.console.log import Log
from redmire.game.language import Languages
from redmire.languages.po_file import LANGUAGES_FOLDER, LARGEST_PO, read_po_file
from redmire.resources.errors import ResourceError, explained
from redmire.resources.files import read_file, replacing
from redmire.translation import message_of, translatable
from redmire.ui.toasts import Toasts


def install_translation(path: Path, home: Path, languages: Languages, log: Log, toasts: Toasts) -> None:
    """Copy it to the home folder, and switch to its language."""
    try:
        with explained(translatable("Cannot install '{path}'", path=path.name)):
            data = read_file(path, LARGEST_PO)
            if not (file := read_po_file(path.name, data)).messages:
                raise ResourceError("\n".join(file.mistakes) or translatable("it translates nothing"))
            target = path if path.parent == home else _copied(data, home / LANGUAGES_FOLDER / path.name)
    except ResourceError as error:
        log.error(str(error))
        toasts.show(message_of(error), alarm=True)
        return
    done = translatable("Installed {file}", file=target.relative_to(home).as_posix())
    log.print(done)
    toasts.show(done)
    languages.setting.set(file.code)


def _copied(data: bytes, target: Path) -> Path:
    """An earlier file of that name may be the player's own work, so it is kept under another ending."""
    target.parent.mkdir(exist_ok=True)
    if target.exists() and target.read_bytes() != data:
        older = (target.with_name(f"{target.name}.{number}.old") for number in count(1))
        target.rename(next(each for each in older if not each.exists()))
    with replacing(target) as file:
        file.write(data)
    return target
