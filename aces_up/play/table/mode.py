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
from aces_up.model.days import DailyFiveResult
from aces_up.model.puzzle import PuzzleAttempt
from aces_up.play.table.events import PlayerEvent
from aces_up.play.table.prompts import Prompt
from aces_up.play.table.requests import DailyFiveRequest, GameRequest, MistakesRequest
from aces_up.play.table.state import Feedback, TableState
from aces_up.play.table.titles import Title, msg

if TYPE_CHECKING:
    from aces_up.analysis.review.severity import Severity


class CommandCase(NamedTuple):
    """The event that a command sends in the current state. If it has a label, the footer shows it."""

    event: PlayerEvent
    label: str = ""
    rank: int = 0  # Where the footer has no room for all, the highest ranks are left out first.


ALWAYS_SHOWN = -1  # the rank of the menu, which leads to all that the footer has no room for

Commands = dict[str, CommandCase]  # The keys are the names in `COMMANDS`.


class AutomaticStep(NamedTuple):
    """A move that is made for the player, after a pause."""

    action: FollowUp | Redo
    seconds: float


class CardMark(NamedTuple):
    """The mark on one card while a way (a series of moves through a row) is shown."""

    card: Card
    steps: tuple[int, ...]  # the numbers of the steps that move it
    is_discarded: bool


class Outlook(NamedTuple):
    """How a game went: a figure for the end of each row."""

    figures: tuple[float, ...]
    is_chance: bool  # They are chances of a win, or else expected scores.


class RowStrip(NamedTuple):
    """The data for the review's strip, which lists the rows of the game with a mark for each."""

    ended_rows: int
    severities: "tuple[tuple[int, Severity | None], ...]"  # (row, severity), for each row that had a choice
    current: int | None
    outlook: Outlook


def next_of_today(state: TableState) -> CommandCase | None:
    """The command that opens the next thing that is left today, once a daily is over."""
    match state.today and state.today.left:
        case GameRequest() as request:
            return CommandCase(request, msg("Daily deal"))
        case DailyFiveRequest() as request:
            return CommandCase(request, msg("Daily five"))
        case MistakesRequest() as request:
            return CommandCase(request, msg("Your mistakes"))
    return None


class Mode:
    stock_is_face_up: ClassVar[bool] = False
    # If true, `--text` reads out the whole position for the player to solve.
    is_exercise: ClassVar[bool] = False
    has_panel: ClassVar[bool] = False  # The screen shows the prompt in a panel, which has room for steps.

    is_lesson: ClassVar[bool] = False  # Opening another lesson replaces this one.
    is_replay: ClassVar[bool] = False  # The player only watches the moves.

    if TYPE_CHECKING:  # Declared only for mypy, so that a mode can have them as fields or as properties.

        @property
        def cards(self) -> GameState: ...

        @property
        def start(self) -> int:
            """How many moves of `cards` came before the mode began. They cannot be undone."""

    @property
    def identity(self) -> Hashable:
        """A value that stays the same from move to move.

        When it changes, `--text` describes the new table.
        """
        return type(self).__name__, self.start

    @property
    def takes_moves(self) -> bool:
        return not self.cards.position.is_over

    @property
    def puzzle_attempt(self) -> PuzzleAttempt | None:
        """The attempt that is being played, if the mode is a puzzle."""
        return None

    @property
    def ends_a_daily(self) -> bool:
        """Whether a daily deal, a day's five or the day's mistakes are over, so that the next is offered."""
        return False

    @property
    def celebrates_win(self) -> bool:
        return True

    @property
    def next_search(self) -> Question | None:
        """The search for what is likely to follow this mode, which is made ahead of time."""
        return None

    # What the player sees.

    def title(self) -> Title:
        raise NotImplementedError

    def prompt(self, state: TableState) -> Prompt:
        """What the player is asked to do.

        A hint, a notice or a held card is shown instead, if there is one.
        """
        raise NotImplementedError

    def commands(self, state: TableState) -> Commands:
        """The commands that this mode adds to the usual ones, or gives another meaning."""
        return {}

    def next_command(self, state: TableState) -> CommandCase | None:
        """What follows once the mode is over, won or missed. The deal key then leads there."""
        return None

    def marked_move(self, state: TableState) -> Move | None:
        """The move to highlight on the cards."""
        return state.feedback.hint.move if state.feedback.hint else None

    def card_marks(self) -> tuple[CardMark, ...] | None:
        """The marks of the way that is shown on the cards, or None if no way is shown."""
        return None

    def row_strip(self) -> RowStrip | None:
        return None

    # Moves.

    def with_cards(self, state: TableState, cards: GameState) -> TableState:
        """The state with these cards on the table, after a move, an undo or a redo."""
        raise NotImplementedError

    def intercept_move(self, state: TableState, move: Move, cards: GameState) -> TableState | None:
        """Lets the mode refuse or replace a legal move, which would lead to `cards`.

        Returns the state to use instead, or None to let the move be made.
        """
        return None

    def with_stored_attempt(self, state: TableState, attempt: PuzzleAttempt) -> TableState:
        """The state after saving has returned this attempt, which another window may have changed."""
        return state

    def with_stored_five(self, state: TableState, stored: DailyFiveResult) -> TableState:
        """The state after saving has returned this result of a day's five."""
        return state

    def after_move(self, state: TableState, move: Move, by_player: bool) -> TableState:
        """Record the consequences of a move.

        It is called after `with_cards` has put the move on the table.
        """
        return state

    def automatic_step(self, state: TableState) -> AutomaticStep | None:
        """The move that is to be made for the player next, if any."""
        return None

    def undo_stop(self) -> int | None:
        """The count of moves that Undo goes back to, or None for the usual one step."""
        return None

    # The coach.

    def hint(self, state: TableState) -> TableState:
        """The state after a press of the hint key. By default the coach is asked."""
        return state.with_feedback(Feedback(hint_presses=state.feedback.hint_presses + 1))

    def question(self, state: TableState) -> Question | None:
        """The question that the mode wants the coach to answer now, if any."""
        return None

    def answered(self, state: TableState, answer: Any) -> TableState:
        """The state after the coach has answered `question`. `answer` is None if its process failed."""
        return state


@dataclass(frozen=True)
class Overlay(Mode):
    """A mode that holds its own cards, and is shown over the player's game. Its moves are not saved."""

    cards: GameState
    start: int

    def with_cards(self, state: TableState, cards: GameState) -> TableState:
        return state.with_overlay(replace(self, cards=cards))
