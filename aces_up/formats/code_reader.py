"""Finds a code in a message, checks it and unpacks it. `codes` has the format."""

import re
from datetime import date, timedelta

from aces_up.core.deals import Deck
from aces_up.core.errors import BadDealNumber
from aces_up.core.moves import Move
from aces_up.core.position import Position
from aces_up.core.record import MAX_MOVES, Record
from aces_up.core.refusals import Refused
from aces_up.core.rules import RULE_SETS
from aces_up.formats import codes, errors
from aces_up.formats.codes import Sent, SentFive, SentGame, SentPuzzle
from aces_up.formats.packing import DIGITS, Unpacker, from_digits
from aces_up.formats.text import plain_text

_LONGEST_CODE = 40_000  # more characters than `MAX_MOVES` moves can take
_CODE_WITH_A_BAD_START = re.compile(r"(?:.?ces1|a.?es1|ac.?s1|ace.?1|aces.?(?=[a-z]{0,30}[0-9]))[0-9a-z]{16}")
# The next piece of a code that a narrow window or a mail program has broken, after any mark of a quotation.
_NEXT_PIECE = re.compile(r"[\s>|│\\-]{1,200}([0-9a-z]+)")
_MOST_PIECES = 8


def holds_code(text: str) -> bool:
    """Whether the text has a word that is meant as a code, even a damaged one."""
    text = plain_text(text).lower()
    return bool(codes.CODE.search(text) or _CODE_WITH_A_BAD_START.search(text))


def find_code(text: str) -> Sent:
    """What the code in a message holds. Raises `BadInput` if there is none, or it cannot be read."""
    return _read(checked_code(text)[: -codes.CHECK_LENGTH])


def checked_code(text: str) -> str:
    """The last code in a message, since an answer often quotes the one that it answers.

    Raises `NoCode` or `DamagedCode`.
    """
    text = plain_text(text).lower()
    found = list(codes.CODE.finditer(text))
    if not found:
        raise errors.DamagedCode if holds_code(text) else errors.NoCode
    code = found[-1][0]
    end = found[-1].end()
    for _ in range(_MOST_PIECES):
        if len(code) > _LONGEST_CODE:
            break
        body = code[: -codes.CHECK_LENGTH]
        if code == body + codes.check_of(body):
            return code
        if not (piece := _NEXT_PIECE.match(text, end)):
            break
        code += piece[1]
        end = piece.end()
    raise errors.DamagedCode


def _read(body: str) -> Sent:
    """What a code holds, once its check has passed. Only a code that no release made can still be damaged."""
    if not body.startswith(codes.PREFIX):
        raise errors.NewerCode
    digits = body.removeprefix(codes.PREFIX)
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
    kind = _unpack_name(unpacker, codes.KINDS)
    rules = RULE_SETS[_unpack_name(unpacker, codes.RULE_NAMES)]
    if kind == "five":
        return SentFive(rules, _unpack_day(unpacker))
    day = _unpack_day(unpacker) if kind == "daily" else None
    deck = _unpack_deck(unpacker)
    record = Record(deck, rules, _unpack_moves(unpacker, Position.opening(deck.cards, rules)))
    return SentPuzzle(record) if kind == "puzzle" else SentGame(record, day)


def _unpack_name(unpacker: Unpacker, names: tuple[str, ...]) -> str:
    index = unpacker.one_of(codes.PLACES_IN_A_LIST)
    if index >= len(names):
        raise errors.NewerCode
    return names[index]


def _unpack_day(unpacker: Unpacker) -> date:
    return codes.FIRST_DAY + timedelta(unpacker.one_of(codes.DAYS))


def _unpack_deck(unpacker: Unpacker) -> Deck:
    form = _unpack_name(unpacker, codes.DEAL_FORMS)
    if form == "deck":
        left = list(codes.SORTED_CARDS)
        return Deck(tuple(left.pop(unpacker.one_of(len(left))) for _ in codes.SORTED_CARDS))
    length = unpacker.one_of(codes.MOST_DIGITS) + 1
    return Deck.numbered(f"{form}{unpacker.one_of(10**length)}")


def _unpack_moves(unpacker: Unpacker, position: Position) -> tuple[Move, ...]:
    count = unpacker.one_of(codes.MOVE_COUNTS)
    if count > MAX_MOVES:
        raise errors.TooManyMoves(MAX_MOVES)
    moves = []
    for _ in range(count):
        candidates, weights = codes.candidate_moves(position)
        if not candidates:
            raise errors.DamagedCode
        moves.append(candidates[unpacker.weighted(weights)])
        position = position.play(moves[-1])
    return tuple(moves)
