"""Which device is which player. A device is a pad's place, or None for keyboard and mouse."""

from collections.abc import Collection, Sequence

from redmire.console.cvar import Cvar
from redmire.content.schema import MAX_PLAYERS

Device = int | None


class Seats:
    """Devices that have not joined follow those that have: the keyboard, then the pads, and round again."""

    def __init__(self, players: Cvar) -> None:
        self._players = players
        self.devices: list[Device] = [None]
        self.own: tuple[int, ...] | None = None  # in an online run, the players at this machine
        self.used: list[Device] = []  # These have been touched, the latest first.

    @property
    def first(self) -> int:
        """The keyboard's hints and tools are for this player."""
        return self.own[0] if self.own else 0

    def here(self, players: int) -> Sequence[int]:
        return range(players) if self.own is None else self.own

    def player_of(self, device: Device, players: int) -> int:
        """A spectator's device gives -1."""
        others, here = (
            [each for each in (None, *range((device or 0) + 1)) if each not in self.devices],
            self.here(players),
        )
        return here[[*self.devices, *others].index(device) % len(here)] if here else -1

    def note_use(self, device: Device) -> None:
        if self.used[:1] != [device]:
            self.used = [device, *(other for other in self.used if other != device)]

    def forget_use(self, pad: int) -> None:
        self.used = [other for other in self.used if other != pad]

    def device_in_hand(self, player: int, players: int) -> Device:
        """Return the device that this player touched last, or else the one that their seat is for."""
        devices: list[Device] = [*self.used, *self.devices, None, *range(MAX_PLAYERS)]
        own = (each for each in devices if self.player_of(each, players) == player and not self.is_spare(each, players))
        return next(own, None)

    def is_spare(self, device: Device, players: int) -> bool:
        """A device is spare if each of several players has another."""
        players = len(self.here(players))
        return 1 < players <= len(self.devices) and device not in self.devices[:players]

    def empty(self, players: int, pads: Collection[int]) -> list[int]:
        return sorted(set(self.here(players)) - {self.player_of(device, players) for device in (None, *pads)})

    def lead(self, device: Device) -> None:
        """A lone player goes over to this device."""
        if len(self.devices) == 1:
            self.devices = [device]

    def join(self, device: Device) -> bool:
        if device in self.devices or len(self.devices) == MAX_PLAYERS:
            return False
        self._seat([*self.devices, device])
        return True

    def leave(self, device: Device) -> bool:
        """The last player stays."""
        if device not in self.devices or len(self.devices) == 1:
            return False
        self._seat([other for other in self.devices if other != device])
        return True

    def fit(self, pads: Collection[int]) -> None:
        """Seat as many as g_players asks for and there are devices for, and no pad that has been unplugged."""
        there: list[Device] = [None, *sorted(pads)]
        order = [device for device in self.devices if device in there]
        wanted = self._players.whole - (len(self.devices) - len(order))
        self._seat([*order, *(device for device in there if device not in order)][: max(wanted, 1)])

    def _seat(self, devices: list[Device]) -> None:
        self.devices = devices
        self._players.set(len(devices))
