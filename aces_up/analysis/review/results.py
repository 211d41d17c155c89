"""What the review of a game finds. `reviewer` works it out, and `messages.review` puts it into words."""

from dataclasses import dataclass
from enum import Enum, auto

from aces_up.analysis.coach.evaluation import worth
from aces_up.analysis.review.contrast import Contrast
from aces_up.core.moves import Move
from aces_up.core.position import Position, Status
from aces_up.core.record import Record

LEAST_MISTAKE = 0.1  # in worth; the coach's estimates are too rough to call a smaller cost a mistake
ACCURACY_CAP = 2.0  # on each cost and stake, or one last row would drown the rest


@dataclass(frozen=True, slots=True)
class Way:
    """A way through a row: from the start of a choice to the row's end, without the deal."""

    moves: tuple[Move, ...]
    end: Position
    chance: float  # of a win from `end`
    score: float  # to expect from `end`

    @property
    def worth(self) -> float:
        return worth(self.chance, self.score)


@dataclass(frozen=True, slots=True)
class NoBetterWay:
    """The reason for a choice that cost nothing."""

    most_discards: bool  # no other way discards more, either


@dataclass(frozen=True, slots=True)
class Choice:
    """A row that could end on more than one table, judged by what the player could see."""

    row: int  # 1 to 13
    start: int  # how many of the record's moves came before the row's first real decision
    played: Way
    best: Way  # `played` itself where no way is better
    stake: float  # the worth of the best table less that of the worst
    cost: float  # the worth of the best table less that of the one played: from 0 to `stake`
    reason: Contrast | NoBetterWay

    @property
    def is_mistake(self) -> bool:
        return self.cost >= LEAST_MISTAKE


@dataclass(frozen=True, slots=True)
class Judgement:
    """How well a game was played. Only the coach has a say in it, so luck has none."""

    score: int
    status: Status
    par: int  # the coach's score on the same deal
    choices: tuple[Choice, ...]

    @property
    def capped_cost(self) -> float:
        return sum(min(choice.cost, ACCURACY_CAP) for choice in self.choices)

    @property
    def capped_stake(self) -> float:
        return sum(min(choice.stake, ACCURACY_CAP) for choice in self.choices)

    @property
    def accuracy(self) -> float | None:
        """From 0 to 1, or None where nothing was at stake."""
        return 1 - self.capped_cost / self.capped_stake if self.capped_stake else None

    @property
    def mistakes(self) -> tuple[Choice, ...]:
        """The costliest first."""
        by_cost = sorted(self.choices, key=lambda choice: choice.cost, reverse=True)
        return tuple(choice for choice in by_cost if choice.is_mistake)


@dataclass(frozen=True, slots=True)
class Decision:
    """One move that narrowed down the tables on which its row could end."""

    move_number: int  # from 1; the table before it is `record.positions()[move_number - 1]`
    row: int
    played: Move
    advised: Move
    chance_played: float
    chance_advised: float  # can be the lower one, where the advice gains more in score
    is_mistake: bool  # its row was a mistake, and no move of that row gave away more


class Luck(Enum):
    """What the deal allowed."""

    UNFINISHED = auto()
    WON = auto()
    UNWINNABLE = auto()
    THROWN_AWAY = auto()  # it could be won blind, and a mistake came before it was lost
    CLOSE_CALL = auto()  # it could be won blind, but no mistake lost it
    NEEDED_FORESIGHT = auto()  # the solver wins it, and neither the coach nor the rule of thumb does
    UNDECIDED = auto()  # the solver ran out of time


@dataclass(frozen=True, slots=True)
class Review:
    judgement: Judgement
    luck: Luck
    best_score: int | None  # of the deal from its start; None if not proven
    lost_at: int | None  # the move after which no win was possible: 0 if none ever was; None if not known
    lost_in_row: int | None  # the row in which that move was made
    trained: bool  # False where the chances were learned under other rules
    chances: tuple[float, ...]  # before move 1, and after each move
    decisions: tuple[Decision, ...]


@dataclass(frozen=True, slots=True)
class BestLine:
    """A whole best game, which follows the player for as long as the best score stayed within reach."""

    record: Record
    diverges_at: int  # how many moves it shares with the player's game
