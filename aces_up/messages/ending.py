"""The panel at the end of a game: how well it was played, and one thing to learn."""

from aces_up.core.position import Status
from aces_up.messages import review
from aces_up.messages.keys import Sentence, with_keys
from aces_up.messages.locale import _, ngettext
from aces_up.play.state import TableState

_APART = "   "
_MOST_SPACED_MARKS = 5


def end_panel(state: TableState) -> list[Sentence]:
    """An empty sentence is a blank line, where there is room for one."""
    judgement, score = state.judgement, state.position.score
    if not judgement:
        points = ngettext("{score} point.", "{score} points.", score).format(score=score)
        waiting = (
            _("The coach stopped. {review} asks again.")
            if state.coach_failed
            else _("The coach is thinking…")
        )
        heading = _("You won!") if state.position.status is Status.WON else points
        return [Sentence(heading, "key"), Sentence(with_keys(waiting, state), "faint")]

    figures = [_("You {score}").format(score=score), _("Par {score}").format(score=judgement.par)]
    if state.review and state.review.best_score is not None:
        figures.append(_("Best possible {score}").format(score=state.review.best_score))
    lines = [Sentence(review.result(judgement), "key"), Sentence(_APART.join(figures), "faint"), Sentence()]
    if judgement.accuracy is not None:
        marks = review.marks(judgement)
        figures = [_("Accuracy {share}").format(share=review.accuracy(judgement.accuracy))]
        figures.append(" ".join(marks) if len(marks) <= _MOST_SPACED_MARKS else marks)
        if state.own.ending and state.own.ending.helped and not state.own.practice:
            figures.append(_("with help"))
        elif state.profile.accuracy is not None:
            figures.append(_("usually {share}").format(share=review.accuracy(state.profile.accuracy)))
        lines += [Sentence(_APART.join(figures), "faint"), Sentence()]
    if judgement.mistakes:
        again = with_keys(_("{play} tries it again."), state)
        lines.append(Sentence(f"{review.verdict(judgement)} {again}", "ink", "play"))
    else:
        lines.append(Sentence(review.verdict(judgement)))
    if state.own.daily:
        text = _("The day's result is your first. {restart} plays it again, for practice.")
        lines.append(Sentence(with_keys(text, state), "faint", "restart"))
    return lines
