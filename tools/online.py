"""python -m tools.online [--minutes 30] [PART ...]: the figures of docs/online.md, on a network in memory."""

import argparse
import math
import random
import shutil
import statistics
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from redmire.app import STEP
from redmire.sim.compiling.loader import KernelLoader
from redmire.sim.header import TICKS_PER_SECOND
from redmire.sim.run import Run
from tools.rehearsal import BAD_LINE, Copy, Rehearsal

PRESSES = 300
SPUDSHOP = Path(__file__).parents[1] / "tests/storage/released/home_2/mods/spudshop"


def gathered(group: Rehearsal, copies: int, run: str) -> list[Copy]:
    """Start a run where nobody can die, which each copy's autopilot plays through its own line."""
    host = group.copy("Host")
    host.do("host; bot 1")
    for number in range(1, copies):
        group.copy(f"Guest{number}").do(f"join {host.invite}; bot 1")
    group.until(lambda: sum(len(member.troopers) for member in host.game.online.group.members) == copies)
    host.do(f"play {run}; god")
    group.until(lambda: all(copy.game.session.run_in_play for copy in group.copies))
    group.step(2 * TICKS_PER_SECOND)
    return list(group.copies)


def run_of(copy: Copy) -> Run:
    return copy.game.session.require_played().track.run


def endurance(group: Rehearsal, minutes: float) -> None:
    host, *guests = gathered(group, 4, "survival")
    steps, dry = round(minutes * 60 * TICKS_PER_SECOND), dict.fromkeys(guests, 0)
    for step in range(steps):
        before = [run_of(guest).ticks for guest in guests]
        group.step()
        for guest, ticks in zip(guests, before, strict=True):
            dry[guest] += run_of(guest).ticks == ticks
        if step % (20 * TICKS_PER_SECOND) == 0:
            host.do("killall")  # Otherwise the immortal players would gather a crowd that takes hours to simulate.
    resyncs = [copy.game.online.status()["resyncs"] for copy in guests]
    shares = ", ".join(f"{count / steps:.2%}" for count in dry.values())
    print(f"Four copies, {minutes:g} minutes: resyncs {resyncs}; frames without a tick {shares}")


def delay(group: Rehearsal, _: float) -> None:
    """Measure from the step that reads a key to the one that shows its tick, on the same guest."""
    guest = gathered(group, 2, "survival")[1]
    guest.do("bot 0")
    delays = []
    for press in range(PRESSES):
        group.step(20 + press % 7)
        guest.do("-moveright; +moveleft" if press % 2 else "-moveleft; +moveright")
        wanted = -127 if press % 2 else 127
        steps = group.until(lambda: run_of(guest).last_inputs["move_x"][1] == wanted)  # noqa: B023
        delays.append(steps - 1 - 2 * guest.line.delay / STEP)
    cuts = statistics.quantiles(delays, n=100)
    print(f"Ticks beyond the round trip: median {cuts[49]:.1f}, 95th percentile {cuts[94]:.1f}, most {max(delays):.1f}")


def steady_delay(group: Rehearsal, minutes: float) -> None:
    group.line.jitter = group.line.loss = 0
    print("Without jitter or loss. ", end="")
    delay(group, minutes)


def traffic(group: Rehearsal, _: float) -> None:
    """All four keep their aim and keys moving, in the same way both times."""
    host, guest, *_others = gathered(group, 4, "survival")
    for creatures in (100, 100_000):
        host.do(f"killall; spawn zombie {creatures}")
        group.step(30)
        sent, received, seconds, dice = guest.bytes_sent, guest.bytes_received, 5, random.Random(1)
        for step in range(seconds * TICKS_PER_SECOND):
            for copy in group.copies:
                copy.game.viewport.pointer = 640 + 300 * math.cos(step / 20), 360 + dice.uniform(-200, 200)
                if step % 10 == 0:
                    copy.do("bot 0; " + dice.choice("+-") + dice.choice(("moveleft", "moveright", "forward", "back")))
            group.step()
        up, down = (guest.bytes_sent - sent) / seconds / 1000, (guest.bytes_received - received) / seconds / 1000
        print(f"With {len(run_of(guest).world.creatures):,} creatures: {up:.1f} kB/s up, {down:.1f} kB/s down")


def mod_traffic(group: Rehearsal, _: float) -> None:
    """Both players stand still each time, so that the difference is the mod's."""
    shutil.copytree(SPUDSHOP, group.folder / "Host/mods/spudshop")
    host, guest = gathered(group, 2, "survival")
    for mod, mode in (("", "survival"), ("spudshop", "spud"), ("bazaar", "bazaar"), ("wisp", "survival")):
        guest.do("bot 0")
        host.do(f"bot 0; mod enable {mod}" if mod else "bot 0")
        host.do(f"play {mode}; god")
        group.step(4 * TICKS_PER_SECOND)
        sent, received, seconds = guest.bytes_sent, guest.bytes_received, 10
        group.step(seconds * TICKS_PER_SECOND)
        up, down = (guest.bytes_sent - sent) / seconds / 1000, (guest.bytes_received - received) / seconds / 1000
        print(f"With {mod or 'no mod'}: {up:.1f} kB/s up, {down:.1f} kB/s down")
        if mod:
            host.do(f"mod disable {mod}")


def joining(group: Rehearsal, _: float) -> None:
    group.line.bits_a_second = 10e6
    host, other = gathered(group, 2, "horde")
    host.do("bot 0; spawn zombie 20000")
    other.do("bot 0")
    group.step(10 * TICKS_PER_SECOND)
    newcomer, start, behind, longest = group.copy("Late"), run_of(host).ticks, 0, 0.0
    newcomer.do(f"join {host.invite}")
    host.is_stalled = True  # This lets its steps be timed.
    while not newcomer.game.online.status()["own"]:
        group.step()
        began, packing = time.perf_counter(), host.packer.seconds
        host.app.advance(STEP)
        longest = max(longest, time.perf_counter() - began - (host.packer.seconds - packing))
        behind = max(behind, run_of(host).ticks - run_of(other).ticks)
    print(
        f"Joining {len(run_of(host).world.creatures):,} creatures at 10 Mbit/s: playing after "
        f"{(run_of(host).ticks - start) / TICKS_PER_SECOND:.1f} s, with {newcomer.bytes_received / 1e6:.2f} MB; "
        f"packing on its thread {host.packer.seconds:.2f} s more; "
        f"the host's longest step {longest * 1000:.0f} ms; the other guest at most {behind} ticks behind it"
    )


def outage(group: Rehearsal, _: float) -> None:
    host, guest = gathered(group, 2, "survival")
    times = []
    for _outage in range(10):
        guest.line.is_down = True
        group.step(5 * TICKS_PER_SECOND)
        guest.line.is_down = False
        times.append(group.until(lambda: run_of(host).ticks - run_of(guest).ticks < 15) * STEP)
        group.step(3 * TICKS_PER_SECOND)
    print(f"Back in step after a 5 s outage: median {statistics.median(times):.1f} s, most {max(times):.1f} s")


PARTS: dict[str, Callable[[Rehearsal, float], None]] = {
    part.__name__: part for part in (delay, steady_delay, traffic, mod_traffic, joining, outage, endurance)
}


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure online play on a bad line.")
    parser.add_argument("--minutes", type=float, default=30, help="of game time, for endurance")
    parser.add_argument("parts", nargs="*", help=", ".join(PARTS))
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - PARTS.keys():
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    KernelLoader().wait()
    for part in arguments.parts or PARTS:
        with tempfile.TemporaryDirectory() as folder, closing(Rehearsal(Path(folder), BAD_LINE)) as group:
            PARTS[part](group, arguments.minutes)


main()
