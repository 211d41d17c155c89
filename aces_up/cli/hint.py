"""`hint`: the coach's next move."""

import click

from aces_up.analysis.coach.coach import advise, win_chance
from aces_up.analysis.coach.player_view import PlayerView
from aces_up.cli import files, options
from aces_up.cli.help import TranslatedCommand
from aces_up.cli.options import say, say_json
from aces_up.formats.positions import read_position
from aces_up.messages import coaching
from aces_up.messages.locale import _, msg, set_language


@click.command(
    cls=TranslatedCommand,
    help=msg(
        "Show the coach's next move in a game.\n\n"
        "Like a player, the coach cannot see the stock.\n\n"
        "FILE holds a record, a code or a position. Use - for standard input. "
        "A position gives the piles, each from bottom to top, and the discards:\n\n"
        "piles: 2D | gap | QC AH | 5D 7S\n\n"
        "discards: 4C 5H 7H"
    ),
)
@click.argument("file")
@options.json_option
@options.language_option
def hint(file: str, as_json: bool) -> None:
    with files.opened(file) as source:
        position = read_position(source)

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
