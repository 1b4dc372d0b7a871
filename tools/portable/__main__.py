"""Build the portable Windows zip in dist/: python -m tools.portable"""

import argparse

from tools.portable.bundle import build

argparse.ArgumentParser(prog="python -m tools.portable", description=__doc__).parse_args()
print(f"Wrote {(path := build())}: {path.stat().st_size / 1e6:.0f} MB")
