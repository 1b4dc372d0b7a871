"""No request makes the database do more on a larger hub. SQLite counts its own steps, so nothing is timed."""

from contextlib import closing

import pytest
from hubs import LocalHub, sample_verdict
from sqlalchemy import Engine, event

from tools.hub_speed.filling import fill
from tools.hub_speed.sizes import actions_on


def steps_on(folder, size):
    steps, counts = [], {}

    def count_steps(connection, *_):
        connection.connection.driver_connection.set_progress_handler(lambda: steps.append(None), 10)

    with closing(LocalHub(folder)) as hub:
        fill(hub.hub.database, size)
        actions = actions_on(hub.hub, hub.url, sample_verdict())
        event.listen(Engine, "before_cursor_execute", count_steps)
        try:
            for name, action in actions.items():
                steps.clear()
                action()
                counts[name] = len(steps)
        finally:
            event.remove(Engine, "before_cursor_execute", count_steps)
    return counts


@pytest.mark.slow
def test_a_hub_of_ten_times_the_size_takes_hardly_more_steps(tmp_path):
    small, large = (steps_on(tmp_path / str(size), size) for size in (4000, 40_000))
    assert all(small.values())
    assert {name: (small[name], large[name]) for name in small if large[name] > 2 * small[name]} == {}
