"""The panel at the end of a game: how well it was played, and one thing to learn."""

from aces_up.core.position import Status
from aces_up.messages import review
from aces_up.messages.keys import KeyNames, Sentence
from aces_up.messages.locale import _, ngettext
from aces_up.play.state import TableState

_APART = "   "
_LONGEST_MARKS_BESIDE = 12  # characters; more get a line of their own


def end_panel(state: TableState, keys: KeyNames) -> list[Sentence]:
    """An empty sentence is a blank line, where there is room for one."""
    judgement, score = state.analysis.judgement, state.position.score
    if not judgement:
        points = ngettext("{score} point.", "{score} points.", score).format(score=score)
        waiting = (
            _("The coach stopped. {review} asks again.")
            if state.analysis.coach_failed
            else _("The coach is thinking…")
        )
        heading = _("You won!") if state.position.status is Status.WON else points
        return [Sentence(heading, "key"), Sentence(keys.fill(waiting), "faint")]

    figures = [_("You {score}").format(score=score), _("Par {score}").format(score=judgement.par)]
    if state.analysis.review and state.analysis.review.best_score is not None:
        figures.append(_("Best possible {score}").format(score=state.analysis.review.best_score))
    lines = [Sentence(review.result(judgement), "key"), Sentence(_APART.join(figures), "faint"), Sentence()]
    if judgement.choices:
        share = review.shown_accuracy(judgement)
        figures = [_("Accuracy {share}").format(share=share)] if share else []
        marks = review.graded_marks(judgement)
        if len(marks) <= _LONGEST_MARKS_BESIDE:
            figures.append(marks)
        if state.viewed_game.ending and state.viewed_game.ending.helped and not state.viewed_game.is_practice:
            figures.append(_("with help"))
        elif share and state.profile.accuracy is not None:
            figures.append(_("usually {share}").format(share=review.accuracy(state.profile.accuracy)))
        lines.append(Sentence(_APART.join(figures), "faint"))
        if len(marks) > _LONGEST_MARKS_BESIDE:
            lines.append(Sentence(marks, "faint"))
        lines.append(Sentence())
    if judgement.mistakes:
        again = keys.fill(_("Press {play} to see it on the cards."))
        lines.append(Sentence(f"{review.verdict(judgement)} {again}", "ink", "play"))
    else:
        lines.append(Sentence(review.verdict(judgement)))
    if state.viewed_game.daily:
        text = _("The day's result is your first. {restart} plays it again, for practice.")
        lines.append(Sentence(keys.fill(text), "faint", "restart"))
    return lines
