"""Where a database is, whatever its format and health."""

from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from trainer.errors import Refusal
from trainer.store.database import Store, unwritable

DATABASE_FILE = "trainer.db"
SET_ASIDE = "damaged-"  # how the folder of a damaged database is named


def working_copy(folder: Path, address: str = "") -> Store:
    """The database of a scratch folder as it is, in whatever format and health."""
    return Store(database_url(folder, address), folder)


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
    except OSError as problem:
        raise unwritable(folder, problem) from problem


def database_url(folder: Path, address: str) -> URL:
    if not address:
        return URL.create("sqlite", database=str(folder / DATABASE_FILE))
    advice = "TRAINER_DATABASE_URL must look like postgresql://user:password@host/database."
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        raise Refusal(advice) from None
    if url.get_backend_name() not in ("postgres", "postgresql"):
        raise Refusal(advice)
    return url.set(drivername="postgresql+psycopg")
