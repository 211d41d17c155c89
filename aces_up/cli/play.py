"""`play`: the only command that loads Textual."""

import gc
from collections.abc import Mapping
from datetime import datetime

import click

from aces_up.cli import options
from aces_up.cli.help import TranslatedCommand
from aces_up.cli.terminal import is_in_browser, is_unicode, require_terminal
from aces_up.core.deals import Deck
from aces_up.core.errors import BadInput
from aces_up.messages.locale import _, msg
from aces_up.messages.names import THEMES
from aces_up.play.table.requests import (
    DailyFiveRequest,
    GameRequest,
    MistakesRequest,
    PuzzleRequest,
    Request,
)

_NEXT_LESSON = "next"
_HUNG_UP_STATUS = 129  # the exit status after SIGHUP, when there is no terminal left to print on


@click.command(cls=TranslatedCommand, help=msg("Open the game. This is the default command."))
@options.deal_option
@click.option(
    "--code",
    metavar="TEXT",
    help=msg("Open the game or puzzle that a friend sent. TEXT may be the whole message."),
)
@click.option("--deck", metavar="FILE", help=msg("A file with a deck of 52 cards."))
@options.last_first_option
@options.daily_option
@options.date_option
@options.level_option
@click.option(
    "--record", metavar="FILE", help=msg("Continue the game in this record, which `aces-up export` prints.")
)
@click.option(
    "--puzzle",
    is_flag=True,
    help=msg(
        "Play your next puzzle. With --daily, play the daily five; with --record, the puzzle in that file."
    ),
)
@click.option(
    "--grade",
    type=click.IntRange(1, 8),
    metavar="G",
    help=msg("Play a puzzle of this grade, from 1 (easy) to 8 (hard)."),
)
@click.option("--mistakes", is_flag=True, help=msg("Try your mistakes from earlier games again."))
@click.option(
    "--lesson",
    is_flag=False,
    flag_value=_NEXT_LESSON,
    metavar="[NAME]",
    help=msg("Take your next lesson, or the one with this name, such as borrow."),
)
@options.rules_option
@options.language_option
@click.option("--theme", type=click.Choice(THEMES, case_sensitive=False), help=msg("The colours."))
@click.option(
    "--ascii",
    "ascii_only",
    is_flag=True,
    help=msg("Draw with ASCII characters only. Try this if the cards look broken."),
)
@click.option("--text", is_flag=True, help=msg("Play line by line, with a screen reader or through a pipe."))
@click.pass_context
def play(
    context: click.Context,
    deal: Deck | None,
    code: str | None,
    deck: str | None,
    last_first: bool,
    daily: bool,
    day: datetime | None,
    level: str | None,
    record: str | None,
    puzzle: bool,
    grade: int | None,
    mistakes: bool,
    lesson: str | None,
    rules: str | None,
    theme: str | None,
    ascii_only: bool,
    text: bool,
) -> None:
    options.check_last_first(last_first, deck)
    if text and "-" in (deck, record):
        raise options.BadUse(_("--text reads its keys from standard input: name a file in place of -"))
    daily_flag = "--date" if day and not daily else "--daily"
    daily = daily or day is not None
    given = {"--deal": deal, "--deck": deck, daily_flag: daily, "--level": level}
    others = {**given, "--record": record, "--puzzle": puzzle, "--grade": grade}
    if code is not None:
        options.one_of(
            {"--code": True, **others, "--mistakes": mistakes, "--lesson": lesson, "--rules": rules}
        )
    elif lesson is not None:
        options.one_of({"--lesson": True, **others, "--mistakes": mistakes})
    elif mistakes:
        options.one_of({"--mistakes": True, **others, "--rules": rules})
    elif puzzle and daily:
        options.one_of({**given, "--record": record, "--grade": grade})
    elif puzzle or grade:
        options.one_of({"--puzzle": True, **given}, required=False)
        options.one_of({"--grade": grade, "--record": record}, required=False)
    else:
        options.one_of({**given, "--record": record}, required=False)

    request: Request
    if any(value is not None for value in (code, lesson, record, deck)):
        from aces_up.cli import play_input  # The readers would slow every other start.

        if code is not None:
            request = play_input.code_request(code)
        elif lesson is not None:
            request = play_input.lesson_request(
                None if lesson.lower() == _NEXT_LESSON else lesson.lower(), rules
            )
        elif record is not None:
            request = (play_input.puzzle_request if puzzle else play_input.game_request)(record, rules)
        else:
            request = play_input.deck_request(str(deck), last_first, rules)
    elif mistakes:
        request = MistakesRequest()
    elif puzzle and daily:
        request = DailyFiveRequest(options.past_day(day), options.game_of_daily(rules))
    elif puzzle or grade:
        request = PuzzleRequest(grade, rules=rules)
    else:
        request = GameRequest(deal, rules, "daily" if daily else level, options.past_day(day))
        options.check_game_is_possible(request)

    chosen = {"rules": rules, "level": level, "theme": theme, "language": context.meta["language"]}
    flags = {name: value for name, value in chosen.items() if value}
    if text:
        from aces_up.cli import files
        from aces_up.text.game import play_text

        try:
            play_text(request, flags, options.say)
        except BadInput as error:
            raise files.refuse(error, _("standard input")) from None
        return
    require_terminal(input_was_read="-" in (deck, record))
    context.exit(_play_full_screen(request, flags, ascii_only or not is_unicode()))


def _play_full_screen(request: Request, flags: Mapping[str, str], ascii_only: bool) -> int:
    gc.disable()  # Imports make no garbage, and collecting during them takes a tenth of the start-up.
    from aces_up.tui.app import AcesUp

    app = AcesUp(request, flags, ascii_only=ascii_only)
    app.call_later(_collect_garbage_again)
    app.run()
    if app.exit_messages and app.return_code != _HUNG_UP_STATUS and not is_in_browser():
        options.say(*app.exit_messages)
    if app.crash:
        raise app.crash
    return app.return_code or 0


def _collect_garbage_again() -> None:
    gc.freeze()  # The loaded modules live until exit, so later collections can skip them.
    gc.enable()
