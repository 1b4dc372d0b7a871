"""Boards, against a plain sort of the same runs. The verdicts are made up, so that scores can tie."""

import random
from contextlib import closing

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from driving import redmire
from hubs import add_ranked_run, played
from sample_maps import map_zip, proofs_for
from sqlalchemy import URL, create_engine, text
from typer.testing import CliRunner

from redmire.cli.main import cli
from redmire.hub.hub import open_stores
from redmire.hub.moderation import Moderator
from redmire.hub.store import jobs
from redmire.hub.store.database import alembic_config
from redmire.hub.store.schema import metadata
from redmire.hub_api.board import Board
from redmire.hub_api.errors import Refusal
from redmire.resources.errors import ResourceError

BOARD = Board("rush")


def rows(page):
    return [(row.place, row.run.player, row.run.score) for row in page.rows]


@pytest.mark.parametrize("seed", [1, 2])
def test_every_view_agrees_with_a_plain_sort(any_hub, seed):
    dice, clients = random.Random(seed), [any_hub.player(f"P{number}") for number in range(14)]
    scores = [dice.choice([63, 64, 64, 65, 4096, dice.randrange(1, 10**12), -dice.randrange(5000)]) for _ in range(30)]
    sent = [
        (client := dice.choice(clients), score, add_ranked_run(any_hub, client.id, BOARD, score)) for score in scores
    ]
    with any_hub.hub.database.writing() as connection:
        for _ in range(5):
            Moderator(connection).hide_run(sent.pop(dice.randrange(len(sent)))[2], hidden=True)
    best = {}
    for client, score, _ in sorted(sent, key=lambda run: (-run[1], run[2])):
        best.setdefault(client, score)
    expected = [
        (1 + sum(other > score for other in best.values()), f"P{clients.index(client)}", score)
        for client, score in best.items()
    ]
    viewer, paged, after = clients[0], [], None
    while not paged or after:
        page = viewer.board(BOARD, limit=3, after=after)
        paged, after = paged + rows(page), page.next
    assert (paged, page.entries) == (expected, len(expected))
    for index, client in enumerate(best):
        first = max(0, min(index - 2, len(expected) - 5))
        assert rows(viewer.board(BOARD, "around", player=client.id, limit=5)) == expected[first : first + 5]
        standing, better = viewer.standing(BOARD, client.id), [row for row in expected if row[2] > best[client]]
        assert standing.own.place == expected[index][0] == viewer.profile(client.id).placings[0].row.place
        assert (standing.next and standing.next.run.player) == (better[-1][1] if better else None)


def test_the_rival_is_the_nearest_followed_player_ahead(any_hub):
    ann, bob, cy, dee = (any_hub.player(name) for name in ("Ann", "Bob", "Cy", "Dee"))
    for client, score in ((bob, 30), (cy, 20), (dee, 40)):
        add_ranked_run(any_hub, client.id, BOARD, score)

    def rival():
        return ann.standing(BOARD, ann.id).rival.run.player

    assert rival() == "Cy"
    add_ranked_run(any_hub, ann.id, BOARD, 10)
    ann.follow(dee.id)
    ann.follow(bob.id)
    assert (rival(), ann.standing(BOARD, ann.id).next.run.player) == ("Bob", "Cy")
    assert rows(ann.board(BOARD, "following", player=ann.id)) == [(1, "Dee", 40), (2, "Bob", 30), (4, "Ann", 10)]
    ann.follow(bob.id, on=False)
    assert (rival(), [player.name for player in ann.profile(ann.id).following]) == ("Dee", ["Dee"])
    add_ranked_run(any_hub, ann.id, BOARD, 50)
    assert rival() == "Ann"


def test_following_has_its_limits(start_hub):
    hub = start_hub(key_follows=1)
    ann, bob, cy = (hub.player(name) for name in ("Ann", "Bob", "Cy"))
    ann.follow(bob.id)
    ann.follow(bob.id)
    for other, words in ((cy.id, "can follow 1 players"), (ann.id, "yourself"), (99, "no such player")):
        with pytest.raises(Refusal, match=words):
            ann.follow(other)


def admin(hub, *words):
    place = ["--database", hub.database_url] if hub.database_url else ["--data", str(hub.folder)]
    done = CliRunner().invoke(cli, ["hub", "admin", *map(str, words), *place])
    return done.exit_code, done.output.strip()


def test_the_admin_hides_bans_and_renames(any_hub):
    ann, bob = any_hub.player("Ann"), any_hub.player("Bob")
    _, best, _ = (add_ranked_run(any_hub, who.id, BOARD, score) for who, score in ((ann, 5), (ann, 9), (bob, 7)))
    assert admin(any_hub, "hide-run", best) == (0, f"Run {best} is hidden")
    assert rows(bob.board(BOARD)) == [(1, "Bob", 7), (2, "Ann", 5)]
    with pytest.raises(Refusal, match="no such run"):
        bob.run(best)
    admin(any_hub, "show-run", best)
    assert admin(any_hub, "ban", bob.profile(ann.id).key) == (0, "Ann is banned")
    assert (rows(bob.board(BOARD)), bob.players_named("Ann")) == ([(1, "Bob", 7)], [])
    with pytest.raises(Refusal, match="banned your key"):
        ann.send(played())
    assert admin(any_hub, "list") == (0, "Banned: Ann\nHidden runs: none\nHidden maps: none")
    admin(any_hub, "unban", "ann")
    assert admin(any_hub, "ban", "bo") == (1, 'This hub has no such player. Did you mean "Bob"?')
    assert admin(any_hub, "rename", "Ann", "Polite") == (0, "Ann is now called Polite")
    assert rows(bob.board(BOARD)) == [(1, "Polite", 9), (2, "Bob", 7)]
    with pytest.raises(Refusal, match="admin has chosen your name"):
        ann.rename("Rude")
    assert admin(any_hub, "ban", "Nobody") == (1, "This hub has no such player")


@pytest.mark.slow
def test_the_admin_makes_no_hub_in_a_mistyped_folder(tmp_path):
    done = redmire("hub", "admin", "ban", "Ann", "--data", tmp_path / "typo")
    assert (done.returncode, "There is no hub in" in done.stderr, list(tmp_path.iterdir())) == (1, True, [])


def test_the_migrations_give_the_schema(any_hub):
    with any_hub.hub.database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_the_migration_to_maps_keeps_the_jobs_that_wait(tmp_path):
    engine = create_engine(URL.create("sqlite", database=str(tmp_path / "hub.db")))
    with engine.begin() as connection:
        command.upgrade(alembic_config(connection), "0002")
        connection.execute(text("INSERT INTO jobs VALUES ('check', 7, 1, 0, 0, 2)"))
        connection.execute(text("INSERT INTO players VALUES (1, x'00', 'Ann', 'ann', 0, 0, 0, 0)"))
    engine.dispose()
    with closing(open_stores(tmp_path)[0]) as database, database.reading() as connection:
        assert jobs.next_free(connection, "check", 1) == jobs.Job("check", 7, 2)


def test_the_admin_hides_a_map(any_hub):
    ann = any_hub.player("Ann")
    map_id = any_hub.publication(ann, map_zip(), proofs_for(map_zip())).map
    assert admin(any_hub, "hide-map", map_id) == (0, f"Map {map_id} is hidden")
    assert (ann.maps().maps, admin(any_hub, "list")[1].splitlines()[-1]) == ([], f"Hidden maps: {map_id}")
    admin(any_hub, "show-map", map_id)
    assert (len(ann.maps().maps), admin(any_hub, "hide-map", 99)) == (1, (1, "This hub has no such map"))


def test_a_newer_database_is_left_alone(any_hub):
    with any_hub.hub.database.writing() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(ResourceError, match="from a newer Redmire"):
        open_stores(any_hub.folder, any_hub.database_url)


def test_a_database_refuses_other_files_than_its_own(hub):
    hub.player("Ann").send(played())
    (hub.folder / "files").rename(hub.folder / "moved")
    with pytest.raises(ResourceError, match="do not belong to the database"):
        open_stores(hub.folder)
