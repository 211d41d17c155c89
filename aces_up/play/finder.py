"""Finds the game or the puzzle that a player asks for."""

from dataclasses import replace
from datetime import date
from typing import assert_never

from aces_up.core.deals import Deck, random_deal
from aces_up.core.record import Record
from aces_up.core.state import GameState, new_game
from aces_up.model.game import Game
from aces_up.model.puzzle import PuzzleAttempt
from aces_up.model.settings import Settings
from aces_up.play.events import AlreadyPlayed, Event, GameOpened, PuzzleOpened
from aces_up.play.request import GameRequest, PastGameRequest, PracticeRequest, PuzzleRequest, Request
from aces_up.play.state import Profile, TableState
from aces_up.storage.saves import Saves


def first_game(
    saves: Saves, request: GameRequest | PuzzleRequest, settings: Settings
) -> tuple[GameOpened, Request | None]:
    """The game to open on, which is the unfinished one if there is one, and what is left of the request."""
    wanted = request if isinstance(request, GameRequest) else GameRequest()
    rest = None if request is wanted else request
    if game := saves.resume():
        levels = (None, "daily") if game.daily == date.today() else (None,)
        is_the_one = (
            not wanted.cards and wanted.level in levels and wanted.rules in (None, game.state.rules.name)
        )
        return _opened(saves, game), rest if is_the_one else wanted
    whole = wanted.completed(settings.rules, settings.level)
    if whole.cards or whole.level == "daily" or (whole.level != "random" and not rest):
        rest = wanted
    return _start(saves, Game(new_game(_unplayed_deck(saves), whole.rules or settings.rules))), rest


def find(saves: Saves, state: TableState) -> Event | None:
    """None while a deal of a level is still being sought."""
    match request := state.request:
        case None:
            return None
        case GameRequest():
            return _game(saves, state, request.completed(state.settings.rules, state.settings.level))
        case PracticeRequest(record, has_moved):
            game = Game(GameState.replaying(record), helped=True, practice=True)
            return (
                _start(saves, game.at(game.state, moved=True))
                if has_moved
                else _look_or_start(saves, state, game)
            )
        case PastGameRequest(uid):
            return _opened(saves, saves.look_at(uid), only_to_look=True)
        case PuzzleRequest():
            return _puzzle(saves, state, request)
    assert_never(request)


def _game(saves: Saves, state: TableState, request: GameRequest) -> Event | None:
    rules, level, cards = request.rules or state.settings.rules, request.level or "random", request.cards
    if level == "daily":
        return _daily(saves, state)
    if isinstance(cards, Record) and cards.moves:  # They were played before, if not here.
        return _look_or_start(saves, state, Game(GameState.replaying(cards), helped=True, practice=True))
    if cards:
        started = GameState.replaying(cards) if isinstance(cards, Record) else new_game(cards, rules)
        is_again = saves.has_played(started.deck)
        return _start(saves, Game(started, helped=is_again, practice=is_again))
    if level == "random":
        return _start(saves, Game(new_game(_unplayed_deck(saves), rules)))
    if not state.next_deal or state.next_deal[0] != level:
        return None
    deck = Deck.numbered(state.next_deal[1])
    return (
        AlreadyPlayed.NEXT_DEAL
        if saves.has_played(deck)
        else _start(saves, Game(new_game(deck, rules), level))
    )


def _daily(saves: Saves, state: TableState) -> GameOpened:
    today = date.today()
    if game := saves.daily(today):
        # A day has one result, and it is the first.
        game = replace(game, state=GameState.replaying(ending)) if (ending := game.ending_record) else game
        return _opened(saves, game, only_to_look=True)
    from aces_up.analysis.deals.daily import daily_deal

    started = new_game(daily_deal(today))
    return _look_or_start(saves, state, Game(started, "daily", today, helped=saves.has_played(started.deck)))


def _puzzle(saves: Saves, state: TableState, request: PuzzleRequest) -> PuzzleOpened:
    from aces_up.analysis.puzzles import next_puzzle, puzzle_of

    for mode in (*state.behind, state.mode):
        if isinstance(mode, PuzzleAttempt):
            saves.leave_puzzle(mode)
    is_next = request == PuzzleRequest()
    if not (saved := saves.resume_puzzle() if is_next else None):
        puzzle = puzzle_of(request.record) if request.record else next_puzzle(saves.attempts(), request.grade)
        saved = PuzzleAttempt(
            GameState.replaying(puzzle.record), len(puzzle.record.moves), puzzle.grade, rated=is_next
        )
    return PuzzleOpened(saved, tuple(saves.attempts()))


def _unplayed_deck(saves: Saves) -> Deck:
    while saves.has_played(deck := Deck.numbered(random_deal())):
        pass
    return deck


def _look_or_start(saves: Saves, state: TableState, game: Game) -> GameOpened:
    """Looking leaves no game. It takes a move to do that."""
    return _opened(saves, game, only_to_look=True) if state.has_game_to_lose else _start(saves, game)


def _start(saves: Saves, game: Game) -> GameOpened:
    saves.start(game)
    return _opened(saves, game)


def _opened(saves: Saves, game: Game, only_to_look: bool = False) -> GameOpened:
    form, today = saves.form(game.state.rules.name), date.today()
    profile = Profile(saves.seen(), form.games, form.classic_losses, form.accuracy)
    return GameOpened(game, profile, today, saves.daily(today), only_to_look, saves.is_first_visit())
