"""What the zip's own Python runs while the zip is built. It compiles the kernels, and keeps them beside itself."""

import shutil

from redmire.sim.compiling import kernel_cache
from redmire.sim.compiling.loader import fill_cache

if __name__ == "__main__":
    fill_cache()
    if not kernel_cache.is_complete():
        raise SystemExit(f"The kernels could not be compiled into {kernel_cache.cache_folder()}.")
    shutil.copytree(kernel_cache.cache_folder(), kernel_cache.shipped_folder())
