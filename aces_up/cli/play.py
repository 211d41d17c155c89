"""`play`: the only command that loads Textual."""

import gc
import os
import sys

import click

from aces_up.cli import options
from aces_up.core.deals import Deck
from aces_up.play.request import GameRequest
from aces_up.words.locale import _
from aces_up.words.names import THEMES


@click.command()
@options.deal_option
@click.option("--deck", metavar="FILE", help="A file with a deck of 52 cards.")
@options.daily_option
@options.level_option
@click.option("--record", metavar="FILE", help="A record, to play on from its end.")
@options.rules_option
@options.language_option
@click.option("--theme", type=click.Choice(THEMES, case_sensitive=False), help="The colours.")
@click.option("--ascii", "ascii_only", is_flag=True, help="Draw with ASCII characters only.")
@click.pass_context
def play(
    context: click.Context,
    deal: Deck | None,
    deck: str | None,
    daily: bool,
    level: str | None,
    record: str | None,
    rules: str | None,
    theme: str | None,
    ascii_only: bool,
) -> None:
    """Open the game. This is the default command."""
    given = {"--deal": deal, "--deck": deck, "--daily": daily, "--level": level, "--record": record}
    options.one_of(given, required=False)
    request = GameRequest(deal, rules, "daily" if daily else level)
    if not request.is_possible:
        daily_is_classic = _("The daily deal is always played by the classic rules.")
        raise options.BadUse(daily_is_classic if daily else _("The aces-only rules have no levels."))
    if deck is not None:
        from aces_up.formats.decks import read_deck

        with options.opened(deck) as file:
            request = request._replace(cards=read_deck(file))
    elif record is not None:
        request = request._replace(cards=options.record_in(record, rules))
    _require_terminal(input_was_read="-" in (deck, record))

    gc.disable()  # Loading makes no garbage, and looking for it takes a tenth of the start-up.
    from aces_up.tui.app import AcesUp
    from aces_up.tui.mends.terminal import is_unicode

    flags = {"rules": rules, "level": level, "theme": theme, "language": context.meta["language"]}
    app = AcesUp(
        request,
        {name: value for name, value in flags.items() if value},
        ascii_only=ascii_only or not is_unicode(),
    )
    app.call_later(_collect_garbage_again)
    app.run()
    if app.crash:
        raise app.crash
    if app.parting_words and not app.return_code:
        options.say(app.parting_words)
    context.exit(app.return_code or 0)


def _collect_garbage_again() -> None:
    gc.freeze()  # What is loaded now stays, and need never be looked through.
    gc.set_threshold(10_000)  # so that most moves pass without a collection
    gc.enable()


def _require_terminal(input_was_read: bool) -> None:
    if input_was_read and not os.isatty(0) and os.isatty(2) and sys.platform != "win32":
        os.dup2(os.open(os.ttyname(2), os.O_RDONLY | os.O_NOCTTY), 0)  # The keys come from the terminal.
    # Textual draws on standard error.
    if not (os.isatty(0) and os.isatty(2)) or os.environ.get("TERM") == "dumb":
        raise options.BadUse(_("the game needs a terminal; `aces-up --help` lists what works without one"))
