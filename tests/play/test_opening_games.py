"""Looking at other games, the daily deal, and the tips that come with a new game."""

from datetime import timedelta
from functools import partial

import pytest

from aces_up.messages.choices import mark
from aces_up.messages.exit_message import exit_messages
from aces_up.model import storage_errors as errors
from aces_up.play.table.requests import GameRequest, PastGameRequest, ReviewRequest
from aces_up.play.table.state import Notice
from tests.support.drivers import SessionDriver
from tests.support.games import LOSS, THROWN_AWAY, WIN, saved, simple_game, up_to
from tests.support.history import execute, judged, save_games, with_choices
from tests.support.services import TODAY, ClockAtNoon

DAILY, TODAYS_GAME = GameRequest(level="daily"), simple_game(20261225009)


on_christmas = partial(SessionDriver, clock=ClockAtNoon())


@pytest.fixture
def past():
    games = {
        "abandoned": saved(up_to(LOSS, 2)),
        "lost": with_choices(simple_game(9)),
        "won": with_choices(WIN),
    }
    save_games(*games.values(), clock=ClockAtNoon())
    return {name: PastGameRequest(game.uid) for name, game in games.items()}


@pytest.fixture
def window(past):
    """With a game in progress, and a streak of one win."""
    with on_christmas(2) as window:
        yield window.play(THROWN_AWAY.moves[:50])


def dates():
    return execute("SELECT uid, updated, ended, outcome, score, seat FROM games WHERE begun")


@pytest.mark.parametrize("keys", ["", "u u r end", "w", "v", "h", "b", "t", "p", "g", "home", "space"])
@pytest.mark.parametrize("name", ["lost", "won"])
def test_looking_at_a_finished_game_changes_nothing(window, past, name, keys):
    before = window.statistics, dates(), window.table.viewed_game
    window.send(past[name]).wait().run().type(keys).wait().run().type("escape escape")
    assert (window.statistics, dates(), window.table.mode.game) == before


@pytest.mark.parametrize("pace", ["manual", "discards", "choices"])
@pytest.mark.parametrize("name", ["abandoned", "daily", "record"])
def test_the_game_in_progress_resumes_after_a_look_at_an_unfinished_one(past, name, pace):
    with on_christmas(2) as window:
        before = window.play(THROWN_AWAY.moves[:41]).statistics, dates()
    with on_christmas(pace=pace) as window:
        window.send({"daily": DAILY, "record": GameRequest(up_to(WIN, 30)), **past}[name])
        assert window.run().type("u r h").wait().run().record.deck != THROWN_AWAY.deck
    with on_christmas() as window:
        assert window.record == up_to(THROWN_AWAY, 41)
        assert (window.statistics, dates()) == before


def test_starting_with_the_daily_deal_is_also_only_a_look():
    with on_christmas(24) as window:
        window.type("1")
    with on_christmas(level="daily") as window:
        assert window.record.deck == TODAYS_GAME.deck
    with on_christmas() as window:
        assert (window.moves, window.counts) == ("x1", (0, 0, 0))


def test_a_move_in_another_game_leaves_the_one_in_progress(window, past):
    window.send(past["abandoned"]).play(LOSS.moves[2:3]).type("escape")
    assert window.record == up_to(LOSS, 3)
    assert [(entry.deal, entry.result) for entry in window.history[:2]] == [
        ("1", "playing"),
        ("2", "abandoned"),
    ]


def test_a_refused_move_is_still_only_a_look(window, past):
    assert window.send(past["abandoned"]).type("space escape").record == up_to(THROWN_AWAY, 50)


def test_opening_the_game_in_progress_from_the_history_goes_on_with_it(window):
    game = window.table.viewed_game
    table = window.send(PastGameRequest(game.uid)).table
    assert (table.viewed_game, table.can_leave) == (game, False)


def test_a_second_try_in_an_unfinished_game_does_not_abandon_it(window):
    counts = window.type("v").wait().counts
    window.send(ReviewRequest(window.table.analysis.judgement.mistakes[0].row)).type("1").run().wait().type(
        "r"
    )
    assert window.counts == counts


def test_a_game_that_is_open_in_another_window_takes_no_move(window):
    with on_christmas(3) as other:
        other.send(PastGameRequest(window.table.viewed_game.uid)).play(THROWN_AWAY.moves[50:51])
        assert other.record == up_to(THROWN_AWAY, 50)
        assert [type(error) for error in other.table.notes.warnings] == [errors.OpenElsewhere]


def test_the_daily_deal_is_classic_and_resumes():
    with on_christmas(24, "relaxed") as window:
        window.send(DAILY).play(TODAYS_GAME.moves[:3]).send(GameRequest())
    with on_christmas(level="daily") as window:
        assert window.record == up_to(TODAYS_GAME, 3)
        window.play(TODAYS_GAME.moves[3:])
        assert (window.counts, window.statistics.daily_streak) == ((1, 0, 0), 1)


def test_the_days_result_is_the_first():
    with on_christmas(level="daily") as window:
        figures = window.play(TODAYS_GAME.moves).wait().statistics
        shared = exit_messages(window.table, [])
        window.type("u " * (len(TODAYS_GAME.moves) - 1)).type("h " * 200).wait()
        assert window.position.is_over
        assert window.record != TODAYS_GAME
        assert (window.statistics, exit_messages(window.table, [])) == (figures, shared)
    with on_christmas(level="daily") as window:
        assert window.record == TODAYS_GAME


def test_a_finished_daily_deal_shows_its_result_and_offers_practice():
    with on_christmas(level="daily") as window:
        figures = window.play(TODAYS_GAME.moves).wait().statistics
        window.send(GameRequest(), DAILY).wait()
        assert (window.record, "`Home`" in window.said) == (TODAYS_GAME, True)
        window.type("home").play(TODAYS_GAME.moves).wait()
        assert (window.table.viewed_game.practice, window.record, window.statistics) == (
            True,
            TODAYS_GAME,
            figures,
        )


def test_opening_practice_at_the_daily_deal_does_not_abandon_a_game():
    with on_christmas(level="daily") as window:
        window.play(TODAYS_GAME.moves).send(GameRequest(WIN.deck)).type("1")
        assert window.send(DAILY).type("home").counts == (1, 0, 0)


@pytest.mark.parametrize("keys", ["", "h"], ids=["alone", "with help"])
def test_the_shared_line_has_the_score_par_and_marks_and_spoils_nothing(keys):
    with on_christmas(level="daily") as window:
        assert window.type("c").table.feedback.notice is Notice.NOTHING_TO_SHARE
        judgement = window.type(keys).wait().play(TODAYS_GAME.moves).wait().table.analysis.judgement
        assert window.type("v escape c").table.feedback.notice is Notice.COPIED
        window.send(GameRequest())
    (line,) = exit_messages(window.table, [])
    assert all(str(fact) in line for fact in (TODAY, f"{judgement.score}/48", f"par {judgement.par}"))
    assert " · " + " ".join(mark(choice.severity) for choice in judgement.choices) in line
    assert judgement.mistakes
    assert ("help" in line) == bool(keys)
    assert not set(line) & set("♣♦♥♠")


def test_the_daily_deal_seen_by_its_number_first_is_helped():
    with on_christmas(TODAYS_GAME.deck) as window:
        assert window.play(TODAYS_GAME.moves).send(DAILY).play(TODAYS_GAME.moves[:1]).table.game.helped


def tips_in(deals, play=False, **options):
    """The tip at the start of each game, and at its end. Each is played in a new window."""
    tips = []
    for deal in deals:
        with on_christmas(deal, **options) as window:
            tips.append(window.table.notes.tip)
            if play:
                tips.append(window.play(simple_game(deal).moves).wait().table.notes.tip)
    return list(filter(None, tips))


def test_the_guide_is_offered_until_it_is_taken_or_a_game_is_played():
    assert tips_in([1, 2]) == ["guide", "guide"]
    with on_christmas() as window:
        assert window.type("g escape").table.notes.tip is None
    assert tips_in([3]) == []


def test_firing_squads_guide_is_offered_also_to_a_player_of_classic():
    tips_in([1], play=True)
    assert tips_in([2], rules="firing-squad") == ["guide"]
    with on_christmas(3, rules="firing-squad") as window:
        window.type("g escape")
    assert "guide" not in tips_in([4], rules="firing-squad")


def test_each_tip_comes_once():
    assert tips_in(range(1, 5), play=True) == ["guide", "firing-squad", "daily"]


def test_a_new_days_deal_is_mentioned_once():
    save_games(saved(LOSS))
    assert tips_in([2, 3]) == ["daily"]
    assert tips_in([2, 3], clock=ClockAtNoon(TODAY + timedelta(days=1))) == ["daily"]


def test_a_tip_is_not_spent_on_a_game_that_is_never_shown():
    save_games(*(saved(simple_game(deal)) for deal in (1, 2, 3)))
    assert tips_in([24, 24, 24]) == ["daily"]


def test_a_daily_deal_that_is_begun_is_not_mentioned():
    save_games(saved(LOSS), saved(up_to(TODAYS_GAME, 1), level="daily", daily=TODAY))
    assert tips_in([2]) == []


def test_todays_result_can_be_shared_in_a_later_window():
    with on_christmas(level="daily") as window:
        window.play(TODAYS_GAME.moves).wait()
    with on_christmas() as window:
        assert window.type("c").table.feedback.notice is Notice.COPIED


def test_a_table_that_is_looked_at_says_that_a_move_leaves_the_game(window):
    assert "A move here abandons it" in window.send(DAILY).said
    assert "A move here abandons it" not in window.play(TODAYS_GAME.moves[:1]).said


def test_an_ended_deal_that_is_started_over_is_practice():
    with on_christmas(24) as window:
        window.play(simple_game(24).moves).wait().type("home").play(WIN.moves)
        assert (window.record, window.table.viewed_game.practice) == (WIN, True)
        assert window.counts == (1, 0, 0)


def test_the_usual_accuracy_is_of_the_same_rules_and_of_three_games():
    save_games(*(judged(simple_game(deal), 40, 1.0, 4.0) for deal in (5, 6)))
    with on_christmas(24) as window:
        assert window.table.mode.usual_accuracy is None
        save_games(judged(simple_game(7), 40, 1.0, 4.0))
        assert window.send(GameRequest()).table.mode.usual_accuracy == 0.75
        assert window.send(GameRequest(rules="firing-squad")).table.mode.usual_accuracy is None
