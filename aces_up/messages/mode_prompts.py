"""The sentences for the coach's hints, and for the prompts that belong to one mode."""

from collections.abc import Callable

from aces_up.core.moves import Discard, Fill, FromReserve, ToReserve
from aces_up.messages import coaching
from aces_up.messages.daily_five import daily_five_sentences
from aces_up.messages.keys import KeyNames, Sentence, Sentences
from aces_up.messages.lessons import lesson_sentences
from aces_up.messages.locale import _, ngettext
from aces_up.messages.mistakes import mistake_sentences
from aces_up.messages.review_table import review_sentences
from aces_up.messages.why_it_lost import why_it_lost
from aces_up.play.table import prompts


def mode_sentences(
    prompt: prompts.ModePrompt | prompts.AdvicePrompt,
    keys: KeyNames,
    next_move: Callable[[prompts.NextMove], str],
) -> Sentences:
    """`next_move` words an ordinary prompt, as this front end does."""
    match prompt:
        case prompts.AdvicePrompt(advice, win_is_known):
            chance = coaching.win_chance_sentence(advice, win_is_known=win_is_known)
            outlook = f"{chance} {keys.fill(_('Press {hint} to play it.'))}"
            return Sentence(coaching.reason(advice.reason)), Sentence(outlook, "faint", "hint")
        case prompts.PuzzleTurn():
            return (Sentence(_puzzle_turn_text(prompt)),)
        case prompts.LastRowTurn(win_in):
            task = ngettext("Win in {count} move.", "Win in {count} moves.", win_in).format(count=win_in)
            return Sentence(task), Sentence(
                _("Discards do not count as moves. A longer win also solves it."), "faint"
            )
        case prompts.PuzzleHint():
            return _puzzle_hint_sentences(prompt, keys)
        case prompts.PuzzleSolved(at_first_try):
            solved = _("Solved on the first try!") if at_first_try else _("Solved, but not on the first try.")
            return (
                Sentence(
                    f"{solved} {keys.fill_to_go_on(_('Press {play} for the next puzzle.'))}", "good", "play"
                ),
            )
        case prompts.WhyItLost():
            return why_it_lost(prompt)
        case prompts.BestLinePrompt():
            return (Sentence(_best_line_text(prompt)),)
        case _ if isinstance(prompt, prompts.LessonPrompt):
            return lesson_sentences(prompt, keys, next_move)
        case _ if isinstance(prompt, prompts.DailyFivePrompt):
            return daily_five_sentences(prompt, keys)
        case _ if isinstance(prompt, prompts.MistakePrompt):
            return mistake_sentences(prompt, keys)
        case _:
            return review_sentences(prompt, keys)


def _puzzle_turn_text(turn: prompts.PuzzleTurn) -> str:
    if turn.position.uncovering:
        text = _("Which card goes into the gap?")
    elif turn.position.gaps:
        text = _("Deal, or first slide a pile's only card into the gap.")
    else:
        text = _("There is nothing to move, so deal.")
    return f"{_('This puzzle can be won.')} {text}" if turn.is_first else text


def _puzzle_hint_sentences(prompt: prompts.PuzzleHint, keys: KeyNames) -> Sentences:
    hint = Sentence(_hinted_move_text(prompt, keys), "ink", "hint")
    if not prompt.explains_slides:
        return (hint,)
    return hint, Sentence(_("You will need to slide a pile's only card into a gap."), "key")


def _hinted_move_text(prompt: prompts.PuzzleHint, keys: KeyNames) -> str:
    position, move = prompt.position, prompt.hint.move
    match move:
        case Discard():
            text = _("Discard {card}. Press {hint} to play it.")
        case Fill(gap=gap) if prompt.hint.shows_gap:
            text = _("Move {card} to pile {pile}. Press {hint} to play it.")
            return keys.fill(text, card=position.piles[move.pile][-1].label, pile=gap + 1)
        case Fill():
            text = _("Move {card}. Press {hint} to see where.")
        case ToReserve():
            text = _("Put {card} in the reserve. Press {hint} to play it.")
        case FromReserve():
            return keys.fill(_("Move the reserve's card into the gap. Press {hint} to play it."))
        case _:
            return keys.fill(_("Deal now. Press {hint} to play it."))
    return keys.fill(text, card=position.piles[move.pile][-1].label)


def _best_line_text(line: prompts.BestLinePrompt) -> str:
    if line.diverges_at == line.move_count:
        text = _("Your {score} points were the best possible for this deal.")
    elif line.move_number == line.diverges_at:
        text = _(
            "The best line first differs from your game in row {row}. Knowing the stock, "
            "it scores {score} points."
        )
    else:
        text = _("The best line scores {score} points. This is move {number} of {total}.")
    return text.format(score=line.score, row=line.row, number=line.move_number, total=line.move_count)
