"""The reasons that the coach can give for a hint. Each docstring is an example of its reason.

A `discards` field counts the discards from the hinted move to the end of the row.
"""

from dataclasses import dataclass

from aces_up.core.cards import Card
from aces_up.core.moves import Pile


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
    """Move 4♠: it uncovers 9♥ and leads to 3 discards in this row. (If the player follows the hints.)"""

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
    """Deal, and leave pile 3 empty: moving a card there would not improve the chances."""

    gap: Pile


# The reasons below occur only under rules with a reserve.


@dataclass(frozen=True, slots=True)
class ReserveUncovers:
    """Move 4♠ to the reserve: it uncovers 9♥, and may lead to discards."""

    card: Card
    uncovered: Card
    discards: int


@dataclass(frozen=True, slots=True)
class MakesGap:
    """Move 4♠, which is alone on its pile, to the reserve: K♥ needs the gap."""

    card: Card
    entering: Card


@dataclass(frozen=True, slots=True)
class KeepsBeaten:
    """Move K♥, though 9♥ could be discarded: 9♥ is needed to beat 5♥."""

    card: Card
    kept: Card
    beaten: Card
    to_reserve: bool


@dataclass(frozen=True, slots=True)
class BeatenInGap:
    """Move 4♠ out of the reserve: in the gap, 9♠ beats it."""

    card: Card
    beater: Card


@dataclass(frozen=True, slots=True)
class BeatsFromGap:
    """Move 9♠ out of the reserve: in the gap, it beats 4♠."""

    card: Card
    beaten: Card


@dataclass(frozen=True, slots=True)
class EmptiesReserve:
    """Move 4♠ to the gap: the reserve is then free again."""

    card: Card


@dataclass(frozen=True, slots=True)
class KeepsReserve:
    """Deal, and leave the reserve empty: using it now would not improve the chances."""


@dataclass(frozen=True, slots=True)
class EndsGame:
    """Move 4♠ to the reserve, which ends the game: no more cards can be discarded."""

    card: Card


@dataclass(frozen=True, slots=True)
class KeepsPileAceFree:
    """Move 3♦, or deal if there is no card: the way with the most discards leaves an ace in every pile."""

    card: Card | None
    to_reserve: bool


@dataclass(frozen=True, slots=True)
class CountsLastFour:
    """Move 3♦, or deal if there is no card: counting row 12 favours an end that the habits would avoid."""

    card: Card | None
    to_reserve: bool


Reason = (
    Beaten
    | UncoversBeaten
    | UncoversBeater
    | LeadsToDiscards
    | AceToGap
    | Uncovers
    | OnlyDeal
    | KeepsGap
    | ReserveUncovers
    | MakesGap
    | KeepsBeaten
    | BeatenInGap
    | BeatsFromGap
    | EmptiesReserve
    | KeepsReserve
    | EndsGame
    | KeepsPileAceFree
    | CountsLastFour
)
