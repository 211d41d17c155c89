"""Waiting for other processes."""

import time
from contextlib import suppress

import psutil


def wait_until(condition):
    end = time.perf_counter() + 30
    while not condition():
        assert time.perf_counter() < end, "waited in vain"
        time.sleep(0.02)


def have_ended(processes):
    def is_alive(process):
        with suppress(psutil.NoSuchProcess):
            return process.status() != psutil.STATUS_ZOMBIE

    with suppress(AssertionError):
        wait_until(lambda: not any(map(is_alive, processes)))
    return not any(map(is_alive, processes))
