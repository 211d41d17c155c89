"""What the screen says under the cards. It is a function of the state."""

from aces_up.messages.keys import KeyNames, Sentence, Sentences
from aces_up.messages.locale import _
from aces_up.messages.prompts import PromptWords, game_waits
from aces_up.messages.storage import storage_error
from aces_up.play.derived.prompting import cards_to_come, prompt, reply
from aces_up.play.table.prompts import SharedLine
from aces_up.play.table.state import TableState


def message(state: TableState) -> Sentences:
    """The sentences, the most important first, since a small window may not have room for all."""
    words = PromptWords(KeyNames(state.settings))
    if state.request:
        return words.sentences(prompt(state))
    answer = reply(state)
    if isinstance(answer, SharedLine):  # It needs the room of the end panel.
        return words.sentences(answer)
    if state.shows_ended_game:
        from aces_up.messages.ending import end_panel

        main = (*end_panel(state, words.keys), *(words.sentences(answer) if answer is not None else ()))
        if state.move_would_abandon_game:
            waiting = words.keys.fill(_("Your unfinished game is waiting: press {deal}."))
            main = (*main, Sentence(waiting, "faint", "cancel"))
    else:
        main = words.sentences(prompt(state) if answer is None else answer)
        if state.move_would_abandon_game:
            main = (*main, game_waits(words.keys))
    main = (*main, *_tip_sentences(state, words.keys), *_warning_sentences(state))
    to_come = cards_to_come(state)
    if not to_come:
        return main
    # A list of steps ends its panel, which then gives up its first sentences.
    has_steps = any(sentence.step for sentence in main)
    return (*words.sentences(to_come), *main) if has_steps else (*main, *words.sentences(to_come))


def _tip_sentences(state: TableState, keys: KeyNames) -> Sentences:
    if not state.notes.tip:
        return ()
    text, command = {
        "guide": (_("New here? Press {guide} for a two-minute lesson."), "guide"),
        "daily": (_("Press {new} to find the daily deal and the daily five puzzles."), "new"),
        "mistakes": (_("Press {new} to try your own mistakes again."), "new"),
        "pace": (_("Fewer keys? Press {options} for a quicker pace."), "options"),
        "hard": (_("Three in a row! Press {new} to try a hard deal."), "new"),
        "firing-squad": (_("Want less luck? Press {new} to try Firing Squad."), "new"),
    }[state.notes.tip]
    return (Sentence(keys.fill(text), "faint", command),)


def _warning_sentences(state: TableState) -> Sentences:
    if not state.notes.warnings:
        return ()
    return tuple(Sentence(storage_error(error).replace("`", "'"), "bad") for error in state.notes.warnings)
