"""No request makes the database do more on a larger hub. SQLite counts its own steps, so nothing is timed."""

from contextlib import closing
from functools import partial

import pytest
from hubs import LocalHub, fetch, played, sample_verdict
from sample_maps import CONTENT, SECOND_QUEST, map_zip, proofs_for
from sqlalchemy import Engine, event, insert, select

from redmire.hub.store import schema
from tools.hub_speed.filling import fill
from tools.hub_speed.sizes import actions_on


def steps_on(folder, size, prepare):
    steps, counts = [], {}

    def count_steps(connection, *_):
        connection.connection.driver_connection.set_progress_handler(lambda: steps.append(None), 10)

    with closing(LocalHub(folder)) as hub:
        actions = prepare(hub, size)
        event.listen(Engine, "before_cursor_execute", count_steps)
        try:
            for name, action in actions.items():
                steps.clear()
                action()
                counts[name] = len(steps)
        finally:
            event.remove(Engine, "before_cursor_execute", count_steps)
    return counts


def with_runs(hub, size):
    fill(hub.hub.database, size)
    return actions_on(hub.hub, hub.url, sample_verdict())


def with_maps(hub, size):
    """The first map is real. The others are copies of its rows, each with a player of its own, and half are hidden."""
    ann = hub.player("Ann")
    hub.verdict(ann, played())
    hub.publication(ann, map_zip(), proofs_for(map_zip()))
    with hub.hub.database.writing() as connection:

        def copy(table, changes):
            first = connection.execute(select(table)).mappings().all()[-1]
            connection.execute(insert(table), [{**first, **changes(number)} for number in range(3, size // 4)])

        copy(schema.players, lambda n: {"id": n, "key": b"%d" % n, "folded_name": str(n)})
        copy(
            schema.maps,
            lambda n: {"id": n, "player_id": n, "latest_version_id": n, "likes": n % 7, "is_shown": n < size // 8},
        )
        copy(schema.map_versions, lambda n: {"id": n, "map_id": n})
        copy(schema.map_levels, lambda n: {"version_id": n})
        copy(schema.map_words, lambda n: {"map_id": n, "word": "other"})
        copy(schema.boards, lambda n: {"id": n, "map_version_id": n, "query": f"mode=quest&quest=6.1&map_version={n}"})
        copy(
            schema.runs,
            lambda n: {"id": n, "player_id": n, "map_version_id": n, "board_id": n, "opening": n, "ending": n},
        )

    def get(path):
        assert fetch(hub, path).status == 200

    paths = ["/", "/boards?mode=rush", "/api/boards", "/players/1", "/maps/1", "/runs/2", "/api/map-versions/1/picture"]
    lists = "", "&after=0_99", "&after=99_99", "&search=toad", "&author=1"
    paths += [f"/maps?order={order}{more}" for order in ("newest", "liked", "played") for more in lists]
    second = map_zip(CONTENT + SECOND_QUEST)
    return {path: partial(get, path) for path in paths} | {
        "publishing": partial(hub.publication, ann, second, proofs_for(second))
    }


@pytest.mark.slow
@pytest.mark.parametrize("prepare", [with_runs, with_maps])
def test_a_hub_of_ten_times_the_size_takes_hardly_more_steps(tmp_path, prepare):
    small, large = (steps_on(tmp_path / str(size), size, prepare) for size in (4000, 40_000))
    assert all(small.values())
    assert {name: (small[name], large[name]) for name in small if large[name] > 2 * small[name]} == {}
