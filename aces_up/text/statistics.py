"""The statistics and the past puzzles, as lines to listen to."""

from collections.abc import Sequence

from aces_up.analysis.puzzles import grade_after
from aces_up.core.rules import CLASSIC
from aces_up.messages import habits as habit_words
from aces_up.messages import statistics as words
from aces_up.messages import statistics_pages as pages
from aces_up.messages.locale import _, ngettext
from aces_up.messages.names import decimal, name_of
from aces_up.model.habits import HabitOpportunities, Trend
from aces_up.play.session.history_reader import HistoryReader
from aces_up.play.table.events import Event
from aces_up.play.table.requests import PuzzleRequest
from aces_up.play.table.state import TableState
from aces_up.storage.history import PastPuzzle
from aces_up.storage.statistics import GameTotals, Statistics
from aces_up.text.prompts import typed_keys
from aces_up.text.spoken import aloud, part_of

_PUZZLES_AT_A_TIME = 10


def statistics(found: Statistics, state: TableState) -> list[str]:
    lines = []
    for rules, figures in sorted(found.by_rules.items(), key=lambda pair: -pair[1].played):
        lines.append(f"{name_of(rules)}: {_totals_text(figures)}")
        lines += [
            _habit_line(habit_words.name(name), one)
            for name, one in pages.opportunities_by_habit(found, rules).items()
        ]
        if weakest := pages.habit_to_work_on(found, rules):
            how = _fill_in_keys(
                state, _("Type {guide} {lesson} for its lesson."), lesson=weakest.replace("-", " ")
            )
            lines.append(f"{pages.habit_to_work_on_line(weakest)} {how}")
        if rules == CLASSIC.name:
            lines += pages.daily_streak(found)
    for rules, attempts in found.puzzles.items():
        if attempts:
            text = _("{title}: {solved} solved, your grade {grade}.")
            title = pages.puzzles_title(rules)
            lines.append(text.format(title=title, solved=attempts.solved, grade=grade_after(attempts)))
    lines += pages.daily_five_streak(found)
    if any(found.puzzles.values()) or found.has_tried_daily_five:
        lines.append(_fill_in_keys(state, _("Type {stats} {puzzles} to list your recent puzzles.")))
    return [*lines, *pages.damaged_games_section(found)] or [_("No game has ended yet.")]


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
        return met[0].text.splitlines(), []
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


def _totals_text(figures: GameTotals) -> str:
    text = _("{played} played, {won} won, average score {score}.")
    said = text.format(played=figures.played, won=figures.won, score=decimal(figures.mean_score or 0))
    lately = figures.judged.lately
    if not lately:
        return said
    games = ngettext(
        "In the latest {count} game finished without help:",
        "In the latest {count} games finished without help:",
        len(lately),
    )
    parts = [_("par made {part}").format(part=part_of(lately.pars_made, len(lately)))]
    if lately.shown_accuracy is not None:
        parts.insert(0, _("accuracy {share}").format(share=words.share(lately.shown_accuracy)))
    return f"{said} {games.format(count=len(lately))} {', '.join(parts)}."


def _habit_line(name: str, opportunities: HabitOpportunities) -> str:
    said = _("{habit}: missed {part}.").format(
        habit=name, part=part_of(opportunities.missed, len(opportunities))
    )
    lately = {
        None: "",
        Trend.BETTER: _("That is getting better."),
        Trend.STEADY: _("That is steady."),
        Trend.WORSE: _("That is getting worse."),
    }[opportunities.trend]
    return f"{said} {lately}".rstrip()
