"""Python mods. `api` is what a mod sees; the rest finds mods and runs them."""
