"""The game's side of a hub: it sends ranked runs, and fetches boards. All of that happens on other threads."""
