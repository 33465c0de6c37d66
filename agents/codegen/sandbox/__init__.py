"""Runs code that nobody has read. There is no way to run it outside the sandbox."""
