"""Viewing another game does not abandon the current one; only a move in it, or a new game, does."""

from dataclasses import replace
from datetime import date

from aces_up import GameState, RedoAll, Restart, Undo, new_game, reduce
from aces_up.model.game import FirstEnding, Game, Skill
from aces_up.storage import history
from tests.support.games import LOSS, WIN, saved, simple_game, twin, up_to
from tests.support.history import execute, save_games
from tests.support.services import ClockAtNoon

TODAY = date(2026, 12, 25)
SKILL = Skill(38, 1.0, 4.0, (True, False), ())


def results(saves):
    return {entry.uid: entry.result for entry in history.recent(saves.database, 9)}


def after(game, action):
    return game.with_state(reduce(game.state, action), moved=False)


def test_looking_at_past_games_and_the_daily_deal_changes_nothing(window):
    past, playing = [saved(WIN), saved(LOSS), saved(up_to(twin(LOSS, 1), 9))], saved(up_to(twin(WIN, 1), 5))
    save_games(*past, in_progress=playing)
    saves = window()
    saves.games.resume()
    before = execute("SELECT * FROM games")
    for game in past:
        saves.games.save(replace(after(saves.games.load(game.uid), Undo()), seconds=99), moved=False)
    assert saves.games.daily(TODAY) is None
    saves.games.save(Game(new_game(7), "daily", TODAY), moved=False)
    saves.games.save(Game(past[2].state, helped=True, practice=True), moved=False)
    saves.close()
    assert execute("SELECT * FROM games") == before
    assert window().games.resume() == playing


def test_a_move_in_a_past_game_leaves_the_one_in_progress_at_its_own_date(window):
    old, playing = saved(up_to(LOSS, 9)), saved(up_to(WIN, 5))
    save_games(old, in_progress=playing)
    execute("UPDATE games SET updated = id")
    saves = window()
    saves.games.resume()
    saves.games.save(
        saves.games.load(old.uid).with_state(GameState.replaying(up_to(LOSS, 10)), moved=True), moved=True
    )
    assert results(saves) == {old.uid: "playing", playing.uid: "abandoned"}
    assert execute("SELECT updated > 99 FROM games ORDER BY id") == [(1,), (0,)]


def test_a_result_keeps_its_date_through_undo_redo_and_a_new_game(window):
    saves, game = window(), saved(LOSS)
    saves.games.save(game, moved=True)
    dates = execute("SELECT ended, first_ended, updated FROM games")
    for action in (Restart(), RedoAll()):
        saves.games.save(game := after(game, action), moved=False)
    saves.games.start(Game(new_game(5)))
    assert execute("SELECT ended, first_ended, updated FROM games WHERE begun") == dates


def test_help_that_was_taken_while_looking_is_kept(window):
    save_games(old := saved(up_to(LOSS, 9)))
    saves, daily = window(), Game(new_game(7), "daily", TODAY, helped=True)
    saves.games.save(replace(old, helped=True), moved=False)
    saves.games.save(daily, moved=False)
    assert saves.games.load(old.uid).helped
    assert saves.games.daily(TODAY) == daily
    assert saves.past.has_played(daily.state.deck)
    assert results(saves) == {old.uid: "abandoned"}


def test_a_move_never_writes_over_those_of_another_window(window):
    save_games(game := saved(up_to(WIN, 5)))
    first, second = window(), window()
    looked_at = first.games.load(game.uid)
    second.games.save(won := game.with_state(GameState.replaying(WIN), moved=True), moved=True)
    second.close()
    first.games.save(
        moved := looked_at.with_state(GameState.replaying(up_to(WIN, 6)), moved=True), moved=True
    )
    assert first.games.with_stored_changes(moved) == won
    assert first.games.load(game.uid) == won


def test_only_the_first_ending_is_the_ending():
    lost = saved(LOSS)
    assert (lost.ending, lost.ending_record) == (FirstEnding(LOSS.moves, 37, False), LOSS)
    assert replace(lost, helped=True).with_state(GameState.replaying(WIN), moved=True).ending == lost.ending
    assert saved(LOSS, helped=True).ending.helped
    assert Game(new_game(1)).with_state(replace(lost.state, second_guessed=True), moved=True).ending.helped
    assert saved(up_to(LOSS, 9)).ending is None
    assert Game(lost.state).with_state(lost.state, moved=False).ending is None
    assert replace(lost, ending=None).with_state(lost.state, moved=True).ending.helped  # from format 1


def test_a_daily_deal_keeps_its_first_result(window):
    lost = saved(simple_game(24), daily=TODAY)
    again = lost.with_state(GameState.replaying(WIN), moved=True)
    assert (again.outcome, again.score) == ("lost", 41)
    save_games(saved(WIN, daily=TODAY, practice=True), lost, saved(WIN, daily=TODAY), clock=ClockAtNoon())
    assert window().games.daily(TODAY) == lost


def test_a_game_that_was_quit_too_soon_is_judged_later(window):
    save_games(first := saved(LOSS), saved(up_to(WIN, 4)), second := saved(WIN))
    saves = window()
    assert saves.past.unjudged(5) == [second, first]
    saves.games.save(replace(second, skill=SKILL), moved=False)
    assert saves.past.unjudged(5) == [first]
    saves.games.save(second, moved=True)  # a copy from before it was judged
    assert saves.games.load(second.uid).skill == SKILL
    assert SKILL.accuracy == 0.75


def test_a_damaged_game_does_not_keep_others_from_being_judged(window):
    save_games(first := saved(LOSS), saved(WIN))
    execute("UPDATE games SET moves = 'x2' WHERE id = 2")
    assert window().past.unjudged(1) == [first]
