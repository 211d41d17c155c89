"""The panel at the end of a game: how well it was played, and one thing to learn."""

from aces_up.analysis.review.results import Judgement
from aces_up.core.position import Status
from aces_up.messages import challenge, review
from aces_up.messages.accuracy import accuracy, shown_accuracy
from aces_up.messages.keys import KeyNames, Sentence
from aces_up.messages.locale import _, ngettext
from aces_up.messages.today import streak_and_offer
from aces_up.play.table.state import TableState

_SEPARATOR = "   "


def end_panel(state: TableState, keys: KeyNames) -> list[Sentence]:
    """The panel's lines. An empty sentence is a blank line, which a small window leaves out."""
    judgement, score = state.analysis.judgement, state.position.score
    friend = state.games[-1].friend
    if not judgement:
        points = ngettext("{score} point.", "{score} points.", score).format(score=score)
        waiting = (
            _("The coach did not answer. Press {review} to ask again.")
            if state.analysis.coach_failed
            else _("The coach is thinking…")
        )
        heading = _("You won!") if state.position.status is Status.WON else points
        heading = challenge.scores(state, friend) if friend else heading
        return [Sentence(heading, "key"), Sentence(keys.fill(waiting), "faint")]
    if friend:
        offered = streak_and_offer(state.today, keys) if state.today else ()
        return [*challenge.challenge_panel(state, friend, keys), *offered]

    figures = [_("Par (the coach) {score}").format(score=judgement.par)]
    if state.analysis.review and state.analysis.review.best_score is not None:
        figures.append(_("Best possible {score}").format(score=state.analysis.review.best_score))
    lines = [
        Sentence(review.final_result(judgement), "key"),
        Sentence(_SEPARATOR.join(figures), "faint"),
        Sentence(),
    ]
    if judgement.choices:
        lines += [*_accuracy_line(state, judgement), *_severity_count_lines(judgement), Sentence()]
    if judgement.worst:
        again = keys.fill(_("Press {play} to review."))
        lines.append(Sentence(f"{review.verdict(judgement)} {again}", "ink", "play"))
    else:
        lines.append(Sentence(review.verdict(judgement)))
    if state.today:
        lines += streak_and_offer(state.today, keys)
    if state.viewed_game.daily:
        text = _("Only your first result counts. Press {restart} to replay the deal for practice.")
        lines.append(Sentence(keys.fill(text), "faint", "restart"))
    return lines


def _severity_count_lines(judgement: Judgement) -> list[Sentence]:
    """All four severities do not fit on one line, and a count must not be parted from its severity."""
    counts = review.severity_counts(judgement)
    lines = [counts] if len(counts) < 4 else [counts[:2], counts[2:]]
    return [Sentence("  ".join(line), "faint") for line in lines]


def _accuracy_line(state: TableState, judgement: Judgement) -> list[Sentence]:
    game = state.viewed_game
    share = shown_accuracy(judgement)
    usual = state.games[-1].usual_accuracy
    figures = [_("Accuracy {share}").format(share=share)] if share else []
    if game.ending and game.ending.helped and not game.is_practice:
        figures.append(_("played with help"))
    elif share and usual is not None:
        figures.append(_("your usual is {share}").format(share=accuracy(usual)))
    return [Sentence(_SEPARATOR.join(figures), "faint")] if figures else []
