"""What differs between the systems that the tests run on."""

import ctypes
import os
import sys

import pytest

# Only with Mesa does SDL's offscreen driver give OpenGL; elsewhere the tests open real windows.
VIDEO_DRIVER = {"win32": "windows", "darwin": "cocoa"}.get(sys.platform, "offscreen")
UNDER_WINE = sys.platform == "win32" and hasattr(ctypes.cdll.ntdll, "wine_get_version")

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals, terminals, limits or file types")
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's devices, file names or display")


def need_quic():
    """Skips the test, or the whole module, under a Wine that is too old for extensions written in Rust."""
    if UNDER_WINE:
        reason = "this Wine cannot load cryptography"
        pytest.importorskip("cryptography.x509", reason=reason, exc_type=ImportError)
