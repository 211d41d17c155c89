"""Random events at a table: whatever a player, a timer or an engine could send, in any order."""

import random

from aces_up import Deck
from aces_up.core.rules import RULE_SETS
from aces_up.engine.link import EngineFailure
from aces_up.model.settings import PACES
from aces_up.play.derived.questions import Advise, FindDailyDeal, FindPuzzle, Judge, JudgeTry
from aces_up.play.keys.commands import COMMANDS
from aces_up.play.table import events
from aces_up.play.table.requests import GameRequest, PastGameRequest, PuzzleRequest
from aces_up.play.table.state import STOCK
from tests.support.drivers import SessionDriver
from tests.support.games import (
    LOSS,
    PUZZLE,
    SLIDE_PUZZLE,
    SQUAD_WIN,
    THROWN_AWAY,
    TWO_GAPS_PUZZLE,
    WIN,
    up_to,
)
from tests.support.services import answer_to

STARTS = [
    LOSS,
    THROWN_AWAY,
    up_to(THROWN_AWAY, 52),
    up_to(WIN, -3),
    up_to(SQUAD_WIN, 18),
    up_to(SQUAD_WIN, -6),
]
PUZZLES = [PUZZLE, SLIDE_PUZZLE, TWO_GAPS_PUZZLE]

_COMMANDS = [*COMMANDS, *["play", "deal", "hint", "undo", "best_line", "review", "left"] * 2]
_COMMANDS.remove("quit")


def send_random_events(player, seed, count):
    """Send `count` random events. After each, yield the state before it and the event."""
    chance = random.Random(seed)
    for _ in range(count):
        before = player.table
        event = chance.choice(
            _in_a_dialog(player, chance) if before.dialog else _at_the_table(player, chance)
        )
        if (questions := player.questions) and chance.random() < 0.4:
            event = _answer(chance.choice(questions), chance)
        if before.request and not isinstance(player, SessionDriver):
            if isinstance(before.request, PuzzleRequest):
                player.open_puzzle(chance.choice(PUZZLES))
            else:
                player.type("escape")
        else:
            player.send(event)
        yield before, event


def _at_the_table(player, chance):
    place, legal = chance.randrange(STOCK - 1), player.position.legal_moves
    return [
        *[events.RunCommand(chance.choice(_COMMANDS))] * 9,
        *([events.Play(chance.choice(legal))] * 6 if player.table.mode.takes_moves else []),
        *[events.Timer.STEP] * 3,
        events.Timer.SECOND,
        chance.choice([events.Choose(place), events.PickUp(place)]),
        events.Drop(place, chance.randrange(STOCK + 1))
        if player.table.mode.takes_moves
        else events.Timer.STEP,
    ]


def _in_a_dialog(player, chance):
    table = player.table
    offered = {
        "new": [
            GameRequest(Deck.numbered(chance.randrange(1, 9)), chance.choice(list(RULE_SETS))),
            GameRequest(chance.choice(STARTS)),
            GameRequest(level="daily"),
            PuzzleRequest(),
        ],
        "options": [
            events.ChangeSetting("pace", chance.choice(PACES)),
            events.ChangeSetting("animations", chance.random() < 0.5),
        ],
        "stats": [PastGameRequest(game.uid) for game in player.history]
        if isinstance(player, SessionDriver)
        else [],
    }
    return [events.Open(None), *offered.get(table.dialog, [])]


def _answer(question, chance):
    """The answer to a question, or at random a failure. Searches that would be slow always fail."""
    rules = getattr(question, "record", getattr(question, "position", None))
    is_quick = isinstance(question, Advise | Judge | JudgeTry | FindDailyDeal | FindPuzzle) or (
        rules is not None and rules.rules.name == "classic"
    )
    return events.Answered(
        question, answer_to(question) if is_quick and chance.random() < 0.9 else EngineFailure("died")
    )
