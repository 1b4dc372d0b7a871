"""Alembic runs this file. The migrations go through the connection, and so the transaction, that it was given."""

from alembic import context

from redmire.hub.store.schema import metadata

context.configure(connection=context.config.attributes["connection"], target_metadata=metadata, render_as_batch=True)
context.run_migrations()
