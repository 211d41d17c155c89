"""A whole game's review in words: the result, the costliest choice, and what was luck."""

from collections import Counter
from typing import assert_never

from aces_up.analysis.review.results import ChanceLost, Choice, Judgement, Luck, PointsLost, Review, WinMissed
from aces_up.analysis.review.severity import Severity
from aces_up.core.position import ROWS, WINNING_SCORE, Status
from aces_up.messages import choices
from aces_up.messages.accuracy import shown_accuracy
from aces_up.messages.locale import _, ngettext


def result(judgement: Judgement) -> str:
    score, par = judgement.score, judgement.par
    if judgement.status == Status.PLAYING:
        text = ngettext("{score} point so far.", "{score} points so far.", score)
    elif judgement.status == Status.WON:
        text = _("You won, and made par.") if score == par else _("You won, {difference} above par!")
    elif score == par:
        text = ngettext("{score} point, level with par.", "{score} points, level with par.", score)
    elif score == par + 1:
        text = ngettext("{score} point, one above par.", "{score} points, one above par.", score)
    elif score == par - 1:
        text = ngettext("{score} point, one below par.", "{score} points, one below par.", score)
    elif score > par:
        text = ngettext(
            "{score} point, {difference} above par.", "{score} points, {difference} above par.", score
        )
    else:
        text = ngettext(
            "{score} point, {difference} below par.", "{score} points, {difference} below par.", score
        )
    return text.format(score=score, difference=abs(score - par))


def final_result(judgement: Judgement) -> str:
    """As `result`, but it also says that a lost game was lost."""
    if judgement.status == Status.LOST:
        return f"{_('Game lost.')} {result(judgement)}"
    return result(judgement)


def scores(review: Review) -> list[tuple[str, str]]:
    """Labels and figures."""
    judgement = review.judgement
    figures = [
        (_("Score"), str(judgement.score)),
        (_("Par"), str(judgement.par)),
        (_("Best possible"), "?" if review.best_score is None else str(review.best_score)),
    ]
    if share := shown_accuracy(judgement):
        figures.append((_("Accuracy"), share))
    return figures


def severity_counts(judgement: Judgement) -> list[str]:
    """How many choices got each severity. With its mark beside it, this is also the key to the marks."""
    counts = Counter(choice.severity for choice in judgement.choices)
    texts = {
        None: ngettext("{count} fine", "{count} fine", counts[None]),
        Severity.SLIP: ngettext("{count} slip", "{count} slips", counts[Severity.SLIP]),
        Severity.MISTAKE: ngettext("{count} mistake", "{count} mistakes", counts[Severity.MISTAKE]),
        Severity.BLUNDER: ngettext("{count} blunder", "{count} blunders", counts[Severity.BLUNDER]),
    }
    return [
        f"{choices.mark(severity)} {text.format(count=counts[severity])}"
        for severity, text in texts.items()
        if counts[severity]
    ]


def cost(choice: Choice) -> str:
    """One choice in one line of the panel."""
    row = choice.row
    match loss := choice.loss:
        case None:
            return _("Row {row} was fine.").format(row=row)
        case WinMissed():
            return _("Row {row} missed the win.").format(row=row)
        case ChanceLost():
            before, after = choices.chances(loss)
            text = _("Row {row} cut your win chance: {before} to {after}.")
            return text.format(row=row, before=before, after=after)
        case PointsLost():
            return _("Row {row} cost {points}.").format(row=row, points=choices.points(loss, choice.severity))
    assert_never(loss)


def verdict(judgement: Judgement) -> str:
    """The costliest choice, or why there is none. It mentions luck if the score belies the play."""
    if lucky := luck_against_par(judgement):
        return lucky
    if judgement.mistakes:
        return cost(judgement.mistakes[0])
    if judgement.small_loss:
        text = _("No mistakes, but small losses lowered your accuracy, most of all in row {row}.")
        return text.format(row=judgement.small_loss.row)
    if judgement.choices:
        return _("You made no mistake.")
    if judgement.status == Status.PLAYING:
        return _("No row has offered a choice yet.")
    return _("No row offered a choice.")


def luck_against_par(judgement: Judgement) -> str:
    """Explains why poor play reached par, or good play did not. Empty if score and play agree."""
    if judgement.status == Status.PLAYING:
        return ""
    behind = judgement.par - judgement.score
    if not judgement.mistakes:
        return _("You made no mistake: it was bad luck.") if behind > 0 else ""
    worst = judgement.mistakes[0]
    row, loss = worst.row, worst.loss
    if behind > 0:
        is_bad_luck = behind > 2 * sum(mistake.cost for mistake in judgement.mistakes)
        if is_bad_luck and worst.severity == Severity.SLIP:
            return _("Row {row} was only a slip. The rest was bad luck.").format(row=row)
        if row < ROWS and isinstance(loss, PointsLost) and round(loss.points) > behind:
            text = _("Row {row} cost {points}, and luck gave some back.")
            return text.format(row=row, points=choices.points(loss, worst.severity))
        return ""
    if row == ROWS:  # No cards were dealt after the mistake, so the luck came before it.
        return _("{mistake} Before that, you had better luck than the coach.").format(mistake=cost(worst))
    if isinstance(loss, PointsLost):
        whole_points = max(1, round(loss.points))  # A part of a point is "it" too.
        text = ngettext(
            "Row {row} cost {points}, and luck gave it back.",
            "Row {row} cost {points}, and luck gave them back.",
            whole_points,
        )
        return text.format(row=row, points=choices.points(loss, worst.severity))
    if judgement.status == Status.WON:
        return _("Row {row} cut your chance of a win, but you got away with it.").format(row=row)
    return _("Row {row} cut your chance of a win, but by luck you still made par.").format(row=row)


def headline(review: Review) -> str:
    """The costliest choice and its reason."""
    mistakes = review.judgement.mistakes
    return f"{cost(mistakes[0])} {choices.reason(mistakes[0])}" if mistakes else verdict(review.judgement)


def luck(review: Review) -> str:
    """Whether the deal could be won. Empty for a game in progress, since it would give the ending away."""
    match review.luck:
        case Luck.UNFINISHED:
            return ""
        case Luck.WON if review.judgement.par == WINNING_SCORE:
            return _("You won this deal, which the coach also wins.")
        case Luck.WON:
            return _("You won this deal, which the coach loses.")
        case Luck.UNWINNABLE:
            return _("This deal could not be won, however it was played.")
        case Luck.THROWN_AWAY:
            return _("This deal could be won without knowing the stock.")
        case Luck.CLOSE_CALL:
            return _("This deal could be won, but a close choice turned out badly.")
        case Luck.NEEDED_FORESIGHT:
            return _("This deal could be won, but only by knowing the stock.")
        case Luck.UNDECIDED:
            return _("The solver could not tell whether this deal could be won.")
    assert_never(review.luck)


def remarks(review: Review) -> list[str]:
    """Notes that explain why the solver, which sees the stock, and the coach may seem to disagree."""
    notes = []
    if review.luck != Luck.UNFINISHED:
        notes += _hindsight_remarks(review)
    if not review.trained:
        notes.append(_("Under these rules the chances are only rough."))
    return notes


def _hindsight_remarks(review: Review) -> list[str]:
    notes, mistakes, row = [], review.judgement.mistakes, review.lost_in_row
    if row and all(mistake.row != row for mistake in mistakes):
        text = _("With the stock in this order, the win was lost in row {row}. You could not know that.")
        notes.append(text.format(row=row))
    elif row and row < ROWS:  # The verdict on the last row already says that it missed the win.
        notes.append(_("With the stock in this order, the win was lost in row {row}.").format(row=row))
    if review.lost_at is not None and any(map(choices.names_a_chance, mistakes)):
        notes.append(_("Each chance of a win is judged without seeing the stock."))
    return notes
