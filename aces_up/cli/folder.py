"""`folder`: where the history and the settings are kept."""

import click

from aces_up.cli import options
from aces_up.cli.help import TranslatedCommand
from aces_up.cli.options import say, say_json
from aces_up.messages.locale import msg
from aces_up.storage.paths import database_path, settings_path


@click.command(cls=TranslatedCommand, help=msg("Print the folder that holds your history."))
@options.json_option
@options.language_option
def folder(as_json: bool) -> None:
    # Python from the Microsoft Store keeps files elsewhere than their paths say. Resolving finds them.
    history, settings = database_path().resolve(), settings_path().resolve()
    if as_json:
        say_json(folder=str(history.parent), history=str(history), settings=str(settings))
    else:
        say(str(history.parent))
