"""Plays the daily five and the player's mistakes straight into the history."""

from dataclasses import replace
from datetime import date

from aces_up import GameState
from aces_up.core.moves import Deal
from aces_up.model.days import daily_five_attempt
from aces_up.model.game import JudgedChoice
from aces_up.model.game_kind import GameKind
from tests.support.games import SQUAD_WIN, WIN, twin

MONDAY = date(2026, 12, 21)  # day 0 of a `SetClock`


def play_five(saves, day, marks="11111", first=0, game=GameKind.CLASSIC):
    """Each puzzle is the last row of a won game. A mark of 0 is a miss."""
    for index, mark in enumerate(marks, first):
        record = twin(WIN if game is GameKind.CLASSIC else SQUAD_WIN, 5 * day.toordinal() + index)
        won = GameState.replaying(record)
        start = replace(won, cursor=len(record.moves) - record.moves[::-1].index(Deal()))
        attempt = daily_five_attempt(day, index, start, index + 2, saves.clock.now())
        saves.puzzles.save(replace(attempt, helped=mark == "0").with_state(won))


def mistake(row=5, cost=2.0, severity="mistake", habit=None):
    return JudgedChoice(row, 3 * row, cost, severity, habit)


def attempt_at(saves, due):
    return saves.puzzles.open(due.attempt(GameState.replaying(due.record), saves.clock.today()))


def try_mistake(saves, solved):
    """Try the first of today's mistakes."""
    attempt = attempt_at(saves, saves.mistakes.today().due[0])
    return saves.puzzles.save(replace(attempt, begun=True, solved=solved, slipped=not solved))
