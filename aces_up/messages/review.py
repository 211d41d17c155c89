"""The review in words: the result, each choice, and what was luck."""

from collections.abc import Sequence
from typing import assert_never

from aces_up.analysis.coach.evaluation import POINTS_FOR_A_WIN
from aces_up.analysis.review.contrast import under_aces
from aces_up.analysis.review.results import Choice, Judgement, Luck, NoBetterWay, Review, Way
from aces_up.core.moves import Fill, FromReserve, Move, ToReserve
from aces_up.core.position import WINNING_SCORE, Position, Status
from aces_up.messages import contrast
from aces_up.messages.locale import _, ngettext
from aces_up.messages.names import chance, decimal, percent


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


def scores(review: Review) -> list[tuple[str, str]]:
    """Labels and figures."""
    judgement = review.judgement
    figures = [
        (_("Score"), str(judgement.score)),
        (_("Par"), str(judgement.par)),
        (_("Best possible"), "?" if review.best_score is None else str(review.best_score)),
    ]
    if judgement.accuracy is not None:
        figures.append((_("Accuracy"), accuracy(judgement.accuracy)))
    return figures


def accuracy(share: float) -> str:
    """Only flawless play is shown as 100%."""
    return percent(share if share == 1 else min(share, 0.99), 0)


def mark(choice: Choice) -> str:
    return "×" if choice.is_mistake else "✓"


def marks(judgement: Judgement) -> str:
    return "".join(map(mark, judgement.choices))


def graph_marks(judgement: Judgement) -> dict[int, str]:
    """For the axis of the graph of chances. Mistakes come last, so that no other mark hides one."""
    choices = sorted(judgement.choices, key=lambda choice: choice.is_mistake)
    return {choice.start + 1: mark(choice) for choice in choices}


def cost(choice: Choice) -> str:
    """Names the greater part of the cost: the chance of a win, or the cards at the end of the game."""
    played, best, row = choice.played, choice.best, choice.row
    cards = best.score - played.score
    if not choice.cost:
        return _("Row {row} could not be played better.").format(row=row)
    if not choice.is_mistake:
        return _("Row {row} was a close call.").format(row=row)
    if best.end.status == Status.WON:
        return _("Row {row} missed the win.").format(row=row)
    if POINTS_FOR_A_WIN * (best.chance - played.chance) > cards:
        before, after = _told_apart(best.chance, played.chance)
        text = _("Row {row} cut your chance: {before} to {after}.")
        return text.format(row=row, before=before, after=after)
    if round(cards, 1) == (whole := round(cards)):
        text = ngettext("Row {row} cost {count} card.", "Row {row} cost {count} cards.", whole)
        return text.format(row=row, count=whole)
    return _("Row {row} cost {amount} cards.").format(row=row, amount=decimal(cards))


def verdict(judgement: Judgement) -> str:
    """One line on the costliest choice, or on why there is none."""
    if judgement.mistakes:
        return cost(judgement.mistakes[0])
    if judgement.capped_cost:
        closest = max(judgement.choices, key=lambda choice: choice.cost)
        return _("No mistake: row {row} was a close call.").format(row=closest.row)
    if judgement.choices:
        return _("You made no mistake.")
    if judgement.status == Status.PLAYING:
        return _("No row has offered a choice yet.")
    return _("No row offered a choice.")


def headline(review: Review) -> str:
    """The costliest choice and its reason."""
    mistakes = review.judgement.mistakes
    return f"{cost(mistakes[0])} {why(mistakes[0])}" if mistakes else verdict(review.judgement)


def luck(review: Review) -> str:
    """Nothing for a game in progress, which it would spoil."""
    match review.luck:
        case Luck.UNFINISHED:
            return ""
        case Luck.WON if review.judgement.par == WINNING_SCORE:
            return _("You won this deal, and so does the coach.")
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
    notes = []
    if review.lost_in_row and review.luck != Luck.UNFINISHED:
        text = _("With the stock in view, a win was possible until row {row}.")
        notes.append(text.format(row=review.lost_in_row))
    if not review.trained:
        notes.append(_("The chances are not trained for these rules."))
    return notes


def way(way: Way, before: Position) -> str:
    """The cards moved, and what that leaves: "Move A♠, 9♥: 7 cards left, 2 under aces"."""
    count = sum(map(len, way.end.piles)) + bool(way.end.reserve)
    left = ngettext("{count} card left", "{count} cards left", count).format(count=count)
    if way.end.status == Status.WON:
        left = _("a win")
    elif way.end.stock and (buried := len(under_aces(way.end))):
        left = ngettext("{left}, {count} under an ace", "{left}, {count} under aces", buried).format(
            left=left, count=buried
        )
    if moved := _moved(way.moves, before):
        return _("Move {cards}: {left}").format(cards=", ".join(moved), left=left)
    return _("No move: {left}").format(left=left)


def outlook(way: Way) -> str:
    """What the end of the way promises."""
    if way.end.is_over:
        return ngettext("{score} point", "{score} points", way.end.score).format(score=way.end.score)
    return _("about {score} points, wins {chance}").format(
        score=decimal(way.score), chance=chance(way.chance)
    )


def why(choice: Choice) -> str:
    """The concrete reason, which names the cards."""
    if not isinstance(choice.reason, NoBetterWay):
        return contrast.in_full(choice.reason)
    if choice.played.end.status == Status.WON:
        return _("It wins the game.")
    if choice.reason.most_discards:
        return _("No other way discards more or leaves a better table.")
    return _("Another way discards more, but leaves no better table.")


def retry(choice: Choice) -> str:
    """The verdict on a second try. After another mistake it names no card, so the answer stays hidden."""
    if isinstance(choice.reason, NoBetterWay):
        return f"{_('That is as good as the best.')} {why(choice)}"
    if not choice.is_mistake:
        return _("That is as good as the best: the two tables promise almost the same.")
    return f"{_('There is a better way.')} {contrast.as_clue(choice.reason)}"


def _told_apart(one: float, other: float) -> tuple[str, str]:
    """A higher chance and a lower, with more decimals where they would look the same."""
    if chance(one) != chance(other):
        return chance(one), chance(other)
    places = 2 if one > 0.999 else 1  # neither may be rounded into a certainty
    return percent(one, places), percent(other, places)


def _moved(moves: Sequence[Move], position: Position) -> list[str]:
    """The labels of the cards that move, but for slides. One that goes to the reserve is set aside."""
    labels = []
    for move in moves:
        match move:
            case Fill(pile) if pile in position.uncovering:
                labels.append(position.piles[pile][-1].label)
            case ToReserve(pile):
                labels.append(_("{card} aside").format(card=position.piles[pile][-1].label))
            case FromReserve() if position.reserve:
                labels.append(position.reserve.label)
        position = position.play(move)
    return labels
