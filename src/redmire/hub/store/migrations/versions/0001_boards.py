"""Makes the first tables: players, runs and boards."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

_ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
_SORTED_TEXT = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    op.create_table(
        "boards",
        sa.Column("id", _ID, nullable=False),
        sa.Column("query", sa.Text(), nullable=False),
        sa.Column("mode", sa.Text(), nullable=False),
        sa.Column("bots", sa.Boolean(), nullable=False),
        sa.Column("entries", sa.BigInteger(), nullable=False),
        sa.Column("newest_run_id", _ID, nullable=False),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("query"),
    )
    op.create_index("boards_by_newest_run", "boards", ["newest_run_id"], unique=False)
    op.create_table(
        "discards",
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("due", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("name"),
    )
    op.create_index("discards_in_order", "discards", ["due"], unique=False)
    op.create_table("hub", sa.Column("id", sa.Text(), nullable=False), sa.PrimaryKeyConstraint("id"))
    op.create_table(
        "nonces",
        sa.Column("nonce", sa.Text(), nullable=False),
        sa.Column("expires", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("nonce"),
    )
    op.create_index("nonces_by_expiry", "nonces", ["expires"], unique=False)
    op.create_table(
        "players",
        sa.Column("id", _ID, nullable=False),
        sa.Column("key", sa.LargeBinary(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("folded_name", _SORTED_TEXT, nullable=False),
        sa.Column("name_is_fixed", sa.Boolean(), nullable=False),
        sa.Column("banned", sa.Boolean(), nullable=False),
        sa.Column("joined", sa.Double(), nullable=False),
        sa.Column("stored_bytes", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("folded_name"),
        sa.UniqueConstraint("key"),
    )
    op.create_table(
        "usage",
        sa.Column("subject", sa.Text(), nullable=False),
        sa.Column("limit_name", sa.Text(), nullable=False),
        sa.Column("amount", sa.BigInteger(), nullable=False),
        sa.Column("expires", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("subject", "limit_name"),
    )
    op.create_index("usage_by_expiry", "usage", ["expires"], unique=False)
    op.create_table(
        "follows",
        sa.Column("player_id", _ID, nullable=False),
        sa.Column("followed_id", _ID, nullable=False),
        sa.ForeignKeyConstraint(
            ["followed_id"],
            ["players.id"],
        ),
        sa.ForeignKeyConstraint(
            ["player_id"],
            ["players.id"],
        ),
        sa.PrimaryKeyConstraint("player_id", "followed_id"),
    )
    op.create_table(
        "runs",
        sa.Column("id", _ID, nullable=False),
        sa.Column("player_id", _ID, nullable=False),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("size", sa.Integer(), nullable=False),
        sa.Column("received", sa.Double(), nullable=False),
        sa.Column("bot", sa.Boolean(), nullable=False),
        sa.Column("mode", sa.Text(), nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("reason", sa.Text(), nullable=True),
        sa.Column("same_as", _ID, nullable=True),
        sa.Column("hidden", sa.Boolean(), nullable=False),
        sa.Column("board_id", _ID, nullable=True),
        sa.Column("team", sa.Text(), nullable=True),
        sa.Column("merit", sa.BigInteger(), nullable=True),
        sa.Column("result", sa.Text(), nullable=True),
        sa.Column("code", sa.Text(), nullable=True),
        sa.Column("opening", sa.BigInteger(), nullable=True),
        sa.Column("ending", sa.BigInteger(), nullable=True),
        sa.Column("has_clip", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["board_id"],
            ["boards.id"],
        ),
        sa.ForeignKeyConstraint(
            ["player_id"],
            ["players.id"],
        ),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("player_id", "digest", name="runs_by_digest"),
    )
    op.create_index("runs_by_ending", "runs", ["ending"], unique=False)
    op.create_index("runs_by_opening", "runs", ["opening"], unique=False)
    op.create_index("runs_by_player", "runs", ["player_id", "id"], unique=False)
    op.create_index("runs_by_player_and_state", "runs", ["player_id", "state", "id"], unique=False)
    op.create_index("runs_by_state", "runs", ["state", "id"], unique=False)
    op.create_index("runs_by_team", "runs", ["board_id", "team", "merit"], unique=False)
    op.create_table(
        "tallies",
        sa.Column("board_id", _ID, nullable=False),
        sa.Column("level", sa.Integer(), nullable=False),
        sa.Column("bucket", sa.BigInteger(), nullable=False),
        sa.Column("entries", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["board_id"],
            ["boards.id"],
        ),
        sa.PrimaryKeyConstraint("board_id", "level", "bucket"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "teammates",
        sa.Column("team", sa.Text(), nullable=False),
        sa.Column("player_id", _ID, nullable=False),
        sa.ForeignKeyConstraint(
            ["player_id"],
            ["players.id"],
        ),
        sa.PrimaryKeyConstraint("team", "player_id"),
    )
    op.create_index("teammates_by_player", "teammates", ["player_id"], unique=False)
    op.create_table(
        "entries",
        sa.Column("team", sa.Text(), nullable=False),
        sa.Column("board_id", _ID, nullable=False),
        sa.Column("sort_key", sa.BigInteger(), nullable=False),
        sa.Column("run_id", _ID, nullable=False),
        sa.ForeignKeyConstraint(
            ["board_id"],
            ["boards.id"],
        ),
        sa.ForeignKeyConstraint(
            ["run_id"],
            ["runs.id"],
        ),
        sa.PrimaryKeyConstraint("team", "board_id"),
    )
    op.create_index("entries_in_order", "entries", ["board_id", "sort_key", "run_id"], unique=False)
    op.create_table(
        "jobs",
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("run_id", _ID, nullable=False),
        sa.Column("player_id", _ID, nullable=False),
        sa.Column("turn", sa.Integer(), nullable=False),
        sa.Column("leased_until", sa.Double(), nullable=False),
        sa.Column("failures", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["player_id"],
            ["players.id"],
        ),
        sa.ForeignKeyConstraint(
            ["run_id"],
            ["runs.id"],
        ),
        sa.PrimaryKeyConstraint("kind", "run_id"),
    )
    op.create_index("jobs_by_player", "jobs", ["player_id", "kind", "turn"], unique=False)
    op.create_index("jobs_in_order", "jobs", ["kind", "turn", "run_id"], unique=False)
    op.bulk_insert(sa.table("hub", sa.column("id")), [{"id": secrets.token_hex(16)}])
