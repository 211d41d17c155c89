"""What one window knows of a game that it has loaded, and the change that saving it makes."""

import sqlite3
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field, replace

from aces_up.model.days import is_late
from aces_up.model.game import Game
from aces_up.model.merging import GameCopy, continues
from aces_up.model.saving import after_playing, assisted_since, version_of
from aces_up.storage.play_order import clock_shift
from aces_up.storage.shown_stock import has_seen_more_than_game


@dataclass
class LoadedGame:
    read: Game | None = None  # the game as it was last read from the disk, or written to it
    # The versions saved since then, which are not yet on the disk.
    unwritten: list[Game] = field(default_factory=list)
    moved_at: float | None = None  # the time of the latest move among those
    stored: list[GameCopy] = field(default_factory=list)  # the stored copies after the latest save

    def versions(self) -> set[Hashable]:
        return {version_of(game) for game in (self.read, *self.unwritten) if game}

    def change_that_saves(
        self, game: Game, now: float
    ) -> Callable[[sqlite3.Connection, list[GameCopy]], list[GameCopy]]:
        """A function from the game's stored copies to the copies after this save.

        It may run much later, if the disk has failed, so it keeps the values that hold now.
        """
        before = self.read
        versions = self.versions()
        moved_at = self.moved_at

        def change(connection: sqlite3.Connection, stored: list[GameCopy]) -> list[GameCopy]:
            played = game
            has_new_moves = moved_at and not any(continues(copy.game, game) for copy in stored)
            seems_unaided = has_new_moves and not (game.helped or game.practice)
            if seems_unaided and has_seen_more_than_game(connection, before or game):
                played = assisted_since(before, game)
            if game.daily and not (before and before.outcome):
                played = replace(played, late=is_late(game.daily, moved_at or now))
            shift = clock_shift(connection, moved_at or now)
            return after_playing(stored, versions, played, now, moved_at, shift)

        return change
