"""Reads decks of 52 cards, first card first."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import BinaryIO

from aces_up.core import errors
from aces_up.core.cards import CARDS, RANKS, Card
from aces_up.core.deals import Deck
from aces_up.core.text import MEGABYTE, lines, words

MOST_MEGABYTES = 100

_OUTLINED = {"♣": "♧", "♦": "♢", "♥": "♡❤", "♠": "♤"}
_SPELLINGS = {
    spelling: card
    for card in CARDS
    for rank in (str(card)[0], card.rank_label)
    for suit in card.suit + card.suit.symbol + _OUTLINED[card.suit.symbol]
    for spelling in (rank + suit, suit + rank)
}


def card_spelt(word: str) -> Card | None:
    return _SPELLINGS.get(word.upper().rstrip("."))


def is_title(line: list[str]) -> bool:
    """Whether the words of a line are a title or a header, as opposed to cards."""
    cards = sum(card_spelt(word) is not None for word in line)
    if cards >= len(RANKS):  # a deck with some suits lost, which must not be passed over
        return False
    return 2 * cards < max(len(line), 1) or (cards, len(line)) == (1, 2)  # the latter, as in "As dealt"


def deck_of(spelt: Iterable[tuple[int, str]], line: int) -> Deck:
    """The deck that these words spell, each given with its line. `line` is where the deck begins."""
    cards: dict[Card, None] = {}
    for number, word in spelt:
        card = card_spelt(word)
        if card is None:
            raise errors.UnknownCard(word, line=number)
        if card in cards:
            raise errors.RepeatedCard(card, line=number)
        cards[card] = None
    try:
        return Deck(tuple(cards))
    except errors.MissingCards as error:
        error.line = line
        raise


def read_decks(file: BinaryIO) -> Iterator[Deck]:
    """Each deck in a file, as soon as it is read."""
    with suppress(OSError):  # Not every stream has a size; the count below covers the others.
        _check_size(os.fstat(file.fileno()).st_size)
    pending: list[tuple[int, str]] = []
    begun = after_break = False
    for number, line, size in lines(file):
        _check_size(size)
        spelt = [word for word in words(line) if word.lower() != "deck:"]
        if not spelt or (not begun and is_title(spelt)):
            after_break = True
            continue
        if pending and _starts_a_deck(spelt, pending, after_break):
            break
        begun, after_break = True, False
        for word in spelt:
            pending.append((number, word))
            if len(pending) == len(CARDS):
                yield deck_of(pending, pending[0][0])
                pending = []
        if pending and len(spelt) == len(CARDS) + 1:  # one card too many, not the start of a deck
            deck_of(((number, word) for word in spelt), number)
    if pending:
        deck_of(pending, pending[0][0])  # It is short, so this names what is wrong with it.
    if not begun:
        raise errors.NoDeck


def read_deck(file: BinaryIO) -> Deck:
    """The deck in a file that should hold just one."""
    decks = read_decks(file)
    deck = next(decks)
    if next(decks, None):
        raise errors.SeveralDecks
    return deck


def _starts_a_deck(spelt: list[str], pending: list[tuple[int, str]], after_break: bool) -> bool:
    """Whether a line begins another deck although the last one is short. The fault is then in that one."""
    cards = {card_spelt(word) for word in spelt}
    if len(spelt) == len(cards) == len(CARDS):
        return True
    return after_break and len(pending) + len(spelt) > len(CARDS)


def _check_size(size: int) -> None:
    if size > MOST_MEGABYTES * MEGABYTE:
        raise errors.TooLarge(MOST_MEGABYTES)
