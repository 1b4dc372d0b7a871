"""The networks that friends meet on, and a game between whole copies on each."""

import sys
import time
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from tools.routers.gateway import start_gateway
from tools.routers.network import Internet, Machine, Nat
from tools.routers.programs import GIVE_UP_SECONDS, Game, Program, Status

# In a window, the simulation is loaded before anyone can join. A terminal loads it for its first run.
_LOAD = "play rush; wait 60; suspend; wait 60; echo loaded"
_HUB_PORT = 26680


@dataclass(frozen=True, kw_only=True)
class Case:
    name: str
    route: str  # The guests should come by this.
    hosts_nat: Nat = Nat.KEEPS_PORTS
    guests_nat: Nat | None = Nat.KEEPS_PORTS  # With None, the guests are on the host's LAN.
    guests: int = 1
    has_upnp: bool = False
    has_hub: bool = False
    from_the_list: bool = False  # The guest has no invite, and finds the game on the LAN.
    restarts_the_hub: bool = False


_RANDOM, _BLOCKED = Nat.RANDOM_PORTS, Nat.BLOCKS_UDP
CASES = (
    Case(name="One LAN", route="direct", guests_nat=None),
    Case(name="One LAN, from the list", route="direct", guests_nat=None, from_the_list=True),
    Case(name="A router with UPnP, and no hub", route="direct", has_upnp=True),
    Case(name="Two routers that keep ports", route="punched", has_hub=True),
    Case(name="The same, with the hub restarted", route="punched", has_hub=True, restarts_the_hub=True),
    Case(name="Two routers with random ports", route="relayed", hosts_nat=_RANDOM, guests_nat=_RANDOM, has_hub=True),
    Case(
        name="The same, with the hub and its relay restarted",
        route="relayed",
        hosts_nat=_RANDOM,
        guests_nat=_RANDOM,
        has_hub=True,
        restarts_the_hub=True,
    ),
    Case(name="UDP blocked at the guest's", route="relayed", guests_nat=_BLOCKED, has_hub=True),
    Case(name="UDP blocked at the host's, four players", route="relayed", hosts_nat=_BLOCKED, guests=3, has_hub=True),
)


class Outcome(NamedTuple):
    statuses: list[Status]  # The run is paused, and the host's comes first.
    connect_seconds: float  # This is the slowest guest's.
    hub_bytes_a_second: float  # The hub's machine has sent this much during play.
    forwarded_in_play: list[int]
    forwarded_at_the_end: list[int]


class HubServer:
    """`redmire hub serve --relay` on a server of its own."""

    def __init__(self, machine: Machine, data: Path) -> None:
        self._machine, self._data = machine, data
        self.url = f"http://{machine.address}:{_HUB_PORT}"
        self._program = self._start()

    def restart(self) -> None:
        self._program.stop()
        self._program = self._start()

    def name_in(self, game: Game) -> None:
        game.type(f"hub {self.url}; echo named")
        game.line_with("named")

    def _start(self) -> Program:
        options = "--relay", "--host", self._machine.address, "--port", str(_HUB_PORT), "--workers", "0"
        program = self._machine.start(sys.executable, "-m", "redmire", "hub", "serve", "--data", self._data, *options)
        program.line_with("Relaying at")
        return program


def play(internet: Internet, folder: Path, case: Case, ticks: int) -> Outcome:
    """Host, join and let the autopilot play that many ticks. Raises TimeoutError if a step never happens."""
    server, home = internet.server(), internet.home(case.hosts_nat)
    homes = [home, *(internet.home(case.guests_nat) if case.guests_nat else home for _ in range(case.guests))]
    host, *guests = games = [_start(each.machine(), folder, number) for number, each in enumerate(homes)]
    hub = HubServer(server, folder / "hub") if case.has_hub else None
    if case.has_upnp:
        start_gateway(home)
    for game in games:
        game.line_with("loaded")
    if hub:
        hub.name_in(host)
    invite = _open_the_lobby(host, case)
    connect_seconds = max(_join(host, guest, None if case.from_the_list else invite) for guest in guests)
    host.until(lambda status: status["net"]["players"] == len(games))
    host.type("play survival seed=1")
    _play_on(games, 30)
    if hub and case.restarts_the_hub:
        hub.restart()
        _play_on(games, 30)
    began, sent = time.monotonic(), server.traffic().sent
    _play_on(games, ticks)
    rate = (server.traffic().sent - sent) / (time.monotonic() - began)
    statuses, forwarded = _pause(games), home.forwarded_ports()
    host.wait()
    return Outcome(statuses, connect_seconds, rate, forwarded, home.forwarded_ports())


def _start(machine: Machine, folder: Path, number: int) -> Game:
    game = machine.game(folder / f"player{number}")
    game.type(f"g_name Player{number}; bot 1; {_LOAD}")
    return game


def _open_the_lobby(host: Game, case: Case) -> str:
    host.type("host")
    host.line_with("Invite: ")
    if case.has_upnp:
        host.line_with("Anyone with the invite")
    host.type("invite")
    host.status()
    return next(line for line in reversed(host.lines) if line.startswith("Invite: ")).split()[1]


def _join(host: Game, guest: Game, invite: str | None) -> float:
    """Return the seconds from the guest's command to their being in the lobby."""
    if invite is None:
        guest.until(lambda _: _lists_the_host(guest))
    began = time.monotonic()
    guest.type(f"join {invite}" if invite else "askjoin")
    if invite is None:
        host.line_with("asks to join")
        host.type("admit")
    guest.line_with("Joined the group")
    return time.monotonic() - began


def _lists_the_host(guest: Game) -> bool:
    guest.type("lan")
    guest.status()  # Its answer comes after the list.
    return any("Player0: 1 playing" in line for line in guest.lines)


def _play_on(games: list[Game], ticks: int) -> None:
    """Wait until every copy has a trooper, and is that far beyond where the host is now."""
    goal = games[0].until(lambda status: status["net"]["own"])["tick"] + ticks
    for game in games:
        game.until(lambda status: status["net"]["own"] and status["tick"] >= goal, seconds=GIVE_UP_SECONDS + ticks / 60)


def _pause(games: list[Game]) -> list[Status]:
    games[0].type("pause")
    tick = games[0].until(lambda status: status["paused"])["tick"]
    return [game.until(lambda status: status["tick"] == tick) for game in games]
