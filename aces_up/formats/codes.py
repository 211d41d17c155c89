"""A game, a puzzle or a day's five as one word. docs/internals/codes.md describes the format.

Players keep codes in their chats, so a code that a release has made must mean the same for ever.
"""

import re
import zlib
from collections.abc import Iterator
from datetime import date, timedelta
from typing import NamedTuple

from aces_up.core.cards import RANKS, Card, Suit
from aces_up.core.deals import Deck
from aces_up.core.errors import BadDealNumber
from aces_up.core.moves import PILES, Deal, Discard, Fill, FromReserve, Move, ToReserve
from aces_up.core.position import Position
from aces_up.core.record import Record
from aces_up.core.refusals import Refused
from aces_up.core.rules import RULE_SETS, Rules
from aces_up.formats import errors
from aces_up.formats.packing import DIGITS, Choice, Unpacker, from_digits, one_of, pack, to_digits
from aces_up.formats.text import MAX_MOVES, plain_text


class SentGame(NamedTuple):
    record: Record
    day: date | None = None  # if it is that day's daily deal


class SentPuzzle(NamedTuple):
    record: Record  # the game up to the puzzle


class SentFive(NamedTuple):
    rules: Rules
    day: date


Sent = SentGame | SentPuzzle | SentFive

PREFIX = "aces1"  # The digit is the version of the format.

# Codes hold places in these lists, so a new name goes at the end.
_KINDS = ("game", "daily", "puzzle", "five")
_RULE_NAMES = ("classic", "relaxed", "open-gaps", "aces-only", "firing-squad")
_DEAL_FORMS = ("", "ms", "deck")
_PLACES_IN_A_LIST = 16

_FIRST_DAY = date(2000, 1, 1)
_DAYS = 2**17
_MOST_DIGITS = 20
_MOVE_COUNTS = 2**15
_SORTED_CARDS = tuple(Card(rank, Suit(suit)) for rank in RANKS for suit in "CDHS")
# The heavier a move, the fewer characters it takes.
_WEIGHTS = {Discard: 24, Deal: 4, Fill: 2, FromReserve: 6, ToReserve: 1}

_CHECK_LENGTH = 7
_LONGEST_CODE = 40_000  # more characters than `MAX_MOVES` moves can take
_CODE = re.compile(r"(?<![0-9a-z])aces[0-9][0-9a-z]{8,}")
_CODE_WITH_A_BAD_START = re.compile(r"(?:.?ces1|a.?es1|ac.?s1|ace.?1|aces.?(?=[a-z]{0,30}[0-9]))[0-9a-z]{16}")
# The next piece of a code that a narrow window or a mail program has broken, after any mark of a quotation.
_NEXT_PIECE = re.compile(r"[\s>|│\\-]{1,200}([0-9a-z]+)")
_MOST_PIECES = 8


def code_of(sent: Sent) -> str | None:
    """The code, or None for a game of more than `MAX_MOVES` moves."""
    if not isinstance(sent, SentFive) and len(sent.record.moves) > MAX_MOVES:
        return None
    body = PREFIX + to_digits(pack(list(_choices_of(sent))))
    return body + _check_of(body)


def holds_code(text: str) -> bool:
    """Whether the text has a word that is meant as a code, even a damaged one."""
    text = plain_text(text).lower()
    return bool(_CODE.search(text) or _CODE_WITH_A_BAD_START.search(text))


def find_code(text: str) -> Sent:
    """What the last code in a message holds. An answer often quotes the code that it answers.

    Raises `BadInput` if there is none, or if the last one is damaged or from a newer release.
    """
    text = plain_text(text).lower()
    found = list(_CODE.finditer(text))
    if not found:
        raise errors.DamagedCode if holds_code(text) else errors.NoCode
    code = found[-1][0]
    end = found[-1].end()
    for _ in range(_MOST_PIECES):
        if len(code) > _LONGEST_CODE:
            break
        body = code[:-_CHECK_LENGTH]
        if code == body + _check_of(body):
            return _read(body)
        if not (piece := _NEXT_PIECE.match(text, end)):
            break
        code += piece[1]
        end = piece.end()
    raise errors.DamagedCode


def _check_of(body: str) -> str:
    return to_digits(zlib.crc32(body.encode())).rjust(_CHECK_LENGTH, DIGITS[0])


def _choices_of(sent: Sent) -> Iterator[Choice]:
    match sent:
        case SentFive(rules, day):
            kind = "five"
        case SentPuzzle(record):
            kind, rules, day = "puzzle", record.rules, None
        case SentGame(record, day):
            kind, rules = "daily" if day else "game", record.rules
    yield one_of(_PLACES_IN_A_LIST, _KINDS.index(kind))
    yield one_of(_PLACES_IN_A_LIST, _RULE_NAMES.index(rules.name))
    if day:
        yield one_of(_DAYS, (day - _FIRST_DAY).days)
    if not isinstance(sent, SentFive):
        yield from _choices_of_deck(sent.record.deck)
        yield from _choices_of_moves(sent.record)


def _choices_of_deck(deck: Deck) -> Iterator[Choice]:
    if deck.number:
        digits = deck.number.removeprefix("ms")
        yield one_of(_PLACES_IN_A_LIST, _DEAL_FORMS.index(deck.number.removesuffix(digits)))
        yield one_of(_MOST_DIGITS, len(digits) - 1)
        yield one_of(10 ** len(digits), int(digits))
        return
    yield one_of(_PLACES_IN_A_LIST, _DEAL_FORMS.index("deck"))
    left = list(_SORTED_CARDS)
    for card in deck.cards:
        yield one_of(len(left), left.index(card))
        left.remove(card)


def _choices_of_moves(record: Record) -> Iterator[Choice]:
    yield one_of(_MOVE_COUNTS, len(record.moves))
    for position, move in zip(record.positions(), record.moves, strict=False):
        candidates, weights = _candidates(position)
        index = candidates.index(move)
        yield Choice(sum(weights[:index]), weights[index], sum(weights))


def _candidates(position: Position) -> tuple[list[Move], list[int]]:
    """The moves among which a code chooses, and their weights.

    They include all the legal moves. `legal_moves` would be slower, and its order is free to change.
    """
    moves: list[Move] = [Discard(pile) for pile in position.beaten]
    if not (moves and position.rules.must_discard):
        gaps = position.gaps
        piles = [pile for pile in PILES if pile not in gaps]
        if position.stock:
            moves.append(Deal())
        moves += [Fill(pile, gap) for pile in piles for gap in gaps]
        if position.reserve:
            moves += map(FromReserve, gaps)
        elif position.rules.reserve:
            moves += map(ToReserve, piles)
    return moves, [_WEIGHTS[type(move)] for move in moves]


def _read(body: str) -> Sent:
    """What a code holds, once its check has passed. Only a code that no release made can still be damaged."""
    if not body.startswith(PREFIX):
        raise errors.NewerCode
    digits = body.removeprefix(PREFIX)
    if not set(digits) <= set(DIGITS):
        raise errors.DamagedCode
    unpacker = Unpacker(from_digits(digits))
    try:
        sent = _unpack(unpacker)
    except (BadDealNumber, Refused):
        raise errors.DamagedCode from None
    if not unpacker.is_empty:
        raise errors.DamagedCode
    return sent


def _unpack(unpacker: Unpacker) -> Sent:
    kind = _unpack_name(unpacker, _KINDS)
    rules = RULE_SETS[_unpack_name(unpacker, _RULE_NAMES)]
    if kind == "five":
        return SentFive(rules, _unpack_day(unpacker))
    day = _unpack_day(unpacker) if kind == "daily" else None
    deck = _unpack_deck(unpacker)
    record = Record(deck, rules, _unpack_moves(unpacker, Position.opening(deck.cards, rules)))
    return SentPuzzle(record) if kind == "puzzle" else SentGame(record, day)


def _unpack_name(unpacker: Unpacker, names: tuple[str, ...]) -> str:
    index = unpacker.one_of(_PLACES_IN_A_LIST)
    if index >= len(names):
        raise errors.NewerCode
    return names[index]


def _unpack_day(unpacker: Unpacker) -> date:
    return _FIRST_DAY + timedelta(unpacker.one_of(_DAYS))


def _unpack_deck(unpacker: Unpacker) -> Deck:
    form = _unpack_name(unpacker, _DEAL_FORMS)
    if form == "deck":
        left = list(_SORTED_CARDS)
        return Deck(tuple(left.pop(unpacker.one_of(len(left))) for _ in _SORTED_CARDS))
    length = unpacker.one_of(_MOST_DIGITS) + 1
    return Deck.numbered(f"{form}{unpacker.one_of(10**length)}")


def _unpack_moves(unpacker: Unpacker, position: Position) -> tuple[Move, ...]:
    count = unpacker.one_of(_MOVE_COUNTS)
    if count > MAX_MOVES:
        raise errors.TooManyMoves(MAX_MOVES)
    moves = []
    for _ in range(count):
        candidates, weights = _candidates(position)
        if not candidates:
            raise errors.DamagedCode
        moves.append(candidates[unpacker.weighted(weights)])
        position = position.play(moves[-1])
    return tuple(moves)
