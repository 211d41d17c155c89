"""The messages of the daily five."""

from typing import assert_never

from aces_up.messages.keys import KeyNames, Sentence, Sentences
from aces_up.messages.locale import _
from aces_up.messages.sharing import daily_five_share_line
from aces_up.messages.today import offer
from aces_up.model.days import DailyFiveResult
from aces_up.play.table import prompts
from aces_up.play.table.today import Today


def daily_five_sentences(prompt: prompts.DailyFivePrompt, keys: KeyNames) -> Sentences:
    match prompt:
        case prompts.DailyFiveSolved(result, counts, today):
            if result.is_finished:
                return _daily_five_result_sentences(result, today, keys)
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
        case prompts.DailyFiveFinished(result, today):
            return _daily_five_result_sentences(result, today, keys)
    assert_never(prompt)


def _daily_five_result_sentences(result: DailyFiveResult, today: Today | None, keys: KeyNames) -> Sentences:
    share = keys.fill(_("Press {share} to copy your result, or {best_line} to see the solutions."))
    offered = offer(today, keys) if today else ""
    onward = offered or keys.fill_to_go_on(_("Press {play} to return to your game."))
    return (
        Sentence(daily_five_share_line(result), "key"),
        Sentence(onward, "ink", "deal"),
        Sentence(share, "faint", "share"),
    )
