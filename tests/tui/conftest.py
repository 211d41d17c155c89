import pytest

from aces_up.storage.paths import settings_path


@pytest.fixture
def still_cards(home):
    """The real program draws no flying cards, which is much of its work."""
    home.mkdir()
    settings_path().write_text("animations = false\n")
