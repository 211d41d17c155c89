"""Questions for the engine's tests, apart from them so that the engine need not import pytest."""

import importlib
import time


class Echo:
    def __init__(self, value):
        self.value = value

    def answer(self, is_stale):
        return self.value


class Call:
    def __init__(self, module, function, *args):
        self.module, self.function, self.args = module, function, args

    def answer(self, is_stale):
        return getattr(importlib.import_module(self.module), self.function)(*self.args)


class UntilStale:
    def __init__(self, folder):
        self.folder = folder

    def answer(self, is_stale):
        (self.folder / "started").touch()
        while not is_stale():
            time.sleep(0.01)
        (self.folder / "stale").touch()
