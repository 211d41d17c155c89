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
# The thresholds hold today's speed. Each is a little above its figure, since runs differ.
MAX_FIRST_FRAME, MAX_REPAINT = 1.6, 2.9
MAX_MEMORY, MAX_MEMORY_WITH_COACH = 1.55, 2.9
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
    }
    for name, args in kinds.items():
        pairs = [(first_frame(*args), first_frame(program=BARE_APP)) for _ in range(runs)]
        yield report(
            name, *(1000 * median(times) for times in zip(*pairs, strict=True)), "ms", MAX_FIRST_FRAME
        )


def _play(count):
    keys = [str(move.pile + 1) if hasattr(move, "pile") else "space" for move in LOSS.moves[:-1]][:count]
    with Terminal("--deal", LOSS.deck.number) as game, Terminal(program=BARE_APP) as bare:
        yield _repaints("key to repaint", game, bare, keys)
        processes = [psutil.Process(program.process.pid) for program in (game, bare)]
        own, bare_own = map(_mebibytes, processes)
        yield report("memory, before the coach is needed", own, bare_own, "MiB", MAX_MEMORY)
        game.type("h")
        game.expect("to play it")
        together = sum(map(_mebibytes, [processes[0], *processes[0].children()]))
        yield report("memory, with the coach's process", together, bare_own, "MiB", MAX_MEMORY_WITH_COACH)

        game.idle(1)
        for process in processes:
            process.cpu_percent()
        game.idle(10)
        busy, bare_busy = (process.cpu_percent() for process in processes)
        print(f"idle, clock running: {busy}% of a core; bare app {bare_busy}% (bar {MAX_IDLE_PERCENT}%)")
        yield busy <= MAX_IDLE_PERCENT


def _mebibytes(process):
    return process.memory_info().rss / 2**20


def _thinking(count):
    with (
        Terminal(*LONG_SEARCH, ACES_UP_HOME=os.environ["ACES_UP_HOME"] + "/thinking") as game,
        Terminal(program=BARE_APP) as bare,
    ):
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
    return report(name, *(1000 * median(times) for times in zip(*pairs, strict=True)), "ms", MAX_REPAINT)


if __name__ == "__main__":
    sys.exit(main())
