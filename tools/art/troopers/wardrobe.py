"""The specialists' materials, shared by their sheets and their portraits."""

from tools.art.sculpt import Material

LEATHER = Material("#96643c", "#5c3820", gloss=0.3)
RUBBER = Material("#484850", "#303038", gloss=0.45)
BRASS = Material("#ffd060", "#d09830", gloss=1)
HARD_HAT = Material("#ffd020", "#f0b010", scale=0.5, gloss=0.9)
HI_VIS = Material("#ff8428", "#d86018", scale=0.4, gloss=0.15)
DENIM = Material("#5878a8", "#384c74", relief=0.04, gloss=0.1)
OLIVE = Material("#98a458", "#58682c", scale=0.3, gloss=0.4)
KHAKI = Material("#c8b480", "#948050", scale=0.3, relief=0.04, gloss=0.1)
BLUED_STEEL = Material("#8c9cc0", "#5c688c", scale=0.5, gloss=0.9)
WHITE_KIT = Material("#ffffff", "#e4ecec", scale=0.5, gloss=0.5, glow=0.15)
SCRUBS = Material("#80d8c8", "#50a8a0", scale=0.4, gloss=0.1)
CROSS = Material("#10b848", gloss=0.2, glow=0.35)
CLOAK = Material("#6cb478", "#408050", scale=0.4, relief=0.03, gloss=0.05)
PELT = Material("#f0e0c0", "#a89070", "fur", 0.15, 0.15, gloss=0.05)
FUEL_TANK = Material("#f04028", "#c02818", scale=0.5, gloss=1)
FIREPROOF = Material("#887c80", "#584c50", scale=0.3, relief=0.05, gloss=0.35)
TANNED = Material("#e8a474", "#c88054", scale=0.6, gloss=0.35)
CREST = Material("#ff3858", "#b01438", "fur", 0.15, 0.1, gloss=0.3)
