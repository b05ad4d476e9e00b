from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from trainer.store.formats import known_formats, stored_format
from trainer.store.tables import whole_schema


def test_the_migrations_build_exactly_the_schema(store):
    assert stored_format(store) == known_formats()[-1]
    with store.read() as connection:
        assert compare_metadata(MigrationContext.configure(connection), whole_schema()) == []
