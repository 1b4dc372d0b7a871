"""The pages of a quest and of a chapter."""
