from dataclasses import replace

import pytest

from aces_up import Deal
from aces_up.analysis.puzzles import puzzle_from_lost_game, winning_line
from aces_up.messages.why_it_lost import why_it_lost
from aces_up.play.derived.marks import marks
from aces_up.play.table.events import Choose, Timer
from aces_up.play.table.prompts import WhyItLost
from aces_up.play.table.requests import PuzzleRequest
from aces_up.play.table.state import Notice
from tests.support.drivers import ReducerDriver, SessionDriver
from tests.support.games import (
    PUZZLE,
    SLIDE_PUZZLE,
    THROWN_AWAY,
    TWO_GAPS_PUZZLE,
    WIN,
    cards,
    moves,
    table,
    up_to,
)
from tests.support.puzzles import plain_odds


def at(record, **settings):
    return ReducerDriver(up_to(WIN, 5), **settings).open_puzzle(record)


def solve(player):
    while not player.run().position.is_over:
        player.play(winning_line(player.position)[:1])
    return player


def slip(player):
    """End a row on a table that cannot be won."""
    while "bad" not in player.run().tones:
        legal = [
            move
            for move in player.position.legal_moves
            if getattr(move, "pile", None) in (None, *player.position.uncovering)
        ]
        player.play([max(legal, key=lambda move: winning_line(player.position.play(move)) is None)])
    return player


def test_the_rows_to_come_are_face_up_only_in_the_puzzle():
    player = at(PUZZLE)
    assert marks(player.table).stock_is_face_up
    assert not marks(player.type("escape").table).stock_is_face_up


def test_a_card_that_can_slide_is_marked_only_while_the_rows_to_come_are_face_up():
    assert marks(at(PUZZLE).run().table).movable == [0, 1, 3]
    assert marks(ReducerDriver(at(PUZZLE).run().record).table).movable == [1, 3]


def test_one_key_shows_why_a_move_lost_and_returns_to_the_puzzle():
    player = at(PUZZLE).run()
    assert player.type("w").table.mode.puzzle_attempt  # It would tell a wrong move before the try is over.
    lost = player.type("4").run().record
    assert player.type("w").wait().said == (
        "You lost the win by moving A♣ to pile 3. Even with the best play, K♣ stays stuck under A♦."
    )
    assert (player.run().position.score, player.position.is_over) == (47, True)
    assert player.type("w").record == lost


@pytest.mark.parametrize("record", [SLIDE_PUZZLE, TWO_GAPS_PUZZLE], ids=["slide", "two gaps"])
def test_the_move_that_is_blamed_is_the_one_that_lost(record):
    player = slip(at(record)).type("w").wait()
    assert plain_odds(player.position)
    assert not plain_odds(player.type("right").position)


@pytest.mark.parametrize(
    ("piles", "reserve", "words"),
    [
        ("AC 9H | AD | AS | AH 4C", None, "9♥ stays stuck, since A♥ is covered."),
        ("AC | AD | AS | 2S 9H", "AH", "9♥ stays stuck, since A♥ is in the reserve."),
        ("AC | AD | AS | AH", "9H", "9♥ stays stuck in the reserve."),
        ("AC | 3D 9H AD | AS | AH", None, "9♥ stays stuck under A♦."),
    ],
)
def test_the_stuck_card_is_named_with_its_cause(piles, reserve, words):
    end = replace(table(piles), reserve=reserve and cards(reserve)[0])
    assert why_it_lost(WhyItLost(end, Deal(), end))[1].text.endswith(words)


def test_discards_are_made_visibly_and_nothing_else_is():
    player = at(PUZZLE).run().type("2")
    assert player.moves.endswith(" 2-3")
    assert player.send(Timer.STEP).moves.endswith(" 2-3 x2")
    assert player.run().type("4").run().moves.endswith(" 2-3 x2 4-2")


def test_the_quick_pace_deals_but_not_after_a_wrong_turn():
    assert " 2-3 x2 4-2 d x4" in at(PUZZLE, pace="choices").type("2").run().type("4").run().moves
    player = at(PUZZLE, pace="choices").type("4").run()
    assert (player.position.row, player.tones) == (PUZZLE.end().row, {"bad", "faint"})


@pytest.mark.parametrize("record", [SLIDE_PUZZLE, TWO_GAPS_PUZZLE], ids=["slide", "two gaps"])
def test_the_quick_pace_never_deals_a_win_away(record):
    assert solve(at(record, pace="choices")).position.status == "won"


@pytest.mark.parametrize("record", [PUZZLE, SLIDE_PUZZLE, TWO_GAPS_PUZZLE], ids=lambda one: one.deck.number)
def test_a_solution_solves_it_at_the_first_try(record):
    puzzle = solve(at(record)).table.mode.attempt
    assert (puzzle.solved, puzzle.helped, puzzle.slipped) == (True, False, False)


def test_any_winning_line_counts_and_every_other_is_told_when_its_row_ends():
    player, wins, seen = at(PUZZLE, animations=False), 0, set()
    tables = [player.table]
    for state in tables:
        for move in state.position.legal_moves:
            player.table = state
            after = player.play([move]).table
            can_win = winning_line(after.position) is not None
            has_ended = move == Deal() or not after.position.gaps or after.position.is_over
            assert ("bad" in player.tones) == after.mode.attempt.slipped == (has_ended and not can_win)
            assert after.mode.attempt.solved == (after.position.status == "won")
            wins += after.mode.attempt.solved
            if not after.mode.attempt.slipped and after.position not in seen:
                seen.add(after.position)
                tables.append(after)
    assert wins > 1


def test_one_undo_takes_a_wrong_row_back():
    player = at(PUZZLE).type("4").run()
    assert "bad" in player.tones
    assert "`u`" in player.said
    assert player.type("u").record == PUZZLE
    puzzle = solve(player).table.mode.attempt
    assert (puzzle.solved, puzzle.slipped) == (True, True)


def test_a_wrong_turn_in_a_later_row_keeps_the_rows_before():
    player = at(PUZZLE).follow(moves("2-3 x2 4-2 d x4 x4 x4"))
    row = player.record
    assert slip(player).type("u").record == row


def test_it_cannot_be_undone_to_before_its_start():
    assert at(PUZZLE).type("2").run().type("u u u home").record == PUZZLE


def test_with_one_gap_the_first_hint_gives_the_whole_move():
    player = at(PUZZLE).type("h")
    assert (marks(player.table).hinted, marks(player.table).targets) == (1, [2])
    assert "to see where" not in player.said
    assert player.table.mode.attempt.helped
    assert player.type("h").moves.endswith(" 2-3")
    assert not player.table.viewed_game.helped


def test_where_the_gap_matters_hints_come_in_steps():
    player = at(TWO_GAPS_PUZZLE)
    while len(player.run().position.gaps) < 2:
        player.play(winning_line(player.position)[:1])
    move = winning_line(player.position)[0]
    assert (marks(player.type("h").table).hinted, marks(player.table).targets) == (move.pile, [])
    assert "to see where" in player.said
    assert marks(player.type("h").table).targets == [move.gap]
    assert player.type("h").record.moves[-1] == move


@pytest.mark.parametrize("record", [PUZZLE, SLIDE_PUZZLE], ids=["plain", "slide"])
def test_hints_solve_it(record):
    assert at(record).type("h " * 60).run().table.mode.attempt.solved


def test_a_hint_after_a_wrong_turn_says_that_no_win_is_left():
    table = at(PUZZLE).type("4").run().type("h").table
    assert (table.feedback.hint, table.feedback.notice) == (None, Notice.NO_WIN_LEFT)


def test_the_solution_can_be_watched_from_the_start_and_is_help():
    player = at(PUZZLE).type("4").run()
    mine = player.record
    assert player.type("b").record == PUZZLE
    assert marks(player.table).stock_is_face_up
    assert player.run().position.status == "won"
    assert player.type("escape").record == mine
    assert (player.table.mode.attempt.helped, player.table.mode.attempt.solved) == (True, False)


def test_discards_that_were_still_to_be_made_are_made_after_the_solution():
    player = at(PUZZLE).type("2 b escape").run()
    assert player.moves.endswith(" 2-3 x2")


def test_only_a_hint_gives_away_that_a_slide_is_needed():
    assert "a pile's only card" not in at(PUZZLE).type("h").said
    player = at(SLIDE_PUZZLE)
    assert "need to slide a pile's only card" not in player.said
    assert "need to slide a pile's only card" in player.type("h").said
    assert (
        "need to slide a pile's only card"
        not in solve(player.type("u")).open_puzzle(SLIDE_PUZZLE).type("h").said
    )


def test_where_the_gap_matters_two_keys_or_two_clicks_choose_it():
    player = at(TWO_GAPS_PUZZLE)
    while len(player.run().position.gaps) < 2:
        player.play(winning_line(player.position)[:1])
    table, pile = player.table, next(pile for pile in range(4) if player.position.piles[pile])
    for gap in table.position.gaps:
        player.table = table
        assert player.type(f"{pile + 1} {gap + 1}").moves.endswith(f" {pile + 1}-{gap + 1}")
        player.table = table
        assert player.send(Choose(pile), Choose(gap)).moves.endswith(f" {pile + 1}-{gap + 1}")


@pytest.mark.parametrize("before", ["", "m 3", "h", "w", "g", "p b escape"])
def test_the_game_waits_untouched_and_is_one_key_away(before):
    with SessionDriver(24) as window:
        game = window.play(WIN.moves[:4]).type(before).table.game
        assert solve(window.type("p")).table.mode.attempt.solved
        assert window.type("escape").table.mode.game == game
        assert window.counts == (0, 0, 0)
    with SessionDriver() as window:
        assert window.table.mode.game == game


def test_a_puzzle_is_resumed_as_it_was_left():
    with SessionDriver(PuzzleRequest(record=PUZZLE)) as window:
        puzzle = window.type("2").run().table.mode.attempt
        assert window.type("escape p").table.mode.attempt == puzzle
    with SessionDriver(PuzzleRequest()) as window:
        assert window.table.mode.attempt == puzzle
        assert window.type("u").record == PUZZLE


def test_the_grade_rises_and_no_puzzle_repeats():
    with SessionDriver(PuzzleRequest()) as window:
        met = []
        for _ in range(6):
            met.append(window.table.mode.attempt)
            solve(window).type("enter")
        assert len({puzzle.record for puzzle in met}) == 6
        assert met[0].grade == 1 < met[-1].grade
        assert (window.statistics.attempts.solved, window.counts) == (6, (0, 0, 0))


def test_a_failed_puzzle_comes_back_later():
    with SessionDriver(PuzzleRequest()) as window:
        failed, later = slip(window).table.mode.attempt.record, []
        for _ in range(8):
            later.append(solve(window.type("p")).table.mode.attempt.record)
        assert later.count(failed) == 1
        assert later.index(failed) > 2


def test_a_skipped_puzzle_is_followed_by_another():
    with SessionDriver(PuzzleRequest()) as window:
        assert len({window.type("p").record for _ in range(3)}) == 3


def test_p_while_the_solution_is_watched_brings_another_puzzle():
    with SessionDriver(PuzzleRequest()) as window:
        watched = window.table.mode.attempt.record
        assert window.type("b").run().type("p").table.mode.attempt.record != watched


def test_the_end_of_a_lost_game_offers_a_puzzle_and_its_own_ending_is_one():
    with SessionDriver(2) as window:
        assert "puzzle" in window.play(THROWN_AWAY.moves).wait().footer
        solve(window.send(PuzzleRequest(record=puzzle_from_lost_game(THROWN_AWAY).record)))
        assert window.table.mode.attempt.solved
        assert window.type("escape").record == THROWN_AWAY
        assert window.counts == (1, 0, 0)
