"""The hub's JSON API, as both ends know it. Nothing here needs a server library. docs/hub-api.md describes it."""
