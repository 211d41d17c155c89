"""What a typed line means: events for the table, or something to read out."""

from collections.abc import Sequence

from aces_up.analysis.lessons.course import LESSON_NAMES, lessons_of
from aces_up.core import refusals
from aces_up.core.moves import MOVE_NAMED, PILES
from aces_up.core.position import ROWS
from aces_up.formats.code_reader import holds_code
from aces_up.formats.text import normalised_text
from aces_up.messages.refusals import why
from aces_up.messages.sharing import shared_text
from aces_up.messages.storage import storage_error
from aces_up.model.game_kind import GameKind
from aces_up.model.settings import HOUSE_RULES, PACES
from aces_up.model.storage_errors import StorageError
from aces_up.play.derived.command_cases import resolve_command
from aces_up.play.keys.commands import COMMANDS
from aces_up.play.keys.key_names import key_named
from aces_up.play.keys.keymap import keymap_for
from aces_up.play.keys.layouts import layout_equivalents
from aces_up.play.modes.game import next_game
from aces_up.play.session.history_reader import HistoryReader
from aces_up.play.table.events import ChangeSetting, Copy, MoveCursor, Play, RunCommand
from aces_up.play.table.game_choice import change_house_rules, current_game
from aces_up.play.table.prompts import WayPrompt
from aces_up.play.table.requests import CodeRequest, LessonRequest, ReviewRequest
from aces_up.play.table.state import RESERVE, TableState
from aces_up.text import cards, menu, pages, table
from aces_up.text.menu import Meaning
from aces_up.text.spoken import aloud
from aces_up.text.statistics import about_puzzles

_KEY_NAMES = {"": "enter", " ": "space", "\x1b": "escape", "\t": "tab"}


def meaning(line: str, state: TableState, history: HistoryReader) -> Meaning:
    if holds_code(line):
        return Meaning(events=[CodeRequest(line)])
    word, *rest = _KEY_NAMES.get(line, line).split() or ["enter"]
    rest = normalised_text(" ".join(rest)).lower().split()
    match _command_for_word(word, state), rest:
        case "look", []:
            return Meaning(cards.places(state.position))
        case "look", [place] if found := _look_at(place, state):
            return Meaning([found])
        case "help", []:
            return Meaning(pages.keys(state))
        case "help", _:
            return Meaning([*pages.how_to_play(state), menu.way_to_other_game(current_game(state), state)])
        case "new", []:
            return Meaning(events=[next_game(state)])
        case "new", _:
            return menu.start(rest, state, history.progress())
        case "stats", [_, *_]:
            return _about_puzzles(rest, state, history)
        case "options", _:
            return _set_option(rest, state)
        case "guide", [_, *_]:
            return _open_lesson(rest, state)
        case "review", [row] if row.isdecimal() and len(row) <= 2:
            return _open_review_row(int(row), state)
        case "review", []:
            return _open_review_row(ROWS + 1, state)
        case str(command), []:
            return _meaning_of_command(command, state)
        case None, [] if move := MOVE_NAMED.get(normalised_text(word).lower()):
            return (
                Meaning(events=[Play(move)])
                if state.mode.takes_moves
                else _meaning_of_unavailable_command(state)
            )
    return Meaning([pages.unknown(line.strip())])


def _command_for_word(word: str, state: TableState) -> str | None:
    """The command that a word stands for: either its key, or its name in the settings."""
    key = key_named(word)
    if command := keymap_for(state.settings).command_for(key):
        return command
    if {word.lower(), *layout_equivalents(key or "")}.intersection(pages.LOOK):
        return "look"
    return word.lower() if word.lower() in COMMANDS else None


def _meaning_of_command(command: str, state: TableState) -> Meaning:
    case = resolve_command(command, state)
    if command == "unseen":
        return Meaning(table.stock_lines(state))
    is_asked_to_move = state.mode.takes_moves and not isinstance(state.mode.prompt(state), WayPrompt)
    is_for_the_cursor = (
        not case or isinstance(case.event, MoveCursor) or (command == "play" and is_asked_to_move)
    )
    if (
        command in ("play", "left", "right") and is_for_the_cursor
    ):  # Text has no cursor, so read the table out.
        return Meaning(table.at_a_glance(state))
    if case and isinstance(case.event, Copy):  # Text has no clipboard, so print what would be copied.
        return Meaning([aloud(shared_text(case.event.shared))])
    # The player may type "deal" before hearing that the game is over. That must not start another one.
    if not case or (command == "deal" and state.mode.next_command(state)):
        return _meaning_of_unavailable_command(state)
    return Meaning(events=[RunCommand(command)])


def _meaning_of_unavailable_command(state: TableState) -> Meaning:
    return Meaning(table.lines_for_unusable_key(state))


def _look_at(word: str, state: TableState) -> str | None:
    position = state.position
    if word in ("r", str(RESERVE + 1)):
        has_one = position.rules.reserve
        return cards.place(position, RESERVE) if has_one else why(refusals.NoReserve(position.rules.name))
    return next((cards.place(position, pile) for pile in PILES if word == str(pile + 1)), None)


def _open_review_row(row: int, state: TableState) -> Meaning:
    """A row past the last stands for the overview, which the review begins with."""
    return (
        Meaning(events=[ReviewRequest(row)])
        if resolve_command("review", state)
        else _meaning_of_unavailable_command(state)
    )


def _open_lesson(words: Sequence[str], state: TableState) -> Meaning:
    """Opens a lesson by its name, or by its number in the current game. Other words list the lessons."""
    names = {name: name for name in LESSON_NAMES}
    names |= {
        str(number): lesson.name
        for number, lesson in enumerate(lessons_of(GameKind.of(state.cards.rules)), 1)
    }
    name = names.get("-".join(words))
    return Meaning(events=[LessonRequest(name)]) if name else Meaning(pages.lessons(state))


def _about_puzzles(words: Sequence[str], state: TableState, history: HistoryReader) -> Meaning:
    try:
        return Meaning(*about_puzzles(words, state, history))
    except StorageError as error:
        return Meaning([storage_error(error)])


def _set_option(words: Sequence[str], state: TableState) -> Meaning:
    value, others = menu.pick((*PACES, *HOUSE_RULES), words)
    if not value or others:
        return Meaning(pages.options(state))
    if value in PACES:
        return Meaning([pages.pace(value)], [ChangeSetting("pace", value)])
    return Meaning([pages.house_rules(value)], [change_house_rules(state.settings, value)])
