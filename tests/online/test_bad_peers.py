"""A peer that breaks the rules is dropped and the game goes on; nothing that it sends reaches a kernel unchecked."""

import os
import random
from contextlib import suppress

import msgspec
import numpy as np
import pytest
from marks import slow
from msgspec.structs import replace

from redmire.net import messages, packing
from redmire.net.errors import Misbehaved, NetError
from redmire.net.invite import invite_in
from redmire.net.messages import (
    FROM_GUEST,
    FROM_HOST,
    Choose,
    CommandRequest,
    LobbyRequest,
    Moves,
    PlayerInfo,
    Say,
    decode,
    encode,
)
from redmire.net.mod_messages import ArtRequest, DrawingReceipt, ModAnswer, ModButton
from redmire.online import hosted_run
from redmire.sim.commands import Build, CallWave, God, PickPerk
from redmire.sim.header import CustomRules, RunHeader
from redmire.sim.inputs import INPUT

ROUNDS = int(os.environ.get("REDMIRE_FUZZ_ROUNDS", "300"))
MOD_TAGS = range(20, 30)  # `test_shared_mods.py` damages those that a host sends.


def mutated(data, dice):
    data = bytearray(data)
    for _ in range(dice.choice((1, 1, 2, 8))):
        place = dice.randrange(len(data) + 1)
        taken, given = dice.choice([(1, 1)] * 6 + [(0, 1), (1, 0), (4, 4)])
        data[place : place + taken] = bytes(dice.randrange(dice.choice((8, 128, 256))) for _ in range(given))
    return bytes(data)


@pytest.mark.parametrize(
    ("sent", "cause"),
    [
        ([b"\xc1"], "a malformed message"),
        ([encode(CommandRequest(1, PickPerk(0, "sprinter")))], "not theirs to give"),
        ([encode(Say("a"))] * 30, "too much chat"),
        *slow(
            ([encode(CommandRequest(1, God()))], "a malformed message"),
            ([encode(Say("a" * 201))], "a malformed message"),
            ([encode(ModButton("quit; a", 1, True, True, "F"))], "a malformed message"),
            ([encode(ModButton("a", 1, True, True, "F" * 25))], "a malformed message"),
            ([encode(ArtRequest("0" * 32, 0))] * 400, "more than 120 requests a second"),
            ([bytes(20_000)], "more than 16,384 bytes"),
            ([encode(CommandRequest(1, CallWave(hold=True)))], "not theirs to give"),
            ([encode(Moves(1, 1, [], 10**6, 0, 0))], "a tick that has not come"),
            ([encode(CommandRequest(1, Build(1, "wall", (0, 0))))] * 400, "more than 120 requests a second"),
            ([encode(Moves(0, 0, [], 0, 0, 0))] * 3000, "more than 300 messages a second"),
        ),
    ],
    ids=range(13),
)
def test_the_host_drops_a_guest_who_sends(group, sent, cause):
    host, guest, other = group.gather("Ann", "Bo", "Cy")
    group.play(host)
    for message in sent:
        guest.game.online.side._link.send(message)
    group.step(90)
    assert (cause in group.said(guest), guest.game.online.side, "Bo was dropped" in group.said(other)) == (
        True,
        None,
        True,
    )
    group.kill(guest)
    assert (group.agreed_moment(host)[0] > 140, group.status(host)["ranked"]) == (True, True)


def test_a_guest_who_does_not_lead_starts_and_ends_nothing(group):
    host, guest = group.gather("Ann", "Bo")
    group.play(host)
    for message in (Choose(RunHeader("rush"), None, ""), LobbyRequest("end"), LobbyRequest("pause")):
        guest.game.online.side.ask(message)
    group.step(60)
    assert (host.game.session.run_in_play.header.mode, group.status(host)["paused"]) == ("survival", False)


def test_a_guest_leaves_a_host_whose_snapshot_is_out_of_range(group, monkeypatch):
    def spoiled(save):
        (keyframe,) = save.resume_snapshot.keyframes
        snapshot = keyframe.snapshot | {"creatures": b"\x7f" * len(keyframe.snapshot["creatures"])}
        return packing.pack_save(
            replace(
                save, resume_snapshot=replace(save.resume_snapshot, keyframes=[replace(keyframe, snapshot=snapshot)])
            )
        )

    (host,) = group.gather("Ann")
    group.play(host)
    monkeypatch.setattr(hosted_run, "pack_save", spoiled)
    guest = group.join("Bo", host.invite)
    assert ("its snapshot is damaged" in group.said(guest), guest.game.session.live) == (True, None)


def test_damaged_packets_disturb_nobody(group):
    host, guest = group.gather("Ann", "Bo")
    dice, carry = random.Random(1), group.carry
    group.carry = lambda packet, *way: [carry(each, *way) for each in (mutated(packet, dice), packet)]
    late = group.join("Cy", host.invite)
    group.until(lambda: late.game.online.is_in_a_group)
    group.play(host)
    assert (group.agreed_moment(host)[0] > 0, group.errors(guest)) == (True, [])


def test_no_message_from_a_guest_breaks_the_host(group):
    host, guest = group.gather("Box", "Bo", first="sv_dedicated 1")
    group.play(guest, "siege")
    dice, side = random.Random(2), host.game.online.side
    samples = [
        *(PlayerInfo("Bo", ("ranger", None), True, True, "a"), Say("hi"), Moves(1, 9, [bytes(7)] * 2, 5, 0, 4)),
        *(
            CommandRequest(1, Build(0, "wall", (3400, 3216))),
            CommandRequest(1, PickPerk(0, "sprinter")),
            LobbyRequest("resync", 1),
        ),
        *(
            Choose(RunHeader("quest", quest="1.1", unlocked_perks=("a",)), 3, ""),
            Choose(RunHeader("a", rules=CustomRules()), 1, ""),
        ),
        *(ModAnswer(1, 0), ModButton("send", 0, True, True, "F"), DrawingReceipt(5), ArtRequest("0" * 32, 0)),
    ]
    (_, peer), understood = side._roster, 0
    for round_ in range(ROUNDS * 5):
        with suppress(Misbehaved):
            side._hear(peer, decode(FROM_GUEST, mutated(encode(dice.choice(samples)), dice)), group.now + round_)
            understood += 1
            host.app.advance(1 / 60)
    assert (understood > ROUNDS / 4, host.app.running) == (True, True)


def test_no_message_from_a_host_breaks_a_guest(group, monkeypatch):
    heard, real = [], messages.decode
    monkeypatch.setattr("redmire.online.guest.decode", lambda decoder, data: heard.append(data) or real(decoder, data))
    host, guest = group.gather("Ann", "Bo")
    group.play(host)
    host.do("spawn spider 3; say hi")
    group.step(9)
    dice, side, understood = random.Random(3), guest.game.online.side, 0
    samples = list({data[1]: data for data in heard if data[1] not in MOD_TAGS}.values())
    for _ in range(ROUNDS * 3):
        with suppress(NetError):
            side._hear(decode(FROM_HOST, mutated(dice.choice(samples), dice)))
            understood += 1
            guest.app.advance(1 / 60)
    assert (len(samples), understood > ROUNDS / 4, guest.app.running) == (5, True, True)


def test_no_text_breaks_the_reading_of_an_invite(group):
    (host,) = group.gather("Ann")
    dice, real, read = random.Random(4), invite_in(host.invite), set()
    for _ in range(ROUNDS * 5):
        with suppress(NetError):
            read.add(invite_in(mutated(host.invite.encode(), dice).decode(errors="replace")))
    assert read == {real}


@pytest.mark.parametrize("mode", ["survival arena=dry_gulch trooper=engineer difficulty=nightmare", *slow("siege")])
def test_a_snapshot_that_passes_the_check_can_be_played(game, mode):
    """Run it with NUMBA_BOUNDSCHECK=1 and an empty cache to have every index checked."""
    game.play(mode)
    game.run("bot 1; god; spawn gravelord; spawn spider 30; deploy drone; give rocket_launcher; wait 500")
    run, dice, passed = game.parts.session.latest_run, random.Random(5), 0
    whole, parts = run.snapshot(), run._parts()
    extremes = (0, 1, 2, 3, 5, 7, 63, 99, 127, 255, 256, 4095, 2**31 - 1, 2**40, -1, -2, 1e-30, 1e17, -1e17, np.nan)
    for _ in range(ROUNDS):
        name = dice.choice([name for name in whole if whole[name]] + ["status", "players", "creatures"] * 2)
        records = np.frombuffer(bytearray(whole[name]), parts[name].dtype)
        column = records
        while column.dtype.names:
            column = column[dice.choice(column.dtype.names)]
        with np.errstate(all="ignore"):
            column[dice.choice((..., dice.randrange(len(column))))] = np.array(dice.choice(extremes)).astype(
                column.dtype
            )
        snapshot = whole | {name: records.tobytes()}
        try:
            run.check(snapshot)
        except ValueError:
            continue
        passed += 1
        run.restore(snapshot)
        for _ in range(3):
            run.tick(np.ones(run.header.players, INPUT))
        assert msgspec.json.encode(run.result()) and run.checksum()
    run.restore(whole)
    assert ROUNDS / 4 < passed < ROUNDS
