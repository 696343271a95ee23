"""Alembic's scripts. Each file in `versions` names the revision before it."""
