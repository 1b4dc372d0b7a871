"""The rout: the creatures that are left when a timed wave ends all fall at once, and nobody has killed them."""

import numpy as np

from redmire.sim.dtypes import EventKind, Records


def split_off_rout(events: Records) -> tuple[Records, Records]:
    """Return one tick's events without the KILL events of a rout, and those."""
    kinds = events["kind"]
    if not (cleared := kinds == EventKind.WAVE_CLEARED.value).any():
        return events, events[:0]
    routed = (kinds == EventKind.KILL) & (events["player"] < 0) & np.logical_or.accumulate(cleared)
    return events.compress(~routed), events.compress(routed)
