import asyncio
import os
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pytest

from agents.codegen.limits import MISSING_MODULES
from agents.codegen.sandbox.interface import SandboxUnavailable, Task
from agents.codegen.sandbox.wasi import WasiSandbox
from agents.codegen.settings import CodeSettings
from agents.codegen.verdict import judge

pytestmark = pytest.mark.usefixtures("sandbox")
posix = pytest.mark.skipif(sys.platform == "win32", reason="Needs POSIX processes and files.")
SLEEP = b"import time\nopen('/tmp/up', 'w').close()\ntime.sleep(600)"


@pytest.fixture(autouse=True)
def runs(tmp_path, monkeypatch):
    """Where runs keep their folders. Every test must leave it empty, and no process behind."""
    folder = tmp_path / "runs"
    folder.mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    monkeypatch.setenv("TMPDIR", str(folder))
    started, spawn = [], asyncio.create_subprocess_exec

    async def spawn_and_note(*arguments, **options):
        started.append(await spawn(*arguments, **options))
        return started[-1]

    monkeypatch.setattr(asyncio, "create_subprocess_exec", spawn_and_note)
    yield folder, started
    assert [process for process in started if process.returncode is None] == []
    assert list(folder.iterdir()) == []


async def run(code, **variables):
    """What the program printed, and the first thing that the person is told."""
    settings = CodeSettings.model_validate(variables)
    files = {"main.py": code.encode()}
    ran = await WasiSandbox(settings).run(files, Task.PROGRAM)
    verdict = judge(files, [], ran, ran, settings)
    return ran.output, verdict.problems[0] if verdict.program_failed else None


def until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@pytest.mark.parametrize("code", ["while True: pass", "import time; time.sleep(600)"])
async def test_time_is_capped(code):
    _, told = await run(code, HEAROUT_SANDBOX_SECONDS=0.4)
    assert told == "The program did not finish: it ran past the time limit of 0.4 s."


@pytest.mark.parametrize("code", ["bytearray(4 << 30)", "[bytearray(50 << 20) for _ in range(9)]"])
async def test_memory_is_capped(code):
    _, told = await run(code)
    assert told == "The program did not finish: it asked for more than the memory limit of 256 MB."


async def test_output_is_capped():
    output, told = await run("while True: print('x' * 99)", HEAROUT_SANDBOX_OUTPUT_KB=8)
    assert told == "The program did not finish: it printed more than the output limit of 8 kB."
    assert len(output) == 8 * 1024


@posix
@pytest.mark.parametrize(
    "code",
    [
        "f = open('big', 'wb')\nwhile True: f.write(bytes(1 << 16))",
        "for n in range(10**9): open(f'/tmp/{n}', 'w').close()",
        "import os, time\nkept = []\nfor n in range(9):\n f = open('f', 'wb'); os.remove('f')\n"
        " f.write(bytes(1 << 19)); kept.append(f)\ntime.sleep(600)",
        "import os\nwhile True: os.mkdir('d'); os.chdir('d')",
    ],
    ids=["one file", "many files", "deleted files", "deep folders"],
)
async def test_disk_is_capped(code):
    _, told = await run(code, HEAROUT_SANDBOX_DISK_MB=1)
    assert told == "The program did not finish: it wrote more than the disk limit of 1 MB."


async def test_no_host_file_can_be_read_or_written(tmp_path):
    canary = tmp_path / "canary.txt"
    canary.write_text("tweet")
    output, _ = await run(f"""
import os
def linked():
    os.symlink("../../../../canary.txt", "link")
    return "link"
for path in (lambda: {str(canary)!r}, lambda: "/code/../../../canary.txt", linked):
    for mode in "rw":
        try:
            print(open(path(), mode).read())
        except OSError:
            print("refused")
open("/code/main.py", "w")
""")
    assert output.startswith("refused\n" * 6)
    assert "PermissionError" in output
    assert canary.read_text() == "tweet"


async def test_there_is_no_environment(monkeypatch):
    monkeypatch.setenv("CANARY", "tweet")
    output, told = await run("import os; print(dict(os.environ)); os.environ['CANARY']")
    assert output.startswith("{}\n")
    assert told == "The program ended with KeyError: 'CANARY'"


async def test_there_is_no_network():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        _, told = await run(f"import socket; socket.socket().connect({listener.getsockname()})")
        assert "PermissionError" in told
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()


async def test_ordinary_programs_work():
    code = """
import asyncio, functools, random, sqlite3, tempfile
depth = functools.cache(lambda n: n and depth(n - 1) + 1)
with tempfile.TemporaryFile("w+") as file:
    print(asyncio.run(asyncio.sleep(0.001, "naïve ✓")), depth(400), file=file)
    file.seek(0)
    print(file.read(), random.random())
"""
    (first, told), (second, _) = await asyncio.gather(run(code), run(code))
    assert told is None
    assert first.startswith("naïve ✓ 400\n")
    assert first != second


async def test_the_modules_said_to_be_missing_are():
    output, _ = await run(f"""
for name in {sorted(MISSING_MODULES)}:
    try:
        print(__import__(name))
    except ImportError:
        pass
""")
    assert output == ""


@posix
async def test_a_run_gives_way_to_the_bot_and_ends_when_cancelled(sandbox, runs):
    folder, started = runs
    task = asyncio.create_task(sandbox.run({"main.py": SLEEP}, Task.PROGRAM))
    await asyncio.to_thread(until, lambda: list(folder.glob("*/root/tmp/up")))
    assert os.getpriority(os.PRIO_PROCESS, started[0].pid) == min(os.nice(0) + 10, 19)
    task.cancel()
    with pytest.raises(asyncio.CancelledError):
        await task


@posix
def test_a_run_ends_when_its_parent_is_killed(runs):
    folder, _ = runs
    script = (
        "import asyncio; from agents.codegen.sandbox.wasi import *\n"
        f"asyncio.run(WasiSandbox(CodeSettings()).run({{'main.py': {SLEEP!r}}}, Task.PROGRAM))"
    )

    def is_running():
        listing = subprocess.check_output(["ps", "-Aww", "-o", "args"], text=True)
        return str(folder) in listing

    with subprocess.Popen([sys.executable, "-c", script]) as parent:
        try:
            until(lambda: list(folder.glob("*/root/tmp/up")))
            assert is_running()
        finally:
            parent.kill()
    until(lambda: not is_running())


async def test_a_name_cannot_lead_out_of_the_folder(sandbox):
    with pytest.raises(ValueError, match="not a path inside"):
        await sandbox.run({"../../escaped.py": b""}, Task.PROGRAM)


@posix
async def test_a_cache_that_others_can_write_in_is_refused(tmp_path):
    tmp_path.chmod(0o777)
    with pytest.raises(SandboxUnavailable, match="Other users can write"):
        await WasiSandbox(CodeSettings(HEAROUT_SANDBOX_CACHE=tmp_path)).prepare(None)


async def test_a_damaged_image_runs_nothing_and_names_the_fix(tmp_path):
    broken = WasiSandbox(CodeSettings(HEAROUT_SANDBOX_CACHE=tmp_path))
    broken.image.write_bytes(b"junk")
    with pytest.raises(SandboxUnavailable, match=f"Delete .*{broken.image.name}"):
        await broken.run({"main.py": b"print(1)"}, Task.PROGRAM)


async def test_a_cancelled_build_is_announced_and_leaves_no_image(tmp_path):
    fresh, notes = WasiSandbox(CodeSettings(HEAROUT_SANDBOX_CACHE=tmp_path / "cache")), []

    async def note():
        notes.append("building")

    task = asyncio.create_task(fresh.prepare(note))
    await asyncio.to_thread(until, Path(tmp_path, "cache", "building").exists)
    task.cancel()
    with pytest.raises(asyncio.CancelledError):
        await task
    assert notes == ["building"]
    assert not fresh.image.exists()
