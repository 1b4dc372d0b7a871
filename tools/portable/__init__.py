"""The portable Windows zip: Redmire.exe, redmire-cli.exe, a Python with the game in it, and the licences."""
