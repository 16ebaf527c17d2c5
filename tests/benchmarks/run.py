"""Measure every target, or those of the named areas, and print them as Markdown tables.

Each `bench_<area>.py` has `measure()`, which yields (what, target, measured, met).
Each runs in a process of its own.
"""

import os
import platform
import subprocess
import sys
import tempfile
from importlib import import_module
from pathlib import Path

AREAS = sorted(path.stem.removeprefix("bench_") for path in Path(__file__).parent.glob("bench_*.py"))


def measure(area):
    print(f"\n## {area}\n\n| What | Target | Measured | Met |\n|---|---|---|---|", flush=True)
    missed = False
    for what, target, measured, met in import_module(f"bench_{area}").measure():
        print(f"| {what} | {target} | {measured} | {'yes' if met else '**no**'} |", flush=True)
        missed |= not met
    return int(missed)


def main(areas):
    from listbuilder.tabletop.matchup import COMPILED

    if not set(areas) <= set(AREAS):
        sys.exit(f"The areas are {', '.join(AREAS)}")
    if len(areas) == 1:
        with tempfile.TemporaryDirectory() as home:
            os.environ["LISTBUILDER_HOME"] = home
            os.environ.setdefault("QT_QPA_PLATFORM", "xcb" if "DISPLAY" in os.environ else "offscreen")
            return measure(areas[0])
    engine = "compiled" if COMPILED else "interpreted"
    print(
        f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}, {engine}",
        flush=True,
    )
    return max([subprocess.call([sys.executable, __file__, area]) for area in areas or AREAS])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
