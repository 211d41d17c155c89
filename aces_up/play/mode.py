"""The interface of a mode: what the table is being used for, such as a game, a puzzle or a replay.

Each mode is one file in `modes/`. It overrides only the methods whose defaults do not suit it.
"""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from aces_up.core.actions import FollowUp, Redo
from aces_up.core.cards import Card
from aces_up.core.moves import Move
from aces_up.core.state import GameState
from aces_up.engine.link import Question
from aces_up.play.events import PlayerEvent
from aces_up.play.prompts import Prompt, next_move
from aces_up.play.state import Feedback, TableState
from aces_up.play.titles import Title

if TYPE_CHECKING:
    from aces_up.analysis.review.severity import Severity


class CommandCase(NamedTuple):
    """What a command does just now. With a label it is shown in the footer."""

    event: PlayerEvent
    label: str = ""
    rank: int = 0  # Where the footer has no room for all, the highest ranks are left out first.


Commands = dict[str, CommandCase]  # by their names in `COMMANDS`


class AutomaticStep(NamedTuple):
    """A move that is made for the player, after a pause."""

    action: FollowUp | Redo
    seconds: float


class CardMark(NamedTuple):
    """What a way through a row does with one card."""

    card: Card
    steps: tuple[int, ...]  # the numbers of the steps that move it
    is_discarded: bool


class RowStrip(NamedTuple):
    """The rows of a game that is being reviewed."""

    ended_rows: int
    severities: "tuple[tuple[int, Severity | None], ...]"  # by row, for those that offered a choice
    current: int | None


class Mode:
    stock_is_face_up: ClassVar[bool] = False
    is_exercise: ClassVar[bool] = False  # The player is to work out a position, so `--text` reads it all.
    has_panel: ClassVar[bool] = False  # The screen shows the prompt in a panel, which has room for steps.

    if TYPE_CHECKING:  # A mode has these two as fields or as properties.

        @property
        def cards(self) -> GameState: ...

        @property
        def start(self) -> int:
            """How many moves of `cards` came before the mode began. They cannot be undone."""

    @property
    def identity(self) -> Hashable:
        """It stays the same from move to move. When it changes, `--text` introduces the new table."""
        return type(self).__name__, self.start

    @property
    def takes_moves(self) -> bool:
        return not self.cards.position.is_over

    # What the player sees.

    def title(self) -> Title:
        raise NotImplementedError

    def prompt(self, state: TableState) -> Prompt:
        """What the player is being asked, when no hint, notice or held card comes first."""
        return next_move(state)

    def commands(self, state: TableState) -> Commands:
        """The commands that this mode adds to the usual ones, or gives another meaning."""
        return {}

    def marked_move(self, state: TableState) -> Move | None:
        return state.feedback.hint.move if state.feedback.hint else None

    def card_marks(self) -> tuple[CardMark, ...] | None:
        """None unless a way is shown on the cards."""
        return None

    def row_strip(self) -> RowStrip | None:
        return None

    # Moves. Each of these is called on `state.mode`.

    def with_cards(self, state: TableState, cards: GameState) -> TableState:
        """The state with these cards on the table, after a move, an undo or a redo."""
        raise NotImplementedError

    def intercept_move(self, state: TableState, move: Move, cards: GameState) -> TableState | None:
        """What happens in place of a legal move that would lead to `cards`, or None to let it be made."""
        return None

    def after_move(self, state: TableState, move: Move, by_player: bool) -> TableState:
        """What a move counts for, once `with_cards` has put it on the table."""
        return state

    def automatic_step(self, state: TableState) -> AutomaticStep | None:
        return None

    def undo_stop(self) -> int | None:
        """The count of moves that Undo goes back to, or None for the usual one step."""
        return None

    # The coach.

    def hint(self, state: TableState) -> TableState:
        return state.with_feedback(Feedback(hint_presses=state.feedback.hint_presses + 1))

    def question(self, state: TableState) -> Question | None:
        """What the mode is waiting to hear from the coach's process."""
        return None

    def answered(self, state: TableState, answer: Any) -> TableState:
        """`answer` is None if the process failed."""
        return state


@dataclass(frozen=True)
class Overlay(Mode):
    """A mode that is not saved. Most modes are of this kind."""

    cards: GameState
    start: int

    def with_cards(self, state: TableState, cards: GameState) -> TableState:
        return state.with_overlay(replace(self, cards=cards))
