"""The messages of the daily five, and of earlier mistakes that are tried again."""

from typing import assert_never

from aces_up.messages import choices
from aces_up.messages.keys import KeyNames, Sentence, Sentences
from aces_up.messages.locale import _
from aces_up.messages.statistics import daily_five_share_line
from aces_up.model.days import DailyFiveResult
from aces_up.play import prompts


def return_sentences(prompt: prompts.DailyFiveOrMistakePrompt, keys: KeyNames) -> Sentences:
    match prompt:
        case prompts.DailyFiveSolved(result, counts):
            if result.is_finished:
                return _daily_five_result_sentences(result, keys)
            solved = _("Solved on the first try!") if counts else _("Solved, but not on the first try.")
            return (
                Sentence(f"{solved} {keys.fill(_('Press {play} for the next puzzle.'))}", "good", "play"),
            )
        case prompts.DailyFiveWrongTurn(is_last):
            if is_last:
                next_keys = _(
                    "Press {puzzle} to see your result, or {undo} to go back and finish this puzzle."
                )
            else:
                next_keys = _("Press {puzzle} for the next puzzle, or {undo} to go back and finish this one.")
            missed = _("You can no longer win, so this puzzle counts as missed.")
            return Sentence(missed, "bad"), Sentence(keys.fill(next_keys), "ink", "puzzle")
        case prompts.DailyFiveFinished(result):
            return _daily_five_result_sentences(result, keys)
        case prompts.MistakeTask(is_first):
            heading = _("You made a mistake here in an earlier game.")
            task = Sentence(heading, lead=heading), Sentence(_("Find the best way, and play it now."))
            disguise = Sentence(_("The suits and the piles have been swapped."), "faint")
            return (*task, disguise) if is_first else task
        case prompts.MistakeResult():
            return _mistake_result_sentences(prompt, keys)
    assert_never(prompt)


def _daily_five_result_sentences(result: DailyFiveResult, keys: KeyNames) -> Sentences:
    next_keys = _("Press {share} to copy your result, or {play} to return to your game.")
    return Sentence(daily_five_share_line(result), "key"), Sentence(keys.fill(next_keys), "faint", "share")


def _mistake_result_sentences(prompt: prompts.MistakeResult, keys: KeyNames) -> Sentences:
    if not prompt.counts:
        returns = _("You can try it again tomorrow.")
    elif prompt.was_solved_before:
        returns = _("You have learned this, so you will not be asked again.")
    else:
        returns = _("You will be asked this once more, in a week.")
    verdict = choices.try_verdict(prompt.result)
    if prompt.result.is_mistake:
        again = keys.fill(_("Press {restart} to try again, or {hint} to see the answer."))
        return Sentence(verdict, "bad"), Sentence(again, "faint", "restart"), Sentence(returns, "faint")
    next_keys = _("Press {play} to go on.")
    if prompt.is_last:
        next_keys = _("That was today's last mistake. Press {play} to return to your game.")
    return Sentence(verdict, "good"), Sentence(returns), Sentence(keys.fill(next_keys), "faint", "play")
