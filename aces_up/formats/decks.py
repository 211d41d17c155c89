"""Reads decks of 52 cards, first card first."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import BinaryIO

from aces_up.core import errors
from aces_up.core.cards import CARDS, RANKS, Card
from aces_up.core.deals import Deck
from aces_up.formats.text import MEGABYTE, lines, words

MOST_MEGABYTES = 100

_OUTLINED = {"♣": "♧", "♦": "♢", "♥": "♡❤", "♠": "♤"}
_SPELLINGS = {
    spelling: card
    for card in CARDS
    for rank in (str(card)[0], card.rank_label)
    for suit in card.suit + card.suit.symbol + _OUTLINED[card.suit.symbol]
    for spelling in (rank + suit, suit + rank)
}

_RANK = "(?:10|[2-9TJQKA])"
_SUIT_LOST = re.compile(rf"{_RANK}[?\ufffd]|[?\ufffd]{_RANK}", re.IGNORECASE)
# Cards that are split or run together, as in `4 C` or 4C-5H. Without a digit it could be a word, like Acts.
_BADLY_SPACED = re.compile(rf"(?=.*\d)({_RANK} ?[CDHS♣♦♥♠♧♢♡♤❤][-_/. ]*)++", re.IGNORECASE)


def card_spelt(word: str) -> Card | None:
    return _SPELLINGS.get(word.upper().rstrip("."))


def is_title(line: list[str]) -> bool:
    """Whether the words of a line are a title or a header, as opposed to cards, even badly written ones."""
    cards = sum(bool(card_spelt(word) or _SUIT_LOST.fullmatch(word)) for word in line)
    ranks = sum(card_spelt(word + "S") is not None for word in line)
    if cards >= len(RANKS) or ranks > len(CARDS) // 2 or _BADLY_SPACED.fullmatch(" ".join(line)):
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


def read_decks(file: BinaryIO, last_first: bool = False) -> Iterator[Deck]:
    """Each deck in a file, as soon as it is read."""
    return (Deck(deck.cards[::-1]) if last_first else deck for deck in _listed(file))


def _listed(file: BinaryIO) -> Iterator[Deck]:
    with suppress(OSError):  # Not every stream has a size; the count below covers the others.
        _check_size(os.fstat(file.fileno()).st_size)
    pending: list[tuple[int, str]] = []
    begun = after_break = False
    count = title_size = 0
    for number, line, size in lines(file):
        _check_size(size)
        spelt = [word for word in words(line) if word.lower() != "deck:"]
        if not spelt:
            after_break = True
            continue
        if not begun and is_title(spelt):
            if (title_size := title_size + len(line)) > MEGABYTE:
                break  # This is some other text, and may be long.
            continue
        if pending and _starts_a_deck(spelt, pending, after_break):
            break
        begun, after_break = True, False
        for word in spelt:
            pending.append((number, word))
            if len(pending) == len(CARDS):
                yield deck_of(pending, pending[0][0])
                pending, count = [], count + 1
        if pending and len(spelt) == len(CARDS) + 1:  # one card too many, not the start of a deck
            deck_of(((number, word) for word in spelt), number)
    if pending:
        line_number, word = pending[0]
        if count and len(pending) < 4 and (extra := card_spelt(word)):  # less than a row after a whole deck
            raise errors.RepeatedCard(extra, line=line_number)
        deck_of(pending, line_number)  # It is short, so this names what is wrong with it.
    if not begun:
        raise errors.NoDeck


def read_deck(file: BinaryIO, last_first: bool = False) -> Deck:
    """The deck in a file that should hold just one."""
    decks = read_decks(file, last_first)
    deck = next(decks)
    if next(decks, None):
        raise errors.SeveralDecks
    return deck


def _starts_a_deck(spelt: list[str], pending: list[tuple[int, str]], after_break: bool) -> bool:
    """Whether a line begins another deck although the last one is short. The fault is then in that one."""
    room = len(CARDS) - len(pending)
    if after_break and len(spelt) > room:
        return True
    if len(spelt) > len(CARDS) // 2 or (after_break and room < 4):
        held = {card_spelt(word) for _, word in pending}
        is_whole = len(spelt) == len(set(map(card_spelt, spelt))) == len(CARDS)
        return is_whole or (room < 4 and card_spelt(spelt[0]) in held)
    return False


def _check_size(size: int) -> None:
    if size > MOST_MEGABYTES * MEGABYTE:
        raise errors.TooLarge(MOST_MEGABYTES)
