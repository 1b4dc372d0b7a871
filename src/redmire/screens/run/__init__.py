"""The screens of a run that is played or watched, and the menus that open over it."""
