"""Fills in what earlier formats did not store, when a file is migrated or an export is imported."""

import sqlite3
from dataclasses import replace

from aces_up.model.game import FirstEnding
from aces_up.model.game_kind import GameKind
from aces_up.model.merging import RECORD_UID_PREFIX, GameCopy
from aces_up.storage import rows
from aces_up.storage.copies import choose_game_that_counts


def from_earlier_format(copy: GameCopy) -> GameCopy:
    """The copy of a game that format 1, 2 or 3 stored, with what format 4 adds.

    The first release counted a second game of a deal, and marked it only as helped. Its games have no first
    ending. Whatever may be such a game goes on counting, so that no player's totals shrink.
    """
    game = copy.game
    if (
        game.skill
        and game.skill.choices is not None
        and GameKind.of(game.state.rules) is GameKind.FIRING_SQUAD
    ):
        copy = copy._replace(game=replace(game, skill=game.skill._replace(is_outdated=True)))
    may_be_replay = game.helped and not (game.ending or game.daily or game.uid.startswith(RECORD_UID_PREFIX))
    return _with_known_ending(copy)._replace(counts_apart=may_be_replay)


def complete_older_games(connection: sqlite3.Connection) -> None:
    """The part of a migration that needs the rules of the game."""
    query = f"{rows.SELECT_GAMES} WHERE (outcome NOTNULL OR helped) AND first_moves ISNULL"
    for copy in rows.undamaged(connection.execute(query).fetchall(), rows.game_copy_of):
        connection.execute(
            """UPDATE games SET first_moves = :first_moves, first_score = :first_score,
            first_helped = :first_helped, first_ended = :first_ended, counts_apart = :counts_apart
            WHERE uid = :uid""",
            rows.game_row(from_earlier_format(copy)),
        )
    connection.execute("UPDATE games SET spare = 0, superseded = 0 WHERE spare OR superseded")
    query = "SELECT cards FROM games GROUP BY cards HAVING count() > 1"
    for (cards,) in connection.execute(query).fetchall():
        choose_game_that_counts(connection, cards)


def _with_known_ending(copy: GameCopy) -> GameCopy:
    """Fill in the first ending, which format 1 did not store.

    It is known only for a game that ended without help, where it is the end of the game's moves.
    """
    game = copy.game
    if game.ending or not game.outcome or not game.state.steps:
        return copy
    end = game.state.steps[-1].position
    was_unaided = game.clean or not (game.helped or game.state.second_guessed)
    if not (was_unaided and end.status is game.outcome and end.score == game.score):
        return copy
    ending = FirstEnding(game.moves, end.score, helped=False)
    return copy._replace(game=replace(game, ending=ending), first_ended=copy.ended)
