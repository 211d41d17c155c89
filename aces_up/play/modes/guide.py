"""The first lesson of each game, which teaches the rules by leading the player through the end of a win."""

from dataclasses import dataclass, replace
from functools import cache

from aces_up.analysis.lessons.course import Lesson
from aces_up.analysis.lessons.positions import positions_of
from aces_up.analysis.review.ways import card_moved
from aces_up.core.actions import DiscardAll, Seek
from aces_up.core.deals import Deck
from aces_up.core.moves import MOVE_NAMED, Discard, Move
from aces_up.core.record import Record
from aces_up.core.reducer import reduce
from aces_up.core.state import GameState
from aces_up.model.game_kind import GameKind
from aces_up.play.derived.prompting import next_move
from aces_up.play.modes.lesson_order import command_after_lesson, lesson_commands, lesson_end, lesson_title
from aces_up.play.table.events import Play, SimpleEvent
from aces_up.play.table.mode import CommandCase, Commands, Overlay
from aces_up.play.table.prompts import GuideStep, GuideWon, NotTheGuidesMove, Prompt
from aces_up.play.table.state import Feedback, Hint, TableState
from aces_up.play.table.titles import Title, msg

# The game for Classic's guide. The one for Firing Squad is in `analysis/lessons/positions.txt`.
_DEAL_NUMBER, _MOVES_BEFORE_LESSON = 15609, 58
_MOVES_OF_WHOLE_GAME = (
    "x2 d x3 x3 x4 1-3 d x1 x2 x4 d x1 x2 x4 x3 d x1 x1 3-1 x4 x4 3-4 x4 2-4 d x3 x4 x2 d x3 x2 d x2 d x2 "
    "x2 x4 1-2 x1 x1 x2 1-2 x2 4-2 x4 x2 3-2 d x2 x1 x3 x3 x3 4-3 d x3 x1 x2 x4 d x4 x4 2-4 x3 x4 1-4 d "
    "x4 x2 x2 3-2 x2 1-2 "
)


@cache
def whole_game() -> GameState:
    moves = tuple(MOVE_NAMED[name] for name in _MOVES_OF_WHOLE_GAME.split())
    return GameState.replaying(Record(Deck.numbered(_DEAL_NUMBER), moves=moves))


@dataclass(frozen=True, kw_only=True)
class Guide(Overlay):
    lesson: Lesson
    turns: tuple[Move, ...]  # from `start` to the win, without the discards, which may come in any order
    was_corrected: bool = False  # The player has just tried another move than the guide's.

    is_lesson = True

    def title(self) -> Title:
        return lesson_title(self.lesson)

    def prompt(self, state: TableState) -> Prompt:
        position, hint = state.position, state.feedback.hint
        if position.is_over:
            return GuideWon(self.lesson, lesson_end(self.lesson, state))
        move = self._next_move()
        step = GuideStep(self._turns_made(), position, move, next_move(state), bool(hint))
        if not (self.was_corrected and hint):
            return step
        is_classic = self.lesson.game is GameKind.CLASSIC
        return NotTheGuidesMove(card_moved(position, move) if is_classic else None, step)

    def commands(self, state: TableState) -> Commands:
        commands = {"unseen": CommandCase(SimpleEvent.UNSEEN_CARDS)}
        if self.takes_moves:
            commands["discard_all"] = CommandCase(Play(DiscardAll()), msg("Discard all"), 4)
        else:
            commands["play"] = command_after_lesson(self.lesson, state)
        return commands | lesson_commands(self.lesson, state, is_finished=not self.takes_moves)

    def next_command(self, state: TableState) -> CommandCase | None:
        return None if self.takes_moves else command_after_lesson(self.lesson, state)

    def intercept_move(self, state: TableState, move: Move, cards: GameState) -> TableState | None:
        if isinstance(move, Discard) or move == self._next_move():
            return None
        return self.hint(state).with_overlay(replace(self, was_corrected=True))

    def after_move(self, state: TableState, move: Move, by_player: bool) -> TableState:
        return state.marked_seen(self.lesson.finished_marker) if state.position.is_over else state

    def hint(self, state: TableState) -> TableState:
        state = state.with_overlay(replace(self, was_corrected=False))
        return state.with_feedback(Feedback(hint=Hint(self._next_move())))

    def _next_move(self) -> Move:
        beaten = self.cards.position.beaten
        return Discard(beaten[0]) if beaten else self.turns[self._turns_made()]

    def _turns_made(self) -> int:
        return len(_without_discards(self.cards.record.moves[self.start :]))


def guide_for(lesson: Lesson) -> Guide:
    if lesson.game is GameKind.FIRING_SQUAD:
        (ending,) = positions_of(lesson)
        record, rest = ending.record, ending.best
    else:
        record = reduce(whole_game(), Seek(_MOVES_BEFORE_LESSON)).record
        rest = whole_game().record.moves[_MOVES_BEFORE_LESSON:]
    return Guide(GameState.replaying(record), len(record.moves), lesson=lesson, turns=_without_discards(rest))


def _without_discards(moves: tuple[Move, ...]) -> tuple[Move, ...]:
    return tuple(move for move in moves if not isinstance(move, Discard))
