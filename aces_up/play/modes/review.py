"""The review of a game, on the table: one row at a time, and after the last row a summary."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from typing import Any

from aces_up.analysis.puzzles import puzzle_from_lost_game
from aces_up.analysis.review.results import Choice
from aces_up.core.actions import Seek
from aces_up.core.moves import Deal
from aces_up.core.position import ROWS, Status
from aces_up.core.record import Record
from aces_up.core.reducer import reduce
from aces_up.core.state import GameState
from aces_up.engine.link import Question
from aces_up.model.game_kind import GameKind
from aces_up.play.derived.questions import Judge
from aces_up.play.modes.exercise import Exercise, ShownWay, ShowWay, Watch, low_priority_commands
from aces_up.play.reducer.coach_answers import with_judgement
from aces_up.play.reducer.overlays import leave, show
from aces_up.play.table import prompts
from aces_up.play.table.events import Copy, ModeEvent, SimpleEvent
from aces_up.play.table.mode import CommandCase, Commands, Outlook, Overlay, RowStrip
from aces_up.play.table.prompts import Prompt, SimplePrompt
from aces_up.play.table.requests import BestLineRequest, PracticeRequest, PuzzleRequest, ReviewRequest
from aces_up.play.table.state import Notice, TableState
from aces_up.play.table.titles import ReviewTitle, Title, msg


@dataclass(frozen=True)
class ReviewFrame:
    """The data and the commands that all the pages of one review share."""

    title: ReviewTitle
    ending_puzzle: Record | None = None  # the ending of a lost game, if it could be won
    rows_seen: frozenset[int] = frozenset()
    parted_row: int | None = None  # where the game and a friend's parted; a page before that row shows both

    @property
    def choices(self) -> tuple[Choice, ...]:
        return self.title.judgement.choices if self.title.judgement else ()

    @property
    def mistakes(self) -> tuple[Choice, ...]:
        return self.title.judgement.mistakes if self.title.judgement else ()

    @property
    def ended_rows(self) -> int:
        position = self.title.game.state.position
        return position.row if position.is_over else position.row - 1

    @property
    def outlook(self) -> Outlook:
        """Classic is seldom won, so there the expected score says more than the chance of a win."""
        estimates = self.title.judgement.outlook if self.title.judgement else ()
        is_chance = GameKind.of(self.title.game.state.rules) is GameKind.FIRING_SQUAD
        return Outlook(tuple(one.chance if is_chance else one.score for one in estimates), is_chance)

    def strip(self, row: int | None) -> RowStrip:
        severities = tuple((choice.row, choice.severity) for choice in self.choices)
        return RowStrip(self.ended_rows, severities, row, self.outlook)

    def commands(self, row: int) -> Commands:
        """The summary always offers the best line and the puzzle. A row does in a wide window."""
        rank = 1 if row > self.ended_rows else 9
        commands = {
            "left": CommandCase(GoToRow(row - 1), msg("Rows"), 2),
            "right": CommandCase(GoToRow(row + 1)),
            "review": CommandCase(SimpleEvent.CANCEL),
            "cancel": CommandCase(CloseReview(), msg("Close")),
        }
        if self.title.game.state.position.is_over:
            commands["share"] = CommandCase(Copy(self.title.game))
        if self.parted_row in (row, row + 1):
            key = "left" if self.parted_row == row else "right"
            commands[key] = commands[key]._replace(event=ReviewRequest())
        if self.title.game.state.position.status is Status.LOST:
            commands["best_line"] = CommandCase(BestLineRequest(), msg("Best line"), rank)
        if self.ending_puzzle:
            commands["puzzle"] = CommandCase(PuzzleRequest(record=self.ending_puzzle), msg("Puzzle"), rank)
        return commands


@dataclass(frozen=True, kw_only=True)
class RowReview(Exercise):
    """One row of the review. The player can retry a row that had a choice, and only watch any other."""

    frame: ReviewFrame
    row: int

    @property
    def takes_moves(self) -> bool:
        return self.choice is not None and super().takes_moves

    @property
    def can_play_on(self) -> bool:
        return self.result is not None and bool(self.cards.position.stock)

    def title(self) -> Title:
        return self.frame.title

    def row_strip(self) -> RowStrip:
        return self.frame.strip(self.row)

    def prompt(self, state: TableState) -> Prompt:
        if self.result:
            was_fine = self.choice is not None and not self.choice.is_mistake
            return prompts.TryResult(self.result, self.can_play_on, was_fine)
        return super().prompt(state)

    def task(self, state: TableState) -> Prompt:
        return prompts.ReviewedRow(self.row, self.choice, self.row == _row_that_lost_the_win(state))

    def continue_command(self, state: TableState) -> CommandCase:
        """Go to the costliest mistake that the player has not seen yet, or else to the summary."""
        later = [mistake.row for mistake in self.frame.mistakes if mistake.row not in self.frame.rows_seen]
        if later:
            return CommandCase(GoToRow(later[0]), msg("Next mistake"), 2)
        return CommandCase(GoToRow(ROWS + 1), msg("Summary"), 2)

    def commands(self, state: TableState) -> Commands:
        if self.choice:
            commands = super().commands(state)
        else:
            commands = {
                "deal": CommandCase(Watch(), msg("Pause") if state.step_is_due else msg("Watch"), 1),
                "compare": CommandCase(ShowWay(ShownWay.PLAYED), "" if self.shown else msg("Your way"), 3),
                **low_priority_commands(state),
            }
        if self.can_play_on:
            commands["redo"] = CommandCase(PracticeRequest(self.cards.record), msg("Play on"), 4)
        return commands | self.frame.commands(self.row) | {"play": self.continue_command(state)}


@dataclass(frozen=True, kw_only=True)
class ReviewSummary(Overlay):
    """The page after the last row. It is also on the table while the coach judges the game."""

    frame: ReviewFrame
    opens_at: int | None = None  # the row to go to when the judgement comes; None for the worst

    has_panel = True

    @property
    def identity(self) -> Hashable:
        return type(self).__name__

    @property
    def takes_moves(self) -> bool:
        return False

    def title(self) -> Title:
        return self.frame.title

    def row_strip(self) -> RowStrip | None:
        return self.frame.strip(None) if self.frame.title.judgement else None

    def prompt(self, state: TableState) -> Prompt:
        judgement = self.frame.title.judgement
        if not judgement:
            return SimplePrompt.COACH_IS_THINKING
        has_puzzle = bool(self.frame.ending_puzzle)
        return prompts.GameSummary(judgement, state.analysis.review, has_puzzle, self._row_to_open(state))

    def commands(self, state: TableState) -> Commands:
        commands = self.frame.commands(self.frame.ended_rows + 1)
        if row := self._row_to_open(state):
            commands["hint"] = CommandCase(GoToRow(row), msg("Open the row"), 1)
        return commands | low_priority_commands(state) | {"play": CommandCase(CloseReview())}

    def next_command(self, state: TableState) -> CommandCase | None:
        return CommandCase(CloseReview(), msg("Finish")) if self.frame.title.judgement else None

    def _row_to_open(self, state: TableState) -> int | None:
        """The row that lost the win, or that lowered the accuracy most. One not yet seen comes first."""
        judgement = self.frame.title.judgement
        if not judgement:
            return None
        lost_in = _row_that_lost_the_win(state)
        named = [
            lost_in if lost_in != ROWS else None,  # A win that was missed there is where the review opens.
            judgement.small_loss.row if judgement.small_loss else None,
        ]
        return min(filter(None, named), key=lambda row: row in self.frame.rows_seen, default=None)

    def question(self, state: TableState) -> Question | None:
        return None if self.frame.title.judgement else Judge(self.cards.record)

    def answered(self, state: TableState, answer: Any) -> TableState:
        if answer is None:
            return leave(state).with_notice(Notice.COACH_STOPPED)
        return OpenReview(self.opens_at).apply(with_judgement(state, answer))


@dataclass(frozen=True)
class OpenReview(ModeEvent):
    row: int | None

    def apply(self, state: TableState) -> TableState:
        if self.row and state.mode.row_strip():  # The review is open already.
            return GoToRow(self.row).apply(state)
        state = replace(state.marked_assisted(), analysis=state.analysis._replace(coach_failed=False))
        game, judgement = state.viewed_game, state.analysis.judgement
        parting = state.games[-1].parting
        frame = ReviewFrame(
            ReviewTitle(game, judgement),
            _ending_puzzle(game.state),
            parted_row=parting.row if parting else None,
        )
        if not judgement:
            return show(state, ReviewSummary(game.state, game.state.cursor, frame=frame, opens_at=self.row))
        worst = judgement.worst.row if judgement.worst else ROWS + 1
        return show(state, _page_for_row(frame, self.row or worst))


@dataclass(frozen=True)
class GoToRow(ModeEvent):
    row: int

    def apply(self, state: TableState) -> TableState:
        mode = state.mode
        if not (isinstance(mode, RowReview | ReviewSummary) and mode.frame.title.judgement) or self.row < 1:
            return state
        return show(state, _page_for_row(mode.frame, self.row))


@dataclass(frozen=True)
class CloseReview(ModeEvent):
    def apply(self, state: TableState) -> TableState:
        return leave(state)


def _page_for_row(frame: ReviewFrame, row: int) -> RowReview | ReviewSummary:
    """The page for this row, or the summary if the row is past the last one played."""
    cards = frame.title.game.state
    if row > frame.ended_rows:
        return ReviewSummary(GameState.replaying(cards.record), cards.cursor, frame=frame)
    moves = cards.record.moves
    deals = [index for index, move in enumerate(moves) if move == Deal()]
    row_starts = [0, *(index + 1 for index in deals)]
    row_stops = [*deals, len(moves)]
    start = row_starts[row - 1]
    stop = row_stops[row - 1]
    choice = next((choice for choice in frame.choices if choice.row == row), None)
    best = moves[start:stop]
    if choice and (choice.is_mistake or not choice.cost):
        start, best = choice.divergence.index, choice.divergence.best.moves
    elif choice:  # A small loss opens at the row's first choice, since no single move is to blame.
        start, best = choice.start, choice.best.moves
    return RowReview(
        GameState.replaying(reduce(cards, Seek(start)).record),
        start,
        played=moves[start:stop],
        best=best,
        choice=choice,
        frame=replace(frame, rows_seen=frame.rows_seen | {row}),
        row=row,
    )


def _row_that_lost_the_win(state: TableState) -> int | None:
    """Known only after the game, since before that it would give the ending away."""
    review = state.analysis.review
    return review.lost_in_row if review and review.judgement.status is Status.LOST else None


def _ending_puzzle(cards: GameState) -> Record | None:
    if cards.position.status is not Status.LOST:
        return None
    puzzle = puzzle_from_lost_game(cards.record)
    return puzzle.record if puzzle else None
