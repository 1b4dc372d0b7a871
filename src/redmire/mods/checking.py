"""`mod check`: all that can be told about a mod without running its code."""

import os
import warnings
from dataclasses import dataclass, field
from pathlib import Path

from redmire.console.names import unknown
from redmire.console.script import MAX_SCRIPT_BYTES
from redmire.content.builtin import builtin_content, read_builtin
from redmire.content.errors import ContentError
from redmire.content.loader import TABLES, load_content, parse_toml
from redmire.content.schema import Content
from redmire.game.library import Overlay, content_files
from redmire.game.sheet_grids import grid_of
from redmire.game.sheet_targets import target_warnings
from redmire.languages.po_file import LANGUAGES_FOLDER, LARGEST_PO, NOTEPADS_ENDING, PO_ENDING, read_po_file
from redmire.mods import bundle
from redmire.mods.bundle import ASSETS, CONTENT_FILE, MAIN_FILE, Bundle
from redmire.mods.catalogue import ModCatalogue
from redmire.mods.discovery import FoundMod, inspect
from redmire.mods.manifest import ModError
from redmire.mods.translations import TRANSLATIONS_FOLDER, is_translation
from redmire.resources.description import DESCRIPTION_FILE, MAX_DESCRIPTION_BYTES, Description, read_description
from redmire.resources.errors import ResourceError, explained
from redmire.resources.folder import Folder
from redmire.resources.grids import Size, misfit
from redmire.resources.images import IMAGE_ENDINGS, decode_image, texture_id
from redmire.resources.names import split_ending
from redmire.resources.search import BUILT_IN_ASSETS
from redmire.resources.text import decode_text


@dataclass
class Report:
    mod: FoundMod
    problems: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    digest: str = ""

    @property
    def verdict(self) -> str:
        if self.problems:
            return f"Mod '{self.mod.id}' has {len(self.problems)} problem{'s' * (len(self.problems) > 1)}"
        return f"Mod '{self.mod.id}' is in order (digest {self.digest})"


def mod_named(name: str, catalogue: ModCatalogue) -> FoundMod:
    """Find an installed mod by its id, or any folder or zip by its path."""
    catalogue.scan()
    if found := catalogue.find(name, trusting=True):
        return found
    path = path_named(name, catalogue.home)
    if os.path.exists(path) or path.suffix or len(Path(name).parts) > 1:  # noqa: PTH110 (Path.exists may raise)
        return catalogue.with_needs(inspect(path))
    raise ModError(str(unknown("mod", name, catalogue.mods)))


def path_named(name: str, home: Path) -> Path:
    """Resolve a path from the working directory, or else from the home folder."""
    paths = [Path(os.path.abspath(folder / os.path.expanduser(name))) for folder in (Path(), home)]  # noqa: PTH100, PTH111
    return next(filter(os.path.exists, paths), paths[0])


def check(mod: FoundMod, catalogue: ModCatalogue) -> Report:
    report = Report(mod, [mod.problem] if mod.problem else [], list(mod.warnings))
    needed = catalogue.needed_by(mod)
    report.problems += [f"it needs '{each.id}', which cannot run: {each.problem}" for each in needed if each.problem]
    if report.problems:
        return report
    try:
        with explained(f"'{mod.source}'"), bundle.opened(mod.source) as files:
            files.check_shareable()
            report.digest = files.digest()
            _check_files(files, report)
            sizes = _picture_sizes(files, report)
            if content := _check_content([*needed, mod], report):
                report.warnings += _sheet_warnings(_description_of(files), sizes, content)
                code = "".join(decode_text(files.read(name)) for name in files.files if name.lower().endswith(".py"))
                report.warnings += target_warnings(_description_of(files), content, code)
    except (ModError, ResourceError) as error:
        report.problems.append(str(error))
    return report


def _check_files(files: Bundle, report: Report) -> None:
    if not (files.has(MAIN_FILE) or files.has(CONTENT_FILE) or files.under(ASSETS) or report.mod.needs):
        report.problems.append(f"it has no {MAIN_FILE}, {CONTENT_FILE} or {ASSETS} folder")
    for folder in sorted(path.name for path in BUILT_IN_ASSETS.iterdir()):
        if files.under(folder):
            report.warnings.append(f"the game does not look in {folder}/; did you mean {ASSETS}/{folder}/?")
    for name in files.files:
        if name.lower().endswith(".py"):
            report.problems += _syntax_errors(name, files.read(name))
        elif is_translation(name):
            report.problems += read_po_file(name, files.read(name, LARGEST_PO)).mistakes
        elif name.lower().endswith(NOTEPADS_ENDING):
            report.warnings.append(f"the game reads {name} only if its name ends in {PO_ENDING}")
        elif name.lower().endswith(PO_ENDING) and not name.lower().startswith(f"{LANGUAGES_FOLDER}/"):
            report.warnings.append(f"the game does not read {name}; translations go in {TRANSLATIONS_FOLDER}/")


def _picture_sizes(files: Bundle, report: Report) -> dict[str, Size]:
    sizes = {}
    for name in files.under(ASSETS):
        try:
            if ending := split_ending(name, IMAGE_ENDINGS)[1]:
                with explained(name):
                    sizes[texture_id(name.partition("/")[2])] = decode_image(files.read(name), ending).size
        except ResourceError as error:
            report.problems.append(str(error))
    return sizes


def _description_of(files: Bundle) -> Description:
    name = f"{ASSETS}/{DESCRIPTION_FILE}"
    with explained(name):
        return read_description(files.read(name, MAX_DESCRIPTION_BYTES)) if files.has(name) else Description()


def _sheet_warnings(description: Description, sizes: dict[str, Size], content: Content) -> list[str]:
    grids = {name: None if name in description.pictures else grid_of(name, content) for name in sizes}
    grids |= {
        cut.sheet.picture: cut.sheet.grid for cuts in description.cuttings.values() for cut in cuts if cut.needs_squares
    }
    misfits = (misfit(name, size, grid) for name, size in sizes.items() if (grid := grids[name]))
    missing = sorted(description.pictures - sizes.keys())
    return [*filter(None, misfits), *(f"{DESCRIPTION_FILE}: there is no picture '{name}'" for name in missing)]


def _syntax_errors(name: str, code: bytes) -> list[str]:
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(code, name, "exec", dont_inherit=True)
    except SyntaxError as error:
        return [f"{name}, line {error.lineno or 1}: {error.msg}"]
    except (ValueError, RecursionError, MemoryError) as error:
        return [f"{name} is not Python in UTF-8: {error}"]
    return []


def content_with(mods: list[FoundMod]) -> Content:
    """Lay the mods' content files over the built-in content. Raises ContentError, ModError or ResourceError."""
    overlays: list[Overlay] = []
    texts: dict[str, str] = {}
    for mod in mods:
        with bundle.opened(mod.source) as files:
            overlays += [(f"{mod.id}/{CONTENT_FILE}", files.toml(CONTENT_FILE))] if files.has(CONTENT_FILE) else []
            for name in content_files(name.partition("/")[2] for name in files.under(ASSETS)):
                texts[name] = decode_text(files.read(f"{ASSETS}/{name}", MAX_SCRIPT_BYTES))
    own_files = [(name, parse_toml(name, texts[name])) for name in content_files(texts)]
    return load_content(read_builtin, [*own_files, *overlays])


def _check_content(mods: list[FoundMod], report: Report) -> Content | None:
    """Check the last mod's content, laid over the others' and the built-in content, and return it if it loads."""
    textures: set[str] = set()
    for mod in mods:
        with bundle.opened(mod.source) as files:
            textures |= {texture_id(name.partition("/")[2]) for name in files.under(ASSETS)}
            textures |= _description_of(files).made_from(textures)
    try:
        content = content_with(mods)
    except ContentError as error:
        if any(mod.has_code for mod in mods[:-1]) and "there is no" in str(error):
            report.warnings.append(f"{error} (unless the code of a mod that it needs adds it)")
        else:
            report.problems.append(str(error))
        return None
    report.warnings += _missing_pictures(content, textures)
    return content


def _missing_pictures(content: Content, own: set[str]) -> list[str]:
    stock = Folder(BUILT_IN_ASSETS)
    return [
        f"{table}.{entry.id}.{name}: there is no texture '{texture}'"
        for table in TABLES
        for entry in content.table(table).values()
        if entry != builtin_content().table(table).get(entry.id)
        for name in ("sprite", "icon")
        if (texture := texture_id(getattr(entry, name, None) or ""))
        and texture not in own
        and stock.find_ending(texture, IMAGE_ENDINGS) is None
    ]
