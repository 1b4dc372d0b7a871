"""Sends the outbox to a hub on a thread of its own, and follows each run until the hub has given its verdict."""

import threading
from collections.abc import Callable
from typing import Literal, NamedTuple

from redmire.hub_api.errors import HubAway, Refusal
from redmire.hub_api.messages import HubRun
from redmire.languages.recognising import recognised
from redmire.resources.errors import NotFound, ResourceError
from redmire.rivals.contact import HubContact
from redmire.rivals.map_boards import why_not_sent
from redmire.rivals.outbox import Outbox
from redmire.storage.map_key import MapKey
from redmire.storage.replay import Replay, load_replay
from redmire.translation import message_of, translatable

_POLL_SECONDS = 0.5
_FIRST_RETRY_SECONDS, _LONGEST_RETRY_SECONDS = 1.0, 30.0
_ABOUT_THE_RUN = ("replay", "too_large")  # After any other refusal, the same run may be taken later.


class Delivery(NamedTuple):
    """How far a run has come. One that is `withheld` was never sent, since no hub would take it."""

    state: Literal["waiting", "pending", "ranked", "refused", "withheld"]
    reason: str = ""
    run: HubRun | None = None

    @property
    def is_settled(self) -> bool:
        return self.state not in ("waiting", "pending")


class Uploader:
    """`on_settled` is called on the uploader's thread."""

    def __init__(self, contact: HubContact, outbox: Outbox, on_settled: Callable[[str, Delivery], None]) -> None:
        self._contact, self._outbox, self._on_settled = contact, outbox, on_settled
        self.trouble = ""  # This says why runs are waiting, if the last try failed.
        self._deliveries: dict[str, Delivery] = {}
        self._changed = threading.Condition()
        self._woken = threading.Event()
        self._stopped = False
        self._thread = threading.Thread(target=self._work, name="uploader", daemon=True)
        self._thread.start()

    def expect(self, run_id: str) -> None:
        """Call this when a run has been put into the outbox."""
        self._note(run_id, Delivery("waiting"))
        self.try_now()

    def try_now(self) -> None:
        self.trouble = ""
        self._woken.set()

    def delivery(self, run_id: str) -> Delivery | None:
        return self._deliveries.get(run_id)

    def wait_for_verdicts(self, seconds: float) -> None:
        """Wait until every run has its verdict, or the hub is in trouble."""
        with self._changed:
            self._changed.wait_for(lambda: self.trouble or not self._unsettled(), seconds)

    def stop(self, patience: float = 0) -> None:
        """Give the runs that have not been sent this many seconds to go. The rest stay in the outbox."""
        with self._changed:
            self._changed.wait_for(lambda: self.trouble or not any(map(self._is_unsent, self._unsettled())), patience)
        self._stopped = True
        self._woken.set()

    def _work(self) -> None:
        retry = _FIRST_RETRY_SECONDS
        while not self._stopped:
            self._woken.clear()
            try:
                self._ask_for_verdicts()
                self._send_the_rest()
            except (HubAway, Refusal, ResourceError) as error:
                self._note_trouble(message_of(error))
                asked = error.retry_after if isinstance(error, Refusal) else None
                self._woken.wait(max(asked or 0, retry))
                retry = min(2 * retry, _LONGEST_RETRY_SECONDS)
            else:
                self._note_trouble("")
                retry = _FIRST_RETRY_SECONDS
                self._woken.wait(_POLL_SECONDS if self._unsettled() else None)

    def _ask_for_verdicts(self) -> None:
        for run_id, delivery in self._deliveries.copy().items():
            if delivery.state != "pending" or delivery.run is None:
                continue
            try:
                run = self._contact.client.run(delivery.run.id)
            except Refusal as refusal:
                if refusal.code != "not_found":
                    raise
                self._note(run_id, Delivery("waiting"))  # The hub may have gone back to a backup.
                continue
            self._note(run_id, Delivery(run.state, recognised(run.reason or ""), run))
            if run.state == "pending":
                return  # The later ones are behind it in the hub's queue.

    def _send_the_rest(self) -> None:
        for run_id in filter(self._is_unsent, self._unsettled()):
            if not self._stopped:
                self._send(run_id)

    def _send(self, run_id: str) -> None:
        try:
            replay = load_replay(self._outbox.path_of(run_id))
            if not isinstance(replay, Replay):
                raise ResourceError(translatable("The replay is from before there were hubs"))
            objection = why_not_sent(self._contact.url, replay.read_tape().header)
        except NotFound:  # Another copy of the game has dealt with it.
            with self._changed:
                self._deliveries.pop(run_id, None)
                self._changed.notify_all()
            return
        except ResourceError as error:
            self._note(run_id, Delivery("refused", message_of(error)), keeps_the_file=True)
            return
        self._note(run_id, Delivery("withheld", objection) if objection else self._upload(replay))

    def _upload(self, replay: Replay) -> Delivery:
        self._contact.join()  # The hub may have lost its players, or this one may have a name by now.
        try:
            run = self._contact.client.send(replay, map_version=MapKey.of(replay.result.map).hub_version)
        except Refusal as refusal:
            has_lost_its_map = replay.result.map and refusal.code == "not_found"
            if refusal.code in _ABOUT_THE_RUN or has_lost_its_map:
                return Delivery("refused", message_of(refusal))
            raise
        return Delivery(run.state, recognised(run.reason or ""), run)

    def _unsettled(self) -> list[str]:
        known = self._deliveries.copy()
        ids = dict.fromkeys([*self._outbox.run_ids(), *known])
        return [run_id for run_id in ids if run_id not in known or not known[run_id].is_settled]

    def _is_unsent(self, run_id: str) -> bool:
        return self._deliveries.get(run_id, Delivery("waiting")).state == "waiting"

    def _note(self, run_id: str, delivery: Delivery, *, keeps_the_file: bool = False) -> None:
        if delivery.is_settled and not self._stopped:
            if not keeps_the_file:
                self._outbox.remove(run_id)
            self._on_settled(run_id, delivery)
        with self._changed:
            self._deliveries[run_id] = delivery
            self._changed.notify_all()

    def _note_trouble(self, trouble: str) -> None:
        with self._changed:
            self.trouble = trouble
            self._changed.notify_all()
