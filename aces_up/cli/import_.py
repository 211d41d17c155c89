"""`import`: adds exported games to the history."""

from contextlib import closing

import click

from aces_up.cli import files, options
from aces_up.cli.help import TranslatedCommand
from aces_up.cli.options import say, say_json
from aces_up.core.errors import BadInput
from aces_up.formats.records import read_entries
from aces_up.messages import storage as words
from aces_up.messages.locale import msg
from aces_up.messages.plain import printable
from aces_up.messages.problems import bad_entry
from aces_up.model.clock import Clock
from aces_up.model.storage_errors import NotSaving, StorageError
from aces_up.storage.database import Database
from aces_up.storage.imported_entries import ImportResult
from aces_up.storage.importing import import_entries
from aces_up.storage.paths import database_path


@click.command(
    "import",
    cls=TranslatedCommand,
    help=msg(
        "Add exported games to your saved games.\n\n"
        "FILE is what `aces-up export --all` printed, with or without --json. Use - for standard input."
    ),
)
@click.argument("file")
@options.json_option
@options.language_option
def import_(file: str, as_json: bool) -> None:
    def on_bad(line: int, error: BadInput | StorageError) -> None:
        _warn(bad_entry(file, line, error))

    with files.opened(file) as source, closing(Database(database_path())) as database:
        try:
            results = import_entries(database, read_entries(source), on_bad, Clock())
        except NotSaving as error:
            raise click.ClickException(words.import_stopped(error)) from None
        finally:
            for notice in database.notices:
                _warn(words.storage_error(notice))
    counts = {
        "imported": results[ImportResult.GAME],
        "updated": results[ImportResult.UPDATED],
        "parted": results[ImportResult.PARTED],
        "skipped": results[ImportResult.SKIPPED] + results[ImportResult.BAD],
        "bad": results[ImportResult.BAD],
        "puzzles": results[ImportResult.PUZZLE],
    }
    if as_json:
        say_json(**counts)
    else:
        say(*words.import_report(**counts))
    if counts["bad"]:
        raise click.exceptions.Exit(options.BadUse.exit_code)


def _warn(message: str) -> None:
    click.echo(f"aces-up: {printable(message, 500)}", err=True)
