"""Finds `.po` files, and reads each only when its language is asked for."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path

from redmire.languages.catalogue import Catalogue
from redmire.languages.codes import lineage
from redmire.languages.po_file import (
    LANGUAGES_FOLDER,
    LARGEST_PO,
    NOTEPADS_ENDING,
    PO_ENDING,
    PoFile,
    named_language,
    read_po_file,
)
from redmire.resources.errors import ResourceError, explained
from redmire.resources.files import read_file
from redmire.resources.names import is_junk
from redmire.resources.search import BUILT_IN_ASSETS
from redmire.translation import Language, current_language

SHIPPED_LANGUAGES = BUILT_IN_ASSETS / LANGUAGES_FOLDER


@dataclass(frozen=True)
class PoSource:
    name: str
    read: Callable[[], bytes]

    @cached_property
    def file(self) -> PoFile:
        try:
            with explained(f"{self.name}:1"):
                return read_po_file(self.name, self.read())
        except ResourceError as error:
            return PoFile(self.name, mistakes=[str(error)])

    @cached_property
    def code(self) -> str:
        return named_language(self.name) or self.file.code


def po_source(path: Path) -> PoSource:
    return PoSource(str(path), partial(read_file, path, LARGEST_PO))


def po_sources_in(folder: Path) -> list[PoSource]:
    try:
        paths = sorted(path for path in folder.iterdir() if path.name.lower().endswith((PO_ENDING, NOTEPADS_ENDING)))
    except OSError:
        return []
    return [_found_source(path) for path in paths if not is_junk(path.name)]


def _found_source(path: Path) -> PoSource:
    def refuse() -> bytes:
        raise ResourceError(f"the game reads it only if you rename it to {path.stem}")

    return po_source(path) if path.suffix.lower() == PO_ENDING else PoSource(str(path), refuse)


def files_for(code: str, sources: Iterable[PoSource]) -> list[PoFile]:
    """Return a language's files in the order in which they are laid on. A region's come last."""
    known = list(sources)
    return [source.file for each in reversed(lineage(code)) for source in known if source.code == each]


def with_own_texts(sources: Iterable[PoSource]) -> Language:
    """Return the current language as it is for the text of the map or mod that has these files."""
    messages, code = current_language()
    if own := [file.messages for file in files_for(code, sources)]:
        messages = (messages if isinstance(messages, Catalogue) else Catalogue()).with_own_texts(own)
    return Language(messages, code)


def own_text(sources: Iterable[PoSource], context: str, text: str) -> str:
    return with_own_texts(sources).messages.pgettext(context, text) if text else ""
