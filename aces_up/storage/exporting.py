"""Exports the history as JSON, with one game on each line.

Other programs read every line as a game, so puzzles cannot have lines of their own. They are spread over the
games' lines instead.
"""

import json
import math
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice

from aces_up.core.state import new_game
from aces_up.formats.codes import SentGame, code_of
from aces_up.model.game import Game
from aces_up.model.merging import origin_of
from aces_up.model.storage_errors import DamagedGame, StorageError
from aces_up.storage import friends_games, rows, schema
from aces_up.storage.copies import OF_ORIGIN
from aces_up.storage.database import Database
from aces_up.storage.history import PLAYED, latest_row

Json = dict[str, object]

_STATE_COLUMNS = ("uid", "moves", "cursor", "second_guessed", "begun", "helped", "updated", "late")
# The columns that go under the key `saved`. The row's other columns are among the line's top-level keys.
GAME_COLUMNS = (
    *_STATE_COLUMNS,
    *("seconds", "practice", "score", "outcome", "ended", "clean"),
    *("first_moves", "first_score", "first_helped", "first_ended"),
    *("skill_par", "skill_cost", "skill_stake", "skill_marks", "skill_choices", "skill_outdated"),
    *("reopened", "clock_shift", "counts_apart"),
)
PUZZLE_COLUMNS = (
    *_STATE_COLUMNS,
    *("rules", "deal", "cards", "start", "grade", "rated", "slipped", "solved", "given_up"),
    *("kind", "day", "subject", "verdict", "decided", "decided_late"),
)
# A deal on which the player only asked for help has no line. Its cards are exported, so that playing it on
# another computer does not count as unaided.
_SELECT_SEEN_DECKS = f"""SELECT cards FROM (
    SELECT cards FROM seen_decks UNION SELECT cards FROM games WHERE helped AND NOT {PLAYED}
) WHERE typeof(cards) = 'text' ORDER BY cards"""
_SELECT_SEEN_RECORDS = """SELECT cards, moves FROM seen_records
    WHERE typeof(cards) = 'text' AND typeof(moves) = 'text' ORDER BY cards, moves"""


def latest_line(database: Database) -> Json | None:
    row = latest_row(database)
    if not row:
        return None
    with database.reading() as connection:
        return _export_line(connection, row)


def every_line(database: Database) -> Iterator[Json]:
    """A line for each game, oldest first, with the puzzles and the tips and lessons already seen.

    If any rows are damaged, `DamagedGame` is raised after the last line.
    """
    damaged: list[DamagedGame] = []
    with database.reading() as connection:
        ((game_count, puzzle_count),) = connection.execute(
            f"SELECT count(*), (SELECT count(*) FROM puzzles) FROM games WHERE {PLAYED}"
        )
        share = math.ceil(puzzle_count / max(game_count, 1))
        seen = _non_empty(
            seen=[name for (name,) in connection.execute(rows.SELECT_SEEN)],
            seen_decks=[cards for (cards,) in connection.execute(_SELECT_SEEN_DECKS)],
            seen_records=[list(row) for row in connection.execute(_SELECT_SEEN_RECORDS)],
        )
        puzzles = rows.undamaged(
            connection.execute(f"{rows.SELECT_PUZZLES} ORDER BY id"), _puzzle_as_json, damaged
        )
        games = connection.execute(f"{rows.SELECT_GAMES} WHERE {PLAYED} ORDER BY id")
        for line in rows.undamaged(games, partial(_export_line, connection), damaged):
            yield line | _non_empty(puzzles=list(islice(puzzles, share))) | seen
            seen = {}
        rest = _non_empty(puzzles=list(puzzles)) | seen
        if rest:
            yield _line_without_game() | rest
    if damaged:
        raise damaged[0]


def lines_of(database: Database, games: Sequence[str], attempts: Sequence[str]) -> list[str]:
    """An export of only the games and the attempts at puzzles that have these uids."""

    with suppress(StorageError), database.reading() as connection:
        return [json.dumps(line) for line in _lines_with_uids(connection, games, attempts)]
    return []


def _lines_with_uids(
    connection: sqlite3.Connection, games: Sequence[str], attempts: Sequence[str]
) -> list[Json]:
    def exported(select: str, uids: Sequence[str], as_json: Callable[[sqlite3.Row], Json]) -> list[Json]:
        query, origins = f"{select} WHERE {OF_ORIGIN} ORDER BY uid", dict.fromkeys(map(origin_of, uids))
        found = [row for origin in origins for row in connection.execute(query, {"origin": origin})]
        return list(rows.undamaged(found, as_json))

    lines = exported(rows.SELECT_GAMES, games, partial(_export_line, connection))
    if puzzles := exported(rows.SELECT_PUZZLES, attempts, _puzzle_as_json):
        lines = lines or [_line_without_game()]
        lines[0]["puzzles"] = puzzles
    return lines


def _line_without_game() -> Json:
    """A deal with no moves, to which the rest is attached when there is no game."""
    return _game_as_json(Game(new_game(1))) | {"saved": None}


def _non_empty(**lists: object) -> Json:
    return {key: values for key, values in lists.items() if values}


def _game_as_json(game: Game) -> Json:
    record, position = game.record, game.state_to_show.position
    return {
        "rules": record.rules.name,
        "deal": record.deck.number,
        "deck": [str(card) for card in record.deck.cards],
        "moves": [str(move) for move in record.moves],
        "status": position.status,
        "score": position.score,
        "seconds": round(game.seconds, 1),
        "level": game.level,
        "daily": game.daily and game.daily.isoformat(),
        "record": str(record),
        "code": code_of(SentGame(record, game.daily)),
    }


def _export_line(connection: sqlite3.Connection, row: sqlite3.Row) -> Json:
    saved = {"format": schema.VERSION, "in_progress": row["seat"] is not None}
    game = rows.game_of(row)
    line = _game_as_json(game) | {"saved": saved | {name: row[name] for name in GAME_COLUMNS}}
    if friends := friends_games.stored_with(connection, game.record):
        line["friend"] = friends.as_json()
    return line


def _puzzle_as_json(row: sqlite3.Row) -> Json:
    rows.puzzle_of(row)  # Raises if it is damaged.
    return {name: row[name] for name in PUZZLE_COLUMNS}
