"""The three pipelines as ADK workflows. They know no platform and no database."""
