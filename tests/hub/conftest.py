import os
from contextlib import closing

import psutil
import pytest
from marks import slow
from systems import need_quic

need_quic()  # A hub's signatures need the same library.


@pytest.fixture(autouse=True)
def no_cloud(monkeypatch):
    """Whatever this machine knows of a cloud, the tests' hubs do not."""
    for name in [name for name in os.environ if name.startswith(("AWS_", "REDMIRE_HUB_", "RCLONE_"))]:
        monkeypatch.delenv(name)


@pytest.fixture(scope="session")
def postgres():
    from services import Postgres

    with closing(Postgres()) as server:
        server.start()
        yield server


@pytest.fixture(scope="session")
def s3_server():
    from services import S3Server

    with closing(S3Server()) as server:
        server.start()
        yield server


@pytest.fixture
def s3(s3_server, no_cloud, monkeypatch):
    for name, value in s3_server.environment.items():
        monkeypatch.setenv(name, value)
    return s3_server


@pytest.fixture(params=["sqlite", *slow("postgresql")])
def any_hub(request, start_hub):
    """A hub on each kind of database in turn."""
    if request.param == "sqlite":
        return start_hub()
    return start_hub(database=request.getfixturevalue("postgres").empty_database())


@pytest.fixture
def local_cluster(tmp_path):
    from hub_processes import Cluster

    with closing(Cluster(tmp_path)) as cluster:
        yield cluster


@pytest.fixture
def shared_cluster(tmp_path, postgres, s3):
    from hub_processes import Cluster

    with closing(Cluster(tmp_path, postgres.empty_database(), s3.new_files())) as cluster:
        yield cluster


@pytest.fixture
def usual_priority(monkeypatch):
    """At the lowest priority, filming could wait for as long as other tests keep every core busy."""
    monkeypatch.setattr("redmire.hub.clips.filming.LOWEST_PRIORITY", psutil.Process().nice())
