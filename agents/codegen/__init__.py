"""Code on request: researched, written, run in a sandbox and tested until it passes."""
