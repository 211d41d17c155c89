"""The offers after a game, and where their keys lead."""

import pytest

from aces_up.core.rules import FIRING_SQUAD
from aces_up.model.game_kind import GameKind
from aces_up.play.table.requests import LessonRequest
from tests.support.drivers import SessionDriver
from tests.support.games import LOSS, SQUAD_WIN, saved, simple_game, up_to
from tests.support.history import execute, save_games


def after(record, key="", **settings):
    """The tip at the end of this game, and what the key then opens."""
    with SessionDriver(up_to(record, 0), **settings) as window:
        window.follow(record.moves).wait()
        tip = window.table.notes.tip
        table = window.type(key).table
        return (tip, table.dialog, *table.dialog_opens_on) if key else tip


def with_firing_squad_results(results):
    """A history of Firing Squad, the oldest game first: + is a win."""
    games = [saved(simple_game(deal, FIRING_SQUAD)) for deal in range(11, 11 + len(results))]
    save_games(*games)
    for game, result in zip(games, results, strict=True):
        execute(f"UPDATE games SET outcome = '{'won' if result == '+' else 'lost'}' WHERE uid = '{game.uid}'")


def test_firing_squad_is_offered_once_after_a_first_classic_game():
    assert after(LOSS, "n") == ("firing-squad", "new", "game", "firing-squad")
    assert after(simple_game(2), "n") == (None, "new", "", "")


def test_firing_squad_is_not_offered_to_one_who_has_played_it():
    with_firing_squad_results("-")
    assert after(LOSS) is None


def test_the_quick_pace_is_offered_once_after_firing_squad_by_hand():
    assert after(SQUAD_WIN, "o") == ("pace", "options", "pace", "choices")
    assert after(simple_game(2, FIRING_SQUAD)) is None


@pytest.mark.parametrize(("earlier", "tip"), [("-++", "hard"), ("++-", None), ("+-+", None), ("+", None)])
def test_hard_is_offered_after_three_wins_in_a_row(earlier, tip):
    with_firing_squad_results(earlier)
    execute("INSERT INTO seen VALUES ('quick pace')")
    assert after(SQUAD_WIN, "n") == ((tip, "new", "level", "hard") if tip else (None, "new", "", ""))


def test_the_key_for_lessons_goes_on_with_the_game_that_was_being_learned():
    for game in (GameKind.CLASSIC, GameKind.FIRING_SQUAD, GameKind.CLASSIC, GameKind.FIRING_SQUAD):
        with SessionDriver(24) as window:
            window.send(LessonRequest(rules=game))
        with SessionDriver(24) as window:
            assert window.type("g").table.mode.lesson.game is game


def test_the_tip_for_a_new_game_leads_to_its_own_lessons():
    with SessionDriver(24) as window:
        window.type("g")
    with SessionDriver(24, "firing-squad") as window:
        assert window.table.notes.tip == "guide"
        assert window.type("g").table.mode.lesson.game is GameKind.FIRING_SQUAD
