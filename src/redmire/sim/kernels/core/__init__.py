"""The world record, and the kernels that all others build on."""
