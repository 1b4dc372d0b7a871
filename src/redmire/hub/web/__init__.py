"""The hub's HTTP server: the JSON API and the web site."""
