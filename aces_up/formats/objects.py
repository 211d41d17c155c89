"""Decks and records as JSON objects, of one line or several."""

import json
import re
from collections.abc import Iterator
from typing import Any

from aces_up.core.deals import Deck
from aces_up.core.errors import BadDealNumber, BadInput
from aces_up.core.record import MAX_MOVES, Record
from aces_up.formats import errors
from aces_up.formats.chatter import pieces_of
from aces_up.formats.draft import RecordDraft
from aces_up.formats.text import MEGABYTE, Lines
from aces_up.formats.values import (
    KEYS,
    ValueLines,
    move_words,
    parse_deck,
    parse_moves,
    parse_rules,
    record_of,
)

MAX_MEGABYTES = 10  # for one game

JsonObject = dict[str, Any]

# The start of a JSON object. A key is required, since a brace alone may just enclose a list of cards.
_OBJECT_START = re.compile(r'\s*\{\s*"\w+"\s*:')


def lines_and_objects(lines: Lines) -> Iterator[tuple[int, str | JsonObject | BadInput, int]]:
    """The same lines, but those of a JSON object are replaced by the parsed object, or by its error."""
    object_lines: ValueLines = []
    # `start` is the count of characters read when the object began, and `depth` its open braces.
    start = depth = size = 0
    brace = ""  # "{" if the previous line was only an opening brace
    for number, line, size in lines:
        # JSON allows only ordinary spaces.
        spaced = line.replace("\xa0", " ")
        # A new object begins, so the previous one was cut short.
        if object_lines and number != object_lines[-1][0] and line.startswith("{"):
            yield object_lines[0][0], _parse_object(object_lines), size
            object_lines = []
        if not object_lines:
            if not _OBJECT_START.match(brace + spaced):
                brace = "{" if spaced.strip() == "{" else ""
                yield number, line, size
                continue
            first_line = number - 1 if brace else number
            object_lines = [(first_line, brace)]
            start = size
            depth = brace.count("{")
            brace = ""
        if not spaced.lstrip().startswith("#"):
            object_lines.append((number, spaced))
            depth += line.count("{") - line.count("}")
        first_line = object_lines[0][0]
        if size - start > MAX_MEGABYTES * MEGABYTE:
            yield first_line, errors.TooLarge(MAX_MEGABYTES, line=first_line), size
            object_lines = []
        elif depth <= 0:
            yield first_line, _parse_object(object_lines), size
            object_lines = []
    if object_lines:
        yield object_lines[0][0], _parse_object(object_lines), size


def record_in_object(found: JsonObject, line: int, most_moves: int | None = MAX_MOVES) -> Record:
    """The game under `record`, or else under the keys of a record. If both are there, they must agree."""
    if most_moves is not None and _count_of_moves(found.get("moves") or []) > most_moves:
        raise errors.TooManyMoves(most_moves, line=line)
    values = _record_values(found, line)
    if found.get("record") is None:
        # An unknown key may be a misspelt one, or mean that this is a report about a game and not a game.
        others = [key for key in found if key not in (*KEYS, "cards")]
        if others and not {"rules", "moves"} <= values.keys():
            raise errors.UnknownKey(others[0], line=line)
        return record_of(values)
    draft = RecordDraft(most_moves)
    for text in _json_value_as_text(found["record"]).split("\n"):
        for piece in pieces_of(text):
            draft.add(line, piece)
    record = draft.record()
    if "rules" in values and parse_rules(values) != record.rules:
        raise errors.RecordAndKeyDiffer("rules", line=line)
    if values.keys() & {"deal", "deck"} and parse_deck(values).cards != record.deck.cards:
        raise errors.RecordAndKeyDiffer("deal" if "deal" in values else "deck", line=line)
    if "moves" in values and tuple(move for _, move in parse_moves(values)) != record.moves:
        raise errors.RecordAndKeyDiffer("moves", line=line)
    return record


def deck_in_object(found: JsonObject, line: int) -> Deck:
    if found.get("record") is not None:
        return record_in_object(found, line).deck
    values = _record_values(found, line)
    if not values.keys() & {"deal", "deck"}:
        raise errors.NoDeck(next(iter(found)), line=line)
    return parse_deck(values)


def _count_of_moves(moves: object) -> int:
    if isinstance(moves, list) and len(moves) > MAX_MOVES:  # Long lists are not joined just to be counted.
        return len(moves)
    return sum(len(move_words(text)) for text in _json_value_as_text(moves).split("\n"))


def _parse_object(object_lines: ValueLines) -> JsonObject | BadInput:
    text = "".join(piece for _, piece in object_lines).strip().rstrip(",;")
    line = object_lines[0][0]
    try:
        found: JsonObject = json.loads(text, object_pairs_hook=_with_lower_case_keys)
    except errors.RepeatedKey as error:
        return errors.RepeatedKey(error.key, line=line)
    except json.JSONDecodeError as error:
        return errors.BadJson(text[error.pos :], line=line)
    except (ValueError, RecursionError):  # a number that is too long, or nesting that is too deep
        return errors.BadJson(text, line=line)
    return found


def _with_lower_case_keys(pairs: list[tuple[str, Any]]) -> JsonObject:
    found: JsonObject = {}
    for key, value in pairs:
        if key.lower() in found:
            raise errors.RepeatedKey(key)
        found[key.lower()] = value
    return found


def _record_values(found: JsonObject, line: int) -> dict[str, ValueLines]:
    """The object's record keys, in the same form as from text. `cards` is another name for `deck`."""
    given = {"deck": found.get("cards")} | {key: found[key] for key in KEYS if key in found}
    deal = given.get("deal")
    if deal is not None and not isinstance(deal, str) and not str(deal).isdigit():
        raise BadDealNumber(str(deal), line=line)  # Converted to text, 2.0 would be read as deal 20.
    return {
        key: [(line, text) for text in _json_value_as_text(value).split("\n")]
        for key, value in given.items()
        if value is not None
    }


def _json_value_as_text(value: object) -> str:
    return " ".join(map(_list_item_as_word, value)) if isinstance(value, list) else str(value)


def _list_item_as_word(item: object) -> str:
    """One item of a JSON list as a word. Other programs may give a card as an object with rank and suit."""
    if isinstance(item, dict) and "suit" in item and (rank := item.get("rank", item.get("value"))):
        return f"{rank}{item['suit']}"
    return str(item)
