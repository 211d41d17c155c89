"""Reads decks of 52 cards, as text or as JSON."""

import os
from collections.abc import Iterator
from contextlib import suppress
from typing import BinaryIO

from aces_up.core.cards import CARDS
from aces_up.core.deals import Deck
from aces_up.core.errors import BadInput, MissingCards, RepeatedCard
from aces_up.formats import errors
from aces_up.formats.cards import card_spelt, deck_of, is_in_full, is_title, spellings
from aces_up.formats.objects import deck_in_object, lines_and_objects
from aces_up.formats.text import MEGABYTE, check_size

MOST_MEGABYTES = 100

Lines = Iterator[tuple[int, list[str]]]  # the words of each line, with its number
Spelt = list[tuple[int, str]]  # words, each with its line


def read_deck(file: BinaryIO, last_first: bool = False) -> Deck:
    """The deck in a file that should hold just one."""
    decks = read_decks(file, last_first)
    deck = next(decks)
    if next(decks, None):
        raise errors.SeveralDecks
    return deck


def read_decks(file: BinaryIO, last_first: bool = False) -> Iterator[Deck]:
    """Each deck in a file, as soon as it is read."""
    with suppress(OSError):  # Not every stream has a size; a count covers the others.
        check_size(os.fstat(file.fileno()).st_size, MOST_MEGABYTES)
    passed_over: Spelt = []  # the first word of the title that is not a card, until a deck is read
    try:
        for deck in _decks(_below_the_title(_lines(file), passed_over)):
            passed_over.clear()
            yield Deck(deck.cards[::-1]) if last_first else deck
    except MissingCards as error:
        if passed_over:  # It may have been meant for a card.
            raise errors.MissingBelowTitle(error.cards, passed_over[0][1], line=passed_over[0][0]) from None
        raise


def _lines(file: BinaryIO) -> Lines:
    """A JSON object counts as a line of its cards."""
    for number, part, size in lines_and_objects(file):
        check_size(size, MOST_MEGABYTES)
        if isinstance(part, BadInput):
            raise part
        if isinstance(part, dict):
            yield number, [str(card) for card in deck_in_object(part, number).cards]
        else:
            yield number, [word for word in spellings(part) if word.lower() != "deck:"]


def _below_the_title(lines: Lines, passed_over: Spelt) -> Lines:
    title_size = 0
    lone = None  # A line like `Ace of Spades` is a card if more of its kind follow, and otherwise a title.
    for number, line in lines:
        in_full = is_in_full(line)
        if in_full and not lone and len(line) < len(CARDS):
            lone = number, line
        elif in_full or not is_title(line):
            if lone and in_full:
                yield lone
            yield number, line
            yield from lines
            return
        elif not passed_over:
            passed_over += [(number, word) for word in line if not card_spelt(word)][:1]
        if (title_size := title_size + len(" ".join(line))) > MEGABYTE:
            break  # This is some other text, and may be long.
    if not lone:
        raise errors.NoDeck(passed_over[0][1], line=passed_over[0][0]) if passed_over else errors.NoDeck()
    yield lone


def _decks(lines: Lines) -> Iterator[Deck]:
    pending: Spelt = []
    after_break = after_deck = False
    for number, line in lines:
        if pending and line and _starts_a_deck(line, pending, after_break):
            break
        after_break = not line
        for word in line:
            pending.append((number, word))
            if len(pending) == len(CARDS):
                yield deck_of(pending, pending[0][0])
                pending, after_deck = [], True
        if pending and len(line) == len(CARDS) + 1:  # one card too many, not the start of a deck
            deck_of(((number, word) for word in line), number)
    if pending:
        number, word = pending[0]
        if after_deck and len(pending) < 4 and (extra := card_spelt(word)):  # less than a row
            raise RepeatedCard(extra, line=number)
        deck_of(pending, number)  # It is short, so this names what is wrong with it.


def _starts_a_deck(line: list[str], pending: Spelt, after_break: bool) -> bool:
    """Whether a line begins another deck although the last one is short. The fault is then in that one."""
    room = len(CARDS) - len(pending)
    if after_break and len(line) > room:
        return True
    if len(line) > len(CARDS) // 2 or (after_break and room < 4):
        held = {card_spelt(word) for _, word in pending}
        is_whole = len(line) == len(set(map(card_spelt, line))) == len(CARDS)
        return is_whole or (room < 4 and card_spelt(line[0]) in held)
    return False
