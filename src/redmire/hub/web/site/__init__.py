"""The web site. Its pages are rendered on the server, and have no script."""
