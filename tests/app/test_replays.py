import os
import random
import zlib

import msgspec
import pytest
from driving import redmire

from redmire.replays import playable
from redmire.resources.errors import ResourceError
from redmire.resources.search import BUILT_IN_ASSETS, SearchPath
from redmire.storage import replay as replay_file
from redmire.storage.replay import decode_replay, encode_replay, load_replay, pack_tape, save_replay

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
    return msgspec.structs.replace(replay, tape=pack_tape(tape))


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
        "timescale 0.3; wait 100; god; xp 900; press space; wait 2; press 2; wait 60; give nuke; timescale 4; bot 1;"
        "wait 100; game_pause; wait 60; killall; give minigun; press escape; wait 100; die; wait 60",
        "mod enable beacon; bot 1; play survival; give flare_gun; wait 600",
        "mod launch beacon; wait 5; press enter; bot 1; wait 900",
    ],
)
def test_every_kind_of_run_verifies(game, home, script):
    assert verify(load_replay(record(game, script)), home) == ""


def test_a_replay_shows_the_ground_of_its_run(launch, game, path):
    ground, later = game.services.terrain.plan, launch(seed=2)
    later.services.session.queue(playable(load_replay(path), SearchPath(game.home), game.home).request())
    later.settle()
    assert later.services.terrain.plan == ground


def test_a_run_is_saved_once_when_another_takes_its_place(game, home):
    game.run("play rush; wait 10; play rush; wait 60; die; wait 60; play rush; wait 60")
    assert len(list((home / "replays").iterdir())) == 2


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


def test_a_replay_under_other_rules_still_shows_its_result(path, home):
    replay = load_replay(path)
    save_replay(path, msgspec.structs.replace(replay, rules_version=0, tape=msgspec.Raw(b"\xc0")))
    done = redmire("replay", "play", path, "--home", home)
    assert (done.returncode, done.stdout) == (1, f"{replay.result}\n")
    assert "other rules" in done.stderr


def test_other_content_is_named(path, home):
    (home / "content").mkdir()
    weapons = (BUILT_IN_ASSETS / "content/weapons.toml").read_text()
    (home / "content/weapons.toml").write_text(weapons.replace("clip = 6", "clip = 7"))
    with pytest.raises(ResourceError, match="other content"):
        verify(load_replay(path), home)


def test_a_changed_or_missing_mod_is_named_and_none_of_its_code_runs(game, home):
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
    with pytest.raises(ResourceError, match="'loud' 0, which has changed"):
        verify(replay, home)
    folder.rename(home / "gone")
    with pytest.raises(ResourceError, match="'loud' 0, which is not installed"):
        verify(replay, home)


def test_watching_pauses_changes_speed_and_takes_no_cheats(path, launch, home):
    game = launch()
    game.services.session.queue(playable(load_replay(path), SearchPath(home), home).request())
    game.run("wait 10; press space; wait 10; press space; press right; press right; wait 10")
    assert game.status()["tick"] == 50
    assert "No run is being played" in game.attempt("god")[0]
    game.wait(200)
    assert game.status()["checksum"] == load_replay(path).read_tape().final_checksum
    game.run("press escape; wait 60; press escape; wait 60")
    assert (game.state, len(list(path.parent.iterdir()))) == (0, 1)


def test_any_damaged_byte_or_cut_is_called_damage(path):
    def reading(data):
        try:
            return decode_replay(data)
        except ResourceError as error:
            return "damaged" if "damaged" in str(error) else error

    data = path.read_bytes()
    for at in range(0, len(data), 7):
        assert reading(data[:at]) == "damaged"
        # A few flips only make the compression say the same thing in another way.
        assert reading(data[:at] + bytes([data[at] ^ 0x10]) + data[at + 1 :]) in ("damaged", reading(data))


def test_a_replay_that_unpacks_past_the_limit_is_refused(path, monkeypatch):
    monkeypatch.setattr(replay_file, "MAX_BYTES", 1000)
    with pytest.raises(ResourceError, match="unpacks to more than"):
        decode_replay(path.read_bytes())


def test_fuzzed_records_are_refused_or_play_to_a_verdict(game, home):
    script = "mod launch beacon; wait 5; press enter; wait 3; spawn hound 3; xp 300; give nuke; wait 9"
    replay = load_replay(record(game, script))
    plain, dice, verdicts = msgspec.msgpack.encode(replay), random.Random(1), set()
    prefix = encode_replay(replay).removesuffix(zlib.compress(plain))
    for _ in range(FUZZ_ROUNDS):
        body = bytearray(plain)
        for _ in range(dice.choice((1, 1, 3))):
            body[dice.randrange(len(body))] = dice.choice((0, 1, 0x7F, 0xC0, 0xCF, 0xFF, dice.randrange(256)))
        try:
            verdicts.add(verify(decode_replay(prefix + zlib.compress(body)), home)[:7])
        except ResourceError:
            verdicts.add("refused")
    assert {"refused", "Differs"} <= verdicts <= {"refused", "Differs", ""}
