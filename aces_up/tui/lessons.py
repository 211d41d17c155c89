"""The guided game: the last three rows of a game, and what there is to learn at each turn."""

from typing import NamedTuple

from aces_up.core.cards import CARD_NAMED, CARDS
from aces_up.core.deals import Deck
from aces_up.core.moves import Deal, Discard, Fill, Move
from aces_up.core.position import Position
from aces_up.core.rules import CLASSIC
from aces_up.core.state import GameState
from aces_up.words.locale import _

_ROWS = "8C 7H QH KD  JS 4D 9D KC  AC 6S AS 2C  AH 3D TH AD"


class Lesson(NamedTuple):
    """One deal or one move into a gap, and the discards that come before it."""

    while_discarding: str  # if empty, the table's usual prompt
    move: Move
    before_move: str


def opening() -> GameState:
    cards = tuple(CARD_NAMED[name] for name in _ROWS.split())
    gone = tuple(card for card in CARDS if card not in cards)
    position = Position.opening(cards, CLASSIC)
    return GameState(Deck(gone + cards), Position(CLASSIC, position.piles, position.stock, gone))


def lesson_at(state: GameState) -> Lesson | None:
    done = sum(not isinstance(step.move, Discard) for step in state.steps[: state.cursor])
    lessons = all_lessons()
    return lessons[done] if done < len(lessons) else None


def all_lessons() -> list[Lesson]:
    return [
        Lesson(
            _(
                "Discard all but the aces to win. A card goes when a higher top card has its suit: "
                "press {pile_2} or click 7♥."
            ),
            Deal(),
            _("No two top cards share a suit now. Deal four more: press {deal} or click the stock."),
        ),
        Lesson(
            _("Only top cards count. One of them is beaten, and marked ×. Discard it."),
            Fill(0, 1),
            _("An empty pile is a gap, and takes any top card. Press {pile_1} to move J♠ and uncover 8♣."),
        ),
        Lesson(
            _("An uncovered card counts at once: K♣ beats 8♣. Press {pile_1}."),
            Fill(3, 0),
            _("Another gap. Look at what lies beneath: K♦ would beat 9♦. Press {pile_4} to move K♣."),
        ),
        Lesson("", Deal(), _("Nothing is beaten and there is no gap, so deal again: press {deal}.")),
        Lesson(
            _("Several cards can go. Press {discard_all} or click the discard pile to discard them all."),
            Fill(0, 1),
            _("An ace is never discarded. Only a gap frees the card under it: press {pile_1} to move A♣."),
        ),
        Lesson("", Fill(2, 0), _("Aces belong at the bottom of a pile. Move the other one too.")),
        Lesson("", Deal(), _("Two aces are home. Deal the last row.")),
        Lesson("", Fill(3, 2), _("One gap, and two aces that need one. Which move gives you another gap?")),
        Lesson("", Fill(0, 3), _("One move to go: every ace needs a pile of its own.")),
    ]
