"""A mod's or map's own `.po` files."""

from functools import partial
from pathlib import Path

from redmire.languages.po_file import LANGUAGES_FOLDER, LARGEST_PO, PO_ENDING
from redmire.languages.sources import PoSource
from redmire.mods import bundle
from redmire.mods.bundle import ASSETS, Bundle
from redmire.resources.errors import ResourceError, explained
from redmire.resources.names import fold

TRANSLATIONS_FOLDER = f"{ASSETS}/{LANGUAGES_FOLDER}"


def is_translation(name: str) -> bool:
    """The name is a path within a mod."""
    folder, __, file = fold(name).rpartition("/")
    return folder == TRANSLATIONS_FOLDER and file.endswith(PO_ENDING)


def translations_in(files: Bundle, source: Path) -> list[PoSource]:
    """Each is read from `source` when it is needed, since a zip's bundle is closed by then."""
    names = filter(is_translation, files.files)
    return [PoSource(str(files.place / name), partial(_read, source, name)) for name in names]


def translations_of(source: Path) -> list[PoSource]:
    """Whoever runs or checks a mod hears that it cannot be read, so that is not reported here."""
    try:
        with explained(str(source)), bundle.opened(source) as files:
            return translations_in(files, source)
    except ResourceError:
        return []


def _read(source: Path, name: str) -> bytes:
    with bundle.opened(source) as files:
        if name not in files.files:
            raise ResourceError("it is gone")
        return files.read(name, LARGEST_PO)
