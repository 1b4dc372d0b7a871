"""The commands for backup and restore are taken from docs/hub-hosting.md."""

import os
import re
import shutil
import subprocess
from contextlib import closing
from pathlib import Path

import pytest
from hub_processes import Cluster, all_runs, audit, numbered_run
from hubs import LocalHub
from msgspec.structs import replace
from sample_maps import CONTENT, SECOND_QUEST, map_zip, proofs_for
from services import PASSWORD, program
from systems import posix_only

from redmire.hub_api.board import Board

pytestmark = [pytest.mark.slow, posix_only]

GUIDE = Path(__file__).parents[2] / "docs/hub-hosting.md"


def documented(title):
    return re.search(rf"```sh\n# {title}.*\n([^`]+)```", GUIDE.read_text("utf-8"))[1].splitlines()


def map_on(client, map_id):
    details = client.map(map_id)
    files = [(client.map_zip(version.id), client.map_picture(version.id)) for version in details.versions]
    return details.map.likes, files, [client.board(level.board) for level in details.levels]


@pytest.mark.parametrize("kind", ["SQLite", "PostgreSQL"])
def test_a_backup_of_a_running_hub_restores_it_as_it_was(request, tmp_path, kind):
    folders = [str(Path(program(name)).parent) for name in ("rclone", "sqlite3" if kind == "SQLite" else "pg_dump")]
    environment = {"PATH": os.pathsep.join([*folders, os.defpath]), "HOME": str(tmp_path)}
    postgres = s3 = None
    if kind == "PostgreSQL":
        postgres, s3 = request.getfixturevalue("postgres"), request.getfixturevalue("s3")
        remote = {"TYPE": "s3", "PROVIDER": "Other", "ENDPOINT": s3.endpoint}
        remote |= {"ACCESS_KEY_ID": "hub", "SECRET_ACCESS_KEY": PASSWORD}
        environment |= {f"RCLONE_CONFIG_S3_{name}": value for name, value in remote.items()}

    def empty_stores():
        shutil.rmtree(data := tmp_path / "data", ignore_errors=True)
        data.mkdir()
        urls = {"database": postgres.empty_database(), "files": s3.new_files()} if s3 else {}
        environment.update({f"REDMIRE_HUB_{name.upper()}": str(url) for name, url in {"data": data, **urls}.items()})
        return data, urls

    def run(command):
        subprocess.run(command, shell=True, check=True, cwd=tmp_path, env=environment)

    data, urls = empty_stores()
    copy_the_database, copy_the_files = documented(f"Back up {kind}")
    with closing(LocalHub(data, **urls)) as hub:
        ann, bob, honest = hub.player("Ann"), hub.player("Bob"), numbered_run(0)
        first = hub.verdict(ann, honest)
        old, new = map_zip(), map_zip(CONTENT + SECOND_QUEST)
        published = hub.publication(ann, old, proofs_for(old))
        bob.like(published.map)
        ann.publish(new, proofs_for(new))
        bob.send(numbered_run(1))
        bob.send(replace(honest, result=replace(honest.result, score=10**6)))
        run(copy_the_database)
        hub.check_all()
        expected = all_runs(hub), ann.board(Board("rush")), ann.replay(first.id), ann.report(first.id)
        expected_map = map_on(ann, published.map)
        hub.verdict(ann, numbered_run(2))
        run(copy_the_files)
    data, urls = empty_stores()
    environment["TIME"] = next(tmp_path.glob("hub-*")).stem.removeprefix("hub-")
    for command in documented(f"Restore {kind}"):
        run(command)
    with closing(LocalHub(data, **urls)) as hub:
        hub.check_all()
        ann = hub.player("Ann")
        assert (all_runs(hub), ann.board(Board("rush")), ann.replay(first.id), ann.report(first.id)) == expected
        assert map_on(ann, published.map) == expected_map
        assert hub.verdict(ann, numbered_run(2)).state == "ranked"
    audit(Cluster(tmp_path, **urls), s3)
