"""Run by Alembic, inside the transaction and the lock of `marias.storage.migrate`."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], transactional_ddl=True)
context.run_migrations()
