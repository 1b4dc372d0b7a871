"""A host plays a map with a guest who does not have it."""

from types import SimpleNamespace

from map_play import CAMPAIGN, shelve, write_map
from sample_maps import png

from redmire.states.ids import State


def test_a_guest_gets_a_maps_level_and_art_for_that_run_only(group):
    host, guest = group.gather("Ann", "Bo")
    write_map(host.home / "mods", CAMPAIGN.replace("speed = 90", "speed = 1"))
    library = guest.game.library
    host.do("map play toads 6.2")
    group.until(lambda: guest.game.session.is_shared and library.has_texture("game/natter"))
    assert (library.search.read("game/natter.png"), group.agreed_moment(host)[0] > 0) == (png(), True)
    assert group.status(guest)["map"] == group.status(host)["map"] is not None
    host.do("killall")
    group.until(lambda: guest.game.machine.state is State.QUEST_RESULTS)
    assert guest.game.archive.won() == set()
    group.play(host)
    assert (library.has_texture("game/natter"), group.status(guest)["ranked"]) == (False, True)
    assert "natter" not in guest.game.session.run_on_screen.content.creatures
    assert group.errors(host) == group.errors(guest) == []


def test_a_dedicated_host_plays_an_installed_map_for_a_guest_who_lacks_it(group):
    host, leader, guest = group.gather("Box", "Ann", "Bo", first="sv_dedicated 1")
    for copy in (host, leader):
        shelve(SimpleNamespace(parts=copy.game), CAMPAIGN.replace("speed = 90", "speed = 1"))
    leader.do("map play toads")
    group.until(lambda: guest.game.session.is_shared and guest.game.library.has_texture("game/natter"))
    assert group.agreed_moment(leader)[0] > 0
    assert group.status(guest)["map"] == group.status(host)["map"] is not None
    assert group.errors(host) == group.errors(leader) == group.errors(guest) == []
