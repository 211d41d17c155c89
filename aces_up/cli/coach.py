"""`hint`, `review` and `simulate`."""

from functools import partial
from itertools import islice
from typing import TYPE_CHECKING

import click

from aces_up.cli import options
from aces_up.cli.help import TranslatedCommand
from aces_up.cli.options import say, say_json
from aces_up.core.rules import CLASSIC, RULE_SETS
from aces_up.messages.locale import _, msg, set_language
from aces_up.messages.names import decimal, percent, win_rate

if TYPE_CHECKING:
    from aces_up.analysis.review.results import Choice, Review

_DEALS_PER_TASK = 100  # deals for a worker at a time


@click.command(
    cls=TranslatedCommand,
    help=msg(
        "Show the coach's next move in a game.\n\n"
        "Like a player, the coach cannot see the stock.\n\n"
        "FILE is a record, which `aces-up export` prints. Use - for standard input."
    ),
)
@click.argument("file")
@options.json_option
@options.language_option
def hint(file: str, as_json: bool) -> None:
    position = options.record_in(file).end()

    from aces_up.analysis.coach.coach import advise, win_chance
    from aces_up.analysis.coach.player_view import PlayerView
    from aces_up.messages import coaching

    view = PlayerView.of(position)
    advice = advise(view)
    if as_json:
        set_language("en")  # JSON is the same in every language.
    reason = coaching.reason(advice.reason) if advice else _("The game is over.")
    if as_json:
        say_json(
            move=str(advice.move) if advice else None,
            reason=reason,
            win_chance=win_chance(view),
            trained=advice.trained if advice else True,
        )
    else:
        say(f"{advice.move}  {reason} {coaching.win_chance_sentence(advice)}" if advice else reason)


@click.command(
    cls=TranslatedCommand,
    help=msg(
        "Review a game: its par, accuracy, mistakes and luck.\n\n"
        "FILE is a record, which `aces-up export` prints. Use - for standard input.\n\n"
        "To review your latest game, run `aces-up export | aces-up review -`."
    ),
)
@click.argument("file")
@options.json_option
@options.language_option
def review(file: str, as_json: bool) -> None:
    record = options.record_in(file)

    from aces_up.analysis.review import reviewer

    found = reviewer.review(record)
    if as_json:
        _review_as_json(found)
    else:
        _review_as_text(found)


def _review_as_text(found: "Review") -> None:
    from aces_up.messages import charts, choices
    from aces_up.messages import review as words

    judgement = found.judgement
    say(*filter(None, [words.verdict(judgement), words.luck(found)]), *words.remarks(found))
    say("", " · ".join(" ".join(pair) for pair in words.scores(found)))
    if judgement.choices:
        rows = [_("Row"), *(str(choice.row) for choice in judgement.choices)]
        marks = ["", *(choices.mark(choice.severity) for choice in judgement.choices)]
        say("", *charts.aligned([rows, marks]))
    for choice in judgement.choices:
        if choice.is_mistake:
            say("", *_mistake_as_text(choice))


def _mistake_as_text(choice: "Choice") -> list[str]:
    from aces_up.messages import choices

    divergence = choice.divergence
    lines = [choices.table(divergence.position), choices.what_you_did(divergence), choices.reason(choice)]
    for heading, steps in (
        (_("The best way:"), divergence.best_steps),
        (_("Your way:"), divergence.played_steps),
    ):
        lines += [heading, *(f"  {line}" for line in choices.numbered_steps(steps))]
    heading = " ".join(
        [choices.mark(choice.severity), *choices.severity_heading_and_figure(choice, with_row=True)]
    )
    return [heading, *(f"  {line}" for line in lines)]


def _review_as_json(found: "Review") -> None:
    from aces_up.messages import choices
    from aces_up.messages import review as words

    set_language("en")
    judgement = found.judgement
    say_json(
        summary=f"{words.headline(found)} {words.luck(found)}".strip(),
        score=judgement.score,
        status=judgement.status,
        best_score=found.best_score,
        lost_at=found.lost_at,
        trained=found.trained,
        chances=found.chances,
        par=judgement.par,
        accuracy=judgement.accuracy,
        choices=[
            {
                "row": choice.row,
                "stake": choice.stake,
                "cost": choice.cost,
                "played": list(map(str, choice.played.moves)),
                "best": list(map(str, choice.best.moves)),
                "start": choice.start,
                "mistake": choice.is_mistake,
                "severity": choice.severity.key if choice.severity else None,
                "habit": choice.habit,
                "reason": choices.reason(choice),
                "parted_at": choice.divergence.index,
                "best_steps": choices.numbered_steps(choice.divergence.best_steps),
                "played_steps": choices.numbered_steps(choice.divergence.played_steps),
            }
            for choice in judgement.choices
        ],
    )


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
    from aces_up.analysis.players import simulate
    from aces_up.cli.parallel import in_order, progress
    from aces_up.messages import charts

    options.one_of({"--deals": deals, "--deck": deck})
    decks, total = options.many_decks(deals, deck, last_first=last_first)
    chunks = iter(lambda: list(islice(decks, _DEALS_PER_TASK)), [])
    work = partial(simulate.simulate, player, rules=RULE_SETS[rules or CLASSIC.name])
    tally = simulate.Tally()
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
