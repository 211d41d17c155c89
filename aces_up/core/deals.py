"""Deal numbers. A number gives the same cards as in PySolFC, and its cards must never change."""

import random
import re
from collections.abc import Callable
from dataclasses import dataclass

from aces_up.core.cards import ACE, CARDS, Card, Suit
from aces_up.core.errors import BadDealNumber, MissingCards, RepeatedCard, UnknownCard

FIRST_TWISTER_DEAL = 32_000  # from here on, deals are shuffled by Python's Mersenne Twister
LAST_MS_DEAL = 2**33 - 1  # the highest number with the prefix `ms`, for Microsoft FreeCell's shuffle

_ACE_TO_KING = (ACE, *range(2, ACE))
_CARDS_IN_RANK_ORDER = tuple(Card(rank, suit) for rank in _ACE_TO_KING for suit in Suit)
_CARDS_IN_SUIT_ORDER = tuple(Card(rank, Suit(suit)) for suit in "CSHD" for rank in _ACE_TO_KING)


@dataclass(frozen=True, slots=True)
class Deck:
    """All 52 cards, first card first, with their deal number if they have one."""

    cards: tuple[Card, ...]
    number: str | None = None

    def __post_init__(self) -> None:
        distinct = set(self.cards)
        if unknown := distinct.difference(CARDS):
            first = next(card for card in self.cards if card in unknown)
            raise UnknownCard(first if isinstance(first, str) else repr(tuple(first)))
        if len(distinct) < len(self.cards):
            raise RepeatedCard(next(card for card in self.cards if self.cards.count(card) > 1))
        if len(distinct) < len(CARDS):
            raise MissingCards(tuple(card for card in CARDS if card not in distinct))

    @classmethod
    def numbered(cls, number: int | str) -> "Deck":
        # `deal_number` ignores punctuation, so it would read -5 as 5 and 2.0 as 20.
        if not isinstance(number, str) and not str(number).isdigit():
            raise BadDealNumber(str(number))
        name = deal_number(str(number))
        seed = int(name.removeprefix("ms"))
        if name.startswith("ms") or seed < FIRST_TWISTER_DEAL:
            return cls(_shuffled(_CARDS_IN_RANK_ORDER, _microsoft_draws(seed)), name)
        # Python keeps random() stable across versions, but not shuffle() or randrange().
        fraction = random.Random(seed).random
        return cls(_shuffled(_CARDS_IN_SUIT_ORDER, lambda count: int(fraction() * count)), name)


def deal_number(text: str) -> str:
    """Normalises a deal number that a player typed or pasted: `#1,234` becomes `1234`."""
    digits = re.sub(r"[\s#,.\-\u2010-\u2013]", "", text).lower()
    match = re.fullmatch(r"(ms)?0*([1-9][0-9]{0,19})", digits)
    if not match or (match[1] and int(match[2]) > LAST_MS_DEAL):
        raise BadDealNumber(text)
    return (match[1] or "") + match[2]


def random_deal() -> int:
    """A random deal number of at most nine digits: short enough to share, and unlikely to repeat."""
    return random.randrange(1, 10**9)


def _shuffled(order: tuple[Card, ...], draw: Callable[[int], int]) -> tuple[Card, ...]:
    cards = list(order)
    for i in range(51, 0, -1):
        j = draw(i + 1)
        cards[i], cards[j] = cards[j], cards[i]
    return tuple(reversed(cards))


def _microsoft_draws(seed: int) -> Callable[[int], int]:
    """The random number generator of Microsoft FreeCell, as a function that draws from `range(count)`."""
    state = seed % 2**32

    def draw(count: int) -> int:
        nonlocal state
        state = (state * 214013 + 2531011) % 2**33
        value = state >> 16
        if seed >= 2**32:
            return ((value & 0xFFFF) + 1) % count
        if seed >= 2**31:
            return ((value & 0x7FFF) + 0x8000) % count
        return (value & 0x7FFF) % count

    return draw
