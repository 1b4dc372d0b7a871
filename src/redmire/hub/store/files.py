"""Where replays, reports and clips are kept: in a folder, or in an S3 bucket. Each method raises ResourceError."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from pathlib import Path
from typing import Protocol

from obstore.exceptions import BaseError
from obstore.store import S3Store

from redmire.resources.errors import ResourceError, explained
from redmire.resources.files import replacing

_PATIENCE = timedelta(seconds=5)


class Files(Protocol):
    def put(self, name: str, data: bytes) -> None:
        """The file is whole and on disk when this returns, and before that it is as it was."""

    def get(self, name: str) -> bytes:
        """Raises NotFound if there is no such file."""

    def delete(self, name: str) -> None: ...


def replay_name(player_id: int, digest: str) -> str:
    return f"replays/{player_id}/{digest}.replay"


def report_name(run_id: int) -> str:
    return f"reports/{run_id // 1000}/{run_id}.json"


def clip_name(run_id: int) -> str:
    return f"clips/{run_id // 1000}/{run_id}.mp4"


class FolderFiles:
    """obstore's own local store would not do, since it does not wait for the disk."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def __str__(self) -> str:
        return f"'{self.folder}'"

    def put(self, name: str, data: bytes) -> None:
        path = self.folder / name
        with explained(f"Cannot write '{path}'"):
            path.parent.mkdir(parents=True, exist_ok=True)
            with replacing(path) as file:
                file.write(data)

    def get(self, name: str) -> bytes:
        with explained(f"Cannot read '{self.folder / name}'"):
            return (self.folder / name).read_bytes()

    def delete(self, name: str) -> None:
        with explained(f"Cannot delete '{self.folder / name}'"):
            (self.folder / name).unlink(missing_ok=True)


class BucketFiles:
    """The server's address and the credentials come from the usual AWS_* variables."""

    def __init__(self, url: str) -> None:
        self._url = url
        if not url.startswith("s3://"):
            raise ResourceError("The files' URL looks like s3://bucket/folder")
        with self._explained("open", ""):
            self._store = S3Store.from_url(url, retry_config={"max_retries": 3, "retry_timeout": _PATIENCE})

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

    @contextmanager
    def _explained(self, verb: str, name: str) -> Iterator[None]:
        with explained(f"Cannot {verb} {self._url.rstrip('/')}/{name}"):
            try:
                yield
            except BaseError as error:
                raise ResourceError(str(error).partition("\n")[0]) from error
