"""What runs inside the sandbox, on its own CPython. Hearout copies it and never imports it."""
