"""What keeps runs and settings safe on disk."""
