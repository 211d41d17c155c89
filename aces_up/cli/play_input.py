"""The requests of `play` that need a code, a file or a lesson's name to be read first."""

from collections import deque

from aces_up.analysis.lessons.course import LESSON_NAMES, lessons_of
from aces_up.analysis.puzzles import NotAPuzzle, puzzle_of
from aces_up.cli import files
from aces_up.cli.options import BadUse
from aces_up.core.errors import BadInput
from aces_up.formats.code_reader import find_code
from aces_up.formats.decks import read_deck
from aces_up.formats.records import is_message_with_code, records_in
from aces_up.formats.text import start_and_lines
from aces_up.messages.locale import _
from aces_up.messages.plain import quoted
from aces_up.messages.puzzles import not_a_puzzle
from aces_up.model.game_kind import GameKind
from aces_up.play.table.requests import CodeRequest, GameRequest, LessonRequest, PuzzleRequest


def code_request(text: str) -> CodeRequest:
    try:
        find_code(text)
    except BadInput as error:
        raise files.refuse(error, "--code") from None
    return CodeRequest(text)


def game_request(name: str, rules: str | None) -> GameRequest | CodeRequest:
    """A message with a code opens as `--code` does. As a record, it would give the deal away."""
    with files.opened(name) as file:
        start, all_lines = start_and_lines(file)
        if is_message_with_code(start):
            find_code(start)
            return CodeRequest(start)
        record = deque(records_in(start, all_lines), maxlen=1)[0]
    files.check_rules(record, name, rules)
    return GameRequest(record, rules)


def deck_request(name: str, last_first: bool, rules: str | None) -> GameRequest:
    with files.opened(name) as file:
        return GameRequest(read_deck(file, last_first), rules)


def puzzle_request(name: str, rules: str | None) -> PuzzleRequest:
    try:
        return PuzzleRequest(record=puzzle_of(files.record_in(name, rules)).record)
    except NotAPuzzle as error:
        raise BadUse(f"{_('standard input') if name == '-' else name}: {not_a_puzzle(error)}") from None


def lesson_request(name: str | None, rules: str | None) -> LessonRequest:
    if name is None:
        return LessonRequest(rules=rules)
    if rules:
        names = tuple(lesson.name for lesson in lessons_of(GameKind.of(rules)))
        text = _("{name} is not a lesson of these rules ({rules}). Their lessons are: {names}")
    else:
        names = LESSON_NAMES
        text = _("{name} is not a lesson. The lessons are: {names}")
    if name not in names:
        raise BadUse(text.format(name=quoted(name), rules=rules, names=", ".join(names)))
    return LessonRequest(name, rules)
