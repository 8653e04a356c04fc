"""Format 2: results have a person and totals, rounds a checkpoint, tables a parent and sheets."""

import json

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    """Make a person of each seat's holder, and note who played each finished round."""
    op.add_column("seats", sa.Column("person", sa.String))
    op.add_column("tables", sa.Column("parent", sa.String))
    op.create_index("tables_by_parent", "tables", ["parent"])
    op.create_table(
        "attendance",
        sa.Column("code", sa.String, sa.ForeignKey("tables.code"), primary_key=True),
        sa.Column("round", sa.Integer, primary_key=True),
        sa.Column("player", sa.Integer, primary_key=True),
        sa.Column("person", sa.String, nullable=False),
        sa.Column("name", sa.String),
    )
    op.execute("UPDATE seats SET person = CAST(player AS TEXT)")
    # A result under another name than its seat's may be somebody else's, so it is nobody's.
    op.execute(
        "INSERT INTO attendance SELECT r.code, r.round, r.player, COALESCE(s.person, ''), r.name "
        "FROM results r LEFT JOIN seats s ON s.code = r.code AND s.player = r.player "
        "AND COALESCE(s.name, '') = COALESCE(r.name, '')"
    )
    _name_pupils(op.get_bind())
    _add_up_results()
    op.create_table(
        "checkpoints",
        sa.Column("code", sa.String, sa.ForeignKey("tables.code"), primary_key=True),
        sa.Column("round", sa.Integer, primary_key=True),
        sa.Column("seq", sa.Integer, nullable=False),
        sa.Column("events", sa.Text, nullable=False),
    )
    op.create_table(
        "sheets",
        sa.Column("code", sa.String, sa.ForeignKey("tables.code"), primary_key=True),
        sa.Column("round", sa.Integer, primary_key=True),
        sa.Column("player", sa.Integer, primary_key=True),
        sa.Column("person", sa.String, primary_key=True),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("work", sa.Text, nullable=False),
    )
    op.create_index("log_by_move", "log", ["move_id"], sqlite_where=sa.text("move_id IS NOT NULL"))


def _add_up_results() -> None:
    """Replace the index that the statistics read whole with the totals that they made of it."""
    counts = ["games", "won", "rounds", "rounds_won", "moves", "hits"]
    counts += ["hints", "revealed", "irregular"]
    op.create_table(
        "totals",
        sa.Column("game", sa.String, primary_key=True),
        sa.Column("mode", sa.String, primary_key=True),
        sa.Column("name", sa.String, primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        *(sa.Column(column, sa.Integer, nullable=False) for column in counts),
        sa.Column("first_at", sa.Double, nullable=False),
        sa.Column("first_player", sa.Integer, nullable=False),
    )
    earlier = "SELECT 1 FROM results WHERE code = r.code AND round = r.round AND player < r.player"
    op.execute(
        "INSERT INTO totals SELECT game, mode, COALESCE(name, ''), "
        "CASE WHEN name IS NULL OR player = 0 THEN player ELSE 1 END, 1, outcome = 'won', "
        f"NOT EXISTS ({earlier}), outcome = 'won' AND NOT EXISTS ({earlier} AND outcome = 'won'), "
        "moves, hits, hints > 0, revealed, irregular, at, player FROM results r "
        "WHERE true ORDER BY at, player ON CONFLICT (game, mode, name, seat) DO UPDATE SET "
        + ", ".join(f"{column} = {column} + excluded.{column}" for column in counts)
    )
    op.drop_index("results_by_name")


def _name_pupils(connection: sa.Connection) -> None:
    """Keep the names that each lesson's report had: those of the pupils not removed since."""
    taught = connection.scalars(sa.text("SELECT DISTINCT code FROM results WHERE mode = 'lesson'"))
    log = sa.text("SELECT events FROM log WHERE code = :code ORDER BY seq")
    attend = sa.text(
        "INSERT INTO attendance SELECT s.code, r.round, s.player, s.person, s.name "
        "FROM seats s JOIN results r ON r.code = s.code AND r.player = 0 "
        "WHERE s.code = :code AND s.player = :player AND r.round >= :since ON CONFLICT DO NOTHING"
    )
    for code in taught.all():
        number, since = 1, dict[int, int]()
        for event in (
            e for text in connection.scalars(log, {"code": code}) for e in json.loads(text)
        ):
            number += event["type"] == "restarted"
            if event["type"] == "arranged":
                since = {player: since.get(player, number) for player in event["room"]["phones"]}
        for player, first in since.items():
            connection.execute(attend, {"code": code, "player": player, "since": first})
