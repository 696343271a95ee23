from tests.tables.company import same_shuffle  # noqa: F401
