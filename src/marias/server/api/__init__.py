"""The routes, one module a subject. `docs/api.md` is their contract."""
