"""The benchmark. Its method is in docs/performance.md."""
