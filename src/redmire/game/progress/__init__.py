"""The scores, unlocks, medals and achievements that follow from stored runs."""
