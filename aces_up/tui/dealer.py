"""Finds new deals. Those of a level are sought ahead of time, in a process of their own."""

import asyncio
from contextlib import suppress

from aces_up.core.deals import Deck, random_deal
from aces_up.storage.database import Database
from aces_up.storage.history import has_played
from aces_up.tui.engine import Engine, EngineStopped

_PATIENCE = 10  # seconds


class Dealer:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._engine = Engine()
        self._ahead: tuple[str, asyncio.Task[int | None]] | None = None

    def prepare(self, level: str) -> None:
        if level not in ("random", "daily") and (not self._ahead or self._ahead[0] != level):
            self._drop()
            self._ahead = level, asyncio.create_task(self._find(level))

    async def deck(self, level: str) -> Deck | None:
        """A deal that the player has not had, or None if the search fails."""
        while True:
            self.prepare(level)
            if self._ahead and self._ahead[0] == level:
                (_, search), self._ahead = self._ahead, None
                number = await search
            else:
                number = random_deal()
            if number is None:
                return None
            if not has_played(self._database, deck := Deck.numbered(number)):
                self.prepare(level)
                return deck

    async def close(self) -> None:
        self._drop()
        await self._engine.close()

    def _drop(self) -> None:
        if self._ahead:
            self._ahead[1].cancel()

    async def _find(self, level: str) -> int | None:
        with suppress(EngineStopped, TimeoutError):
            async with asyncio.timeout(_PATIENCE):
                return await self._engine.find_deal(level)
        return None
