"""The result and the review, read out."""

from aces_up.analysis.review.results import Choice, Judgement
from aces_up.core.position import Status
from aces_up.messages import review as words
from aces_up.messages.ending import end_panel
from aces_up.messages.locale import _
from aces_up.play.state import TableState
from aces_up.text.cards import moved
from aces_up.text.prompts import typed_keys
from aces_up.text.spoken import aloud


def ending(state: TableState) -> list[str]:
    """The best possible score is left to the review, so that the result need not wait for the solver."""
    if not (judgement := state.analysis.judgement):
        return [sentence.text for sentence in end_panel(state, typed_keys(state))]
    again = [typed_keys(state).fill(_("{play} tries it again."))] * bool(judgement.mistakes)
    return [_result(judgement), " ".join([words.verdict(judgement), *again])]


def review(state: TableState) -> list[str]:
    """The costliest mistake first."""
    if not (found := state.analysis.review):
        return [_("The coach stopped. You can play on, or ask again.")]
    judgement, lines = found.judgement, [_result(found.judgement)]
    if judgement.status is not Status.PLAYING and found.best_score is not None:  # It would spoil the game.
        lines[0] += f" {_('Best possible {score}').format(score=found.best_score)}."
    lines.append(" ".join([words.luck(found), *words.remarks(found)]).strip())
    for choice in judgement.mistakes:
        lines += _mistake(state, choice)
    if judgement.mistakes:
        text = _("{review} {row} tries row {row} again.")
        lines.append(typed_keys(state).fill(text, row=judgement.mistakes[0].row))
    else:
        lines.append(words.verdict(judgement))
    return [aloud(line) for line in lines if line]


def _result(judgement: Judgement) -> str:
    says_par = judgement.status is not Status.PLAYING and judgement.par != judgement.score
    figures = [_("Par {score}").format(score=judgement.par)] * says_par
    if share := words.shown_accuracy(judgement):
        figures.append(_("Accuracy {share}").format(share=share))
    return " ".join([words.result(judgement), *(f"{figure}." for figure in figures)])


def _mistake(state: TableState, choice: Choice) -> list[str]:
    before = state.cards.record.positions()[choice.start]
    ways = {_("You"): choice.played, _("Best"): choice.best}
    return [
        f"{words.cost(choice)} {words.why(choice)}",
        *(f"{who}: {moved(before, way.moves) or _('No card moves.')}" for who, way in ways.items()),
    ]
