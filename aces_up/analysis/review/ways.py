"""Ways: the series of moves by which a row can be played, and the steps in which they are shown."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import reduce

from aces_up.analysis.coach.evaluation import RowEnd, worth_in_points
from aces_up.core.cards import Card
from aces_up.core.moves import Deal, Discard, Fill, FromReserve, Move, ToReserve
from aces_up.core.position import Cards, Position


@dataclass(frozen=True, slots=True)
class Way:
    """The moves from some point of a row to its end, without the deal."""

    moves: tuple[Move, ...]
    end: Position
    chance: float  # the chance to win from `end`
    score: float  # the expected final score from `end`

    @property
    def worth_in_points(self) -> float:
        return worth_in_points(self.chance, self.score)


@dataclass(frozen=True, slots=True)
class WayStep:
    """One moved card, and the discards that follow. The first step of a way may have only discards."""

    move: Fill | ToReserve | FromReserve | None
    card: Card | None  # the card that `move` moves
    discards: Cards  # in the order in which they are discarded
    moves: tuple[Move, ...]  # `move` and the discards, to play the step out


@dataclass(frozen=True, slots=True)
class Divergence:
    """Where the player left the best way: the last position from which its end could be reached."""

    index: int  # how many of the judged moves came before it
    position: Position
    played: Way  # the player's moves from `position`
    best: Way  # the shortest best way from `position`

    @property
    def played_move(self) -> Move:
        """What the player did here."""
        return self.played.moves[0] if self.played.moves else Deal()

    @property
    def played_steps(self) -> tuple[WayStep, ...]:
        return steps_of(self.position, self.played.moves)

    @property
    def best_steps(self) -> tuple[WayStep, ...]:
        return steps_of(self.position, self.best.moves)


@dataclass(frozen=True, slots=True)
class WayProgress:
    """How far a way has been played."""

    steps: tuple[WayStep, ...]
    begun: int  # how many steps have had their card moved
    done: int  # how many steps have had their discards made too

    def step_numbers(self) -> dict[Card, tuple[int, ...]]:
        """For each card that is still to be moved, the steps that move it, counted from 1."""
        numbers: dict[Card, tuple[int, ...]] = {}
        for number, step in enumerate(self.steps, 1):
            if step.card and number > self.begun:
                numbers[step.card] = (*numbers.get(step.card, ()), number)
        return numbers

    def discards(self) -> set[Card]:
        return {card for step in self.steps for card in step.discards}


def progress_along(start: Position, way: Sequence[Move], made: Sequence[Move]) -> WayProgress | None:
    """How far the moves `made` have come along the way, or None if they have left it.

    A card may go to any gap, and the discards of a step may come in any order.
    """
    steps = steps_of(start, way)
    made_steps = steps_of(start, made)
    if len(made_steps) > len(steps):
        return None
    done = 0
    for index, (step, made_step) in enumerate(zip(steps, made_steps, strict=False)):
        is_same_move = type(step.move) is type(made_step.move) and step.card == made_step.card
        if done < index or not is_same_move or not set(made_step.discards) <= set(step.discards):
            return None
        if len(made_step.discards) == len(step.discards):
            done += 1
    return WayProgress(steps, len(made_steps), done)


def way_to(end: RowEnd, start: Position) -> Way:
    return Way(end.moves, reduce(Position.play, end.moves, start), end.chance, end.score)


def steps_of(position: Position, moves: Sequence[Move]) -> tuple[WayStep, ...]:
    """Group the moves of one row into steps."""
    steps: list[WayStep] = []
    for move in moves:
        card = card_moved(position, move)
        if isinstance(move, Fill | ToReserve | FromReserve):
            steps.append(WayStep(move, card, (), (move,)))
        elif card:
            last = steps.pop() if steps else WayStep(None, None, (), ())
            steps.append(replace(last, discards=(*last.discards, card), moves=(*last.moves, move)))
        position = position.play(move)
    return tuple(steps)


def card_moved(position: Position, move: Move) -> Card | None:
    """The card that the move discards or moves. None for a deal."""
    match move:
        case Discard(pile) | Fill(pile) | ToReserve(pile):
            return position.top(pile)
        case FromReserve():
            return position.reserve
    return None
