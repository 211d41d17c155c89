"""A puzzle of Firing Squad on the table."""

import pytest

from aces_up.analysis.puzzles import catalogue, puzzle_of, winning_line
from aces_up.core.moves import Discard
from aces_up.messages.captions import titles
from aces_up.model.game_kind import GameKind
from aces_up.play.table.requests import PuzzleRequest
from tests.play.test_puzzle import at, solve
from tests.support.drivers import SessionDriver


def last_row(grade, index=0):
    return next(catalogue.in_order(grade, index, GameKind.FIRING_SQUAD))


def needs_waiting(record):
    position = record.end()
    for move in position.sweep():
        position = position.play(move)
    return winning_line(position) is None


NEEDS_WAITING = next(
    record for record in catalogue.in_order(6, 0, GameKind.FIRING_SQUAD) if needs_waiting(record)
)


def test_it_names_the_moves_of_the_shortest_win():
    player = at(last_row(4))
    assert player.said.startswith("Win in 4 moves.")
    assert titles(solve(player).table.mode.title())[-1] == "Win in 4"
    assert player.said.startswith("Solved on the first try!")


@pytest.mark.parametrize("pace", ["manual", "discards", "choices"])
def test_no_pace_discards_a_card_that_the_win_needs(pace):
    attempt = solve(at(NEEDS_WAITING, pace=pace)).table.mode.attempt
    assert (attempt.solved, attempt.slipped) == (True, False)


def test_discards_that_are_made_for_the_player_do_not_begin_the_attempt():
    players = (at(last_row(5, index), pace="discards") for index in range(20))
    player = next(player for player in players if player.run().table.can_undo)
    assert isinstance(player.record.moves[-1], Discard)
    assert not player.table.mode.attempt.begun
    assert player.said.startswith("Win in 5 moves.")


def test_a_wrong_turn_is_told_when_the_game_ends_and_one_undo_starts_it_again():
    player = at(NEEDS_WAITING).type("a")
    while not player.position.is_over:
        assert "bad" not in player.tones
        position = player.position
        player.play([max(position.legal_moves, key=lambda move: position.play(move).is_over)])
        player.type("a" if player.position.beaten else "")
    assert (player.tones, player.table.mode.attempt.slipped) == ({"bad", "faint"}, True)
    assert player.type("u").record == NEEDS_WAITING


def test_each_hint_names_the_card_that_it_plays():
    player = at(NEEDS_WAITING)
    for move in puzzle_of(NEEDS_WAITING).solution:
        card = player.position.top(move.pile).label if hasattr(move, "pile") else "the reserve's card"
        assert card in player.type("h").said
        assert player.type("h").record.moves[-1] == move
    assert player.table.mode.attempt.solved


def test_the_solution_can_be_watched():
    assert at(last_row(8)).type("b").run().position.status == "won"


@pytest.mark.parametrize(
    ("rules", "puzzle_rules"),
    [("firing-squad", "firing-squad"), ("classic", "classic"), ("relaxed", "classic")],
)
def test_p_follows_the_game_on_the_table(rules, puzzle_rules):
    with SessionDriver(24, rules) as window:
        assert window.type("p").table.mode.attempt.record.rules.name == puzzle_rules
        assert solve(window).type("enter").table.mode.attempt.record.rules.name == puzzle_rules


def test_each_game_has_its_own_grade_and_its_own_unfinished_puzzle():
    with SessionDriver(24, "classic") as window:
        classic = window.type("p").table.mode.attempt
        window.type("escape").send(PuzzleRequest(rules="firing-squad"))
        for _ in range(3):
            solve(window).type("enter")
        last_row_attempt = window.table.mode.attempt
        assert last_row_attempt.grade == 3
        assert window.type("escape p").table.mode.attempt == classic
        assert solve(window).type("enter").table.mode.attempt.grade == 1
    with SessionDriver(PuzzleRequest(rules="firing-squad")) as window:
        assert window.table.mode.attempt == last_row_attempt


def test_a_friends_puzzle_opens_whatever_the_table_and_moves_no_grade():
    with SessionDriver(PuzzleRequest(record=last_row(7))) as window:
        assert solve(window).table.mode.attempt.grade == 7
        assert window.type("enter").table.mode.attempt.record == last_row(1)
