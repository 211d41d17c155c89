"""The result and the review, read out."""

from aces_up.analysis.review.results import Choice, Judgement
from aces_up.core.position import ROWS, Status
from aces_up.messages import choices
from aces_up.messages import review as words
from aces_up.messages.accuracy import shown_accuracy
from aces_up.messages.ending import end_panel
from aces_up.messages.locale import _
from aces_up.play.table.prompts import GameSummary
from aces_up.play.table.state import TableState
from aces_up.text.cards import places
from aces_up.text.prompts import typed_keys


def ending(state: TableState) -> list[str]:
    """The best possible score is left to the review, so that the result need not wait for the solver."""
    if not (judgement := state.analysis.judgement):
        return [sentence.text for sentence in end_panel(state, typed_keys(state))]
    verdict = words.verdict(judgement)
    if judgement.mistakes:
        verdict += " " + typed_keys(state).fill(_("Press {play} to play it again."))
    return [_result_text(judgement), verdict]


def whole_review(state: TableState) -> list[str]:
    """The result, the luck, and then each mistake, the costliest first."""
    judgement, found = state.analysis.judgement, state.analysis.review
    if not judgement:
        return [_("The coach did not answer. You can play on, or ask again.")]
    lines = [_result_text(judgement)]
    if found and found.best_score is not None:
        lines[0] += f" {_('Best possible {score}').format(score=found.best_score)}."
    if found:
        lines.append(" ".join([words.luck(found), *words.remarks(found)]).strip())
    for choice in judgement.mistakes:
        lines += _mistake_lines(choice)
    if judgement.mistakes:
        text = _("To play row {row} again, type {review} {row}.")
        lines.append(typed_keys(state).fill(text, row=judgement.mistakes[0].row))
    else:
        lines.append(words.verdict(judgement))
    if judgement.status is Status.LOST:
        lines.append(typed_keys(state).fill(_("To hear the best line, type {best_line}.")))
    prompt = state.mode.prompt(state)
    if isinstance(prompt, GameSummary) and prompt.has_ending_puzzle:
        text = _("To try to win the ending as a puzzle, type {review} {row} and then {puzzle}.")
        lines.append(typed_keys(state).fill(text, row=ROWS))
    return lines


def _result_text(judgement: Judgement) -> str:
    says_par = judgement.status is not Status.PLAYING and judgement.par != judgement.score
    figures = [_("Par {score}").format(score=judgement.par)] if says_par else []
    if share := shown_accuracy(judgement):
        figures.append(_("Accuracy {share}").format(share=share))
    return " ".join([words.final_result(judgement), *(f"{figure}." for figure in figures)])


def _mistake_lines(choice: Choice) -> list[str]:
    divergence = choice.divergence
    return [
        " ".join([*choices.severity_heading_and_figure(choice, with_row=True), choices.reason(choice)]),
        " ".join(places(divergence.position)),
        " ".join([_("Your way:"), *choices.numbered_steps(divergence.played_steps)]),
        " ".join([_("The best way:"), *choices.numbered_steps(divergence.best_steps)]),
    ]
