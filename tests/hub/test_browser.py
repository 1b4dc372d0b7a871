"""The web site in Chromium. Any error in its console, and any request that fails or leaves the hub, fails a test."""

import os
import shutil
from contextlib import closing

import pytest
from hubs import HOSTILE_NAMES, LocalHub, add_ranked_run, played
from playwright.sync_api import expect, sync_playwright
from sample_maps import CONTENT, SECOND_QUEST, map_zip, proofs_for, run_on

from redmire.game.run.daily import daily_header, today
from redmire.hub.clips.worker import ClipWorker
from redmire.hub_api.board import Board
from redmire.sim.header import RunHeader

pytestmark = pytest.mark.slow

PHONE, DESKTOP = {"width": 360, "height": 740}, {"width": 1280, "height": 800}
WIDE_MANIFEST = f'name = "{"W" * 60}"\napi = 1\nversion = "{"W" * 20}"\ndescription = "{"W" * 1000}"'
_ONLY_LOOPBACK = [
    "--disable-background-networking",
    "--disable-component-update",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
STICKING_OUT = """() => [...document.querySelectorAll('.panel :is(a, bdi, code, img, input, select, svg.map, .score)')]
    .filter(each => {
        const box = each.getBoundingClientRect();
        const room = each.parentElement.closest('td, li, .panel').getBoundingClientRect();
        return box.width && (box.left < room.left - 1 || box.right > room.right + 1);
    }).map(each => each.outerHTML)"""


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=_ONLY_LOOPBACK)


@pytest.fixture(scope="module")
def site(browser, tmp_path_factory):
    """Its `paths` has a page of each kind."""
    with closing(LocalHub(tmp_path_factory.mktemp("hub"))) as hub:
        ann, others = hub.player("Ann"), [hub.player(name) for name in HOSTILE_NAMES]
        hub.record = hub.verdict(ann, played(RunHeader("survival", seed=2, difficulty="hard"), fights_for=12))
        squad = hub.verdict(others[-1], played(RunHeader("survival", seed=4, players=4, arena="dry_gulch")))
        refused = hub.verdict(others[-1], played(flags=("cheats",)))
        for other in others:
            ann.follow(other.id)
            add_ranked_run(hub, other.id, Board.of_header(daily_header(today(), 1)), 12_345_678 + other.id)
        wide = map_zip(CONTENT.replace("The porch", "W" * 300) + SECOND_QUEST, WIDE_MANIFEST)
        publication = hub.publication(others[-1], wide, proofs_for(wide))
        on_map = hub.verdict(ann, run_on(wide, seed=7), map_version=publication.version)
        hub.paths = [
            *("/", "/boards", f"/boards?player={others[-1].id}", f"/boards?{squad.board.query}", "/players"),
            *("/lobbies", "/maps", f"/maps/{publication.map}"),
            "/boards?mode=quest&quest=5.10&difficulty=nightmare&mutators=night,swarm,ankle_biters&bots=1&rules=2",
            *(f"/players/{player.id}" for player in (ann, others[-1])),
            *(f"/runs/{run.id}" for run in (hub.record, squad, refused, on_map)),
        ]
        yield hub


@pytest.fixture
def page(browser, site):
    faults = []
    with browser.new_context(base_url=site.url, viewport=DESKTOP) as context:
        page = context.new_page()
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("pageerror", faults.append)
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        # The browser draws a video's controls from `data:` addresses.
        page.on("request", lambda sent: sent.url.startswith((f"{site.url}/", "data:")) or faults.append(sent.url))
        page.on("response", lambda answer: answer.status < 400 or faults.append(answer.url))
        yield page
    assert faults == []


def tab_to(page, selector):
    for _ in range(60):
        page.keyboard.press("Tab")
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            assert page.evaluate("getComputedStyle(document.activeElement).outlineStyle") != "none"
            return
    pytest.fail(f"Tab does not reach {selector}")


def press_enter(page):
    with page.expect_navigation():
        page.keyboard.press("Enter")


@pytest.mark.parametrize("viewport", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_every_page_fits_and_has_the_games_fonts(page, site, viewport):
    page.set_viewport_size(viewport)
    for path in site.paths:
        page.goto(path)
        fonts = page.evaluate("async () => [...await document.fonts.ready].map(font => font.status)")
        assert fonts[:2] == ["loaded", "loaded"], path
        assert page.evaluate("document.documentElement.scrollWidth") <= viewport["width"], path
        assert page.evaluate(STICKING_OUT) == [], path


def test_hostile_names_are_shown_as_they_are(page):
    page.goto("/boards")
    assert page.locator(".rows bdi").all_inner_texts() == HOSTILE_NAMES[::-1]
    assert len({row.bounding_box()["height"] for row in page.locator(".rows tbody tr").all()}) == 1


def test_the_keyboard_alone_leads_through_filters_to_a_replay_and_a_player(page, site):
    page.goto("/")
    tab_to(page, ".skip")
    expect(page.locator(".skip")).to_be_in_viewport()
    for link in (".bar a[href='/boards']", ".tabs a[href='/boards?mode=survival']"):
        tab_to(page, link)
        press_enter(page)
    tab_to(page, "select[name=difficulty]")
    page.keyboard.press("h")
    tab_to(page, "#filters button")
    press_enter(page)
    expect(page.locator("h1")).to_have_text("Survival, Hard")
    tab_to(page, "td.score a")
    press_enter(page)
    tab_to(page, "a[download]")
    with page.expect_download() as download:
        page.keyboard.press("Enter")
    assert download.value.suggested_filename == f"survival-{site.record.id}.replay"
    page.goto("/players")
    tab_to(page, "input[name=name]")
    page.keyboard.type("ann")
    press_enter(page)
    tab_to(page, ".people a")
    press_enter(page)
    expect(page.locator("h1")).to_have_text("Ann")


def test_a_records_clip_plays_and_seeks(page, site, usual_priority):
    assert ClipWorker(site.hub).work_once()
    page.goto(f"/runs/{site.record.id}")
    video = page.locator("video")
    expect(video).to_have_js_property("videoWidth", 640, timeout=60_000)
    assert video.evaluate("video => video.duration") == pytest.approx(8, abs=0.1)
    video.evaluate("video => { video.loop = false; video.currentTime = 7; }")
    tab_to(page, "video")
    page.keyboard.press("Space")
    expect(video).to_have_js_property("ended", True, timeout=60_000)
    assert video.evaluate("video => video.played.start(0)") == pytest.approx(7, abs=0.1)
    colours = """video => {
        const context = new OffscreenCanvas(64, 36).getContext('2d');
        context.drawImage(video, 0, 0, 64, 36);
        return new Set(new Uint32Array(context.getImageData(0, 0, 64, 36).data.buffer)).size;
    }"""
    assert video.evaluate(colours) > 100
