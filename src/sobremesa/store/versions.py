"""Checking a database's health and version, and migrating it, before anything is written to it."""

from pathlib import Path

import sqlalchemy as sa

from sobremesa.refusals import StorageFailure
from sobremesa.store.folder import DATABASE
from sobremesa.store.schema import VERSION

# Checking every page of a larger file would slow every start; its damage shows when it is read.
CHECKED_BYTES = 32 * 2**20


def bring_up_to_date(connection: sa.Connection, folder: Path) -> None:
    """Create or migrate the database in one transaction, or refuse it untouched."""
    small = (folder / DATABASE).stat().st_size <= CHECKED_BYTES
    if small and connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
        raise StorageFailure("store_damaged", folder=str(folder))
    version = _version(connection, folder)
    if version > int(VERSION):
        raise StorageFailure("store_newer", folder=str(folder))
    if version < int(VERSION):
        _migrate(connection)
    connection.commit()


def _version(connection: sa.Connection, folder: Path) -> int:
    present = sa.inspect(connection).get_table_names()
    if not present:
        return 0
    if "alembic_version" in present:
        found = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
        if found:  # Ids count up from 1; one that is no number is not from this version or earlier.
            return int(found) if str(found).isdecimal() else int(VERSION) + 1
    raise StorageFailure("store_damaged", folder=str(folder))


def _migrate(connection: sa.Connection) -> None:
    from alembic import command  # Half a second to import, so only when there is work for it.
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "sobremesa.store:migrations")
    connection.exec_driver_sql("BEGIN IMMEDIATE")
    command.upgrade(config, VERSION)
