"""The panel at the end of a game: how well it was played, and one thing to learn."""

from aces_up.analysis.review.results import Judgement
from aces_up.core.position import Status
from aces_up.messages import review
from aces_up.messages.keys import KeyNames, Sentence
from aces_up.messages.locale import _, ngettext
from aces_up.play.state import TableState

_APART = "   "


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

    figures = [_("Par (the coach) {score}").format(score=judgement.par)]
    if state.analysis.review and state.analysis.review.best_score is not None:
        figures.append(_("Best possible {score}").format(score=state.analysis.review.best_score))
    lines = [Sentence(review.result(judgement), "key"), Sentence(_APART.join(figures), "faint"), Sentence()]
    if judgement.choices:
        lines += [
            *_accuracy(state, judgement),
            Sentence("  ".join(review.grade_counts(judgement)), "faint"),
            Sentence(),
        ]
    if judgement.mistakes:
        again = keys.fill(_("Press {play} to review."))
        lines.append(Sentence(f"{review.verdict(judgement)} {again}", "ink", "play"))
    else:
        lines.append(Sentence(review.verdict(judgement)))
    if state.viewed_game.daily:
        text = _("The day's result is your first. {restart} plays it again, for practice.")
        lines.append(Sentence(keys.fill(text), "faint", "restart"))
    return lines


def _accuracy(state: TableState, judgement: Judgement) -> list[Sentence]:
    game, share, usual = state.viewed_game, review.shown_accuracy(judgement), state.profile.accuracy
    figures = [_("Accuracy {share}").format(share=share)] if share else []
    if game.ending and game.ending.helped and not game.is_practice:
        figures.append(_("played with help"))
    elif share and usual is not None:
        figures.append(_("your usual is {share}").format(share=review.accuracy(usual)))
    return [Sentence(_APART.join(figures), "faint")] if figures else []
