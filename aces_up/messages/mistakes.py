"""The messages of earlier mistakes that are tried again."""

from typing import assert_never

from aces_up.messages import choices
from aces_up.messages.keys import KeyNames, Sentence, Sentences
from aces_up.messages.locale import _
from aces_up.messages.today import offer
from aces_up.play.table import prompts


def mistake_sentences(prompt: prompts.MistakePrompt, keys: KeyNames) -> Sentences:
    match prompt:
        case prompts.MistakeTask(is_first, is_last_chance):
            heading = _("You made a mistake here in an earlier game.")
            task = Sentence(heading, lead=heading), Sentence(_("Find the best way, and play it now."))
            if is_last_chance:
                return *task, Sentence(_("You have missed this twice. A third miss puts it aside."), "faint")
            disguise = Sentence(_("The suits and the piles have been swapped."), "faint")
            return (*task, disguise) if is_first else task
        case prompts.MistakeResult():
            return _mistake_result_sentences(prompt, keys)
    assert_never(prompt)


def _mistake_result_sentences(prompt: prompts.MistakeResult, keys: KeyNames) -> Sentences:
    if prompt.is_put_aside:
        returns = _("That was your third miss, so this one is put aside.")
        if prompt.has_lesson:
            returns += " " + keys.fill(_("Press {guide} for the lesson on this habit."))
    elif not prompt.counts:
        returns = _("It will come back on another day.")
    elif prompt.was_solved_before:
        returns = _("You have learned this, so you will not be asked again.")
    else:
        returns = _("You will be asked this once more, in a week.")
    verdict = choices.try_verdict(prompt.result)
    offered = offer(prompt.today, keys) if prompt.today else ""
    onward = (Sentence(offered, "faint", "deal"),) if offered else ()
    if prompt.result.is_mistake:
        again = keys.fill(_("Press {restart} to try again, or {hint} to see the answer."))
        names_lesson = prompt.is_put_aside and prompt.has_lesson
        later = Sentence(returns, "ink", "guide") if names_lesson else Sentence(returns, "faint")
        return Sentence(verdict, "bad"), Sentence(again, "faint", "restart"), later, *onward
    if onward:
        return Sentence(verdict, "good"), Sentence(returns), *onward
    next_keys = _("Press {play} to go on.")
    if prompt.is_last:
        next_keys = _("That was today's last mistake. Press {play} to return to your game.")
    return (
        Sentence(verdict, "good"),
        Sentence(returns),
        Sentence(keys.fill_to_go_on(next_keys), "faint", "play"),
    )
