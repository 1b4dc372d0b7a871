"""Real processes, real time and real UDP, on loopback."""

import json
import subprocess
import time

import pytest
from driving import COMMAND, verdict
from systems import posix_only

from redmire.net.invite import invite_in


class Terminal:
    def __init__(self, home, *arguments, stdin=subprocess.PIPE):
        command = [*COMMAND, "console", "--home", str(home), *arguments]
        self.process = subprocess.Popen(
            command, stdin=stdin, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
        )

    def line_with(self, text):
        return next(line for line in self.process.stdout if text in line)

    def type(self, text):
        print(text, file=self.process.stdin, flush=True)

    def until(self, holds):
        while True:
            self.type("status")
            if holds(status := json.loads(self.line_with('{"state"'))):
                return status
            time.sleep(0.05)


@posix_only  # on Windows, terminate() kills
@pytest.mark.slow
def test_a_dedicated_host_outlives_its_input_and_time_passes_while_a_guest_waits_for_its_own(tmp_path):
    host = Terminal(tmp_path / "host", "+sv_dedicated", "1", "+host", "127.0.0.1:0", stdin=subprocess.DEVNULL)
    guest = Terminal(tmp_path / "guest")
    with host.process, guest.process:
        try:
            guest.type("join " + host.line_with("Invite: ").split()[1])
            guest.until(lambda status: status["net"]["leads"])
            guest.type("play survival; say hello")
            host.line_with("<Trooper> hello")
            assert guest.until(lambda status: status["tick"] > 70)["net"]["resyncs"] == 0
            host.process.terminate()
            guest.line_with("The host has left")
            guest.process.stdin.close()
            assert guest.process.wait() == 0
        finally:
            host.process.kill()
            guest.process.kill()
    (replay,) = (tmp_path / "guest/replays").iterdir()
    assert verdict(replay, tmp_path / "guest") == ""


def test_a_port_in_use_and_a_bad_address_are_named(launch):
    first, second = launch(), launch()
    port = invite_in(first.run("host 127.0.0.1:0")[0]).addresses[0].port
    assert f"UDP port {port} is in use" in second.attempt(f"host 127.0.0.1:{port}")[0]
    assert ("is no address" in second.attempt("host a:b:c")[0], "online already" in first.attempt("host")[0]) == (
        True,
        True,
    )
    first.run("leave")
    assert second.run(f"host 127.0.0.1:{port}")[0].startswith("Invite: ")
