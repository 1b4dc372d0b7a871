"""Adds lobbies, with their invites and calls, and relays."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

_ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "lobbies",
        sa.Column("id", sa.Text(), primary_key=True),
        sa.Column("player_id", _ID, sa.ForeignKey("players.id"), nullable=False),
        sa.Column("address", sa.Text(), nullable=False),
        sa.Column("listing", sa.Text()),
        sa.Column("opened", sa.Double(), nullable=False),
        sa.Column("expires", sa.Double(), nullable=False),
    )
    op.create_table(
        "invites",
        sa.Column("id", sa.Text(), primary_key=True),
        sa.Column("lobby_id", sa.Text(), sa.ForeignKey("lobbies.id", ondelete="CASCADE"), nullable=False),
        sa.Column("details", sa.LargeBinary(), nullable=False),
    )
    op.create_index("invites_by_lobby", "invites", ["lobby_id"])
    op.create_table(
        "calls",
        sa.Column("id", sa.Text(), primary_key=True),
        sa.Column("lobby_id", sa.Text(), sa.ForeignKey("lobbies.id", ondelete="CASCADE"), nullable=False),
        sa.Column("invite", sa.Text(), nullable=False),
        sa.Column("offer", sa.LargeBinary(), nullable=False),
        sa.Column("answer", sa.LargeBinary()),
        sa.Column("expires", sa.Double(), nullable=False),
    )
    op.create_index("calls_by_lobby", "calls", ["lobby_id"])
    op.create_table(
        "relays",
        sa.Column("address", sa.Text(), primary_key=True),
        sa.Column("port", sa.Integer(), primary_key=True),
        sa.Column("secret", sa.Text(), nullable=False),
        sa.Column("expires", sa.Double(), nullable=False),
    )
