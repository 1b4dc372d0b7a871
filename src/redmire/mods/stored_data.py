"""Which file has a mod's storage, as the mod's name and version change. No step loses what an earlier one wrote."""

import copy
import json
import os
from collections.abc import Callable
from pathlib import Path

from redmire.console.log import Log
from redmire.mods.discovery import FoundMod
from redmire.mods.keeping import MAX_STORED, ModFile, copy_file
from redmire.mods.versions import Migration, ModVersion, call_migration, is_upgrade
from redmire.resources.errors import ResourceError
from redmire.resources.files import check_size

_ENDING = ".json"
_UNKNOWN, _REPLACED = "unknown", "replaced"


class StoredData:
    """Beside `<id>.json` lies `<id>@<version>.json`, which is the file as it was before a migration."""

    def __init__(self, folder: Path, mod: FoundMod, present_id: Callable[[str], str], log: Log) -> None:
        self._folder, self._mod, self._present_id, self._log = folder, mod, present_id, log
        self.file = self._opened(folder / f"{mod.id}{_ENDING}")
        if self.file.version is None and (former := self._under_a_former_name()):
            self._take_over(former)
        if self.file.is_versioned and self._version > mod.version:
            self._go_back()
        self._had_data = bool(self.file.data)

    def bring_up_to_date(self, migration: Migration | None) -> None:
        """Give the data to the mod's version. If this raises, nothing has changed."""
        file, version = self.file, self._mod.version
        is_behind = file.version is None or is_upgrade(self._version, version)
        if migration and is_behind and self._had_data:
            data = copy.deepcopy(file.data)
            call_migration(migration, data, self._version)
            check_size(len(json.dumps(data, allow_nan=False)), MAX_STORED)
            copy_file(file.path, self._kept(self._version.number))
            file.data.clear()
            file.data |= data
        if is_behind:
            file.version = version.text
        file.is_versioned |= migration is not None

    @property
    def _version(self) -> ModVersion:
        return ModVersion(self.file.version or "")

    def _under_a_former_name(self) -> Path | None:
        """Return the file that was written last, of those that the mod's copies had while each had its own id."""
        own, names = self.file.path, {each.alias for each in (self._mod, *self._mod.passed_over)}
        paths = [path for path in self._files() if self._present_id(path.stem) == self._mod.id]
        paths = [path for path in paths if path == own or path.stem in names or own not in paths]
        latest = max(paths, key=lambda path: (path.stat().st_mtime_ns, path == own), default=own)
        return None if latest == own else latest

    def _take_over(self, former: Path) -> None:
        own = self.file.path
        try:
            if own.exists():
                copy_file(own, self._kept(_REPLACED))
        except ResourceError as error:
            self._log.error(str(error))
        else:
            self.file = self._opened(own, former)

    def _go_back(self) -> None:
        """An older version gets a file of its own, which begins as the last one that it can understand."""
        mod, newer, prefix = self._mod, self.file, f"{self._mod.id}@"
        labels = {path.stem.removeprefix(prefix): path for path in self._files() if path.stem.startswith(prefix)}
        fitting = [label for label in labels if label != _REPLACED and not ModVersion(label) > mod.version]
        source = labels[max(fitting, key=ModVersion)] if fitting else newer.path
        own = self._kept(mod.version.number)
        self.file = self._opened(own, None if own.exists() else source)
        self._log.warn(
            f"Mod '{mod.id}' is older than version {newer.version}, whose storage is kept for it. It uses '{own.name}'."
        )

    def _files(self) -> list[Path]:
        return [path for path in self._folder.glob(f"*{_ENDING}") if os.path.isfile(path)]  # noqa: PTH113 (never raises)

    def _kept(self, label: str) -> Path:
        return self._folder / f"{self._mod.id}@{label or _UNKNOWN}{_ENDING}"

    def _opened(self, path: Path, source: Path | None = None) -> ModFile:
        return ModFile(path, self._log.error, source)
