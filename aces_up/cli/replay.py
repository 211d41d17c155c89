"""`replay`: checks records, and shows where they end."""

from itertools import zip_longest

import click

from aces_up.cli import files, options
from aces_up.cli.help import TranslatedCommand
from aces_up.cli.options import say, say_json
from aces_up.core.record import Record
from aces_up.formats.records import read_records
from aces_up.messages.locale import _, msg
from aces_up.messages.names import deal_name, name_of


@click.command(
    cls=TranslatedCommand,
    help=msg(
        "Check a game's moves, and show the cards after them.\n\n"
        "FILE holds one or more records, which `aces-up export` prints. Use - for standard input."
    ),
)
@click.argument("file")
@options.json_option
@options.language_option
def replay(file: str, as_json: bool) -> None:
    with files.opened(file) as source:
        for count, record in enumerate(read_records(source)):
            if as_json:
                _say_as_json(record)
            else:
                if count:
                    say("")
                say(*_table_lines(record))


def _say_as_json(record: Record) -> None:
    end = record.end()
    say_json(
        rules=record.rules.name,
        deal=record.deck.number,
        status=end.status,
        score=end.score,
        stock=len(end.stock),
        piles=[[str(card) for card in pile] for pile in end.piles],
        reserve=str(end.reserve) if end.reserve else None,
        legal=[str(move) for move in end.legal_moves],
    )


def _table_lines(record: Record) -> list[str]:
    end = record.end()
    piles = [[str(number), *(card.label for card in pile)] for number, pile in enumerate(end.piles, 1)]
    lines = [
        f"{name_of(record.rules.name)} · {deal_name(record.deck.number)} · {name_of(end.status)}",
        f"{_('Score')} {end.score}/48 · {_('Stock')} {len(end.stock)}",
        *("".join(f"{label:>5}" for label in row).rstrip() for row in zip_longest(*piles, fillvalue="")),
    ]
    if record.rules.reserve:
        lines.append(
            _("Reserve: {card}").format(card=end.reserve.label) if end.reserve else _("The reserve is empty.")
        )
    if end.legal_moves:
        lines.append(_("Legal moves: {moves}").format(moves=" ".join(map(str, end.legal_moves))))
    return lines
