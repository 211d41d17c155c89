"""Finds the next of a day's five puzzles, and the next of the player's mistakes that is due."""

from datetime import date

from aces_up.analysis.lessons.disguise import Disguise
from aces_up.core.record import Record
from aces_up.core.state import GameState
from aces_up.model.days import daily_five_attempt
from aces_up.model.mistakes import MOST_MISTAKES_A_DAY
from aces_up.play.events import ModeEvent
from aces_up.play.modes.five import OpenDailyFive, OpenDailyFiveSummary, latest_result
from aces_up.play.modes.mistakes import NoMistakeIsDue, OpenMistake, mistakes_tried_so_far
from aces_up.play.state import TableState
from aces_up.storage.saves import Saves


def next_of_daily_five(saves: Saves, state: TableState, day: date) -> ModeEvent:
    """The event that opens the next puzzle of the day's five, or their result if all have been tried.

    Only that one puzzle is generated, since generating all five is slow.
    """
    from aces_up.analysis.puzzles.daily import DAILY_GRADES, daily_puzzle

    today = saves.clock.today()
    result = latest_result(state, saves.daily_five(day))
    if all(mark is None for mark in result.marks):
        result = result._replace(late=day < today)
    index = result.next_index
    if index is None:
        last = daily_puzzle(day, DAILY_GRADES[-1])
        won = Record(last.record.deck, last.record.rules, (*last.record.moves, *last.solution))
        return OpenDailyFiveSummary(GameState.replaying(won), result)
    puzzle = daily_puzzle(day, DAILY_GRADES[index])
    new = daily_five_attempt(day, index, GameState.replaying(puzzle.record), puzzle.grade, today)
    return OpenDailyFive(saves.open_attempt(new), index, result)


def next_mistake(saves: Saves, state: TableState) -> ModeEvent:
    """The event that opens the next due mistake.

    The mistakes tried so far are also counted in memory. So none repeats, and there are at most five in a
    row, even if midnight passes or the disk fails.
    """
    tried = dict(mistakes_tried_so_far(state))
    due = [mistake for mistake in saves.due_mistakes() if mistake.key not in tried]
    due = due[: MOST_MISTAKES_A_DAY - len(tried)]
    if not due:
        return NoMistakeIsDue(has_unjudged_games=bool(saves.unjudged(1)))
    mistake = due[0]
    today = saves.clock.today()
    # With this seed every window shows the same disguise, and each day has a new one.
    disguise = Disguise.from_seed(f"{mistake.key} {today}")
    cards = GameState.replaying(disguise.record(mistake.record))
    return OpenMistake(
        saves.open_attempt(mistake.attempt(cards, today)),
        played=tuple(map(disguise.move, mistake.played)),
        was_solved_before=mistake.was_solved,
        still_to_come=len(due) - 1,
    )
