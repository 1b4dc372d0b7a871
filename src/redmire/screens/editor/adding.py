"""What the outline's Add offers, and what a new map can begin with."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from redmire.content.schema import Content
from redmire.editor import starters
from redmire.render.canvas import Rect
from redmire.screens.editor import choices
from redmire.screens.editor.context import EditorContext
from redmire.screens.editor.popups import PickOption, pick
from redmire.screens.editor.word_labels import TABLE_LABELS
from redmire.translation import N_, _


class Addition(NamedTuple):
    label: str
    name: str  # What it adds has this name at first.
    about: str
    icon: str
    start: starters.Starter


QUEST = Addition(
    N_("Quest"), N_("New quest"), N_("Timed waves in an arena of your own."), "icons/mode/quest", starters.new_quest
)
NEW_MAPS = (
    QUEST,
    Addition(
        N_("Campaign"),
        N_("New campaign"),
        N_("A chapter of quests that open in order."),
        "icons/achievement/quest",
        starters.new_campaign,
    ),
    Addition(
        N_("Survival arena"),
        N_("New arena"),
        N_("An arena in which they never stop coming."),
        "icons/mode/survival",
        starters.new_survival,
    ),
    Addition(
        N_("Siege fort"), N_("New fort"), N_("A fort to build up and hold."), "icons/mode/siege", starters.new_fort
    ),
    Addition(
        N_("Expedition site"),
        N_("New site"),
        N_("A place on an expedition's route."),
        "icons/mode/expedition",
        starters.new_site,
    ),
)
_PARTS = (
    Addition(
        N_("Arena"), N_("New arena"), N_("An arena for your quests and modes."), "icons/build/wall", starters.new_arena
    ),
    Addition(
        N_("Creature"),
        N_("New creature"),
        N_("It begins as a plain walker."),
        "icons/achievement/kills",
        starters.new_like("creatures", "zombie"),
    ),
    Addition(
        N_("Boss"),
        N_("New boss"),
        N_("It begins with attacks and phases."),
        "icons/achievement/boss",
        starters.new_like("creatures", "gravelord"),
    ),
    Addition(
        N_("Weapon"),
        N_("New weapon"),
        N_("It begins as a plain rifle."),
        "icons/weapon/rifle",
        starters.new_like("weapons", "rifle"),
    ),
)


def offer_additions(editor: EditorContext, anchor: Rect) -> None:
    """A quest goes into the chapter that is selected."""
    document, (table, *rest) = editor.document, editor.workshop.entry
    chapter = str(rest[0]).partition(".")[0] if table in ("chapters", "quests") else ""

    def add(addition: Addition) -> None:
        start = partial(starters.new_quest, chapter=chapter) if addition is QUEST else addition.start
        editor.go_to(start(document, _(addition.name)))

    def copy(table: str, entry_id: str) -> None:
        editor.go_to(starters.copy_of(document, table, entry_id, chapter))

    options = [
        PickOption(
            _(each.label), partial(add, each), paint=choices.art_painter(editor, "icon", each.icon), about=_(each.about)
        )
        for each in (*NEW_MAPS, *_PARTS)
    ]
    offer = partial(offer_built_ins, editor, anchor, document.base.content, TABLE_LABELS, copy)
    about = _("Copy anything that the game has, and change it.")
    options.append(PickOption(_("Copy from the game"), offer, paint=choices.symbol_painter("copy"), about=about))
    pick(editor.gui, anchor, options)


def offer_built_ins(
    editor: EditorContext, anchor: Rect, content: Content, tables: Iterable[str], choose: Callable[[str, str], object]
) -> None:
    """Ask for a table, and then for one of its entries."""

    def offer_entries(table: str) -> None:
        entries = [entry for entry in content.table(table).values() if not getattr(entry, "quests", False)]
        pick(
            editor.gui,
            anchor,
            [choices.entry_option(editor, each, partial(choose, table, each.id)) for each in entries],
        )

    pick(editor.gui, anchor, [PickOption(_(TABLE_LABELS[table]), partial(offer_entries, table)) for table in tables])
