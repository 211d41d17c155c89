"""Reads decks of 52 cards, as text or as JSON."""

import os
from collections.abc import Iterator
from contextlib import suppress
from typing import BinaryIO

from aces_up.core.cards import CARDS
from aces_up.core.deals import Deck
from aces_up.core.errors import BadInput, MissingCards, RepeatedCard, UnknownCard
from aces_up.formats import errors
from aces_up.formats.cards import card_words, deck_of, has_mostly_full_names, is_title, parse_card
from aces_up.formats.chatter import KEY_ANYWHERE
from aces_up.formats.objects import deck_in_object, lines_and_objects
from aces_up.formats.text import MEGABYTE, check_size, lines, normalised_text, words

MAX_MEGABYTES = 100

NumberedLines = Iterator[tuple[int, list[str]]]  # the words of each line, with its number
NumberedWords = list[tuple[int, str]]  # words, each with its line


def read_deck(file: BinaryIO, last_first: bool = False) -> Deck:
    """The deck in a file that should hold just one."""
    decks = read_decks(file, last_first)
    deck = next(decks)
    if next(decks, None):
        raise errors.SeveralDecks
    return deck


def read_decks(file: BinaryIO, last_first: bool = False) -> Iterator[Deck]:
    """Each deck in a file, as soon as it is read."""
    with suppress(OSError):  # A pipe has no size. `_words_by_line` also checks the size as it reads.
        check_size(os.fstat(file.fileno()).st_size, MAX_MEGABYTES)
    # The title's first word that is not a card. An error in the first deck quotes it, as it may be a misspelt
    # card.
    skipped_word: NumberedWords = []
    try:
        for deck in _group_into_decks(_skip_title(_words_by_line(file), skipped_word)):
            skipped_word.clear()
            yield Deck(deck.cards[::-1]) if last_first else deck
    except MissingCards as error:
        if skipped_word:  # The skipped word may have been meant as the missing card.
            number, word = skipped_word[0]
            raise errors.MissingBelowTitle(error.cards, word, line=number) from None
        raise


def _words_by_line(file: BinaryIO) -> NumberedLines:
    """The words of each line. A JSON object is turned into one line of its cards."""
    for number, part, size in lines_and_objects(lines(file)):
        check_size(size, MAX_MEGABYTES)
        if isinstance(part, BadInput):
            raise part
        if isinstance(part, dict):
            yield number, [str(card) for card in deck_in_object(part, number).cards]
        else:
            yield number, _without_label(number, part)


def _without_label(number: int, line: str) -> list[str]:
    """The words of a line, without a label: `Here is my deck:`, or any other before a whole deck."""
    text = normalised_text(line.partition("#")[0])
    if ":" not in text and "=" not in text:
        return card_words(text)
    for key in KEY_ANYWHERE.finditer(text):
        if key[1].lower() != "deck" and words(text[key.end() :]):
            raise errors.RecordKeyInDeck(key[1].lower(), line=number)
    label, colon, rest = text.rpartition(":")
    if colon and is_title(card_words(label)):
        found = card_words(rest)
        unknown = [word for word in found if not parse_card(word)]
        has_key = KEY_ANYWHERE.search(text)
        if has_key and unknown:  # Otherwise the line could pass for a title.
            raise UnknownCard(unknown[0], line=number)
        if has_key or len(found) - len(unknown) > len(CARDS) // 2:
            return found
    return [word for word in card_words(text) if word.lower() != "deck:"]


def _skip_title(lines: NumberedLines, skipped_word: NumberedWords) -> NumberedLines:
    """Skips the title, and yields the lines after it. Adds the first skipped word to `skipped_word`."""
    title_size = 0
    # A first line such as `Ace of Spades` is a card if more names of cards follow, and otherwise a title.
    first_name_line = None
    for number, line in lines:
        has_full_names = has_mostly_full_names(line)
        if has_full_names and not first_name_line and len(line) < len(CARDS):
            first_name_line = number, line
        elif has_full_names or not is_title(line):
            if first_name_line and has_full_names:
                yield first_name_line
            yield number, line
            yield from lines
            return
        elif not skipped_word:
            skipped_word += [(number, word) for word in line if not parse_card(word)][:1]
        title_size += len(" ".join(line))
        if title_size > MEGABYTE:
            break  # So long a title means that this is not a deck file. Do not read it all.
    if first_name_line:
        yield first_name_line
    elif skipped_word:
        number, word = skipped_word[0]
        raise errors.NoDeck(word, line=number)
    else:
        raise errors.NoDeck


def _group_into_decks(lines: NumberedLines) -> Iterator[Deck]:
    """Groups the words of the lines into decks of 52 cards."""
    pending: NumberedWords = []
    after_blank_line = after_deck = False
    for number, line in lines:
        if pending and line and _starts_a_deck(line, pending, after_blank_line):
            break
        after_blank_line = not line
        for word in line:
            pending.append((number, word))
            if len(pending) == len(CARDS):
                yield deck_of(pending, pending[0][0])
                pending, after_deck = [], True
        # The line is one deck with a card too many. `deck_of` raises the error.
        if pending and len(line) == len(CARDS) + 1:
            deck_of(((number, word) for word in line), number)
    if pending:
        number, word = pending[0]
        # A few cards after a whole deck are extra cards, not a new deck.
        if after_deck and len(pending) < 4 and (extra := parse_card(word)):
            raise RepeatedCard(extra, line=number)
        deck_of(pending, number)  # The deck is incomplete, so this raises an error that names the fault.


def _starts_a_deck(line: list[str], pending: NumberedWords, after_blank_line: bool) -> bool:
    """Whether this line begins a new deck although the `pending` one is still incomplete."""
    missing = len(CARDS) - len(pending)
    if after_blank_line and len(line) > missing:
        return True
    if len(line) > len(CARDS) // 2 or (after_blank_line and missing < 4):
        pending_cards = {parse_card(word) for _, word in pending}
        is_complete = len(line) == len(set(map(parse_card, line))) == len(CARDS)
        return is_complete or (missing < 4 and parse_card(line[0]) in pending_cards)
    return False
