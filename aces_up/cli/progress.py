"""The progress bar of a long run."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn, TimeRemainingColumn


@contextmanager
def progress(total: int | None) -> Iterator[Callable[[int], None]]:
    """A function that advances a bar on standard error, if that is a terminal."""
    if total == 1 or not sys.stderr.isatty():
        yield lambda count: None
        return
    with Progress(
        BarColumn(),
        MofNCompleteColumn(),
        TimeRemainingColumn() if total else TimeElapsedColumn(),
        console=Console(stderr=True, soft_wrap=True),
        transient=True,
        redirect_stdout=sys.stdout.isatty(),  # so that results scroll by above the bar
    ) as bar:
        task = bar.add_task("", total=total)
        yield lambda count: bar.advance(task, count)
