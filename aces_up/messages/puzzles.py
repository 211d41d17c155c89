"""Why a record is no puzzle, and why a day cannot be played."""

from aces_up.analysis.puzzles import errors
from aces_up.core.position import Status
from aces_up.messages.locale import _
from aces_up.messages.names import name_of


def not_a_puzzle(error: errors.NotAPuzzle) -> str:
    match error:
        case errors.OtherRules(rules):
            message = _(
                "this is not a puzzle: its rules are {rules}, but a puzzle uses Classic or Firing Squad"
            )
            return message.format(rules=name_of(rules))
        case errors.TooMuchStock(most=0):
            return _("this is not a puzzle: it has cards in the stock, but a Firing Squad puzzle has none")
        case errors.TooMuchStock(rows, most):
            message = _(
                "this is not a puzzle: it has {rows} rows left in the stock, but a puzzle has at most {most}"
            )
            return message.format(rows=rows, most=most)
        case errors.AlreadyOver(Status.WON):
            return _("this is not a puzzle: the game is already won, with no choices left")
        case errors.AlreadyOver():
            return _("this is not a puzzle: the game is already lost, with no choices left")
        case errors.CannotBeWon():
            return _("this is not a puzzle: no moves can win the game from here")
        case errors.NothingToGetWrong():
            return _("this is not a puzzle: there is nothing to get wrong in its first row")
    raise AssertionError(error)
