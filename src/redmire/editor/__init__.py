"""The editor's model: a map's files, the changes to them, and what is wrong with them. Nothing here draws."""
