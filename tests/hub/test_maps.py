"""Publishing maps, their boards, and finding them."""

import http.client
import io
import time
import zipfile
from contextlib import closing

import pytest
from hubs import fetch, identity_of, played, with_tape
from msgspec.structs import replace
from PIL import Image, ImageChops, ImageStat
from sample_maps import CONTENT, ENDLESS_MODE, MANIFEST, SECOND_QUEST, map_zip, png, proofs_for, run_on
from services import wait_until
from sqlalchemy import select

from redmire.content.builtin import builtin_content
from redmire.game.recording.playback import Playback
from redmire.hub.checking.process import CheckFailed
from redmire.hub.map_verdicts import store_map_verdict
from redmire.hub.moderation import Moderator
from redmire.hub.store import discards, jobs, schema
from redmire.hub.store.jobs import LEASE_SECONDS
from redmire.hub.worker import MOST_MAP_FAILURES, Stopping
from redmire.hub_api.board import Board
from redmire.hub_api.errors import Refusal
from redmire.hub_api.maps import PICTURE_SIZE
from redmire.hub_api.signing import Call, signature_header
from redmire.maps.level_picture import MapPainter, mustered
from redmire.maps.package import read_map
from redmire.storage.replay import decode_replay
from redmire.storage.run_info import Seat

FIRST, SECOND = map_zip(), map_zip(CONTENT + SECOND_QUEST + ENDLESS_MODE, MANIFEST.replace("1.0", "2.0"))


def published(hub, client, zipped=FIRST):
    publication = hub.publication(client, zipped, proofs_for(zipped, client.id))
    assert (publication.state, publication.reason) == ("published", None)
    return client.map(publication.map, version=publication.version)


def named(name, description="", mod_id=None):
    return map_zip(
        manifest=f'name = "{name}"\napi = 1\ndescription = "{description}"', mod_id=mod_id or name.split()[0]
    )


def names_on(client, board):
    return sorted(row.run.player for row in client.board(board).rows)


def moderate(hub, action, *arguments, **options):
    with hub.hub.database.writing() as connection:
        getattr(Moderator(connection), action)(*arguments, **options)


def test_a_published_map_is_downloaded_played_and_ranked(any_hub):
    hub, ann, bob = any_hub, any_hub.player("Ann"), any_hub.player("Bob")
    details = published(hub, ann)
    [listed], [level], version = bob.maps().maps, details.levels, details.version
    assert (listed.name, listed.author.name, listed.latest.release, level.name) == (
        "Toad Hall",
        "Ann",
        "1.0",
        "The porch",
    )
    assert level.board == Board("quest", "6.1", map_version=version.id)
    downloaded = bob.map_zip(version.id)
    assert read_map(downloaded).digest == version.digest == read_map(FIRST).digest
    [proof] = bob.board(level.board).rows
    assert (proof.run.player, proof.run.level.name, bob.report(proof.run.id).kills[-1]) == ("Ann", "The porch", 3)
    run = hub.verdict(bob, run_on(downloaded, seed=77, map="Any words"), map_version=version.id)
    assert (run.state, run.board, run.code, run.result.map) == ("ranked", level.board, None, "")
    assert (names_on(bob, level.board), bob.standing(level.board, bob.id).own.run.id) == (["Ann", "Bob"], run.id)
    assert [each.board for each in bob.boards(map_version=version.id).boards] == [level.board]
    assert bob.map_of_version(version.id).map.plays == 1
    for each in (proof.run, run):
        replay = decode_replay(bob.replay(each.id))
        playback = Playback(replay.read_tape(), replay.result)
        playback.seek(replay.result.ticks)
        assert (playback.over, playback.mismatch) == (True, "")


@pytest.mark.slow
def test_a_new_version_has_its_own_boards_and_the_old_ones_stay(any_hub):
    hub, ann, bob = any_hub, any_hub.player("Ann"), any_hub.player("Bob")
    first, bobs = published(hub, ann), run_on(FIRST, seed=77)
    hub.verdict(bob, bobs, map_version=first.version.id)
    kept_proof = run_on(FIRST, seed=ann.id)
    publication = hub.publication(ann, SECOND, proofs_for(SECOND, 50) | {"6.1": kept_proof})
    second = bob.map(first.map.id)
    assert (publication.map, [each.number for each in second.versions]) == (first.map.id, [2, 1])
    assert [names_on(bob, level.board) for level in (*first.levels, *second.levels)] == [["Ann", "Bob"], *[["Ann"]] * 3]
    assert hub.verdict(bob, bobs, map_version=second.version.id).board == second.levels[0].board
    assert (
        hub.verdict(ann, kept_proof, map_version=second.version.id).id
        == ann.standing(second.levels[0].board, ann.id).own.run.id
    )
    assert read_map(bob.map_zip(first.version.id)).digest == first.version.digest


@pytest.mark.slow
def test_the_same_map_again_is_no_new_version_and_another_authors_is_another_map(hub):
    ann, bob, proofs = hub.player("Ann"), hub.player("Bob"), proofs_for(FIRST)
    waiting = ann.publish(FIRST, proofs)
    assert ann.publish(FIRST, proofs) == waiting
    hub.check_all()
    first = ann.publish(FIRST, proofs)
    assert (first.id, first.state) == (waiting.id, "published")
    published(hub, ann, SECOND)
    again = published(hub, ann, map_zip(files={".hidden.py": "print()"}))
    assert (again.map.latest.id, len(again.versions)) == (first.version, 2)
    bobs = published(hub, bob, map_zip(files={".hidden.py": "print()"}))
    assert (bobs.map.id != first.map, ann.map(first.map).map.author.name) == (True, "Ann")
    assert len(zipfile.ZipFile(io.BytesIO(ann.map_zip(bobs.version.id))).namelist()) == 3
    with pytest.raises(Refusal, match="Only its author"):
        bob.withdraw(first.map)


@pytest.mark.slow
def test_a_map_is_refused_with_its_reason_and_leaves_nothing(hub):
    ann, bob, honest = hub.player("Ann"), hub.player("Bob"), run_on(FIRST, seed=5)
    harder = map_zip(CONTENT.replace("health = 5", "health = 5000"))
    relabelled = with_tape(honest, content=run_on(harder, fights_for=0).read_tape().content)
    keyed = replace(honest, info=replace(honest.info, seats=(Seat(0, "Bob", bytes(32)),)))
    cases = [
        (map_zip(files={"mod.py": ""}), honest, "mod.py: a map holds only"),
        (map_zip(files={"assets/a.png": "x"}), honest, "assets/a.png: the data is not"),
        (SECOND, honest, "no proof: 6.2, flood"),
        (FIRST, run_on(FIRST, fights_for=0), "The proof of 6.1 fails. The run was not won"),
        (FIRST, run_on(FIRST, flags=("autopilot",)), "not played by hand"),
        (FIRST, keyed, "not yours"),
        (harder, honest, "The level has changed"),
        (harder, relabelled, "The simulation does not give"),
    ]
    for zipped, proof, words in cases:
        assert words in hub.publication(ann, zipped, {"6.1": proof}).reason
    assert hub.publication(bob, FIRST, {"6.1": honest}).state == "published"
    assert "another player's run" in hub.publication(ann, FIRST, {"6.1": honest}).reason
    while discards.delete_next(hub.hub.database, hub.hub.files, hub.hub.clock() + discards.KEPT_SECONDS):
        pass
    files = [path for path in (hub.folder / "files").rglob("*") if path.is_file() and path.name != "hub.id"]
    assert [path.parent.name for path in files] == [str(bob.id)] * 4
    with hub.hub.database.reading() as connection:
        stored = list(connection.scalars(select(schema.players.c.stored_bytes).order_by(schema.players.c.id)))
        assert stored == [0, connection.scalar(select(schema.hub_table.c.map_bytes))]
    assert stored[1] == sum(path.stat().st_size for path in files)
    with pytest.raises(Refusal, match="The map cannot be read"):
        ann._signed("POST", "/api/publications", b"junk")


def test_a_run_on_a_map_is_checked_against_the_hubs_copy(hub):
    ann, bob = hub.player("Ann"), hub.player("Bob")
    version = published(hub, ann).version.id
    easier = run_on(map_zip(CONTENT.replace("count = 3", "count = 1")))
    assert "has changed" in hub.verdict(bob, easier, map_version=version).reason
    assert "no level of this map" in hub.verdict(bob, played(), map_version=version).reason
    assert "is a mod's" in hub.verdict(bob, run_on(FIRST, seed=9)).reason
    assert "another player's run" in hub.verdict(bob, run_on(FIRST, seed=ann.id), map_version=version).reason
    bots = hub.verdict(
        bob,
        run_on(FIRST, seed=9, fights_for=60, flags=("autopilot",), difficulty="hard"),
        map_version=version,
        bot=True,
    )
    assert bots.board == Board("quest", "6.1", difficulty="hard", bots=True, map_version=version)
    for ask in (lambda: bob.send(easier, map_version=99), lambda: bob.board(Board("rush", map_version=version))):
        with pytest.raises(Refusal, match="has no such"):
            ask()


def test_ones_own_maps_earn_no_places_records_clips_likes_or_plays(hub):
    ann = hub.player("Ann")
    details = published(hub, ann)
    hub.verdict(ann, run_on(FIRST, seed=9), map_version=details.version.id)
    ann.note_play(details.map.id)
    with pytest.raises(Refusal, match="your own map"):
        ann.like(details.map.id)
    assert (ann.profile(ann.id).placings, ann.boards().boards, ann.map(details.map.id).map.plays) == ([], [], 0)
    assert b"/runs/" not in fetch(hub, "/").body
    with hub.hub.database.reading() as connection:
        assert jobs.waiting(connection, "clip") == 0


@pytest.mark.slow
def test_maps_are_listed_in_orders_searched_and_paged(any_hub):
    hub = any_hub
    ann, bob, cat = (hub.player(name) for name in ("Ann", "Bob", "Cat"))
    made = (ann, "Frozen Keep", "Ice everywhere"), (bob, "Deep Café", "100% ice-cold"), (ann, "Bog", "")
    keep, cafe, bog = (published(hub, who, named(name, text)).map.id for who, name, text in made)
    for who, liked in ((bob, keep), (cat, keep), (cat, keep), (cat, bog), (ann, cafe)):
        who.like(liked)
    ann.like(cafe, on=False)
    for __ in range(2):
        cat.note_play(cafe)

    def ids(*order, **options):
        pages = [cat.maps(*order, limit=1, **options)]
        while pages[-1].next:
            pages.append(cat.maps(*order, limit=1, after=pages[-1].next, **options))
        return [each.id for page in pages for each in page.maps]

    assert [ids(order) for order in ("newest", "liked", "played")] == [
        [bog, cafe, keep],
        [keep, bog, cafe],
        [cafe, bog, keep],
    ]
    assert [(each.likes, each.plays) for each in cat.maps().maps] == [(1, 0), (0, 1), (2, 0)]
    assert (cat.map(keep, player=cat.id).liked, cat.map(cafe, player=cat.id).liked) == (True, False)
    assert ids(author=ann.id) == [bog, keep]
    searches = {"ICE": [cafe, keep], "ice fro": [keep], "cafe": [cafe], "ice bog": [], "' OR 1=1 --": [], "b\0": [bog]}
    assert {text: ids(search=text) for text in searches} == searches
    published(hub, ann, named("Fen", mod_id="frozen"))
    assert (ids(search="keep"), ids(search="fen"), ids()) == ([], [keep], [bog, cafe, keep])
    assert fetch(hub, "/api/maps?after=x").status == 400


@pytest.mark.slow
@pytest.mark.parametrize("way", ["withdrawn", "hidden", "banned"])
def test_a_map_vanishes_with_all_that_belongs_to_it_and_comes_back_whole(hub, way):
    ann, bob = hub.player("Ann"), hub.player("Bob")
    details = published(hub, ann)
    map_id, version, board = details.map.id, details.version.id, details.levels[0].board
    run = hub.verdict(bob, run_on(FIRST, seed=77), map_version=version)
    paths = [f"{root}/{each}" for root in ("", "/api") for each in (f"maps/{map_id}", f"runs/{run.id}")]
    paths += [f"/api/map-versions/{version}{end}" for end in ("", "/zip", "/picture")]
    paths += [f"/api/board?{board.query}", f"/api/boards?map_version={version}", f"/api/runs/{run.id}/replay"]
    away, back = {
        "withdrawn": (lambda: ann.withdraw(map_id), lambda: published(hub, ann)),
        "hidden": (
            lambda: moderate(hub, "hide_map", map_id, hidden=True),
            lambda: moderate(hub, "hide_map", map_id, hidden=False),
        ),
        "banned": (lambda: moderate(hub, "ban", "Ann", banned=True), lambda: moderate(hub, "ban", "Ann", banned=False)),
    }[way]
    away()
    assert {fetch(hub, path).status for path in paths} == {404}
    assert bob.maps().maps == bob.maps(search="toad").maps == []
    assert b"Toad" not in fetch(hub, f"/players/{bob.id}").body + fetch(hub, "/api/runs").body
    if way == "hidden":
        assert "admin has hidden" in hub.publication(ann, SECOND, proofs_for(SECOND)).reason
    back()
    assert {fetch(hub, path).status for path in paths} == {200}
    assert names_on(bob, board) == ["Ann", "Bob"]


def test_a_banned_players_likes_and_plays_do_not_count(any_hub):
    ann, bob = any_hub.player("Ann"), any_hub.player("Bob")
    map_id = published(any_hub, ann).map.id
    bob.like(map_id)
    bob.note_play(map_id)
    for banned in (True, True, False):
        moderate(any_hub, "ban", "Bob", banned=banned)
        assert [(each.likes, each.plays) for each in ann.maps().maps] == [(0, 0) if banned else (1, 1)]


@pytest.mark.slow
def test_a_publication_outlives_its_worker_and_counts_once(hub, monkeypatch):
    ann = hub.player("Ann")
    publication = ann.publish(FIRST, proofs_for(FIRST))

    def die():
        raise Stopping

    with monkeypatch.context() as patch:
        patch.setattr(hub.worker, "keep_going", die)  # It is called once the first file is written.
        with pytest.raises(Stopping):
            hub.check_all()
    assert (hub.worker.work_once(), ann.publication(publication.id).state) == (False, "pending")
    hub.ahead = LEASE_SECONDS
    hub.check_all()
    assert store_map_verdict(hub.hub, jobs.Job("publish", publication.id, 0), "The first was only slow", die) == ""
    hub.ahead += discards.KEPT_SECONDS
    hub.check_all()
    hub.ahead = 0
    [listed] = ann.maps().maps
    assert read_map(ann.map_zip(listed.latest.id)).id == "toads"


def test_a_map_that_keeps_killing_the_check_is_soon_refused(hub, monkeypatch):
    ann = hub.player("Ann")
    publication = ann.publish(FIRST, proofs_for(FIRST))

    def die(upload, while_waiting):
        raise CheckFailed("the checking process died")

    monkeypatch.setattr(hub.worker.process, "check_map", die)
    for __ in range(MOST_MAP_FAILURES):
        hub.check_all()
        hub.ahead += 2**MOST_MAP_FAILURES
    assert ann.publication(publication.id).reason == "The hub failed 3 times to check this map"


def test_runs_and_maps_take_turns(hub):
    ann = hub.player("Ann")
    runs = [ann.send(played(style=style)) for style in range(2)]
    publication = ann.publish(FIRST, proofs_for(FIRST))
    hub.worker.work_once()
    hub.worker.work_once()
    assert (ann.publication(publication.id).state, ann.run(runs[1].id).state) == ("published", "pending")


def test_the_limits_on_maps_and_versions(start_hub):
    hub = start_hub(key_maps=1, map_versions=1, key_publications_a_day=4, key_publications_waiting=1, map_megabytes=1)
    ann, proofs = hub.player("Ann"), proofs_for(FIRST)
    ann.publish(FIRST, proofs)
    with pytest.raises(Refusal, match="1 unchecked maps for each key"):
        ann.publish(named("Bog"), proofs)
    hub.check_all()
    assert "1 maps for each key" in hub.publication(ann, named("Bog"), proofs).reason
    assert "1 versions of each map" in hub.publication(ann, named("Bog", mod_id="toads"), proofs).reason
    with pytest.raises(Refusal, match="1 megabytes for all maps"):
        ann.publish(bytes(1 << 20), proofs)
    assert "no zip" in hub.publication(ann, b"", proofs).reason
    with pytest.raises(Refusal, match="4 publications for each key in one day"):
        ann.publish(b"", proofs)


def test_a_transfer_that_stalls_counts_until_it_ends(start_hub):
    hub = start_hub(address_transfers=1)
    ann = hub.player("Ann")
    path = f"/api/map-versions/{published(hub, ann).version.id}/zip"
    headers = signature_header(identity_of("Ann"), Call("POST", "", "", b""), time.time())
    with closing(http.client.HTTPConnection("127.0.0.1", hub.port)) as stalled:
        stalled.request("POST", "/api/publications", headers=headers | {"Content-Length": "9"})
        wait_until(lambda: fetch(hub, path).status == 429, "the refusal")
    wait_until(lambda: fetch(hub, path).status == 200, "room again")


@pytest.mark.slow
def test_each_levels_picture_is_drawn_from_the_map_and_its_art(hub):
    ann = hub.player("Ann")

    def picture(zipped, level=""):
        return Image.open(io.BytesIO(ann.map_picture(published(hub, ann, zipped).version.id, level)))

    plain, flood = picture(FIRST), picture(SECOND, "flood")
    assert plain.size == PICTURE_SIZE
    assert ImageChops.difference(plain, flood).getbbox()
    assert ImageChops.difference(
        plain, picture(map_zip(files={"assets/game/natter.png": png((40, 50), "red")}))
    ).getbbox()
    own_ground = {f"assets/ground/jam_{part}.png": png(colour="blue") for part in ("base", "patch")}
    red, green, blue = ImageStat.Stat(picture(map_zip(CONTENT.replace("meadow", "jam"), files=own_ground))).mean
    assert blue > 3 * max(red, green)
    astray = CONTENT.replace("meadow", "gone").replace("xp = 10", 'xp = 10\nsprite = "../../x"')
    assert picture(map_zip(astray, files={"assets/terrain/blocks.png": png((1, 1))})).size == PICTURE_SIZE


@pytest.mark.slow
def test_every_kind_of_mode_has_a_picture_of_its_own():
    modes = [mode.id for mode in builtin_content().modes.values() if not mode.quests]
    package = read_map(map_zip("".join(f'[modes.my_{mode}]\nlike = "{mode}"\n' for mode in modes)))
    painter, levels = MapPainter(package.assets), package.levels.values()
    assert len({painter.picture_of(level, mustered(level, package.content)) for level in levels}) == len(modes)
