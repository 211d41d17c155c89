"""`simulate`: the computer plays many deals."""

from functools import partial
from itertools import islice

import click

from aces_up.analysis.players import simulate as simulation
from aces_up.cli import files, options
from aces_up.cli.help import TranslatedCommand
from aces_up.cli.options import say, say_json
from aces_up.cli.parallel import in_order
from aces_up.cli.progress import progress
from aces_up.core.rules import CLASSIC, RULE_SETS
from aces_up.messages import charts
from aces_up.messages.locale import _, msg
from aces_up.messages.names import decimal, percent, win_rate

_DEALS_PER_TASK = 100  # deals for a worker at a time


@click.command(cls=TranslatedCommand, help=msg("Let the computer play many deals, without seeing the stock."))
@click.option(
    "--player",
    type=click.Choice(["coach", "simple", "random"], case_sensitive=False),
    default="coach",
    help=msg("Who chooses the moves: the coach (the default), a simple rule, or chance."),
)
@options.deals_option
@options.decks_option
@options.last_first_option
@options.rules_option
@options.jobs_option
@options.json_option
@options.language_option
def simulate(
    player: str,
    deals: str | None,
    deck: str | None,
    last_first: bool,
    rules: str | None,
    jobs: int | None,
    as_json: bool,
) -> None:
    options.one_of({"--deals": deals, "--deck": deck})
    decks, total = files.many_decks(deals, deck, last_first=last_first)
    chunks = iter(lambda: list(islice(decks, _DEALS_PER_TASK)), [])
    work = partial(simulation.simulate, player, rules=RULE_SETS[rules or CLASSIC.name])
    tally = simulation.Tally()
    with (
        in_order(work, chunks, 1 if total and total <= _DEALS_PER_TASK else jobs) as parts,
        progress(total) as advance,
    ):
        for part in parts:
            tally += part
            advance(part.games)

    if as_json:
        say_json(
            games=tally.games,
            wins=tally.wins,
            win_rate=tally.win_rate,
            interval=tally.interval,
            mean_score=tally.mean_score,
            scores=dict(sorted(tally.scores.items(), reverse=True)),
        )
        return
    rows = [
        (_("Games"), str(tally.games)),
        (_("Won"), str(tally.wins)),
        (_("Win rate"), win_rate(tally.win_rate, 2)),
        (_("95% interval"), " – ".join(percent(end, 2) for end in tally.interval)),
        (_("Average score"), decimal(tally.mean_score, 2)),
    ]
    say(*charts.aligned(rows), "", *charts.histogram(tally.scores, 76, 6))
