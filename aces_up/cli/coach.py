"""`hint`, `review` and `simulate`."""

from functools import partial
from itertools import islice

import click

from aces_up.cli import options
from aces_up.cli.options import say, say_json
from aces_up.core.position import Status
from aces_up.core.rules import CLASSIC, RULE_SETS
from aces_up.words.locale import _, set_language
from aces_up.words.names import decimal, percent, win_rate

_CHUNK = 100  # deals for a worker at a time


@click.command()
@click.argument("file")
@options.json_option
@options.language_option
def hint(file: str, as_json: bool) -> None:
    """Give the coach's move at the end of a record.

    The coach sees only what a player sees. FILE may be - for standard input.
    """
    position = options.record_in(file).end()

    from aces_up.analysis.coach import advise
    from aces_up.analysis.player_view import PlayerView
    from aces_up.words import coaching

    advice = advise(PlayerView.of(position))
    if as_json:
        set_language("en")  # JSON is the same in every language.
    reason = coaching.reason(advice.reason) if advice else _("The game is over.")
    if as_json:
        say_json(
            move=str(advice.move) if advice else None,
            reason=reason,
            win_chance=advice.chance if advice else float(position.status is Status.WON),
            trained=advice.trained if advice else True,
        )
    else:
        say(f"{advice.move}  {reason} {coaching.prospects(advice)}" if advice else reason)


@click.command()
@click.argument("file")
@options.json_option
@options.language_option
def review(file: str, as_json: bool) -> None:
    """Review a record: what was luck, and what was a mistake.

    FILE may be - for standard input: `aces-up export | aces-up review -` takes your latest game.
    """
    record = options.record_in(file)

    from aces_up.analysis import reviewer
    from aces_up.words import charts, coaching

    result = reviewer.review(record)
    if not as_json:
        say(coaching.summary(result), " · ".join(" ".join(pair) for pair in coaching.scores(result)))
        if record.moves:
            graph = charts.chance_graph(result.chances, coaching.decision_marks(result), 70, 4)
            say(*coaching.remarks(result), "", _("Chance of a win, not seeing the stock"), *graph)
        if result.decisions:
            say("", *charts.aligned(coaching.decision_table(result), 3))
        return
    set_language("en")
    say_json(
        summary=coaching.summary(result),
        score=result.score,
        status=result.status,
        best_score=result.best_score,
        coach_score=result.coach_score,
        lost_at=result.lost_at,
        trained=result.trained,
        chances=result.chances,
        decisions=[
            {
                "move_number": decision.move_number,
                "played": str(decision.played),
                "advised": str(decision.advised),
                "chance_played": decision.chance_played,
                "chance_advised": decision.chance_advised,
                "mistake": decision.is_mistake,
            }
            for decision in result.decisions
        ],
    )


@click.command()
@click.option(
    "--player",
    type=click.Choice(["coach", "simple", "random"], case_sensitive=False),
    required=True,
    help="Who fills the gaps: the coach, the rule of thumb, or chance.",
)
@options.deals_option
@options.decks_option
@options.rules_option
@options.jobs_option
@options.json_option
@options.language_option
def simulate(
    player: str, deals: str | None, deck: str | None, rules: str | None, jobs: int | None, as_json: bool
) -> None:
    """Let a player play many deals, without seeing the stock."""
    from aces_up.analysis import simulate
    from aces_up.cli.parallel import in_order, progress
    from aces_up.words import charts

    options.one_of({"--deals": deals, "--deck": deck})
    decks, total = options.many_decks(deals, deck)
    chunks = iter(lambda: list(islice(decks, _CHUNK)), [])
    work = partial(simulate.simulate, player, rules=RULE_SETS[rules or CLASSIC.name])
    tally = simulate.Tally()
    with (
        in_order(work, chunks, 1 if total and total <= _CHUNK else jobs) as parts,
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
        (_("Mean score"), decimal(tally.mean_score, 2)),
    ]
    say(*charts.aligned(rows), "", *charts.histogram(tally.scores, 76, 6))
