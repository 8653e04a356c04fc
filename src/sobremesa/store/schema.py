"""The stored format. A change here needs a migration, and a new `VERSION`."""

import sqlalchemy as sa

VERSION = "1"  # The id of the last migration.

metadata = sa.MetaData()

tables = sa.Table(
    "tables",
    metadata,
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

log = sa.Table(
    "log",
    metadata,
    sa.Column("code", sa.String, sa.ForeignKey("tables.code"), primary_key=True),
    sa.Column("seq", sa.Integer, primary_key=True),
    sa.Column("at", sa.Double, nullable=False),
    sa.Column("seat", sa.Integer, nullable=False),
    sa.Column("move_id", sa.String),
    sa.Column("digest", sa.String),
    sa.Column("events", sa.Text, nullable=False),
)

seats = sa.Table(
    "seats",
    metadata,
    sa.Column("code", sa.String, sa.ForeignKey("tables.code"), primary_key=True),
    sa.Column("player", sa.Integer, primary_key=True),
    sa.Column("name", sa.String),
    sa.Column("token_hash", sa.String),
    sa.Column("key_hash", sa.String),
    sa.Column("nonce", sa.String),
)

_SUMMED = ("at", "outcome", "moves", "hits", "hints", "revealed", "irregular")
_RANKED = ("moves", "seconds", "at")

results = sa.Table(
    "results",
    metadata,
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
    # These two answer the sums and the rankings by themselves, however long the history.
    sa.Index("results_by_name", "game", "name", "player", "mode", *_SUMMED),
    sa.Index("results_by_rank", "game", "mode", "outcome", "hints", "size", "level", *_RANKED),
)
