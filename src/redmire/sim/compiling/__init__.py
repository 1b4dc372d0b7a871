"""Compiling the kernels in the background, and keeping them in a cache."""
