"""CPython on WASI, in a process of its own for each run."""

import asyncio
import hashlib
import json
import os
import platform
import shutil
import sys
import tempfile
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path

from agents.codegen.sandbox.interface import Files, Run, SandboxUnavailable, Stop, Task
from agents.codegen.sandbox.processes import child
from agents.codegen.settings import CodeSettings

_BUILT_FROM = "componentize-py wasmtime pytest coverage pluggy iniconfig packaging pygments"
_MEGABYTE = 1 << 20


class WasiSandbox:
    def __init__(self, settings: CodeSettings) -> None:
        self._settings = settings
        self._cache = settings.sandbox_cache.expanduser().absolute()

    @property
    def image(self) -> Path:
        return self._cache / f"python-{_fingerprint()}.cwasm"

    async def prepare(self, on_build: Callable[[], Awaitable[None]]) -> None:
        if await asyncio.to_thread(self._is_built):
            return
        await on_build()
        async with child("build", self.image) as builder:
            assert builder.stdout
            log = await builder.stdout.read()
            if await builder.wait():
                raise SandboxUnavailable(
                    f"It could not be built in {self._cache}: {_last_line(log)} "
                    "It needs 400 MB of disk there; HEAROUT_SANDBOX_CACHE names another folder."
                )

    async def run(self, files: Files, task: Task) -> Run:
        try:
            folder = Path(tempfile.mkdtemp(prefix="hearout-sandbox-"))
            try:
                _lay_out(folder, files)
                return await self._run_in(folder, task)
            finally:
                await asyncio.to_thread(shutil.rmtree, folder, ignore_errors=True)
        except OSError as error:
            raise SandboxUnavailable(f"It could not start: {error}.") from error

    async def _run_in(self, folder: Path, task: Task) -> Run:
        settings = self._settings
        caps = (settings.sandbox_memory_mb * _MEGABYTE, settings.sandbox_disk_mb * _MEGABYTE)
        output_cap = settings.sandbox_output_kb * 1024
        output = bytearray()
        async with child("host", self.image, folder, task, *caps) as host:
            assert host.stdout
            try:
                async with asyncio.timeout(settings.sandbox_seconds):
                    while chunk := await host.stdout.read(1 << 16):
                        output += chunk
                        if len(output) > output_cap:
                            return Run(_text(output[:output_cap]), stop=Stop.OUTPUT)
                    status = await host.wait()
            except TimeoutError:
                return Run(_text(output), stop=Stop.TIME)
        if status > 0:
            raise SandboxUnavailable(
                f"It could not start: {_last_line(output)} Delete {self.image} to have it rebuilt."
            )
        return _read_result(folder, _text(output))

    def _is_built(self) -> bool:
        try:
            self._cache.mkdir(mode=0o700, parents=True, exist_ok=True)
            status = self._cache.stat()
        except OSError as error:
            raise SandboxUnavailable(
                f"{self._cache} cannot be used ({error.strerror}). "
                "Set HEAROUT_SANDBOX_CACHE to a folder that Hearout may write in."
            ) from error
        # The image is native code: whoever can replace it can run anything as this user.
        if sys.platform != "win32" and (status.st_uid != os.getuid() or status.st_mode & 0o022):
            raise SandboxUnavailable(
                f"Other users can write in {self._cache}. Make it this user's own (chmod 700), "
                "or set HEAROUT_SANDBOX_CACHE to a private folder."
            )
        with suppress(OSError):
            os.utime(self.image)  # A later build clears away images that nobody uses.
        return self.image.exists()


@cache
def _fingerprint() -> str:
    digest = hashlib.sha256(f"{sys.platform} {platform.machine()}".encode())
    for package in _BUILT_FROM.split():
        digest.update(f"{package} {version(package)}".encode())
    here = Path(__file__).parent
    for source in sorted([*here.glob("guest/*.*"), here / "build.py", here / "engine.py"]):
        digest.update(source.read_bytes())
    return digest.hexdigest()[:16]


def _lay_out(folder: Path, files: Files) -> None:
    """Code is imported from a copy that it cannot change, and works in a copy that it can."""
    for name in ("code", "root/code", "root/work", "root/tmp", "root/dev"):
        (folder / name).mkdir(parents=True)
    for name in ("null", "pytest.ini"):
        (folder / "root/dev" / name).touch()
    for copy in (folder.resolve() / "code", folder.resolve() / "root/work"):
        for name, content in files.items():
            path = (copy / name).resolve()
            if not path.is_relative_to(copy):
                raise ValueError(f"{name!r} is not a path inside the folder.")
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)


def _read_result(folder: Path, output: str) -> Run:
    try:
        result = json.loads((folder / "result.json").read_bytes())
    except (FileNotFoundError, ValueError):
        return Run(output, stop=Stop.CRASH)
    return Run(output, stop=Stop(result["stop"])) if "stop" in result else Run(output, **result)


def _text(output: bytearray) -> str:
    return output.decode("utf-8", "replace")


def _last_line(log: bytes | bytearray) -> str:
    return log.decode("utf-8", "replace").strip().rpartition("\n")[2].rstrip(".") + "."
