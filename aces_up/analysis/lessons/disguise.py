"""Swaps the suits and the piles of a game. It then looks different, and has the same best ways and costs."""

from dataclasses import dataclass, replace
from itertools import permutations
from random import Random

from aces_up.core.cards import Card, Suit
from aces_up.core.deals import Deck
from aces_up.core.moves import PILES, Deal, Discard, Fill, FromReserve, Move, Pile, ToReserve
from aces_up.core.position import Cards, Position
from aces_up.core.record import Record

_SUITS = tuple(Suit)
# The orders of four things that leave none in its place.
_DERANGEMENTS = [
    order for order in permutations(range(4)) if all(new != old for old, new in enumerate(order))
]


@dataclass(frozen=True, slots=True)
class Disguise:
    suits: tuple[Suit, ...]  # what clubs, diamonds, hearts and spades become
    piles: tuple[Pile, ...]  # where each pile goes

    @classmethod
    def from_seed(cls, seed: int | str) -> "Disguise":
        """A disguise that changes every suit and moves every pile.

        The same seed always gives the same one.
        """
        fraction = Random(seed).random  # stable across versions of Python, unlike choice()
        suits, piles = (_DERANGEMENTS[int(fraction() * len(_DERANGEMENTS))] for _ in range(2))
        return cls(tuple(_SUITS[index] for index in suits), piles)

    def card(self, card: Card) -> Card:
        return Card(card.rank, self.suits[_SUITS.index(card.suit)])

    def move(self, move: Move) -> Move:
        match move:
            case Discard(pile) | ToReserve(pile):
                return replace(move, pile=self.piles[pile])
            case Fill(pile, gap):
                return Fill(self.piles[pile], self.piles[gap])
            case FromReserve(gap):
                return FromReserve(self.piles[gap])
            case Deal():
                return move

    def position(self, position: Position) -> Position:
        return Position(
            position.rules,
            tuple(self._disguised_cards(position.piles[self.piles.index(pile)]) for pile in PILES),
            self._disguised_rows(position.stock),
            self._disguised_cards(position.discards),
            self.card(position.reserve) if position.reserve else None,
        )

    def record(self, record: Record) -> Record:
        """The whole game in disguise. Its deck has no deal number."""
        return Record(
            Deck(self._disguised_rows(record.deck.cards)), record.rules, tuple(map(self.move, record.moves))
        )

    def _disguised_cards(self, cards: Cards) -> Cards:
        return tuple(map(self.card, cards))

    def _disguised_rows(self, cards: Cards) -> Cards:
        """Disguise cards that are dealt in rows, reordering each row to match the moved piles."""
        starts = range(0, len(cards), len(PILES))
        return tuple(self.card(cards[start + self.piles.index(pile)]) for start in starts for pile in PILES)
