"""Puzzles and dailies are searched for in a child process, and the next one ahead of time."""

import pytest

from aces_up.analysis.puzzles import winning_line
from aces_up.engine.link import EngineFailure
from aces_up.play.reducer.update import update
from aces_up.play.table.events import Answered
from aces_up.play.table.requests import DailyFiveRequest, GameRequest, PuzzleRequest
from aces_up.play.table.state import Notice
from tests.support.drivers import SessionDriver
from tests.support.services import ClockAtNoon


def without_searching(window, event):
    """The state that is painted in reply to the event, before any search has answered."""
    return window.session.save_and_fetch(update(window.table, event), event)


@pytest.mark.parametrize("wanted", [PuzzleRequest(), DailyFiveRequest(), GameRequest(level="daily")])
def test_the_key_is_answered_before_the_search_and_a_failed_search_can_be_repeated(wanted):
    with SessionDriver(24, clock=ClockAtNoon()) as window:
        before = window.table.mode
        window.table = without_searching(window, wanted)
        assert (window.table.mode, window.said) == (before, "Shuffling…")
        (search,) = window.questions
        window.send(Answered(search, EngineFailure("died")))
        assert (window.table.request, window.table.feedback.notice) == (None, Notice.SEARCH_FAILED)
        assert window.send(wanted).table.mode.identity != before.identity


@pytest.mark.parametrize("wanted", [PuzzleRequest(), PuzzleRequest(rules="firing-squad"), DailyFiveRequest()])
def test_the_next_puzzle_is_found_while_this_one_is_solved(wanted):
    with SessionDriver(wanted, clock=ClockAtNoon(), pace="manual") as window:
        first = window.wait().run().table.mode
        window.follow(winning_line(window.position))
        after = without_searching(window, wanted)
        assert after.request is None
        assert after.mode.identity != first.identity
