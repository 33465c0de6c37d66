"""The tables, their migrations, the queries and the ADK session service."""
