"""python -m tools.lowest: use the lowest versions that pyproject.toml allows, and compare them with the usual ones.

Each set of versions hosts, plays a seeded game, films a part of it, steps the Gymnasium environment and ranks a run
on a hub.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

import av

from tools.environment import ROOT, install, python_in

FOLDER = ROOT / ".venv-lowest"
_ENVIRONMENT = os.environ | {"PYTHONPATH": str(ROOT / "src")}
GAME = (
    "host 127.0.0.1:0; leave; mod enable wisp; bot 1; play survival arena=dry_gulch difficulty=hard; god; "
    "spawn gravelord; wait 3600; die; wait 120; status"
)
EPISODE = """
import gymnasium, redmire.bots
with gymnasium.make("Redmire-v0") as env:
    env.reset(seed=1)
    print(sum(env.step([0, 0, 1, 0])[1] for _ in range(150)))
"""


def lowest_versions() -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    requirements = project["dependencies"] + [
        line for extra in ("bots", "hub") for line in project["optional-dependencies"][extra]
    ]
    return [re.sub(r">=([^,]+).*", r"==\1", requirement) for requirement in requirements]


def results_with(python: Path | str) -> dict[str, object]:
    with tempfile.TemporaryDirectory() as home:
        status = json.loads(_last_line(python, "-m", "redmire", "console", "--home", home, "--seed", "1", script=GAME))
        (replay,), video = Path(home).rglob("*.replay"), Path(home, "game.mp4")
        shot = ["--from", "1", "--to", "2", "--size", "320x240"]
        _last_line(python, "-m", "redmire", "replay", "video", str(replay), str(video), "--home", home, *shot)
        return {
            "game": {key: status[key] for key in ("tick", "kills", "checksum")},
            "video": _describe(video),
            "reward": float(_last_line(python, "-c", EPISODE)),
            "board": _ranked_on_a_hub(python, Path(home, "player")),
        }


def _ranked_on_a_hub(python: Path | str, home: Path) -> list[str]:
    """Return the place, the name and the score."""
    command = [str(python), "-P", "-m", "redmire", "hub", "serve", "--port", "0", "--data", str(home / "hub-data")]
    with subprocess.Popen(command, env=_ENVIRONMENT, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            url = re.findall(r"http://\S+", server.stdout.readline())[0]
            game = "-m", "redmire", "console", "--home", str(home), "--seed", "1"
            return _last_line(python, *game, script=f"hub {url}; play rush; wait 3000; board").split()[:3]
        finally:
            server.terminate()


def _last_line(python: Path | str, *arguments: str, script: str = "") -> str:
    command = [str(python), "-P", *arguments]
    done = subprocess.run(command, input=script, env=_ENVIRONMENT, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"This failed: {' '.join(command)}\n{done.stderr}")
    return done.stdout.splitlines()[-1]


def _describe(video: Path) -> dict[str, object]:
    """Return what must be the same whichever encoder wrote it."""
    with av.open(str(video)) as file:
        codecs = [stream.codec_context.name for stream in file.streams]
        frames = sum(1 for _ in file.decode(video=0))
    data = video.read_bytes()
    return {"codecs": codecs, "frames": frames, "streams": data.index(b"moov") < data.index(b"mdat")}


def main() -> None:
    install(FOLDER, lowest_versions())
    lowest, usual = results_with(python_in(FOLDER)), results_with(sys.executable)
    if lowest != usual:
        sys.exit(f"The lowest versions give other results: {lowest}, not {usual}")
    print(f"The lowest versions give the same results: {lowest}")


if __name__ == "__main__":
    main()
