"""Redmire: a top-down arena shooter under a scriptable console."""
