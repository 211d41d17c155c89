"""Cards as people and other programs spell them, and how a line of them differs from a title."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from aces_up.core.cards import CARDS, RANKS, Card
from aces_up.core.deals import Deck
from aces_up.core.errors import MissingCards, RepeatedCard, UnknownCard
from aces_up.formats.text import words

_RANK_NAMES = "TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN JACK QUEEN KING ACE"
_RANK_NAME = dict(zip(RANKS, _RANK_NAMES.split(), strict=True))
_OTHER_SYMBOLS = {"♣": "♧", "♦": "♢", "♥": "♡❤", "♠": "♤"}


def _short_spellings(card: Card) -> Iterator[str]:
    for suit in card.suit + card.suit.symbol + _OTHER_SYMBOLS[card.suit.symbol]:
        for rank in (str(card)[0], card.rank_label):
            yield from (rank + suit, suit + rank)
        if card.rank == 10:
            yield "0" + suit


def _full_spellings(card: Card) -> Iterator[str]:
    """Names, without what parts their words, and the card's own character."""
    yield unicodedata.lookup(f"PLAYING CARD {_RANK_NAME[card.rank]} OF {card.suit.name}")
    for suit in (card.suit.name, card.suit.name.removesuffix("S")):
        for rank in (str(card)[0], card.rank_label, _RANK_NAME[card.rank]):
            yield from (rank + "OF" + suit, rank + suit, suit + rank)


_SHORT = {spelling: card for card in CARDS for spelling in _short_spellings(card)}
_FULL = {spelling: card for card in CARDS for spelling in _full_spellings(card)}

_RANK = "(?:10|[2-9TJQKA])"
_ANY_RANK = f"(?:{_RANK}|{_RANK_NAMES.replace(' ', '|')})"
_SUIT = "(?:club|diamond|heart|spade)s?"
_CHARACTER = "\U0001f0a0-\U0001f0ff"
_OF = "[ _-]?of[ _-]?"
# Half a name will do, so that `Queen of Harts` is reported whole.
_NAME = rf"{_ANY_RANK}{_OF}\w+|\w+{_OF}{_SUIT}|{_ANY_RANK}[ _-]?{_SUIT}|{_SUIT}[ _-]?{_ANY_RANK}"
_IN_FULL = re.compile(rf"[{_CHARACTER}]|(?:{_NAME})\.?(?!\S)", re.IGNORECASE)
_SPELLING = re.compile(rf"{_IN_FULL.pattern}|[^ {_CHARACTER}]+", re.IGNORECASE)
_SUIT_LOST = re.compile(rf"{_RANK}\?|\?{_RANK}", re.IGNORECASE)
# Cards that are split or run together, as in `4 C` or 4C-5H. Without a digit it could be a word, like Acts.
_BADLY_SPACED = re.compile(rf"(?=.*\d)({_RANK} ?[CDHS♣♦♥♠♧♢♡♤❤][-_/. ]*)++", re.IGNORECASE)


def spellings(line: str) -> list[str]:
    """The words of a line, with a card's name as one word."""
    found = words(line)
    return found if all(word.upper() in _SHORT for word in found) else _SPELLING.findall(" ".join(found))


def card_spelt(spelling: str) -> Card | None:
    tidy = spelling.upper().rstrip(".")
    return _SHORT.get(tidy) or _FULL.get(re.sub("[ _-]", "", tidy))


def is_in_full(line: list[str]) -> bool:
    """Whether a line is mostly names of cards or their characters. One such line may still be a title."""
    return 2 * sum(bool(_IN_FULL.fullmatch(word)) for word in line) > len(line)


def is_title(line: list[str]) -> bool:
    """Whether the words of a line are a title or a header, as opposed to cards, even badly written ones."""
    cards = sum(word.upper().rstrip(".") in _SHORT or bool(_SUIT_LOST.fullmatch(word)) for word in line)
    ranks = sum(word.upper() + "S" in _SHORT for word in line)
    if cards >= len(RANKS) or ranks > len(CARDS) // 2 or _BADLY_SPACED.fullmatch(" ".join(line)):
        return False
    return 2 * cards < max(len(line), 1) or (cards, len(line)) == (1, 2)  # the latter, as in "As dealt"


def deck_of(spelt: Iterable[tuple[int, str]], line: int) -> Deck:
    """The deck that these words spell, each given with its line. `line` is where the deck begins."""
    cards: dict[Card, None] = {}
    for number, word in spelt:
        card = card_spelt(word)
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
