import json
import os

import pytest
from systems import need_quic

from redmire.console.log import Level
from tools.rehearsal import Line, Rehearsal

need_quic()
SEED = int(os.environ.get("REDMIRE_LINE_SEED", "1"))


class Group(Rehearsal):
    def gather(self, *names, first=""):
        """The first hosts, and the others are in its lobby."""
        host = self.copy(names[0])
        host.do(f"{first}; host")
        return host, *(self.join(name, host.invite) for name in names[1:])

    def join(self, name, invite, first=""):
        guest = self.copy(name)
        guest.do(f"{first}; join {invite}")
        self.until(lambda: guest.game.online.is_in_a_group or not guest.game.online.side)
        self.step(30)
        return guest

    def play(self, leader, text="survival"):
        before = [copy.game.session.live for copy in self.copies]
        leader.do(f"play {text}")
        self.until(
            lambda: all(copy.game.session.live is not old for copy, old in zip(self.copies, before, strict=True))
        )
        self.step(60)

    def kill(self, copy):
        self.copies.remove(copy)
        copy.line.is_down = True
        self.killed.append(copy)

    def status(self, copy):
        return json.loads(copy.do("status")[-1])

    def said(self, copy):
        return "\n".join(line.text for line in copy.lines)

    def errors(self, copy):
        return [line.text for line in copy.lines if line.level is Level.ERROR]

    def agreed_moment(self, host):
        """Pause, and return the one tick and checksum that all copies come to."""
        host.do("pause")
        self.step(120)
        (moment,) = {(status["tick"], status["checksum"]) for status in map(self.status, self.copies)}
        host.do("pause")
        return moment


@pytest.fixture
def gather(tmp_path):
    groups = []

    def make(**line):
        groups.append(group := Group(tmp_path, Line(**line), SEED))
        group.killed = []
        return group

    yield make
    for group in groups:
        group.copies += group.killed
        group.close()


@pytest.fixture
def group(gather):
    return gather(delay=0.02)


@pytest.fixture
def bad(gather):
    return gather(delay=0.075, jitter=0.03, loss=0.05, copies=0.02)
