"""What a day's five and the mistakes that come back say on the table."""

from typing import assert_never

from aces_up.messages import choices
from aces_up.messages.keys import KeyNames, Sentence, Sentences
from aces_up.messages.locale import _
from aces_up.messages.statistics import five_result
from aces_up.model.days import FiveResult
from aces_up.play import prompts


def return_sentences(prompt: prompts.FiveOrMistakePrompt, keys: KeyNames) -> Sentences:
    match prompt:
        case prompts.FiveSolved(result, counts):
            if result.is_finished:
                return _five_finished(result, keys)
            solved = _("Solved at the first try!") if counts else _("Solved, but not at the first try.")
            return (Sentence(f"{solved} {keys.fill(_('{play} brings the next.'))}", "good", "play"),)
        case prompts.FiveWrongTurn(is_last):
            if is_last:
                way_on = _("Press {puzzle} to see your result, or {undo} to go back and finish it.")
            else:
                way_on = _("Press {puzzle} for the next, or {undo} to go back and finish it.")
            missed = _("A wrong turn: this one is a miss.")
            return Sentence(missed, "bad"), Sentence(keys.fill(way_on), "ink", "puzzle")
        case prompts.FiveFinished(result):
            return _five_finished(result, keys)
        case prompts.MistakeTask(is_first):
            heading = _("You went wrong here once.")
            task = Sentence(heading, lead=heading), Sentence(_("Find the best way, and play it now."))
            disguise = Sentence(_("The suits and the piles have been swapped."), "faint")
            return (*task, disguise) if is_first else task
        case prompts.MistakeResult():
            return _mistake_result(prompt, keys)
    assert_never(prompt)


def _five_finished(result: FiveResult, keys: KeyNames) -> Sentences:
    way_on = _("Press {share} to share it, or {play} to return to your game.")
    return Sentence(five_result(result), "key"), Sentence(keys.fill(way_on), "faint", "share")


def _mistake_result(prompt: prompts.MistakeResult, keys: KeyNames) -> Sentences:
    if not prompt.counts:
        returns = _("It comes back tomorrow.")
    elif prompt.was_solved_before:
        returns = _("You have learned it, so it will not come back.")
    else:
        returns = _("It comes back once more, in a week.")
    verdict = choices.try_verdict(prompt.result)
    if prompt.result.is_mistake:
        again = keys.fill(_("Press {restart} to try again, or {hint} to see the answer."))
        return Sentence(verdict, "bad"), Sentence(again, "faint", "restart"), Sentence(returns, "faint")
    way_on = _("Press {play} to go on.")
    if prompt.is_last:
        way_on = _("That was the last for today. Press {play} to return to your game.")
    return Sentence(verdict, "good"), Sentence(returns), Sentence(keys.fill(way_on), "faint", "play")
