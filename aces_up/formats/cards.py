"""Recognises cards as people and other programs spell them, and tells a line of cards from a title."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from aces_up.core.cards import CARDS, RANKS, Card
from aces_up.core.deals import Deck
from aces_up.core.errors import MissingCards, RepeatedCard, UnknownCard
from aces_up.formats.text import words

_RANK_NAMES = "TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN JACK QUEEN KING ACE"
_NAME_BY_RANK = dict(zip(RANKS, _RANK_NAMES.split(), strict=True))
_OTHER_SYMBOLS = {"♣": "♧", "♦": "♢", "♥": "♡❤", "♠": "♤"}


def _short_spellings(card: Card) -> Iterator[str]:
    """Spellings such as `TH`, `10H`, `H10` and `10♥`."""
    for suit in card.suit + card.suit.symbol + _OTHER_SYMBOLS[card.suit.symbol]:
        for rank in (str(card)[0], card.rank_label):
            yield from (rank + suit, suit + rank)
        if card.rank == 10:
            yield "0" + suit


def _full_spellings(card: Card) -> Iterator[str]:
    """The card's Unicode character, and its names without separators, such as `QUEENOFHEARTS`."""
    yield unicodedata.lookup(f"PLAYING CARD {_NAME_BY_RANK[card.rank]} OF {card.suit.name}")
    for suit in (card.suit.name, card.suit.name.removesuffix("S")):
        for rank in (str(card)[0], card.rank_label, _NAME_BY_RANK[card.rank]):
            yield from (rank + "OF" + suit, rank + suit, suit + rank)


_CARD_BY_SHORT_NAME = {spelling: card for card in CARDS for spelling in _short_spellings(card)}
_CARD_BY_FULL_NAME = {spelling: card for card in CARDS for spelling in _full_spellings(card)}

_RANK_PATTERN = "(?:10|[2-9TJQKA])"
_ANY_RANK_PATTERN = f"(?:{_RANK_PATTERN}|{_RANK_NAMES.replace(' ', '|')})"
_SUIT_PATTERN = "(?:club|diamond|heart|spade)s?"
_UNICODE_CARD_RANGE = "\U0001f0a0-\U0001f0ff"
_OF_PATTERN = "[ _-]?of[ _-]?"
# A name matches if just its rank or just its suit is right, so that an error can quote all of `Queen of
# Harts`.
_CARD_NAME_PATTERN = (
    rf"{_ANY_RANK_PATTERN}{_OF_PATTERN}\w+|\w+{_OF_PATTERN}{_SUIT_PATTERN}"
    rf"|{_ANY_RANK_PATTERN}[ _-]?{_SUIT_PATTERN}|{_SUIT_PATTERN}[ _-]?{_ANY_RANK_PATTERN}"
)
_FULL_NAME = re.compile(rf"[{_UNICODE_CARD_RANGE}]|(?:{_CARD_NAME_PATTERN})\.?(?!\S)", re.IGNORECASE)
_SPELLING = re.compile(rf"{_FULL_NAME.pattern}|[^ {_UNICODE_CARD_RANGE}]+", re.IGNORECASE)
# A card whose suit symbol became `?` when the file was saved in an encoding without it.
_SUIT_LOST = re.compile(rf"{_RANK_PATTERN}\?|\?{_RANK_PATTERN}", re.IGNORECASE)
# Cards that are split or run together, as in `4 C` or `4C-5H`. A digit is required, or a word such as `Acts`
# would match.
_BADLY_SPACED = re.compile(rf"(?=.*\d)\W*({_RANK_PATTERN} ?[CDHS♣♦♥♠♧♢♡♤❤][\W_]*)++", re.IGNORECASE)


def card_words(line: str) -> list[str]:
    """Splits a line into words, keeping a name such as `Queen of Hearts` as one word."""
    found = words(line)
    if all(word.upper() in _CARD_BY_SHORT_NAME for word in found):
        return found
    return _SPELLING.findall(" ".join(found))


def parse_card(spelling: str) -> Card | None:
    """The card that this word names, or None."""
    normalised = spelling.upper().rstrip(".")
    return _CARD_BY_SHORT_NAME.get(normalised) or _CARD_BY_FULL_NAME.get(re.sub("[ _-]", "", normalised))


def has_mostly_full_names(line: list[str]) -> bool:
    """Whether most words of the line are full names of cards, or Unicode playing cards."""
    return 2 * sum(bool(_FULL_NAME.fullmatch(word)) for word in line) > len(line)


def is_title(line: list[str]) -> bool:
    """Whether the words of a line are a title or a header rather than cards, even badly written cards."""
    cards = sum(
        word.upper().rstrip(".") in _CARD_BY_SHORT_NAME or bool(_SUIT_LOST.fullmatch(word)) for word in line
    )
    ranks = sum(word.upper() + "S" in _CARD_BY_SHORT_NAME for word in line)
    if cards >= len(RANKS) or ranks > len(CARDS) // 2 or _BADLY_SPACED.fullmatch(" ".join(line)):
        return False
    if cards == 1 and len(line) == 2:  # such as "As dealt", where "As" reads as the ace of spades
        return True
    return not line or 2 * cards < len(line)


def deck_of(tokens: Iterable[tuple[int, str]], line: int) -> Deck:
    """The deck that these words spell, each given with its line. `line` is where the deck begins."""
    cards: dict[Card, None] = {}
    for number, word in tokens:
        card = parse_card(word)
        if card is None:
            raise UnknownCard(word, line=number)
        if card in cards:
            raise RepeatedCard(card, line=number)
        cards[card] = None
    try:
        return Deck(tuple(cards))
    except MissingCards as error:
        error.line = line
        raise
