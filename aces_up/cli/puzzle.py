"""`puzzle`."""

from random import Random

import click

from aces_up.cli import options
from aces_up.cli.options import say, say_json
from aces_up.messages.locale import _


@click.command()
@click.option("--grade", type=click.IntRange(1, 8), required=True, metavar="G", help="From easy to hard.")
@click.option("--count", type=click.IntRange(1), default=1, metavar="N", help="How many; 1 by default.")
@click.option("--seed", type=int, metavar="S", help="The same seed gives the same puzzles.")
@options.json_option
@options.language_option
def puzzle(grade: int, count: int, seed: int | None, as_json: bool) -> None:
    """Print puzzles as records.

    `aces-up --puzzle --record FILE` plays one. Only --json gives the solution away.
    """
    from aces_up.analysis.puzzles.catalogue import shuffled

    # As text, since Random takes -1 for 1.
    puzzles = shuffled(grade, Random(None if seed is None else str(seed)))
    for index, found in zip(range(count), puzzles, strict=False):
        if as_json:
            solution = [str(move) for move in found.solution]
            say_json(
                record=str(found.record),
                rows=found.rows,
                grade=found.grade,
                odds=found.odds,
                solution=solution,
            )
        else:
            title = _("Aces Up puzzle, grade {grade}").format(grade=grade)
            say(*[""] * bool(index), f"# {title}", str(found.record).rstrip())
