import math

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from systems import VIDEO_DRIVER

from redmire.bots import Match, senses

SHOOT = np.array([0, 0, 1, 0])


@pytest.fixture(scope="module")
def env():
    with gymnasium.make("Redmire-v0") as env:
        yield env


@pytest.mark.slow
@pytest.mark.filterwarnings("error")
def test_it_passes_check_env_and_draws_the_run(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", VIDEO_DRIVER)
    with gymnasium.make("Redmire-v0", render_mode="rgb_array", render_size=(320, 240)) as env:
        check_env(env.unwrapped)
        env.reset(seed=1)
        first = env.render()
        for _ in range(10):
            env.step(np.array([1, 0, 1, 0]))
        assert first.shape == (240, 320, 3) and first.mean() > 20 and (env.render() != first).mean() > 0.5


def test_an_episode_ends_with_perks_picked_and_its_rewards_add_up(env, verifies):
    env.reset(seed=1)
    total, over, match = 0.0, False, env.unwrapped.match
    while not over:
        seen, reward, over, truncated, info = env.step(SHOOT)
        total += reward
        assert seen in env.observation_space and not truncated
    hurt = match._run.world.status["damage_taken"]
    assert total == pytest.approx(info["ticks"] / 60 + 0.1 * info["kills"] - 0.05 * hurt)
    assert match.outcome == "died" and match.observe().players[0].perks and verifies(match)


def test_the_observation_agrees_with_the_view(env):
    env.reset(seed=2)
    for _ in range(300):
        seen = env.step(np.array([5, 0, 0, 0]))[0]
    view = env.unwrapped.match.observe()
    me = view.players[0]
    offsets = [(each.x - me.x, each.y - me.y) for each in view.near((me.x, me.y), 2000)]
    offsets = [offset for offset in offsets if math.hypot(*offset) < 600]
    assert len(offsets) > 8
    assert seen[16:72].reshape(8, 7)[:, 1:3] * 600 == pytest.approx(np.array(offsets[:8]), abs=0.01)
    closest = np.zeros(16)
    for x, y in reversed(offsets):
        closest[round(math.atan2(y, x) / math.tau * 16) % 16] = 1 - math.hypot(x, y) / 600
    assert seen[senses.CLOSEST_AT :][:16] == pytest.approx(closest, abs=1e-5)
    assert seen[senses.WALLS_AT + 8] == pytest.approx(1 - me.x / 256) and seen[senses.WALLS_AT] == 0


def test_a_seed_gives_the_run_of_a_match_and_snapshots_serve_it(env):
    env.reset(seed=7)
    match = env.unwrapped.match
    with Match(seed=7) as other:
        match.restore(other.snapshot())
    outcomes = []
    moment = match.snapshot()
    for _ in range(2):
        outcomes.append([(step[0].tolist(), step[1]) for step in map(env.step, [SHOOT] * 50)])
        match.restore(moment)
    assert outcomes[0] == outcomes[1]


def test_a_vector_of_co_op_runs_with_walls_is_cut_off_and_reset():
    envs = gymnasium.make_vec("Redmire-v0", 2, "sync", max_seconds=1, ticks_per_step=20, players=2, arena="moraine")
    envs.reset(seed=0)
    steps = [envs.step(np.array([SHOOT, SHOOT])) for _ in range(3)]
    friend = envs.envs[0].unwrapped.match.observe().players[1]
    assert [step[3].all() for step in steps] == [False, False, True] and friend.aim != (0, 0)
    assert steps[2][0].shape == (2, senses.SIZE) and (steps[2][0][0] != steps[2][0][1]).any()
    assert envs.step(np.array([SHOOT, SHOOT]))[4]["ticks"].tolist() == [0, 0]
    envs.close()


@pytest.mark.parametrize("action", [[9, 0, 0, 0], [0, -1, 0, 0], [0, 0, 0], 3, "fire", [1.5, 0, 0, 0]])
def test_an_action_outside_the_space_is_refused(env, action):
    env.reset(seed=0)
    with pytest.raises(ValueError, match="not in the action space"):
        env.unwrapped.step(action)
