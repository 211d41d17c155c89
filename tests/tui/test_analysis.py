import asyncio
import itertools

import psutil
import pytest

from aces_up import new_game
from aces_up.analysis import worker as server
from aces_up.analysis.reviewer import review
from aces_up.core.rules import OPEN_GAPS
from aces_up.storage import history
from aces_up.tui.engine import Engine, EngineStopped
from tests.support.games import LOSS, WIN, by_thumb, up_to
from tests.support.player import playing


def engines():
    return [child for child in psutil.Process().children() if "aces_up.analysis.worker" in child.cmdline()]


async def test_a_hint_is_marked_and_h_again_plays_it():
    async with playing(24) as player:
        assert engines() == []
        await player.type("h")
        await player.until("Discard 4♣: Q♣ beats it. Chance of a win:")
        assert "►1◄" in player.text
        assert player.app.session.game.helped
        await player.type("h", "h", "h")
        assert player.moves == "x1 d"
    assert engines() == []


async def test_hints_play_a_game_to_its_end():
    async with playing(24, rules="relaxed") as player:
        await player.type("h")
        await player.until("not trained for these rules")
        await player.type(*["h"] * 240)
        assert player.state.position.is_over


async def test_the_verdict_follows_the_game():
    async with playing(24) as player:
        assert not player.app.session.game.helped
        await player.type("w")
        await player.until("✓ can be won")
        assert player.app.session.game.helped
        await player.type("n", "1", "enter")
        assert not player.app.session.game.helped
        await player.type("w")
        await player.until("× cannot be won, max 44")
        await player.type("w")
        assert "won" not in player.lines[0]


async def test_play_goes_on_when_the_solver_dies():
    async with playing(24) as player:
        await player.type("w")
        await player.until("can be won")
        engines()[0].suspend()
        await player.type("1")
        assert player.sees("thinking")
        engines()[0].kill()
        await player.until("? unknown")
        await player.type("space")
        await player.until("can be won")


async def test_a_new_question_drops_the_stale_one():
    engine = Engine()
    await engine.solve(new_game(2).position, best=False)
    stale = asyncio.create_task(engine.solve(new_game(1, "relaxed").position, best=True))
    await asyncio.sleep(0)
    assert (await engine.solve(new_game(3).position, best=True)).best_score == 31
    assert stale.cancelled()
    await engine.close()


def test_a_stale_search_is_given_up():
    question = ("solve", new_game(3, "relaxed").position, True)
    polls = itertools.count()
    assert server.answer(question, lambda: next(polls) >= 2).best_score is None
    assert next(polls) < 20


async def test_an_engine_that_cannot_start(monkeypatch):
    monkeypatch.setattr("sys.executable", "no-such-python")
    with pytest.raises(EngineStopped):
        await Engine().find_deal("easy")
    async with playing(level="easy") as player:
        assert player.app.session.game.level == "random"
        await player.type("h")
        await player.until("The coach stopped.")


async def test_the_best_line_plays_by_itself_and_can_be_stepped_through():
    async with playing(LOSS) as player:
        await player.type("b")
        await player.until("the best score is 44/48.")
        await player.until(lambda: player.app.screen.state.cursor > 0)
        await player.type("home", "right", "right", "left")
        assert player.sees("Move 1 of")
        await player.type("end")
        assert player.sees("Score 44/48")
        await player.type("escape")
        assert player.sees("Score 37/48")


async def test_the_best_line_waits_for_a_loss():
    async with playing(24) as player:
        await player.type("b")
        assert player.sees("after a lost game")
        assert not player.app.session.game.helped


async def test_the_review_shows_a_decision_to_play_on_from_and_keeps_the_game():
    async with playing(1) as player:
        await player.play(LOSS.moves)
        assert player.sees("v Review")
        await player.type("v")
        await player.until("This deal could not be won")
        assert player.sees("Best possible 44")
        second = player.app.screen.review.decisions[1]
        await player.type("home", "enter", "right")
        assert player.sees("Decision 2 of")
        assert player.sees(f"Played: {second.card_played.label}")
        await player.type("enter")
        await player.until(lambda: player.state.record == up_to(LOSS, second.move_number - 1))
        await player.type(str(second.advised.pile + 1))
        first, branch = history.every_game(player.app.session.saves.database)
        assert first.state.record == LOSS
        assert (branch.state.cursor, branch.helped) == (second.move_number, True)


async def test_the_review_opens_with_the_costliest_decision_in_view():
    def costs_most_late(game):
        costs = [decision.cost for decision in review(game).decisions]
        return costs and costs.index(max(costs)) > 5

    game = next(filter(costs_most_late, (by_thumb(deal, OPEN_GAPS) for deal in range(1, 200))))
    async with playing(game, (44, 20)) as player:
        await player.type("v")
        await player.until("Best possible")
        screen = player.app.screen
        chosen = screen.review.decisions[screen.decisions.highlighted]
        await player.until(lambda: f"│ {chosen.move_number}  " in player.text)


async def test_the_graph_marks_each_decision_and_points_at_the_chosen_one():
    def marks():
        return "".join(glyph for glyph in player.lines[player.find("└─")[1]] if glyph in "•×▲")

    async with playing(LOSS) as player:
        await player.type("v")
        await player.until("Best possible")
        plain = "".join("×" if one.is_mistake else "•" for one in player.app.screen.review.decisions)
        await player.type("home")
        await player.until(lambda: marks() == "▲" + plain[1:])
        await player.type("end")
        await player.until(lambda: marks() == plain[:-1] + "▲")


async def test_playing_on_from_a_win_does_not_count_it_again():
    async with playing(24) as player:
        await player.play(WIN.moves)
        await player.type("v")
        await player.until("You won this deal.")
        await player.type("end", "enter", "enter")
        await player.until(lambda: not player.state.position.is_over)
        await player.play(WIN.moves[player.state.cursor :])
        await player.type("s")
        assert player.state.record == WIN
        assert player.sees("Won 1 (1 clean)")


async def test_asking_about_a_deal_is_remembered_although_no_move_was_made():
    async with playing(24) as player:
        await player.type("w", "w", "n", "2", "4", "enter")
        assert player.app.session.game.helped
