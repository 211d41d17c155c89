"""The messages of the daily five."""

from typing import assert_never

from aces_up.messages.keys import KeyNames, Sentence, Sentences
from aces_up.messages.locale import _
from aces_up.messages.statistics import daily_five_share_line
from aces_up.model.days import DailyFiveResult
from aces_up.play.table import prompts


def daily_five_sentences(prompt: prompts.DailyFivePrompt, keys: KeyNames) -> Sentences:
    match prompt:
        case prompts.DailyFiveSolved(result, counts):
            if result.is_finished:
                return _daily_five_result_sentences(result, keys)
            solved = _("Solved on the first try!") if counts else _("Solved, but not on the first try.")
            return (
                Sentence(
                    f"{solved} {keys.fill_to_go_on(_('Press {play} for the next puzzle.'))}", "good", "play"
                ),
            )
        case prompts.DailyFiveWrongTurn(is_last):
            if is_last:
                next_keys = _(
                    "Press {puzzle} to see your result, or {undo} to go back and finish this puzzle."
                )
            else:
                next_keys = _("Press {puzzle} for the next puzzle, or {undo} to go back and finish this one.")
            missed = _("You can no longer win, so this puzzle counts as missed. Press {verdict} to see why.")
            return Sentence(keys.fill(missed), "bad", "verdict"), Sentence(
                keys.fill_to_go_on(next_keys), "ink", "puzzle"
            )
        case prompts.DailyFiveFinished(result):
            return _daily_five_result_sentences(result, keys)
    assert_never(prompt)


def _daily_five_result_sentences(result: DailyFiveResult, keys: KeyNames) -> Sentences:
    next_keys = _("Press {share} to copy your result, or {play} to return to your game.")
    return Sentence(daily_five_share_line(result), "key"), Sentence(
        keys.fill_to_go_on(next_keys), "faint", "share"
    )
