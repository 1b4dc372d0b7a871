"""The tables as they are now. Every change here needs a migration in `migrations/versions/`."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
)

metadata = MetaData()
# SQLite numbers rows by itself only in a column of type INTEGER.
ID = BigInteger().with_variant(Integer, "sqlite")
# It sorts by code point, as SQLite's text does, so that the names with one beginning lie together in the index.
_SORTED_TEXT = Text().with_variant(Text(collation="C"), "postgresql")

# Its one row has a random id, which the hub's files hold too.
hub_table = Table(
    "hub",
    metadata,
    Column("id", Text, primary_key=True),
    Column("map_bytes", BigInteger, nullable=False, server_default="0"),
)

players = Table(
    "players",
    metadata,
    Column("id", ID, primary_key=True),
    Column("key", LargeBinary, nullable=False, unique=True),
    Column("name", Text, nullable=False),
    Column("folded_name", _SORTED_TEXT, nullable=False, unique=True),
    Column("name_is_fixed", Boolean, nullable=False, default=False),  # An admin chose it.
    Column("banned", Boolean, nullable=False, default=False),
    Column("joined", Double, nullable=False),
    Column("stored_bytes", BigInteger, nullable=False, default=0),
)

follows = Table(
    "follows",
    metadata,
    Column("player_id", ID, ForeignKey("players.id"), primary_key=True),
    Column("followed_id", ID, ForeignKey("players.id"), primary_key=True),
)

boards = Table(
    "boards",
    metadata,
    Column("id", ID, primary_key=True),
    Column("query", Text, nullable=False, unique=True),
    Column("mode", Text, nullable=False),
    Column("bots", Boolean, nullable=False),
    Column("entries", BigInteger, nullable=False, default=0),
    Column("newest_run_id", ID, nullable=False, default=0),
    Column("map_version_id", ID, nullable=False, server_default="0"),  # The built-in content has 0.
    Index("boards_by_newest_run", "map_version_id", "newest_run_id"),
)

runs = Table(
    "runs",
    metadata,
    Column("id", ID, primary_key=True),
    Column("player_id", ID, ForeignKey("players.id"), nullable=False),
    Column("digest", Text, nullable=False),
    Column("size", Integer, nullable=False),
    Column("received", Double, nullable=False),
    Column("bot", Boolean, nullable=False),
    Column("mode", Text, nullable=False),
    # This is a `RunState`, or "repeat" for another copy of the run `same_as`.
    Column("state", Text, nullable=False),
    Column("reason", Text),
    Column("same_as", ID),
    Column("hidden", Boolean, nullable=False, default=False),
    Column("map_version_id", ID, nullable=False, server_default="0"),
    # Only a ranked run has these.
    Column("board_id", ID, ForeignKey("boards.id")),
    Column("team", Text),
    Column("merit", BigInteger),
    Column("result", Text),
    Column("code", Text),
    Column("opening", BigInteger),
    Column("ending", BigInteger),
    Column("has_clip", Boolean, nullable=False, default=False),
    UniqueConstraint("player_id", "digest", name="runs_by_digest"),
    Index("runs_by_player", "player_id", "id"),
    Index("runs_by_player_and_state", "player_id", "state", "id"),
    Index("runs_by_state", "state", "id"),
    Index("runs_by_team", "board_id", "team", "merit"),
    Index("runs_by_opening", "opening"),
    Index("runs_by_ending", "ending"),
    Index("runs_by_map_version", "map_version_id", "id"),
)

# A row stays until its job is done, so a job whose worker died is taken again when its lease is over.
jobs = Table(
    "jobs",
    metadata,
    Column("kind", Text, primary_key=True),
    Column("subject", ID, primary_key=True),  # This is the id of a run or a publication.
    Column("player_id", ID, ForeignKey("players.id"), nullable=False),
    Column("turn", Integer, nullable=False),
    Column("leased_until", Double, nullable=False, default=0),
    Column("failures", Integer, nullable=False, default=0),
    Index("jobs_in_order", "kind", "turn", "subject"),
    Index("jobs_by_player", "player_id", "kind", "turn"),
)

# A team is the keys that played a run together, or one key alone. A player is listed once they have sent a run of it.
teammates = Table(
    "teammates",
    metadata,
    Column("team", Text, primary_key=True),
    Column("player_id", ID, ForeignKey("players.id"), primary_key=True),
    Index("teammates_by_player", "player_id"),
)

# Each team's best run on each board.
entries = Table(
    "entries",
    metadata,
    Column("team", Text, primary_key=True),
    Column("board_id", ID, ForeignKey("boards.id"), primary_key=True),
    Column("sort_key", BigInteger, nullable=False),  # This is the negative of the merit, so that the best is first.
    Column("run_id", ID, ForeignKey("runs.id"), nullable=False),
    Index("entries_in_order", "board_id", "sort_key", "run_id"),
)

# See `places.py`.
tallies = Table(
    "tallies",
    metadata,
    Column("board_id", ID, ForeignKey("boards.id"), primary_key=True),
    Column("level", Integer, primary_key=True),
    Column("bucket", BigInteger, primary_key=True),
    Column("entries", BigInteger, nullable=False),
    sqlite_with_rowid=False,
)

# A map is one author's mod id.
maps = Table(
    "maps",
    metadata,
    Column("id", ID, primary_key=True),
    Column("player_id", ID, ForeignKey("players.id"), nullable=False),
    Column("mod_id", Text, nullable=False),
    Column("latest_version_id", ID, nullable=False, default=0),  # This is the one that was published last.
    Column("hidden", Boolean, nullable=False, default=False),
    Column("withdrawn", Boolean, nullable=False, default=False),
    # See `map_standing.py` for these three.
    Column("likes", BigInteger, nullable=False, default=0),
    Column("plays", BigInteger, nullable=False, default=0),
    Column("is_shown", Boolean, nullable=False, default=False),
    UniqueConstraint("player_id", "mod_id", name="maps_by_author"),
    Index("maps_by_age", "is_shown", "id"),
    Index("maps_by_likes", "is_shown", "likes", "id"),
    Index("maps_by_plays", "is_shown", "plays", "id"),
)

likes, plays = (
    Table(
        name,
        metadata,
        Column("player_id", ID, ForeignKey("players.id"), primary_key=True),
        Column("map_id", ID, ForeignKey("maps.id"), primary_key=True),
    )
    for name in ("likes", "plays")
)

# A search finds a map by the words of its latest version.
map_words = Table(
    "map_words",
    metadata,
    Column("word", _SORTED_TEXT, primary_key=True),
    Column("map_id", ID, ForeignKey("maps.id"), primary_key=True),
    Index("map_words_by_map", "map_id"),
)

map_versions = Table(
    "map_versions",
    metadata,
    Column("id", ID, primary_key=True),
    Column("map_id", ID, ForeignKey("maps.id"), nullable=False),
    Column("number", Integer, nullable=False),
    Column("digest", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("description", Text, nullable=False),
    Column("release", Text, nullable=False),
    Column("size", Integer, nullable=False),
    Column("published", Double, nullable=False),
    Column("level_count", Integer, nullable=False),
    Column("own_entries", Text, nullable=False),  # This is JSON, as `CheckedMap` has it.
    UniqueConstraint("map_id", "digest", name="map_versions_by_digest"),
)

map_levels = Table(
    "map_levels",
    metadata,
    Column("version_id", ID, ForeignKey("map_versions.id"), primary_key=True),
    Column("id", Text, primary_key=True),
    Column("place", Integer, nullable=False),
    Column("name", Text, nullable=False),
    Column("description", Text, nullable=False),
    Column("score", Text, nullable=False),
    Column("board", Text, nullable=False),  # This is the query of the board that its proof is on.
)

publications = Table(
    "publications",
    metadata,
    Column("id", ID, primary_key=True),
    Column("player_id", ID, ForeignKey("players.id"), nullable=False),
    Column("digest", Text, nullable=False),
    Column("size", Integer, nullable=False),
    Column("received", Double, nullable=False),
    Column("state", Text, nullable=False),
    Column("reason", Text),
    Column("version_id", ID, ForeignKey("map_versions.id")),
    Index("publications_by_digest", "player_id", "digest", "id"),
)

# See `discards.py`.
discards = Table(
    "discards",
    metadata,
    Column("name", Text, primary_key=True),
    Column("due", Double, nullable=False),
    Index("discards_in_order", "due"),
)

usage = Table(
    "usage",
    metadata,
    Column("subject", Text, primary_key=True),
    Column("limit_name", Text, primary_key=True),
    Column("amount", BigInteger, nullable=False),
    Column("expires", Double, nullable=False),
    Index("usage_by_expiry", "expires"),
)

nonces = Table(
    "nonces",
    metadata,
    Column("nonce", Text, primary_key=True),
    Column("expires", Double, nullable=False),
    Index("nonces_by_expiry", "expires"),
)

# See `lobbies.py` for these three.
lobbies = Table(
    "lobbies",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player_id", ID, ForeignKey("players.id"), nullable=False),
    Column("address", Text, nullable=False),
    Column("listing", Text),  # Only a public lobby has one.
    Column("opened", Double, nullable=False),
    Column("expires", Double, nullable=False),
)

invites = Table(
    "invites",
    metadata,
    Column("id", Text, primary_key=True),
    Column("lobby_id", Text, ForeignKey("lobbies.id", ondelete="CASCADE"), nullable=False),
    Column("details", LargeBinary, nullable=False),
    Index("invites_by_lobby", "lobby_id"),
)

calls = Table(
    "calls",
    metadata,
    Column("id", Text, primary_key=True),
    Column("lobby_id", Text, ForeignKey("lobbies.id", ondelete="CASCADE"), nullable=False),
    Column("invite", Text, nullable=False),
    Column("offer", LargeBinary, nullable=False),
    Column("answer", LargeBinary),
    Column("expires", Double, nullable=False),
    Index("calls_by_lobby", "lobby_id"),
)

relays = Table(
    "relays",
    metadata,
    Column("address", Text, primary_key=True),
    Column("port", Integer, primary_key=True),
    Column("secret", Text, nullable=False),  # It is made anew whenever its `hub serve` starts.
    Column("expires", Double, nullable=False),
)
