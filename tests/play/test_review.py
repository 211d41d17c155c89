"""The review on the table."""

import pytest

from aces_up import Discard
from aces_up.core.rules import FIRING_SQUAD, RULE_SETS
from aces_up.engine.link import EngineFailure
from aces_up.messages.keys import footer
from aces_up.play.derived.marks import marks
from aces_up.play.derived.questions import MakeReview
from aces_up.play.modes.puzzle import PuzzleMode
from aces_up.play.modes.review import GoToRow, ReviewSummary
from aces_up.play.table.events import Answered, Choose
from aces_up.play.table.requests import ReviewRequest
from aces_up.play.table.state import Notice
from tests.support.drivers import ReducerDriver, SessionDriver
from tests.support.games import CLOSE_LOSS, NO_CHOICE, SQUAD_777, THROWN_AWAY, moves, simple_game, up_to


def tries(player, moves):
    """Play a way to the end of its row, and get the coach's answer. Classic's discards are automatic."""
    for move in moves:
        if not (isinstance(move, Discard) and player.position.rules.must_discard):
            player.play([move]).run()
    if player.table.mode.takes_moves:
        player.type("space")
    return player.wait(but_for=MakeReview)


def marked(player):
    """Each marked card of the piles, with the numbers of its steps and a cross if it goes."""
    on_table = {card for pile in player.position.piles for card in pile} | {player.position.reserve}
    return {
        mark.card.label: " ".join([*map(str, mark.steps), *"×" * mark.is_discarded])
        for mark in marks(player.table).way
        if mark.card in on_table
    }


@pytest.fixture
def ended():
    return ReducerDriver(THROWN_AWAY).wait()


@pytest.fixture
def row_11():
    return ReducerDriver(SQUAD_777).wait(but_for=MakeReview).type("v left left")


@pytest.mark.parametrize("key", ["v", "enter"])
def test_it_opens_at_the_worst_choice_with_the_answer_hidden(ended, key):
    divergence = ended.table.analysis.judgement.mistakes[0].divergence
    assert ended.type(key).run().record == up_to(THROWN_AWAY, divergence.index)
    shown = marks(ended.table)
    assert (shown.hinted, shown.targets, shown.way, shown.stock_is_face_up) == (None, [], (), False)
    assert ended.type("r end u home").record == up_to(THROWN_AWAY, divergence.index)


def test_the_strip_has_every_row_and_the_cards_follow_it(row_11):
    strip = row_11.table.mode.row_strip()
    severities = {row: severity and severity.key for row, severity in strip.severities}
    assert (strip.ended_rows, strip.current) == (13, 11)
    assert [severities[row] for row in (6, 7, 8, 13)] == [None, "slip", "mistake", "blunder"]
    for row in (*range(10, 0, -1), 1):
        assert row_11.type("left").position.row == row
    assert row_11.send(GoToRow(7)).position.row == 7
    assert row_11.type("right " * 9).position.is_over


def test_the_answer_is_marked_on_the_cards_and_said_in_steps(row_11):
    assert "fell from 99% to 92%. You dealt the next row here." in row_11.said
    assert "Borrow" not in row_11.said
    assert marked(row_11.type("h")) == {"A♦": "1 3", "8♣": "2 ×", "6♠": "×", "4♣": "×", "K♠": "×"}
    assert "Borrow the reserve, and you can discard four more cards." in row_11.said
    assert "A♦ to the reserve\tthen discard 6♠ and 4♣" in row_11.said
    assert marked(row_11.type("h")) == {}
    assert not row_11.table.can_redo


def test_one_key_shows_the_players_own_way_and_one_plays_either_out(ended):
    divergence = ended.table.analysis.judgement.mistakes[0].divergence
    assert ended.type("v h space").run().position == divergence.best.end
    assert ended.type("tab").position == divergence.position
    assert "Your way:" in ended.said
    assert ended.type("space").run().position == divergence.played.end


def test_the_answer_stays_while_it_is_played_by_hand_and_goes_when_it_is_left(row_11):
    assert marked(row_11.type("h 3 3")) == {"A♦": "3", "8♣": "2 ×", "4♣": "×", "K♠": "×"}
    assert marked(row_11.type("home h 4")) == {}


def test_each_mistake_in_turn_then_the_summary_and_then_the_game(ended):
    game, mistakes = ended.table.viewed_game, ended.table.analysis.judgement.mistakes
    assert len(mistakes) > 1
    for choice in mistakes:
        tries(ended.type("enter"), choice.divergence.best.moves)
        assert ended.position.row == choice.row  # The next row stays unseen.
        assert ended.said.startswith("Right!")
    assert "could be won" in ended.type("enter").said
    back = ended.type("enter").table.mode.game
    assert (back.state, back.skill, back.ending) == (game.state, game.skill, game.ending)


def test_the_same_mistake_is_told_and_can_be_tried_once_more(ended):
    choice = ended.table.analysis.judgement.mistakes[1]
    tried = tries(ended.send(ReviewRequest(choice.row)), choice.divergence.played.moves).record
    assert ended.table.mode.result.cost == pytest.approx(choice.cost)
    assert ended.type("1 2 3 4 a m").send(Choose(0)).record == tried
    assert tries(ended.type("home"), choice.divergence.best.moves).table.mode.is_solved


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_best_way_counts_as_right_under_any_rules(rules):
    tried = 0
    for deal in (1, 2):
        player = ReducerDriver(simple_game(deal, RULE_SETS[rules]), pace="choices").wait(but_for=MakeReview)
        for choice in player.table.analysis.judgement.mistakes[:3]:
            assert player.send(ReviewRequest(choice.row)).run().position == choice.divergence.position
            assert tries(player, choice.divergence.best.moves).table.mode.is_solved
            tried += 1
    assert tried or rules == "aces-only"


def test_a_row_with_no_choice_can_only_be_watched(row_11):
    assert row_11.send(GoToRow(1)).said == "Row 1 offered no choice that mattered."
    before = row_11.position
    assert row_11.type("1 2 3 4 5 a h").position == before
    assert row_11.type("space").run().position == [one for one in SQUAD_777.positions() if one.row == 1][-1]
    assert row_11.type("enter").position.row == 8  # The blunder has been looked at.


def test_every_choice_can_be_played_again_and_shows_the_coachs_way():
    player = ReducerDriver(CLOSE_LOSS).wait(but_for=MakeReview)
    for choice in player.table.analysis.judgement.choices:
        shown = player.send(ReviewRequest(choice.row)).type("h end").position
        assert (sorted(shown.piles), shown.reserve) == (
            sorted(choice.best.end.piles),
            choice.best.end.reserve,
        )
        best = player.table.mode.best
        assert tries(player.type("h"), best).said.startswith("Right! That is the best way.")


def test_one_key_leads_to_the_fine_row_that_lost_the_win():
    player = ReducerDriver(CLOSE_LOSS).wait().type("v")
    assert "the win was lost in row 11. You could not know that. Press `h` to open row 11." in player.said
    assert player.type("h").said.startswith("Row 11 was fine. The coach slightly prefers another way.")
    assert player.table.mode.best == moves("x4 x1 x1 x1")
    assert tries(player, player.table.mode.played).said.startswith("That is fine, but the coach slightly")
    assert "The best way: Discard 7♦, 9♦, K♥ and Q♥" in player.type("h").said


def test_one_key_leads_to_the_row_whose_small_loss_lowered_the_accuracy():
    player = ReducerDriver(up_to(CLOSE_LOSS, 69)).type("v").wait()
    assert (player.position.row, player.table.mode.takes_moves) == (11, True)
    assert "small losses lowered your accuracy, most of all in row 11" in player.type("enter").said
    assert player.type("h").position.row == 11


def test_the_arrows_play_a_shown_way_one_step_at_a_time(row_11):
    start = row_11.position
    assert marked(row_11.type("h down")) == {"A♦": "3", "8♣": "2 ×", "K♠": "×"}
    assert row_11.type("down " * 5).position == row_11.table.mode.choice.divergence.best.end
    assert row_11.type("up up").position.reserve.label == "A♦"
    assert row_11.type("up up").position == start


def test_the_outlook_is_the_chance_of_a_win_or_in_classic_the_expected_score(row_11, ended):
    chances = row_11.table.mode.row_strip().outlook
    assert (chances.is_chance, len(chances.figures), chances.figures[-1]) == (True, 13, 0)
    assert chances.figures[10] == row_11.table.mode.choice.played.chance
    scores = ended.type("v").table.mode.row_strip().outlook
    assert (scores.is_chance, scores.figures[-1]) == (False, 45)


def test_a_coach_that_stops_leaves_the_row_to_be_played(row_11):
    row_11.type("space").send(Answered(row_11.questions[0], EngineFailure("died")))
    assert (row_11.table.feedback.notice, row_11.table.mode.takes_moves) == (Notice.COACH_STOPPED, True)


@pytest.mark.parametrize("key", ["u", "home"])
def test_a_row_that_is_ended_with_no_move_can_be_tried_once_more(row_11, key):
    assert "There is a better way." in tries(row_11, ()).said
    assert row_11.type(key).table.mode.takes_moves


def test_without_a_mistake_it_opens_at_the_summary():
    assert isinstance(ReducerDriver(NO_CHOICE).wait().type("enter").table.mode, ReviewSummary)


def test_a_game_in_progress_is_reviewed_as_far_as_it_is_played_and_that_is_help():
    player = ReducerDriver(up_to(simple_game(2, FIRING_SQUAD), 40))
    record, row = player.record, player.position.row
    assert "thinking" in player.type("v").said
    assert player.wait().table.mode.row_strip().ended_rows == row - 1
    assert player.type("right " * 13).record == record
    assert player.type("v").table.mode.game.helped


def test_playing_on_the_best_line_and_the_puzzle_are_within_reach():
    with SessionDriver(THROWN_AWAY) as player:
        assert player.wait().type("v b").wait().run().position.score == 48
        assert isinstance(player.type("escape p").table.mode, PuzzleMode)
        choice = player.table.analysis.judgement.mistakes[1]
        player.send(ReviewRequest(choice.row))
        for move in choice.divergence.best.moves:
            player.play([move])
        assert player.wait().type("r").table.mode.game.practice
        assert player.position == choice.divergence.best.end


def test_after_a_try_the_screen_says_which_key_plays_on(row_11):
    play_on = "Press `r` to play on from here, as practice."
    assert play_on in tries(row_11, ()).said
    choice = row_11.table.mode.choice
    assert play_on in tries(row_11.type("home"), choice.divergence.best.moves).said
    last_row = row_11.type("right right").table.mode.choice
    assert "play on" not in tries(row_11, last_row.divergence.played.moves).said


def test_the_footer_names_the_key_that_reaches_the_reserve_while_a_gap_is_open(row_11):
    assert "Move" not in [key.label for key in footer(row_11.table)]
    assert row_11.send(GoToRow(10)).position.gaps
    assert ("m", "Move") in [(key.key, key.label) for key in footer(row_11.table)]
    assert row_11.type("m 1 5").position.reserve.label == "A♣"


def test_a_missed_win_of_firing_squad_is_a_puzzle_whose_prompt_suggests_no_move():
    with SessionDriver(SQUAD_777) as player:
        assert "as a puzzle" in player.wait().type("v right").said
        assert "Win in 7 moves." in player.type("p").said
        # 4♣ must wait in the reserve: bringing it straight back gets nowhere.
        assert player.type("1 1").position.reserve.label == "4♣"
        assert player.said.startswith("Find the moves that win.")


@pytest.mark.parametrize("keys", ["r", "space r"])
def test_a_refusal_suggests_no_move_in_an_exercise(row_11, keys):
    assert row_11.type(keys).said.partition(" Last four")[0] == "There is nothing to redo."
