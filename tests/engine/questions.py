"""Questions for the engine's tests. They are in their own module so the child need not import pytest."""

import importlib
import time


class Echo:
    def __init__(self, value):
        self.value = value

    def answer(self, is_stale):
        return self.value


class Call:
    """Calls a function of a module in the child process."""

    def __init__(self, module, function, *args):
        self.module, self.function, self.args = module, function, args

    def answer(self, is_stale):
        return getattr(importlib.import_module(self.module), self.function)(*self.args)


class UntilStale:
    """Runs until it is cancelled, and creates a file when it starts and when it stops."""

    def __init__(self, folder):
        self.folder = folder

    def answer(self, is_stale):
        (self.folder / "started").touch()
        while not is_stale():
            time.sleep(0.01)
        (self.folder / "stale").touch()
