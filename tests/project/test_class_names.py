"""A class name means one thing, so that a search for it finds one class."""

import re
from collections import defaultdict
from pathlib import Path

import redmire

PACKAGE = Path(redmire.__file__).parent


def test_no_class_name_is_defined_twice():
    places = defaultdict(list)
    for file in sorted(PACKAGE.rglob("*.py")):
        for name in re.findall(r"^ *class (\w+)[(:\[]", file.read_text(encoding="utf-8"), re.MULTILINE):
            places[name].append(file.relative_to(PACKAGE).as_posix())
    assert places["App"] == ["app.py"]
    assert {name: files for name, files in places.items() if len(files) > 1 and not is_in_both_apis(files)} == {}


def is_in_both_apis(files):
    """The bots' API and the mods' API are never used together, and their names are promised to users."""
    return len(files) == 2 and files[0].startswith("bots/") and files[1].startswith("mods/api/")
