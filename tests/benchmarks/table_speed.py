"""Compares the game with a bare Textual app: first frame, key to repaint, memory, and idle CPU use."""

import argparse
import os
import sys
import tempfile
from statistics import median

import psutil

from tests.benchmarks.measure import BARE_APP, first_frame, repaint, report
from tests.support.games import LOSS
from tests.support.terminal import Terminal

LONG_SEARCH = ("--deal", 1, "--rules", "relaxed")
MAX_IDLE_PERCENT = 1


def main(argv=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=21, help="how many starts to time; twice as many keys")
    runs = parser.parse_args(argv).runs
    with tempfile.TemporaryDirectory() as home:
        os.environ["ACES_UP_HOME"] = home
        return int(not all([*_starts(runs), *_play(2 * runs), _thinking(2 * runs)]))


def _starts(runs):
    kinds = {
        "first frame": (),
        "first frame, in Finnish": ("--lang", "fi"),
        "first frame, daily deal": ("--daily",),
    }
    for name, args in kinds.items():
        pairs = [(first_frame(*args), first_frame(program=BARE_APP)) for _ in range(runs)]
        yield report(name, *(1000 * median(times) for times in zip(*pairs, strict=True)), "ms", 1.45)


def _play(count):
    keys = [str(move.pile + 1) if hasattr(move, "pile") else "space" for move in LOSS.moves[:-1]][:count]
    with Terminal("--deal", LOSS.deck.number) as game, Terminal(program=BARE_APP) as bare:
        yield _repaints("key to repaint", game, bare, keys)
        processes = [psutil.Process(program.process.pid) for program in (game, bare)]
        yield report("memory", *(process.memory_info().rss / 2**20 for process in processes), "MiB", 1.5)

        game.idle(1)
        for process in processes:
            process.cpu_percent()
        game.idle(10)
        busy, bare_busy = (process.cpu_percent() for process in processes)
        print(f"idle, clock running: {busy}% of a core; bare app {bare_busy}% (bar {MAX_IDLE_PERCENT}%)")
        yield busy <= MAX_IDLE_PERCENT


def _thinking(count):
    with Terminal(*LONG_SEARCH) as game, Terminal(program=BARE_APP) as bare:
        game.expect("/48")
        game.type("w")
        game.idle(1)
        (solver,) = psutil.Process(game.process.pid).children()
        solver.cpu_percent()
        within = _repaints(
            "key to repaint, while the solver thinks", game, bare, ["space", "u"] * (count // 2)
        )
        busy = solver.cpu_percent()
        print(f"  meanwhile the solver used {busy}% of a core")
        return within and busy > 50


def _repaints(name, game, bare, keys):
    game.expect("/48")
    bare.expect("/48")
    pairs = [(repaint(game, key), repaint(bare, "x")) for key in keys]
    return report(name, *(1000 * median(times) for times in zip(*pairs, strict=True)), "ms", 2.5)


if __name__ == "__main__":
    sys.exit(main())
