"""What the game is made of: `schema` describes the TOML, `loader.load_content` reads and checks it."""
