"""Finds the game that a player asks for."""

from dataclasses import dataclass, replace
from datetime import date

from aces_up.core.deals import Deck, random_deal
from aces_up.core.record import Record
from aces_up.core.state import GameState, new_game
from aces_up.model.clock import FIRST_DAY, Clock
from aces_up.model.days import is_late
from aces_up.model.game import Game
from aces_up.model.game_kind import GameKind
from aces_up.model.settings import Settings
from aces_up.play.derived.questions import FindDailyDeal, FindDeal
from aces_up.play.modes.game import OpenGame
from aces_up.play.reducer.tips import may_mention_mistakes
from aces_up.play.table.events import Event, ModeEvent, RequestFound, RequestWaits
from aces_up.play.table.requests import (
    DailyFiveRequest,
    GameRequest,
    PastGameRequest,
    PracticeRequest,
    Request,
)
from aces_up.play.table.searches import SearchNeeded
from aces_up.play.table.state import Notice, Profile, TableState
from aces_up.storage.saves import Saves


class GameFinder:
    def __init__(self, saves: Saves, clock: Clock) -> None:
        self._saves, self._clock = saves, clock

    def first_game(self, request: Request, settings: Settings) -> tuple[OpenGame, Request | None]:
        """The game to show at start-up, and the request that is still to be handled after that, if any.

        The game is the unfinished one if there is one, and otherwise a new random deal.
        """
        wanted = request if isinstance(request, GameRequest) else GameRequest()
        rest = None if request is wanted else request
        if game := self._saves.games.resume():
            if not self._is_named_at_start_up(game, wanted):
                rest = wanted
            return self._open_game_event(game), rest
        whole = wanted.with_defaults(settings.rules, settings.level)
        if whole.cards or whole.level == "daily" or (whole.level != "random" and not rest):
            rest = wanted
        return self._start_game(Game(new_game(self._unplayed_deck(), whole.rules or settings.rules))), rest

    def find(self, state: TableState) -> Event | None:
        """The event that answers `state.request`.

        None if nothing is asked, or a search goes on.
        """
        try:
            return self._find(state)
        except SearchNeeded as needed:
            return None if needed.search == state.searches.awaited else RequestWaits(needed.search)

    def _find(self, state: TableState) -> Event | None:
        match request := state.request:
            case None:
                return None
            case GameRequest(day=date() as day) | DailyFiveRequest(date() as day) if (
                day > self._clock.today()
            ):
                return RequestFound(_Refuse(Notice.DAY_TO_COME))
            case GameRequest(day=date() as day) | DailyFiveRequest(date() as day) if day < FIRST_DAY:
                return RequestFound(_Refuse(Notice.DAY_TOO_EARLY))
            case GameRequest() if state.has_unfinished_game and _names_cards_of(state.game, request):
                return RequestFound(self._open_game_event(state.game, only_to_view=True))
            case GameRequest():
                whole = request.with_defaults(state.settings.rules, state.settings.level)
                return RequestFound(self._find_game(state, whole))
            case PracticeRequest(record, has_moved=True):
                game = _practice_game(record)
                return RequestFound(self._start_game(game.with_state(game.state, moved=True)))
            case PracticeRequest(record):
                return RequestFound(self._view_or_start(state, _practice_game(record)))
            case PastGameRequest(uid, shows_result):
                game = self._saves.games.load(uid)
                if shows_result and game.outcome and game.state.record != game.history_record:
                    game = replace(game, state=GameState.replaying(game.history_record))
                return RequestFound(self._open_game_event(game, only_to_view=True))
            case _:
                # The other modes are loaded here, when the first is wanted, to keep start-up fast.
                from aces_up.play.session.mode_finder import find_mode

                return RequestFound(find_mode(self._saves, state, request))

    def _is_named_at_start_up(self, game: Game, request: GameRequest) -> bool:
        """Whether resuming this game gives the player what their command asked for.

        A level names the game only here. In the menu it asks for another deal of that level.
        """
        if request.cards:
            return _names_cards_of(game, request)
        if request.rules not in (None, game.state.rules.name):
            return False
        if request.level == "daily":
            is_of_its_game = GameKind.of(game.state.rules) == (request.rules or GameKind.CLASSIC)
            return is_of_its_game and game.daily == (request.day or self._clock.today())
        return request.level in (None, game.level)

    def _find_game(self, state: TableState, request: GameRequest) -> OpenGame:
        rules = request.rules or state.settings.rules
        level = request.level or "random"
        cards = request.cards
        if level == "daily":
            return self._find_daily_deal(state, request.day or self._clock.today(), GameKind.of(rules))
        # A record with moves was played before, so it opens as practice.
        if isinstance(cards, Record) and cards.moves:
            game = _practice_game(cards)
        elif cards:
            started = GameState.replaying(cards) if isinstance(cards, Record) else new_game(cards, rules)
            is_again = self._saves.past.has_played(started.deck)
            game = Game(started, practice=is_again)
        elif level == "random":
            game = Game(new_game(self._unplayed_deck(), rules))
        else:
            search = FindDeal(level, GameKind.of(rules))
            deck = Deck.numbered(state.searches.answer_to(search))
            if self._saves.past.has_played(deck):
                raise SearchNeeded(search)
            game = Game(new_game(deck, rules), level)
        return self._view_or_start(state, game)

    def _find_daily_deal(self, state: TableState, day: date, kind: GameKind) -> OpenGame:
        if game := self._saves.games.daily(day, kind):
            if ending := game.ending_record:  # A day's result is the game's first ending.
                game = replace(game, state=GameState.replaying(ending))
            return self._open_game_event(game, only_to_view=True)
        started = new_game(state.searches.answer_to(FindDailyDeal(day, kind)), kind.usual_rules)
        return self._view_or_start(state, Game(started, "daily", day, late=is_late(day, self._clock.now())))

    def _unplayed_deck(self) -> Deck:
        while self._saves.past.has_played(deck := Deck.numbered(random_deal())):
            pass
        return deck

    def _view_or_start(self, state: TableState, game: Game) -> OpenGame:
        """Start the game. If another is unfinished, only view it, so that the other is not abandoned yet."""
        return (
            self._open_game_event(game, only_to_view=True)
            if state.has_unfinished_game
            else self._start_game(game)
        )

    def _start_game(self, game: Game) -> OpenGame:
        self._saves.games.start(game)
        return self._open_game_event(game)

    def _open_game_event(self, game: Game, only_to_view: bool = False) -> OpenGame:
        """The event that puts this game on the table, with what it needs from the history."""
        saves = self._saves
        today, kind = self._clock.today(), GameKind.of(game.state.rules)
        recent = saves.past.recent_results(game.state.rules.name)
        profile = Profile(saves.seen.names(), recent.games, recent.rules_played, recent.wins_in_a_row)
        is_first_visit = saves.past.is_first_visit()
        has_due_mistakes = (
            not is_first_visit and may_mention_mistakes(profile, today) and saves.mistakes.any_is_due()
        )
        return OpenGame(
            game,
            profile,
            today,
            saves.games.daily(today, kind) or saves.games.daily(today, kind.other),
            only_to_view,
            is_first_visit,
            has_due_mistakes,
            recent.accuracy,
            friend=saves.friends.of_deal(game.state.deck, game.state.rules),
        )


@dataclass(frozen=True)
class _Refuse(ModeEvent):
    """Leaves the table as it is, and tells the player why the request cannot be met."""

    reason: Notice

    def apply(self, state: TableState) -> TableState:
        return state.with_notice(self.reason)


def _names_cards_of(game: Game, request: GameRequest) -> bool:
    """Whether the request is for this game's own deal, and not for other rules."""
    cards, rules = request.cards, game.state.rules
    if isinstance(cards, Record):
        # A record with moves names only the practice game that was played on from it.
        begins_game = not cards.moves or (game.practice and game.moves[: len(cards.moves)] == cards.moves)
        return begins_game and (cards.deck.cards, cards.rules) == (game.state.deck.cards, rules)
    return cards is not None and cards.cards == game.state.deck.cards and request.rules in (None, rules.name)


def _practice_game(record: Record) -> Game:
    return Game(GameState.replaying(record), practice=True)
