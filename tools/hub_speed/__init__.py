"""The hub's benchmark. docs/performance.md has its method."""
