"""Invariants that hold after any series of events."""

from dataclasses import replace
from datetime import timedelta

import pytest

from aces_up.messages import captions
from aces_up.model.settings import PACES
from aces_up.play.derived.marks import marks
from aces_up.play.modes.game import GameMode
from aces_up.play.modes.puzzle import PuzzleMode
from aces_up.play.table.events import Open
from aces_up.play.table.requests import DailyFiveRequest, MistakesRequest
from aces_up.play.table.titles import SeriesTitle
from tests.support.drivers import ReducerDriver, SessionDriver
from tests.support.games import up_to
from tests.support.history import games_with_mistakes, save_games, stored
from tests.support.random_events import STARTS, send_random_events
from tests.support.services import TODAY, ClockAtNoon


def check(player, before):
    table = player.table
    assert not set(player.said) & set("{}")
    assert "None" not in player.said
    assert "help" in player.footer
    assert all(captions.titles(table.mode.title()))
    assert table.pointer.held is None or table.card_at(table.pointer.held)
    assert not table.feedback.hint or table.feedback.hint.move in table.position.legal_moves
    assert not marks(table).stock_is_face_up or any(isinstance(one, PuzzleMode) for one in table.overlays)
    assert table.cards.cursor >= table.mode.start
    if table.cards is not before.cards:
        assert table.cards.record.end() == table.position
    if not isinstance(table.mode, GameMode):
        unjudged = {"helped": False, "skill": None}
        assert replace(table.game, **unjudged) == replace(before.game, **unjudged)
    if "thinking" in player.said:
        assert player.questions


def test_random_events_on_update():
    modes = set()
    for seed in range(18):
        player = ReducerDriver(STARTS[seed % len(STARTS)], pace=PACES[seed // len(STARTS) % 3])
        uid = player.table.viewed_game.uid
        for before, _ in send_random_events(player, seed, 250):
            check(player, before)
            assert player.table.game.uid == uid
            modes.add(type(player.table.mode).__name__)
    assert modes == {
        "GameMode",
        "PuzzleMode",
        "SolutionMode",
        "WhyItLostMode",
        "Guide",
        "LessonExercise",
        "BestLineMode",
        "RowReview",
        "ReviewSummary",
    }


@pytest.mark.parametrize("seed", range(4))
def test_random_events_in_a_session(seed, monkeypatch):
    deals = iter(range(100, 10_000))
    monkeypatch.setattr("aces_up.play.session.game_finder.random_deal", lambda: next(deals))
    with SessionDriver(seed + 1, "firing-squad" if seed % 2 else None, clock=ClockAtNoon()) as window:
        for before, _ in send_random_events(window, seed, 500):
            check(window, before)
            assert window.table.notes.is_saving
            assert not window.table.request
        game = window.table.game
    assert window.unsaved == []
    assert all(one.state.record.end() == one.state.position for one in stored())
    with SessionDriver() as window:
        resumed = window.table.viewed_game
    if not game.state.position.is_over:  # The automatic discards may have gone on since then.
        assert (resumed.uid, up_to(resumed.state.record, game.state.cursor)) == (game.uid, game.state.record)


@pytest.mark.parametrize("wanted", [DailyFiveRequest(), MistakesRequest()], ids=["five", "mistakes"])
def test_random_events_never_change_a_mark_that_was_given(wanted):
    save_games(*games_with_mistakes(3), clock=ClockAtNoon(TODAY - timedelta(days=1)))
    given = {}
    with SessionDriver(wanted, clock=ClockAtNoon()) as window:
        for seed in range(40):
            for before, _ in send_random_events(window.send(Open(None), wanted), seed, 12):
                check(window, before)
                assert window.table.notes.is_saving
                if isinstance(title := window.table.mode.title(), SeriesTitle) and title.current is not None:
                    uid, mark = window.table.mode.attempt.uid, title.marks[title.current]
                    assert given.get(uid) in (None, mark)
                    given[uid] = mark
    assert sum(mark is not None for mark in given.values()) >= 3
