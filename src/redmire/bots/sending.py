"""Sends a bot's best run to a hub's boards for bots. Each function raises HubAway, Refusal or ResourceError."""

import time
from collections.abc import Iterable
from pathlib import Path

from redmire.game.saving.saved_settings import saved_values
from redmire.hub_api.address import hub_url
from redmire.hub_api.eligibility import why_not_for_a_hub
from redmire.ranking import ranking
from redmire.resources.errors import ResourceError, explained
from redmire.rivals.contact import HubContact
from redmire.storage.replay import Replay, load_replay
from redmire.ui.wording.ranking import verdict_text

_VERDICT_SECONDS, _POLL_SECONDS = 300, 0.25


def joined_hub(address: str, home: Path) -> HubContact:
    """A bot's runs go under its owner's key and name. Also raises ValueError."""
    contact = HubContact(hub_url(address), home, lambda: saved_values(home).get("g_name", ""))
    with explained(f"Cannot make the home folder '{home}'"):
        home.mkdir(parents=True, exist_ok=True)
    contact.join()
    return contact


def send_best(hub: HubContact, replays: Iterable[Path]) -> str:
    """Send one run, since a board shows only the best. Returns a sentence about its place."""
    run = hub.client.send(_best_of(replays), bot=True)
    deadline = time.monotonic() + _VERDICT_SECONDS
    while run.state == "pending" and time.monotonic() < deadline:
        time.sleep(_POLL_SECONDS)
        run = hub.client.run(run.id)
    page = f"{hub.url}/runs/{run.id}"
    if run.state == "refused":
        raise ResourceError(f"The hub refused the best run. {run.reason}")
    if run.board is None or run.result is None:
        return f"The best run is sent, and waits to be checked: {page}"
    standing = hub.client.standing(run.board, hub.me().id)
    place = f", and your place among the bots is {standing.own.place:,} of {standing.entries:,}" if standing.own else ""
    return f"The best run is ranked with {run.result.score_text}{place}: {page}"


def _best_of(paths: Iterable[Path]) -> Replay:
    best: tuple[int, Replay] | None = None
    objection = ""
    for replay in map(load_replay, paths):
        assert isinstance(replay, Replay)
        verdict = ranking(replay).for_a_bot()
        objection = verdict_text(verdict) if verdict.reasons else why_not_for_a_hub(replay.read_tape().header)
        if not objection and (best is None or verdict.merit > best[0]):
            best = verdict.merit, replay
    if best is None:
        raise ResourceError(f"Nothing was sent, since no run can be ranked. The last one: {objection}")
    return best[1]
