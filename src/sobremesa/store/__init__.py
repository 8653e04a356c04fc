"""The data folder's database: SQL and migrations. It knows no game."""
