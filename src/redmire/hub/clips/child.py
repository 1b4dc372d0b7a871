"""The process that films one clip: `python -m redmire.hub.clips.child FOLDER SECOND PRIORITY`."""

import os
import runpy
import shutil
import sys
import threading
from pathlib import Path

import psutil
from msgspec.structs import replace

from redmire.content.builtin import builtin_content
from redmire.hub.checking.check import hubs_content
from redmire.hub_api.report import HIGHLIGHT_SECONDS
from redmire.storage.envelope import decode, packed
from redmire.storage.replay import REPLAY, Replay

REPLAY_FILE, CLIP_FILE = "run.replay", "clip.mp4"
_QUALITY = "--size=640x360", "--max-rate=3000"  # Without a cap, a crowd takes more than a phone's line carries.


def without_uploaders_text(data: bytes) -> bytes:
    """A replay's content, landmarks, names and mods could put any words into the picture."""
    replay = decode(REPLAY.open(data)[1], Replay)
    tape = replay.read_tape()
    tape = replace(tape, content=hubs_content(tape, builtin_content()), landmarks=[])
    return REPLAY.seal(replace(replay, tape=packed(tape), mods=[], info=None))


def _film(folder: Path, second: int, priority: int) -> None:
    threading.Thread(target=_end_with_the_parent, args=(folder,), daemon=True).start()
    psutil.Process().nice(priority)  # Before now, a busy machine could have kept an orphan from ending.
    replay, home = folder / REPLAY_FILE, folder / "home"
    replay.write_bytes(without_uploaders_text(replay.read_bytes()))
    home.mkdir()
    shot = f"--from={second}", f"--to={second + HIGHLIGHT_SECONDS}", *_QUALITY
    sys.argv[1:] = "replay", "video", str(replay), str(folder / CLIP_FILE), *shot, f"--home={home}"
    runpy.run_module("redmire", run_name="__main__")


def _end_with_the_parent(folder: Path) -> None:
    os.read(sys.stdin.fileno(), 1)  # The parent writes nothing, so this returns when its end of the pipe closes.
    shutil.rmtree(folder, ignore_errors=True)
    os._exit(1)


if __name__ == "__main__":
    _film(Path(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3]))
