"""The records through which the picture of a large crowd and its kernels work together.

A *speck* is a creature that is small on the screen. It is painted from a *stamp*: its picture, shrunk and turned.
"""

from redmire.sim.dtypes import record_type

DIRECTIONS, STEPS = 32, 4  # A kind has a stamp for each direction at each step of its walk, and then all again in grey.
RUN = 8  # This many pixels are painted at once.
UNTINTED = 64
CELL_PIXELS = 16  # Light and crowding are known for squares of this side.
COMPASS = 32
DEPTHS = 16
FROZEN = 6  # A status is 0 for none, then burning, poisoned, chilled, shocked, bleeding and frozen.

SIGHT = record_type(
    left="f4",
    top="f4",
    width="f4",
    height="f4",
    columns="i8",  # of the picture
    rows="i8",
    cells_across="i8",
    blend="f4",
    time="f4",
    glare="f4",
    all_frozen="?",
    least_special="f4",  # An elite or an actor with a larger radius is never a speck.
    compass=("i1", (COMPASS, COMPASS)),  # This has the direction of each facing, by its y and x.
    hues=("f4", (FROZEN + 1, 3)),  # by status
    depths=("f4", (DEPTHS, 3)),  # Each speck loses one of these shares of its colour in the thick of a crowd.
    speck_count="i8",
    listed_count="i8",
)

# The stamps of one kind of creature.
STAMP_SET = record_type(
    is_speck="?",
    in_view="?",
    rank="u1",  # Those of a higher rank are painted later.
    sinking="f4",  # This scales how much a crowd darkens it.
    spare="f4",  # It is drawn larger than life, so this share of its kind is left out where they stand close.
    start="i8",  # This is the place of its first pixel among all stamps.
    side="i8",  # It is a multiple of RUN.
    boxes=("i2", (STEPS * DIRECTIONS, 4)),  # Each stamp shows within its left, top, right and bottom.
)

SPECK = record_type(
    column="i2", row="i2", cell="i4", kind="i2", rank="u1", pose="u1", luck="u1", status="u1", presence="f4", flash="f4"
)
