"""What the line-by-line game says: what changed between two states, and what can be done now."""

from dataclasses import replace

from aces_up.core.moves import PILES, Deal, Discard
from aces_up.core.refusals import Refused
from aces_up.messages import captions, spoken_cards
from aces_up.messages.keys import Sentence, place_keys, with_keys
from aces_up.messages.locale import _
from aces_up.messages.message import message, next_step
from aces_up.messages.names import name_of
from aces_up.messages.spoken import aloud, capital
from aces_up.model.game import Game
from aces_up.model.puzzle import PuzzleAttempt
from aces_up.play.keymap import keymap_for
from aces_up.play.state import RESERVE, Guide, Replay, Retry, TableState, Verdict


def changes(before: TableState | None, state: TableState) -> list[str]:
    """With no state before, the table is introduced."""
    is_stale = before and isinstance(state.notice, Refused) and state.notice is before.notice
    state = as_typed(replace(state, notice=None) if is_stale else state)
    if isinstance(state.mode, Replay):
        lines = _replay(state, state.mode)
    elif state.verdict:
        lines = [_verdict(state.verdict)]
    elif not before or _subject(before) != _subject(state):
        lines = [*_introduction(state), *_prompt(state, with_lessons=True)]
    elif state.has_ended and before.position == state.position:
        lines = _notices_at_the_end(state) or [_what_next(state)]
    else:
        lines = [*_moves(before, state), *_prompt(state)]
    if state.tip and state.tip != (before and before.tip):
        lines.append(_tip(state))
    return [aloud(line) for line in lines if line]


def warnings(before: TableState | None, state: TableState) -> list[str]:
    """They may quote a user's text, which stays as it is."""
    old = before.warnings if before else ()
    new = [error for error in state.warnings if all(error is not other for other in old)]
    if not new:
        return []
    from aces_up.messages.storage import storage_error

    return [storage_error(error).replace("`", "'") for error in new]


def at_a_glance(state: TableState) -> list[str]:
    state = as_typed(replace(state, notice=None))
    return [aloud(line) for line in (_standing(state), *_prompt(state)) if line]


def to_come(state: TableState) -> list[str]:
    is_face_up = isinstance(state.mode, PuzzleAttempt)
    return (spoken_cards.rows_to_come if is_face_up else spoken_cards.unseen_cards)(state.position)


def cannot_now(state: TableState) -> list[str]:
    """For a key that has no use just now."""
    state = as_typed(replace(state, notice=None))
    if state.has_ended:
        return [aloud(f"{_('The game is over.')} {_what_next(state)}")]
    return [_("Not now."), *(aloud(line) for line in _prompt(state) if line)]


def as_typed(state: TableState) -> TableState:
    """The table whose sentences name a key that is one character, where a command has one: d, not space."""
    in_force = keymap_for(state.settings).keys
    keys = {name: sorted(keys, key=lambda key: len(key) > 1) for name, keys in in_force.items() if keys}
    return replace(state, settings=replace(state.settings, keys=keys))


def _subject(state: TableState) -> object:
    """The same for as long as the same game, puzzle or exercise is on the table."""
    mode = state.mode
    return mode.uid if isinstance(mode, Game | PuzzleAttempt) else (type(mode), mode.start)


def _introduction(state: TableState) -> list[str]:
    mode, position = state.mode, state.position
    if isinstance(mode, PuzzleAttempt):
        title = _("Puzzle, grade {grade}.").format(grade=mode.grade)
        return [title, *spoken_cards.places(position), *spoken_cards.rows_to_come(position)]
    title = f"{captions.titles(state)[0]}."
    if isinstance(mode, Retry):
        return [title, *spoken_cards.places(position)]
    if state.has_ended:
        return [title]
    return [title, _standing(state) if state.game.cursor else spoken_cards.top_cards(position)]


def _standing(state: TableState) -> str:
    position = state.position
    text = _("Row {row}, score {score}.").format(row=position.row, score=position.score)
    return f"{text} {spoken_cards.top_cards(position)}"


def _moves(before: TableState, state: TableState) -> list[str]:
    start, stop, old, position = before.game.cursor, state.game.cursor, before.position, state.position
    if stop >= start:
        return spoken_cards.played(old, [step.move for step in state.game.steps[start:stop]])
    if position.row != old.row:
        return [f"{_('Undone.')} {_standing(state)}"]
    tops = spoken_cards.new_tops(list(map(old.top, PILES)), position)
    reserve = [spoken_cards.place(position, RESERVE)] * (position.reserve != old.reserve)
    return [" ".join([_("Undone."), *tops, *reserve])]


def _prompt(state: TableState, *, with_lessons: bool = False) -> list[str]:
    """The table's own message, but for what relies on marks or on a panel."""
    if state.has_ended:
        from aces_up.messages.spoken_review import ending

        return [*ending(state), _what_next(state)]
    hint = state.hint
    if hint and not (hint.advice or state.notice):
        is_only_marked = isinstance(state.mode, Guide) or isinstance(hint.move, Discard)
        if is_only_marked:
            again = with_keys(_("{hint} plays it."), state)
            return [f"{spoken_cards.move_name(state.position, hint.move)} {again}"]
    if not with_lessons:  # On a screen they can stay. Heard after every move, they would be a burden.
        state = state.having_seen("reserve").having_seen("slide")
    said = " ".join(sentence.text for sentence in _message(state))
    usual, brief = next_step(state), _next_step(state)
    return [said.replace(usual, brief) if usual and brief else said]


def _message(state: TableState) -> tuple[Sentence, ...]:
    return message(replace(state, tip=None, warnings=()))


def _next_step(state: TableState) -> str | None:
    """Where the table marks cards in place of naming their keys, a listener needs the keys and no more."""
    position, known = state.position, state.profile.seen
    if position.beaten:
        text = _("Discard {choice}.").format(choice=place_keys(position.beaten, state))
        return text if "discard" in known else None
    if isinstance(state.mode, PuzzleAttempt) or (position.reserve and position.gaps):
        return None  # A slide, or the reserve, may be the move.
    if position.uncovering:
        must_fill = position.refusal(Deal())
        text = _("Move {choice} into the gap.") if must_fill else _("Move {choice} into the gap, or deal.")
        return text.format(choice=place_keys(position.uncovering, state))
    can_reserve = position.rules.reserve and not position.reserve
    return _("Deal.") if "deal" in known and not can_reserve else None


def _what_next(state: TableState) -> str:
    if state.is_looking:
        return with_keys(_("{review} reviews this game, and {cancel} returns to yours."), state)
    return with_keys(_("{review} reviews the game, and {new} starts another."), state)


def _notices_at_the_end(state: TableState) -> list[str]:
    from aces_up.messages.ending import end_panel

    return [sentence.text for sentence in _message(state) if sentence not in end_panel(state)]


def _replay(state: TableState, replay: Replay) -> list[str]:
    """All of it at once, since a listener can go back over the lines."""
    from aces_up.messages import review

    position, moves = state.position, [step.move for step in state.game.steps[state.game.cursor :]]
    lines = (spoken_cards.choices if position.rules.must_discard else spoken_cards.played)(position, moves)
    if replay.subject == "best line":
        return [*_prompt(state), *(spoken_cards.places(position) if moves else ()), *lines]
    reason = [review.why(replay.choice)] if replay.choice else []
    return [f"{captions.titles(state)[0]}.", *(lines or [_("No card moves.")]), *reason]


def _verdict(verdict: Verdict) -> str:
    if verdict.result == "unknown":
        return _("The solver could not tell whether this deal could be won.")
    _sign, words = captions.verdict(verdict).text.split(" ", 1)
    return f"{capital(words)}."


def _tip(state: TableState) -> str:
    """Each names a line to type, where the table's points at a dialog."""
    text, word = {
        "guide": (_("New here? {guide} is a two-minute guided game."), ""),
        "daily": (_("For today's daily deal, type {new} {word}."), "daily"),
        "pace": (_("Rather only make the choices? Type {options} {word}."), "choices"),
        "firing-squad": (_("For a game where skill decides, type {new} {word}."), "firing-squad"),
    }[str(state.tip)]
    return with_keys(text, state, word=name_of(word).lower())
