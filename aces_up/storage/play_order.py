"""The order in which games were really played, whatever the clock said.

A game keeps the clock's own times, which are the ones shown. If the clock is behind the latest game, the next
game also gets a `clock_shift` that puts it last, and later games inherit that shift.
"""

import sqlite3

# SQL expressions to sort by. The first two have an index.
LAST_MOVED = "updated + clock_shift"
FIRST_ENDED = "first_ended + clock_shift"
ENDED_OR_LEFT = "coalesce(ended, updated) + clock_shift"

_SELECT_LATEST = f"""SELECT {LAST_MOVED}, clock_shift FROM games
    WHERE {LAST_MOVED} BETWEEN 0 AND 9e9 AND clock_shift BETWEEN 0 AND 9e9
    ORDER BY {LAST_MOVED} DESC LIMIT 1"""


def clock_shift(connection: sqlite3.Connection, now: float) -> float:
    """The shift for a move that is made now."""
    latest, shift = connection.execute(_SELECT_LATEST).fetchone() or (0.0, 0.0)
    return float(shift if now + shift >= latest else latest - now + 1)
