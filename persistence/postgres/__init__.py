"""PostgreSQL, which needs the extra `postgres`. Nothing here is imported for SQLite."""
