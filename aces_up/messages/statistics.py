"""Past games and puzzles in a list, and the lines to share."""

from collections.abc import Sequence
from datetime import date, datetime

from aces_up.core.position import WINNING_SCORE
from aces_up.messages.charts import aligned
from aces_up.messages.locale import _, pgettext
from aces_up.messages.names import deal_name, name_of, percent
from aces_up.model.game import LEAST_STAKE_IN_POINTS
from aces_up.play.table.effects import SharedPuzzle
from aces_up.storage.history import PastGame
from aces_up.storage.past_puzzles import PastPuzzle

_DAYS_WITHOUT_A_YEAR = 300


def game_lines(games: Sequence[PastGame], width: int, *, names_rules: bool = False) -> list[str]:
    """A line for each game."""
    rows = [
        (
            f"{game.score:>2}/{WINNING_SCORE}",
            _result_text(game),
            _accuracy_text(game),
            " · ".join([name_of(game.rules), _level_text(game)] if names_rules else [_level_text(game)]),
            deal_name(game.deal),
        )
        for game in games
    ]
    return _dated_lines([game.when for game in games], rows, width)


def puzzle_lines(puzzles: Sequence[PastPuzzle], width: int) -> list[str]:
    """A line for each puzzle."""
    return _dated_lines([puzzle.when for puzzle in puzzles], list(map(about_puzzle, puzzles)), width)


def about_puzzle(puzzle: PastPuzzle) -> tuple[str, str, str]:
    """Its grade, its result, and where it came from."""
    results = {
        "first-try": _("first try"),
        "solved": _("solved later"),
        "missed": _("not solved"),
        "skipped": _("skipped"),
    }
    source = _("daily five {date}").format(date=puzzle.day) if puzzle.day else deal_name(puzzle.deal)
    return _("grade {grade}").format(grade=puzzle.grade), results[puzzle.result], source


def shared_puzzle(past: PastPuzzle) -> SharedPuzzle:
    """Raises `DamagedGame`."""
    at_first_try = past.result == "first-try"
    return SharedPuzzle(past.record, past.grade, at_first_try or past.result == "solved", at_first_try)


def share(value: float | None) -> str:
    """A share as a percentage, which is never rounded to 0% or 100%."""
    if value is None:
        return "–"
    return percent(value if value in (0, 1) else min(max(value, 0.01), 0.99), 0)


def short_date(day: date, today: date) -> str:
    if day == today:
        return _("today")
    months = pgettext("in a short date", "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split()
    text = _("{day} {month}") if (today - day).days < _DAYS_WITHOUT_A_YEAR else _("{day} {month} {year}")
    return text.format(day=day.day, month=months[day.month - 1], year=day.year)


def part_of(part: int, whole: int) -> str:
    return pgettext("in a table", "{part} of {whole}").format(part=part, whole=whole)


def _dated_lines(times: Sequence[datetime], rows: Sequence[Sequence[str]], width: int) -> list[str]:
    """What does not fit is left out: first the year, then the time, then columns from the right."""
    date = pgettext("strftime", "%Y-%m-%d")
    day = pgettext("strftime", "%m-%d")
    all_columns = len(rows[0]) if rows else 0
    layouts = [(f"{date} %H:%M", all_columns), (f"{day} %H:%M", all_columns)]
    layouts += [(day, count) for count in range(all_columns, 1, -1)]
    for form, count in layouts:
        lines = aligned([(f"{when:{form}}", *row[:count]) for when, row in zip(times, rows, strict=True)])
        if all(len(line) <= width for line in lines):
            break
    return lines


def _result_text(game: PastGame) -> str:
    if game.practice:
        return _("not counted") if game.is_spare else _("practice")
    if game.result == "lost" and game.par is not None and game.score == game.first_score:
        return _("par {par}").format(par=game.par)  # A score that was raised by undoing does not make par.
    return _("won, no help") if game.clean else name_of(game.result)


def _accuracy_text(game: PastGame) -> str:
    """Shown only if the game counts in the statistics, and its choices mattered enough."""
    if game.practice or game.accuracy is None:
        return ""
    if game.helped:
        return _("with help")
    return f"{share(game.accuracy):>4}" if game.stake >= LEAST_STAKE_IN_POINTS else ""


def _level_text(game: PastGame) -> str:
    return f"{name_of(game.level)}, {_('late')}" if game.late else name_of(game.level)
