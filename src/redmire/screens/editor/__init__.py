"""The editor's screens. `page.py` says how to add a page, and `gui.py` how things are drawn and clicked."""
