"""Maps: mods without code, which travel through a hub and lie over the content only while they are open."""
