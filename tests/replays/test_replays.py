import os
import random
import zlib
from pathlib import Path

import msgspec
import pytest
from driving import redmire

from redmire.replays.opening import playable
from redmire.resources.errors import ResourceError
from redmire.resources.search import BUILT_IN_ASSETS, SearchPath
from redmire.sim.commands import Spawn
from redmire.sim.header import RULES_VERSION
from redmire.storage import envelope
from redmire.storage import tape as tapes
from redmire.storage.replay import REPLAY, decode_replay, load_replay

FUZZ_ROUNDS = int(os.environ.get("REDMIRE_FUZZ_ROUNDS", 300))


def record(game, script):
    game.run(script)
    checksum = game.status()["checksum"]
    game.close()
    (path,) = (game.home / "replays").iterdir()
    assert load_replay(path).read_tape().final_checksum == checksum
    return path


def verify(replay, home):
    return playable(replay, SearchPath(home), home).verify()


def edited(replay, edit):
    tape = replay.read_tape()
    edit(tape)
    return msgspec.structs.replace(replay, tape=envelope.packed(tape))


def save_replay(path, replay):
    path.write_bytes(REPLAY.seal(replay))


@pytest.fixture
def path(game):
    return record(game, "bot 1; play survival; wait 400; give shotgun; wait 200; die")


@pytest.mark.parametrize(
    "script",
    [
        *(f"bot 1; play {mode}; wait 900" for mode in ("survival", "rush", "horde", "typo")),
        "bot 1; timescale 10; play quest 1.1; wait 900",
        "bot 1; g_players 4; play survival; wait 1500",
        "play survival; wait",
        "g_players 2; play survival; +attack; +moveleft; wait 100; cv_friendlyFire 1; v_width 700; spawn spider 30;"
        "timescale 0.3; wait 100; god; xp 900; press space; wait 2; press 2; wait; press escape; wait 60;"
        "give nuke; timescale 4; bot 1;"
        "wait 100; game_pause; wait 60; killall; give minigun; press escape; wait 100; die; wait 60",
        "mod enable beacon; bot 1; play survival; give flare_gun; wait 600",
        "mod launch beacon; wait 5; press enter; bot 1; wait 900",
    ],
)
def test_every_kind_of_run_verifies(game, home, script):
    assert verify(load_replay(record(game, script)), home) == ""


def test_a_replay_shows_the_ground_of_its_run(launch, game, path):
    ground, later = game.parts.terrain.plan, launch(seed=2)
    later.run(f"watch {path.name}")
    later.settle()
    assert later.parts.terrain.plan == ground


def test_a_run_is_saved_once_when_another_takes_its_place(game, home):
    game.run("play rush; wait 10; play rush; wait 60; die; wait 60; play rush; wait 60")
    assert len(list((home / "replays").iterdir())) == 2


@pytest.mark.slow
def test_the_command_line_verifies_and_names_the_first_second_that_differs(path, home):
    good = redmire("replay", "verify", path.name, "--home", home)
    assert (good.returncode, good.stdout.splitlines()[1]) == (0, "Verified: all 600 ticks match")

    def steer_elsewhere(tape):
        tape.inputs[200 * 7 : 200 * 7 + 2] = b"\x55\x99"

    save_replay(path, edited(load_replay(path), steer_elsewhere))
    bad = redmire("replay", "verify", path, "--home", home)
    assert (bad.returncode, bad.stderr) == (1, "Differs in second 4: the checksum differs\n")


def test_a_raised_score_is_caught(path, home):
    replay = load_replay(path)
    forged = msgspec.structs.replace(replay, result=msgspec.structs.replace(replay.result, score=10**6))
    assert "the result is" in verify(forged, home)


def test_a_replay_under_newer_rules_still_shows_its_result(path, home):
    replay = load_replay(path)
    save_replay(path, msgspec.structs.replace(replay, rules_version=RULES_VERSION + 1, tape=msgspec.Raw(b"\xc0")))
    done = redmire("replay", "play", path, "--home", home)
    assert (done.returncode, done.stdout) == (1, f"{replay.result}\n")
    assert "newer Redmire" in done.stderr


def test_it_outlives_a_change_of_content(path, launch, home):
    (home / "content").mkdir()
    weapons = (BUILT_IN_ASSETS / "content/weapons.toml").read_text()
    (home / "content/weapons.toml").write_text(weapons.replace("clip = 6", "clip = 7"))
    assert verify(load_replay(path), home) == ""
    game = launch()
    game.run("bot 1; play survival; wait 400; die")
    changed = load_replay(game.parts.session.stored.replay)
    (home / "content/weapons.toml").unlink()
    assert verify(changed, home) == ""


def test_one_that_asks_for_too_much_work_is_refused_before_it_plays(path, home):
    with pytest.raises(ResourceError, match="past the limit"):
        verify(load_replay(Path(__file__).parent.parent / "storage/cases/manycommands.replay"), home)

    def flood(tape):
        tape.commands[:0] = [(0, Spawn("zombie", 20_000))] * 100

    with pytest.raises(ResourceError, match="past the limit at tick 0"):
        verify(edited(load_replay(path), flood), home)


def test_a_live_run_refuses_the_work_that_its_replay_could_not_hold(game, home, monkeypatch):
    monkeypatch.setattr(tapes, "FIRST_WORK", 10_000)
    game.play()
    assert "Too much at once" in game.attempt("spawn zombie 2000; killall;" * 9)[-2]
    assert verify(load_replay(record(game, "wait 2")), home) == ""


def test_it_outlives_a_change_to_its_mod_and_the_mod_itself_and_none_of_its_code_runs(game, home):
    folder = home / "mods" / "loud"
    folder.mkdir(parents=True)
    (folder / "mod.toml").write_text('name = "Loud"\napi = 1')
    (folder / "mod.py").write_text(
        "def start(game):\n"
        "    (game.folder / 'ran').touch()\n"
        "    game.add_content({'weapons': {'pistol': {'damage': 500}}})\n"
        "def tick(game, run, events):\n"
        "    run.add_score(1)\n"
    )
    replay = load_replay(record(game, "mod enable loud; bot 1; play survival; wait 300"))
    (folder / "ran").unlink()
    assert (verify(replay, home), (folder / "ran").exists()) == ("", False)
    (folder / "mod.py").write_text("")
    assert verify(replay, home) == ""
    folder.rename(home / "gone")
    assert verify(replay, home) == ""


def test_watching_pauses_changes_speed_and_takes_no_cheats(path, launch, home):
    game = launch()
    game.run(f"watch {path.name}")
    game.run("wait 10; press space; wait 10; press space; press right; press right; wait 10")
    assert game.status()["tick"] == 50
    assert "No run is being played" in game.attempt("god")[0]
    game.wait(200)
    assert game.status()["checksum"] == load_replay(path).read_tape().final_checksum
    game.run("press escape; wait 60; press escape; wait 60")
    assert (game.state, len(list(path.parent.iterdir()))) == (0, 1)


@pytest.mark.slow
def test_any_damaged_byte_or_cut_is_called_damage(path):
    def reading(data):
        try:
            return decode_replay(data)
        except ResourceError as error:
            return "damaged" if "damaged" in str(error) else error

    data = path.read_bytes()
    whole = reading(data)
    for at in range(0, len(data), 7):
        assert reading(data[:at]) == "damaged"
        # A few flips only make the compression say the same thing in another way.
        assert reading(data[:at] + bytes([data[at] ^ 0x10]) + data[at + 1 :]) in ("damaged", whole)


def test_a_replay_that_unpacks_past_the_limit_is_refused(path, monkeypatch):
    monkeypatch.setattr(envelope, "MAX_BYTES", 1000)
    with pytest.raises(ResourceError, match="unpacks to more than"):
        decode_replay(path.read_bytes())


@pytest.mark.slow
def test_fuzzed_records_are_refused_or_play_to_a_verdict(game, home):
    script = "mod launch beacon; wait 5; press enter; wait 3; spawn hound 3; xp 300; give nuke; wait 9"
    replay = load_replay(record(game, script))
    plain, dice, verdicts = msgspec.msgpack.encode(replay), random.Random(1), set()
    prefix = REPLAY.seal(replay).removesuffix(zlib.compress(plain))
    for _ in range(FUZZ_ROUNDS):
        body = bytearray(plain)
        for _ in range(dice.choice((1, 1, 3))):
            body[dice.randrange(len(body))] = dice.choice((0, 1, 0x7F, 0xC0, 0xCF, 0xFF, dice.randrange(256)))
        try:
            verdicts.add(verify(decode_replay(prefix + zlib.compress(body)), home)[:7])
        except ResourceError:
            verdicts.add("refused")
    forged = msgspec.structs.replace(replay, result=msgspec.structs.replace(replay.result, kills=99))
    verdicts.add(verify(forged, home)[:7])
    assert {"refused", "Differs"} <= verdicts <= {"refused", "Differs", ""}
