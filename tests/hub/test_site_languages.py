"""Each request gets the site in its own language."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from bs4 import BeautifulSoup
from hubs import add_ranked_run, fetch
from translating import write_po

from redmire.hub.web.site import language
from redmire.hub_api.board import Board
from redmire.languages.sources import po_sources_in

ENTRIES = "{count} entry", "{count} entries"
GERMAN = {
    "Today": "<b>Heute</b>",
    ("mode survival", "Survival"): "Überleben",
    "This hub has no such run": "Kein Lauf",
    "Joined {date}": "Seit {date}",
}
RUSSIAN = {"Today": "Сегодня", ENTRIES: ["{count} запись", "{count} записи", "{count} записей"]}


@pytest.fixture(autouse=True)
def two_languages(tmp_path, monkeypatch):
    write_po(tmp_path / "de.po", GERMAN)
    write_po(tmp_path / "ru.po", RUSSIAN)
    monkeypatch.setattr(language, "_sources", lambda: po_sources_in(tmp_path))
    monkeypatch.setattr(language, "_language", language._language.__wrapped__)


def visit(hub, path, accepted="", cookie=""):
    answer = fetch(hub, path, {"Accept-Language": accepted, "Cookie": cookie})
    return BeautifulSoup(answer.body, "html.parser"), answer.headers


def test_the_browsers_best_language_is_taken(hub):
    for accepted, code in {
        "de-AT,de;q=0.9": "de",
        "zh-TW, fr;q=0.9, de;q=0.2, ru;q=0.5": "ru",
        "de;q=0, *": "en",
        "en-GB,de;q=0.9": "en",
        "../de;q=x,,;": "en",
    }.items():
        page, headers = visit(hub, "/players", accepted)
        assert (page.html["lang"], headers["Content-Language"]) == (code, code)
        assert (headers["Vary"], headers["Set-Cookie"]) == ("Accept-Language, Cookie", None)


def test_the_switch_keeps_the_page_and_lasts(hub):
    link = visit(hub, "/boards?mode=survival&name=%22%3E", "ru")[0].select_one(".languages [lang=de]")
    page, headers = visit(hub, "/boards" + link["href"], "ru")
    assert (link.text, page.h1.text, page.select_one("[name=name]")["value"]) == ("Deutsch", "Überleben", '">')
    assert visit(hub, "/", "ru", headers["Set-Cookie"].partition(";")[0])[0].html["lang"] == "de"
    assert visit(hub, "/?lang=x%0d%0ay")[1]["Set-Cookie"] is None


def test_plurals_numbers_dates_and_refusals_follow_but_the_api_does_not(hub):
    players = [hub.player(name) for name in ("Ann", "Bob")]
    for player in players:
        add_ranked_run(hub, player.id, Board("survival"), 12_345)
    assert "2 записи" in visit(hub, "/boards?mode=survival", "ru")[0].text
    page = visit(hub, f"/players/{players[0].id}", "de")[0]
    assert (page.select_one(".score").text, page.select_one(".eyebrow").text.count(".")) == ("12.345", 2)
    assert "Kein Lauf" in visit(hub, "/runs/99", "de")[0].text
    assert b"This hub has no such run" in fetch(hub, "/api/runs/99", {"Accept-Language": "de"}).body


def test_requests_side_by_side_keep_their_languages_and_a_translation_stays_text(hub):
    todays = {"de": "<b>Heute</b>", "ru": "Сегодня", "en": "Today"}
    with ThreadPoolExecutor(6) as pool:
        pages = list(pool.map(lambda code: visit(hub, "/", code)[0], [*todays] * 6))
    assert [page.select_one(".bar nav a").text for page in pages] == [*todays.values()] * 6
