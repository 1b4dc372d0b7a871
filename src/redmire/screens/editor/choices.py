"""What a field can be set to, with pictures and sounds: entries, words, and the game's and the map's art."""

import re
from collections.abc import Callable, Iterable
from functools import partial

from redmire.content.schema import AllyKind, Arena, Chapter, CreatureKind, Entry
from redmire.editor.shapes import FieldShape
from redmire.game.library import asset_ids
from redmire.render.canvas import Rect
from redmire.render.scene.sheets import BODY_GRID
from redmire.screens.editor.art_labels import art_label
from redmire.screens.editor.context import EditorContext
from redmire.screens.editor.look import draw_symbol
from redmire.screens.editor.popups import Painter, PickOption
from redmire.screens.editor.word_labels import WORD_LABELS
from redmire.translation import _
from redmire.ui.layout import centred
from redmire.ui.theme import DIM
from redmire.ui.widgets.panel_art import draw_ally, draw_creature, draw_cropped_image, draw_fitted_image

ART_FIELDS = ("sprite", "icon", "sound", "music", "ground", "material", "species")
_SYMBOLS = {"Quest": "flag", "Chapter": "book", "Arena": "grid", "Mode": "play"}
_TAKE = re.compile(r"[_/]\d+$")


def entry_painter(editor: EditorContext, entry: Entry) -> Painter:
    """Art that is missing gets a symbol, since drawing it would fill the console with errors."""
    picture = getattr(entry, "sprite" if isinstance(entry, CreatureKind | AllyKind) else "icon", None)
    if not (picture and editor.has_texture(picture)):
        return symbol_painter(_SYMBOLS.get(type(entry).__name__, "help"))
    if isinstance(entry, CreatureKind):
        return lambda canvas, rect: draw_creature(canvas, entry, _square(rect, 1.25), editor.steps)
    return art_painter(editor, "sprite" if isinstance(entry, AllyKind) else "icon", picture) or symbol_painter("help")


def symbol_painter(symbol: str) -> Painter:
    return lambda canvas, rect: draw_symbol(
        canvas, symbol, rect.center_x, rect.center_y, DIM, min(rect.height * 0.6, 44)
    )


def art_painter(editor: EditorContext, field: str, name: str) -> Painter | None:
    picture = f"ground/{name}_base" if field == "ground" else name
    if field in ("sound", "music", "material"):
        return symbol_painter("sound")
    if field == "species" or not editor.has_texture(picture):
        return None
    if field == "ground":
        return lambda canvas, rect: draw_cropped_image(canvas, picture, rect.inset(1, 1))
    if field == "icon":
        return lambda canvas, rect: draw_fitted_image(canvas, name, rect)
    if name.startswith("allies/"):
        return lambda canvas, rect: draw_ally(canvas, name, _square(rect, 1.15))
    return lambda canvas, rect: canvas.image(name, _square(rect, 1.25), uv=BODY_GRID.uv(0).tolist())


def entry_options(
    editor: EditorContext,
    table: str,
    choose: Callable[[str], object],
    current: object = None,
    without: Iterable[str] = (),
) -> list[PickOption]:
    """The map's own entries come first."""
    document, left_out = editor.document, set(without)
    own = document.ids(table)
    entries = sorted(document.content.table(table).values(), key=lambda entry: entry.id not in own)
    return [
        entry_option(editor, entry, partial(choose, entry.id))._replace(is_current=entry.id == current)
        for entry in entries
        if entry.id not in left_out
    ]


def entry_option(editor: EditorContext, entry: Entry, choose: Callable[[], object]) -> PickOption:
    paint = entry_painter(editor, entry)
    if isinstance(entry, Arena | Chapter):
        paint = art_painter(editor, "ground", entry.ground) or paint
    return PickOption(entry.shown_name, choose, entry.id, paint, entry.shown_description)


def word_options(shape: FieldShape, choose: Callable[[str], object], current: object) -> list[PickOption]:
    return [PickOption(_(WORD_LABELS[word]), partial(choose, word), is_current=word == current) for word in shape.words]


def art_options(
    editor: EditorContext, shape: FieldShape, choose: Callable[[str], object], current: object
) -> list[PickOption]:
    """The map's own art comes first."""
    own, field = editor.workshop.assets, shape.name
    about = {
        "sprite": _("Drop a sprite sheet on the window to add your own."),
        "icon": _("Drop a picture on the window to add your own."),
        "sound": _("Drop a sound on the window to add your own."),
    }
    labels = {name: art_label(field, name) for name in _art_names(editor, shape)}
    return [
        PickOption(
            label,
            partial(choose, name),
            note="" if label == name else name,
            paint=art_painter(editor, field, name),
            about=about.get(field, " " if field == "ground" else ""),
            audition=_audition(editor, field, name),
            is_current=name == current,
        )
        for name, label in sorted(labels.items(), key=lambda item: (item[0] not in own, item[1]))
    ]


def _art_names(editor: EditorContext, shape: FieldShape) -> set[str]:
    library, owner = editor.library, shape.owner.__name__

    def sounds(prefix: str) -> set[str]:
        return {name for name in asset_ids(library.search.names(prefix)) if not _TAKE.search(name)} | {
            name for name in editor.workshop.assets if name.startswith(prefix)
        }

    match shape.name:
        case "sprite" if owner == "AllyKind":
            return set(library.texture_names("allies/"))
        case "sprite":
            names = {name for name in library.texture_names("game/") if not name.endswith("_torso")}
            return {name for name in names if editor.has_texture(f"{name}_torso") == (owner == "Trooper")}
        case "icon":
            return set(library.texture_names("icons/weapon/" if owner == "Weapon" else "icons/"))
        case "ground":
            return {name[7:-5] for name in library.texture_names("ground/") if name.endswith("_base")}
        case "music":
            return {"/".join(name.split("/")[:2]) for name in sounds("music/")} - {"music/stingers"}
        case "material":
            return {name.removeprefix("sfx/hit_") for name in sounds("sfx/hit_")}
        case "species":
            return {creature.species for creature in editor.document.content.creatures.values()}
    return sounds("sfx/")


def _audition(editor: EditorContext, field: str, name: str) -> Callable[[], object] | None:
    if field == "music":
        return partial(setattr, editor.workshop, "tune", name)
    sound = {"sound": name, "material": f"sfx/hit_{name}", "species": f"sfx/death_{name}"}.get(field)
    return partial(editor.audio.play, sound) if sound and editor.audio.takes(sound) else None


def _square(rect: Rect, share: float) -> Rect:
    """A sheet's cell is wider than the body in it."""
    side = min(rect.width, rect.height) * share
    return centred(side, side, rect)
