"""The editor: its menu, each kind of page with all of its fields, and its popups."""

import re

from systems import need_quic

from redmire.content.builtin import builtin_content
from redmire.editor import starters
from redmire.screens.editor.bars import draw_status_line
from redmire.screens.editor.screen import _STATUS_LINE
from redmire.screens.editor.word_labels import TABLE_LABELS
from redmire.states.ids import State
from redmire.ui.layout import REST, STAGE, rows
from tour.tourist import NARROW, part

_RICH = {"creatures": "gravelord", "weapons": "rifle", "perks": "corpse_bomb", "modes": "expedition"}
_SCROLLS = 12


def open_a_map(tour):
    tour.run("edit Карта; wait 60")
    tour.own_words |= {str(tour.document.folder), tour.document.folder.name}
    files = [name.partition(".")[0] for name in tour.parts.library.search.names()]
    files += [name.rpartition("/")[0] for name in files if name.startswith("sfx/")]  # A sound may be a folder.
    art = [name.rpartition("/")[2] for name in files]
    tour.own_words |= {*files, *art, *(name.removeprefix("hit_").removesuffix("_base") for name in art), "bone"}
    return tour.document


def note_own_words(tour):
    """The map's ids and texts are its maker's, also those that began as copies of the game's."""
    tour.document.sync()
    tour.own_words |= set(re.findall(r'"(.+?)"', (tour.document.folder / "content.toml").read_text("utf-8")))
    tour.own_words |= {str(place[-1]) for place in tour.app.screen.outline.places}


def show(tour, place):
    tour.editor.go_to(place)
    tour.wait()
    tour.draw()


def look_at_hints(tour):
    """Each hint gets the status line for a moment. The rest of the screen stays as it is, and is left out."""
    editor, zones = tour.editor, tour.editor.gui.zones
    for hint in {zone.hint for zone in zones if zone.hint} - tour.texts.keys():
        editor.say(hint)
        tour.look_at(draw_status_line, editor, rows(STAGE, REST, _STATUS_LINE)[1], "")
    editor.message_steps = 0
    tour.draw()


def scroll_through(tour):
    """Unfold all fields of the inspector, and look at each part of it."""
    gui, unfolded = tour.editor.gui, set()
    tour.draw()
    look_at_hints(tour)
    for _ in range(_SCROLLS):
        for zone in list(gui.zones):
            if isinstance(zone.name, tuple) and zone.name[-1] == "more" and zone.name not in unfolded:
                unfolded.add(zone.name)
                zone.press()
        tour.look()
        look_at_hints(tour)
        before = tour.canvas.texts
        tour.move_to(NARROW[0] - 4, 400)
        tour.tap(*["mwheeldown"] * 7)
        tour.draw()
        if tour.canvas.texts == before:
            return


@part(State.EDITOR_MENU, State.EDITOR)
def editor_pages(tour):
    tour.visit(State.EDITOR_MENU)
    tour.tap("enter")
    tour.stop("editor, a new map")
    tour.tap("escape", "up", "up", "enter")
    tour.stop("editor, what to copy")
    tour.tap("escape")
    document = open_a_map(tour)
    places = [("mod",), starters.new_fort(document, "Форт"), starters.new_site(document, "Место")]
    places += [starters.new_survival(document, "Поле"), ("chapters", document.ids("chapters")[0])]
    places += [("arenas", each) for each in document.ids("arenas")[:2]]
    for table in TABLE_LABELS:
        if table not in ("chapters", "arenas", "sites"):
            places.append(starters.copy_of(document, table, _RICH.get(table, list(builtin_content().table(table))[-1])))
    note_own_words(tour)
    for place in places:
        show(tour, place)
        tour.stop(f"editor, {place[0]}")
        tabs = [zone.name for zone in tour.editor.gui.zones if isinstance(zone.name, tuple) and zone.name[0] == "tab"]
        scroll_through(tour)
        for tab in tabs[1:]:
            tour.move_to(NARROW[0] - 4, 400)
            tour.tap(*["mwheelup"] * 7 * _SCROLLS)
            tour.press(tab)
            tour.stop(f"editor, {place[0]}, {tab[1]}")
            scroll_through(tour)
        tour.tap("f1")
        tour.stop(f"editor, keys of {place[0]}") if place[0] in ("quests", "arenas") else tour.look()
        tour.tap("escape")


@part(State.EDITOR, State.EDITOR_MENU)
def editor_popups(tour):
    need_quic()
    from hubs import answered

    document = open_a_map(tour)
    quest, creature = ("quests", document.ids("quests")[0]), starters.copy_of(document, "creatures", "gravelord")
    weapon = starters.copy_of(document, "weapons", "rifle")
    note_own_words(tour)
    show(tour, quest)
    tour.press(("wave", 0))
    tour.stop("editor, a wave")
    scroll_through(tour)
    tour.parts.workshop.moments[quest[1]] = 5
    tour.tap("f5")
    tour.stop("editor, leading up to a test")
    answered(tour, lambda: tour.state is State.GAMEPLAY)
    tour.wait(40)
    tour.stop("editor, a test play")
    tour.run("press f5; wait 60")
    tour.tap("f6")
    answered(tour, lambda: tour.parts.workshop.trials[quest[1]].results)
    tour.tap("f6")
    tour.stop("editor, a trial")
    look_at_hints(tour)
    tour.tap("n", ctrl=True)
    tour.stop("editor, adding")
    for _ in range(10):
        tour.tap("down")
        tour.look()
    tour.tap("escape")
    for place in (creature, weapon):
        show(tour, place)
        for zone in list(tour.editor.gui.zones):
            if zone.press and zone.name in [row.place for row in tour.page.form.rows if row.shape.kind != "number"]:
                zone.press()
                if tour.editor.gui.popup:
                    tour.look()
                tour.editor.gui.abandon()
    show(tour, creature)
    tour.press(creature, "mouse2")
    tour.stop("editor, an entry's actions")
    tour.tap("escape", "f2")
    tour.type("?")
    tour.stop("editor, a wrong id")
    tour.tap("escape")
    document.set((*creature, "speed"), -1)
    tour.tap("f8")
    tour.press("mistakes")
    tour.stop("editor, mistakes")
    tour.tap("escape")
    tour.tap("z", ctrl=True)
    tour.look()
    tour.visit(State.EDITOR_MENU, "with a map")
