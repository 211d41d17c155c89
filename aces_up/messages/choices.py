"""One choice of a review in words: its severity, its reason, its steps, and the verdict on another try."""

from collections.abc import Sequence
from typing import assert_never

from aces_up.analysis.review.results import ChanceLost, Choice, NoBetterWay, PointsLost, WinMissed
from aces_up.analysis.review.severity import Severity, severity_of
from aces_up.analysis.review.ways import Divergence, WayStep, card_moved
from aces_up.core.moves import Discard, FromReserve, ToReserve
from aces_up.core.position import Position, Status
from aces_up.messages import contrast
from aces_up.messages.choice_marks import MARK_BY_SEVERITY
from aces_up.messages.counting import listed
from aces_up.messages.locale import _, ngettext, pgettext
from aces_up.messages.names import percent

NO_CHOICE_MARK = "·"


def mark(severity: Severity | None) -> str:
    return MARK_BY_SEVERITY[severity.key if severity else None]


def severity_name(severity: Severity) -> str:
    """As it stands inside a sentence: "a slip"."""
    return {
        Severity.SLIP: _("a slip"),
        Severity.MISTAKE: _("a mistake"),
        Severity.BLUNDER: _("a blunder"),
    }[severity]


def severity_heading_and_figure(choice: Choice, *, with_row: bool = False) -> tuple[str, str]:
    """A heading to highlight, and the figure that follows it. A fine choice has no figure."""
    if choice.severity is None:
        return (_("Row {row} was fine.").format(row=choice.row) if with_row else _("A fine choice.")), ""
    name = severity_name(choice.severity)
    heading = _("Row {row}, {grade}:").format(row=choice.row, grade=name) if with_row else f"{name}:"
    return heading.capitalize(), figure(choice)


def figure(choice: Choice) -> str:
    """What a mistake cost, as the rest of a sentence."""
    match loss := choice.loss:
        case None:
            return ""
        case WinMissed():
            return _("you missed the win.")
        case ChanceLost():
            before, after = chances(loss)
            return _("your chance of a win fell from {before} to {after}.").format(before=before, after=after)
        case PointsLost():
            return _points_figure(choice, loss)
    assert_never(loss)


def _points_figure(choice: Choice, loss: PointsLost) -> str:
    if choice.played.end.is_over:
        text = _("it cost {points}.")
    elif names_a_chance(choice):
        text = _("on average it costs {points}, and some chance of a win.")
    else:
        text = _("on average it costs {points} in the end.")
    return text.format(points=points(loss, choice.severity))


def names_a_chance(choice: Choice) -> bool:
    """Whether the sentence on what this choice cost mentions the chance of a win.

    A cost that is given in points mentions it too if the points alone would earn a milder severity.
    """
    loss, end = choice.loss, choice.played.end
    if isinstance(loss, PointsLost):
        lost_chance = choice.best.chance > choice.played.chance
        return lost_chance and not end.is_over and severity_of(loss.points, end.rules) != choice.severity
    return isinstance(loss, ChanceLost)


def points(loss: PointsLost, severity: Severity | None) -> str:
    """The points lost, rounded and in words, since before the last row they are only an average."""
    if loss.points < 0.375:
        return _("a quarter of a point")
    if loss.points < 0.75:
        return _("half a point")
    if loss.points < 1 and severity is Severity.SLIP:  # A whole point would be a mistake.
        return _("almost a point")
    count = round(loss.points)
    if count == 1:
        return pgettext("what a mistake cost", "a point")
    return ngettext("{score} point", "{score} points", count).format(score=count)


def chances(loss: ChanceLost) -> tuple[str, str]:
    """The two chances, with a decimal where they would look the same without one."""
    before = _chance_as_percent(loss.before, 0)
    after = _chance_as_percent(loss.after, 0)
    if before != after:
        return before, after
    return _chance_as_percent(loss.before, 1), _chance_as_percent(loss.after, 1)


def _chance_as_percent(share: float, places: int) -> str:
    """Only a certainty is shown as 0% or 100%."""
    if share in (0, 1):
        return percent(share, 0)
    if share < 0.0995:
        places = 1
    least = 0.01 / 10**places
    return percent(min(max(share, least), 1 - least), places)


def table(position: Position) -> str:
    """The piles and the reserve in one line, for plain text output."""
    piles = " | ".join(" ".join(card.label for card in pile) or _("gap") for pile in position.piles)
    text = _("The piles, top card last: {piles}").format(piles=piles)
    if position.reserve:
        return _("{piles}; in the reserve: {card}").format(piles=text, card=position.reserve.label)
    return text


def what_you_did(divergence: Divergence) -> str:
    move = divergence.played_move
    card = card_moved(divergence.position, move)
    if card is None:
        return _("You dealt the next row here.")
    if isinstance(move, Discard):
        return _("You discarded {card} here.").format(card=card.label)
    if isinstance(move, ToReserve):
        return _("You put {card} in the reserve here.").format(card=card.label)
    return _("You moved {card} into the gap here.").format(card=card.label)


def reason(choice: Choice, *, against_player: bool = True) -> str:
    """Why the best way is better. Where a habit is the reason, the sentence begins with its name."""
    if not isinstance(choice.reason, NoBetterWay):
        explain = contrast.in_full if against_player else contrast.against_tempting_way
        text = explain(choice.reason)
        if choice.best.end.reserve and choice.best.end.stock:  # The lessons advise against this.
            text += " " + _("As an exception, it pays to deal with the reserve full.")
        return text
    if choice.played.end.status == Status.WON:
        return _("It wins the game.")
    if choice.reason.most_discards:
        return _("No other way discards more or leaves a better table.")
    return _("Another way discards more, but leaves no better table.")


def clue(choice: Choice) -> str:
    """A hint at the best way that names no card. Empty if there is no better way."""
    return "" if isinstance(choice.reason, NoBetterWay) else contrast.as_clue(choice.reason)


def step_columns(step: WayStep) -> tuple[str, str]:
    """What is moved, and what follows from it. The second can be empty."""
    if step.card is None:
        return _("Discard {cards}").format(cards=listed(step.discards)), ""
    if isinstance(step.move, ToReserve):
        moved = _("{card} to the reserve").format(card=step.card.label)
    else:
        moved = _("{card} into the gap").format(card=step.card.label)
    if step.discards:
        return moved, _("then discard {cards}").format(cards=listed(step.discards))
    return moved, _("which frees the reserve") if isinstance(step.move, FromReserve) else ""


def no_steps() -> str:
    """What is shown when a way has no moves before the deal."""
    return _("Deal without moving a card.")


def numbered_steps(steps: Sequence[WayStep]) -> list[str]:
    """One line for each step, for plain text output."""
    lines = [", ".join(filter(None, step_columns(step))) for step in steps]
    return [f"{number}. {line}." for number, line in enumerate(lines, 1)] or [no_steps()]


def try_verdict(attempt: Choice) -> str:
    """The verdict on a row that was played again. A mistake gets only a clue, not the answer."""
    if attempt.is_mistake:
        return f"{_('There is a better way.')} {clue(attempt)}"
    if attempt.played.end.status == Status.WON:
        return _("Right! That wins the game.")
    return _("Right! That is as good as the best way.") if attempt.cost else _("Right! That is the best way.")
