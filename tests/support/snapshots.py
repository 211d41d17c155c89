"""Renews `tests/data/snapshots`: `python -m tests.support.snapshots`. Read the changes with `git diff`.

A snapshot is a screen's text. Beside each line stands a checksum of its colours and styles.
"""

import asyncio
import os
import shutil
import tempfile
import zlib

from tests.support.games import DATA
from tests.support.screenshot import cells
from tests.support.tour import tour

FOLDER = DATA / "snapshots"
SIZES = [(80, 24), (44, 20)]


def folder_for(size):
    return FOLDER / "{}x{}".format(*size)


def snapshot(app):
    return snapshot_of(cells(app))


def snapshot_of(lines):
    return "".join(f"{''.join(cell[0] for cell in line)}|{_checksum(line)}\n" for line in lines)


def _checksum(line):
    seen = [paper if glyph == " " else (ink, paper, *styles) for glyph, ink, paper, *styles in line]
    return f"{zlib.crc32(repr(seen).encode()) % 2**16:04x}"


async def renew():
    shutil.rmtree(FOLDER, ignore_errors=True)
    os.environ.pop("NO_COLOR", None)
    os.environ.update(COLORTERM="truecolor", TERM="xterm-256color", LANGUAGE="en")
    for size in SIZES:
        folder_for(size).mkdir(parents=True)
        with tempfile.TemporaryDirectory() as os.environ["ACES_UP_HOME"]:
            async for name, player in tour(size):
                path = folder_for(size) / f"{name}.txt"
                path.write_text(snapshot(player.app), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    asyncio.run(renew())
