"""`review`: a game's par, accuracy, mistakes and luck."""

import click

from aces_up.analysis.review import reviewer
from aces_up.analysis.review.results import Choice, Review
from aces_up.cli import files, options
from aces_up.cli.help import TranslatedCommand
from aces_up.cli.options import say, say_json
from aces_up.messages import charts, choices
from aces_up.messages import review as words
from aces_up.messages.locale import _, msg, set_language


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
    record = files.record_in(file)

    found = reviewer.review(record)
    if as_json:
        _review_as_json(found)
    else:
        _review_as_text(found)


def _review_as_text(found: Review) -> None:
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


def _mistake_as_text(choice: Choice) -> list[str]:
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


def _review_as_json(found: Review) -> None:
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
