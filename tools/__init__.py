"""Maintainers' scripts: the asset generator, the balance table, the docs."""
