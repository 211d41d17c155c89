"""The kinds of move. Piles count from 0 in code, and from 1 in notation and on screen."""

from dataclasses import dataclass

Pile = int
PILES = range(4)


@dataclass(frozen=True, slots=True)
class Discard:
    """Remove a pile's top card, which another top card beats."""

    pile: Pile

    def __str__(self) -> str:
        return f"x{self.pile + 1}"


@dataclass(frozen=True, slots=True)
class Fill:
    """Move a top card into a gap."""

    pile: Pile
    gap: Pile

    def __str__(self) -> str:
        return f"{self.pile + 1}-{self.gap + 1}"


@dataclass(frozen=True, slots=True)
class Deal:
    """Deal the next row: one card onto each pile."""

    def __str__(self) -> str:
        return "d"


@dataclass(frozen=True, slots=True)
class ToReserve:
    """Move a pile's top card to the reserve."""

    pile: Pile

    def __str__(self) -> str:
        return f"{self.pile + 1}-r"


@dataclass(frozen=True, slots=True)
class FromReserve:
    """Move the reserve's card into a gap."""

    gap: Pile

    def __str__(self) -> str:
        return f"r-{self.gap + 1}"


Move = Discard | Fill | Deal | ToReserve | FromReserve

MOVES: tuple[Move, ...] = (
    *(Discard(pile) for pile in PILES),
    *(Fill(pile, gap) for pile in PILES for gap in PILES if pile != gap),
    Deal(),
)
RESERVE_MOVES: tuple[Move, ...] = (*map(ToReserve, PILES), *map(FromReserve, PILES))
MOVE_NAMED = {str(move): move for move in MOVES + RESERVE_MOVES}
