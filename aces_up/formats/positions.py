"""Reads a position as a player at a real table sees it: the piles, the reserve and the discards."""

import re
from collections import deque
from typing import BinaryIO

from aces_up.core.cards import CARDS, Card, Suit
from aces_up.core.errors import UnknownCard
from aces_up.core.moves import PILES
from aces_up.core.position import ROWS, Cards, Position
from aces_up.formats import errors
from aces_up.formats.cards import card_words, parse_card
from aces_up.formats.records import records_in
from aces_up.formats.text import check_size, normalised_text, start_and_lines, words
from aces_up.formats.values import ValueLines, parse_rules

_KEY = re.compile(
    r"""(?<![^\W_])(rules|piles|reserve|discards|to[ _-]?come)(?:, top card last)?["'‘’“”*]*\s*[:=]"""
    r"""|^\W{0,3}(rules|piles|reserve|discards|to[ _-]?come)["']?[,;\t]""",
    re.IGNORECASE | re.MULTILINE,
)
_OTHER_KEY = re.compile(r"\W*([^\W\d][\w ]*):")
_LEAD_IN = re.compile(r"\b(?:in )?the *$", re.IGNORECASE)  # as in the review's `in the reserve: 8♥`
_NO_CARD = {"gap", "empty", "none", "tyhjä", "-", "–", "—"}


def read_position(file: BinaryIO) -> Position:
    """The position that a file gives, or else the one at the end of its record.

    The stock of a given position is sorted, since its order is not known.
    """
    start, all_lines = start_and_lines(file)
    if not _is_position(start):
        return deque(records_in(start, all_lines), maxlen=1)[0].end()
    values: dict[str, ValueLines] = {}
    for number, line, size in all_lines:
        check_size(size, 1)
        _add_line(values, number, normalised_text(line.partition("#")[0]))
    return _position_of(values)


def _name_of(key: re.Match[str]) -> str:
    return re.sub("^to.?", "to ", (key[1] or key[2]).lower())


def _is_position(text: str) -> bool:
    uncommented = normalised_text(re.sub("#.*", "", text))
    return any(_name_of(key) == "piles" for key in _KEY.finditer(uncommented)) and not re.search(
        r"""\b(?:deal|deck|moves)["']?\s*:""", uncommented, re.IGNORECASE
    )


def _add_line(values: dict[str, ValueLines], number: int, line: str) -> None:
    """Puts each part of a line under its key. Words before the first key of all are a title."""
    keys = list(_KEY.finditer(line))
    ends = [*(key.start() for key in keys), len(line)]
    before = _LEAD_IN.sub("", line[: ends[0]])
    other = _OTHER_KEY.match(before)
    if other and (values or re.match(r"r\w*l", other[1], re.IGNORECASE)) and words(before[other.end() :]):
        raise errors.UnknownPositionKey(other[1], line=number)
    if values and words(before):
        values[next(reversed(values))].append((number, before))
    for key, end in zip(keys, ends[1:], strict=True):
        if (name := _name_of(key)) in values:
            raise errors.RepeatedKey(name, line=number)
        values[name] = [(number, _LEAD_IN.sub("", line[key.end() : end]))]


def _position_of(values: dict[str, ValueLines]) -> Position:
    rules = parse_rules(values)
    listed: set[Card] = set()
    piles = tuple(_cards_in([pile], listed) for pile in _split_into_piles(values["piles"]))
    reserve = _cards_in(values.get("reserve", []), listed)
    if reserve and not rules.reserve:
        raise errors.ReserveOfOtherRules(rules.name, line=values["reserve"][0][0])
    if len(reserve) > 1:
        raise errors.ReserveOverfull(line=values["reserve"][0][0])
    discards = _cards_in(values.get("discards", []), listed)
    stock = _cards_in(values.get("to come", []), listed)
    rest = tuple(card for card in CARDS if card not in listed)
    match "discards" in values, "to come" in values:
        case False, False:
            raise errors.NoDiscards
        case True, False:
            stock = rest
        case False, True:
            discards = rest
        case _ if rest:
            raise errors.CardsNotListed(rest)
    position = Position(rules, piles, tuple(sorted(stock)), discards, reserve[0] if reserve else None)
    _check_is_possible(position, are_discards_listed="discards" in values)
    return position


def _split_into_piles(value: ValueLines) -> ValueLines:
    """The text of each pile. Piles stand between bars, or else each on a line of its own."""
    if any("|" in text for _, text in value):
        line = value[0][0]
        piles = [(line, text) for text in " ".join(text for _, text in value).split("|")]
    else:
        piles = [(line, text) for line, text in value if words(text)]
    if len(piles) != len(PILES):
        raise errors.WrongPileCount(len(piles), line=value[0][0])
    return piles


def _cards_in(value: ValueLines, listed: set[Card]) -> Cards:
    """The cards of a value, which are also added to `listed`."""
    cards = []
    for line, text in value:
        for word in card_words(text):
            if word.lower().rstrip(".") in _NO_CARD:
                continue
            if (card := parse_card(word)) is None:
                raise UnknownCard(word, line=line)
            if card in listed:
                raise errors.CardStandsTwice(card, line=line)
            listed.add(card)
            cards.append(card)
    return tuple(cards)


def _check_is_possible(position: Position, are_discards_listed: bool) -> None:
    for suit in Suit:
        highest = max(
            (card for card in CARDS if card.suit == suit and card not in position.stock), default=None
        )
        if highest and highest in position.discards:
            raise errors.NeverBeaten(highest) if are_discards_listed else errors.CardsNotListed((highest,))
    if len(position.stock) % len(PILES) or position.rows_left == ROWS:
        raise errors.WrongStockCount(position.stock)
    for pile in PILES:
        if len(position.piles[pile]) > position.row:
            raise errors.PileTooHigh(pile, len(position.piles[pile]), position.row)
