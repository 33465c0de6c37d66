class CannotOpen(Exception):
    """The message names the cause and the fix."""


class Unavailable(Exception):
    """The database is locked, full or away. Nothing was changed, and trying again may work."""


class Conflict(Exception):
    """Something else changed what a turn had read. Nothing was stored: take the turn again."""


class CannotCopy(Exception):
    """No backup or copy was made. The message names the cause and the fix."""
