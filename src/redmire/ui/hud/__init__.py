"""What is drawn over a run. Each element has a module."""
