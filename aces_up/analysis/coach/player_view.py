"""What a player can know. The coach takes nothing else, so it cannot peek at the stock."""

from dataclasses import dataclass

from aces_up.core.cards import Card
from aces_up.core.position import Cards, Position
from aces_up.core.rules import Rules


@dataclass(frozen=True, slots=True)
class PlayerView:
    rules: Rules
    piles: tuple[Cards, ...]  # each from bottom to top
    unseen: frozenset[Card]  # the cards of the stock, without their order
    reserve: Card | None = None

    @classmethod
    def of(cls, position: Position) -> "PlayerView":
        return cls(position.rules, position.piles, frozenset(position.stock), position.reserve)

    def as_position(self) -> Position:
        """A position with the stock sorted, not in its real order. It is valid only until the next deal."""
        return Position(self.rules, self.piles, tuple(sorted(self.unseen)), reserve=self.reserve)
