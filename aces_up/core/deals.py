"""Deal numbers. A number gives the same cards as in PySolFC, and must never change them."""

import random
import re
from collections.abc import Callable
from dataclasses import dataclass

from aces_up.core.cards import ACE, CARDS, Card, Suit
from aces_up.core.errors import BadDealNumber, MissingCards, RepeatedCard, UnknownCard

FIRST_TWISTER_DEAL = 32_000
LAST_MS_DEAL = 2**33 - 1

_ACE_TO_KING = (ACE, *range(2, ACE))
_BY_RANK = tuple(Card(rank, suit) for rank in _ACE_TO_KING for suit in Suit)
_BY_SUIT = tuple(Card(rank, Suit(suit)) for suit in "CSHD" for rank in _ACE_TO_KING)


@dataclass(frozen=True, slots=True)
class Deck:
    """All 52 cards, first card first, with their deal number if they have one."""

    cards: tuple[Card, ...]
    number: str | None = None

    def __post_init__(self) -> None:
        held = set(self.cards)
        if strangers := held.difference(CARDS):
            odd = next(card for card in self.cards if card in strangers)
            raise UnknownCard(odd if isinstance(odd, str) else repr(tuple(odd)))
        if len(held) < len(self.cards):
            raise RepeatedCard(next(card for card in self.cards if self.cards.count(card) > 1))
        if len(held) < len(CARDS):
            raise MissingCards(tuple(card for card in CARDS if card not in held))

    @classmethod
    def numbered(cls, number: int | str) -> "Deck":
        if not isinstance(number, str) and not str(number).isdigit():  # -5 is not 5, nor is 2.0 deal 20
            raise BadDealNumber(str(number))
        name = deal_number(str(number))
        seed = int(name.removeprefix("ms"))
        if name.startswith("ms") or seed < FIRST_TWISTER_DEAL:
            return cls(_shuffled(_BY_RANK, _microsoft_draws(seed)), name)
        # Python keeps random() stable across versions, but not shuffle() or randrange().
        fraction = random.Random(seed).random
        return cls(_shuffled(_BY_SUIT, lambda count: int(fraction() * count)), name)


def deal_number(text: str) -> str:
    """The plain form of a deal number as people paste it: `#1,234` is `1234`."""
    plain = re.sub(r"[\s#,.\-\u2010-\u2013]", "", text).lower()
    match = re.fullmatch(r"(ms)?0*([1-9][0-9]{0,19})", plain)
    if not match or (match[1] and int(match[2]) > LAST_MS_DEAL):
        raise BadDealNumber(text)
    return (match[1] or "") + match[2]


def random_deal() -> int:
    """Nine digits at most: short enough to share, and too many to meet one twice."""
    return random.randrange(1, 10**9)


def _shuffled(order: tuple[Card, ...], draw: Callable[[int], int]) -> tuple[Card, ...]:
    cards = list(order)
    for i in range(51, 0, -1):
        j = draw(i + 1)
        cards[i], cards[j] = cards[j], cards[i]
    return tuple(reversed(cards))


def _microsoft_draws(seed: int) -> Callable[[int], int]:
    state = seed % 2**32

    def draw(count: int) -> int:
        nonlocal state
        state = (state * 214013 + 2531011) % 2**33
        value = state >> 16
        if seed >= 2**32:
            return ((value & 0xFFFF) + 1) % count
        return ((value & 0x7FFF) + (0x8000 if seed >= 2**31 else 0)) % count

    return draw
