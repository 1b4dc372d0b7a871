"""A run on several machines."""

import pytest
from driving import verdict
from marks import slow

from redmire.online.news import news_text
from redmire.platform.events import Focus, KeyDown, KeyUp
from redmire.states.ids import State


def tap(copy, key):
    copy.app.router.handle([KeyDown(key, letter=key), KeyUp(key)])


def replay_of(copy):
    return sorted((copy.home / "replays").glob("*.replay"), key=lambda path: path.stat().st_mtime_ns)[-1]


@pytest.mark.slow
def test_all_play_one_run_keep_its_result_and_stay_together(bad):
    host, guest = bad.gather("Ann", "Bo")
    watcher = bad.join("Cy", host.invite, "cl_spectate 1")
    guest.do("g_players 2; ui_troopers engineer")
    bad.step(30)
    bad.play(host)
    for copy in (host, guest):
        copy.do("+attack; +moveleft")
    bad.until(lambda: all(copy.game.machine.state is State.GAME_OVER for copy in bad.copies), 9000)
    statuses = list(map(bad.status, bad.copies))
    assert [player["trooper"] for player in statuses[0]["players"]] == ["ranger", "engineer", "ranger"]
    assert len({(each["tick"], each["checksum"], each["outcome"], each["net"]["resyncs"]) for each in statuses}) == 1
    assert [copy.game.archive.profile.totals().runs for copy in bad.copies] == [1, 1, 0]
    assert [copy.game.session.stored.ranking.reasons for copy in bad.copies] == [(), (), ("watched",)]
    assert [verdict(replay_of(copy), copy.home) for copy in bad.copies] == [""] * 3
    bad.play(host, "quest 1.1")
    assert (bad.agreed_moment(host)[0] > 0, bad.status(watcher)["quest"]) == (True, "1.1")
    assert [error for copy in bad.copies for error in bad.errors(copy)] == []


@pytest.mark.parametrize("mode", ["survival arena=dry_gulch mutators=night", *slow("rush", "horde", "daily")])
def test_every_co_op_mode(group, mode):
    host, guest = group.gather("Ann", "Bo")
    guest.do("bot 1")
    group.play(host, mode)
    group.step(200)
    assert (group.agreed_moment(host)[0] > 200, len(group.status(guest)["players"])) == (True, 2)


def test_a_guest_builds_in_a_wave(group):
    host, guest = group.gather("Ann", "Bo")
    group.play(host, "siege")
    host.do("nextwave")
    group.step(30)
    guest.do("build gun_1 3400 3216")
    group.step(30)
    siege = group.status(host)["siege"]
    assert (siege["fighting"], siege["scrap"], group.status(guest)["allies"]) == (True, 325 - 60, 2)


def test_a_guest_builds_calls_the_wave_and_picks_perks(group):
    host, guest = group.gather("Ann", "Bo")
    group.play(host, "siege")
    guest.do("build gun_1 3400 3216; nextwave")
    host.do("xp 30000")
    group.step(30)
    status = group.status(host)
    assert (status["siege"]["fighting"], guest.game.session.latest_run.world.allies["owner"][-1]) == (
        True,
        1,
    )
    due, tick = status["players"][1]["perks_due"], status["tick"]
    tap(guest, "space")
    group.step(40)
    tap(guest, "1")
    tap(guest, "2")
    group.step(30)
    players = group.status(host)["players"]
    assert (players[0]["perks"], len(players[1]["perks"]), players[1]["perks_due"]) == ({}, 1, due - 1)
    assert group.status(guest)["tick"] > tick + 60


def test_cheats_and_saves_are_the_hosts(group):
    host, guest = group.gather("Ann", "Bo")
    group.play(host)
    cheats = ["god", "give railgun", "die", "tune weapons.pistol.damage 99"]
    for text in [*cheats, "save", "load", "rewind 1", "restart", "suspend"]:
        assert "only the host" in guest.do(text)[0].lower(), text
    group.step(10)
    assert (group.status(host)["ranked"], group.status(guest)["ranked"]) == (True, True)


@pytest.mark.slow
def test_what_the_host_does_to_the_run_reaches_all(bad):
    host, guest = bad.gather("Ann", "Bo")
    bad.play(host)
    host.do("god; tune weapons.pistol.damage 99; save; spawn spider 300; timescale 2")
    bad.step(200)
    late, _ = bad.agreed_moment(host)
    assert (guest.do("get weapons.pistol.damage"), bad.status(guest)["ranked"]) == (
        ["weapons.pistol.damage = 99"],
        False,
    )
    for jump in ("rewind 3", "load"):
        host.do(f"timescale 1; {jump}")
        assert bad.agreed_moment(host)[0] < late
    assert (bad.status(guest)["net"]["resyncs"], bad.status(guest)["net"]["own"]) == (0, [1])


def test_the_hosts_mod_travels_as_data_and_a_guests_own_changes_nothing(group):
    code = "def tick(game, run, events):\n    if run.ticks == 90: game.print('ran'); run.spawn('{}', 3)"
    content = '[creatures.imp]\nlike = "zombie"\nname = "Imp"\nsprite = "game/imp"'
    for name, creature in (("Ann", "imp"), ("Bo", "spider")):
        (folder := group.folder / name / "mods" / "pests").mkdir(parents=True)
        (folder / "mod.toml").write_text('name = "Pests"\napi = 1')
        (folder / "mod.py").write_text(code.format(creature))
    (group.folder / "Ann/mods/pests/content.toml").write_text(content.replace("game/imp", "game/spider"))
    host, guest = group.gather("Ann", "Bo", first="mod enable pests")
    guest.do("mod enable pests")
    group.play(host)
    group.step(60)
    group.agreed_moment(host)
    world = guest.game.session.latest_run.world
    kinds = [world.creature_kinds[kind].id for kind in world.creatures["kind"]]
    assert (kinds.count("imp"), kinds.count("spider"), group.errors(guest)) == (3, 0, [])


def test_nothing_on_a_screen_stops_the_world_but_the_hosts_pause(group):
    host, guest = group.gather("Ann", "Bo")
    group.play(host)
    for copy in (host, guest):
        for stop in (KeyDown("grave"), KeyDown("grave"), Focus(False), KeyDown("escape")):
            tick = group.status(guest)["tick"]
            copy.app.router.handle([stop, KeyUp("grave")])
            group.step(40)
            assert group.status(guest)["tick"] >= tick + 39
    guest.do("pause")
    group.step(20)
    assert ("* Bo asks Ann to pause" in group.said(host), group.status(host)["paused"]) == (True, False)
    host.do("pause")
    tick = group.status(host)["tick"]
    group.step(90)
    assert (group.status(guest)["tick"], news_text(guest.game.online.group.pause)) == (
        tick,
        "Paused by Ann, as Bo asked",
    )


def test_ones_own_trooper_answers_in_the_next_frame_and_the_run_is_untouched(gather):
    group = gather(delay=0.1)
    host, guest = group.gather("Ann", "Bo")
    group.play(host)
    players, drawn = guest.game.session.latest_run.world.players, []
    start = float(players["x"][1])
    guest.do("+moveright")
    for step in range(70):
        guest.do("-moveright") if step == 30 else None
        group.step()
        with guest.game.online.predicted():
            drawn.append(float(players["x"][1]))
        assert step > 10 or players["x"][1] == start
    assert (drawn[0] > start, drawn[-1]) == (True, pytest.approx(players["x"][1], abs=0.5))
    assert all(-0.1 <= after - before <= 3.5 for before, after in zip(drawn, drawn[1:], strict=False))  # noqa: RUF007
    assert group.agreed_moment(host)


def test_no_tap_is_lost_on_a_bad_line(bad):
    host, guest = bad.gather("Ann", "Bo")
    bad.play(host)
    for _ in range(30):
        tap(guest, "q")
        bad.step(8)
    bad.step(30)
    swaps = "".join(str(buttons >> 3 & 1) for buttons in host.game.session.live.track.tape.inputs[13::28])
    assert swaps.count("01") == 30


@pytest.mark.slow
def test_a_newcomer_joins_in_mid_run_and_every_replay_verifies(bad):
    (host,) = bad.gather("Ann")
    bad.play(host)
    host.do("god; xp 2000; spawn zombie 500")
    bad.step(100)
    guest = bad.join("Bo", host.invite, "ui_troopers engineer")
    bad.until(lambda: bad.status(guest)["net"]["own"] == [1])
    bad.step(30)
    guest.do("+back")
    bad.step(60)
    first, second = bad.status(host)["players"]
    assert (second["trooper"], second["level"], second["y"] > first["y"] + 50) == ("engineer", first["level"], True)
    host.do("rewind 5")
    bad.until(lambda: len(bad.status(host)["players"]) == 2)
    bad.step(60)
    host.do("die")
    bad.step(120)
    assert [verdict(replay_of(copy), copy.home) for copy in bad.copies] == ["", ""]
    assert (guest.game.session.stored.summary, bad.status(guest)["net"]["resyncs"]) == (
        host.game.session.stored.summary,
        0,
    )


def test_a_run_that_was_begun_alone_can_be_opened(group):
    host = group.copy("Ann")
    group.play(host)
    host.do("host")
    guest = group.join("Bo", host.invite)
    group.until(lambda: group.status(guest)["net"]["own"] == [1])
    host.do("leave")
    group.step(90)
    assert [verdict(replay_of(copy), copy.home) for copy in group.copies] == ["", ""]


@pytest.mark.slow
def test_an_outage_stalls_nobody_else_and_ends_without_a_click(bad):
    host, guest, other = bad.gather("Ann", "Bo", "Cy")
    bad.play(host)
    host.do("god")
    ticks, place = [bad.status(copy)["tick"] for copy in (host, other)], bad.status(host)["players"][1]["x"]
    guest.line.is_down = True
    bad.step(300)
    assert [bad.status(copy)["tick"] - tick >= 297 for copy, tick in zip((host, other), ticks, strict=True)] == [
        True
    ] * 2
    assert ("autopilot holds" in bad.said(other), bad.status(host)["players"][1]["x"] != place) == (True, True)
    guest.line.is_down = False
    bad.until(lambda: bad.status(host)["tick"] - bad.status(guest)["tick"] < 15, 300)
    guest.do("+moveleft")
    bad.step(40)
    assert (host.game.session.latest_run.last_inputs[1]["move_x"], bad.agreed_moment(host)[0] > 0) == (
        -127,
        True,
    )


def test_a_slow_machine_stalls_nobody_and_catches_up(group):
    host, guest = group.gather("Ann", "Bo")
    group.play(host)
    tick = group.status(host)["tick"]
    for step in range(240):
        guest.is_stalled = step % 30 > 2
        group.step()
    guest.is_stalled = False
    group.step(90)
    assert (group.status(host)["tick"], group.status(guest)["tick"] > tick + 320) == (tick + 330, True)


@pytest.mark.slow
def test_one_who_is_killed_comes_back_to_their_own_seat(group):
    host, guest, _ = group.gather("Ann", "Bo", "Cy")
    group.play(host)
    group.kill(guest)
    group.step(200)
    again = group.join("Bo", host.invite)
    assert (group.status(again)["net"]["own"], len(group.status(host)["net"]["members"])) == ([1], 3)
    assert group.agreed_moment(host)


@pytest.mark.slow
def test_a_copy_that_differs_is_resynchronised_and_logs_it(bad):
    host, guest = bad.gather("Ann", "Bo")
    bad.play(host)
    guest.game.session.latest_run.world.players["health"][0] = 1
    bad.step(240)
    assert ("Resynchronising" in bad.said(guest), "Bo differed" in bad.said(host)) == (True, True)
    assert (bad.status(guest)["net"]["resyncs"], bad.agreed_moment(host)[0] > 0) == (1, True)
    guest.game.session.latest_run.world.players["kills"][0] += 1
    host.do("die")
    bad.step(300)
    assert (bad.status(guest)["net"]["resyncs"], verdict(replay_of(guest), guest.home)) == (2, "")


@pytest.mark.parametrize(("how", "told"), [("leave", "The host has left"), ("kill", "The host has gone")])
def test_if_the_host_goes_everyone_is_told_and_keeps_the_run(group, how, told):
    host, guest = group.gather("Ann", "Bo")
    group.play(host)
    guest.line.is_down = how == "kill"
    host.do("leave")
    group.until(lambda: guest.game.machine.state is State.GAME_OVER and not guest.game.online.side, 2000)
    assert (told in group.said(guest), guest.game.session.stored.summary.ticks >= 50) == (True, True)
    assert verdict(replay_of(guest), guest.home) == ""
    guest.do("play rush; +moveleft")
    group.step(60)
    assert group.status(guest)["mode"] == "rush"


@pytest.mark.slow
def test_on_a_bad_line_a_guest_nearly_always_has_a_tick_to_show_and_is_never_far_behind(bad):
    host, guest = bad.gather("Ann", "Bo")
    bad.play(host, "siege")
    ticks = []
    for _ in range(900):
        bad.step()
        ticks.append((host.game.session.latest_run.ticks, guest.game.session.latest_run.ticks))
    assert len({shown for _, shown in ticks}) > 0.98 * len(ticks)
    assert max(there - shown for there, shown in ticks[300:]) <= 9


@pytest.mark.slow
def test_a_run_that_the_host_sets_aside_and_continues_brings_everyone_back(group):
    host, guest = group.gather("Ann", "Bo")
    group.play(host)
    host.do("suspend; wait 120; resume")
    group.step(240)
    assert (guest.game.machine.state, group.status(guest)["net"]["own"]) == (State.GAMEPLAY, [1])
    assert (group.agreed_moment(host)[0] > 150, group.status(guest)["ranked"]) == (True, True)


def test_one_who_leaves_and_comes_back_keeps_the_run_once_and_results_name_the_players(group):
    host, guest = group.gather("Ann", "Bo")
    group.play(host)
    guest.do("leave")
    group.step(120)
    assert guest.game.archive.profile.totals().runs == 1
    guest.do(f"join {host.invite}")
    group.until(lambda: group.status(guest)["net"]["own"] == [1])
    group.step(30)
    host.do("die")
    group.until(lambda: guest.game.machine.state == State.GAME_OVER)
    totals = guest.game.archive.profile.totals()
    assert (totals.runs, totals.ticks) == (1, group.status(host)["tick"])
    assert len(list(guest.home.glob("replays/*"))) == 1
    assert [name.split() for name, _ in guest.app.screen._figures()[2:4]] == [["P1", "Ann"], ["P2", "Bo"]]


@pytest.mark.slow
def test_one_who_comes_as_the_run_begins_plays_at_once(group):
    host, leader = group.gather("Box", "Ann", first="sv_dedicated 1")
    leader.do("play survival")
    group.until(lambda: host.game.machine.pending_run)
    late = group.join("Bo", host.invite)
    group.step(60)
    assert (group.status(late)["net"]["own"], group.status(host)["tick"] - group.status(late)["tick"] < 9) == (
        [1],
        True,
    )


@pytest.mark.slow
def test_namesakes_who_crash_each_get_their_own_trooper_back(group):
    (host,) = group.gather("Ann")
    guests = [group.join(home, host.invite, "g_name Trooper") for home in ("one", "two")]
    group.play(host)
    for guest in guests:
        group.kill(guest)
    group.step(100)
    assert group.status(group.join("two", host.invite, "g_name Trooper"))["net"]["own"] == [2]


def test_no_mod_is_launched_and_a_mode_for_one_says_so(group):
    host, guest = group.gather("Ann", "Bo")
    group.play(host, "typo")
    assert ["cannot be launched online" in copy.do("mod launch bugout")[0] for copy in (host, guest)] == [True, True]
    assert ("is for 1; the others watch" in group.said(guest), group.agreed_moment(host)[0] > 0) == (True, True)
