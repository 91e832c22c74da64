"""The SQLite file: created, checked, migrated and closed in one place."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from sqlalchemy import URL, Connection, create_engine, event
from sqlalchemy.exc import DBAPIError

from umbenenner_application.errors import Unavailable
from umbenenner_application.language import _
from umbenenner_db.search import fill_empty_index

MIGRATIONS = Path(__file__).with_name("migrations")
NEW_DATABASE = MIGRATIONS / "new_database.sql"
_BUSY_SECONDS = 10
_CHECKED_BYTES = 32 * 1024 * 1024  # a larger file would take long to check at each start; `doctor` does it
_LOG_BYTES = 4 * 1024 * 1024  # of the write-ahead log, before it is copied into the database
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class Database:
    """Opening raises `Unavailable` for a damaged or newer file, and leaves it as it is."""

    def __init__(self, file: Path) -> None:
        self.file = file
        self._engine = create_engine(
            URL.create("sqlite", database=str(file)),
            connect_args={"timeout": _BUSY_SECONDS, "isolation_level": None},
            max_overflow=-1,
            json_deserializer=lambda text: [] if text == "[]" else json.loads(text),  # as most reasons are
            hide_parameters=True,  # they hold document text, and errors reach the log
        )
        event.listen(self._engine, "connect", _configure)
        try:
            self._bring_up_to_date()
        except Unavailable:
            self._engine.dispose()
            raise

    @contextmanager
    def read(self) -> Iterator[Connection]:
        try:
            with self._engine.connect() as connection:
                yield connection
        except DBAPIError as error:
            if getattr(error.orig, "sqlite_errorcode", 0) & 0xFF in _DAMAGE:
                raise self._damaged() from error
            raise Unavailable(_("The database {0} cannot be used: {1}").format(self.file, error.orig)) from error

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """One transaction, on the disk when the block ends."""
        with self.read() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection
            connection.commit()
        with suppress(OSError, Unavailable):  # the transaction stands, and the next one tries again
            if Path(f"{self.file}-wal").stat().st_size > _LOG_BYTES:
                self._checkpoint()

    def check(self) -> str:
        with self.read() as connection:
            if connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
                raise self._damaged()
        return _("The database is sound: {0}").format(self.file)

    def close(self) -> None:
        try:
            self._checkpoint()
        finally:
            self._engine.dispose()

    def _checkpoint(self) -> None:
        """Under the write lock, which SQLite's own checkpoints do not take.

        Before 3.51.3, a checkpoint that meets a write can damage the file: https://sqlite.org/wal.html#walresetbug
        """
        with self.read() as holder, self.read() as connection:
            holder.exec_driver_sql("BEGIN IMMEDIATE")
            connection.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)").all()

    def _bring_up_to_date(self) -> None:
        known = sorted(script.name[:4] for script in (MIGRATIONS / "versions").glob("[0-9]*.py"))
        revision = self._revision()
        if revision and revision not in known:
            text = _("The database {0} is from a newer version of PDF-Umbenenner. Please update the program.")
            raise Unavailable(text.format(self.file))
        if revision and self.file.stat().st_size <= _CHECKED_BYTES:
            self.check()
        if revision == known[-1]:
            return
        with self.read() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode=WAL").all()
        if revision is None:
            self._create()
        if self._revision() != known[-1]:
            self._migrate(revision)

    def _revision(self) -> str | None:
        """None for an empty database."""
        with self.read() as connection:
            tables = connection.exec_driver_sql("SELECT name FROM sqlite_master").scalars().all()
            if not tables:
                return None
            if "alembic_version" in tables:
                for (revision,) in connection.exec_driver_sql("SELECT version_num FROM alembic_version").all():
                    return str(revision)
        raise self._damaged()

    def _create(self) -> None:
        """As the migrations would, which take ten times as long."""
        with self.write() as connection:
            if self._revision() is None:  # unless another process was quicker
                for statement in NEW_DATABASE.read_text("utf-8").split(";\n")[:-1]:
                    connection.exec_driver_sql(statement)

    def _migrate(self, revision: str | None) -> None:
        """In one transaction, so that a kill leaves the database as it was."""
        with self.write() as connection:
            if revision and revision == self._revision():  # unless another process was quicker
                self._back_up(self.file.with_name(f"{self.file.stem}-{revision}.sqlite"))
            migrate(connection)
            fill_empty_index(connection)

    def _back_up(self, backup: Path) -> None:
        """The copy gets its name only when it is whole."""
        part = backup.with_suffix(".part")
        try:
            part.unlink(missing_ok=True)
            part.touch(mode=0o600)
            with closing(sqlite3.connect(self.file)) as database, closing(sqlite3.connect(part)) as copy:
                database.backup(copy)
            part.replace(backup)
        except (OSError, sqlite3.Error) as error:
            with suppress(OSError):
                part.unlink()
            text = _("The database {0} must be updated, but its backup could not be written: {1}")
            raise Unavailable(text.format(self.file, error)) from error

    def _damaged(self) -> Unavailable:
        text = _(
            "The database {0} is damaged, and was left as it is. Restore it from a backup, or move it away to begin "
            "a new history. Your PDFs are not affected."
        )
        return Unavailable(text.format(self.file))


def migrate(connection: Connection) -> None:
    from alembic import command, config  # slow to import, and rarely needed

    settings = config.Config(attributes={"connection": connection})
    settings.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(settings, "head")


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA synchronous=FULL")
    connection.execute("PRAGMA foreign_keys=ON")
    connection.execute("PRAGMA wal_autocheckpoint=0")  # see `_checkpoint`
    connection.execute(f"PRAGMA journal_size_limit={_LOG_BYTES}")
