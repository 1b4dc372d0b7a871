"""The web site over plain HTTP."""

import random
import re
from datetime import UTC, date, datetime, timedelta

import msgspec
import pytest
import sample_maps
from bs4 import BeautifulSoup
from hubs import HOSTILE_NAMES, add_ranked_run, fetch, played
from msgspec.structs import replace
from sqlalchemy import event, update

from redmire.content.builtin import builtin_content
from redmire.game.run.choosing import completed
from redmire.game.run.daily import daily_header
from redmire.game.run.run_code import code_of
from redmire.game.run.weekly import weekly_header
from redmire.hub.moderation import Moderator
from redmire.hub.store import schema
from redmire.hub.store.files import report_name
from redmire.hub.web.sensible_board import sensible
from redmire.hub.web.site import pages
from redmire.hub.web.site.arena_map import maps_of
from redmire.hub_api.board import Board
from redmire.hub_api.report import FinalBuild, SiteMap
from redmire.sim.header import RunHeader
from redmire.storage.replay import decode_replay
from redmire.storage.tape import Landmark

CONTENT, RUSH, DAY = builtin_content(), Board("rush"), date(2031, 5, 14)


def visit(hub, path, status=200):
    answer = fetch(hub, path)
    assert (answer.status, answer.headers.get_content_type()) == (status, "text/html")
    return BeautifulSoup(answer.body, "html.parser")


def texts(page, selector):
    return [" ".join(each.get_text().split()) for each in page.select(selector)]


def set_clock(hub, day, hour):
    hub.ahead += datetime(day.year, day.month, day.day, hour, 0, 20, tzinfo=UTC).timestamp() - hub.hub.clock()


def test_the_front_page_has_the_daily_and_the_weekly_the_records_and_how_to_join(any_hub):
    hub = any_hub
    ann, bob = hub.player("Ann"), hub.player("Bob")
    set_clock(hub, DAY, 18)
    daily, weekly = daily_header(DAY, 1), weekly_header(DAY, 1)
    scores = (ann, daily, 50), (bob, daily, 70), (ann, weekly, 9), (ann, daily, 60)
    ids = [add_ranked_run(hub, player.id, Board.of_header(header), score) for player, header, score in scores]
    page = visit(hub, "/")
    assert texts(page, "#daily h3") == [CONTENT.troopers[daily.troopers[0]].name]
    assert texts(page, "#daily .chips li")[1:] == [CONTENT.mutators[each].name for each in daily.mutators]
    assert texts(page, "#daily .who, #daily td.score") == ["Bob", "70", "Ann", "60"]
    assert texts(page, ".dated code") == [code_of(daily, CONTENT), code_of(weekly, CONTENT)]
    assert re.fullmatch(r"Ends in 5 h \d+ min,Ends in 4 d 5 h", ",".join(texts(page, ".dated .heading p")))
    assert [link["href"] for link in page.select("#records a")] == [f"/runs/{ids[2]}", f"/runs/{ids[1]}"]
    assert texts(page, "#latest .score") == ["60", "9", "70", "50"]
    assert texts(page, "#join code")[0] == hub.url
    assert "not that a person played it" in page.footer.text


def test_a_board_has_pages_and_a_view_around_a_player(hub, monkeypatch):
    monkeypatch.setattr(pages, "BOARD_ROWS", 3)
    clients = [hub.player(name) for name in "ABCDEFG"]
    for score, client in enumerate(reversed(clients)):
        add_ranked_run(hub, client.id, RUSH, score)
    clients[4].follow(clients[0].id)
    seen, link = [], {"href": "/boards?mode=rush"}
    while link:
        page = visit(hub, link["href"])
        seen.append("".join(texts(page, ".rows .place, .rows .who")))
        link = page.select_one("[rel=next]")
    assert seen == ["1A2B3C", "4D5E6F", "7G"]
    around = visit(hub, "/boards?mode=rush&name=e")
    assert texts(around, ".rows .who") == ["D", "E", "F"] and texts(around, "tr[aria-current] .who") == ["E"]
    assert not around.select(".notice")
    assert texts(visit(hub, around.select(".views a")[-1]["href"]), ".rows .who") == ["A", "E"]
    assert texts(visit(hub, "/boards?mode=rush&name=nobody"), ".notice") == ["No player's name begins so."]
    assert texts(visit(hub, "/boards?mode=siege&name=e"), ".notice") == ["This player has no run on this board."]


def test_filters_lead_to_the_board_that_such_a_run_is_on(hub):
    ann = hub.player("Ann")
    set_clock(hub, DAY, 12)
    wanted = {
        "mode=quest&arena=dry_gulch&danger=2&difficulty=normal": Board("quest", quest="1.1"),
        "mode=horde&mutators=swarm&mutators=night&bots=1": Board("horde", mutators="night,swarm", bots=True),
        "mode=typo&players=3&mutators=night&rules=2": Board("typo", rules=2),
        "mode=expedition&danger=2&difficulty=hard&players=2": Board("expedition", danger=2, players=2),
        "mode=survival&daily=2031-05-01": Board.of_header(daily_header(date(2031, 5, 1), 1)),
        "mode=expedition&daily=2031-05-08": Board.of_header(weekly_header(date(2031, 5, 5), 1)),
        "": Board.of_header(daily_header(DAY, 1)),
    }
    for score, (query, board) in enumerate(wanted.items()):
        add_ranked_run(hub, ann.id, board, score)
        assert texts(visit(hub, f"/boards?{query}"), "td.score") == [str(score)], query
    tomorrow = visit(hub, f"/boards?mode=survival&daily={DAY + timedelta(1)}")
    assert texts(tomorrow, "h1") == [f"Daily {DAY}"] and "Later" not in tomorrow.text
    assert texts(visit(hub, tomorrow.select_one("[rel=prev]")["href"]), "h1") == [f"Daily {DAY - timedelta(1)}"]
    offered = {field["name"] for field in visit(hub, "/boards?mode=quest").select("#filters [name]")}
    assert offered == {"mode", "quest", "difficulty", "mutators", "players", "bots", "rules", "name"}


def test_any_choice_of_filters_gives_a_board_of_a_run_that_the_game_can_start():
    dice = random.Random(1)
    for _ in range(300):
        asked = Board(
            dice.choice(list(CONTENT.modes)),
            *(dice.choice(["", *table]) for table in (CONTENT.quests, CONTENT.arenas, CONTENT.difficulties)),
            mutators=",".join(dice.choices(list(CONTENT.mutators), k=dice.randrange(4))),
            danger=dice.randrange(5),
            players=dice.randint(1, 4),
        )
        board = sensible(asked, DAY)
        chosen = {name: getattr(board, name) or None for name in ("quest", "arena", "difficulty")}
        mutators = tuple(filter(None, board.mutators.split(",")))
        header = RunHeader(board.mode, seed=1, players=board.players, danger=board.danger, mutators=mutators, **chosen)
        assert Board.of_header(completed(header, CONTENT)) == board
        assert bool(board.quest) == CONTENT.modes[board.mode].quests


def test_a_runs_page_shows_what_the_hub_simulated(hub):
    ann, replay = hub.player("Ann"), played(RunHeader("survival", seed=3, arena="dry_gulch"), fights_for=25)
    run = hub.verdict(ann, replay)
    page, report = visit(hub, f"/runs/{run.id}"), ann.report(run.id)
    assert texts(page, ".total, #place") == [f"{run.score:,}", "Place 1 of 1"]
    build = report.builds[0]
    things = [*(CONTENT.weapons[gun] for gun, _ in build.guns), *(CONTENT.perks[perk] for perk in build.perks)]
    assert [image["src"] for image in page.select(".slots img")] == [f"/static/{each.icon}.png" for each in things]
    assert all(each.name in page.select_one("#build").text for each in things)
    points = page.select_one("#chart polyline")["points"].split()
    assert points[0] == "0,100" and points[-1].startswith("100,") and len(points) == len(report.scores)
    assert len(page.select("#chart .mark")) == len(report.landmarks) > 0
    assert texts(page, "figcaption") == ["Dry Gulch"] and page.select(".map .rock")
    assert sum(spots["d"].count("M") for spots in page.select(".map .kills")) == len(report.sites[0].kills) > 0
    x, y = report.sites[0].paths[0][-1]
    assert page.select_one(".trail .end")["d"] == f"M{x} {y}h0"
    download = fetch(hub, page.select_one("a[download]")["href"])
    assert decode_replay(download.body).result == replay.result and not page.video
    assert texts(page, "#replay code") == [f"redmire replay play {download.headers.get_filename()}", run.code]


def test_a_beaten_a_pending_and_a_refused_run_say_so(hub):
    ann = hub.player("Ann")
    beaten, best = (add_ranked_run(hub, ann.id, RUSH, score) for score in (1, 2))
    assert visit(hub, f"/runs/{beaten}").select_one("#place a")["href"] == f"/runs/{best}"
    run = ann.send(played(flags=("cheats",)))
    assert texts(visit(hub, f"/runs/{run.id}"), ".tag") == ["Being checked"]
    hub.check_all()
    assert texts(visit(hub, f"/runs/{run.id}"), ".tag, .notice") == ["Refused", ann.run(run.id).reason]


def test_a_players_page_and_the_search(hub, monkeypatch):
    monkeypatch.setattr(pages, "PLAYER_RUNS", 2)
    ann, anna, bob = map(hub.player, ("Ann", "Anna", "Bob"))
    ann.follow(bob.id)
    for player, board, score in ((bob, RUSH, 9), (ann, RUSH, 5), (ann, RUSH, 4), (ann, Board("siege"), 3)):
        add_ranked_run(hub, player.id, board, score)
    page = visit(hub, f"/players/{ann.id}")
    assert texts(page, "#places :is(.place, strong, .score)") == ["1", "Siege", "3", "2", "Rush", "5"]
    assert texts(page, "#following a") == ["Bob"] and texts(page, "code") == [ann.profile(ann.id).key]
    assert texts(page, "#runs .score") == ["3", "4"]
    assert texts(visit(hub, page.select_one("[rel=next]")["href"]), "#runs .score") == ["5"]
    found = visit(hub, "/players?name=an").select(".people a")
    assert [link["href"] for link in found] == [f"/players/{ann.id}", f"/players/{anna.id}"]


def test_names_stay_text(hub):
    for name in HOSTILE_NAMES:
        client = hub.player(name)
        run = add_ranked_run(hub, client.id, RUSH, client.id)
        for path in ("/", f"/boards?mode=rush&player={client.id}", f"/players/{client.id}", f"/runs/{run}", "/players"):
            page = visit(hub, path)
            assert name in [each.text for each in page.select("main bdi")]
            assert not page.select("script, style, [style], [onerror], [onfocus]")
    assert visit(hub, '/players?name="><i>').select_one("input")["value"] == '"><i>'


def test_ids_that_the_content_lacks_break_no_page(hub):
    ann = hub.player("Ann")
    old = [
        Board("gone", quest="9.9", arena="lost", difficulty="brutal", mutators="fog,night", rules=2),
        Board("survival", arena="lost", difficulty="brutal", mutators="fog"),
        Board("survival", daily="someday"),
    ]
    for board in old:
        run = add_ranked_run(hub, ann.id, board, 7)
        report, result = ann.report(run), replace(ann.run(run).result, troopers="cook", weapon="ladle")
        build = FinalBuild("cook", [("ladle", 2)], [("pan", 9)], {"salt": 2}, {"soup": 1})
        report = replace(report, builds=[build], sites=[replace(report.sites[0], arena="lost", ground="moon")])
        hub.hub.files.put(report_name(run), msgspec.json.encode(report))
        with hub.hub.database.writing() as connection:
            connection.execute(update(schema.runs).values(result=msgspec.json.encode(result).decode()))
        shown = [visit(hub, path) for path in (f"/runs/{run}", f"/boards?{board.query}", "/", f"/players/{ann.id}")]
        assert texts(shown[0], ".slots li") == ["ladle LV 2", "pan Tier 9", "salt ×2", "soup"]
        assert texts(shown[1], "td.score") == ["7"]
    pictures = {each.get("src") or each["href"] for page in shown for each in page.select("img, image")}
    assert {fetch(hub, picture).status for picture in pictures} == {200}


def test_the_page_of_a_two_hour_run_is_small(hub):
    ann, dice, seconds = hub.player("Ann"), random.Random(1), 7200
    run = add_ranked_run(hub, ann.id, Board("expedition"), 1)
    everywhere = [(column, row, dice.randint(1, 900)) for column in range(100) for row in range(100)]
    paths = [[(dice.randrange(3200), dice.randrange(3200)) for _ in range(seconds // 3)] for _ in range(4)]
    marks = [Landmark(tick, dice.choice(["level", "boss", "death"]), "Level 2") for tick in range(0, seconds * 60, 200)]
    sites = [SiteMap("trailhead", "meadow", 3200, 3200, [], paths, everywhere)] * 6
    report = replace(ann.report(run), scores=list(range(seconds + 2)), sites=sites, landmarks=marks)
    hub.hub.files.put(report_name(run), msgspec.json.encode(report))
    body = fetch(hub, f"/runs/{run}").body
    assert body.count(b'class="map"') == 6 and len(body) < 120_000


def test_a_large_arenas_map_shows_the_part_where_the_run_took_place():
    [shown] = maps_of([SiteMap("", "meadow", 8000, 6000, [], [[(7000, 3000), (7990, 3200)]], [(200, 90, 1)])])
    assert shown.view == (6000, 2290, 2000, 1500)


def test_no_page_reads_through_the_runs(hub):
    ann = hub.player("Ann")
    run = add_ranked_run(hub, ann.id, RUSH, 1)
    with hub.hub.database.reading() as connection:
        asked, engine = [], connection.engine

    def note(_connection, _cursor, statement, values, *_):
        asked.append((statement, values))

    event.listen(engine, "before_cursor_execute", note)
    for path in ("/", "/boards?mode=rush", "/boards?mode=rush&name=a", f"/players/{ann.id}", f"/runs/{run}"):
        visit(hub, path)
    event.remove(engine, "before_cursor_execute", note)
    with hub.hub.database.reading() as connection:
        plans = (connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {text}", values) for text, values in asked)
        steps = [row.detail for plan in plans for row in plan]
    assert any(step.startswith("SEARCH runs") for step in steps)
    assert [step for step in steps if re.match("SCAN (runs|entries|tallies)", step)] == []


@pytest.mark.parametrize(
    ("status", "paths"),
    [
        (404, ["/nowhere", "/runs/99", "/runs/x", "/players/99", "/boards?mode=x", "/boards?mode=horde&arena=x"]),
        (404, ["/static/content/perks.toml", "/static/ui/../content/perks.toml", "/static/body/", "/static/ui/%00"]),
        (400, ["/boards?players=9", "/boards?daily=soon", "/boards?after=x", "/boards?view=x", "/players/1?after=x"]),
        (404, ["/maps/99", "/maps/x", "/maps?author=99", "/boards?mode=quest&map_version=99"]),
        (400, ["/maps?order=x", "/maps?after=1", "/maps/1?version=x", "/maps/1?mode=quest&players=9"]),
        (200, ["/boards?daily=0001-01-01", "/boards?mode=expedition&daily=0001-01-01", "/boards?name=%00"]),
    ],
)
def test_the_sites_errors_are_pages_and_the_apis_are_json(hub, status, paths):
    for path in paths:
        assert visit(hub, path, status).h1
    assert fetch(hub, "/api/nowhere").headers.get_content_type() == "application/json"


def test_what_is_hidden_leaves_the_site(hub):
    ann, bob = hub.player("Ann"), hub.player("Bob")
    hidden, banned = add_ranked_run(hub, ann.id, RUSH, 1), add_ranked_run(hub, bob.id, Board("siege"), 2)
    with hub.hub.database.writing() as connection:
        Moderator(connection).hide_run(hidden, hidden=True)
        Moderator(connection).ban("Bob", banned=True)
    for path in (f"/runs/{hidden}", f"/runs/{banned}", f"/players/{bob.id}", f"/boards?player={bob.id}"):
        visit(hub, path, 404)
    assert not visit(hub, "/").select("a[href^='/runs/']") and texts(visit(hub, "/players"), ".people a") == ["Ann"]


def test_pictures_and_fonts_are_cached_and_count_against_no_limit(start_hub):
    hub = start_hub(address_requests_a_minute=1)
    sheet = visit(hub, "/").select_one("[rel=stylesheet]")["href"]
    used = [f"/static/{name}" for name in re.findall(r"url\((.*?)\)", fetch(hub, sheet).body.decode())]
    assert len(used) > 5
    for path in (sheet, *used):
        answer = fetch(hub, path)
        assert answer.status == 200 and "max-age" in answer.headers["Cache-Control"]
        assert fetch(hub, path, {"If-None-Match": answer.headers["ETag"]}).status == 304
    refused = [answer for answer in (fetch(hub, "/") for _ in range(2)) if answer.status == 429]
    assert refused[0].headers["Retry-After"] and b"Too many requests" in refused[0].body


@pytest.mark.slow
def test_a_maps_pages_lead_to_its_levels_versions_boards_and_runs_and_show_its_text_as_text(hub):
    ann, bob, text = hub.player("Ann"), hub.player("Bob"), "<script>x</script> {{ 7*7 }}"
    manifest = f'name = "{text}"\napi = 1\ndescription = "{text}"\nversion = "<b>"'
    content = sample_maps.CONTENT.replace("The porch", text).replace("Three toads wait.", text)
    content += f'[weapons.pistol]\nname = "{text}"\n'
    old, new = (sample_maps.map_zip(content + more, manifest) for more in ("", sample_maps.SECOND_QUEST))
    first, second = (hub.publication(ann, zipped, sample_maps.proofs_for(zipped)) for zipped in (old, new))
    run = hub.verdict(bob, sample_maps.run_on(old, seed=7), map_version=first.version)

    def follow(page, selector):
        return visit(hub, page.select(selector)[-1]["href"])

    pages = [visit(hub, "/maps?search=scr"), visit(hub, f"/players/{ann.id}")]
    assert [texts(page, ".map-cards strong") for page in pages] == [[text], [text]]
    pages.append(current := follow(pages[0], ".map-cards a"))
    assert texts(current, "h1, #description, #board h2, #board .prose") == [text] * 4
    assert current.select_one("a[download]")["href"] == f"/api/map-versions/{second.version}/zip"
    assert fetch(hub, current.select_one(".cover img")["src"]).headers.get_content_type() == "image/jpeg"
    assert texts(follow(current, "#levels a"), "#board h2, #board .who") == ["The cellar", "Ann"]
    pages.append(older := follow(current, "#versions a"))
    assert sorted(texts(older, "#board .who")) == ["Ann", "Bob"]
    pages.append(of_run := visit(hub, f"/runs/{run.id}"))
    assert text in texts(of_run, ".banner .eyebrow a")[0] and texts(of_run, ".guns li")[0].startswith(text)
    moved = fetch(hub, of_run.select_one("#place a")["href"]).headers["Location"]
    assert texts(visit(hub, moved), "#board tr[aria-current] .who") == ["Bob"]
    assert [page.select("script, b:not(.slots b)") for page in pages] == [[]] * 5
    assert not visit(hub, "/maps?search=nothing").select(".map-cards")
