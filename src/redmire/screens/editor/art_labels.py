"""The game's grounds, species and materials in the player's language. The file still holds their ids."""

from redmire.translation import NC_, _

_LABELS = {
    "ground": (
        NC_("ground", "ashland"),
        NC_("ground", "desert"),
        NC_("ground", "meadow"),
        NC_("ground", "mire"),
        NC_("ground", "tundra"),
    ),
    "species": (
        NC_("species", "bat"),
        NC_("species", "beetle"),
        NC_("species", "brute"),
        NC_("species", "hound"),
        NC_("species", "howler"),
        NC_("species", "sandworm"),
        NC_("species", "shaman"),
        NC_("species", "shieldbearer"),
        NC_("species", "spider"),
        NC_("species", "tick"),
        NC_("species", "toad"),
        NC_("species", "wasp"),
        NC_("species", "worm"),
        NC_("species", "wraith"),
        NC_("species", "zombie"),
    ),
    "material": (
        NC_("material", "armour"),
        NC_("material", "bone"),
        NC_("material", "flesh"),
        NC_("material", "shell"),
        NC_("material", "slime"),
        NC_("material", "spirit"),
        NC_("material", "wall"),
        NC_("material", "wood"),
    ),
}


def art_label(field: str, name: str) -> str:
    """Any other art goes by the name of its file."""
    return next((_(label) for label in _LABELS.get(field, ()) if label == name), name)
