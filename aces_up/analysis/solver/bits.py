"""Cards as the numbers 1 to 52, and sets of cards as the bits of an int. Number 0 is no card."""

from collections.abc import Iterable

from aces_up.core.cards import ACE, RANKS, Card, Suit

NUMBER = {card: n for n, card in enumerate((Card(rank, suit) for suit in Suit for rank in RANKS), 1)}
BIT = (0, *(1 << n for n in NUMBER.values()))  # by card number
WIDTH = len(BIT)  # how many bits a set of cards takes

# By card number: the set of higher cards, and the set of lower cards, of the same suit.
HIGHER = (0, *(sum(BIT[n + 1 : n + 1 + ACE - card.rank]) for card, n in NUMBER.items()))
LOWER = (0, *(sum(BIT[n - card.rank + RANKS[0] : n]) for card, n in NUMBER.items()))
ACES = sum(BIT[n] for card, n in NUMBER.items() if card.is_ace)


def card_set(numbers: Iterable[int]) -> int:
    cards = 0
    for number in numbers:
        cards |= BIT[number]
    return cards


def number_of(bit: int) -> int:
    """The number of the card whose bit this is."""
    return bit.bit_length() - 1
