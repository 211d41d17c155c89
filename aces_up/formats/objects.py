"""Decks and records as JSON objects, of one line or several."""

import json
import re
from collections.abc import Iterator
from typing import Any, BinaryIO

from aces_up.core.deals import Deck
from aces_up.core.errors import BadDealNumber, BadInput
from aces_up.core.record import Record
from aces_up.formats import errors
from aces_up.formats.draft import Draft
from aces_up.formats.encoding import REPLACED
from aces_up.formats.text import MEGABYTE, lines
from aces_up.formats.values import KEYS, Value, deck_in, moves_in, record_of, rules_in

MOST_MEGABYTES = 10  # of one game: over half a million moves as JSON, and more as a record

JsonObject = dict[str, Any]

_OPENING = re.compile(r'\s*\{\s*"\w+"\s*:')  # A brace alone may be a bracket round cards.


def lines_and_objects(file: BinaryIO) -> Iterator[tuple[int, str | JsonObject | BadInput, int]]:
    """As `lines`, but the lines of a JSON object give way to the object, or to what is wrong with it."""
    held: Value = []
    start = depth = size = 0
    brace = ""  # the line before, if it is just a brace
    for number, line, size in lines(file):
        spaced = line.replace("\xa0", " ").replace(REPLACED, " ")  # JSON allows only ordinary spaces.
        if held and number != held[-1][0] and line.startswith("{"):  # The object before is cut short.
            yield held[0][0], _parsed(held), size
            held = []
        if not held:
            if not _OPENING.match(brace + spaced):
                brace = "{" if spaced.strip() == "{" else ""
                yield number, line, size
                continue
            held, start, depth, brace = [(number - len(brace), brace)], size, len(brace), ""
        if not spaced.lstrip().startswith("#"):
            held.append((number, spaced))
            depth += line.count("{") - line.count("}")
        is_too_large = size - start > MOST_MEGABYTES * MEGABYTE
        if depth <= 0 or is_too_large:
            first = held[0][0]
            yield first, errors.TooLarge(MOST_MEGABYTES, line=first) if is_too_large else _parsed(held), size
            held = []
    if held:
        yield held[0][0], _parsed(held), size


def record_in_object(found: JsonObject, line: int) -> Record:
    """The game under `record`, or else under the keys of a record. If both are there, they must agree."""
    values = _values(found, line)
    if found.get("record") is None:
        # Another key may be a misspelt one, or show that this is a report on a game, and not the game.
        others = [key for key in found if key not in (*KEYS, "cards")]
        if others and not {"rules", "moves"} <= values.keys():
            raise errors.UnknownKey(others[0], line=line)
        return record_of(values)
    draft = Draft()
    for text in _text(found["record"]).split("\n"):
        draft.add(line, text)
    record = draft.record()
    if "rules" in values and rules_in(values) != record.rules:
        raise errors.RecordAndKeyDiffer("rules", line=line)
    if values.keys() & {"deal", "deck"} and deck_in(values).cards != record.deck.cards:
        raise errors.RecordAndKeyDiffer("deal" if "deal" in values else "deck", line=line)
    if "moves" in values and tuple(move for _, move in moves_in(values)) != record.moves:
        raise errors.RecordAndKeyDiffer("moves", line=line)
    return record


def deck_in_object(found: JsonObject, line: int) -> Deck:
    if found.get("record") is not None:
        return record_in_object(found, line).deck
    values = _values(found, line)
    if not values.keys() & {"deal", "deck"}:
        raise errors.NoDeck(next(iter(found)), line=line)
    return deck_in(values)


def _parsed(held: Value) -> JsonObject | BadInput:
    text = "".join(piece for _, piece in held).strip().rstrip(",;")
    line = held[0][0]
    try:
        found: JsonObject = json.loads(text, object_pairs_hook=_with_lower_case_keys)
    except errors.RepeatedKey as error:
        return errors.RepeatedKey(error.key, line=line)
    except json.JSONDecodeError as error:
        return errors.BadJson(text[error.pos :], line=line)
    except (ValueError, RecursionError):  # a number or a nesting beyond all reason
        return errors.BadJson(text, line=line)
    return found


def _with_lower_case_keys(pairs: list[tuple[str, Any]]) -> JsonObject:
    found: JsonObject = {}
    for key, value in pairs:
        if key.lower() in found:
            raise errors.RepeatedKey(key)
        found[key.lower()] = value
    return found


def _values(found: JsonObject, line: int) -> dict[str, Value]:
    given = {"deck": found.get("cards")} | {key: found[key] for key in KEYS if key in found}
    if (deal := given.get("deal")) is not None and not isinstance(deal, str) and not str(deal).isdigit():
        raise BadDealNumber(str(deal), line=line)  # As text, 2.0 would be deal 20.
    return {
        key: [(line, text) for text in _text(value).split("\n")]
        for key, value in given.items()
        if value is not None
    }


def _text(value: object) -> str:
    return " ".join(map(_word, value)) if isinstance(value, list) else str(value)


def _word(item: object) -> str:
    """An item of a list. Other programs may give a card as an object."""
    if isinstance(item, dict) and "suit" in item and (rank := item.get("rank", item.get("value"))):
        return f"{rank}{item['suit']}"
    return str(item)
