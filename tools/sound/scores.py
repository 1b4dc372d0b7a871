"""Writes a tune's score: the order of its sections, and the mix of layers that each has at each pressure."""

from itertools import count, pairwise

from tools.sound.layers import LOOP_BARS, Layers

LEAST_SECONDS = 240
# Each mix has its layers' volumes at four rising pressures. Two go without the band, so that it is missed.
MIXES: dict[str, tuple[dict[str, float], ...]] = {
    "theme": (
        {"bed": 0.37},
        {"bed": 0.41, "drums": 0.37},
        {"band": 0.66},
        {"band": 1.1, "surge": 0.55},
    ),
    "descant": (
        {"bed": 0.33, "descant": 0.18},
        {"bed": 0.37, "drums": 0.33, "descant": 0.25},
        {"band": 0.61, "descant": 0.31},
        {"band": 1.05, "descant": 0.55, "surge": 0.45},
    ),
    "break": (
        {"bed": 0.34, "drums": 0.15},
        {"bed": 0.37, "drums": 0.37, "surge": 0.16},
        {"bed": 0.49, "drums": 0.49, "descant": 0.31},
        {"bed": 0.85, "drums": 0.75, "descant": 0.55, "surge": 0.5},
    ),
    "march": (
        {"bed": 0.34, "surge": 0.13},
        {"bed": 0.41, "surge": 0.33},
        {"band": 0.61, "surge": 0.31},
        {"band": 0.95, "bed": 0.45, "surge": 0.7},
    ),
    "anthem": (
        {"bed": 0.31, "descant": 0.15, "drums": 0.12},
        {"bed": 0.29, "band": 0.37},
        {"band": 0.56, "bed": 0.34},
        {"band": 1.0, "bed": 0.55, "descant": 0.45},
    ),
    "solo": (
        {"bed": 0.23, "descant": 0.26, "surge": 0.1},
        {"bed": 0.31, "descant": 0.31, "surge": 0.26},
        {"bed": 0.45, "descant": 0.37, "surge": 0.45},
        {"bed": 0.85, "descant": 0.7, "surge": 0.85},
    ),
}


def passages(layers: Layers) -> list[tuple[int, int, str]]:
    """Return each passage's first bar, its bars and its mix. The first round is the tune as it was written.

    Every other round has the inner sections backwards, and each round gives a section the next of the mixes.
    """
    sections, (first_mix, *further) = list(enumerate(pairwise(layers.sections))), MIXES
    order: list[tuple[int, int, str]] = []
    for turn in count():
        if sum(bars for _, bars, _ in order) * 4 * 60 / layers.tempo >= LEAST_SECONDS:
            break
        for index, (start, end) in [sections[0], *sections[-2:0:-1], sections[-1]] if turn % 2 else sections:
            mix = further[(turn + index) % len(further)] if turn % len(MIXES) else first_mix
            order.append((start, end - start, mix))
    return order


def score_text(layers: Layers) -> str:
    lines = [
        f"tempo = {layers.tempo}",
        f'key = "{layers.key}"',
        f"loops = {_table({'drums': LOOP_BARS, 'surge': LOOP_BARS})}",
        "passages = [",
        *(f'    {{ bar = {bar}, bars = {bars}, mix = "{mix}" }},' for bar, bars, mix in passages(layers)),
        "]",
        "",
        "[mixes]",
    ]
    for name, steps in MIXES.items():
        lines += [f"{name} = [", *(f"    {_table(step)}," for step in steps), "]"]
    return "\n".join(lines) + "\n"


def _table(numbers: dict[str, float]) -> str:
    return "{ " + ", ".join(f"{name} = {number}" for name, number in numbers.items()) + " }"
