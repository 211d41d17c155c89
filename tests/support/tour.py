"""Visits every screen of the app, for the tests that check them all and for the screenshots."""

from datetime import timedelta
from functools import cache

from aces_up.play.table.events import Open
from aces_up.play.table.requests import DailyFiveRequest, GameRequest, MistakesRequest, PuzzleRequest
from tests.support.games import PUZZLE, SLIDE_PUZZLE, SQUAD_WIN, THROWN_AWAY, WIN, simple_game, up_to
from tests.support.history import judged, save_games, with_mistakes
from tests.support.player import playing
from tests.support.services import TODAY, ClockAtNoon


async def tour(size=(80, 24), **settings):
    """Yield the name of each screen, with the `Player` while it is shown. Every run is the same."""
    save_games(*map(_past_game, range(30)), clock=ClockAtNoon())
    async with playing(24, size, clock=ClockAtNoon(), **settings) as player:
        async for name in _walk(player):
            await player.answered()
            yield name, player


@cache
def _past_game(number):
    """A game for the history. Higher numbers are played better."""
    record = simple_game(100 + number)
    score = record.end().score
    return judged(record, score + 1 - number % 3, 2 - number / 20, 4.0, seconds=2.0 * len(record.moves))


async def _walk(player):
    await player.skip(WIN.moves[:31])
    yield "table"
    await player.type("w", "h")
    yield "hint"
    await player.type("w", "t")
    yield "cards-to-come"
    await player.type("t", "space")
    yield "refusal"
    await player.type("right", "m")
    yield "held"
    await player.type("escape")
    await player.skip(WIN.moves[31:])
    yield "win"

    await player.send(Open("new"))  # Its key would open it on the offer of Firing Squad.
    yield "new-game"
    await player.type("2", "enter")
    await player.skip(THROWN_AWAY.moves)
    yield "loss"
    await player.type("v")
    yield "review"
    await player.type("1")
    await player.run()
    yield "review-try"
    await player.type("h")
    yield "review-answer"
    await player.type("right")
    yield "review-summary"
    await player.type("escape", "b")
    yield "best-line"

    await player.send(PuzzleRequest(record=SLIDE_PUZZLE))
    yield "puzzle"
    await player.send(PuzzleRequest(record=PUZZLE))
    await player.type("4")
    await player.run()
    yield "wrong-turn"
    await player.send(GameRequest(up_to(SQUAD_WIN, 0)))
    await player.skip(SQUAD_WIN.moves[:20])
    yield "firing-squad"
    await player.type("g")
    yield "guide"
    await player.type("g")
    yield "lesson"
    await player.type("5", "4", "space")
    await player.until(lambda: player.table.mode.is_solved)
    yield "lesson-result"
    await player.send(GameRequest(level="daily"))
    await player.skip(simple_game(player.state.deck).moves)
    yield "daily"

    await player.type("s")
    yield "statistics"
    await player.type("escape", "o")
    yield "options"
    await player.type("k", "enter")
    yield "keys"
    await player.type("escape", "escape", "escape", "?")
    yield "help"
    await player.type("k")
    yield "help-keys"
    await player.type("escape", "escape")
    await player.send(DailyFiveRequest(TODAY - timedelta(days=1)))
    await player.run()
    yield "five"
    save_games(with_mistakes(), clock=ClockAtNoon(TODAY - timedelta(days=1)))
    await player.send(MistakesRequest())
    yield "mistake"
    await player.resize(40, 12)
    yield "too-small"
