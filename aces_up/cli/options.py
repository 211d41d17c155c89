"""The options that several commands share, and their checks."""

import json
from collections.abc import Mapping
from datetime import date, datetime

import click

from aces_up.core.deals import Deck
from aces_up.core.errors import BadDealNumber
from aces_up.core.rules import RULE_SETS
from aces_up.messages.locale import _, languages, msg, set_language
from aces_up.messages.names import LEVELS, name_of
from aces_up.messages.refusals import day_to_come, not_a_deal_number
from aces_up.model.clock import FIRST_DAY, Clock
from aces_up.model.game_kind import GameKind
from aces_up.play.table.requests import GameRequest
from aces_up.storage.paths import settings_path
from aces_up.storage.settings import load_settings


class BadUse(click.ClickException):
    """Bad input. Its message already says how to correct it, so no pointer to `--help` is added."""

    exit_code = 2


def stored_language() -> str:
    settings, _warnings = load_settings(settings_path(), {"language": ["auto", *languages()]})
    return settings.language


def _use_language(context: click.Context, option: click.Parameter, code: str | None) -> None:
    context.meta["language"] = code
    set_language(code or stored_language())


def _numbered_deck(context: click.Context, option: click.Parameter, text: str | None) -> Deck | None:
    try:
        return None if text is None else Deck.numbered(text)
    except BadDealNumber as error:
        raise BadUse(f"--deal: {not_a_deal_number(error.text)}") from None


language_option = click.option(
    "--lang",
    type=click.Choice(languages(), case_sensitive=False),
    callback=_use_language,
    is_eager=True,
    expose_value=False,
    help=msg("The language. The default comes from your settings or your system."),
)
json_option = click.option("--json", "as_json", is_flag=True, help=msg("Print JSON, for programs."))
rules_option = click.option(
    "--rules", type=click.Choice(list(RULE_SETS), case_sensitive=False), help=msg("The rules to play by.")
)
deal_option = click.option(
    "--deal",
    metavar="N",
    callback=_numbered_deck,
    help=msg("A deal number. It gives the same cards as in PySolFC."),
)
deals_option = click.option("--deals", metavar="A-B", help=msg("A range of deal numbers, such as 1-1000."))
decks_option = click.option("--deck", metavar="FILE", help=msg("A file of decks, 52 cards each."))
last_first_option = click.option(
    "--last-first", is_flag=True, help=msg("With --deck: the file lists the last card first.")
)
daily_option = click.option(
    "--daily", is_flag=True, help=msg("The daily deal. It is the same for everyone, and can be won.")
)
date_option = click.option(
    "--date",
    "day",
    type=click.DateTime(["%Y-%m-%d"]),
    metavar="YYYY-MM-DD",
    help=msg("With --daily: an earlier day."),
)
level_option = click.option(
    "--level",
    type=click.Choice(LEVELS, case_sensitive=False),
    help=msg("A new deal of this difficulty level."),
)
jobs_option = click.option(
    "--jobs",
    type=click.IntRange(1, 256),
    metavar="J",
    help=msg("How many processor cores to use. The default is all, up to 8."),
)


def one_of(given: Mapping[str, object], *, required: bool = True) -> None:
    """Refuses more than one of these options and, if one is required, none."""
    chosen = [name for name, value in given.items() if value not in (None, False)]
    if len(chosen) > 1:
        raise BadUse(_("{options} cannot be used together").format(options=", ".join(chosen)))
    if required and not chosen:
        raise BadUse(_("one of these is needed: {options}").format(options=", ".join(given)))


def check_last_first(last_first: bool, deck_file: str | None) -> None:
    if last_first and deck_file is None:
        raise BadUse(_("--last-first tells how to read a deck file: use it with --deck"))


def check_game_is_possible(request: GameRequest) -> None:
    if request.is_possible:
        return
    if request.level == "daily":
        raise BadUse(_("The dailies have no house rules. Choose Classic or Firing Squad."))
    raise BadUse(
        _("These rules ({rules}) have no difficulty levels.").format(rules=name_of(request.rules or ""))
    )


def game_of_daily(rules: str | None) -> GameKind:
    check_game_is_possible(GameRequest(rules=rules, level="daily"))
    return GameKind.of(rules or GameKind.CLASSIC)


def past_day(given: datetime | None) -> date | None:
    """The day of `--date`, which may be today but no later."""
    if given is None:
        return None
    day = given.date()
    today = Clock().today()
    if day > today:
        raise BadUse(f"--date: {day_to_come(day, today)}")
    if day < FIRST_DAY:
        raise BadUse(_("--date: the first day that can be played is {day}").format(day=FIRST_DAY))
    return day


def say(*lines: str) -> None:
    print(*lines, sep="\n", flush=True)


def say_json(**values: object) -> None:
    say(json.dumps(values))
