"""The 52 cards and their two spellings: `TD` in records, `10♦` on screen."""

from enum import StrEnum
from typing import NamedTuple

JACK, QUEEN, KING, ACE = 11, 12, 13, 14
RANKS = range(2, ACE + 1)


class Suit(StrEnum):
    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"

    @property
    def symbol(self) -> str:
        return "♣♦♥♠"["CDHS".index(self)]


class Card(NamedTuple):
    rank: int
    suit: Suit

    def __str__(self) -> str:
        return "23456789TJQKA"[self.rank - 2] + self.suit

    def __repr__(self) -> str:
        return f"<{self}>"

    @property
    def rank_label(self) -> str:
        return str(self.rank) if self.rank < JACK else "JQKA"[self.rank - JACK]

    @property
    def label(self) -> str:
        return self.rank_label + self.suit.symbol

    @property
    def is_ace(self) -> bool:
        return self.rank == ACE

    def beats(self, other: "Card") -> bool:
        return self.suit == other.suit and self.rank > other.rank


CARDS = tuple(Card(rank, suit) for rank in RANKS for suit in Suit)
CARD_NAMED = {str(card): card for card in CARDS}
