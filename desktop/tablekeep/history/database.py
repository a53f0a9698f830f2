"""The history's file: opening it, transactions, and what is done when it is damaged.

It uses SQLite's rollback journal rather than a write-ahead log, so that at rest it is a single
file, which can be read from a read-only disk and copied by hand.
"""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from datetime import datetime
from itertools import count
from pathlib import Path

from tablekeep.core.errors import StorageError
from tablekeep.core.i18n import N_, _
from tablekeep.core.text_files import writing
from tablekeep.history import schema

PATIENCE_MS = 15_000  # for another writer: longer than a large import holds the file

_JOURNALS = ("-journal", "-wal", "-shm")
_BUSY = N_("Another program or Tablekeep window is using the history. Try again in a moment.")
_CAUSES = {
    sqlite3.SQLITE_BUSY: _BUSY,
    sqlite3.SQLITE_LOCKED: _BUSY,
    sqlite3.SQLITE_FULL: N_("The disk is full."),
    sqlite3.SQLITE_READONLY: N_("The file or its folder is read-only."),
    sqlite3.SQLITE_PERM: N_("The file or its folder is read-only."),
    sqlite3.SQLITE_CANTOPEN: N_("The file cannot be opened. It or its folder may be read-only."),
    sqlite3.SQLITE_IOERR: N_("The disk could not be read or written. It may be full."),
}


class DamagedHistoryError(StorageError):
    """Damage came to light during a call. The file is set aside, and an empty history is open."""


class UnreadableError(Exception):
    """Raised inside a transaction: SQLite gave something that we cannot have written."""


def damage_report(set_aside: Path) -> str:
    return _(
        "The history was damaged, so a new one has been started. "
        "The damaged file is kept as “{name}” in {folder}."
    ).format(name=set_aside.name, folder=set_aside.parent)


class Database:
    """One thread's connection. Every failure leaves it as a `StorageError`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.set_aside: Path | None = None
        self.generation = 0  # rises whenever another history has taken this one's place
        self._connection: sqlite3.Connection | None = None
        self._identity: tuple[int, int] | None = None
        self._cookie: int | None = None
        self._closed = False
        with suppress(DamagedHistoryError), self.reading():
            return
        with self.reading():  # the new, empty one
            pass

    def close(self) -> None:
        self._closed = True
        self._disconnect()

    def reading(self) -> AbstractContextManager[sqlite3.Connection]:
        """Queries that all see the same state."""
        return self._transaction("BEGIN", PATIENCE_MS)

    def writing(self, wait: bool = True) -> AbstractContextManager[sqlite3.Connection]:
        """Changes that happen together or, after any exception or a kill, not at all."""
        return self._transaction("BEGIN IMMEDIATE", PATIENCE_MS if wait else 0)

    def copy_to(self, path: Path) -> None:
        """Replace `path` with a consistent copy: wholly, or not at all."""
        draft = path.with_name(f".{path.name[:50]}.{os.urandom(4).hex()}.tmp")
        try:
            with self.reading() as connection:
                # A copy of a damaged file would be a backup that fails when it is needed.
                if connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
                    raise UnreadableError
                try:
                    with closing(sqlite3.connect(draft)) as copy:
                        connection.backup(copy)
                except sqlite3.OperationalError as error:
                    raise _refusal(error, path) from error
            with writing(path):
                draft.replace(path)
        finally:
            with suppress(OSError):
                draft.unlink()

    def replace_with(self, path: Path) -> None:
        """Take on the contents of a sound database: wholly, or not at all.

        The file itself stays, since other windows have it open.
        """

        def give_up(status: int, _remaining: int, _total: int) -> None:
            if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):  # Python would try for ever
                raise StorageError(_(_BUSY), file=str(self.path))

        with self.reading() as connection:
            pass
        try:
            with closing(sqlite3.connect(path)) as source:
                source.backup(connection, progress=give_up)
        except sqlite3.Error as error:
            raise _refusal(error, self.path) from error

    def stamp(self) -> tuple[int, int]:
        """Something that differs once another connection has written."""
        with self.reading() as connection:
            return self.generation, connection.execute("PRAGMA data_version").fetchone()[0]

    @contextmanager
    def _transaction(self, begin: str, patience_ms: int) -> Iterator[sqlite3.Connection]:
        if self._closed:
            raise StorageError(_("The history has been closed."), file=str(self.path))
        try:
            connection = self._connected()
            connection.execute(f"PRAGMA busy_timeout = {patience_ms}")
            with connection:
                connection.execute(begin)
                self._refuse_newer(connection)  # a newer copy may have migrated it meanwhile
                self._notice_replacement(connection)
                with _suspecting_damage(connection):
                    yield connection
        except (sqlite3.ProgrammingError, sqlite3.InterfaceError):
            raise  # our own mistake
        except (sqlite3.Error, UnreadableError) as error:
            if not _is_damage(error):
                raise _refusal(error, self.path) from error
            raise DamagedHistoryError(self._move_aside()) from error

    def _connected(self) -> sqlite3.Connection:
        # Another copy of the app may have set the file aside, or restored a backup.
        if self._connection is None or self._identity != _identity_of(self.path):
            self._disconnect()
            with writing(self.path.parent):
                self.path.parent.mkdir(parents=True, exist_ok=True)
            self._identity = _identity_of(self.path)
            self._look_before_recovery()
            connection = sqlite3.connect(self.path, PATIENCE_MS / 1000, isolation_level=None)
            self._identity = _identity_of(self.path)
            try:
                self._prepare(connection)
            except BaseException as error:
                connection.close()
                if isinstance(error, UnicodeDecodeError):  # SQLite quoted a garbled schema
                    raise UnreadableError from error
                raise
            self._connection = connection
            self.generation += 1
        return self._connection

    def _look_before_recovery(self) -> None:
        """SQLite deletes a journal that it cannot use, which might have helped a rescue."""
        if self._identity and any(path.exists() for path in _journals_of(self.path)):
            untouched = f"{self.path.absolute().as_uri()}?immutable=1"
            try:
                with closing(sqlite3.connect(untouched, uri=True)) as connection:
                    schema.version_of(connection)
            except sqlite3.Error as error:
                # Any other fault may be a write that was cut off, which the journal undoes.
                if _code_of(error) == sqlite3.SQLITE_NOTADB:
                    raise

    def _prepare(self, connection: sqlite3.Connection) -> None:
        with connection:
            connection.execute("BEGIN")
            version = schema.version_of(connection)
            (owner,) = connection.execute("PRAGMA application_id").fetchone()
            if owner == schema.APPLICATION_ID:
                self._refuse_newer(connection)
            (tables,) = connection.execute("SELECT count(*) FROM sqlite_master").fetchone()
            (page_size,) = connection.execute("PRAGMA page_size").fetchone()
            with writing(self.path):
                cut_short = self.path.stat().st_size % page_size
            ours = owner == schema.APPLICATION_ID and version > 0
            if cut_short or (not ours and (tables or version)):
                raise UnreadableError
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA cache_size = -32000")  # KiB: the indexes of 50,000 plays
        connection.execute("PRAGMA cache_spill = OFF")  # others can read during a long import
        connection.execute("PRAGMA temp_store = MEMORY")
        if version < len(schema.MIGRATIONS):
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                schema.migrate(connection)

    def _refuse_newer(self, connection: sqlite3.Connection) -> None:
        if schema.version_of(connection) > len(schema.MIGRATIONS):
            raise StorageError(
                _(
                    "This history was written by a newer Tablekeep, and has been left as it is. "
                    "Update Tablekeep to open it."
                ),
                file=str(self.path),
            )

    def _notice_replacement(self, connection: sqlite3.Connection) -> None:
        """SQLite counts `replace_with` as a change of schema."""
        (cookie,) = connection.execute("PRAGMA schema_version").fetchone()
        self.generation += self._cookie not in (None, cookie)
        self._cookie = cookie

    def _disconnect(self) -> None:
        if self._connection is not None:
            self._connection.close()
            self._connection = None

    def _move_aside(self) -> str:
        """Rename the damaged file and its journals, and say what has become of them."""
        from filelock import FileLock  # slow to import, and rarely needed

        self._disconnect()
        try:
            with FileLock(self.path.with_name(f".{self.path.name}.lock"), PATIENCE_MS / 1000):
                if _identity_of(self.path) != self._identity:
                    return _("The history was damaged, and another Tablekeep has set it aside.")
                target = _unused_name(self.path)
                # Journals go first: one that a kill left behind would be taken for the new file's.
                for old, new in zip(_journals_of(self.path), _journals_of(target), strict=True):
                    with suppress(FileNotFoundError):
                        old.rename(new)
                self.path.rename(target)
        except OSError as error:
            cause = _("The history is damaged, and cannot be set aside: {reason}.")
            raise StorageError(
                cause.format(reason=error.strerror or error), file=str(self.path)
            ) from error
        self.set_aside = target
        return damage_report(target)


@contextmanager
def _suspecting_damage(connection: sqlite3.Connection) -> Iterator[None]:
    """A garbled row in a well-formed page passes SQLite, and trips the code that reads it."""
    try:
        yield
    except (LookupError, TypeError, ValueError, AttributeError, ArithmeticError) as error:
        if connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise UnreadableError from error
        raise


def _identity_of(path: Path) -> tuple[int, int] | None:
    try:
        stat = path.stat()
    except OSError:
        return None
    return stat.st_dev, stat.st_ino


def _journals_of(path: Path) -> list[Path]:
    return [path.with_name(path.name + ending) for ending in _JOURNALS]


def _unused_name(path: Path) -> Path:
    stem = f"{path.stem}-damaged-{datetime.now():%Y%m%d-%H%M%S}"
    names = (path.with_stem(f"{stem}-{number}" if number > 1 else stem) for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


def _code_of(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF  # without the extended part


def _is_damage(error: Exception) -> bool:
    return (
        isinstance(error, UnreadableError)
        or _code_of(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
        or str(error).startswith("Could not decode to UTF-8")  # Python's own, which has no code
    )


def _refusal(error: Exception, path: Path) -> StorageError:
    cause = _CAUSES.get(_code_of(error), N_("The history cannot be used: {reason}."))
    return StorageError(_(cause).format(reason=error), file=str(path))
