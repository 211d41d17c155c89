import pytest

from aces_up.storage.paths import database_path
from aces_up.storage.saves import Saves
from tests.support.folders import Folder


@pytest.fixture
def window():
    """Opens the saved games as another window would."""
    opened = []

    def open_one():
        opened.append(Saves(database_path()))
        return opened[-1]

    yield open_one
    for saves in opened:
        saves.close()


@pytest.fixture
def a(tmp_path):
    return Folder(tmp_path / "a")


@pytest.fixture
def b(tmp_path):
    return Folder(tmp_path / "b")
