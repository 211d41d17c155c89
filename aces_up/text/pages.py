"""What the full-screen game has in dialogs, as lines to listen to."""

from aces_up.analysis.lessons.course import lessons_of
from aces_up.core.moves import PILES
from aces_up.messages import rules
from aces_up.messages.lessons import name as lesson_name
from aces_up.messages.locale import _
from aces_up.messages.names import about, name_of
from aces_up.messages.plain import quoted
from aces_up.model.game_kind import GameKind
from aces_up.model.settings import HOUSE_RULES, PACES
from aces_up.play.derived.command_cases import available_commands
from aces_up.play.keys.commands import COMMANDS, PLACE_COMMANDS
from aces_up.play.keys.keymap import keymap_for
from aces_up.play.table.state import TableState
from aces_up.text.prompts import typed_keys
from aces_up.text.spoken import aloud

_WITHOUT_OWN_HELP_LINE = {*PLACE_COMMANDS, "left", "right", "up", "down", "play", "help"}
LOOK = "l", "look"  # The whole word still works if the player has bound l to another command.


def greeting() -> str:
    return _("Aces Up. Type a key, then Enter. Type help for the keys.")


def unknown(line: str) -> str:
    return _("{line} is not a key or a move. Type help for the keys.").format(line=quoted(line))


def not_a_date(text: str) -> str:
    message = _("{text} is not a date. Give the year, the month and the day, as in 2026-12-24.")
    return message.format(text=quoted(text))


def keys(state: TableState) -> list[str]:
    lines = [
        _(
            "Type {piles} to discard that pile's top card or move it into a gap. "
            "Type {move} to choose the gap."
        ),
        _(
            "Type {deal} to deal, {discard_all} to discard all beaten cards, "
            "{undo} to undo and {redo} to redo."
        ),
        _(
            "Type {look} to hear the piles from the top down, or {look} 2 for pile 2. "
            "Press Enter for the top cards."
        ),
        _(
            "Type {unseen} for the cards to come, {hint} for a hint, "
            "and {verdict} to ask if you can still win."
        ),
        _("Type {review} to review the game, and {best_line} for the best line or a puzzle's solution."),
        _("Type {new} for a new game, {new} help for the menu, and {puzzle} for a puzzle."),
        _("Type {guide} for the next lesson, and {guide} help for a list of lessons."),
        _("Type {stats} for the statistics, {options} for the options, and {quit} to save and quit."),
        _("Type {cancel} to return to your game, and help rules for the rules."),
    ]
    if state.cards.rules.reserve:
        lines.insert(1, _("Type {reserve} to play the reserve's card."))
    # A command that those lines leave out gets a line of its own, where it can be used.
    for name in available_commands(state):
        if name not in _WITHOUT_OWN_HELP_LINE and not any(f"{{{name}}}" in line for line in lines):
            command = COMMANDS[name]
            lines.insert(-1, f"{{{name}}}: {_(command.description)}.")
    keymap = keymap_for(state.settings)
    # A command that has no key is typed by its name.
    words = {name: name for name, bound in keymap.keys.items() if not bound}
    look_key, look_word = LOOK
    words["look"] = look_word if look_key in keymap.commands else look_key
    words["piles"] = typed_keys(state).one_of(PILES)
    return [aloud(typed_keys(state).fill(line, **words)) for line in lines]


def how_to_play(state: TableState) -> list[str]:
    basics = (f"{title}: {text}" for title, _key, text in rules.basics(state))
    terms = (f"{term}: {meaning}" for term, meaning in rules.terms())
    return [*basics, *rules.of_this_table(state), *terms]


def lessons(state: TableState) -> list[str]:
    lines = []
    for number, lesson in enumerate(lessons_of(GameKind.of(state.cards.rules)), 1):
        is_finished = lesson.finished_marker in state.profile.seen
        text = _("{guide} {number}: {lesson}, finished.") if is_finished else _("{guide} {number}: {lesson}.")
        lines.append(aloud(typed_keys(state).fill(text, number=number, lesson=lesson_name(lesson))))
    return lines


def options(state: TableState) -> list[str]:
    def line(key: str) -> str:
        text = "{options} {name}: {about}"
        return aloud(typed_keys(state).fill(text, name=name_of(key).lower(), about=about(key)))

    settings = state.settings
    return [
        pace(settings.pace),
        *map(line, PACES),
        house_rules(settings.rules_of(GameKind.CLASSIC)),
        *map(line, HOUSE_RULES),
    ]


def house_rules(key: str) -> str:
    if key == "classic":
        return _("New games of Classic have no house rules.")
    return _("House rules for new games of Classic: {name}.").format(name=name_of(key))


def pace(key: str) -> str:
    return f"{_('Pace')}: {name_of(key)}."
