"""Times a program in a pseudo-terminal, and checks ratios against their limits."""

import os
import random
import sys
import time
from pathlib import Path

from tests.support.terminal import Terminal

# An installed program starts from compiled bytecode, so the first run here has to write it.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

BARE_APP = (sys.executable, str(Path(__file__).with_name("bare_app.py")))


def first_frame(*args, **terminal):
    """Seconds from starting the program to its first frame."""
    with Terminal(*args, **terminal) as program:
        program.expect(b"/48")  # A frame is written whole, and this is in its first line.
        seconds = time.perf_counter() - program.started
        # Killing it just after a write would make the next start check the whole history for damage.
        program.idle(0.15)
        return seconds


def repaint(program, key):
    """Seconds from a key to the first output after it."""
    # Wait for animations to end, plus a random time so that the key does not fall in step with Textual's
    # frame timer.
    program.idle(0.3 + random.random() / 30)
    start = time.perf_counter()
    program.type(key)
    assert program.read(10), f"{key} changed nothing:\n{program.text}"
    return time.perf_counter() - start


def report(name, value, baseline, unit, bar):
    """Prints `value / baseline`, and returns whether that ratio is at most `bar`."""
    ratio = value / baseline
    verdict = f"(bar {bar}x)" if ratio <= bar else f"MISSED the bar of {bar}x"
    print(f"{name:<44}{value:8.1f} /{baseline:8.1f} {unit:<3} = {ratio:5.2f}x  {verdict}")
    return ratio <= bar
