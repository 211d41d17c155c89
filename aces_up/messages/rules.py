"""The rules, for the help."""

from aces_up.core.rules import CLASSIC
from aces_up.messages.keys import KeyNames
from aces_up.messages.locale import _
from aces_up.messages.names import about, name_of
from aces_up.play.modes.puzzle import PuzzleMode
from aces_up.play.state import TableState


def basics(state: TableState) -> list[tuple[str, str, str]]:
    """A title, a key and a sentence for each."""
    keys, rules = KeyNames(state.settings), state.cards.rules
    piles = keys.of_piles()
    discard = _("A top card goes when another top card of its suit is higher. Aces are the highest.")
    if rules.aces_only:
        fill = _("When no card is beaten, an ace on top of a pile may move to an empty pile.")
    elif rules.must_discard:
        fill = _("When no card is beaten, any top card may move to an empty pile, to free the next.")
    else:
        fill = _("Any top card may move to an empty pile, to free the next.")
    deal = (
        _("When nothing else can be done, four new cards go on top, one to each pile.")
        if rules.must_fill
        else _("Four new cards go on top, one to each pile.")
    )
    return [
        (_("Discard"), piles, discard),
        (_("Fill a gap"), piles, fill),
        (_("Deal"), keys.of("deal"), deal),
        (_("Win"), "48/48", _("End with only the four aces. Each discard is a point.")),
    ]


def par_and_accuracy() -> str:
    return _("Par is the coach's score on your cards. Accuracy is how wisely you chose, luck aside.")


def of_this_table(state: TableState) -> list[str]:
    """How it differs from a classic game."""
    rules = state.cards.rules
    if isinstance(state.mode, PuzzleMode) and rules.reserve:
        return [
            _(
                "This puzzle is a last row of Firing Squad that can be won. "
                "Any top card may go to the empty reserve, and from there only into a gap. "
                "A beaten card may have to stay until it has beaten another."
            )
        ]
    if isinstance(state.mode, PuzzleMode):
        return [
            _(
                "A puzzle is an ending that can be won. "
                "The rows to come lie under the piles where they will land, "
                "and discards are made for you. A lone card may slide to a gap, to change what lands on it."
            )
        ]
    if rules.reserve:
        return [
            _(
                "Firing Squad: any top card may go to the empty reserve, and from there only into a gap. "
                "Discard, move and deal in any order."
            )
        ]
    return [] if rules == CLASSIC else [f"{name_of(rules.name)}: {about(rules.name)}"]
