"""How maps, their versions and their runs are named."""

from redmire.content.builtin import builtin_content
from redmire.content.schema import Content
from redmire.languages.sources import with_own_texts
from redmire.maps.shelf import Shelf
from redmire.resources.errors import ResourceError
from redmire.storage.map_key import MapKey
from redmire.storage.summary import Summary
from redmire.translation import _, ngettext, pgettext, using_language
from redmire.ui.wording.names import result_title


def content_of_map(shelf: Shelf, key: str) -> Content:
    """Return the content that names a map's levels. Without that version, it is the newest, or else the built-in."""
    found = shelf.find(key) or shelf.newest(MapKey.of(key).family)
    try:
        return found.read().content if found else builtin_content()
    except ResourceError:
        return builtin_content()


def map_name(shelf: Shelf, key: str) -> str:
    found = shelf.newest(MapKey.of(key).family)
    return found.shown_name if found else _("Map")


def stored_title(shelf: Shelf, content: Content, result: Summary) -> str:
    """For a map's run this reads files, so keep the answer."""
    if not result.map:
        return result_title(content, result)
    with using_language(with_own_texts(shelf.translations(result.map))):
        run = result_title(content_of_map(shelf, result.map), result)
    return _("{map}, {run}").format(map=map_name(shelf, result.map), run=run)


def version_text(number: int) -> str:
    return _("Version {number}").format(number=number)


def levels_text(count: int) -> str:
    return ngettext("{count} level", "{count} levels", count).format(count=count)


def progress_on_map(won: int, total: int, earlier: int = 0) -> str:
    """Of the levels that are won, `earlier` were won only in an earlier version."""
    if earlier and earlier == won:
        return _("{count} of {total} won in an earlier version").format(count=won, total=total)
    if earlier:
        return _("{count} of {total} won, {earlier} in an earlier version").format(
            count=won, total=total, earlier=earlier
        )
    return (
        pgettext("levels of a map", "{count} of {total} won").format(count=won, total=total)
        if won
        else levels_text(total)
    )


def byline(author: str) -> str:
    return _("by {author}").format(author=author) if author else ""
