"""From one home folder to another, through a real hub on loopback."""

import time

import pytest
from driving import Headless, verdict
from hubs import answered
from map_play import CAMPAIGN, begun, shelve, win, write_map
from sample_maps import CONTENT, MANIFEST, map_zip, png, proofs_for

from redmire.maps import shelf
from redmire.states.ids import State
from redmire.storage.map_key import MapKey

RED = {"assets/game/natter.png": png(colour="red")}


@pytest.fixture
def hub(start_hub, tmp_path, monkeypatch):
    monkeypatch.setattr(shelf, "SHIPPED_MAPS", tmp_path / "none")  # The Maps screen then opens on the hub's maps.
    started = start_hub()
    started.keep_checking()
    return started


@pytest.fixture
def author(tmp_path):
    (tmp_path / "author").mkdir()
    game = Headless(tmp_path / "author", seed=7)
    yield game
    game.close()


def publish(hub, content=CONTENT, *, seed=1, name="Ann", **options):
    zipped, client = map_zip(content, **options), hub.player(name)
    sent = client.publish(zipped, proofs_for(zipped, seed))
    while (state := client.publication(sent.id).state) == "pending":
        time.sleep(0.01)
    assert state == "published"


@pytest.mark.slow
def test_a_map_goes_from_its_author_to_a_player_who_keeps_everything_over_an_update(hub, author, game):
    write_map(author.home / "mods", CAMPAIGN)
    author.run("g_name Ann")
    for label in ("Maps", "About Toad Hall", "Publish", "Prove a level"):
        author.click(label)
    win(author)
    author.click("Next quest")
    win(author)
    for label in ("Publish", "Name a hub"):
        author.click(label)
    author.type(hub.url)
    author.tap("enter", "enter")
    assert author.parts.hub.url == ""  # The second half of a double press agrees to nothing.
    author.settle()
    author.tap("enter")
    author.settle()
    for label in ("Back", "Publish"):
        author.click(label)
    answered(author, lambda: author.app.screen.published or author.app.screen.refusal)
    assert author.app.screen.refusal == ""
    assert author.widget("Copy").code == f"{hub.url}/maps/1"

    game.run(f"g_name Bo; hub {hub.url}")
    game.click("Maps")
    answered(game, lambda: game.app.screen.cards)
    game.click("Toad Hall")
    answered(game, lambda: game.state is State.GAMEPLAY)
    first = win(game)
    assert first.summary.quest == "6.1"
    card = game.app.screen.hub_card
    answered(game, lambda: card.lines()[0].endswith(" of 2 on the hub"))

    write_map(author.home / "mods", CAMPAIGN.replace("count = 4", "count = 5"), files=RED)
    assert author.attempt("map publish toads") == ["Win these levels first, as proof: 6.2"]
    author.run("map play toads 6.2")
    win(author)
    assert author.run("map publish toads") == [f"Published version 2: {hub.url}/maps/1"]

    game.click("Levels")
    answered(game, lambda: game.app.screen.details)
    assert game.widget("Play").action
    game.click("Update")
    answered(game, lambda: game.app.screen.edition.key.number == 2)
    assert game.run("map info 1")[1:] == ["  6.1 - The porch: won", "  6.2 - The cellar: open"]
    game.point(game.widget("The porch").rect.center_x, game.widget("The porch").rect.center_y)
    game.click("High scores")
    assert game.app.screen.scores == []
    game.tap("e")
    assert [row.summary for row in game.app.screen.scores] == [first.summary]
    game.click("Hub's board")
    assert sorted(row.run.player for row in answered(game, lambda: game.app.screen.pages.rows)) == ["Ann", "Bo"]
    game.run(f"watch {first.replay.stem}; wait 60")
    assert (game.parts.library.search.read("game/natter.png"), verdict(first.replay, game.home)) == (png(), "")
    assert game.errors == []


@pytest.mark.slow
def test_a_card_with_a_new_version_updates_before_it_plays(hub, game):
    publish(hub)
    game.run(f"hub {hub.url}; hubname Bo; map install 1")
    assert game.cvar("g_name") == "Bo"
    publish(hub, CAMPAIGN, seed=2)
    game.click("Maps")
    answered(game, lambda: any(card.is_outdated for card in game.app.screen.cards))
    game.click("Toad Hall")
    answered(game, lambda: game.state is State.GAMEPLAY)
    assert MapKey.of(game.status()["map"]).number == 2


@pytest.mark.slow
def test_the_console_finds_installs_likes_and_updates(hub, game):
    publish(hub)
    game.run(f"hub {hub.url}")
    assert game.run("map search toad") == ["1 - Toad Hall by Ann: levels 1, likes 0, players 0", "1 maps"]
    game.run("map play 1 seed=5")
    assert win(game).table.map == game.status()["map"] and game.status()["seed"] == 5
    assert any("(you)" in line for line in game.run("board"))
    assert game.run("map like toads") == ["Likes of map 1: 1"]
    assert game.run("map search toad")[0].endswith("likes 1, players 1")
    assert game.run("map update") == ["There is nothing newer"]
    publish(hub, files=RED)
    assert game.run("map update") == [f"Updated 1 - Toad Hall by Ann, version 2 from {hub.url}"]
    assert game.attempt("map withdraw 1") and game.errors


def test_only_runs_on_this_hubs_maps_are_sent_and_a_withdrawn_map_blocks_no_others(hub, game):
    publish(hub)
    write_map(game.home / "mods", mod_id="mine")
    game.run(f"hub {hub.url}; map install 1")
    hub.player("Ann").withdraw(1)
    states = []
    for name in ("mine", shelve(game), "1"):
        game.run(f"map play {name}")
        run_id = begun(game).info.id
        win(game)
        answered(game, lambda run_id=run_id: game.parts.hub.delivery(run_id).is_settled)
        states.append(game.parts.hub.delivery(run_id).state)
    assert (states, game.parts.hub.outbox.run_ids()) == (["withheld", "withheld", "refused"], [])
    assert "stays as it is" in game.run("map update")[0]


def test_a_boards_row_is_watched_with_the_maps_art_and_raced_before_the_map_is_installed(hub, game):
    publish(hub, seed=3)
    game.run(f"hub {hub.url}")
    game.click("Maps")
    answered(game, lambda: game.app.screen.cards)
    game.click("About Toad Hall")
    answered(game, lambda: game.app.screen.details)
    game.click("Like")
    answered(game, lambda: game.app.screen.details.liked)
    game.click("Hub's board")
    for choice in ("Watch", "Play this seed"):
        answered(game, lambda: game.app.screen.pages.rows)
        game.app.screen.menu.widgets[6].activate()
        game.widget(choice).activate()
        answered(game, lambda: game.state is State.GAMEPLAY)
        assert (game.status()["seed"], game.parts.library.has_texture("game/natter")) == (3, True)
        if choice == "Watch":
            game.parts.theatre.leave()
            game.settle()
    assert answered(game, lambda: game.parts.race.lead).rival.name == "Ann" and game.status()["ranked"]


def test_the_author_withdraws_a_map_after_a_second_press(hub, game):
    write_map(game.home / "mods")
    game.run(f"hub {hub.url}; map play toads")
    win(game)
    game.run("map publish toads")
    game.click("Main menu")
    game.click("Maps")
    answered(game, lambda: game.app.screen.cards)
    game.click("About Toad Hall")
    answered(game, lambda: game.app.screen.details)
    game.click("Withdraw")
    assert len(hub.player("Bo").maps().maps) == 1
    game.click("Withdraw")
    answered(game, lambda: game.state is State.MAPS)
    assert hub.player("Bo").maps().maps == []
    answered(game, lambda: not game.app.screen.cards)


@pytest.mark.slow
def test_the_hubs_list_is_paged_to_its_end_and_searched(hub, game):
    for number in range(20):
        manifest = MANIFEST.replace("Toad Hall", f"Queen {number}")
        publish(hub, seed=number, name=f"P{number}", manifest=manifest)
    game.run(f"hub {hub.url}")
    game.click("Maps")
    screen, names = game.app.screen, set()
    for _ in range(4):
        answered(game, lambda: not screen.listing.is_loading)
        names |= {card.name for card in screen.cards}
        game.tap("pagedown")
    assert len(names) == 20
    screen.menu.index = 1
    game.tap("q", "e")
    game.type("queen 19")
    answered(game, lambda: [card.name for card in screen.cards] == ["Queen 19"])
