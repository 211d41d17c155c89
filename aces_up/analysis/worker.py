"""The child process that thinks for the table. It answers the newest question, and ends with its parent."""

import os
import pickle
import queue
import sys
import threading
from collections.abc import Callable
from typing import Any, NoReturn

_SECONDS = 15.0  # for one question


def answer(question: tuple[Any, ...], is_stale: Callable[[], bool]) -> object:
    from aces_up.analysis.solver import Limit, solve

    limit = Limit(seconds=_SECONDS, cancelled=is_stale)
    match question:
        case ("solve", position, best):
            return solve(position, limit, best=best)
        case ("advise", view):
            from aces_up.analysis.coach import advise

            return advise(view)
        case ("review", record):
            from aces_up.analysis.reviewer import review

            return review(record, Limit(seconds=4, cancelled=is_stale))
        case ("find_deal", level):
            from aces_up.analysis.levels import Level, find_deal

            return find_deal(Level(level), is_stale)
    return None  # An empty question only stops the one before it.


def serve() -> NoReturn:
    questions = queue.SimpleQueue[tuple[int, tuple[Any, ...]]]()

    def listen() -> None:
        try:
            while True:
                questions.put(pickle.load(sys.stdin.buffer))
        finally:
            os._exit(0)  # The pipe closes however the game ends, even by `kill -9`.

    threading.Thread(target=listen, daemon=True).start()
    if sys.platform != "win32":
        os.nice(5)  # The table comes first.
    while True:
        serial, question = questions.get()
        if questions.empty():
            reply = pickle.dumps((serial, answer(question, lambda: not questions.empty())))
            sys.stdout.buffer.write(len(reply).to_bytes(4) + reply)
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    try:
        serve()
    finally:
        os._exit(1)  # A plain exit would wait for the listener's hold on standard input.
