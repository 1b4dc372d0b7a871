"""The site's style sheet, and the game's own pictures and fonts."""

import functools
import hashlib
from pathlib import Path

import fontpkg
from starlette.responses import Response
from starlette.routing import BaseRoute, Mount
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

import redmire

STATIC = "/static/"
_OWN = Path(__file__).with_name("static")
_ASSETS = Path(redmire.__file__).with_name("assets")
_PICTURE_FOLDERS = "ground", "icons", "terrain", "ui"
_FONTS = {"display": "Russo One", "body": "Exo 2", "mono": "JetBrains Mono"}
_UNKNOWN_PICTURE = "icons/achievement/secret"
_CACHE_CONTROL = f"public, max-age={7 * 24 * 3600}"


class _CachedFiles(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = _CACHE_CONTROL
        return response


class _FontFiles(_CachedFiles):
    """Each font lies in a package of its own, so it is looked up by its face."""

    def __init__(self, family: str) -> None:
        self._file = Path(fontpkg.path(family)).resolve()
        super().__init__(directory=self._file.parent)

    def get_path(self, scope: Scope) -> str:
        return self._file.name if super().get_path(scope) == "font.ttf" else ""


def static_routes() -> list[BaseRoute]:
    return [
        *(Mount(f"{STATIC}{folder}", _CachedFiles(directory=_ASSETS / folder)) for folder in _PICTURE_FOLDERS),
        *(Mount(f"{STATIC}{face}", _FontFiles(family)) for face, family in _FONTS.items()),
        Mount(STATIC, _CachedFiles(directory=_OWN)),
    ]


def picture_url(name: str | None, otherwise: str = _UNKNOWN_PICTURE) -> str:
    """An old row may name a picture that the game no longer has."""
    return f"{STATIC}{name if name in _pictures() else otherwise}.png"


@functools.cache
def style_sheet_url() -> str:
    """The address changes with the file, so no browser shows a new page in an old style."""
    return f"{STATIC}site.css?{hashlib.sha256((_OWN / 'site.css').read_bytes()).hexdigest()[:8]}"


@functools.cache
def _pictures() -> frozenset[str]:
    files = (file for folder in _PICTURE_FOLDERS for file in (_ASSETS / folder).rglob("*.png"))
    return frozenset(file.relative_to(_ASSETS).with_suffix("").as_posix() for file in files)
