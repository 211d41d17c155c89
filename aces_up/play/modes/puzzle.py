"""A puzzle, and the replay of its solution.

Solving a puzzle takes about a millisecond, so it is done here and not in a child process.
"""

from collections.abc import Hashable
from dataclasses import dataclass, field, replace

from aces_up.analysis.puzzles import winning_line
from aces_up.core.moves import Deal, Discard, Fill, Move
from aces_up.core.position import Position, Status
from aces_up.core.state import GameState
from aces_up.engine.link import Question
from aces_up.model.game_kind import GameKind
from aces_up.model.puzzle import AttemptKind, PuzzleAttempt, PuzzleResult, TryVerdict
from aces_up.play.derived import prompting
from aces_up.play.modes.replay import Replay, watch, with_moves_to_redo
from aces_up.play.modes.slides import KNOWS_SLIDES
from aces_up.play.modes.why_it_lost import WatchWhyItLost
from aces_up.play.reducer.moves import start_automatic_moves
from aces_up.play.reducer.overlays import enter
from aces_up.play.reducer.pace import automatic_deal, automatic_discard, automatic_safe_discard
from aces_up.play.table import prompts
from aces_up.play.table.effects import SavePuzzle, SharedPuzzle
from aces_up.play.table.events import Copy, ModeEvent, PickUp, SimpleEvent
from aces_up.play.table.mode import AutomaticStep, CommandCase, Commands, Mode
from aces_up.play.table.prompts import Prompt, SimplePrompt
from aces_up.play.table.requests import PuzzleRequest
from aces_up.play.table.state import Feedback, Hint, Instruction, Notice, TableState
from aces_up.play.table.titles import PlainTitle, PuzzleTitle, Title, msg


@dataclass(frozen=True)
class PuzzleMode(Mode):
    attempt: PuzzleAttempt
    following: Question | None = field(default=None, kw_only=True)  # the search for the next puzzle

    stock_is_face_up = True
    is_exercise = True

    @property
    def cards(self) -> GameState:
        return self.attempt.state

    @property
    def start(self) -> int:
        return self.attempt.start

    @property
    def identity(self) -> Hashable:
        return self.attempt.uid

    @property
    def puzzle_attempt(self) -> PuzzleAttempt:
        return self.attempt

    @property
    def game(self) -> GameKind:
        return GameKind.of(self.cards.rules)

    @property
    def is_over(self) -> bool:
        """Whether it is solved, or can no longer be without an undo."""
        return self.cards.position.is_over or wrong_turn(self.attempt) is not None

    @property
    def next_search(self) -> Question | None:
        return self.following

    @property
    def _shared(self) -> SharedPuzzle:
        attempt = self.attempt
        is_first_try = attempt.verdict() is TryVerdict.FIRST_TRY and attempt.kind is not AttemptKind.PRACTICE
        return SharedPuzzle(attempt.record, attempt.grade, attempt.solved, is_first_try)

    def title(self) -> Title:
        win_in = shortest_win(self.attempt) if self.game is GameKind.FIRING_SQUAD else None
        is_practice = self.attempt.kind is AttemptKind.PRACTICE
        return PuzzleTitle(self.attempt.grade, self.cards.deck.number, win_in, is_practice)

    def prompt(self, state: TableState) -> Prompt:
        position, hint = state.position, state.feedback.hint
        if position.status is Status.WON:
            return prompts.PuzzleSolved(at_first_try=not (self.attempt.helped or self.attempt.slipped))
        if wrong_turn(self.attempt) is not None:
            return SimplePrompt.WRONG_TURN
        if hint:
            explains_slides = KNOWS_SLIDES not in state.profile.seen and needs_slide(position)
            return prompts.PuzzleHint(position, hint, explains_slides)
        if self.game is GameKind.FIRING_SQUAD:
            if not (self.attempt.begun and state.can_undo):
                return prompts.LastRowTurn(shortest_win(self.attempt))
            # The ordinary prompt suggests a move, which here may be the losing one.
            task = Instruction(msg("Find the moves that win. To start again, press {restart}."))
            return prompting.with_reserve_reminder(state, task)
        if position.beaten or (state.step_is_due and self.automatic_step(state)):
            return prompting.next_move(state)
        return prompts.PuzzleTurn(position, is_first=not state.can_undo)

    def commands(self, state: TableState) -> Commands:
        commands = {
            "best_line": CommandCase(WatchSolution(self), msg("Solution"), 6),
            "share": CommandCase(Copy(self._shared), msg("Share") if self.is_over else "", 5),
        }
        if state.position.status is Status.WON:
            commands["play"] = CommandCase(PuzzleRequest(), msg("Next puzzle"))
        else:
            commands["puzzle"] = CommandCase(PuzzleRequest(), msg("Skip"), 8)
        if wrong_turn(self.attempt) is not None:
            commands["verdict"] = CommandCase(WatchWhyItLost(), msg("Why"), 3)
            commands["hint"] = CommandCase(SimpleEvent.HINT)  # It can only say that no win is left.
        if state.position.rules.reserve and self.takes_moves:
            # While there is a gap, a pile's key moves its card there. Reaching the reserve needs this
            # command.
            commands["move"] = CommandCase(PickUp(), msg("Move"), 4)
        return commands

    def next_command(self, state: TableState) -> CommandCase | None:
        return CommandCase(PuzzleRequest(), msg("Next puzzle")) if self.is_over else None

    def with_cards(self, state: TableState, cards: GameState) -> TableState:
        return self.with_attempt(state, replace(self.attempt, state=cards))

    def after_move(self, state: TableState, move: Move, by_player: bool) -> TableState:
        attempt = replace(self.attempt.with_state(self.cards), begun=self.attempt.begun or by_player)
        if attempt.solved and needs_slide(_position_after(self.cards, self.start)):
            state = state.marked_seen(KNOWS_SLIDES)
        if not attempt.solved and wrong_turn(attempt) is not None:
            attempt = replace(attempt, slipped=True)
        return self.with_attempt(state, attempt)

    def automatic_step(self, state: TableState) -> AutomaticStep | None:
        position, pace = state.position, state.settings.pace
        if self.game is GameKind.FIRING_SQUAD:
            # A beaten card may be needed to beat another before it is discarded.
            return None if pace == "manual" else automatic_safe_discard(position)
        if position.beaten:
            return automatic_discard(position)
        # The next row is visible, so even moving a lone card into a gap is a real choice.
        if pace == "choices" and not position.gaps and wrong_turn(self.attempt) is None:
            return automatic_deal(position)
        return None

    def undo_stop(self) -> int | None:
        return wrong_turn(self.attempt)

    def hint(self, state: TableState) -> TableState:
        """Give a hint. If it matters which gap the card goes to, the first press names only the card."""
        line = way_to_win(state.position)
        state = self.marked_assisted(state)
        if not line:
            return state.with_notice(Notice.NO_WIN_LEFT)
        gap_matters = isinstance(line[0], Fill) and state.position.stock and len(state.position.gaps) > 1
        shows_gap = bool(state.feedback.hint) or not gap_matters
        return state.with_feedback(Feedback(hint=Hint(line[0], shows_gap=shows_gap)))

    def marked_assisted(self, state: TableState) -> TableState:
        if self.attempt.solved:
            return state
        return self.with_attempt(state, replace(self.attempt, helped=True, begun=True))

    def with_stored_attempt(self, state: TableState, attempt: PuzzleAttempt) -> TableState:
        if attempt.uid == self.attempt.uid and attempt != self.attempt:
            return state.with_overlay(replace(self, attempt=attempt))
        return state

    def with_attempt(self, state: TableState, attempt: PuzzleAttempt) -> TableState:
        return state.with_overlay(replace(self, attempt=attempt)).with_effect(SavePuzzle(attempt))


@dataclass(frozen=True)
class OpenPuzzle(ModeEvent):
    attempt: PuzzleAttempt
    results: tuple[PuzzleResult, ...]  # of the player's earlier attempts
    following: Question | None = None

    def apply(self, state: TableState) -> TableState:
        state = replace(state, profile=state.profile._replace(attempts=self.results))
        return start_automatic_moves(
            enter(
                state.with_effect(SavePuzzle(self.attempt)),
                PuzzleMode(self.attempt, following=self.following),
            )
        )


class SolutionMode(Replay):
    stock_is_face_up = True

    def title(self) -> Title:
        return PlainTitle(msg("Solution"))

    def prompt(self, state: TableState) -> Prompt:
        return Instruction(msg("These moves solve the puzzle."))


@dataclass(frozen=True)
class WatchSolution(ModeEvent):
    puzzle: PuzzleMode

    def apply(self, state: TableState) -> TableState:
        record, start = self.puzzle.attempt.record, self.puzzle.start
        cards = with_moves_to_redo(record, way_to_win(record.end()) or ())
        return watch(self.puzzle.marked_assisted(state), SolutionMode(cards, start, start))


def way_to_win(position: Position) -> tuple[Move, ...] | None:
    return winning_line(position)


def wrong_turn(attempt: PuzzleAttempt) -> int | None:
    """If a row has ended in a position that cannot be won, the count of moves to undo back to. Otherwise
    None.

    That count is the start of the last row from which the puzzle could still be won.
    """
    cards = attempt.state
    deals = [at + 1 for at in range(attempt.start, cards.cursor) if cards.steps[at].move == Deal()]
    position = cards.position
    row_has_ended = position.is_over or not (position.beaten or position.gaps or position.rules.reserve)
    last_end = cards.cursor if row_has_ended else max(deals, default=attempt.start)
    if way_to_win(_position_after(cards, last_end)) is not None:
        return None
    at = max(
        (at for at in deals if way_to_win(_position_after(cards, at)) is not None), default=attempt.start
    )
    while position.rules.must_discard and _position_after(cards, at).beaten:
        at += 1
    return at


def shortest_win(attempt: PuzzleAttempt) -> int:
    """How many moves win a puzzle of Firing Squad, not counting discards."""
    line = way_to_win(_position_after(attempt.state, attempt.start)) or ()
    return sum(not isinstance(move, Discard) for move in line)


def needs_slide(position: Position) -> bool:
    """Whether the winning line has a slide: a move of a pile's only card into a gap."""
    for move in way_to_win(position) or ():
        if isinstance(move, Fill) and len(position.piles[move.pile]) == 1:
            return True
        position = position.play(move)
    return False


def _position_after(cards: GameState, moves: int) -> Position:
    return cards.steps[moves - 1].position if moves else cards.opening
