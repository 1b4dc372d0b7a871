"""A stored run is finished once, and nothing of it is lost: not to a load, a backup, damage, a full disk or a mod."""

import errno
import os
import shutil
import struct
from contextlib import contextmanager

import pytest
from driving import verdict
from msgspec.structs import replace
from systems import posix_only

from redmire.states.ids import State
from redmire.storage.envelope import Envelope
from redmire.storage.replay import load_replay
from redmire.storage.save import SAVE, decode_save, encode_save

SHOP = '[modes.shop]\nlike = "rush"\nname = "Shop"\ndescription = "Buy."\n'
GIFTS = "def tick(game, run, events):\n    if run.ticks % 50 == 0: run.add_xp(1)\n"


def die(game):
    while game.parts.session.run_in_play:
        game.wait(60)
    game.settle()
    return game.parts.session.stored


def rows(game):
    return list(game.parts.archive.profile.rows_by_replay().values())


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def killed(game, home):
    """Close the game, and leave the home folder as a kill at this moment would have."""
    game.app.save()
    shutil.copytree(home, kept := home.with_name("kept"))
    game.close()
    shutil.rmtree(home)
    kept.rename(home)


@pytest.mark.slow
def test_loading_a_save_of_another_run_with_the_same_header_spares_the_played_one(game):
    game.run("play daily; wait 150; save; die; wait 150; play daily; wait 300")
    second = game.moment()
    game.run("load; wait 10; resume")
    assert (game.moment(), game.status()["ranked"]) == (second, True)


def test_loading_a_save_of_the_played_run_spares_it_while_it_is_ranked(game):
    game.run("play rush; wait 100; save; wait 100")
    later = game.moment()
    game.run("load; wait 10")
    assert game.status()["practice"]
    game.run("resume")
    assert (game.moment(), game.status()["ranked"]) == (later, True)


def test_a_journal_that_is_damaged_from_its_start_is_reported_once_and_kept(game, launch, home):
    game.run("play rush; wait 100; suspend")
    game.close()
    [journal] = home.glob("unfinished/*.journal")
    data = bytearray(journal.read_bytes())
    data[len(data) // 2] ^= 1
    journal.write_bytes(data)
    second = launch()
    assert "run is lost" in second.parts.toasts.text
    second.close()
    assert [path.read_bytes() for path in home.glob("unfinished/*.damaged")] == [data]
    assert launch().parts.toasts.text == ""


def test_loading_again_and_again_is_one_practice_run(game):
    game.run("play rush; wait 100; save; die; wait 100; load; wait 10; load; wait 10; save; wait 10; load")
    game.close()
    assert len(game.replays()) == 2


def test_a_run_keeps_its_id_through_saves_journals_its_row_and_its_replay(game, launch, home):
    game.run("play rush; wait 100; save; suspend")
    run_id = decode_save((home / "saves/quick.save").read_bytes()).info.id
    game.close()
    later = launch()
    later.run("resume")
    stored = die(later)
    assert (load_replay(stored.replay).info.id, [row.run_id for row in rows(later)]) == (run_id, [run_id])


@pytest.mark.slow
@pytest.mark.parametrize("first_life", ["dies", "gives up"])
def test_a_journal_that_a_backup_brings_back_is_practice_and_the_finished_run_stays(game, home, tmp_path, first_life):
    game.run("play rush; wait 200; suspend; wait 60")
    shutil.copytree(home / "unfinished", tmp_path / "backup")
    game.run("resume; wait 60")
    die(game) if first_life == "dies" else game.parts.session.give_up()
    before = rows(game), files(home / "replays")
    shutil.copytree(tmp_path / "backup", home / "unfinished", dirs_exist_ok=True)
    assert "practice" in game.run("resume")[-1]
    assert die(game).ranking.reasons == ("practice",)
    assert (rows(game)[:1], len(rows(game)), game.parts.archive.profile.totals().runs) == (before[0], 2, 1)
    assert before[1].items() < files(home / "replays").items()
    assert files(home / "unfinished") == {}


@pytest.mark.parametrize("then", ["suspend; wait 60", "wait 1"])
def test_an_earlier_moment_of_a_run_that_is_not_finished_is_practice_too(game, launch, home, tmp_path, then):
    game.run("play rush; wait 200; suspend; wait 60")
    shutil.copytree(home / "unfinished", tmp_path / "backup")
    game.run(f"resume; wait 100; {then}")
    shutil.copytree(tmp_path / "backup", home / "unfinished", dirs_exist_ok=True)
    other = launch()
    other.run("resume")
    assert other.status()["practice"]


def test_a_run_that_is_broken_off_has_a_part_until_its_whole_replaces_that(game, launch, home):
    game.run("play rush; wait 200")
    game.app.router.window_was_closed = True
    game.close()
    later = launch()
    (part,) = rows(later)
    later.run("resume; wait 60")
    assert (rows(later), part.part, len(later.replays())) == ([part], True, 1)
    assert die(later).place == 1
    (whole,), (path,) = rows(later), later.replays()
    assert (whole.part, load_replay(path).result, verdict(path, home)) == (False, whole.summary, "")


@pytest.fixture
def journal(game, home):
    """The journal of a killed game, and where its second entry begins."""
    game.app.autosave = lambda: None
    game.play()
    game.app.save()
    game.wait(500)
    killed(game, home)
    (path,) = (home / "unfinished").glob("*.journal")
    return path, 8 + struct.unpack_from("<I", path.read_bytes())[0]


@pytest.mark.parametrize("place", [1, 3, 5, 40], ids=["length", "length's top", "checksum", "data"])
def test_damage_in_a_journal_is_told_and_the_file_is_kept(journal, launch, home, place):
    path, second = journal
    data = bytearray(path.read_bytes())
    data[second + place] ^= 0x10
    path.write_bytes(data)
    game = launch()
    (refusal,) = game.attempt("resume")
    assert "damaged after 0:00, so the play from there to 0:08 is lost" in refusal
    assert (path.read_bytes(), game.state) == (data, State.MAIN_MENU)
    game.run("resume practice")
    assert game.status()["practice"]
    game.close()
    assert list(files(home / "unfinished").values()) == [data]
    assert launch().attempt("resume") == ["There is no run to continue"]


def test_zeros_that_a_power_cut_left_are_no_damage(journal, launch):
    path, _ = journal
    path.write_bytes(path.read_bytes()[:-30] + bytes(500))
    game = launch()
    assert (game.run("resume"), game.status()["ranked"]) == (["Continuing the run"], True)


@contextmanager
def full_disk():
    import resource
    import signal

    limits, handler = resource.getrlimit(resource.RLIMIT_FSIZE), signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)


@posix_only
def test_a_death_on_a_full_disk_is_not_forgotten(game, launch, home):
    game.run("play rush; wait 300")
    with full_disk():
        die(game)
        game.close()
    assert any("tries again" in error for error in game.errors)
    later = launch()
    assert later.attempt("resume") == ["There is no run to continue"]
    assert ([verdict(path, home) for path in later.replays()], files(home / "unfinished")) == ([""], {})


@posix_only
def test_its_score_is_stored_once_there_is_room(game, launch, home):
    game.run("play rush; wait 300")
    with full_disk():
        result = die(game).summary
    game.close()
    assert [(row.summary, row.ranked) for row in rows(launch())] == [(result, True)]
    assert ([verdict(path, home) for path in game.replays()], files(home / "unfinished")) == ([""], {})


@posix_only
def test_a_run_still_waits_if_there_is_no_room_to_take_it_up(game, home):
    game.run("play rush; wait 300; suspend; wait 60")
    with full_disk():
        refusal = game.attempt("resume")
    assert os.strerror(errno.EFBIG) in refusal[-1]
    game.run("resume")
    assert game.status()["ranked"]


@pytest.mark.slow
def test_a_part_stays_until_its_replacement_is_on_disk(game, launch, home, monkeypatch):
    game.run("play rush; wait 200; save; load; wait 1; play rush; wait 200; load; resume")
    before = rows(game), files(home / "replays")
    with monkeypatch.context() as patch:
        patch.setattr("redmire.storage.run_store.PENDING", "no folder/*")
        result = die(game).summary
        assert (rows(game), files(home / "replays")) == before
        game.close()
    assert result in [row.summary for row in rows(launch())]


@pytest.mark.parametrize("kind", ["format", "rules", "other"])
def test_save_replaces_neither_a_newer_save_nor_another_file(game, home, kind):
    game.run("play rush; wait 60; save")
    path = home / "saves/quick.save"
    save = decode_save(path.read_bytes())
    data = {
        "format": Envelope("save", SAVE.version + 1).seal(save),
        "rules": encode_save(replace(save, replay=replace(save.replay, rules_version=99))),
        "other": b"my notes",
    }[kind]
    path.write_bytes(data)
    assert ("choose another name" in game.attempt("save")[0], path.read_bytes()) == (True, data)
    path.write_bytes(encode_save(save)[:100])
    game.run("save; load")


def test_an_exception_in_a_mod_leaves_the_run_for_continue(game, launch):
    game.mod("crash", GIFTS + "    if run.ticks == 300: 1 / 0")
    game.attempt("mod enable crash; play survival; wait 400")
    assert (game.state, "waits under Continue" in game.app.screen.error) == (State.MODS, True)
    assert "'crash', which is not running" in game.attempt("resume")[0]
    game.close()
    later = launch()
    later.run("resume; wait 10")
    assert later.status()["tick"] == 310


@pytest.fixture
def shop(game):
    folder = game.mod("shop", GIFTS, SHOP)
    game.run("mod enable shop; play shop; wait 200; suspend; wait 60")
    return folder


def test_a_changed_mod_is_named_and_the_run_waits_until_it_is_put_back(game, shop):
    manifest = (shop / "mod.toml").read_text()
    (shop / "mod.toml").write_text(manifest + '\nversion = "2.0"')
    assert "of the mod 'shop', which is now at 2.0" in game.attempt("mod reload; resume")[-1]
    (shop / "mod.toml").write_text(manifest)
    game.run("mod reload; resume")
    assert die(game).place == 1


def test_continue_in_the_menu_asks_about_a_missing_mod(game, shop):
    game.run("mod disable shop")
    game.settle()
    game.click("Continue")
    game.click("Go back")
    assert game.state is State.MAIN_MENU
    game.click("Continue")
    game.click("Go on as practice")
    assert (game.state, game.status()["practice"], game.status()["mode"]) == (State.GAMEPLAY, True, "shop")


def test_a_mods_table_is_barred_to_a_run_that_goes_on_without_it(game, shop):
    game.run("resume; wait 5; mod reload; wait 5")
    assert game.status()["ranked"]
    game.run("mod disable shop; wait 5")
    assert not game.status()["ranked"]
