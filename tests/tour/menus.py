"""The menus before any run, and the collections."""

from redmire.resources.paq import pack
from redmire.states.ids import State
from redmire.ui.widgets.basic import Selector
from tour.tourist import part

_PLAIN = State.MAIN_MENU, State.STATISTICS, State.CREDITS, State.REPLAYS, State.ARENAS, State.BONUSES
_LOCKED = State.TROOPERS, State.MUTATORS, State.DANGERS, State.WEAPONS, State.PERKS, State.WARES
_OTHERS = State.PLAY_MENU, State.QUEST_SELECT, State.OPTIONS, State.CONTROLS, State.HIGH_SCORES, State.RUN_CODE


@part(*_PLAIN, *_OTHERS, State.ENDING, State.QUIT)
def menus(tour):
    tour.parts.desktop.is_scripted = False  # A new player is offered the tutorial.
    for state in _PLAIN:
        tour.visit(state)
    tour.visit(State.PLAY_MENU)
    tour.enter(State.QUEST_SELECT)
    tour.stop("campaign")
    tour.enter(State.OPTIONS)
    tour.browse_tabs("options")
    tour.visit(State.CONTROLS)
    tour.tap("enter")
    tour.look()
    tour.tap("s")
    tour.look()
    tour.settle()
    tour.choose("Defaults")
    tour.stop("controls, question")
    tour.enter(State.HIGH_SCORES)
    tour.browse_tabs("high scores, empty", stops=False)
    tour.enter(State.RUN_CODE)
    tour.type("RM-1")
    tour.stop("run code, wrong")
    tour.enter(State.ENDING)
    tour.app.screen.steps = 13 * 60
    tour.stop("ending, story")
    tour.tap("enter")
    tour.app.screen.steps = 30 * 60
    tour.stop("ending, totals")
    tour.parts.machine.enter(State.QUIT)
    tour.visited.add(tour.state)  # It draws nothing.


@part(*_LOCKED, State.ACHIEVEMENTS, State.BESTIARY)
def locked(tour):
    for state in (*_LOCKED, State.ACHIEVEMENTS, State.BESTIARY):
        tour.visit(state)


@part(*_LOCKED, State.PLAY_MENU, State.QUEST_SELECT)
def unlocked(tour):
    tour.run("unlockall")
    for state in _LOCKED:
        tour.visit(state, "unlocked")
    tour.enter(State.QUEST_SELECT)
    for chapter in range(1, len(tour.tabs.tabs) + 1):
        tour.tap("up")
        tour.stop(f"campaign, chapter {chapter}")
        for key in ("down", *["right"] * 9):
            tour.tap(key)
            tour.look()
        tour.tap("e")
    content, loadout = tour.parts.library.content, tour.parts.loadout
    tour.enter(State.PLAY_MENU)
    for index, widget in enumerate(tour.app.screen.menu.widgets):
        if isinstance(widget, Selector):
            tour.app.screen.menu.index = index
            tour.turn(index, 7)
    for mutator in list(content.mutators.values())[:2]:
        loadout.toggle_mutator(mutator)
    for arena in content.arenas.values():
        if arena.offered:
            loadout.choose_arena(arena)
            loadout.step_trooper(0, 1)
            tour.app.screen.refresh()
            tour.look()
    tour.browse("play_menu, with choices")
    tour.enter(State.OPTIONS)
    for tab, line in ((0, "Quality"), (2, "Pad buttons")):
        tour.tabs.choose(tab)
        tour.turn(tour.app.screen.menu.widgets.index(tour.find(line)), 4)


@part(State.OPTIONS)
def packs(tour):
    (tour.home / "files").mkdir()
    (tour.home / "files" / "note.txt").write_text("", "utf-8")
    for name in ("a.paq", "b.paq"):
        pack(tour.home / "files", tour.home / name)
    tour.own_words.add("paq")
    tour.run("addresourcepaq a.paq; addresourcepaq b.paq")
    tour.enter(State.OPTIONS)
    tour.tabs.step(-1)
    tour.browse("options, with packs")
    (tour.home / "c.paq").write_text("no pack", "utf-8")
    tour.app.screen.refresh()
    tour.click("c.paq")
    tour.browse("options, with a bad pack")


@part(State.MODS, State.MOD_RUNNING, State.MOD_CHOICE, State.OPTIONS)
def mods(tour):
    code = """
from redmire.mods.api import Option

def start(game):
    game.setting("ask_loud", False, "Громко")

    @game.command
    def ask_me() -> None:
        "Ask."
        game.choose("Лавка", [Option("Нож"), Option("Хлеб")], lambda option: None)
"""
    tour.mod("ask", code)
    folder = tour.mod("idle", "def start(game): pass")
    (folder / "mod.toml").write_text('name = "Тишь"\napi = 1\nlaunchable = true\nneeds_mods = ["ask"]', "utf-8")
    tour.run("mod enable ask; mod enable idle")
    for mod in tour.parts.mods.catalogue.scan().values():
        tour.own_words |= {mod.id, "mods"}
    tour.visit(State.MODS)
    tour.enter(State.OPTIONS)
    tour.tabs.step(-1)
    tour.browse("options, of mods")
    tour.run("play survival; wait 80; ask_me; wait 40")
    tour.browse("a mod's question")
    tour.run("press escape; wait 60; mod launch idle; wait 80")
    tour.stop("a launched mod")
    tour.run("press escape; wait 60")
    tour.browse("pause, without a run")
