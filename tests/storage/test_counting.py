"""A deal counts once, a win is not taken away, and help is seeing what the game had not yet shown."""

from dataclasses import replace

import pytest

from aces_up import Deck
from aces_up.core.rules import FIRING_SQUAD
from aces_up.formats.records import history_text
from aces_up.messages.sharing import shared_text
from aces_up.play.modes.puzzle import way_to_win
from aces_up.play.table.requests import DailyFiveRequest, GameRequest, PastGameRequest, PuzzleRequest
from aces_up.storage import history
from tests.support.games import DAILY_LOSS, DAILY_WIN, DATA, LOSS, WIN, simple_game, up_to

LOST_24 = simple_game(24)
DAILY = GameRequest(level="daily")


def play(folder, record, request=None, is_judged=False):
    with folder.window(request or GameRequest(record.deck, record.rules.name)) as window:
        window.play(record.moves[len(window.record.moves) :])
        if is_judged:
            window.wait()
        assert window.record == record


def sync(a, b):
    a.sync_to(b)
    b.sync_to(a)
    assert a.statistics == b.statistics
    return a.counts


def leave_for_another_game(window):
    window.send(GameRequest(LOSS.deck)).play(LOSS.moves[:1])


@pytest.mark.parametrize(
    ("first", "second", "counts"),
    [
        (WIN, WIN, (1, 1, 1)),
        (WIN, LOST_24, (1, 1, 1)),
        (LOST_24, WIN, (1, 1, 0)),
        (LOST_24, LOST_24, (1, 0, 0)),
        (up_to(LOST_24, 20), WIN, (1, 1, 1)),
    ],
)
def test_a_deal_that_was_played_in_two_folders_counts_once(a, b, first, second, counts):
    play(a, first)
    play(b, second)
    assert sync(a, b) == counts
    assert sorted(game.practice for game in history.recent(a.database, 9)) == [False, True]


def test_accuracy_is_that_of_the_first_ending_as_after_an_undo(a, b):
    play(a, LOST_24, is_judged=True)
    play(b, WIN, is_judged=True)
    of_the_loss = a.statistics.overall.judged.accuracy
    assert of_the_loss != b.statistics.overall.judged.accuracy
    sync(a, b)
    assert (a.statistics.overall.judged.accuracy, a.statistics.overall.best_score) == (of_the_loss, 48)


def test_a_game_that_is_won_after_a_loss_was_imported_counts(a, b):
    play(a, LOST_24)
    play(b, up_to(WIN, 20))
    assert sync(a, b) == (1, 0, 0)
    with b.window() as window:
        assert not window.table.game.is_practice
        assert window.play(WIN.moves[20:]).counts == (1, 1, 0)


def test_the_same_cards_are_another_deal_in_the_other_game(a, b):
    play(a, WIN)
    with b.window(24, FIRING_SQUAD.name) as window:
        leave_for_another_game(window.play(WIN.moves[:1]))
    assert sync(a, b) == (2, 1, 1)


@pytest.mark.parametrize(("daily", "counts"), [(DAILY_LOSS, (1, 0, 0)), (DAILY_WIN, (1, 1, 0))])
def test_a_daily_whose_number_was_played_first_counts_once_and_is_still_the_days_result(a, daily, counts):
    play(a, DAILY_LOSS)
    play(a, up_to(daily, 9), DAILY)
    with a.window() as window:
        assert window.play(daily.moves[9:]).counts == counts
        assert f"{daily.end().score}/48" in shared_text(window.table.daily)
        assert "with help" in shared_text(window.table.daily)
    assert a.statistics.daily_streak == 1


@pytest.mark.parametrize("request_of_the_win", [DAILY, None])
def test_a_daily_keeps_its_first_result(a, b, request_of_the_win):
    play(a, DAILY_LOSS, DAILY)
    play(b, DAILY_WIN, request_of_the_win)
    assert sync(a, b) == (1, 0, 0)
    with b.window(DAILY) as window:
        assert window.record == DAILY_LOSS


def test_two_records_of_one_won_game_are_one_win(a):
    a.take((DATA / "two-records.txt").read_text())
    assert a.counts == (1, 1, 0)


@pytest.mark.parametrize("earlier", [up_to(WIN, 2), LOST_24])
@pytest.mark.parametrize("order", [1, -1])
def test_records_of_one_deal_count_once_in_any_order(a, b, earlier, order):
    for record in (earlier, WIN)[::order]:
        a.take(str(record))
    assert sync(a, b) == (1, 1, 0)


def test_a_win_in_practice_does_not_count_after_moving_as_a_record(a, b):
    play(a, LOST_24)
    play(a, WIN)
    b.take("\n".join(history_text(game.record, game.practice) for game in a.games))
    assert a.counts == b.counts == (1, 0, 0)


def open_the_number(window):
    window.send(GameRequest(DAILY_WIN.deck))


def play_the_number(count):
    return lambda window: window.send(GameRequest(DAILY_WIN.deck)).play(DAILY_WIN.moves[:count])


def open_a_record(record):
    return lambda window: window.send(GameRequest(record))


@pytest.mark.parametrize(
    ("look", "is_help"),
    [
        (open_the_number, False),
        (lambda window: window.send(GameRequest(DAILY_WIN.deck, "relaxed")), False),
        (play_the_number(5), False),
        (open_a_record(up_to(DAILY_WIN, 5)), False),
        (play_the_number(6), True),  # The sixth move deals a row.
        (open_a_record(up_to(DAILY_WIN, 6)), True),
        (lambda window: window.send(GameRequest(DAILY_WIN.deck)).type("h").wait(), True),
        (lambda window: play_the_number(5)(window).type("w"), True),
    ],
)
def test_help_is_seeing_what_the_game_had_not_yet_shown(a, b, look, is_help):
    with a.window(DAILY) as window:
        leave_for_another_game(window.play(DAILY_WIN.moves[:5]))
        look(window)
    a.sync_to(b)
    with b.window(DAILY) as window:
        assert window.play(DAILY_WIN.moves[5:]).table.game.clean is not is_help


def test_opening_a_daily_is_no_help_in_the_game_of_its_number(a):
    with a.window(DAILY_WIN.deck) as window:
        uid = window.play(DAILY_WIN.moves[:5]).table.game.uid
        window.send(DAILY).send(PastGameRequest(uid))
        assert window.play(DAILY_WIN.moves[5:]).counts == (1, 1, 1)


def solved(record):
    return replace(record, moves=(*record.moves, *way_to_win(record.end())))


@pytest.mark.parametrize(
    ("look", "scores"),
    [
        (lambda window, puzzle: window.send(GameRequest(solved(puzzle))), False),
        (lambda window, puzzle: window.send(PuzzleRequest(record=puzzle)).type("b"), False),
        (lambda window, puzzle: window.send(GameRequest(puzzle)).type("w"), False),
        (lambda window, puzzle: window.send(GameRequest(puzzle)), True),
        (lambda window, puzzle: window.send(PuzzleRequest(record=puzzle)), True),
        (lambda window, puzzle: window.send(GameRequest(Deck(puzzle.deck.cards))), True),
    ],
)
def test_one_of_the_five_does_not_score_if_its_solution_was_seen(a, b, look, scores):
    with a.window(DailyFiveRequest()) as window:
        puzzle = window.record
        look(window.type("escape"), puzzle)
    a.sync_to(b)
    with b.window(DailyFiveRequest()) as window:
        assert window.follow(way_to_win(window.position)).table.mode.result.marks[0] is scores
