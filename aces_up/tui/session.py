"""The game that this window has open: how it begins, its clock, and its way to the disk."""

import time
from dataclasses import replace
from datetime import date

from aces_up.core.position import Status
from aces_up.core.record import Record
from aces_up.core.rules import CLASSIC
from aces_up.core.state import GameState, new_game
from aces_up.play.request import GameRequest
from aces_up.storage.errors import StorageError
from aces_up.storage.game import SavedGame
from aces_up.storage.history import has_played
from aces_up.storage.paths import database_path
from aces_up.storage.saves import Saves
from aces_up.storage.settings import Settings
from aces_up.tui.dealer import Dealer

_LONGEST_TICK = 5.0  # seconds; after more than this, the machine was asleep or the program stopped


class Session:
    game: SavedGame  # once it is open

    def __init__(self) -> None:
        self.saves = Saves(database_path())
        self.dealer = Dealer(self.saves.database)
        self.is_open = False
        self.daily: SavedGame | None = None  # the latest daily deal that this window has seen finished
        self._ticked: float | None = None  # None while the clock stands
        self._reported: StorageError | None = None

    async def open(self, request: GameRequest, settings: Settings) -> None:
        """Resume the unfinished game, unless the player asks for another."""
        if waiting := self.saves.resume():
            self.game, self.is_open = waiting, True
            levels = (None, "daily") if waiting.daily == date.today() else (None,)
            if (
                not request.cards
                and request.rules in (None, waiting.state.rules.name)
                and request.level in levels
            ):
                return
        self.switch(await self.game_for(request, settings))

    async def game_for(self, request: GameRequest, settings: Settings) -> SavedGame:
        rules, level = request.rules or settings.rules, request.level or settings.level
        if isinstance(request.cards, Record):
            # Its moves were played before, if not here.
            return self._fresh(GameState.replaying(request.cards), helped=bool(request.cards.moves))
        if request.cards:
            return self._fresh(new_game(request.cards, rules))
        if level == "daily":
            from aces_up.analysis.daily import daily_deal

            today = date.today()
            fresh = replace(self._fresh(new_game(daily_deal(today))), level=level, daily=today)
            return self.saves.reopen_daily(today) or fresh
        if not GameRequest(None, rules, level).is_possible:
            # The flag wins over the setting, and rules over a level.
            rules, level = (CLASSIC.name, level) if request.level else (rules, "random")
        deck = await self.dealer.deck(level)
        return replace(self._fresh(new_game(deck, rules)), level=level if deck else "random")

    def play_on_from(self, record: Record) -> None:
        """Begin a game from part of this one."""
        self._branch(GameState.replaying(record))

    def switch(self, game: SavedGame) -> None:
        """Put the open game into the history, and go on with this one."""
        self.run_clock(False)
        if self.is_open:
            if self.game.uid == game.uid:
                return
            self.saves.leave(self.game)
        self.game, self.is_open = game, True
        self.save()

    def advance(self, state: GameState, *, moved: bool) -> None:
        self.tick()
        if self.game.would_lose_its_win(state):
            self._branch(state)
        elif moved and not self.game.begun and has_played(self.saves.database, state.deck):
            self.game = replace(self.game, helped=True)  # Another window has begun this deal meanwhile.
        self.game = self.game.at(state, moved=moved)
        self.save()

    def note_help(self) -> None:
        if not self.game.helped:
            self.game = replace(self.game, helped=True)
            self.save()

    def run_clock(self, running: bool) -> None:
        self.tick()
        self._ticked = time.monotonic() if running else None

    def tick(self) -> None:
        if self._ticked is not None:
            last, self._ticked = self._ticked, time.monotonic()
            self.game = replace(
                self.game, seconds=self.game.seconds + min(self._ticked - last, _LONGEST_TICK)
            )

    def save(self) -> None:
        day, last_day = self.game.daily, self.daily and self.daily.daily
        if day and self.game.outcome and day >= (last_day or day):
            self.daily = self.game
        self.saves.save(self.game)

    @property
    def is_saving(self) -> bool:
        return self.saves.database.failure is None

    def news(self) -> list[StorageError]:
        """The troubles that the player has not been told of."""
        database = self.saves.database
        news, database.notices = database.notices, []
        if database.failure and not self._reported:
            news.append(database.failure)
        self._reported = database.failure
        return news

    async def close(self) -> None:
        if self.is_open:
            self.run_clock(False)
            self.save()
        self.saves.close()
        await self.dealer.close()

    def _branch(self, state: GameState) -> None:
        game = self.game
        level = "random" if game.daily else game.level  # A day has one result.
        self.switch(
            SavedGame(state, level, helped=True, practice=game.practice or game.outcome is Status.WON)
        )

    def _fresh(self, state: GameState, helped: bool = False) -> SavedGame:
        return SavedGame(state, helped=helped or has_played(self.saves.database, state.deck))
