"""The wares of an Expedition's shop, 128 pixels square: loose objects, so that none is taken for a perk's badge.

Each module draws the wares of one tag. An object is centred and reaches about 43 units each way.
"""

from collections.abc import Callable

import numpy as np

from redmire.content.builtin import builtin_content
from tools.art.images import Field, blur, field, over, smoothstep, with_alpha
from tools.icons.relief import Pictures, Relief
from tools.icons.wares import blast, blood, fire, frost, greed, guard, lead, storm, tech, untagged, venom

MODULES = untagged, fire, frost, storm, venom, blood, blast, tech, lead, guard, greed
UNTAGGED_HALO = (0.6, 0.6, 0.6)


def pictures() -> Pictures:
    """Each ware's picture, named after the function that draws it."""
    for module in MODULES:
        for draw in module.WARES:
            yield draw.__name__, picture(draw)


def picture(draw: Callable[[Relief], None]) -> Field:
    """The object in a halo of its first tag's colour, which also lifts dark objects off the dark panels."""
    art = Relief(96, 96, centred=True, supersample=4)
    draw(art.at(scale=0.95))
    drawn = art.render(edge=1.3, samples=3)
    content = builtin_content()
    tags = content.wares[draw.__name__].tags
    colour = content.tags[tags[0]].colour if tags else UNTAGGED_HALO
    # The halo fades out before the border, which would otherwise show as a square.
    fade = smoothstep(1, 0.92, field(abs(np.linspace(-1, 1, len(drawn)))))
    return over(drawn, with_alpha(colour, field(blur(drawn[..., 3], 3.2) * np.outer(fade, fade) * 0.75)))
