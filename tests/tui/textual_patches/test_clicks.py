import pytest
from textual import events

from aces_up.tui.textual_patches.clicks import ClickFilter

EVENTS = {
    "blur": events.AppBlur,
    "focus": events.AppFocus,
    "key": lambda: events.Key("h", "h"),
    "down": lambda: events.MouseDown(None, 0, 0, 0, 0, 1, False, False, False),
    "up": lambda: events.MouseUp(None, 0, 0, 0, 0, 1, False, False, False),
}


@pytest.mark.parametrize(
    ("sent", "accepted"),
    [
        ("down up", "down up"),
        ("focus down up", "down up"),  # Some terminals report the focus when the game starts.
        ("blur wait focus down wait up", ""),
        ("blur wait down focus up", ""),
        ("blur wait focus down up down up", ""),
        ("blur wait focus down up wait down up", "down up"),
        ("blur wait focus wait down up", "down up"),  # The window was brought forward by the keyboard.
        ("blur wait down up wait down up", "down up"),  # The terminal never reports the focus.
        ("blur key wait down up", "down up"),
        ("down up up", "down up"),
    ],
)
def test_which_presses_and_releases_reach_the_game(sent, accepted):
    clicks, now, passed = ClickFilter(), 0.0, []
    for name in sent.split():
        now += 1 if name == "wait" else 0.03
        if name != "wait":
            event = EVENTS[name]()
            event.time = now
            if clicks.accepts(event) and name in ("down", "up"):
                passed.append(name)
    assert " ".join(passed) == accepted
