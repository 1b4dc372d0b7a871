import pytest

from redmire.resources.search import SearchPath


@pytest.fixture
def search(tmp_path, monkeypatch):
    """A search path over the empty folders `home`, `built_in` and `working` in `tmp_path`."""
    for name in ("home", "built_in", "working"):
        (tmp_path / name).mkdir()
    monkeypatch.chdir(tmp_path / "working")
    return SearchPath(tmp_path / "home", tmp_path / "built_in")
