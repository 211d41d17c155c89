"""A hint: the move, the reason for it and the chance of a win. The front ends put reasons into words."""

from dataclasses import dataclass

from aces_up.analysis.firing_squad.reasons import ReserveReason
from aces_up.core.cards import Card
from aces_up.core.moves import Move, Pile


@dataclass(frozen=True, slots=True)
class Beaten:
    """Discard 7♥: Q♥ beats it."""

    card: Card
    beater: Card


@dataclass(frozen=True, slots=True)
class UncoversBeaten:
    """Move A♠: it uncovers 9♥, which Q♥ beats. (The beater may be the moved card itself.)"""

    card: Card
    uncovered: Card
    beater: Card


@dataclass(frozen=True, slots=True)
class UncoversBeater:
    """Move 4♠: it uncovers K♥, which beats 9♥. (The beaten card may be the moved card itself.)"""

    card: Card
    uncovered: Card
    beaten: Card


@dataclass(frozen=True, slots=True)
class LeadsToDiscards:
    """Move 4♠: it uncovers 9♥ and leads to 3 discards in this row. (One or more, on the coach's line.)"""

    card: Card
    uncovered: Card
    discards: int


@dataclass(frozen=True, slots=True)
class AceToGap:
    """Move A♠: an ace is never discarded, so only a move can free 9♥."""

    card: Card
    uncovered: Card


@dataclass(frozen=True, slots=True)
class Uncovers:
    """Move 4♠: it uncovers 9♥."""

    card: Card
    uncovered: Card


@dataclass(frozen=True, slots=True)
class OnlyDeal:
    """Deal: no card is beaten, and no move would uncover one."""


@dataclass(frozen=True, slots=True)
class KeepsGap:
    """Deal, and leave pile 3 empty: no move into it is better."""

    gap: Pile


Reason = (
    Beaten | UncoversBeaten | UncoversBeater | LeadsToDiscards | AceToGap | Uncovers | OnlyDeal | KeepsGap
)


@dataclass(frozen=True, slots=True)
class Advice:
    move: Move
    reason: Reason | ReserveReason
    chance: float  # of a win, with the coach's play from here; exactly 0 or 1 only where that is certain
    trained: bool  # False where the chances were learned under other rules
