"""python -m tools.transfer: how long a snapshot takes on several lines in memory, under each congestion controller."""

import tempfile
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

from redmire.app import STEP
from redmire.net import congestion
from redmire.net.dialler import Dialler, DirectRoutes
from redmire.net.link import Link
from redmire.net.listener import Listener
from redmire.net.wire import Address
from tools.rehearsal import BAD_LINE, Line, Rehearsal

_BYTES, _SETTLING_STEPS, _MOST_SECONDS = 2_000_000, 120, 120
_FAR = Line(delay=0.075)
# Each has the line while the connection settles, and the line while the snapshot is sent.
LINES = {
    "LAN": (Line(delay=0.0005), Line(delay=0.0005)),
    "150 ms": (_FAR, _FAR),
    "30 ms, then 150 ms": (Line(delay=0.015), _FAR),
    "2 Mbit/s": (Line(delay=0.015, bits_a_second=2e6), Line(delay=0.015, bits_a_second=2e6)),
    "bad line": (BAD_LINE, BAD_LINE),
}


def transfer(group: Rehearsal, before: Line, during: Line) -> tuple[float, float]:
    """Return the seconds that the snapshot takes, and the longest ping meanwhile."""
    host, guest = group.copies or (group.copy("Host"), group.copy("Guest"))
    host.is_stalled = guest.is_stalled = True
    listener, wire, links = Listener(), host.listen(Address(host.host, 0)), list[Link]()
    assert wire
    listener.add(wire)
    dialler, longest_ping = Dialler(listener.fingerprint, [DirectRoutes(guest, [wire.address])]), 0.0
    for step in range(-_SETTLING_STEPS, round(_MOST_SECONDS / STEP)):
        host.line = guest.line = replace(before if step < 0 else during)
        group.step()
        links += listener.deliver(links, host.now())
        for link in links:
            link.messages(host.now())
            if step == 0:
                link.send(bytes(_BYTES))
            link.flush()
        dialler.receive(guest.now())
        if dialler.link and dialler.link.messages(guest.now()):
            break
        longest_ping = max(longest_ping, dialler.link.ping if dialler.link else 0)
        if dialler.link and step < 0:
            dialler.link.send(b"")  # The guest opens the stream.
        dialler.flush()
    return step * STEP, longest_ping


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, closing(Rehearsal(Path(folder))) as group:
        for name, lines in LINES.items():
            for controller in (congestion.NAME, "reno", "cubic"):
                with patch.object(congestion, "NAME", controller):
                    seconds, ping = transfer(group, *lines)
                print(f"{name}, {controller}: {seconds:.1f} s, with a ping of up to {ping * 1000:.0f} ms")


if __name__ == "__main__":
    main()
