"""`puzzle`."""

from collections.abc import Iterable
from datetime import datetime
from random import Random

import click

from aces_up.analysis.puzzles import Puzzle
from aces_up.analysis.puzzles.catalogue import shuffled
from aces_up.analysis.puzzles.daily import daily_five
from aces_up.cli import options
from aces_up.cli.help import TranslatedCommand
from aces_up.cli.options import say, say_json
from aces_up.core.rules import CLASSIC, FIRING_SQUAD
from aces_up.formats.codes import SentPuzzle, code_of
from aces_up.messages.locale import _, msg
from aces_up.model.clock import Clock
from aces_up.model.game_kind import GameKind


@click.command(
    cls=TranslatedCommand,
    help=msg(
        "Print puzzles as records.\n\n"
        "To play one, run `aces-up --puzzle --record FILE`. Only --json shows the solution and the code."
    ),
)
@click.option(
    "--grade", type=click.IntRange(1, 8), metavar="G", help=msg("The grade, from 1 (easy) to 8 (hard).")
)
@click.option(
    "--rules",
    type=click.Choice([CLASSIC.name, FIRING_SQUAD.name], case_sensitive=False),
    help=msg("The game. The default is classic."),
)
@click.option(
    "--count", type=click.IntRange(1), metavar="N", help=msg("How many puzzles to print. The default is 1.")
)
@click.option(
    "--seed", type=int, metavar="S", help=msg("Any whole number. The same number gives the same puzzles.")
)
@click.option("--daily", is_flag=True, help=msg("The daily five puzzles, which are the same for everyone."))
@options.date_option
@options.json_option
@options.language_option
def puzzle(
    grade: int | None,
    rules: str | None,
    count: int | None,
    seed: int | None,
    daily: bool,
    day: datetime | None,
    as_json: bool,
) -> None:
    daily_flag = "--date" if day and not daily else "--daily"
    options.one_of({"--grade": grade, daily_flag: daily or day})
    if grade:
        puzzles = _puzzles_of_grade(grade, rules or CLASSIC.name, count or 1, seed)
    else:
        options.one_of({daily_flag: True, "--count": count, "--seed": seed is not None})
        puzzles = daily_five(options.past_day(day) or Clock().today(), options.game_of_daily(rules))
    for index, found in enumerate(puzzles):
        if as_json:
            _say_as_json(found)
            continue
        if index:
            say("")
        title = _("Aces Up puzzle, grade {grade}").format(grade=found.grade)
        say(f"# {title}", str(found.record).rstrip())


def _puzzles_of_grade(grade: int, rules: str, count: int, seed: int | None) -> Iterable[Puzzle]:
    random = Random(None if seed is None else str(seed))  # as text, since Random takes -1 for 1
    puzzles = shuffled(grade, random, GameKind.of(rules))
    return (next(puzzles) for _index in range(count))


def _say_as_json(found: Puzzle) -> None:
    say_json(
        record=str(found.record),
        code=code_of(SentPuzzle(found.record)),
        rows=found.rows,
        grade=found.grade,
        odds=found.odds,
        solution=[str(move) for move in found.solution],
    )
