"""The player's hub, if they have named one. Nothing here waits for the network.

future = link.ask(lambda hub: hub.client.board(board))    # It runs on another thread.
...
if future.done():
    page = future.result()                                # It raises one of HUB_ERRORS.
"""

import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from typing import TypeVar

from redmire.console.cvar import Cvar
from redmire.console.errors import ConsoleError
from redmire.console.log import Log
from redmire.hub_api.address import hub_url
from redmire.hub_api.errors import HubAway, Refusal
from redmire.hub_api.messages import HubPlayer
from redmire.resources.errors import ResourceError
from redmire.rivals.contact import HubContact
from redmire.rivals.outbox import Outbox
from redmire.rivals.uploader import Delivery, Uploader
from redmire.translation import message_of, translatable

AnswerT = TypeVar("AnswerT")

HUB_ERRORS = HubAway, Refusal, ResourceError
WHAT_IS_SENT = translatable(
    "From now on, each ranked run goes to this hub: its replay, with the names of its players and of your mods, and "
    "your public key. The hub sees your network address, and which maps you look at, install, play and like. Anyone "
    "who can reach it can see your name, your runs, the maps that you publish and whom you follow. "
    "Guests of a game that you host find you through it."
)
_GOODBYE_SECONDS = 3.0


class HubCvar(Cvar):
    def __init__(self) -> None:
        super().__init__(
            "cl_hub", "", "The hub that ranked runs go to, or nothing. The command hub sets it.", saved=True
        )

    def _read(self, text: str) -> tuple[str, float]:
        try:
            return super()._read(text and hub_url(text))
        except ValueError as error:
            raise ConsoleError(message_of(error)) from error


class HubLink:
    def __init__(self, home: Path, player_name: Cvar, log: Log) -> None:
        self.setting = HubCvar()
        self.outbox = Outbox(home)
        # These hear each run's id and verdict, within `step`.
        self.on_settled: list[Callable[[str, Delivery], None]] = []
        self.connection = 0  # It rises when the hub or the key becomes another, which outdates every answer.
        self._home, self._player_name, self._log = home, player_name, log
        self._contact: HubContact | None = None
        self._uploader: Uploader | None = None
        self._settled: deque[tuple[str, Delivery]] = deque()
        self.setting.watch(self.reconnect)

    @property
    def url(self) -> str:
        return self.setting.text

    @property
    def contact(self) -> HubContact | None:
        """It is for other threads, since its methods wait."""
        return self._contact

    @property
    def me(self) -> HubPlayer | None:
        """This is known once the hub has been asked for anything that needs it."""
        return self._contact.known_as if self._contact else None

    def adopt_name(self, me: HubPlayer) -> None:
        """A player who has not named themselves in the game takes the name that they chose on the hub."""
        if self._player_name.text == self._player_name.default:
            self._player_name.set(me.name)

    @property
    def trouble(self) -> str:
        """This says why runs are waiting, if they are."""
        return self._uploader.trouble if self._uploader else ""

    def delivery(self, run_id: str) -> Delivery | None:
        """Return how far a run of this launch has come, or None if it is not on its way to a hub."""
        return self._uploader.delivery(run_id) if self._uploader else None

    def submit(self, run_id: str, replay: Path) -> None:
        """Have a stored run sent, if there is a hub."""
        if self._uploader:
            try:
                self.outbox.add(run_id, replay)
            except ResourceError as error:
                self._log.error(f"{error}. Send it later with: hubsend {replay.stem}")
            else:
                self._uploader.expect(run_id)

    def ask(self, question: Callable[[HubContact], AnswerT], *, patience: float = 0) -> Future[AnswerT]:
        """With `patience`, it first waits that many seconds at most for the verdicts on runs that are on their way.

        Raises ConsoleError if there is no hub.
        """
        contact, uploader, future = self._contact, self._uploader, Future[AnswerT]()
        if contact is None or uploader is None:
            raise ConsoleError(translatable("You have named no hub; name one with: hub <url>"))

        def answer() -> None:
            try:
                uploader.wait_for_verdicts(patience)
                future.set_result(question(contact))
            except Exception as error:
                future.set_exception(error)

        if patience:
            uploader.try_now()
        # It is a daemon, so that quitting does not wait for a hub that is away.
        threading.Thread(target=answer, name="hub request", daemon=True).start()
        return future

    def step(self) -> None:
        while self._settled:
            run_id, delivery = self._settled.popleft()
            for listener in self.on_settled:
                listener(run_id, delivery)

    def reconnect(self) -> None:
        """Start afresh, since the hub or the player's key is another."""
        if self._uploader:
            self._uploader.stop()
        self._contact = self._uploader = None
        self.connection += 1
        if self.url:
            self._contact = HubContact(self.url, self._home, lambda: self._player_name.text)
            self._uploader = Uploader(self._contact, self.outbox, lambda *verdict: self._settled.append(verdict))

    def close(self) -> None:
        if self._uploader:
            self._uploader.stop(_GOODBYE_SECONDS)
            self.step()
