"""The limits of online play. docs/online.md states them."""

MAX_MEMBERS = 8  # This counts players and spectators, with the host.
MAX_NAME, MAX_CHAT, MAX_NOTICE = 24, 200, 300  # characters

LARGEST_DATAGRAM = 1100  # bytes
LARGEST_FROM_GUEST, LARGEST_FROM_HOST = 16 * 1024, 64 * 1024 * 1024
MESSAGES_A_SECOND, MESSAGE_BURST = 300, 2000
REQUESTS_A_SECOND, REQUEST_BURST = 120, 240  # Jobs, picks and all other requests count.
CHAT_A_SECOND, CHAT_BURST = 2, 20
RESYNCS_A_SECOND, RESYNC_BURST = 0.1, 10
MOST_STRANGERS = 8  # A stranger is a connection that has not shown an invite yet.
MOST_ASKING, ASKS_A_SECOND, ASK_BURST = 3, 0.1, 4  # These limit all who ask to join, together.

SILENT_SECONDS = 1.0  # After this much silence the autopilot holds the seat.
REDIAL_SECONDS = 3.0
ANSWER_SECONDS = 8.0  # A host has this long to answer, and a stranger to show an invite.
ASK_SECONDS = 60.0  # A request to join waits this long, and a no holds as long.
GIVE_UP_SECONDS = 30.0

# These are for what a host's mods send to guests.
MAX_MOD_TEXT, MAX_KEY_LABEL = 400, 24  # characters
MOST_MOD_ACTIONS, MOST_ACTION_KEYS = 32, 4
MOST_DRAW_CALLS, MOST_DRAWN_CHARACTERS, LARGEST_DRAWING = 1000, 20_000, 512 * 1024
DRAWINGS_A_SECOND, DRAWING_BYTES_A_SECOND = 20, 32_000
DRAWINGS_A_RECEIPT, MOST_DRAWINGS_UNDER_WAY = 5, 20
MOD_NOTICES_A_SECOND, MOD_NOTICE_BURST = 20, 40  # Lines and sounds each have this limit.
MOST_MODS_WITH_ART, LARGEST_ART = 16, 32 * 1024 * 1024  # The size is for all mods together.
ART_PIECE, ART_PIECES_A_SECOND, ART_PIECES_UNDER_WAY = 16 * 1024, 30, 3
CHOOSER_SILENT_SECONDS = 15.0  # After this much silence, a player's dialog closes.
