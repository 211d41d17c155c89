"""`solve`."""

import math
import textwrap
from collections import Counter
from collections.abc import Iterator
from functools import partial

import click

from aces_up.analysis import solver
from aces_up.analysis.solver import Solution
from aces_up.cli import files, options
from aces_up.cli.help import TranslatedCommand
from aces_up.cli.options import say, say_json
from aces_up.cli.parallel import in_order
from aces_up.cli.progress import progress
from aces_up.core.deals import Deck
from aces_up.core.moves import PILES
from aces_up.core.record import Record
from aces_up.core.rules import CLASSIC, RULE_SETS
from aces_up.messages.locale import _, msg
from aces_up.messages.names import deal_name, decimal, percent


@click.command(
    cls=TranslatedCommand,
    help=msg(
        "Tell whether a game can be won by someone who sees the stock.\n\n"
        "FILE is a record, which is solved from its last move on. Use - for standard input."
    ),
)
@click.argument("file", required=False)
@options.deal_option
@options.deals_option
@options.decks_option
@options.last_first_option
@options.rules_option
@click.option("--best", is_flag=True, help=msg("If a game cannot be won, also find its best possible score."))
@click.option(
    "--seconds",
    type=float,
    default=10,
    metavar="S",
    help=msg("The time limit for each deal. The default is 10 seconds."),
)
@options.jobs_option
@options.json_option
@options.language_option
def solve(
    file: str | None,
    deal: Deck | None,
    deals: str | None,
    deck: str | None,
    last_first: bool,
    rules: str | None,
    best: bool,
    seconds: float,
    jobs: int | None,
    as_json: bool,
) -> None:
    options.one_of({"FILE": file, "--deal": deal, "--deals": deals, "--deck": deck})
    options.check_last_first(last_first, deck)
    if not 0 < seconds < math.inf:
        raise options.BadUse(_("--seconds: give a number above 0"))
    records: Iterator[Record]
    total: int | None = 1
    played = 0
    if file is not None:
        record = files.record_in(file, rules)
        records = iter([record])
        played = len(record.moves)
    else:
        decks, total = (iter([deal]), 1) if deal else files.many_decks(deals, deck, last_first)
        records = (Record(cards, RULE_SETS[rules or CLASSIC.name]) for cards in decks)

    results = Counter[str]()
    best_scores = Counter[int]()
    work = partial(_solve_record, seconds=seconds, best=best)
    with in_order(work, records, 1 if total == 1 else jobs) as answers, progress(total) as advance:
        for count, (cards, solution) in enumerate(answers, 1):
            moves = None if solution.moves is None else [str(move) for move in solution.moves]
            first_row = cards.cards[: len(PILES)]
            if as_json:
                say_json(
                    deal=cards.number,
                    result=solution.result,
                    best_score=solution.best_score,
                    moves=moves,
                    first_row=[str(card) for card in first_row],
                )
            else:
                line = f"{_game_name(cards, count, played)}: {_verdict_text(solution)}"
                if deck:  # The first row shows whether the file was read from the right end.
                    row = _("first row {cards}").format(cards=" ".join(card.label for card in first_row))
                    line += f" ({row})"
                say(line)
                if moves and (total == 1 or (deck and count == 1)):
                    say(textwrap.indent(textwrap.fill(" ".join(moves), 76, break_on_hyphens=False), "  "))
            results[solution.result] += 1
            if solution.best_score is not None:
                best_scores[solution.best_score] += 1
            advance(1)
    if results.total() > 1 and not as_json:
        _say_summary(results, best_scores if best else Counter())


def _solve_record(record: Record, seconds: float, best: bool) -> tuple[Deck, Solution]:
    return record.deck, solver.solve(record.end(), solver.Limit(seconds=seconds), best=best)


def _game_name(deck: Deck, place_in_file: int, moves_played: int) -> str:
    name = deal_name(deck.number) if deck.number else _("deck {number}").format(number=place_in_file)
    if moves_played:
        name += ", " + _("after move {number}").format(number=moves_played)
    return name


def _verdict_text(solution: Solution) -> str:
    if solution.result == "winnable":
        return _("can be won")
    if solution.result == "unknown":
        return _("unknown: the time ran out (--seconds allows more)")
    if solution.best_score is None:
        return _("cannot be won")
    return _("cannot be won; the best score is {score}").format(score=solution.best_score)


def _say_summary(results: Counter[str], best_scores: Counter[int]) -> None:
    message = _("{count} deals: {winnable} can be won ({share}), {unwinnable} cannot, {unknown} unknown.")
    counts = {name: results[name] for name in ("winnable", "unwinnable", "unknown")}
    say(
        "",
        message.format(count=results.total(), share=percent(results["winnable"] / results.total()), **counts),
    )
    if best_scores.total() == results.total():
        mean = sum(score * count for score, count in best_scores.items()) / results.total()
        say(_("Average best score: {score}.").format(score=decimal(mean, 2)))
