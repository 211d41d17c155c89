"""`deal`: the cards of a deal, as a deck file."""

from datetime import date, datetime

import click

from aces_up.analysis.deals.daily import daily_deal
from aces_up.analysis.deals.levels import Level, find_deal
from aces_up.cli import options
from aces_up.cli.help import TranslatedCommand
from aces_up.cli.options import say, say_json
from aces_up.core.deals import Deck, random_deal
from aces_up.core.rules import CLASSIC, RULE_SETS, Rules
from aces_up.messages.locale import msg
from aces_up.messages.names import deal_name
from aces_up.model.game_kind import GameKind
from aces_up.play.table.requests import GameRequest
from aces_up.storage.database import Database
from aces_up.storage.past_games import PastGames
from aces_up.storage.paths import database_path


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
        deal = Deck.numbered(daily_deal(day.date() if day else date.today(), options.game_of_daily(rules)))
    cards = [str(card) for card in deal.cards]
    if as_json:
        say_json(deal=deal.number, cards=cards)
    else:
        say(f"# {deal_name(deal.number)}", *(" ".join(cards[i : i + 4]) for i in range(0, len(cards), 4)))


def _new_deal(level: str, rules: Rules) -> Deck:
    while True:
        number = random_deal() if level == "random" else find_deal(Level(level), game=GameKind.of(rules))
        if number and not PastGames(Database(database_path())).has_played(deck := Deck.numbered(number)):
            return deck
