"""pyproject.toml names every library that the code imports, and does not count on another library to bring it."""

import ast
import functools
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
OURS = {"redmire", "tools"} | {path.stem for path in (ROOT / "tests").iterdir()}
providers = functools.cache(packages_distributions)


def imports_in(file):
    statements = ast.parse(file.read_bytes()).body
    for node in statements:  # It grows by the inner ones. No expression holds an import.
        for block in ("body", "orelse", "finalbody", "handlers", "cases"):
            statements += getattr(node, block, [])
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.partition(".")[0]


@pytest.mark.parametrize(
    ("folder", "leaving_out", "extras"),
    [
        ("src", ["src/redmire/bots", "src/redmire/hub"], []),
        ("src/redmire/bots", [], ["bots"]),
        ("src/redmire/hub", [], ["hub"]),
        ("tools", [], ["dev", "hub", "ppo"]),
        ("tests", ["tests/storage/released"], ["dev", "hub"]),
    ],
)
def test_every_imported_library_is_declared(folder, leaving_out, extras):
    requirements = PROJECT["dependencies"] + [
        line for name in extras for line in PROJECT["optional-dependencies"][name]
    ]
    declared = {canonicalize_name(Requirement(line).name) for line in requirements}
    importers = {
        module: file
        for file in (ROOT / folder).rglob("*.py")
        if not any(file.is_relative_to(ROOT / other) for other in leaving_out)
        for module in set(imports_in(file)) - sys.stdlib_module_names - OURS
    }
    assert "numpy" in importers
    undeclared = {
        module: file
        for module, file in importers.items()
        if declared.isdisjoint(map(canonicalize_name, providers().get(module, [module])))
    }
    assert undeclared == {}
