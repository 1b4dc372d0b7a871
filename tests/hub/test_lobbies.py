import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from hubs import HOSTILE_NAMES, LocalHub, fetch

from redmire.hub.moderation import Moderator
from redmire.hub.relay import coturn_program, place_at
from redmire.hub.store import relays
from redmire.hub_api.client import HubClient
from redmire.hub_api.errors import Refusal
from redmire.hub_api.lobbies import LOBBY_SECONDS, LobbyListing, LobbyState
from redmire.resources.errors import ResourceError

LOBBY, INVITE, OTHER = "a" * 32, "b" * 32, "c" * 32
PRIVATE = LobbyState({INVITE: b"details"})
PUBLIC = LobbyState({INVITE: b"details"}, LobbyListing("t" * 24, "rush", 1, 0, False))


def refusal(request, *arguments):
    with pytest.raises(Refusal) as caught:
        request(*arguments)
    return caught.value.code


def test_a_call_passes_between_two_servers_of_one_hub(any_hub):
    second = LocalHub(any_hub.folder, database=any_hub.database_url)
    try:
        host, guest = any_hub.player("Ann"), HubClient(second.url)
        host.put_lobby(LOBBY, PRIVATE)
        assert guest.find_lobby(INVITE).details == b"details"
        with ThreadPoolExecutor() as pool:
            heard, answer = pool.submit(host.listen, LOBBY, []), pool.submit(guest.call_host, INVITE, b"offer")
            (call,) = heard.result().calls
            host.answer_call(LOBBY, call.id, b"answer")
            assert (call.invite, call.offer, answer.result()) == (INVITE, b"offer", b"answer")
    finally:
        second.close()


def test_a_lobby_is_its_hosts_alone(start_hub):
    hub = start_hub()
    ann, bo = hub.player("Ann"), hub.player("Bo")
    ann.put_lobby(LOBBY, PRIVATE)
    assert refusal(bo.put_lobby, LOBBY, LobbyState({OTHER: b""})) == refusal(bo.put_lobby, OTHER, PRIVATE) == "taken"
    assert refusal(bo.listen, LOBBY, []) == refusal(bo.answer_call, LOBBY, OTHER, b"") == "not_found"
    bo.close_lobby(LOBBY)
    assert bo.find_lobby(INVITE).details == b"details"


@pytest.mark.parametrize("ending", ["closed", "expired", "banned"])
def test_only_an_open_lobby_is_listed_and_gives_credentials(start_hub, ending):
    hub = start_hub()
    ann, guest = hub.player("Ann"), HubClient(hub.url)
    assert not ann.put_lobby(LOBBY, PRIVATE).relay
    assert guest.lobbies() == []
    with hub.hub.database.writing() as connection:
        relays.announce(connection, "203.0.113.1", 3478, "secret", time.time() + 1000)
    assert ann.put_lobby(LOBBY, PUBLIC).relay
    assert [lobby.host.name for lobby in guest.lobbies()] == ["Ann"]
    assert int(guest.find_lobby(INVITE).relay.username.split(":")[0]) <= time.time() + relays.CREDENTIAL_SECONDS
    if ending == "closed":
        ann.close_lobby(LOBBY)
    elif ending == "expired":
        hub.ahead = LOBBY_SECONDS + 1
    else:
        with hub.hub.database.writing() as connection:
            Moderator(connection).ban("Ann", banned=True)
        assert refusal(ann.put_lobby, LOBBY, PUBLIC) == "banned"
    assert guest.lobbies() == []
    assert refusal(guest.find_lobby, INVITE) == refusal(guest.call_host, INVITE, b"") == "not_found"


@pytest.mark.parametrize("limit", ["key_lobbies", "address_lobbies", "lobbies"])
def test_lobbies_are_limited_until_one_expires(start_hub, limit):
    hub = start_hub(**{limit: 1})
    ann, second = hub.player("Ann"), LobbyState({OTHER: b""})
    ann.put_lobby(LOBBY, PRIVATE)
    assert refusal(ann.put_lobby, OTHER, second) == "full"
    hub.ahead = LOBBY_SECONDS + 1
    ann.put_lobby(OTHER, second)
    assert ann.find_lobby(OTHER).details == b""


def test_calls_and_sizes_are_limited(start_hub, monkeypatch):
    monkeypatch.setattr("redmire.hub.web.lobby_api.CALL_SECONDS", 0.01)
    ann = start_hub(address_calls_a_minute=1).player("Ann")
    for state in (LobbyState({}), LobbyState({"x": b""}), LobbyState({INVITE: bytes(2049)})):
        assert refusal(ann.put_lobby, LOBBY, state) == "malformed"
    ann.put_lobby(LOBBY, PRIVATE)
    assert refusal(ann.call_host, INVITE, bytes(2049)) == "malformed"
    assert [refusal(ann.call_host, INVITE, b"") for __ in range(2)] == ["unanswered", "rate"]


def test_the_site_lists_a_lobby_with_its_hosts_name_as_text(start_hub):
    hub = start_hub()
    assert b"No lobby is public" in fetch(hub, "/lobbies").body
    hub.player(HOSTILE_NAMES[0]).put_lobby(LOBBY, PUBLIC)
    page = fetch(hub, "/lobbies").body.decode()
    assert f"redmire1{'t' * 24}@127.0.0.1:{hub.port}" in page
    assert "&lt;script&gt;" in page
    assert "<script>" not in page


def test_a_relay_says_what_it_lacks(monkeypatch, tmp_path):
    with pytest.raises(ResourceError, match="--relay-address"):
        place_at("127.0.0.1", 3478)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(ResourceError, match="apt install coturn"):
        coturn_program()
