"""What the player has seen of a deal outside one game or puzzle. Seeing more than it has shown is help."""

import sqlite3
from collections.abc import Sequence

from aces_up.core.deals import Deck
from aces_up.core.moves import Deal, Discard, Move
from aces_up.model.game import Game
from aces_up.model.merging import origin_of
from aces_up.model.puzzle import AttemptKind, PuzzleAttempt
from aces_up.storage import rows
from aces_up.storage.copies import OF_ORIGIN

_MOVES = "replace(CAST(moves AS TEXT), '+', '')"
_SELECT_SEEN_DECK = "SELECT 1 FROM seen_decks WHERE cards = :cards"
_SELECT_WHOLE_STOCK_WAS_SHOWN = (
    f"{_SELECT_SEEN_DECK} UNION ALL SELECT 1 FROM puzzles WHERE cards = :cards AND kind != 'mistake'"
)
_SELECT_SEEN_RECORDS = f"SELECT {_MOVES} FROM seen_records WHERE cards = :cards"
SELECT_WAS_SHOWN = f"{_SELECT_WHOLE_STOCK_WAS_SHOWN} UNION ALL {_SELECT_SEEN_RECORDS}"
SELECT_WAS_PLAYED = "SELECT 1 FROM games WHERE cards = :cards AND (begun OR helped)"
# A practice game that was played differently after a row was taken back may have gone further than its moves.
_SELECT_GAMES = f"""SELECT helped OR (practice AND second_guessed),
    coalesce(CAST(first_moves AS TEXT), {_MOVES}) FROM games WHERE cards = :cards"""
_SELECT_OTHER_ATTEMPTS = f"SELECT helped, {_MOVES} FROM puzzles WHERE cards = :cards AND NOT {OF_ORIGIN}"


def note_viewed_practice(connection: sqlite3.Connection, game: Game) -> None:
    """Store what a practice game has shown before its first move: the record that it opens with, or help."""
    cards = _cards(game.state.deck)
    moves = rows.spaced(game.moves) if game.state.position.is_over else _without_last_discards(game.moves)
    if game.helped:
        connection.execute(rows.INSERT_SEEN_DECK, (cards["cards"],))
    query = f"""SELECT 1 FROM games WHERE cards = :cards AND begun
        AND (instr({_MOVES}, :moves) = 1 OR instr(first_moves, :moves) = 1)"""
    if moves and not connection.execute(query, cards | {"moves": moves}).fetchone():
        connection.execute(rows.INSERT_SEEN_RECORD, (cards["cards"], moves))


def has_seen_more_than_game(connection: sqlite3.Connection, game: Game) -> bool:
    """Whether the player knows more of this deal than the game has shown.

    They may have played a puzzle of the deal, had help in another game of it, got further in another game,
    or opened a record that gets as far and has other moves than their own.
    """
    cards = _cards(game.state.deck)
    return (
        connection.execute(_SELECT_WHOLE_STOCK_WAS_SHOWN, cards).fetchone() is not None
        or any(_rows(moves) >= game.rows_seen for (moves,) in connection.execute(_SELECT_SEEN_RECORDS, cards))
        or any(
            helped or _rows(moves) > game.rows_seen
            for helped, moves in connection.execute(_SELECT_GAMES, cards)
        )
    )


def has_seen_more_than_puzzle(connection: sqlite3.Connection, attempt: PuzzleAttempt) -> bool:
    """Whether the player has seen this puzzle played on from its start, or has had help with it elsewhere.

    An ordinary puzzle may be from a deal that they once played, and it returns when it is failed. So only a
    record counts for those.
    """
    values = _cards(attempt.state.deck) | {"origin": origin_of(attempt.uid)}
    lines = [(False, moves) for (moves,) in connection.execute(_SELECT_SEEN_RECORDS, values)]
    if attempt.kind is AttemptKind.FIVE:
        if connection.execute(_SELECT_SEEN_DECK, values).fetchone():
            return True
        lines += connection.execute(_SELECT_GAMES, values)
        lines += connection.execute(_SELECT_OTHER_ATTEMPTS, values)
    start = rows.spaced(attempt.record.moves)
    return any(helped or _goes_past(start, moves) for helped, moves in lines)


def _goes_past(start: str, moves: str) -> bool:
    """Whether these moves reach the row in which a puzzle starts, and do more there than discard."""
    choices, given = ([move for move in line.split() if not move.startswith("x")] for line in (moves, start))
    return _rows(moves) >= _rows(start) and choices != given[: len(choices)]


def _without_last_discards(moves: Sequence[Move]) -> str:
    """The moves up to the last that is no discard. The pace makes discards in a game that is only viewed."""
    ends = [count for count, move in enumerate(moves, 1) if not isinstance(move, Discard)]
    return rows.spaced(moves[: max(ends, default=0)])


def _rows(moves: str) -> int:
    return moves.count(str(Deal()))


def _cards(deck: Deck) -> dict[str, str]:
    return {"cards": rows.spaced(deck.cards)}
