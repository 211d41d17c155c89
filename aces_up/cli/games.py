"""`deal` and `replay`."""

from datetime import date, datetime
from itertools import zip_longest

import click

from aces_up.cli import options
from aces_up.cli.help import TranslatedCommand
from aces_up.cli.options import say, say_json
from aces_up.core.deals import Deck, random_deal
from aces_up.core.record import Record
from aces_up.core.rules import CLASSIC, RULE_SETS, Rules
from aces_up.messages.locale import _, msg
from aces_up.messages.names import deal_name, name_of
from aces_up.model.game_kind import GameKind
from aces_up.play.table.requests import GameRequest


@click.command(cls=TranslatedCommand, help=msg("Print the cards of a deal, as a deck file."))
@options.deal_option
@options.daily_option
@click.option(
    "--date",
    "day",
    type=click.DateTime(["%Y-%m-%d"]),
    metavar="YYYY-MM-DD",
    help=msg("With --daily: another day."),
)
@options.level_option
@options.rules_option
@options.json_option
@options.language_option
def deal(
    deal: Deck | None, daily: bool, day: datetime | None, level: str | None, rules: str | None, as_json: bool
) -> None:
    options.one_of(
        {"--deal": deal, "--date" if day and not daily else "--daily": daily or day, "--level": level}
    )
    options.check_game_is_possible(GameRequest(deal, rules, "daily" if daily or day else level))
    if level:
        deal = _new_deal(level, RULE_SETS[rules or CLASSIC.name])
    elif not deal:
        from aces_up.analysis.deals.daily import daily_deal

        deal = Deck.numbered(daily_deal(day.date() if day else date.today()))
    cards = [str(card) for card in deal.cards]
    if as_json:
        say_json(deal=deal.number, cards=cards)
    else:
        say(f"# {deal_name(deal.number)}", *(" ".join(cards[i : i + 4]) for i in range(0, len(cards), 4)))


def _new_deal(level: str, rules: Rules) -> Deck:
    from aces_up.analysis.deals.levels import Level, find_deal
    from aces_up.storage.database import Database
    from aces_up.storage.history import has_played
    from aces_up.storage.paths import database_path

    while True:
        number = random_deal() if level == "random" else find_deal(Level(level), game=GameKind.of(rules))
        if number and not has_played(Database(database_path()), deck := Deck.numbered(number)):
            return deck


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
    from aces_up.formats.records import read_records

    with options.opened(file) as source:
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
