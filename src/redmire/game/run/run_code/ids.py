"""The lists of ids.toml, by table."""

import tomllib
from pathlib import Path

_LISTS = tomllib.loads(Path(__file__).with_name("ids.toml").read_text(encoding="utf-8"))
VERSION_1: dict[str, list[str]] = _LISTS["version_1"]
ADDED: dict[str, list[str]] = _LISTS["added"]
