"""Tells the console what the game makes of a pack that has just been chosen."""

from collections.abc import Iterable

from redmire.console.log import Log
from redmire.game.library import Library
from redmire.game.sheet_grids import grid_of
from redmire.resources.art_layer import find_picture
from redmire.resources.errors import ResourceError
from redmire.resources.images import IMAGE_ENDINGS, texture_id
from redmire.resources.pack import Pack


def report_on(pack: Pack, library: Library, log: Log) -> None:
    """Say what a pack in the classic's layout is used for, and warn of any pack's faulty sheets."""
    if pack.classic.sheets:
        _report_use(pack, library, log)
    art = next(each for each in library.search.art_layers() if each.files is pack.layers)
    for name in sorted(pack.description.pictures):
        if not find_picture([*art.files, *art.reach], name):
            library.warn_once(f"'{pack.name}' describes the picture '{name}', but there is none")
    names = (name for layer in pack.layers for name in layer.names("") if name.lower().endswith(IMAGE_ENDINGS))
    # One texture from each described picture is enough to find that picture's faults.
    described = {each.sheet.picture: name for name, cuts in pack.description.cuttings.items() for each in cuts}
    for texture in sorted({*map(texture_id, names), *described.values()}):
        if grid_of(texture, library.content):
            try:
                library.checked_image(texture)
            except ResourceError as error:
                library.warn_once(str(error))


def _report_use(pack: Pack, library: Library, log: Log) -> None:
    made, content = pack.description.cuttings, library.content
    creatures = {each.id: texture_id(each.sprite) in made for each in content.creatures.values()}
    troopers = {each.id: texture_id(each.sprite) in made for each in content.troopers.values()}
    grounds = {each.ground: f"ground/{each.ground}_base" in made for each in content.chapters.values()}
    log.print("It has the classic's layout. Its art is used for:")
    for title, uses in (("creatures", creatures), ("troopers", troopers), ("grounds", grounds)):
        if used := [name for name, is_used in uses.items() if is_used]:
            log.print(f"  {len(used)} of {len(uses)} {title}: {', '.join(used)}")
    others = [each for name, cuts in made.items() for each in cuts if not name.startswith(("game/", "ground/"))]
    corpses = [sheet.picture for sheet in pack.description.sheets if sheet.corpse is not None]
    for title, pictures in (("corpses", corpses), ("effects and icons", [each.sheet.picture for each in others])):
        if pictures:
            log.print(f"  {title}, from {_listed(pictures)}")
    log.print("All else keeps Redmire's art.")
    in_use = {name for layer in library.search.art_layers() for name in layer.description.uses}
    if unknown := pack.classic.pictures - in_use:
        log.print(f"The cells of {_listed(unknown)} are not known. A sheets.toml can name them; see docs/art.md.")


def _listed(names: Iterable[str]) -> str:
    return ", ".join(sorted(set(names)))
