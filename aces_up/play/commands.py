"""The one list of commands: each has a name, its default keys, and the event that it stands for.

The game's keys are bound here, not in Textual's `BINDINGS`. The footer, the help, the pile labels and the
key settings read the same rows. `TableScreen.on_key` sends a key's command to `update`.
"""

from collections.abc import Callable
from typing import NamedTuple

from aces_up.core.actions import DiscardAll, Redo, RedoAll, Restart, Undo
from aces_up.core.moves import Deal
from aces_up.core.position import Status
from aces_up.model.game import Game
from aces_up.model.puzzle import PuzzleAttempt
from aces_up.play.events import Choose, Do, MoveCursor, Open, PickUp, Play, PlayerEvent, ShowChoice, TryAgain
from aces_up.play.request import PuzzleRequest
from aces_up.play.state import RESERVE, Guide, Replay, Retry, TableState

Condition = Callable[[TableState], object]


def msg(text: str) -> str:
    """Marks text for the catalogues. It is translated where it is shown."""
    return text


class Use(NamedTuple):
    """What a command does while a condition holds. With a label it is in the footer."""

    when: Condition
    event: PlayerEvent
    label: str = ""
    rank: int = 0  # Where the footer has no room for all, the highest ranks go first.


class Command:
    def __init__(self, keys: str, description: str, *uses: Use, gives_way: bool = False) -> None:
        self.keys, self.description = tuple(keys.split()), description
        self.uses = uses  # The first that applies counts.
        self.gives_way = gives_way  # It is newer than the player's settings, which may have taken its key.


def _always(state: TableState) -> bool:
    return True


def _in(*modes: type) -> Condition:
    return lambda state: isinstance(state.mode, modes)


def takes_moves(state: TableState) -> bool:
    """False once the game or the row is over, and in a replay."""
    mode = state.mode
    return not (
        state.position.is_over or isinstance(mode, Replay) or (isinstance(mode, Retry) and mode.has_ended)
    )


def _playing(*modes: type) -> Condition:
    return lambda state: isinstance(state.mode, modes) and takes_moves(state)


def _done(*modes: type) -> Condition:
    return lambda state: isinstance(state.mode, modes) and not takes_moves(state)


def _solved(state: TableState) -> bool:
    return isinstance(state.mode, PuzzleAttempt) and state.position.status is Status.WON


def _lost(state: TableState) -> bool:
    return state.has_ended and state.position.status is Status.LOST


def _can_redo(state: TableState) -> bool:
    return isinstance(state.mode, Game) and state.can_redo


def _has_mistake(state: TableState) -> object:
    return state.has_ended and state.mistakes


def _shows_choice(state: TableState) -> object:
    return isinstance(state.mode, Replay) and state.mode.choice


def _daily_is_done(state: TableState) -> object:
    return state.has_ended and state.own.daily


_game, _replay, _puzzle = _in(Game), _in(Replay), _in(PuzzleAttempt)

# In the order of the footer and the help.
# fmt: off
COMMANDS = {
    "pile_1": Command("1", msg("Play pile 1"), Use(takes_moves, Choose(0), msg("Play"))),
    "pile_2": Command("2", msg("Play pile 2"), Use(takes_moves, Choose(1))),
    "pile_3": Command("3", msg("Play pile 3"), Use(takes_moves, Choose(2))),
    "pile_4": Command("4", msg("Play pile 4"), Use(takes_moves, Choose(3))),
    "reserve": Command("5", msg("Play the reserve"),
        Use(lambda state: takes_moves(state) and state.game.rules.reserve, Choose(RESERVE)), gives_way=True),
    "left": Command("left", msg("Cursor left"),
        Use(_replay, Play(Undo()), msg("Back"), 2), Use(takes_moves, MoveCursor(-1))),
    "right": Command("right", msg("Cursor right"),
        Use(_replay, Play(Redo()), msg("Forward"), 1), Use(takes_moves, MoveCursor(+1))),
    "play": Command("enter", msg("Play at the cursor"),
        Use(takes_moves, Choose()),
        Use(_has_mistake, TryAgain()),
        Use(_shows_choice, TryAgain(), msg("Try it"), 1),
        Use(_replay, Do.PAUSE),
        Use(_in(Retry), TryAgain(), msg("Go on")),
        Use(_solved, PuzzleRequest(), msg("Next puzzle")),
        Use(_in(Guide), Do.CANCEL, msg("Start"))),
    "move": Command("m", msg("Move to a chosen gap"), Use(takes_moves, PickUp())),
    "discard_all": Command("a", msg("Discard all beaten"),
        Use(_playing(Game, Guide), Play(DiscardAll()), msg("Discard all"), 4),
        Use(takes_moves, Play(DiscardAll()))),
    "deal": Command("space d", msg("Deal a row"),
        Use(lambda state: _replay(state) and state.step_is_due, Do.PAUSE, msg("Pause"), 3),
        Use(_replay, Do.PAUSE, msg("Watch"), 3),
        Use(lambda state: state.has_ended and state.has_game_to_lose, Do.CANCEL, msg("Your game")),
        Use(_done(Game), Do.NEXT_GAME, msg("Next game")),
        Use(lambda state: _done(Retry)(state) and state.position.stock, Do.PLAY_ON, msg("Play on"), 6),
        Use(lambda state: takes_moves(state) and state.position.stock, Play(Deal()), msg("Deal"), 1),
        Use(takes_moves, Play(Deal()))),
    "hint": Command("h", msg("Hint"),
        Use(_in(Retry), ShowChoice(), msg("Answer"), 1), Use(takes_moves, Do.HINT, msg("Hint"), 3)),
    "review": Command("v", msg("Review"),
        Use(_done(Game), Open("review"), msg("Review"), 2), Use(_game, Open("review"))),
    "puzzle": Command("p", msg("Puzzle"),
        Use(_solved, PuzzleRequest()),
        Use(_puzzle, PuzzleRequest(), msg("Skip"), 8),
        Use(_done(Game), PuzzleRequest(), msg("Puzzle"), 4),
        Use(_game, PuzzleRequest(), msg("Puzzle"), 9),
        Use(_always, PuzzleRequest()), gives_way=True),
    "best_line": Command("b", msg("Watch the best line"),
        Use(_puzzle, Do.BEST_LINE, msg("Solution"), 6),
        Use(_lost, Do.BEST_LINE, msg("Best line"), 8),
        Use(_game, Do.BEST_LINE),
        Use(_replay, Do.CANCEL)),
    "share": Command("c", msg("Copy the daily result"),
        Use(_daily_is_done, Do.SHARE, msg("Share"), 1), Use(_game, Do.SHARE)),
    "unseen": Command("t", msg("Cards still to come"),
        Use(_playing(Game), Do.UNSEEN_CARDS, msg("To come"), 10),
        Use(_in(Game, Retry, Guide), Do.UNSEEN_CARDS), gives_way=True),
    "verdict": Command("w", msg("Can it still be won?"), Use(_game, Do.VERDICT)),
    "redo": Command("r ctrl+y", msg("Redo"),
        Use(_can_redo, Play(Redo()), msg("Redo"), 6),
        Use(_always, Play(Redo()))),
    "restart": Command("home", msg("Back to the start"),
        Use(_daily_is_done, Do.PLAY_ON), Use(_always, Play(Restart()))),
    "redo_all": Command("end", msg("To the last move"), Use(_always, Play(RedoAll()))),
    "stats": Command("s", msg("Statistics"),
        Use(_done(Game), Open("stats"), msg("Stats"), 10), Use(_always, Open("stats"))),
    "options": Command("o", msg("Options"), Use(_always, Open("options"))),
    "guide": Command("g", msg("Guided game"), Use(_always, Do.GUIDE)),
    "undo": Command("u ctrl+z", msg("Undo"),
        Use(_replay, Play(Undo())), Use(_always, Play(Undo()), msg("Undo"), 1)),
    "cancel": Command("escape", msg("Put back, or go back"),
        Use(_replay, Do.CANCEL, msg("Close")),
        Use(lambda state: state.behind, Do.CANCEL, msg("Leave"), 1),
        Use(_always, Do.CANCEL)),
    "new": Command("n", msg("New game"), Use(_game, Open("new"), msg("New"), 5), Use(_always, Open("new"))),
    "help": Command("? f1", msg("Help"), Use(_always, Open("help"), msg("Help"), 1)),
    "quit": Command("q", msg("Quit"), Use(_always, Do.QUIT, msg("Quit"), 7)),
}
# fmt: on

PLACE_COMMANDS = ("pile_1", "pile_2", "pile_3", "pile_4", "reserve", "discard_all", "deal")  # by `Place`


def use_of(command: str, state: TableState) -> Use | None:
    return next((use for use in COMMANDS[command].uses if use.when(state)), None)
