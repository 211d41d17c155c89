"""The reasons for a hint that only a game with a reserve has. `discards` counts those left in the row."""

from dataclasses import dataclass

from aces_up.core.cards import Card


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
class FreesReserve:
    """Move 4♠ to the gap: the reserve is then free again."""

    card: Card


@dataclass(frozen=True, slots=True)
class KeepsReserve:
    """Deal, and leave the reserve free: no move into it is better."""


@dataclass(frozen=True, slots=True)
class EndsGame:
    """Move 4♠ to the reserve, which ends the game: no more cards can be discarded."""

    card: Card


ReserveReason = (
    ReserveUncovers
    | MakesGap
    | KeepsBeaten
    | BeatenInGap
    | BeatsFromGap
    | FreesReserve
    | KeepsReserve
    | EndsGame
)
