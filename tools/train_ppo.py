"""Trains Stable-Baselines3's PPO on Redmire-v0, and compares it with simpler play on seeds that it never saw.

pip install ".[ppo]"
python -m tools.train_ppo
"""

import argparse
import math
import statistics
import time
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np
import torch
from stable_baselines3 import PPO
from stable_baselines3.common.vec_env import DummyVecEnv, VecNormalize

import redmire.bots  # noqa: F401  (registers the environment)

ENVIRONMENTS = 16
FIRST_HELD_OUT = 1_000_000  # Training begins on seeds 0 to 15, and goes on with random ones of 63 bits.
STAND_AND_SHOOT = np.array([0, 0, 1, 0])


def make() -> Any:
    return gymnasium.make("Redmire-v0")


def train(steps: int) -> Any:
    envs = VecNormalize(DummyVecEnv([make] * ENVIRONMENTS), norm_obs=False)
    model = PPO("MlpPolicy", envs, n_steps=256, batch_size=512, n_epochs=4, learning_rate=1e-3, seed=0, device="cpu")
    model.learn(steps)
    envs.close()
    return model


def lifetimes(policy: Callable[[Any], Any], seeds: int) -> list[float]:
    """Return the seconds survived. The runs go side by side, since a network is far quicker on a batch."""
    envs, seconds = [make() for _ in range(min(seeds, ENVIRONMENTS))], []
    waiting = list(range(FIRST_HELD_OUT, FIRST_HELD_OUT + seeds))
    seen = {env: env.reset(seed=waiting.pop())[0] for env in envs}
    while seen:
        for env, action in zip(list(seen), policy(np.array(list(seen.values()))), strict=True):
            seen[env], _, terminated, truncated, info = env.step(action)
            if terminated or truncated:
                seconds.append(info["ticks"] / 60)
                if waiting:
                    seen[env] = env.reset(seed=waiting.pop())[0]
                else:
                    del seen[env]
                    env.close()
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=600_000)
    parser.add_argument("--seeds", type=int, default=100, help="How many held-out runs each policy plays.")
    parser.add_argument("--save", metavar="FILE.zip", help="Keep the model.")
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    start = time.process_time()
    model = train(arguments.steps)
    print(f"Trained for {model.num_timesteps:,} steps in {time.process_time() - start:.0f} CPU seconds", flush=True)
    if arguments.save:
        model.save(arguments.save)
    dice, choices = np.random.default_rng(0), model.action_space.nvec
    policies: dict[str, Callable[[Any], Any]] = {
        "random": lambda seen: dice.integers(choices, size=(len(seen), len(choices))),
        "stand and shoot": lambda seen: [STAND_AND_SHOOT] * len(seen),
        "PPO": lambda seen: model.predict(seen)[0],
    }
    for name, policy in policies.items():
        seconds = lifetimes(policy, arguments.seeds)
        mean, error = statistics.mean(seconds), statistics.stdev(seconds) / math.sqrt(len(seconds))
        print(f"{name:16} lasts {mean:5.1f} ± {error:.1f} s; median {statistics.median(seconds):.1f}", flush=True)


if __name__ == "__main__":
    main()
