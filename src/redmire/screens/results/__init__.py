"""The screens that follow a run."""
