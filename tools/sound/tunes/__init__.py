"""The compositions, one to a module. Each has `compose() -> Song`."""
