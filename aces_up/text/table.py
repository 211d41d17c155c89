"""What the line-by-line game says: what changed between two states, and what can be done now."""

from aces_up.core.moves import PILES
from aces_up.core.refusals import Refused
from aces_up.messages import captions
from aces_up.messages.locale import _
from aces_up.messages.names import name_of
from aces_up.messages.prompts import game_waits
from aces_up.messages.storage import storage_error
from aces_up.messages.today import streak_and_offer
from aces_up.messages.why_it_lost import why_it_lost
from aces_up.play.derived import prompting
from aces_up.play.derived.marks import marks
from aces_up.play.table import prompts
from aces_up.play.table.state import RESERVE, TableState, Verdict
from aces_up.play.table.titles import PuzzleTitle, SeriesTitle
from aces_up.text import cards
from aces_up.text.prompts import SpokenPromptWords, typed_keys
from aces_up.text.review import closing, ending, overview
from aces_up.text.spoken import aloud, capital, place_in_series


def changes(before: TableState | None, state: TableState) -> list[str]:
    """The lines that tell what has changed. If `before` is None, they introduce the table."""
    notice = state.feedback.notice
    was_said = before is not None and isinstance(notice, Refused) and notice is before.feedback.notice
    reply = None if was_said else prompting.reply(state)
    prompt = state.mode.prompt(state)
    if state.mode.is_replay:
        lines = _replay_lines(state)
    elif isinstance(prompt, prompts.GameSummary):
        has_seen_rows = before is not None and before.mode.row_strip()
        lines = closing(state, prompt) if has_seen_rows else overview(state, prompt)
    elif state.analysis.verdict:
        lines = [_can_be_won_text(state.analysis.verdict)]
    elif not before or before.mode.identity != state.mode.identity:
        lines = [*_introduction_lines(state), *_prompt_lines(state, reply, with_reminders=True)]
    elif isinstance(prompt, prompts.WayPrompt) and reply is None:
        old_prompt = before.mode.prompt(before)
        is_same_way = isinstance(old_prompt, prompts.WayPrompt) and old_prompt.is_best == prompt.is_best
        if is_same_way and before.position != state.position:
            lines = _lines_for_new_moves(before, state)
        else:
            lines = _way_lines(state)
    elif state.shows_ended_game and before.position == state.position:
        lines = [_what_next(state) if reply is None else _prompt_in_words(reply, state)]
    else:
        lines = [*_lines_for_new_moves(before, state), *_prompt_lines(state, reply)]
    if not before or (before.mode.identity, before.position.row) != (state.mode.identity, state.position.row):
        lines += _last_four_lines(state)
    if state.notes.tip and not (before and before.notes.tip == state.notes.tip):
        lines.append(_tip_text(state))
    return [aloud(line) for line in lines if line]


def warnings(before: TableState | None, state: TableState) -> list[str]:
    """The new warnings. They may quote a user's text, so they do not go through `aloud`."""
    old = before.notes.warnings if before else ()
    new = [error for error in state.notes.warnings if all(error is not other for other in old)]
    if not new:
        return []
    return [storage_error(error).replace("`", "'") for error in new]


def at_a_glance(state: TableState) -> list[str]:
    lines = _row_score_and_tops(state), *_prompt_lines(state), *_last_four_lines(state)
    return [aloud(line) for line in lines if line]


def stock_lines(state: TableState) -> list[str]:
    if state.mode.stock_is_face_up:
        return cards.rows_to_come(state.position)
    return cards.unseen_cards(state.position)


def lines_for_unusable_key(state: TableState) -> list[str]:
    """For a key that has no use just now."""
    if state.shows_ended_game:
        return [aloud(f"{_('The game is over.')} {_what_next(state)}")]
    return [_("That key does nothing just now."), *(aloud(line) for line in _prompt_lines(state) if line)]


def _last_four_lines(state: TableState) -> list[str]:
    to_come = prompting.cards_to_come(state)
    return [_prompt_in_words(to_come, state)] if to_come else []


def _introduction_lines(state: TableState) -> list[str]:
    mode = state.mode
    position = state.position
    title = state.mode.title()
    if isinstance(title, PuzzleTitle):
        lines = [_("Puzzle, grade {grade}.").format(grade=title.grade)]
    elif isinstance(title, SeriesTitle):
        if title.current is None:
            return []  # The prompt has the result, and the cards do not matter.
        place = place_in_series(title.current + 1, len(title.marks))
        lines = [" · ".join([_(title.label), place, *captions.titles(title)[:1]]) + "."]
    elif strip := mode.row_strip():
        lines = [_("Review of row {row}.").format(row=strip.current)]
    else:
        lines = [f"{captions.titles(title)[0]}."]
    if mode.is_exercise:
        return [
            *lines,
            *cards.places(position),
            *(cards.rows_to_come(position) if mode.stock_is_face_up else ()),
        ]
    if state.shows_ended_game:
        return lines
    return [*lines, _row_score_and_tops(state) if state.cards.cursor else cards.top_cards(position)]


def _row_score_and_tops(state: TableState) -> str:
    position = state.position
    text = _("Row {row}, score {score}.").format(row=position.row, score=position.score)
    return f"{text} {cards.top_cards(position)}"


def _lines_for_new_moves(before: TableState, state: TableState) -> list[str]:
    start, stop, old, position = before.cards.cursor, state.cards.cursor, before.position, state.position
    if stop >= start:
        return cards.played(old, [step.move for step in state.cards.steps[start:stop]])
    if position.row != old.row:
        return [f"{_('Undone.')} {_row_score_and_tops(state)}"]
    said = [_("Undone."), *cards.new_tops([old.top(pile) for pile in PILES], position)]
    if position.reserve != old.reserve:
        said.append(cards.place(position, RESERVE))
    return [" ".join(said)]


def _prompt_lines(
    state: TableState, reply: prompts.Prompt | None = None, *, with_reminders: bool = False
) -> list[str]:
    if state.shows_ended_game:
        offered = streak_and_offer(state.today, typed_keys(state)) if state.today else ()
        return [*ending(state), *(sentence.text for sentence in offered), _what_next(state)]
    said = _prompt_in_words(
        prompting.prompt(state) if reply is None else reply, state, with_reminders=with_reminders
    )
    if sliding := [pile for pile in marks(state).movable if pile in state.position.sliding]:
        text = _("You can slide the only card of pile {choice}.")
        said += " " + text.format(choice=typed_keys(state).one_of(sliding))
    return [f"{said} {game_waits(typed_keys(state)).text}" if state.move_would_abandon_game else said]


def _prompt_in_words(prompt: prompts.Prompt, state: TableState, *, with_reminders: bool = False) -> str:
    words = SpokenPromptWords(typed_keys(state), with_reminders=with_reminders)
    return " ".join(sentence.text for sentence in words.sentences(prompt))


def _what_next(state: TableState) -> str:
    if state.is_viewing_other_game:
        return typed_keys(state).fill(_("Type {review} to review this game, or {cancel} to return to yours."))
    return typed_keys(state).fill(_("Type {review} to review the game, or {new} to start another."))


def _replay_lines(state: TableState) -> list[str]:
    """The whole replay at once, since a screen reader can go back over the lines."""
    position = state.position
    moves = [step.move for step in state.cards.steps[state.cards.cursor :]]
    lines = cards.choices(position, moves) if position.rules.must_discard else cards.played(position, moves)
    prompt = state.mode.prompt(state)
    if isinstance(prompt, prompts.WhyItLost):
        losing_move, stuck_card = why_it_lost(prompt)
        return [losing_move.text, *cards.places(position), *cards.played(position, moves), stuck_card.text]
    if isinstance(prompt, prompts.BestLinePrompt):
        return [_prompt_in_words(prompt, state), *(cards.places(position) if moves else ()), *lines]
    return [f"{captions.titles(state.mode.title())[0]}.", *(lines or [_("No card is moved.")])]


def _way_lines(state: TableState) -> list[str]:
    """A line for each step."""
    words = SpokenPromptWords(typed_keys(state), with_reminders=False)
    return [sentence.text for sentence in words.sentences(state.mode.prompt(state))]


def _can_be_won_text(verdict: Verdict) -> str:
    if verdict.result == "unknown":
        return _("The solver could not tell whether this deal could be won.")
    return f"{capital(captions.verdict_words(verdict))}."


def _tip_text(state: TableState) -> str:
    """A tip names the line to type, whereas on the screen it names the key of a dialog."""
    text, word = {
        "guide": (_("New here? Press {guide} for a two-minute lesson."), ""),
        "daily": (
            _("For the daily deal, type {new} {word}. For the daily five puzzles, type {new} {five}."),
            "daily",
        ),
        "mistakes": (_("To try your own mistakes again, type {new} {word}."), "mistakes"),
        "pace": (_("To have the game discard for you, type {options} {word}."), "choices"),
        "hard": (_("Three wins in a row! For a hard deal, type {new} {word}."), "hard"),
        "firing-squad": (_("For a game where skill decides, type {new} {word}."), "firing-squad"),
    }[str(state.notes.tip)]
    return typed_keys(state).fill(text, word=name_of(word).lower(), five=name_of("five").lower())
