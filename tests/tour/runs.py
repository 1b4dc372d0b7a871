"""Runs: the HUD, the tutorials, the menus over a run, the shop, the results and the replays."""

from shopping import fight, open_shop

from redmire.content.schema import Perk
from redmire.screens.shop.counter_view import _draw_details
from redmire.sim.commands import DropPickup, Give
from redmire.states.ids import State
from redmire.ui.widgets.basic import Selector
from tour.tourist import NARROW, WIDE, part


def start(tour, text, players=1):
    tour.name = f"{text} for {players}"
    tour.run(f"g_players {players}")
    tour.play(text)
    tour.wait(40)


def key_help(tour, name):
    tour.run("press f1; wait 2")
    tour.stop(f"{name}, keys")
    tour.run("press f1; wait 2")


def pause(tour, name):
    tour.run("game_pause; wait 60")
    tour.browse_tabs(f"{name}, pause", stops=False)
    tour.tabs.choose(1)
    tour.stop(f"{name}, pause with stats")
    tour.tabs.choose(0)


def die(tour, name):
    tour.run("die; wait 260")
    tour.browse(f"{name}, results")


@part(State.GAMEPLAY, State.TYPO, State.GAME_OVER, State.QUEST_FAILED, State.PAUSE)
def hud(tour):
    tour.own_words |= {*tour.parts.library.words(), "quick"}
    for players in (1, 4):
        for mode in tour.parts.library.content.modes.values():
            if players <= mode.player_limit:
                name = f"{mode.id} for {players}"
                start(tour, "quest 1.2" if mode.quests else mode.id, players)
                tour.look()
                tour.run("god; give speed; give shield; xp 400; spawn zombie 30; wait; killall; spawn alpha; wait 5")
                tour.stop(name)
                if players == 1 and (mode.typing or mode.siege or mode.expedition or mode.id == "survival"):
                    key_help(tour, name)
                if mode.expedition or mode.id == "survival":
                    pause(tour, name)
                    tour.run("press escape; wait 80")
                tour.run("god")
                die(tour, name)


@part(State.GAMEPLAY)
def content_in_the_hud(tour):
    content, session = tour.parts.library.content, tour.parts.session
    tour.run("unlockall")
    start(tour, "daily")
    tour.run("save; wait; load; wait 90")
    tour.own_words.add("quick")
    tour.stop("daily, as practice")
    start(tour, "survival difficulty=hard")
    tour.run("god")
    place = tour.world.players[["x", "y"]][0].tolist()
    session.apply(DropPickup("minigun", (place[0] + 20, place[1])))
    tour.wait()
    tour.stop("a gun on the ground")
    for thing in (*content.weapons, *content.bonuses):
        session.apply(Give(thing))
        tour.wait(2)
        tour.look()
    for boss in (each for each in content.creatures.values() if each.boss):
        tour.run(f"killall; wait 200; spawn {boss.id}; wait 2")
        tour.look()
    tour.run("spawn alpha; spawn colossus; wait 2")
    tour.stop("three bosses")
    for quest in content.quests:
        start(tour, f"quest {quest}")
        tour.stop(f"quest {quest}") if quest == "3.1" else tour.look()


@part(State.GAMEPLAY, State.PERK_SELECTION, State.PAUSE, State.MAIN_MENU)
def lessons_and_perks(tour):
    tour.parts.desktop.is_scripted = False
    for mode, tutorial in (("quest 1.1", tour.parts.quest_tutorial), ("siege", tour.parts.siege_tutorial)):
        start(tour, mode)
        lessons = tutorial._lessons(tour.parts.session.run_in_play, pad=False)
        for step in range(len(lessons) + (mode != "siege")):
            tutorial._step = step
            tour.stop(f"{mode}, tutorial") if step == 1 else tour.look()
        tutorial._step = None
    tour.run("unlockall")
    for players in (1, 4):
        start(tour, "survival", players)
        tour.run("god; xp 900000; wait 5; pickperk; wait 60")
        tour.browse(f"perks for {players}")
        for _ in range(30):
            tour.world.players["perks_due"] = 2
            tour.run("press 1; wait 40")
            tour.look()
        tour.browse(f"perks for {players}, later")
        tour.run("press escape; wait 60")
        pause(tour, f"many perks for {players}")
        tour.choose("Give up")
        tour.stop("pause, question") if players == 1 else tour.look()
        tour.run("press escape; wait 40; suspend; wait 120")
        tour.stop(f"main menu, {'a run waits' if players == 1 else 'two runs wait'}")
    while not tour.parts.machine.demo:
        tour.wait(60)
    tour.settle()
    tour.stop("demo")


@part(State.GAMEPLAY, State.GAME_OVER)
def siege(tour):
    for players in (1, 4):
        start(tour, "siege seed=1", players)
        state = tour.parts.session.latest_run.rules.memory["siege"]
        for tool in range(1, 10):
            tour.point(480, 440)
            tour.run(f"press {tool}; wait 2")
            tour.stop(f"siege for {players}, building") if tool == 3 else tour.look()
        tour.run("god")
        for wave in range(1, 12):
            state["number"] = wave
            tour.wait()
            tour.look()
        state["number"] = 2
        tour.run("nextwave; wait 20")
        tour.stop(f"siege for {players}, in a wave")
        state["number"], state["fighting"], state["routed"] = 12, True, True
        tour.wait(30)
        tour.look()
        tour.wait(700)
        tour.stop(f"siege for {players}, dawn")
        tour.run("press enter; wait 60")
        tour.browse(f"siege for {players}, won")


def look_at_every_offer(tour, counter):
    content, appraiser = tour.parts.library.content, counter.appraiser
    things = [appraiser.offered(power) for power in (*content.wares.values(), *content.perks.values())]
    things += [appraiser.offered(gun, 4) for gun in content.weapons.values()]
    for size in (WIDE, NARROW):
        tour.draw(size)
        places = counter.areas.offer_cells(4), counter.areas.offer_cells(5)
        for shown in things:
            is_a_perk = isinstance(shown.thing, Perk)
            rect = places[1][0] if is_a_perk else counter.areas.with_lock(places[0][0])[0]
            card = counter.cells._card(rect, 0, shown, None, None if is_a_perk else 120)
            counter.asked_about = card
            tour.look_at(card.draw, size=size)
            tour.look_at(_draw_details, counter, shown, telling=shown.description, size=size)
    counter.asked_about = None


def shop_for(tour, players):
    name = f"shop for {players}"
    tour.run("unlockall")
    open_shop(tour, players=players, wave=2)
    tour.world.players["perks_due"] = 2
    tour.wait(40)
    tour.browse(f"{name}, route")
    for keys, page in ((["1"] * players, "reward"), (["g"], "perks"), (["g"], "wares")):
        tour.tap(*keys)
        tour.wait(40)
        tour.browse(f"{name}, {page}")
    tour.tap("1", "2", "3", "4", "1")
    tour.wait(40)
    tour.stop(f"{name}, refusal")
    key_help(tour, name)
    tour.wait(150)
    counter = tour.app.screen.counters[0]
    look_at_every_offer(tour, counter)
    for ware in list(tour.parts.library.content.wares)[::17]:
        tour.parts.session.apply(Give(ware))
    for _ in range(4):
        tour.world.players["money"][0] = 5000
        tour.run("press r; wait 30; press 1; wait; press 2; wait")
        tour.look()
    while counter.context.expedition.shop.reroll_price(0) < 10:
        tour.run("press r; wait 30")
    tour.wait(150)
    tour.browse(f"{name}, with a full build")
    counter.menu.index = next(index for index, each in enumerate(counter.controls) if each.role in counter.cells.moves)
    tour.run("press enter; wait 20")
    assert counter.answers
    tour.stop(f"{name}, selling")
    pause(tour, name)
    tour.run("press escape; wait 80; nextwave; wait 10")
    tour.stop(f"expedition for {players}, at a site")
    fight(tour)
    tour.wait(400)
    tour.stop(f"{name}, victory")
    tour.choose("Go on without end")
    tour.browse(f"{name}, after the victory")
    tour.run("retire; wait 260")
    tour.browse(f"expedition for {players}, won")


@part(State.SHOP)
def shop_alone(tour):
    shop_for(tour, 1)


@part(State.SHOP)
def shop_for_two(tour):
    shop_for(tour, 2)


@part(State.SHOP)
def shop_for_four(tour):
    shop_for(tour, 4)


@part(State.QUEST_RESULTS, State.GAME_OVER, State.HIGH_SCORES, State.REPLAYS, State.STATISTICS, State.RUN_CODE)
def records(tour):
    from map_play import win

    tour.parts.quest_tutorial.was_passed = True
    tour.play("quest 1.1")
    win(tour)
    tour.wait(150)
    tour.browse("quest won")
    for players in (4, 1):
        start(tour, "rush", players)
        while tour.state is not State.GAME_OVER:
            tour.wait(60)
        tour.wait(150)
        tour.browse(f"a high score for {players}")
        tour.run("press enter; wait 20")
        tour.look()
    code = tour.parts.launcher.code()
    tour.visit(State.HIGH_SCORES)
    for state in (State.STATISTICS, State.PLAY_MENU, State.ACHIEVEMENTS):
        tour.visit(state, "after some runs")
    tour.enter(State.RUN_CODE)
    tour.type(code)
    tour.stop("run code")
    tour.visit(State.REPLAYS, "with some")
    for index, widget in enumerate(tour.app.screen.menu.widgets):
        if isinstance(widget, Selector):
            tour.turn(index, 6)
    tour.app.screen.menu.index = 2
    tour.tap("delete")
    tour.look()
    for replay in tour.replays():
        tour.run(f'watch "{replay}"; wait 100')
        tour.stop("theatre")
        for key in ("space", "c", "i", "o", "end"):
            tour.run(f"press {key}; wait 20")
            tour.look()
    tour.tap("pad_a", pad=0)
    assert tour.parts.desktop.pad_is_in_use
    tour.stop("theatre, with a pad")
