"""The parts of the Windows zip that can be tried anywhere. `python -m tools.platforms` tries the whole."""

import io
import struct
import sys
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from tools.foreign import LINUX_ARM, WINDOWS, unmet
from tools.portable import without_console
from tools.portable.launcher import launcher


def test_a_launcher_holds_the_icon_the_interpreter_and_the_script():
    stub = Path(pytest.importorskip("pip").__file__).parent / "_vendor/distlib/w64.exe"
    if not stub.exists():
        pytest.skip("this pip has no launchers")
    made = launcher(stub.read_bytes(), Image.new("RGBA", (128, 128), (1, 2, 3)), r"python\pythonw.exe", b"pass")
    assert zipfile.ZipFile(io.BytesIO(made)).read("__main__.py") == b"pass"
    size, place = struct.unpack_from("<II", made, made.index(b".icon\0") + 16)
    assert bytes((3, 2, 1, 255)) * 128 * 128 in made[place : place + size]
    assert made[place + size :].startswith(b"#!<launcher_dir>\\python\\pythonw.exe")


def test_what_only_the_other_system_needs_is_noticed(tmp_path):
    (tmp_path / "a-1.dist-info").mkdir()
    needs = ["a", 'colorama>=0.4; platform_system == "Windows"', 'b; extra == "more"']
    (tmp_path / "a-1.dist-info/METADATA").write_text("\nRequires-Dist: ".join(["Name: a", *needs]))
    assert (unmet(WINDOWS, tmp_path), unmet(LINUX_ARM, tmp_path)) == (["colorama>=0.4"], [])


def test_without_a_console_the_last_words_are_kept_for_a_message_box(monkeypatch):
    for name, value in {"argv": ["Redmire.exe", "--seed", "x"], "stdout": None, "stderr": None}.items():
        monkeypatch.setattr(sys, name, value)
    status, words = without_console.run()
    assert (status, "--seed" in words.splitlines()[-1]) == (2, True)
