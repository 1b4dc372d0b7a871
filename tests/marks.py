"""`./check` leaves out what is marked slow. Every subject keeps a test, or a case of one, without that mark."""

import pytest


def slow(*cases):
    """Cases of a parametrized test that only `./check --all` runs. A tuple holds one case's arguments."""
    return [pytest.param(*(case if type(case) is tuple else [case]), marks=pytest.mark.slow) for case in cases]
