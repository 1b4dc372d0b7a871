"""What players share: online games, a hub's boards, and maps."""

from systems import need_quic

from redmire.states.ids import State
from redmire.ui.theme import GREEN
from redmire.ui.widgets.basic import ListRow
from tour.tourist import part


def start_hub(tour):
    from hubs import LocalHub

    hub = LocalHub(tour.home / "hub")
    tour.cleanup.callback(hub.close)
    tour.own_words |= {hub.url, "Test hub", "hub.example.org"}
    return hub


@part(State.ONLINE, State.LOBBY, State.PERK_SELECTION, State.PAUSE, State.GAME_OVER)
def online(tour):
    need_quic()
    from tools.rehearsal import Line, Rehearsal

    group = tour.group = Rehearsal(tour.home, Line(delay=0.02))
    tour.cleanup.callback(group.close)
    tour.cleanup.callback(group.copies.remove, group.copy("Юля", lambda home, output: tour.app))
    other, watcher = group.copy("Боб"), group.copy("Ада")
    tour.visit(State.ONLINE)
    for role in ("host", "guest"):
        if role == "host":
            tour.run("host; wait 100")
            tour.browse("lobby, alone")
            other.do(f"join {tour.parts.online.group.invite}")
        else:
            other.do("host")
            tour.enter(State.PLAY_MENU)
            tour.enter(State.ONLINE)
            tour.browse("online, with a game")
            tour.run(f"join {other.invite}")
            tour.look()
        tour.wait(100)
        watcher.do(f"cl_spectate 1; join {other.invite}")
        other.do("ready; say Привет")
        tour.wait(150)
        tour.own_words.add(other.invite)
        tour.browse(f"lobby, as {role}")
        tour.tap("escape")
        tour.wait()
        tour.look()
        lead = tour.run if role == "host" else other.do
        lead("play survival")
        tour.wait(200)
        lead("god; xp 400; pause")
        tour.wait(30)
        tour.stop(f"paused online, as {role}")
        lead("pause")
        tour.run("wait 260; pickperk; wait 60")
        tour.browse(f"perks online, as {role}")
        tour.run("press escape; wait 60; game_pause; wait 60")
        tour.browse(f"pause online, as {role}")
        tour.app.screen.menu.widgets[-3].activate()
        tour.look()
        tour.run("press escape; wait 40; press escape; wait 60")
        lead("god; die")
        tour.wait(260)
        tour.browse(f"results online, as {role}")
        tour.run("press escape; wait 100; leave; wait 200")
        tour.look()


@part(State.HUB, State.BOARDS, State.GAME_OVER)
def boards(tour):
    need_quic()
    from hubs import answered, played

    hub = start_hub(tour)
    hub.verdict(hub.player("Боб"), played())
    for state in (State.BOARDS, State.HUB):
        tour.visit(state, "without a hub")
    tour.type(hub.url)
    tour.run("press enter; wait 40")
    tour.stop("hub, question")
    tour.choose("Use this hub")
    answered(tour, lambda: tour.app.screen._greeting.answer)
    tour.browse("hub")
    tour.run("play rush; wait 1500")
    tour.look()
    answered(tour, hub.worker.work_once)
    answered(tour, lambda: tour.app.screen.hub_card.lines()[2] == GREEN and tour.app.screen.hub_card._standing.answer)
    tour.browse("results, with a hub")
    tour.choose("Hub's board")
    screen = tour.app.screen
    answered(tour, lambda: screen.pages.rows)
    tour.browse("board")
    for row in [widget for widget in screen.menu.widgets if isinstance(widget, ListRow)]:
        row.activate()
        tour.look()
    tour.stop("board, a row's sheet")
    tour.settle()
    tour.choose("Play this seed")
    answered(tour, lambda: tour.parts.race.lead)
    tour.stop("a race with a rival")
    hub.close()
    tour.enter(State.HUB)
    answered(tour, lambda: tour.app.screen._greeting.trouble)
    tour.browse("hub, unreachable")
    tour.enter(State.BOARDS)
    answered(tour, lambda: tour.app.screen.pages.trouble)
    tour.browse("boards, unreachable")


@part(State.MAPS, State.MAP, State.PUBLISH)
def maps(tour):
    need_quic()
    from hubs import answered
    from map_play import CAMPAIGN, shelve, win, write_map
    from sample_maps import map_zip, proofs_for

    shelve(tour)
    folder = write_map(tour.home / "mods", CAMPAIGN)
    tour.own_words |= {"Toad Hall", "Toads, and then more toads.", "Ann"}
    tour.enter(State.MAIN_MENU)
    tour.enter(State.MAPS)
    tour.browse_tabs("maps, without a hub")
    for each in tour.parts.shelf.maps():
        open_page(tour, each.family)
    tour.screen_of(State.PUBLISH).open(folder)
    tour.settle()
    tour.browse("publish, unproved")
    for _ in range(2):
        tour.choose("Prove a level")
        win(tour)
        tour.look()
        tour.enter(State.PUBLISH)
        tour.look()
    hub = start_hub(tour)
    theirs = map_zip(mod_id="theirs")
    hub.publication(hub.player("Боб"), theirs, proofs_for(theirs))
    tour.run(f"cl_hub {hub.url}")
    tour.visit(State.PUBLISH, "ready")
    tour.choose("Publish")
    answered(tour, hub.worker.work_once)
    answered(tour, lambda: tour.app.screen.published)
    tour.own_words.add(tour.app.screen.published.address)
    tour.browse("publish, done")
    tour.enter(State.MAPS)
    tour.tabs.choose(1)
    answered(tour, lambda: tour.app.screen.cards)
    tour.browse("maps, on a hub")
    for card in list(tour.app.screen.cards):
        tour.screen_of(State.MAPS)._open(card)
        answered(tour, lambda: tour.state is State.MAP and tour.app.screen.details)
        tour.settle()
        tour.browse("map, on a hub")
        tour.enter(State.MAPS)
    hub.close()
    tour.tabs.choose(2)
    answered(tour, lambda: tour.app.screen.listing.trouble)
    tour.browse("maps, with an unreachable hub")


@part(State.GAMEPLAY)
def bonus_campaign(tour):
    """A map's quest has its name in the HUD, where the game's own has only a number."""
    maps, edition = tour.parts.maps, tour.parts.shelf.shipped()[0].read()
    for level in edition.levels.values():
        maps.start(maps.header(edition, level))
        tour.wait(120)
        assert tour.parts.session.run_in_play.quest.id == level.id
        tour.stop(f"bonus quest {level.id}")


def open_page(tour, family):
    tour.screen_of(State.MAP).open(family)
    tour.settle()
    tour.browse("map")
    tour.enter(State.MAPS)
