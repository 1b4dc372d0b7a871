from pathlib import Path

import pytest

from redmire.resources import files


def test_a_file_that_windows_holds_for_a_moment_is_still_replaced(tmp_path, monkeypatch):
    refusals, replace = [PermissionError()] * 5, Path.replace

    def grudging(source, target):
        if refusals:
            raise refusals.pop()
        replace(source, target)

    monkeypatch.setattr(Path, "replace", grudging)
    monkeypatch.setattr(files, "_PAUSES", (0, 0))
    with pytest.raises(PermissionError), files.replacing(tmp_path / "a") as file:
        file.write(b"never")
    with files.replacing(tmp_path / "a") as file:
        file.write(b"whole")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"whole"]
