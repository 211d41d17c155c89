"""Once anything is over, won or missed, Space opens the next. A held or early Space skips no result."""

from datetime import timedelta
from functools import partial

import pytest

from aces_up.analysis.puzzles import winning_line
from aces_up.core.moves import Discard
from aces_up.messages.keys import footer
from aces_up.model.days import PUZZLES_A_DAY
from aces_up.model.game_kind import GameKind
from aces_up.play.table.events import Timer
from aces_up.play.table.requests import (
    DailyFiveRequest,
    GameRequest,
    LessonRequest,
    MistakesRequest,
    PuzzleRequest,
)
from tests.support.drivers import SessionDriver
from tests.support.games import LOSS, PUZZLE, THROWN_AWAY, WIN
from tests.support.history import save_games, with_mistakes
from tests.support.services import TODAY, ClockAtNoon


def the_game(window, record):
    window.send(GameRequest(record.deck)).play(record.moves)


def solved(window, wanted):
    window.send(wanted).run()
    finish(window, winning_line(window.position))


def missed(window, wanted):
    window.send(wanted).run()
    while not window.table.mode.is_over:
        position = window.position
        moves = [move for move in position.legal_moves if winning_line(position.play(move)) is None]
        finish(window, (moves or position.legal_moves[-1:])[:1])


def exercise(window, wanted, way):
    if wanted:
        window.send(wanted)
    else:
        window.play(THROWN_AWAY.moves).wait().type("v")
    finish(window, getattr(window.wait().run().table.mode, way))
    if not window.table.mode.has_ended:
        window.type("space")
    window.wait()


def finish(window, moves):
    """Plays the moves, and lets no time pass after the last."""
    for move in moves:
        if not isinstance(move, Discard):
            window.play([move])
            while window.table.step_is_due:
                window.send(Timer.STEP)


ENDINGS = {
    "won game": partial(the_game, record=WIN),
    "lost game": partial(the_game, record=LOSS),
    "solved puzzle": partial(solved, wanted=PuzzleRequest(record=PUZZLE)),
    "missed puzzle": partial(missed, wanted=PuzzleRequest(record=PUZZLE)),
    "solved one of five": partial(solved, wanted=DailyFiveRequest()),
    "missed one of five": partial(missed, wanted=DailyFiveRequest()),
    "solved lesson": partial(exercise, wanted=LessonRequest("aces"), way="best"),
    "missed lesson": partial(exercise, wanted=LessonRequest("aces"), way="played"),
    "solved mistake": partial(exercise, wanted=MistakesRequest(), way="best"),
    "missed mistake": partial(exercise, wanted=MistakesRequest(), way="played"),
    "try in the review": partial(exercise, wanted=None, way="played"),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_space_goes_on_but_only_after_a_pause(ending):
    if "mistake" in ending:
        save_games(with_mistakes(), clock=ClockAtNoon(TODAY - timedelta(days=1)))
    with SessionDriver(2, clock=ClockAtNoon()) as window:
        ENDINGS[ending](window)
        result = window.table.mode
        assert window.type("space space").table.mode == result
        (label,) = (key.label for key in footer(window.table) if key.key == "Space")
        assert label != "Deal"
        following = window.run().type("space").table.mode
        assert following.identity != result.identity
        if window.table.overlays:
            assert window.type("space").table.mode == following  # The key may still be held down.


def test_after_an_undo_space_deals_at_once():
    with SessionDriver(2) as window:
        last_deal = max(at for at, move in enumerate(THROWN_AWAY.moves) if str(move) == "d")
        window.play(THROWN_AWAY.moves).type("u " * (len(THROWN_AWAY.moves) - last_deal))
        assert window.type("space").position.row == 13


def test_a_held_key_does_not_answer_its_own_question():
    with SessionDriver(DailyFiveRequest(), clock=ClockAtNoon()) as window:
        assert window.run().type("p p p").table.mode.result.marks[0] is None
        assert window.run().type("p p p").table.mode.result.marks[:2] == (False, None)


def test_a_space_that_opens_the_daily_deal_and_stays_down_abandons_no_game():
    with SessionDriver(2, "firing-squad", clock=ClockAtNoon()) as window:
        game = window.type("m 1 5").table.game
        window.send(DailyFiveRequest(game=GameKind.FIRING_SQUAD))
        for _ in range(PUZZLES_A_DAY):
            window.type("p").run().type("p")
        window.run().type("space")
        assert window.table.viewed_game.daily == TODAY
        window.type("space " * 5)
        assert (window.table.game, window.moves) == (game, "")
        assert window.run().type("space space").moves.startswith("d")  # The first may only warn.
