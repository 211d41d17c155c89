"""The statistics and the past puzzles, as lines to listen to."""

from collections.abc import Sequence

from aces_up.messages import statistics as words
from aces_up.messages import statistics_pages as pages
from aces_up.messages.locale import _
from aces_up.messages.names import decimal, name_of
from aces_up.messages.progress import Progress
from aces_up.messages.sharing import shared_text
from aces_up.messages.statistics import shared_puzzle
from aces_up.model.game_kind import GameKind
from aces_up.play.session.history_reader import HistoryReader
from aces_up.play.table.events import Event
from aces_up.play.table.requests import PuzzleRequest
from aces_up.play.table.state import TableState
from aces_up.storage.past_puzzles import PastPuzzle
from aces_up.storage.statistics import GameTotals
from aces_up.text.prompts import typed_keys
from aces_up.text.spoken import aloud

_PUZZLES_AT_A_TIME = 10


def statistics(history: HistoryReader, state: TableState) -> list[str]:
    """Each game's totals and progress, beginning with the game on the table."""
    found, lines = history.statistics(), []
    on_the_table = GameKind.of(state.cards.rules)
    for game in sorted(pages.games_played(found), key=lambda game: game is not on_the_table):
        totals = [
            _totals_text(rules, found.by_rules[rules]) for rules in game.rule_sets if rules in found.by_rules
        ]
        if game not in found.by_rules:
            lines.append(f"{name_of(game)}:")
        progress = Progress(history.game_results(game), history.today())
        lines += [*totals, *progress.sentences()]
        if weakest := progress.habit_to_work_on:
            text = _("Type {guide} {lesson} for its lesson.")
            lines[-1] += " " + _fill_in_keys(state, text, lesson=weakest.replace("-", " "))
    if any(found.puzzles.values()):
        lines.append(_fill_in_keys(state, _("Type {stats} {puzzles} to list your recent puzzles.")))
    return [*lines, *pages.damaged_games(found)] or [_("No game has ended yet.")]


def about_puzzles(
    typed: Sequence[str], state: TableState, history: HistoryReader
) -> tuple[list[str], list[Event]]:
    """What is typed after the statistics' key: `puzzles`, `puzzles 11`, `3` or `copy 3`."""
    numbers = [int(word) for word in typed if word.isdecimal() and len(word) < 10]
    names = [word for word in typed if not word.isdecimal()]
    first = numbers[0] if numbers else 1
    lists = names in (["puzzles"], [_list_word()])
    copies = names in (["copy"], [_copy_word()])
    names_one_puzzle = len(numbers) == 1 and (copies or not names)
    if not (lists or names_one_puzzle):
        return [_how_to_list_puzzles(state)], []
    met = history.past_puzzles(None, _PUZZLES_AT_A_TIME + 1, first - 1) if first else []
    if not met:
        return [_("The list has no such puzzle.") if numbers else _("You have not tried any puzzle yet.")], []
    if copies:
        return [aloud(shared_text(shared_puzzle(met[0])))], []
    if not lists:
        return [], [PuzzleRequest(record=met[0].record, is_practice=True)]
    lines = [
        f"{number}: {_puzzle_line(puzzle)}" for number, puzzle in enumerate(met[:_PUZZLES_AT_A_TIME], first)
    ]
    if len(met) > _PUZZLES_AT_A_TIME:
        text = _("Type {stats} {puzzles} {number} for more.")
        lines.append(_fill_in_keys(state, text, number=str(first + _PUZZLES_AT_A_TIME)))
    return [*lines, _how_to_list_puzzles(state)], []


def _how_to_list_puzzles(state: TableState) -> str:
    text = _(
        "Type {stats} {puzzles} to list your puzzles, {stats} 1 to play the first again, "
        "or {stats} {copy} 1 to print it."
    )
    return _fill_in_keys(state, text)


def _fill_in_keys(state: TableState, text: str, **values: str) -> str:
    return aloud(typed_keys(state).fill(text, puzzles=_list_word(), copy=_copy_word(), **values))


def _list_word() -> str:
    return _("Puzzles").lower()


def _copy_word() -> str:
    return _("Copy").lower()


def _puzzle_line(puzzle: PastPuzzle) -> str:
    parts = [name_of(puzzle.rules), *words.about_puzzle(puzzle)]
    if puzzle.when.date() != puzzle.day:  # One of a day's five has already named that day.
        parts.append(f"{puzzle.when:%Y-%m-%d}")
    return f"{', '.join(parts)}."


def _totals_text(rules: str, figures: GameTotals) -> str:
    text = _("{played} played, {won} won, average score {score}.")
    totals = text.format(played=figures.played, won=figures.won, score=decimal(figures.mean_score or 0))
    return f"{name_of(rules)}: {totals}"
