"""Where a video may be written."""

import pytest
from driving import redmire


@pytest.fixture
def replay(game):
    game.run("play rush; wait 90; die; wait 90")
    return game.replays()[0]


@pytest.mark.slow
def test_a_video_replaces_no_file_of_another_kind(replay, home):
    notes = home / "notes.mp4"
    notes.write_text("my notes")
    refused = redmire("replay", "video", replay, notes, "--home", home)
    assert (refused.returncode, "--force" in refused.stderr, notes.read_text()) == (1, True, "my notes")
    # With --force it gets as far as the next mistake.
    assert "--from" in redmire("replay", "video", replay, notes, "--home", home, "--force", "--from", 99).stderr


def test_an_export_stays_in_the_home_folder(game, replay, home):
    try:
        (home / "videos").symlink_to(home.parent)
    except OSError:
        pytest.skip("needs symbolic links")
    game.attempt(f"watch {replay.name}; exportvideo")
    assert ["outside the home folder" in error for error in game.errors] == [True]
