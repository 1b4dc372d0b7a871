"""Names, signatures and limits."""

import http.client
import json
import random
import time
import zlib

import pytest
from hubs import identity_of, played, with_tape
from msgspec.structs import replace

from redmire.hub.limits import limits_with
from redmire.hub_api.address import hub_url
from redmire.hub_api.board import Board
from redmire.hub_api.client import HubClient
from redmire.hub_api.errors import Refusal
from redmire.hub_api.messages import MAX_REPLAY_BYTES
from redmire.hub_api.signing import HEADER, Call, signature_header
from redmire.storage.replay import REPLAY

NAME = b'{"name": "Ann"}'


def call(hub, method, target, body=b"", headers=None):
    connection = http.client.HTTPConnection("127.0.0.1", hub.port)
    try:
        connection.request(method, target, body, headers or {})
        answer = connection.getresponse()
        return answer.status, json.load(answer).get("error")
    finally:
        connection.close()


def signed(hub, method, target, body, *, host=None, at=0):
    request = Call(method, host or f"127.0.0.1:{hub.port}", target, body)
    return signature_header(identity_of("Ann"), request, time.time() + at)


def test_a_signature_serves_once_and_for_one_request_to_one_hub(any_hub):
    join = "POST", "/api/players", NAME
    headers = signed(any_hub, *join)
    assert call(any_hub, *join) == (401, "unsigned")
    assert call(any_hub, *join, {HEADER: "x"}) == (400, "malformed")
    assert call(any_hub, "POST", "/api/players", b'{"name": "Eve"}', headers) == (401, "signature")
    assert call(any_hub, "PUT", "/api/me/name", NAME, headers) == (401, "signature")
    assert call(any_hub, *join, signed(any_hub, *join, host="other.example")) == (401, "signature")
    assert call(any_hub, *join, signed(any_hub, *join, at=-400)) == (401, "clock")
    assert call(any_hub, *join, headers) == (201, None)
    assert call(any_hub, *join, headers) == (401, "replayed")


def test_a_hub_that_knows_its_address_takes_no_signature_for_another(start_hub):
    hub, join = start_hub(url="https://hub.example"), ("POST", "/api/players", NAME)
    assert call(hub, *join, {"Host": "other.example", **signed(hub, *join, host="other.example")}) == (401, "signature")
    assert call(hub, *join, signed(hub, *join, host="hub.example")) == (201, None)


def test_a_client_with_a_wrong_clock_goes_by_the_hubs(hub, monkeypatch):
    class WrongClock:
        time = staticmethod(lambda: time.time() - 7200)

    monkeypatch.setattr("redmire.hub_api.client.time", WrongClock)
    assert HubClient(hub.url, identity_of("Ann")).join("Ann").name == "Ann"


@pytest.mark.parametrize(
    ("target", "answer"),
    [
        ("/api/runs?limit=0", (400, "malformed")),
        ("/api/runs?limit=101", (400, "malformed")),
        ("/api/runs?after=99999999999999999999", (400, "malformed")),
        ("/api/runs?state=lost", (400, "malformed")),
        ("/api/runs/1", (404, "not_found")),
        ("/api/runs/99999999999999999999", (404, "not_found")),
        ("/api/runs/%C2%B2", (404, "not_found")),
        ("/api/players/1", (404, "not_found")),
        ("/api/players?name=%00%25'", (200, None)),
        ("/api/players?name=%F4%8F%BF%BF%ED%A0%80", (200, None)),
        ("/api/runs?after=9223372036854775807&player=9223372036854775807", (200, None)),
        ("/api/board", (400, "malformed")),
        ("/api/board?mode=rush'--", (400, "malformed")),
        ("/api/board?mode=rush&after=1", (400, "malformed")),
        ("/api/board?mode=rush&after=1_99999999999999999999", (400, "malformed")),
        ("/api/board?mode=rush&view=around", (400, "malformed")),
        ("/api/board?mode=rush&players=5", (400, "malformed")),
        ("/api/board?mode=rush&arena=&view=around&player=7", (200, None)),
        ("/api/board?mode=nope", (404, "not_found")),
        ("/api/board?mode=rush&dificulty=hard", (400, "malformed")),
        ("/api/board?mode=survival&daily=soon", (400, "malformed")),
        ("/api/board?mode=expedition&daily=0001-01-01", (200, None)),
        ("/api/nothing", (404, "not_found")),
    ],
)
def test_a_bad_query_gets_a_clear_answer(any_hub, target, answer):
    assert call(any_hub, "GET", target) == answer


def test_a_bad_upload_is_refused_at_once_and_leaves_no_row(hub):
    def upload(body):
        return call(hub, "POST", "/api/runs", body, signed(hub, "POST", "/api/runs", body))

    good = REPLAY.seal(played())
    assert upload(good) == (403, "stranger")
    ann = hub.player("Ann")
    bomb = good[: len(REPLAY.signature) + 4] + zlib.compress(bytes(40 << 20), 1)
    assert {upload(body) for body in (b"", b"junk", good[:-9], bomb)} == {(422, "replay")}
    assert upload(good) == (403, "replay")
    huge = {"Content-Length": str(MAX_REPLAY_BYTES + 1), **signed(hub, "POST", "/api/runs", b"")}
    assert call(hub, "POST", "/api/runs", None, huge) == (413, "too_large")
    with pytest.raises(Refusal, match="longer than this hub's limit of 120 minutes"):
        ann.send(replace(played(), result=replace(played().result, ticks=10**6)))
    assert not hub.worker.work_once()


def test_a_board_is_found_however_it_is_spelled(hub):
    client, daily = hub.player("Ann"), hub.player("Ann").about().daily
    assert client.board(Board("rush", difficulty="normal")).board == Board("rush")
    assert client.board(Board(daily.mode, daily=daily.daily)).board == daily


def test_one_who_joined_without_a_name_gets_their_first(hub):
    hub.player("Ann")
    client = HubClient(hub.url, identity_of("late"))
    assert [client.join(name).name for name in ("Trooper", "", "Ann", "Bob")] == ["Trooper"] * 2 + ["Ann 2"] * 2


def test_names_are_unique_even_in_disguise(any_hub):
    clients = [HubClient(any_hub.url, identity_of(str(number))) for number in range(5)]
    names = [client.join(name).name for client, name in zip(clients, ["Ann", "ANN", "ann", "", "x" * 40], strict=True)]
    assert names == ["Ann", "ANN 2", "ann 3", "Trooper", "x" * 24]
    assert clients[0].join("Other").name == "Ann"
    for name in ("Ann", "ＡＮＮ", "A n.n", "Ánn", "Аnn"):
        with pytest.raises(Refusal, match="Another player on this hub"):
            clients[1].rename(name)
    for name in ("", " . ", "a\x1b[2J", "a\u202eb", "\u3164", "Z" + "\u0301" * 9, "x" * 25):
        with pytest.raises(Refusal, match="A name has up to 24"):
            clients[1].rename(name)
    assert clients[1].rename("<b>'; DROP --  玩家").name == "<b>'; DROP -- 玩家"
    assert [player.name for player in clients[0].players_named("AN")] == ["Ann", "ann 3"]


def test_many_who_wish_for_one_name_are_numbered_in_turn(any_hub):
    names = [HubClient(any_hub.url, identity_of(str(number))).join("Ann").name for number in range(10)]
    assert names == ["Ann", *(f"Ann {number}" for number in range(2, 11))]


@pytest.mark.parametrize(
    ("limit", "words"),
    [
        ("key_runs_an_hour", "2 runs for each key in one hour"),
        ("address_runs_an_hour", "2 runs for each address in one hour"),
        ("key_runs_waiting", "2 unchecked runs for each key"),
    ],
)
def test_a_rate_is_refused_with_the_time_to_wait(start_hub, limit, words):
    hub = start_hub(**{limit: 2})
    ann = hub.player("Ann")
    first, _ = (ann.send(played(style=style)) for style in range(2))
    with pytest.raises(Refusal, match=words) as refusal:
        ann.send(played(style=2))
    assert (refusal.value.status, 0 < refusal.value.retry_after <= 3600) == (429, True)
    assert ann.send(played(style=0)).id == first.id


def test_a_rate_starts_afresh_after_its_period(start_hub):
    hub = start_hub(key_requests_a_minute=2)
    ann = hub.player("Ann")
    ann.rename("Anne")
    with pytest.raises(Refusal, match="2 requests for each key in one minute"):
        ann.rename("Anna")
    hub.ahead = 61
    assert ann.rename("Anna").name == "Anna"


def test_an_address_has_only_so_many_keys_and_requests(start_hub):
    hub = start_hub(address_keys_a_day=1, address_requests_a_minute=4)
    hub.player("Ann")
    with pytest.raises(Refusal, match="1 keys for each address in one day"):
        hub.player("Bob")
    spoofed = [call(hub, "GET", "/api", headers={"X-Forwarded-For": f"10.0.0.{number}"}) for number in range(9)]
    assert (429, "rate") in spoofed


@pytest.mark.parametrize(
    ("limit", "words"),
    [
        ("key_megabytes", "1 megabytes of replays and maps for each key"),
        ("address_megabytes_a_day", "for each address in one"),
    ],
)
def test_storage_is_limited(start_hub, limit, words):
    ann = start_hub(**{limit: 1}).player("Ann")
    large = [with_tape(played(), inputs=bytearray(random.Random(seed).randbytes(600_000))) for seed in range(2)]
    ann.send(large[0])
    with pytest.raises(Refusal, match=words):
        ann.send(large[1])


def test_limits_are_read_from_words():
    assert limits_with(["run_minutes=5"]).run_minutes == 5
    for change, words in [("minutes=5", "no limit 'minutes'"), ("run_minutes=0", "whole number"), ("key_follows", "1")]:
        with pytest.raises(ValueError, match=words):
            limits_with([change])


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        ("hub.example.org", "https://hub.example.org"),
        (" HTTPS://Hub.Example.org:443/runs/5?x=1 ", "https://hub.example.org"),
        ("127.0.0.1:26680", "http://127.0.0.1:26680"),
        ("localhost:26680/", "http://localhost:26680"),
        ("[::1]:26680", "http://[::1]:26680"),
        ("bücher.example", "https://xn--bcher-kva.example"),
        *((bad, None) for bad in ("file:///etc/passwd", "http://", "a b", "http://a:b@c", "a:99999", "[::1", "a..b")),
    ],
)
def test_an_address_is_read_as_people_give_it(typed, url):
    if url:
        assert hub_url(typed) == url
    else:
        with pytest.raises(ValueError, match="is no hub's address"):
            hub_url(typed)
