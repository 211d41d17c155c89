import gc
import sys
import time

import pytest
from hypothesis import settings

from aces_up.messages.locale import set_language

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")


def pytest_collection_finish():
    gc.freeze()  # Otherwise every full collection would go through all that the tests have imported.
    gc.set_threshold(50_000)  # An app makes many objects that live as long as its test.


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has its own saved games, and an English colour terminal."""
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "NO_COLOR"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("COLORTERM", "truecolor")
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("LANG", "C.UTF-8")
    monkeypatch.setenv("ACES_UP_HOME", str(tmp_path / "home"))
    set_language("en")
    return tmp_path / "home"


@pytest.fixture
def fly_to(monkeypatch):
    if sys.platform == "win32":
        pytest.skip("a process cannot change its time zone there")

    def fly_to(zone):
        monkeypatch.setenv("TZ", zone)
        time.tzset()

    yield fly_to
    monkeypatch.undo()
    time.tzset()
