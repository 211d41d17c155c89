"""The guided game: the last rows of a real game, which is won."""

from dataclasses import dataclass, replace
from functools import cache

from aces_up.core.actions import DiscardAll, Seek
from aces_up.core.deals import Deck
from aces_up.core.moves import MOVE_NAMED, Discard, Fill, Move
from aces_up.core.record import Record
from aces_up.core.reducer import reduce
from aces_up.core.state import GameState
from aces_up.play.events import ModeEvent, Play, SimpleEvent
from aces_up.play.mode import CommandCase, Commands, Overlay
from aces_up.play.overlays import enter
from aces_up.play.prompts import GuideStep, NotTheGuidesMove, Prompt, SimplePrompt, next_move
from aces_up.play.state import Feedback, Hint, TableState
from aces_up.play.titles import PlainTitle, Title, msg

_DEAL, _START = 15609, 58
_MOVES = (
    "x2 d x3 x3 x4 1-3 d x1 x2 x4 d x1 x2 x4 x3 d x1 x1 3-1 x4 x4 3-4 x4 2-4 d x3 x4 x2 d x3 x2 d x2 d x2 "
    "x2 x4 1-2 x1 x1 x2 1-2 x2 4-2 x4 x2 3-2 d x2 x1 x3 x3 x3 4-3 d x3 x1 x2 x4 d x4 x4 2-4 x3 x4 1-4 d "
    "x4 x2 x2 3-2 x2 1-2 "
)


@cache
def whole_game() -> GameState:
    moves = tuple(MOVE_NAMED[name] for name in _MOVES.split())
    return GameState.replaying(Record(Deck.numbered(_DEAL), moves=moves))


@dataclass(frozen=True)
class Guide(Overlay):
    was_corrected: bool = False  # The player has just tried another move than the guide's.

    def title(self) -> Title:
        return PlainTitle(msg("Guided game"))

    def prompt(self, state: TableState) -> Prompt:
        position, hint = state.position, state.feedback.hint
        if position.is_over:
            return SimplePrompt.GUIDE_WON
        move = self._next_move()
        if self.was_corrected and hint and isinstance(move, Fill):
            return NotTheGuidesMove(position.piles[move.pile][-1])
        return GuideStep(len(self._turns(self.cards)), position, move, next_move(state), bool(hint))

    def commands(self, state: TableState) -> Commands:
        commands = {"unseen": CommandCase(SimpleEvent.UNSEEN_CARDS)}
        if self.takes_moves:
            commands["discard_all"] = CommandCase(Play(DiscardAll()), msg("Discard all"), 4)
        else:
            commands["play"] = CommandCase(SimpleEvent.CANCEL, msg("Start"))
        return commands

    def intercept_move(self, state: TableState, move: Move, cards: GameState) -> TableState | None:
        if isinstance(move, Fill) and move != self._next_move():
            return self.hint(state).with_overlay(replace(self, was_corrected=True))
        return None

    def hint(self, state: TableState) -> TableState:
        state = state.with_overlay(replace(self, was_corrected=False))
        return state.with_feedback(Feedback(hint=Hint(self._next_move())))

    def _next_move(self) -> Move:
        beaten = self.cards.position.beaten
        return Discard(beaten[0]) if beaten else self._turns(whole_game())[len(self._turns(self.cards))]

    def _turns(self, cards: GameState) -> list[Move]:
        """The deals and the moves into a gap. Discards may come in any order."""
        return [move for move in cards.record.moves[self.start :] if not isinstance(move, Discard)]


class OpenGuide(ModeEvent):
    def apply(self, state: TableState) -> TableState:
        cards = GameState.replaying(reduce(whole_game(), Seek(_START)).record)
        return enter(state.having_seen("guide"), Guide(cards, _START))
