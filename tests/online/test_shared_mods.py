"""The host's mods reach guests as data: dialogs, actions, drawing, lines, sounds and art."""

import io
import os
import random
import shutil
import wave
import zlib
from contextlib import suppress
from pathlib import Path
from unittest.mock import Mock

import msgspec
import numpy as np
import pytest
from mods.making import folder_of
from online.test_bad_peers import MOD_TAGS, ROUNDS, mutated
from PIL import Image

from redmire.mods import received_art
from redmire.mods.drawing import DrawCall
from redmire.mods.fitting import ScreenNumber, worked_out
from redmire.mods.received_art import digest_of, keep_art, pack_art
from redmire.net import limits, messages
from redmire.net.errors import Misbehaved, NetError
from redmire.net.messages import FROM_HOST, decode, encode
from redmire.net.mod_messages import ActionOffer, ArtOffer, ModAnswer, ModButton, ModOffers, ModSound
from redmire.online.mod_data import pack_drawing, unpack_drawing
from redmire.resources.errors import ResourceError
from redmire.states.ids import State

SPUDSHOP = Path(__file__).parents[1] / "storage/released/home_2/mods/spudshop"
CODE = """
from redmire.mods.api import Option

def start(game):
    global send
    send = game.action("send", "Send", keys="f w")

    @game.command
    def ask(player: int) -> None:
        options = [Option("Yes", icon="ui/star"), Option("Never", enabled=False), "No"]
        game.choose("Well?", options, lambda option: game.print("answer", player, option), player=player)
        game.print("asked")

def tick(game, run, events):
    for player in send.presses():
        game.print("pressed", player, send.held(player))
        game.play_sound("sfx/sell")

def frame(game, dt):
    draw = game.draw
    draw.text(send.key(len(game.run.players) - 1), draw.width - 10, draw.height // 2)
    x, y = game.run.to_screen(700, 500)
    draw.sprite("ui/ring", x, y - 5, 2 * (game.run.to_screen(740, 500)[0] - x))
"""
IMP = '[creatures.imp]\nlike = "zombie"\nname = "Imp"\nsprite = "game/imp"'


def picture(side=8):
    Image.frombytes("RGB", (side, side), random.Random(1).randbytes(3 * side**2)).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def sound(seconds=0.1):
    with wave.open(file := io.BytesIO(), "wb") as writer:
        writer.setparams((1, 1, 8000, 0, "NONE", ""))
        writer.writeframes(bytes(round(8000 * seconds)))
    return file.getvalue()


def install(group, name, **files):
    folder_of(group.folder / name / "mods/probe", {"mod.toml": 'name = "Probe"\napi = 1', "mod.py": CODE} | files)


def install_art(group, side=8):
    art = {"assets/game/imp.png": picture(side), "assets/sfx/imp.wav": sound(), "assets/autoexec.txt": "quit"}
    install(group, "Ann", **art, **{"content.toml": IMP})


def playing(group, *guests, first=""):
    install(group, "Ann")
    copies = group.gather("Ann", *guests, first=f"mod enable probe; {first}")
    group.play(copies[0])
    return copies


def painted(copy):
    copy.app.mods.paint(canvas := Mock())
    return canvas


def said(group, copy, start):
    return [line for line in group.said(copy).splitlines() if line.startswith(start)]


def test_a_dialog_stops_the_world_and_only_its_player_answers(group):
    host, guest, other = copies = playing(group, "Bo", "Cy")
    host.do("ask 1; ask 0; ask 2")
    group.step(40)
    tick = group.status(host)["tick"]
    assert [copy.game.machine.state for copy in copies] == [State.GAMEPLAY, State.MOD_CHOICE, State.GAMEPLAY]
    assert (guest.app.mods.dialogs.first.options[0].icon, other.game.online.group.pause.name) == ("ui/star", "Bo")
    for copy, answer in ((other, (1, 0)), (guest, (1, 1)), (guest, (1, 3)), (guest, (0, 0))):
        copy.game.online.side._link.send(encode(ModAnswer(*answer)))
    host.do("press 1")
    for copy, keys in ((guest, "press 3; press 1"), (host, "press 1"), (other, "press escape")):
        group.step(40)
        assert {group.status(each)["tick"] for each in copies} == {tick}
        copy.do(keys)
    group.step(40)
    assert said(group, host, "answer") == ["answer 1 2", "answer 0 0", "answer 2 None"]
    assert ({copy.game.machine.state for copy in copies}, group.agreed_moment(host)[0] > tick) == (
        {State.GAMEPLAY},
        True,
    )
    assert "asked" not in group.said(guest)


@pytest.mark.slow
def test_a_dialog_comes_again_after_an_outage_and_closes_after_a_long_one(group):
    host, guest = playing(group, "Bo")
    host.do("ask 1")
    group.step(30)
    guest.line.is_down = True
    guest.do("press 1")
    group.step(300)
    guest.line.is_down = False
    group.step(300)
    guest.do("press 3")
    group.step(30)
    host.do("ask 1")
    guest.line.is_down = True
    assert group.until(lambda: not host.app.mods.dialogs.oldest) > 14 * 60
    assert said(group, host, "answer") == ["answer 1 2", "answer 1 None"]


def test_a_rewind_takes_a_dialog_away_and_leaving_closes_it(group):
    host, guest = playing(group, "Bo")
    host.do("ask 1")
    group.step(30)
    host.do("rewind 0.5")
    group.step(60)
    assert (guest.game.machine.state, said(group, host, "answer")) == (State.GAMEPLAY, [])
    host.do("ask 1")
    group.step(30)
    guest.do("leave")
    group.step(60)
    assert (said(group, host, "answer"), host.game.ticker.running) == (["answer 1 None"], True)
    assert (guest.game.machine.state, painted(guest).mock_calls, group.errors(guest)) == (State.GAME_OVER, [], [])


@pytest.mark.slow
def test_a_dedicated_host_keeps_the_dialog_of_its_only_player(group):
    host, guest = playing(group, "Bo", first="sv_dedicated 1")
    host.do("ask 0")
    group.step(30)
    guest.line.is_down = True
    group.step(17 * 60)
    guest.line.is_down = False
    group.step(300)
    guest.do("press 1")
    group.step(20)
    assert said(group, host, "answer") == ["answer 0 0"]


@pytest.mark.slow
def test_the_released_spudshop_is_played_on_a_dedicated_host_over_a_bad_line(bad):
    shutil.copytree(SPUDSHOP, bad.folder / "Box/mods/spudshop")
    host, first, second = bad.gather("Box", "Bo", "Cy", first="sv_dedicated 1; mod enable spudshop")
    bad.play(host, "spud")
    first.do("bot 1")
    host.do("god")
    bad.until(lambda: second.game.machine.state is State.MOD_CHOICE)
    assert second.app.mods.dialogs.first.title == "Shop: player 2"
    before = second.app.mods.dialogs.first
    host.do("save shop; load shop")
    bad.step(150)
    assert second.app.mods.dialogs.first is not before
    assert second.app.mods.dialogs.first[:3] == before[:3]
    second.do("press 6")
    bad.step(90)
    assert painted(second).text.call_args.args[0].startswith("WAVE 2")
    assert (bad.agreed_moment(host)[0] > 900, bad.errors(host), bad.errors(second)) == (True, [], [])


def test_a_guests_key_presses_the_action_for_their_own_player_only(group):
    host, guest = playing(group, "Bo")
    binds, guest.game.audio.play = guest.game.binds, Mock()
    assert (binds.keys_for("+host_send"), binds.changes()) == (["f"], [])
    guest.game.online.side._link.send(encode(ModButton("send", 0, True, True, "F")))
    guest.do("+host_send")
    group.step(20)
    guest.do("-host_send; bind k +host_send; unbind f")
    group.step(20)
    assert (said(group, host, "pressed"), host.app.mods.running[0].actions[0].held(1)) == (["pressed 1 True"], False)
    assert ("[host's mod] pressed 1 True" in group.said(guest), painted(guest).text.call_args.args[0]) == (True, "K")
    guest.game.audio.play.assert_any_call("sfx/sell", 1, 0)
    guest.do("leave")
    assert (guest.app.console.names.get("+host_send"), guest.app.mods.actions()) == (None, {})


def test_a_host_reaches_no_command_bind_or_file_of_a_guest(group):
    _, guest = playing(group, "Bo")
    guest.do('alias +host_mine quit; bind g "say hi"')
    side, before, guest.game.audio.play = guest.game.online.side, guest.game.binds.changes(), Mock()
    offers = [ActionOffer("a", name, "A", ("g", "w", "no key", key)) for name, key in (("attack", "h"), ("mine", "j"))]
    side._hear(ModOffers(tuple(offers)))
    for name in ("/etc/a", "../a", "c:/a"):
        side._hear(ModSound(name, 1, 0))
    group.step()
    table = guest.game.binds.table
    assert [table.get(key) for key in "gwhjf"] == ["say hi", "+forward", "+host_attack", None, None]
    assert (guest.game.binds.changes(), guest.game.audio.play.called) == (before, False)
    with pytest.raises(Misbehaved):
        side._hear(ModOffers(art=(ArtOffer("a", "0" * 32, limits.LARGEST_ART),) * 2))
    with pytest.raises(Misbehaved):
        decode(FROM_HOST, encode(ModOffers((ActionOffer("a", "a;quit", "A", ()),))))


def test_drawing_fits_the_guests_window_and_camera_and_is_sent_only_when_it_changes(group):
    host, guest = playing(group, "Bo", first="sv_dedicated 1")
    guest.game.settings.width.set(2000)
    guest.do("zoomin; +moveleft")
    (viewer,) = host.game.online.side._mods._viewers.values()
    sent = viewer.drawings_sent
    group.step(60)
    canvas, viewport = painted(guest), guest.game.viewport
    (width, height), (x, y), ring = viewport.size, viewport.on_screen(700, 500), canvas.image.call_args.args[1]
    assert canvas.text.call_args.args[1:3] == pytest.approx((width - 10, height / 2))
    assert (ring.center_x, ring.center_y, ring.width) == pytest.approx((x, y - 5, 80 * viewport.zoom))
    assert (viewer.drawings_sent, viewport.size != host.game.viewport.size) == (sent, True)


def test_a_guest_with_the_same_mod_sees_it_once_and_keeps_their_keys(group):
    install(group, "Ann")
    install(group, "Bo")
    host, guest = group.gather("Ann", "Bo", first="mod enable probe")
    guest.do("mod enable probe")
    group.play(host)
    guest.do("press f")
    group.step(20)
    assert (painted(guest).text.call_count, list(guest.app.mods.actions())) == (1, ["+send"])
    assert (len(said(group, host, "pressed 1")), said(group, guest, "pressed")) == (1, [])


@pytest.mark.slow
def test_a_busy_mod_is_held_to_the_limits(group):
    code = """import random
def frame(game, dt):
    for _ in range(1100):
        game.draw.rect(random.random(), 0, 1, 1)
    for _ in range(20):
        game.print("x" * 500)
"""
    install(group, "Ann", **{"mod.py": code})
    host, guest = group.gather("Ann", "Bo", first="mod enable probe")
    group.play(host)
    before = guest.bytes_received
    group.step(120)
    assert (painted(guest).fill.call_count, guest.game.online.is_in_a_group) == (limits.MOST_DRAW_CALLS, True)
    assert (guest.bytes_received - before) / 2 < limits.DRAWING_BYTES_A_SECOND + 25_000


def test_fitted_numbers_are_the_floats_that_they_stand_for():
    measures, width = (1, 900, 0, 0, 0, 0), ScreenNumber(1280, (0, 1, 0, 0, 0, 0))
    for sum_ in (lambda w: 10 - w / 2, lambda w: np.float64(3) + w * np.float32(2), lambda w: abs(-w) // 2 - w):
        assert (sum_(width), worked_out(sum_(width).terms, measures)) == (sum_(1280.0), sum_(900.0))
    assert ((np.arange(2) + width).tolist(), (np.arange(2) - width).tolist()) == ([1280, 1281], [-1280, -1279])


@pytest.mark.parametrize(
    "calls",
    [
        [DrawCall("rect", (float("nan"), 0, 1, 1), (1, 1, 1, 1))],
        [DrawCall("rect", ((0, 0, 0, 0, 0, 1e7), 0, 1, 1), (1, 1, 1, 1))],
        [DrawCall("rect", ((0,) * 7, 0, 1, 1), (1, 1, 1, 1))],
        [DrawCall("rect", (0, 0, 1, 1), (1, 1, 1, 1))] * (limits.MOST_DRAW_CALLS + 1),
        [DrawCall("text", (0, 0, 1, 1), (1, 1, 1, 1), "a" * limits.LARGEST_DRAWING)],
    ],
    ids=range(5),
)
def test_a_drawing_past_the_limits_is_refused(calls):
    with pytest.raises(Misbehaved):
        unpack_drawing(zlib.compress(encode(calls)))


@pytest.mark.slow
def test_art_reaches_a_late_guest_for_the_run_and_its_replay_only(gather):
    group = gather(delay=0.02, bits_a_second=2e6)
    install_art(group, side=300)
    (host,) = group.gather("Ann", first="mod enable probe")
    group.play(host)
    guest = group.join("Bo", host.invite)
    library = guest.game.library

    def sprite():
        return guest.game.session.run_on_screen.world.creature_kinds[-1].sprite

    group.until(lambda: guest.game.session.is_shared)
    assert sprite() != "game/imp"
    lags = []
    while not library.has_texture("game/imp") and len(lags) < 600:
        group.step()
        lags.append(host.game.session.latest_run.ticks - guest.game.session.latest_run.ticks)
    assert (sprite(), max(lags[30:]) < 20, group.agreed_moment(host)[0] > 0) == ("game/imp", True, True)
    kept = sorted(path.name for path in (guest.home / "received-art").rglob("*.*"))
    assert (kept, list(guest.home.glob("mods/*"))) == (["imp.png", "imp.wav"], [])
    guest.do("leave")
    group.step(100)
    guest.game.machine.request(State.MAIN_MENU)
    group.step(100)
    assert not library.has_texture("game/imp")
    guest.do(f"watch {next(guest.home.glob('replays/*.replay')).stem}")
    group.until(lambda: guest.game.session.playback)
    assert (library.has_texture("game/imp"), sprite(), group.errors(guest)) == (True, "game/imp", [])


@pytest.mark.parametrize(
    ("name", "data"),
    [
        *((name, picture()) for name in ("../a.png", "/a.png", "c:a.png", "nul.png", "A.png", ".a/b.png", "mod.py")),
        ("content/weapons.toml", b""),
        ("a.png", b"import os"),
        ("a.png", picture(20)),
        ("a.wav", picture()),
        ("a.wav", sound(31)),
    ],
    ids=range(12),
)
def test_a_bad_file_is_refused_and_nothing_is_kept(tmp_path, monkeypatch, name, data):
    monkeypatch.setattr(received_art, "MOST_PIXELS", 300)
    packed = msgspec.msgpack.encode({"good.png": picture(), name: data})
    with pytest.raises(ResourceError):
        keep_art(tmp_path, digest_of(packed), packed)
    assert list(tmp_path.iterdir()) == []


def test_the_oldest_art_is_forgotten_and_art_must_match_its_digest(tmp_path, monkeypatch):
    monkeypatch.setattr(received_art, "MOST_KEPT", 2)
    packs = [msgspec.msgpack.encode({f"{number}.png": picture()}) for number in range(3)]
    for age, packed in enumerate(packs):
        keep_art(tmp_path, digest_of(packed), packed)
        os.utime(received_art.folder_of(tmp_path, digest_of(packed)), (age, age))
    with pytest.raises(ResourceError, match="not those"):
        keep_art(tmp_path, digest_of(packs[0]), packs[1])
    assert sorted(path.name for path in tmp_path.rglob("*.png")) == ["1.png", "2.png"]


def test_a_host_packs_only_the_art_that_fits(tmp_path):
    files = {"a.png": picture(), "b.png": picture(99), "c.png": "print()", "d.py": "", "music/e.wav": sound()}
    packed, left_out = pack_art([folder_of(tmp_path, files)], 1000)
    assert (list(msgspec.msgpack.decode(packed)), len(left_out)) == (["a.png"], 2)


def test_no_message_about_mods_breaks_a_guest(group, monkeypatch):
    heard, real = [], messages.decode
    monkeypatch.setattr("redmire.online.guest.decode", lambda decoder, data: heard.append(data) or real(decoder, data))
    install_art(group)
    host, guest = group.gather("Ann", "Bo", first="mod enable probe")
    group.play(host)
    host.do("press f; wait 5; ask 1")
    group.step(30)
    dice, side, understood = random.Random(6), guest.game.online.side, 0
    samples = list({data[1]: data for data in heard if data[1] in MOD_TAGS}.values())
    drawing = zlib.decompress(pack_drawing(host.app.mods.draw_calls()))
    for _ in range(ROUNDS * 3):
        with suppress(NetError):
            unpack_drawing(zlib.compress(mutated(drawing, dice)))
        with suppress(NetError):
            side._hear(decode(FROM_HOST, mutated(dice.choice(samples), dice)))
            understood += 1
            guest.app.advance(1 / 60)
            painted(guest)
    assert (len(samples), understood > ROUNDS / 4, guest.app.running) == (6, True, True)
