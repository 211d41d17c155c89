"""What holds after any events at all."""

from dataclasses import replace

import pytest

from aces_up.messages import captions
from aces_up.model.game import Game
from aces_up.model.puzzle import PuzzleAttempt
from aces_up.model.settings import PACES
from aces_up.play.marks import marks
from aces_up.play.state import Guide, Replay, Retry
from tests.support.games import up_to
from tests.support.history import stored
from tests.support.sitting import TODAY, Sitting, Window, on_day
from tests.support.wandering import STARTS, wander


def check(player, before):
    table = player.table
    assert not set(player.said) & set("{}")
    assert "None" not in player.said
    assert "help" in player.footer
    assert all(captions.titles(table))
    assert table.held is None or table.card_at(table.held)
    assert not table.hint or table.hint.move in table.position.legal_moves
    assert not marks(table).stock_is_face_up or any(
        isinstance(one, PuzzleAttempt) for one in (*table.behind, table.mode)
    )
    assert table.game.cursor >= table.start
    if table.game is not before.game:
        assert table.game.record.end() == table.position
    if not isinstance(table.mode, Game):
        unjudged = {"helped": False, "skill": None}
        assert replace(table.in_progress, **unjudged) == replace(before.in_progress, **unjudged)
    if "thinking" in player.said:
        assert player.questions


def test_random_events_on_update():
    modes = set()
    for seed in range(18):
        player = Sitting(STARTS[seed % len(STARTS)], pace=PACES[seed // len(STARTS) % 3])
        uid = player.table.own.uid
        for before, _ in wander(player, seed, 250):
            check(player, before)
            assert player.table.in_progress.uid == uid
            modes.add(type(player.table.mode))
    assert modes == {Game, PuzzleAttempt, Guide, Replay, Retry}


@pytest.mark.parametrize("seed", range(4))
def test_random_events_in_a_session(seed, monkeypatch):
    deals = iter(range(100, 10_000))
    monkeypatch.setattr("aces_up.play.finder.random_deal", lambda: next(deals))
    with on_day(TODAY), Window(seed + 1, "firing-squad" if seed % 2 else None) as window:
        for before, _ in wander(window, seed, 500):
            check(window, before)
            assert window.table.is_saving
            assert not window.table.request
        game = window.table.in_progress
    assert window.unsaved == []
    assert all(one.state.record.end() == one.state.position for one in stored())
    with Window() as window:
        resumed = window.table.own
    if not game.state.position.is_over:  # Its pace may have made more discards since.
        assert (resumed.uid, up_to(resumed.state.record, game.state.cursor)) == (game.uid, game.state.record)
