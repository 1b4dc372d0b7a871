import struct
import time

import av
import numpy as np
import pytest
from driving import OFFSCREEN, redmire
from marks import slow
from systems import VIDEO_DRIVER

BLAST_TICK = 150


@pytest.fixture
def replay(game):
    game.play()
    game.run(f"god; wait {BLAST_TICK - game.status()['tick']}; give nuke; wait 90; die; wait 90")
    return game.replays()[0]


def film(replay, out, *options):
    return redmire("replay", "video", replay, out, "--home", replay.parent.parent, *options, env=OFFSCREEN)


def boxes_of(data):
    """The kinds of an MP4 file's outermost boxes, in order."""
    boxes, at = [], 0
    while at < len(data):
        size, kind = struct.unpack_from(">I4s", data, at)
        boxes.append(kind)
        at += size
    assert at == len(data)
    return boxes


@pytest.mark.slow
def test_a_video_has_its_range_with_picture_and_sound_in_step_and_can_stream(game, replay, home, tmp_path):
    game.close()
    before = {path: path.stat().st_mtime_ns for path in home.rglob("*") if path.is_file()}
    (video := tmp_path / "größe" / "a.mp4").parent.mkdir()
    done = film(replay, video, "--from", "2", "--to", "3", "--size", "320x240")
    assert (done.returncode, done.stderr.splitlines()[-1][-4:]) == (0, "100%")
    assert done.stderr.splitlines()[0] == "Seeking to 0:02"
    boxes = boxes_of(video.read_bytes())
    assert boxes.index(b"moov") < boxes.index(b"mdat")
    with av.open(video) as file:
        picture = file.streams.video[0]
        codec = picture.codec_context
        assert (codec.name, picture.average_rate, codec.width, codec.height) == ("h264", 60, 320, 240)
        light = np.array([frame.to_ndarray(format="gray").mean() for frame in file.decode(picture)])
    with av.open(video) as file:
        sound = np.concatenate([frame.to_ndarray()[0] for frame in file.decode(audio=0)])
    loudness = np.sqrt((sound[:44100].reshape(60, -1) ** 2).mean(axis=1))
    flash, bang = np.diff(light).argmax() + 1, (loudness > 2 * loudness[:25].max()).argmax()
    assert (len(light), loudness[:25].min() > 0.002) == (60, True)
    assert abs(flash - 30) <= 1 and abs(bang - flash) <= 1
    assert before == {path: path.stat().st_mtime_ns for path in home.rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    ("out", "options", "cause"),
    [
        ("a.mp4", ["--size", "321x240"], "two even numbers"),
        *slow(
            ("a.mp4", ["--from", "99"], "not within the replay"),
            ("a.mp4", ["--from", "2", "--to", "nan"], "after --from"),
            ("a.replay", [], "must end in .mp4"),
            ("no/a.mp4", [], "Cannot write"),
        ),
    ],
)
def test_a_refusal_names_its_cause_and_writes_nothing(replay, tmp_path, out, options, cause):
    done = film(replay, tmp_path / out, *options)
    assert (done.returncode > 0, cause in done.stderr, [path.name for path in tmp_path.iterdir()]) == (
        True,
        True,
        ["home"],
    )


@pytest.mark.slow
def test_the_theatre_exports_the_marked_range(game, replay, home, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", VIDEO_DRIVER)
    game.run(
        f"v_width 321; v_height 240; watch {replay.name}; pause; seek 0.25; press i; wait; seek 0.5; press o; wait"
    )
    game.tap("e")
    deadline = time.monotonic() + 120
    while game.parts.theatre.export and time.monotonic() < deadline:
        time.sleep(0.05)
        game.wait()
    (video,) = (home / "videos").iterdir()
    with av.open(video) as file:
        assert (file.streams.video[0].frames, game.parts.toasts.text) == (15, f"Saved videos/{video.name}")
