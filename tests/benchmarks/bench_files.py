"""How fast `check` starts, how cheaply oversized input is refused, and whether a kill can damage a save."""

import base64
import io
import random
import subprocess
import sys
import tempfile
import time
import zlib
from collections.abc import Iterator
from pathlib import Path

DATA = Path(__file__).resolve().parent.parent / "data"
PYTHON = [sys.executable, "-P"]
BARE = "import pydantic, yaml\nclass Model(pydantic.BaseModel):\n    name: str\nModel(name='')"
KILLS = 200
# The peak comes from the system's own record, since sampling would miss a short one.
MEASURED_CHECK = """
import sys
from listbuilder.cli.main import run
status = run(["check", sys.argv[1]])
if sys.platform == "linux":
    peak = int(open("/proc/self/status").read().split("VmHWM:")[1].split()[0]) * 1024
elif sys.platform == "win32":
    import psutil
    peak = psutil.Process().memory_info().peak_wset
else:
    import resource
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
print(peak)
sys.exit(status)
"""
SAVER = """
import sys
from pathlib import Path
from listbuilder.storage.safe_write import write_whole
target, *sources = map(Path, sys.argv[1:])
versions = [source.read_bytes() for source in sources]
print(flush=True)
while True:
    for version in versions:
        write_whole(target, version)
"""


def measure() -> Iterator[tuple[str, str, str, bool]]:
    yield start_up()
    with tempfile.TemporaryDirectory() as folder:
        yield from refusals(Path(folder))
        yield kills(Path(folder))


def timed(*arguments):
    start = time.perf_counter()
    result = subprocess.run([*PYTHON, *arguments], capture_output=True, text=True, encoding="utf-8")
    return time.perf_counter() - start, result


def start_up():
    bare, check = [], []
    for _ in range(11):
        bare.append(timed("-c", BARE)[0])
        seconds, result = timed("-m", "listbuilder", "check", DATA / "hill-tribe.yaml")
        result.check_returncode()
        check.append(seconds)
    ratio = min(check) / min(bare)
    measured = f"{ratio:.2f} times ({min(check):.2f} s against {min(bare):.2f} s)"
    return "`check` of one list", "2 times a bare import of pydantic and PyYAML", measured, ratio <= 2


def past_the_limits():
    from PIL import Image

    stream = io.BytesIO()
    Image.new("L", (8000, 8000)).save(stream, "JPEG")
    photo = base64.b64encode(stream.getvalue()).decode()
    laughs = "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(30))
    yield "size.yaml", "#" * 40_000_000
    yield "wide-value.yaml", "notes: 😀" + "x" * 12_500_000
    yield "values.yaml", "a: [" + "1, " * 4_000_000 + "]"
    yield "units.yaml", "units:\n" + "- {class: Warrior, might: 1}\n" * 9_000
    yield "count.yaml", "units:\n- {class: Warrior, might: 1, count: 1000000000}"
    yield "nesting.yaml", "a: " + "[" * 5_000_000
    yield "aliases.yaml", "a0: &a0 [x, x]\n" + laughs
    yield "photo.yaml", f"units:\n- {{class: Warrior, might: 1, photo: {{jpeg: {photo}}}}}"
    yield "size.txt", "Warrior M1\n" * 1_100_000
    yield "units.txt", "Chief, Warrior, M1, leader\n" * 4_900
    yield "crowded.txt", ("Warrior M1, " * 90 + "\n") * 400
    yield "words.txt", "Title\n" + "Warrior M1, " * 40_000
    yield "odd.txt", ("a, Warriar, " * 90 + "\n") * 400
    yield "units.csv", "Name,Class,Might\n" + "Chief,Warrior,1\n" * 4_900
    yield "columns.csv", "Name,Class,Might\n" + ("a," * 9_000 + "\n") * 26
    yield "bomb.code", "LB1-" + base64.b64encode(zlib.compress(bytes(200_000_000), 9)).decode()


def refusals(folder):
    results = []
    for name, text in past_the_limits():
        (folder / name).write_text(text, encoding="utf-8")
        seconds, result = timed("-c", MEASURED_CHECK, folder / name)
        assert result.returncode == 2, f"{name} was not refused: {result.stderr}"
        results.append((seconds, int(result.stdout.split()[-1]) / 1e6, name))
    what = f"refusal of {len(results)} files past the limits"
    seconds, _, name = max(results)
    yield f"Slowest {what}, with start-up", "1 s", f"{seconds:.2f} s ({name})", seconds <= 1
    _, megabytes, name = max(results, key=lambda result: result[1])
    yield f"Most memory in the {what}", "200 MB", f"{megabytes:.0f} MB ({name})", megabytes <= 200


def kills(folder):
    from listbuilder.app.files import list_bytes, open_list

    padding = b"# A list with photos is about this large.\n" * 25_000
    versions = [list_bytes(open_list(name).force) + padding for name in ("Invaders", "Sky-men")]
    target, *sources = (folder / name for name in ("list.yaml", "a", "b"))
    for path, content in zip((target, *sources), (versions[0], *versions), strict=True):
        path.write_bytes(content)
    rng, whole = random.Random(1), 0
    for _ in range(KILLS):
        with subprocess.Popen([*PYTHON, "-c", SAVER, target, *sources], stdout=subprocess.PIPE) as saver:
            assert saver.stdout.readline(), "the saving process did not start"
            time.sleep(rng.uniform(0.001, 0.03))
            saver.kill()
        whole += target.read_bytes() in versions
    cut_short = len(list(folder.glob(".*.saving")))
    measured = f"{whole} of {KILLS} ({cut_short} kills cut a write short)"
    return "Files whole after a kill during saves", f"{KILLS} of {KILLS}", measured, whole == KILLS
