"""A throwaway PostgreSQL cluster, run by PostgreSQL's own programs.

with Cluster() as cluster, cluster.database() as url:
    cluster.restart()
"""

import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import closing, contextmanager
from importlib.util import find_spec
from itertools import count
from pathlib import Path

from persistence.database import Database

USER, PASSWORD = "hearout", "s3cret-of-the-tests"
_TEMPLATE = "migrated"


def programs():
    """Debian keeps them off the PATH."""
    debian = Path("/usr/lib/postgresql").glob("*/bin/initdb")
    newest = max(debian, key=lambda path: float(path.parts[-3]), default=None)
    initdb = shutil.which("initdb") or newest
    return Path(initdb).resolve().parent if initdb else None


def missing():
    """Why no cluster can be had here, or None."""
    if programs() is None:
        return "PostgreSQL's programs are not installed. On Debian: apt install postgresql"
    if not (find_spec("psycopg") and find_spec("procrastinate")):
        return "The extra 'postgres' is not installed. Run: uv sync --all-extras"
    return None


class Cluster:
    def __init__(self, *, durable=False):
        """Without `durable` nothing is synced to disk. A restart still loses nothing."""
        self._durable = durable
        self._names = (f"test_{n}" for n in count())
        self._has_template = False
        # PostgreSQL will not run as root.
        self._account = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None

    def __enter__(self):
        # Not under pytest's own folder, which another account cannot enter.
        self._folder = Path(tempfile.mkdtemp(prefix="hearout-postgres-"))
        try:
            self._create()
            self.start()
        except BaseException:
            shutil.rmtree(self._folder)
            raise
        return self

    def __exit__(self, *_):
        if (self._folder / "data/postmaster.pid").exists():
            self.stop("immediate")
        shutil.rmtree(self._folder)

    def start(self):
        self._run("pg_ctl", "start", "--wait", "-D", "data", "--log", "log")

    def stop(self, mode="fast"):
        """The mode "immediate" is a crash."""
        self._run("pg_ctl", "stop", "--wait", "-D", "data", "--mode", mode)

    def restart(self, mode="fast"):
        self.stop(mode)
        self.start()

    def url(self, name):
        return f"postgresql://{USER}:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    @contextmanager
    def database(self, *, migrated=True):
        name, template = next(self._names), self._template() if migrated else "template0"
        self.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        try:
            yield self.url(name)
        finally:
            self.execute(f"DROP DATABASE {name} WITH (FORCE)")

    def execute(self, statement):
        import psycopg

        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    def _template(self):
        if not self._has_template:
            self.execute(f"CREATE DATABASE {_TEMPLATE}")
            Database(self.url(_TEMPLATE)).close()
            self._has_template = True
        return _TEMPLATE

    def _create(self):
        (self._folder / "password").write_text(PASSWORD)
        if self._account:
            for path in (self._folder, self._folder / "password"):
                shutil.chown(path, self._account)
        # MD5, since SCRAM's hashing would be most of the cost of each connection.
        login = ("--username", USER, "--pwfile", "password", "--auth", "md5")
        self._run("initdb", "data", *login, "--encoding", "UTF8", "--no-locale", "--no-sync")
        with closing(socket.create_server(("127.0.0.1", 0))) as probe:
            self.port = probe.getsockname()[1]
        with (self._folder / "data/postgresql.conf").open("a") as settings:
            settings.write(
                f"port = {self.port}\nlisten_addresses = '127.0.0.1'\n"
                f"unix_socket_directories = ''\nfsync = {self._durable}\n"
            )

    def _run(self, program, *arguments):
        ran = subprocess.run(
            [programs() / program, *arguments],
            cwd=self._folder,
            user=self._account,
            capture_output=True,
            text=True,
        )
        if ran.returncode:
            log = self._folder / "log"
            raise RuntimeError(f"{program}: {ran.stderr}{log.read_text() if log.exists() else ''}")
