"""Reads a PostgreSQL URL, and explains a refusal, without ever showing a password."""

from dataclasses import dataclass, field

import psycopg
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from persistence.errors import CannotOpen

# The URL's own parameters win. Left to the system, a vanished server is noticed after hours.
_DEFAULTS = {
    "application_name": "hearout",
    "connect_timeout": "5",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "15000",
}
_MALFORMED = (
    "HEAROUT_DATABASE_URL is not a valid PostgreSQL URL. Write it like "
    "postgresql://USER:PASSWORD@HOST:5432/DATABASE. In a password, write @ as %40, / as %2F, "
    "% as %25 and a space as %20."
)
_FIXES = {
    "password": "Check the user and the password in HEAROUT_DATABASE_URL.",
    'role "': "Check the user in HEAROUT_DATABASE_URL.",
    "does not exist": "Create it with createdb, or correct its name in HEAROUT_DATABASE_URL.",
    "pg_hba.conf": "Allow this host and user in the server's pg_hba.conf.",
    "permission denied": "Make this user the database's owner.",
    "too many": "Raise the server's max_connections, or run fewer processes.",
}
_USUAL_FIX = "Check that the server is running, and its host and port in HEAROUT_DATABASE_URL."


@dataclass(frozen=True)
class Address:
    shown: str
    conninfo: str = field(repr=False)

    def refusal(self, error: BaseException) -> CannotOpen:
        cause = first_line(error)
        fix = next((fix for sign, fix in _FIXES.items() if sign in cause), _USUAL_FIX)
        return CannotOpen(f"Cannot open the database {self.shown}: {cause}. {fix}")


def read_address(url: str) -> Address:
    rest = url.partition("://")[2]
    credentials = rest.rpartition("@")[0]
    # libpq would take part of such a password for the host, and quote it in its errors.
    if "@" in credentials or "/" in credentials:
        raise CannotOpen(_MALFORMED)
    try:
        given = {name: str(v) for name, v in conninfo_to_dict(f"postgresql://{rest}").items()}
    except (psycopg.Error, UnicodeError):
        raise CannotOpen(_MALFORMED) from None
    if not all(port.isdigit() for port in given.get("port", "").split(",") if port):
        raise CannotOpen(_MALFORMED)
    user = f"{given['user']}@" if "user" in given else ""
    port = f":{given['port']}" if "port" in given else ""
    shown = f"postgresql://{user}{given.get('host', '')}{port}/{given.get('dbname', '')}"
    return Address(shown, make_conninfo("", **{**_DEFAULTS, **given, "client_encoding": "UTF8"}))


def first_line(error: BaseException) -> str:
    """The lines after it can quote a row."""
    return " ".join(str(error).partition("\n")[0].split()).rstrip(".") or type(error).__name__
