"""The rules, for the help."""

from aces_up.analysis.review.severity import Severity
from aces_up.core.rules import CLASSIC
from aces_up.messages import choices
from aces_up.messages.keys import KeyNames
from aces_up.messages.locale import _
from aces_up.messages.names import about, name_of
from aces_up.model.game_kind import GameKind
from aces_up.play.table.state import TableState


def basics(state: TableState) -> list[tuple[str, str, str]]:
    """The four basic rules. Each has a title, a key and a sentence."""
    keys = KeyNames(state.settings)
    rules = state.cards.rules
    piles = keys.of_piles()
    discard = _("A top card is beaten by a higher top card of its suit, and can be discarded. Aces are high.")
    if rules.aces_only:
        fill = _(
            "When no card is beaten, an ace on top of a pile may move into a gap, which is an empty pile."
        )
    elif rules.must_discard:
        fill = _(
            "When no card is beaten, "
            "move any top card into a gap (an empty pile) to uncover the card under it."
        )
    else:
        fill = _("Move any top card into a gap (an empty pile) to uncover the card under it.")
    deal = (
        _("When nothing else can be done, deal four cards from the stock, one onto each pile.")
        if rules.must_fill
        else _("Deal four cards from the stock, one onto each pile.")
    )
    return [
        (_("Discard"), piles, discard),
        (_("Fill a gap"), piles, fill),
        (_("Deal"), keys.of("deal"), deal),
        (_("Win"), "48/48", _("Discard all but the aces. Each discard is a point.")),
    ]


def terms() -> list[tuple[str, str]]:
    """The game's own words, each with its explanation."""
    return [
        (_("Row"), _("Four cards dealt together. A game has 13 rows.")),
        (_("Coach"), _("A computer player. Like you, it cannot see the stock.")),
        (_("Par"), _("The coach's score with the same cards. Try to score more.")),
        (_("Accuracy"), _("How good your choices were, leaving luck aside.")),
    ]


def marks() -> list[tuple[str, list[tuple[str, str]]]]:
    """Where marks appear, and each of them with its meaning."""
    on_cards = [("×", _("can be discarded")), ("↔", _("worth trying in a gap"))]
    in_review = [
        (choices.mark(None), _("fine")),
        *((choices.mark(severity), choices.severity_name(severity)) for severity in Severity),
        (choices.NO_CHOICE_MARK, _("no choice")),
    ]
    return [(_("On a card"), on_cards), (_("Review"), in_review)]


def of_this_table(state: TableState) -> list[str]:
    """How the game or puzzle on the table differs from a Classic game. Empty if it does not."""
    rules = state.cards.rules
    is_firing_squad = GameKind.of(rules) is GameKind.FIRING_SQUAD
    if state.mode.puzzle_attempt and is_firing_squad:
        return [
            _(
                "This puzzle is the last row of a Firing Squad game that can be won. "
                "Any top card may move to the empty reserve, and from there only into a gap. "
                "You may need to keep a beaten card until it has beaten another."
            )
        ]
    if state.mode.puzzle_attempt:
        return [
            _(
                "A puzzle is the end of a game that can be won. "
                "The cards still to come are shown under the piles where they will land, "
                "and beaten cards are discarded for you. A pile's only card may slide into a gap, "
                "to change what lands on it, so here it is marked too."
            )
        ]
    if is_firing_squad:
        return [
            _(
                "Firing Squad: any top card may move to the empty reserve, and from there only into a gap. "
                "Discard, move and deal in any order."
            )
        ]
    return [] if rules == CLASSIC else [f"{name_of(rules.name)}: {about(rules.name)}"]
