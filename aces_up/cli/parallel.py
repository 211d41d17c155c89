"""Long runs: work spread over cores, with the answers in order.

`multiprocessing.Pool.imap` is shorter, but it waits for ever if a worker is killed, and it cannot be stopped
while its input is a pipe that stays open.
"""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from contextlib import AbstractContextManager, chdir, contextmanager
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

Item = TypeVar("Item")
Answer = TypeVar("Answer")

_QUEUED_PER_CORE = 32  # tasks, so that one slow deal does not leave the other cores idle
_STOP_SIGNALS = [number for number in signal.Signals if number.name in ("SIGTERM", "SIGHUP")]


@contextmanager
def in_order(
    work: Callable[[Item], Answer], items: Iterable[Item], jobs: int | None
) -> Iterator[Iterator[Answer]]:
    """The answers, in the order of the items. However the block ends, no process is left behind."""
    jobs = jobs or min(os.cpu_count() or 1, 8)
    if sys.platform == "win32":
        jobs = min(jobs, 61)  # all that Windows can wait for
    if jobs == 1:
        yield map(work, items)
        return
    with _away_from_the_current_folder():
        pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker)
    # A signal that is ignored, as under nohup, stays ignored.
    handled = [number for number in _STOP_SIGNALS if signal.getsignal(number) == signal.SIG_DFL]
    for number in handled:
        signal.signal(number, lambda number, frame: sys.exit(128 + number))
    try:
        yield _answers_in_order(pool, work, iter(items), jobs * _QUEUED_PER_CORE)
    finally:
        for number in handled:
            signal.signal(number, signal.SIG_DFL)
        for child in multiprocessing.active_children():
            child.kill()
        pool.shutdown()


def _answers_in_order(
    pool: ProcessPoolExecutor, work: Callable[[Item], Answer], items: Iterator[Item], most: int
) -> Iterator[Answer]:
    pending: deque[Future[Answer]] = deque()
    while True:
        next_item = _fetch_next_item(items)
        while pending:
            awaited: list[Future[Any]] = [pending[0], next_item] if len(pending) < most else [pending[0]]
            if pending[0] not in wait(awaited, return_when=FIRST_COMPLETED).done:
                break
            yield pending.popleft().result()
        if next_item.exception() or not next_item.result():
            break
        with _ctrl_c_blocked(), _away_from_the_current_folder():
            pending.append(pool.submit(work, *next_item.result()))
    yield from (answer.result() for answer in pending)
    next_item.result()  # Raises any error in the input, but only after the answers that came before it.


def _fetch_next_item(items: Iterator[Item]) -> Future[list[Item]]:
    """The next item, or none at the end. A thread waits for it, so that a slow pipe holds back no answer."""
    next_item = Future[list[Item]]()

    def read() -> None:
        try:
            next_item.set_result(list(islice(items, 1)))
        except Exception as error:
            next_item.set_exception(error)

    with _ctrl_c_blocked():
        threading.Thread(target=read, daemon=True).start()
    return next_item


def _away_from_the_current_folder() -> AbstractContextManager[None]:
    """A new process imports first from the folder that it starts in, so it starts in Python's own.

    PYTHONSAFEPATH would not do: pipx starts Python with -E, which ignores it.
    """
    return chdir(Path(os.__file__).parent)


@contextmanager
def _ctrl_c_blocked() -> Iterator[None]:
    """A worker or thread that starts meanwhile inherits this, so Ctrl+C reaches only the main thread."""
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        if sys.platform != "win32":
            signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])


def _start_worker() -> None:
    """Makes a worker ignore Ctrl+C, and exit when the main process does."""

    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_parent, daemon=True).start()
