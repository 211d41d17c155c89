"""`export`: saved games as records or as JSON."""

import click

from aces_up.cli import options
from aces_up.cli.help import TranslatedCommand
from aces_up.cli.options import say, say_json
from aces_up.formats.records import history_text
from aces_up.messages.locale import _, msg
from aces_up.storage import history
from aces_up.storage.database import Database
from aces_up.storage.exporting import every_line, latest_line
from aces_up.storage.paths import database_path


@click.command(cls=TranslatedCommand, help=msg("Print your latest game as a record: its deal and its moves."))
@click.option(
    "--all",
    "everything",
    is_flag=True,
    help=msg("Print every game, oldest first. Add --json to make a full backup."),
)
@options.json_option
@options.language_option
def export(everything: bool, as_json: bool) -> None:
    database = Database(database_path())
    if everything and as_json:
        for line in every_line(database):
            say_json(**line)
    elif everything:
        for count, game in enumerate(history.every_game(database)):
            if count:
                say("")
            say(history_text(game.history_record, game.practice).rstrip())
    elif not (latest := latest_line(database)):
        raise click.ClickException(_("There is no saved game yet."))
    elif as_json:
        say_json(**latest)
    else:
        say(str(latest["record"]).rstrip())
