"""A line of moves to watch and step through. The best line and a puzzle's solution are replays."""

from dataclasses import dataclass, replace

from aces_up.core.actions import Redo, RedoAll, Restart, Seek, Undo
from aces_up.core.moves import Move
from aces_up.core.record import Record
from aces_up.core.reducer import reduce
from aces_up.core.state import GameState
from aces_up.play.reducer.moves import UndoOrRedo, undo_or_redo
from aces_up.play.reducer.overlays import enter_on_top
from aces_up.play.table.events import ModeEvent, SimpleEvent
from aces_up.play.table.mode import AutomaticStep, CommandCase, Commands, Overlay
from aces_up.play.table.state import TableState
from aces_up.play.table.titles import msg

_SECONDS_BEFORE_FIRST_MOVE, _SECONDS_BETWEEN_MOVES = 1.5, 0.6  # seconds


@dataclass(frozen=True)
class Replay(Overlay):
    opens_at: int  # how many of its moves are already played when it opens

    is_replay = True

    @property
    def takes_moves(self) -> bool:
        return False

    def commands(self, state: TableState) -> Commands:
        return {
            "left": CommandCase(StepThrough(Undo()), msg("Moves")),
            "right": CommandCase(StepThrough(Redo())),
            "undo": CommandCase(StepThrough(Undo())),
            "redo": CommandCase(StepThrough(Redo())),
            "restart": CommandCase(StepThrough(Restart())),
            "redo_all": CommandCase(StepThrough(RedoAll())),
            "play": CommandCase(PauseOrWatch()),
            "deal": CommandCase(PauseOrWatch(), msg("Pause") if state.step_is_due else msg("Watch"), 3),
            "best_line": CommandCase(SimpleEvent.CANCEL),
            "cancel": CommandCase(SimpleEvent.CANCEL, msg("Close")),
        }

    def marked_move(self, state: TableState) -> Move | None:
        return self.cards.steps[self.cards.cursor].move if state.can_redo else None

    def automatic_step(self, state: TableState) -> AutomaticStep | None:
        if not state.can_redo:
            return None
        return AutomaticStep(
            Redo(),
            _SECONDS_BEFORE_FIRST_MOVE if self.cards.cursor == self.opens_at else _SECONDS_BETWEEN_MOVES,
        )


@dataclass(frozen=True)
class StepThrough(ModeEvent):
    action: UndoOrRedo

    def apply(self, state: TableState) -> TableState:
        # Stepping past either end shows no message.
        return undo_or_redo(state, self.action).without_feedback()


class PauseOrWatch(ModeEvent):
    def apply(self, state: TableState) -> TableState:
        ready = state if state.can_redo else StepThrough(Restart()).apply(state)
        return replace(ready, step_is_due=not state.step_is_due)


def watch(state: TableState, replay: Replay) -> TableState:
    return replace(enter_on_top(state, replay), step_is_due=True)


def with_moves_to_redo(record: Record, moves: tuple[Move, ...]) -> GameState:
    """The cards at the end of a record, with these moves ready to be redone."""
    return reduce(GameState.replaying(replace(record, moves=record.moves + moves)), Seek(len(record.moves)))
