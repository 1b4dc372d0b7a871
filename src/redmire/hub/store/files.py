"""Where replays, reports, clips and maps are kept: in a folder or an S3 bucket. Each method raises ResourceError."""

import os
import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from pathlib import Path
from typing import Protocol

from obstore.exceptions import BaseError
from obstore.store import S3Store

from redmire.resources.errors import ResourceError, explained
from redmire.resources.files import move_over

_PATIENCE = timedelta(seconds=3)
_LONGEST_TRANSFER = timedelta(seconds=15)
_LONGEST_WRITE_SECONDS = 3600
_BUCKET_VARIABLES = "AWS_ENDPOINT_URL", "AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY"


class Files(Protocol):
    def put(self, name: str, data: bytes) -> None:
        """The file is whole and on disk when this returns, and before that it is as it was."""

    def get(self, name: str) -> bytes:
        """Raises NotFound if there is no such file."""

    def delete(self, name: str) -> None: ...

    def delete_half_written(self, now: float) -> None:
        """Delete what a process that died in `put` has left."""


def replay_name(player_id: int, digest: str) -> str:
    return f"replays/{player_id}/{digest}.replay"


def report_name(run_id: int) -> str:
    return f"reports/{run_id // 1000}/{run_id}.json"


def clip_name(run_id: int) -> str:
    return f"clips/{run_id // 1000}/{run_id}.mp4"


def map_report_name(player_id: int, digest: str) -> str:
    """A proof's report is written before its run has an id, so the reports of maps' runs are named as replays are."""
    return f"map-reports/{player_id}/{digest}.json"


def submission_name(player_id: int, digest: str) -> str:
    return f"submissions/{player_id}/{digest}"


def map_zip_name(player_id: int, digest: str) -> str:
    return f"maps/{player_id}/{digest}.zip"


def picture_name(player_id: int, digest: str, level: str) -> str:
    return f"maps/{player_id}/{digest}-{level}.jpg"


class FolderFiles:
    """obstore's own local store would not do, since it does not wait for the disk."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._partial = folder / "partial"  # Files are written here, so that what is left over is quick to find.

    def __str__(self) -> str:
        return f"'{self.folder}'"

    def put(self, name: str, data: bytes) -> None:
        path, partial = self.folder / name, self._partial / secrets.token_hex(8)
        with explained(f"Cannot write '{path}'"):
            for folder in (path.parent, self._partial):
                folder.mkdir(parents=True, exist_ok=True)
            try:
                with partial.open("xb") as file:
                    file.write(data)
                    file.flush()
                    os.fsync(file.fileno())
                move_over(partial, path)
            finally:
                partial.unlink(missing_ok=True)
            _wait_for_the_disk(path.parent)

    def get(self, name: str) -> bytes:
        with explained(f"Cannot read '{self.folder / name}'"):
            return (self.folder / name).read_bytes()

    def delete(self, name: str) -> None:
        with explained(f"Cannot delete '{self.folder / name}'"):
            (self.folder / name).unlink(missing_ok=True)

    def delete_half_written(self, now: float) -> None:
        with explained(f"Cannot empty '{self._partial}'"):
            for path in self._partial.glob("*"):
                with suppress(FileNotFoundError):
                    if path.stat().st_mtime < now - _LONGEST_WRITE_SECONDS:
                        path.unlink()


def _wait_for_the_disk(folder: Path) -> None:
    """Without this, a power cut could lose a file's name. Windows cannot open a folder."""
    if os.name == "posix":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


class BucketFiles:
    """The server's address and the keys must be given. Without keys, obstore would ask a cloud's metadata address."""

    def __init__(self, url: str) -> None:
        self._url = url
        if not re.fullmatch(r"s3://[\w.-]+(/[\w.-]+)*/?", url, re.ASCII):
            raise ResourceError("The files' URL looks like s3://bucket/folder")
        if missing := [name for name in _BUCKET_VARIABLES if not os.environ.get(name)]:
            raise ResourceError(f"For the files at {url}, set {' and '.join(missing)} in the environment")
        endpoint, key_id, secret = (os.environ[name].strip() for name in _BUCKET_VARIABLES)
        if not re.fullmatch(r"https?://([\w.-]+|\[[\da-f:]+\])(:\d{1,5})?(/[\w.-]*)*", endpoint, re.ASCII):
            raise ResourceError("AWS_ENDPOINT_URL looks like https://s3.example.org")
        with self._explained("open", ""):
            self._store = S3Store.from_url(
                url,
                config={"endpoint": endpoint, "access_key_id": key_id, "secret_access_key": secret},
                client_options={
                    "allow_http": endpoint.startswith("http:"),
                    "connect_timeout": _PATIENCE,
                    "timeout": _LONGEST_TRANSFER,
                },
                retry_config={"max_retries": 3, "retry_timeout": _PATIENCE},
            )

    def __str__(self) -> str:
        return self._url

    def put(self, name: str, data: bytes) -> None:
        with self._explained("write", name):
            self._store.put(name, data, use_multipart=False)

    def get(self, name: str) -> bytes:
        with self._explained("read", name):
            return bytes(self._store.get(name).bytes())

    def delete(self, name: str) -> None:
        with self._explained("delete", name):
            self._store.delete(name)

    def delete_half_written(self, now: float) -> None:
        """A bucket keeps nothing of a write that was cut off."""

    @contextmanager
    def _explained(self, verb: str, name: str) -> Iterator[None]:
        with explained(f"Cannot {verb} {self._url.rstrip('/')}/{name}"):
            try:
                yield
            except BaseError as error:
                raise ResourceError(str(error).partition("\n")[0]) from error
