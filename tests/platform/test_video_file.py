"""The size of a video file."""

import av
import numpy as np
from PIL import Image

from redmire.platform.audio_files import SAMPLE_RATE
from redmire.platform.video_file import VideoFile


def kilobits_in_a_second_of_noise(path, most_kilobits):
    dice = np.random.default_rng(1)
    with VideoFile(path, (160, 120), 30, most_kilobits) as video:
        for _ in range(30):
            noise = Image.fromarray(dice.integers(0, 256, (120, 160, 3), np.uint8))
            video.add(noise, np.zeros((SAMPLE_RATE // 30, 2), np.float32))
    with av.open(str(path)) as container:
        return sum(packet.size for packet in container.demux(video=0)) * 8 / 1000


def test_a_cap_on_the_rate_holds_even_for_noise(tmp_path):
    # The encoder may be one second ahead of its rate.
    assert kilobits_in_a_second_of_noise(tmp_path / "capped.mp4", 300) <= 2 * 300
    assert kilobits_in_a_second_of_noise(tmp_path / "free.mp4", None) > 4 * 300
