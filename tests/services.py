"""A real PostgreSQL and a real S3 server, each on 127.0.0.1 with a folder of its own."""

import itertools
import json
import os
import random
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import psycopg
import pytest
from obstore.exceptions import BaseError
from obstore.store import S3Store

PASSWORD = "never-to-be-printed"
# Debian keeps PostgreSQL's programs off the path, and `.ci/run` puts SeaweedFS into the project's folder.
_FOLDERS = [*Path("/usr/lib/postgresql").glob("*/bin"), Path(__file__).parents[1] / ".seaweedfs/bin"]
_numbers = itertools.count()


def program(name):
    """Return the program's path. Without it the test is skipped, except in CI."""
    if not (found := shutil.which(name, path=os.pathsep.join([*map(str, _FOLDERS), os.environ["PATH"]]))):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {name}")
    return found


def wait_until(condition, what, seconds=200):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.1)
    return result


def free_ports(count):
    """They lie below those that systems hand out, so no connection takes one while its server is down."""
    ports = []
    for port in random.SystemRandom().sample(range(10_000, 20_000), 200):
        with socket.socket() as probe:
            try:
                probe.bind(("127.0.0.1", port))
            except OSError:
                continue
        ports.append(port)
    return ports[:count]


class _Service:
    user = None

    def __init__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="redmire-"))  # Another user cannot enter pytest's folders.
        self.process = None

    def start(self):
        with (self.folder / "log").open("ab") as log:
            self.process = subprocess.Popen(self.command, stdout=log, stderr=log, cwd=self.folder, user=self.user)

        def is_up():
            assert self.process.poll() is None, (self.folder / "log").read_text()
            return self.answers()

        wait_until(is_up, type(self).__name__)

    def close(self):
        if self.process:
            self.stop()
        shutil.rmtree(self.folder)

    @contextmanager
    def outage(self):
        self.stop()
        try:
            yield
        finally:
            self.start()


class Postgres(_Service):
    def __init__(self):
        initdb = program("initdb")
        super().__init__()
        (self.port,) = free_ports(1)
        self.url = f"postgresql://hub:{PASSWORD}@127.0.0.1:{self.port}/postgres"
        (self.folder / "password").write_text(PASSWORD)
        if os.geteuid() == 0:  # It refuses to run as root.
            self.user = "postgres"
            shutil.chown(self.folder, self.user)
        # As on most servers, text sorts by a language's rules.
        options = "-D data -U hub -A scram-sha-256 --pwfile password -N -E UTF8 --locale C"
        options += " --locale-provider icu --icu-locale en"
        subprocess.run([initdb, *options.split()], cwd=self.folder, user=self.user, check=True, capture_output=True)
        self.command = [program("postgres"), "-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", "", "-F"]

    def empty_database(self):
        """Emptying the one database is much quicker than making another."""
        with psycopg.connect(self.url) as connection:
            connection.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
        return self.url

    def answers(self):
        try:
            psycopg.connect(self.url).close()
        except psycopg.OperationalError:
            return False
        return True

    def stop(self):
        """This is PostgreSQL's own way to crash: it cuts every connection, and recovers at the next start."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait()


class S3Server(_Service):
    def __init__(self):
        weed = program("weed")
        super().__init__()
        names = [f"{part}.port{kind}" for part in ("s3", "master", "volume", "filer") for kind in ("", ".grpc")]
        ports = dict(zip(names, free_ports(len(names)), strict=True))
        self._ports = ports.values()
        self.endpoint = f"http://127.0.0.1:{ports['s3.port']}"
        keys = [{"accessKey": "hub", "secretKey": PASSWORD}]
        identity = {"name": "hub", "credentials": keys, "actions": ["Admin", "Read", "Write", "List"]}
        (self.folder / "s3.json").write_text(json.dumps({"identities": [identity]}))
        options = "-dir=. -ip=127.0.0.1 -ip.bind=127.0.0.1 -master.telemetry=false -master.peers=none"
        options += " -master.electionTimeout=500ms -master.heartbeatInterval=50ms"
        options += " -master.volumeSizeLimitMB=64 -s3 -s3.config=s3.json -s3.port.iceberg=0"
        options += " -s3.localSocket=s3.sock -filer.localSocket=filer.sock -filer.saveToFilerLimit=1000000"
        self.command = [weed, "server", *options.split(), *(f"-{name}={port}" for name, port in ports.items())]

    @property
    def environment(self):
        return {"AWS_ENDPOINT_URL": self.endpoint, "AWS_ACCESS_KEY_ID": "hub", "AWS_SECRET_ACCESS_KEY": PASSWORD}

    def new_files(self):
        return f"s3://redmire/hub{next(_numbers)}"

    def names_in(self, url):
        folder = url.removeprefix("s3://redmire/") + "/"
        return {each["path"].removeprefix(folder) for each in self._store("s3://redmire").list(folder).collect()}

    def answers(self):
        try:
            self._store("s3://redmire").put("probe", b"up")  # SeaweedFS makes the bucket for its admin.
        except (BaseError, OSError):
            return False
        return True

    def stop(self):
        self.process.kill()
        self.process.wait()
        for port in self._ports:  # No option moves these into the server's folder.
            for leftover in Path("/tmp").glob(f"seaweedfs-*-grpc-{port}.sock"):
                leftover.unlink()

    def _store(self, url):
        config = {"endpoint": self.endpoint, "access_key_id": "hub", "secret_access_key": PASSWORD}
        options = {"allow_http": True}
        return S3Store.from_url(url, config=config, client_options=options, retry_config={"max_retries": 0})
