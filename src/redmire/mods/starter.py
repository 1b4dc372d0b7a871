"""`redmire mod new`: a working mod to start from."""

import re
from pathlib import Path

from redmire.mods.catalogue import ModCatalogue
from redmire.mods.manifest import ModError

_TEMPLATE = Path(__file__).parent / "template"
_NAME = re.compile(r"[A-Za-z][A-Za-z0-9_-]{0,29}")


def write_starter(home: Path, name: str) -> Path:
    if not _NAME.fullmatch(name):
        raise ModError(f"'{name}' cannot be a mod's name: use a letter, then up to 29 letters, digits, - or _")
    if (other := ModCatalogue(home).find(name)) and not other.is_bundled:
        raise ModError(f"A mod called '{other.id}' exists already, in '{other.source}'")
    folder = home / "mods" / name
    try:
        folder.mkdir(parents=True)
        for source in sorted(_TEMPLATE.glob("*.*")):
            text = source.read_text(encoding="utf-8")
            text = (
                text.replace("MOD_ID", name.lower())
                .replace("MOD_NAME", name)
                .replace("starter_", name.lower().replace("-", "_") + "_")
            )
            (folder / source.name).write_text(text, encoding="utf-8")
    except OSError as error:
        raise ModError(f"Cannot write '{folder}': {error.strerror}") from error
    return folder
