"""Export and import of a history, and of one ten times as long: processor time and peak memory."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.benchmarks.measure import report
from tests.support.history import fill

NOISE = 1.15  # two runs of the same thing differ by up to this
FORMATS = {"JSON": ["--json"], "records": []}


def main(argv=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000, help="and ten times as many")
    few = parser.parse_args(argv).games
    many = 10 * few
    with tempfile.TemporaryDirectory() as folder:
        small, large = (_measure(count, Path(folder)) for count in (few, many))
    within = []
    for name, (seconds, memory) in large.items():
        title = f"{name}, {many:,} / {few:,}"
        within.append(report(title, seconds, small[name][0], "s", 10 * NOISE))
        within.append(report(title, memory, small[name][1], "MiB", NOISE))
    return int(not all(within))


def _measure(count, folder):
    home, export, summary = folder / str(count), folder / "export", folder / "summary"
    os.environ["ACES_UP_HOME"] = str(home)
    fill(count)
    figures = {}
    for file_format, flags in FORMATS.items():
        figures[f"export {file_format}"] = _run(["export", "--all", *flags], home, export)
        figures[f"import {file_format}"] = _run(
            ["import", export, "--json"], folder / f"{count}-{file_format}", summary
        )
        counts = json.loads(summary.read_text())
        # When records are imported, games with exactly the same moves count as one.
        assert counts["imported"] + counts["skipped"] == count
        if flags:
            assert counts["imported"] == count
        else:
            assert counts["imported"] > 0.45 * count
    return figures


def _run(arguments, home, output):
    """Runs a command, and returns its CPU seconds and peak memory in MiB.

    A small process in between does the measuring, because a child's peak memory starts at its parent's.
    """
    script = (
        "import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True);"
        "used = resource.getrusage(resource.RUSAGE_CHILDREN);"
        "print(used.ru_utime + used.ru_stime, used.ru_maxrss, file=sys.stderr)"
    )
    command = [sys.executable, "-c", script, sys.executable, "-m", "aces_up", *arguments]
    with output.open("wb") as file:
        environment = os.environ | {"ACES_UP_HOME": str(home)}
        ran = subprocess.run(command, stdout=file, stderr=subprocess.PIPE, env=environment, check=True)
    seconds, peak = map(float, ran.stderr.split())
    return seconds, peak / (2**20 if sys.platform == "darwin" else 2**10)


if __name__ == "__main__":
    sys.exit(main())
