"""Which page shows which kind of entry."""

from collections.abc import Callable

from redmire.content.errors import Place
from redmire.screens.editor.arenas.arena_page import ArenaPage
from redmire.screens.editor.arenas.mode_page import ModePage
from redmire.screens.editor.arenas.site_page import SitePage
from redmire.screens.editor.context import EditorContext
from redmire.screens.editor.form_page import FormPage
from redmire.screens.editor.page import Page
from redmire.screens.editor.preview_pages import CreaturePage, WeaponPage
from redmire.screens.editor.quest.chapter import ChapterPage
from redmire.screens.editor.quest.page import QuestPage

# Any other table gets a `FormPage`.
PAGES: dict[str, Callable[[EditorContext, Place], Page]] = {
    "arenas": ArenaPage,
    "modes": ModePage,
    "sites": SitePage,
    "creatures": CreaturePage,
    "weapons": WeaponPage,
    "chapters": ChapterPage,
    "quests": QuestPage,
}


def page_for(editor: EditorContext, place: Place) -> Page:
    return PAGES.get(str(place[0]), FormPage)(editor, place)
