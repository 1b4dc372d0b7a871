"""Adds maps. Runs and boards may now be a map version's, and a job a publication's."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

_ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
_SORTED_TEXT = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    _add_maps()
    _add_versions()
    _widen_jobs()
    op.add_column("hub", sa.Column("map_bytes", sa.BigInteger(), nullable=False, server_default="0"))
    for table in ("boards", "runs"):
        op.add_column(table, sa.Column("map_version_id", _ID, nullable=False, server_default="0"))
    op.drop_index("boards_by_newest_run", "boards")
    op.create_index("boards_by_newest_run", "boards", ["map_version_id", "newest_run_id"])
    op.create_index("runs_by_map_version", "runs", ["map_version_id", "id"])


def _add_maps() -> None:
    op.create_table(
        "maps",
        sa.Column("id", _ID, primary_key=True),
        sa.Column("player_id", _ID, sa.ForeignKey("players.id"), nullable=False),
        sa.Column("mod_id", sa.Text(), nullable=False),
        sa.Column("latest_version_id", _ID, nullable=False),
        sa.Column("likes", sa.BigInteger(), nullable=False),
        sa.Column("plays", sa.BigInteger(), nullable=False),
        sa.Column("hidden", sa.Boolean(), nullable=False),
        sa.Column("withdrawn", sa.Boolean(), nullable=False),
        sa.Column("is_shown", sa.Boolean(), nullable=False),
        sa.UniqueConstraint("player_id", "mod_id", name="maps_by_author"),
    )
    op.create_index("maps_by_age", "maps", ["is_shown", "id"])
    for marks in ("likes", "plays"):
        op.create_index(f"maps_by_{marks}", "maps", ["is_shown", marks, "id"])
        op.create_table(
            marks,
            sa.Column("player_id", _ID, sa.ForeignKey("players.id"), primary_key=True),
            sa.Column("map_id", _ID, sa.ForeignKey("maps.id"), primary_key=True),
        )
    op.create_table(
        "map_words",
        sa.Column("word", _SORTED_TEXT, primary_key=True),
        sa.Column("map_id", _ID, sa.ForeignKey("maps.id"), primary_key=True),
    )
    op.create_index("map_words_by_map", "map_words", ["map_id"])


def _add_versions() -> None:
    op.create_table(
        "map_versions",
        sa.Column("id", _ID, primary_key=True),
        sa.Column("map_id", _ID, sa.ForeignKey("maps.id"), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("description", sa.Text(), nullable=False),
        sa.Column("release", sa.Text(), nullable=False),
        sa.Column("size", sa.Integer(), nullable=False),
        sa.Column("published", sa.Double(), nullable=False),
        sa.Column("level_count", sa.Integer(), nullable=False),
        sa.Column("own_entries", sa.Text(), nullable=False),
        sa.UniqueConstraint("map_id", "digest", name="map_versions_by_digest"),
    )
    op.create_table(
        "map_levels",
        sa.Column("version_id", _ID, sa.ForeignKey("map_versions.id"), primary_key=True),
        sa.Column("id", sa.Text(), primary_key=True),
        sa.Column("place", sa.Integer(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("description", sa.Text(), nullable=False),
        sa.Column("score", sa.Text(), nullable=False),
        sa.Column("board", sa.Text(), nullable=False),
    )
    op.create_table(
        "publications",
        sa.Column("id", _ID, primary_key=True),
        sa.Column("player_id", _ID, sa.ForeignKey("players.id"), nullable=False),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("size", sa.Integer(), nullable=False),
        sa.Column("received", sa.Double(), nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("reason", sa.Text()),
        sa.Column("version_id", _ID, sa.ForeignKey("map_versions.id")),
    )
    op.create_index("publications_by_digest", "publications", ["player_id", "digest", "id"])


def _widen_jobs() -> None:
    """SQLite cannot drop a foreign key, so the table is made anew."""
    old = sa.text("SELECT kind, run_id AS subject, player_id, turn, leased_until, failures FROM jobs")
    waiting = [dict(row) for row in op.get_bind().execute(old).mappings()]
    op.drop_table("jobs")
    jobs = op.create_table(
        "jobs",
        sa.Column("kind", sa.Text(), primary_key=True),
        sa.Column("subject", _ID, primary_key=True),
        sa.Column("player_id", _ID, sa.ForeignKey("players.id"), nullable=False),
        sa.Column("turn", sa.Integer(), nullable=False),
        sa.Column("leased_until", sa.Double(), nullable=False),
        sa.Column("failures", sa.Integer(), nullable=False),
    )
    op.create_index("jobs_in_order", "jobs", ["kind", "turn", "subject"])
    op.create_index("jobs_by_player", "jobs", ["player_id", "kind", "turn"])
    op.bulk_insert(jobs, waiting)
