"""Format 1: tables, their logs, their seats and the results."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    """Create the database."""
    op.create_table(
        "tables",
        sa.Column("code", sa.String, primary_key=True),
        sa.Column("game", sa.String, nullable=False),
        sa.Column("options", sa.Text, nullable=False),
        sa.Column("origin", sa.String, nullable=False),
        sa.Column("key_hash", sa.String),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("moved_at", sa.Double, nullable=False),
        sa.Column("seq", sa.Integer, nullable=False),
        sa.Column("status", sa.String, nullable=False),
        sa.Column("keeper", sa.String, nullable=False),
        sa.Column("timed", sa.Boolean, nullable=False),
        sa.Index("tables_by_key", "key_hash", unique=True),
        sa.Index("tables_by_game", "origin", "game", "moved_at"),
        sa.Index("tables_timed", "timed"),
    )
    op.create_table(
        "log",
        sa.Column("code", sa.String, sa.ForeignKey("tables.code"), primary_key=True),
        sa.Column("seq", sa.Integer, primary_key=True),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("move_id", sa.String),
        sa.Column("digest", sa.String),
        sa.Column("events", sa.Text, nullable=False),
    )
    op.create_table(
        "seats",
        sa.Column("code", sa.String, sa.ForeignKey("tables.code"), primary_key=True),
        sa.Column("player", sa.Integer, primary_key=True),
        sa.Column("name", sa.String),
        sa.Column("token_hash", sa.String),
        sa.Column("key_hash", sa.String),
        sa.Column("nonce", sa.String),
    )
    op.create_table(
        "results",
        sa.Column("code", sa.String, sa.ForeignKey("tables.code"), primary_key=True),
        sa.Column("round", sa.Integer, primary_key=True),
        sa.Column("player", sa.Integer, primary_key=True),
        sa.Column("game", sa.String, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("name", sa.String),
        sa.Column("mode", sa.String, nullable=False),
        sa.Column("outcome", sa.String, nullable=False),
        sa.Column("level", sa.String, nullable=False),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("moves", sa.Integer, nullable=False),
        sa.Column("hits", sa.Integer, nullable=False),
        sa.Column("seconds", sa.Double, nullable=False),
        sa.Column("hints", sa.Integer, nullable=False),
        sa.Column("revealed", sa.Boolean, nullable=False),
        sa.Column("irregular", sa.Boolean, nullable=False),
        sa.Index("results_by_game", "game", "at"),
    )
    summed = ["at", "outcome", "moves", "hits", "hints", "revealed", "irregular"]
    op.create_index("results_by_name", "results", ["game", "name", "player", "mode", *summed])
    ranked = ["size", "level", "moves", "seconds", "at"]
    op.create_index("results_by_rank", "results", ["game", "mode", "outcome", "hints", *ranked])
