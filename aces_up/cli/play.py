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
from aces_up.model.game_kind import GameKind
from aces_up.play.table.requests import (
    CodeRequest,
    DailyFiveRequest,
    GameRequest,
    LessonRequest,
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
    request: Request
    if code is not None:
        others = {**given, "--record": record, "--puzzle": puzzle, "--grade": grade, "--mistakes": mistakes}
        options.one_of({"--code": True, **others, "--lesson": lesson, "--rules": rules})
        request = _code_request(code)
    elif lesson is not None:
        others = {**given, "--record": record, "--puzzle": puzzle, "--grade": grade, "--mistakes": mistakes}
        options.one_of({"--lesson": True, **others})
        request = _lesson_request(lesson.lower(), rules)
    elif mistakes:
        others = {**given, "--record": record, "--puzzle": puzzle, "--grade": grade, "--rules": rules}
        options.one_of({"--mistakes": True, **others})
        request = MistakesRequest()
    elif puzzle and daily:
        options.one_of({**given, "--record": record, "--grade": grade})
        request = DailyFiveRequest(options.past_day(day), options.game_of_daily(rules))
    elif puzzle or grade:
        options.one_of({"--puzzle": True, **given}, required=False)
        options.one_of({"--grade": grade, "--record": record}, required=False)
        request = PuzzleRequest(grade, rules=rules) if record is None else _read_puzzle_file(record, rules)
    elif record is not None:
        options.one_of({**given, "--record": record})
        request = _read_game_file(record, rules)
    else:
        options.one_of(given, required=False)
        cards = deal if deck is None else _read_deck_file(deck, last_first)
        request = GameRequest(cards, rules, "daily" if daily else level, options.past_day(day))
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


def _lesson_request(name: str, rules: str | None) -> LessonRequest:
    from aces_up.analysis.lessons.course import LESSON_NAMES, lessons_of
    from aces_up.messages.plain import quoted

    if name == _NEXT_LESSON:
        return LessonRequest(rules=rules)
    if rules:
        names = tuple(lesson.name for lesson in lessons_of(GameKind.of(rules)))
        text = _("{name} is not a lesson of these rules ({rules}). Their lessons are: {names}")
    else:
        names = LESSON_NAMES
        text = _("{name} is not a lesson. The lessons are: {names}")
    if name not in names:
        raise options.BadUse(text.format(name=quoted(name), rules=rules, names=", ".join(names)))
    return LessonRequest(name, rules)


def _code_request(text: str) -> CodeRequest:
    from aces_up.cli import files

    files.check_code(text)
    return CodeRequest(text)


def _read_game_file(name: str, rules: str | None) -> Request:
    from aces_up.cli import files

    found = files.code_or_record_in(name, rules)
    return CodeRequest(found) if isinstance(found, str) else GameRequest(found, rules)


def _read_deck_file(name: str, last_first: bool) -> Deck:
    from aces_up.cli import files
    from aces_up.formats.decks import read_deck

    with files.opened(name) as file:
        return read_deck(file, last_first)


def _read_puzzle_file(name: str, rules: str | None) -> PuzzleRequest:
    from aces_up.analysis.puzzles import NotAPuzzle, puzzle_of
    from aces_up.cli import files
    from aces_up.messages.puzzles import not_a_puzzle

    try:
        return PuzzleRequest(record=puzzle_of(files.record_in(name, rules)).record)
    except NotAPuzzle as error:
        raise options.BadUse(
            f"{_('standard input') if name == '-' else name}: {not_a_puzzle(error)}"
        ) from None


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
