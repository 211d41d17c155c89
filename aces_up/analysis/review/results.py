"""What the review of a game finds. `reviewer` works it out, and `messages.review` puts it into words."""

import math
from dataclasses import dataclass
from enum import Enum, auto

from aces_up.analysis.coach.evaluation import POINTS_FOR_A_WIN, Evaluation
from aces_up.analysis.review.contrast import Contrast
from aces_up.analysis.review.habits import Habit, MissedHabit
from aces_up.analysis.review.severity import Severity, severity_of
from aces_up.analysis.review.ways import Divergence, Way
from aces_up.core.position import Status
from aces_up.core.record import Record
from aces_up.model.game import LEAST_STAKE_IN_POINTS
from aces_up.model.game_kind import GameKind

# Each cost and stake is capped at this, or the last row would outweigh all the others.
MOST_POINTS_PER_CHOICE = 2.0
# A mistake that lowers the chance to win by this much is shown as that, even if it lost more in points.
_CHANCE_ALWAYS_SHOWN = {GameKind.CLASSIC: math.inf, GameKind.FIRING_SQUAD: 0.01}


@dataclass(frozen=True, slots=True)
class WinMissed:
    """The player could have won in the last row, and did not."""


@dataclass(frozen=True, slots=True)
class ChanceLost:
    before: float
    after: float  # the chance to win after the mistake, which is always below `before`


@dataclass(frozen=True, slots=True)
class PointsLost:
    points: float  # above 0; exact in the last row, and an average before it


Loss = WinMissed | ChanceLost | PointsLost


@dataclass(frozen=True, slots=True)
class NoBetterWay:
    """The reason for a choice that cost nothing."""

    most_discards: bool  # True if no other way discards more cards.


@dataclass(frozen=True, slots=True)
class Choice:
    """The judgement of a row that could end in more than one way. It uses only what the player could see."""

    row: int  # 1 to 13
    start: int  # how many of the record's moves came before the row's first real decision
    played: Way  # the player's moves from `start`
    best: Way  # the best moves from `start`, or `played` itself if no way is better
    stake: float  # How much better the best end of the row is than the worst, by `worth_in_points`.
    cost: float  # how much better the best end is than the player's: from 0 to `stake`
    reason: MissedHabit | Contrast | NoBetterWay
    divergence: Divergence  # at `start` where no way is better
    habit: Habit | None  # The habit that finds the best way. The player missed it if the choice is a mistake.

    @property
    def severity(self) -> Severity | None:
        return severity_of(self.cost, self.played.end.rules)

    @property
    def is_mistake(self) -> bool:
        """Whether it is a slip or worse."""
        return self.severity is not None

    @property
    def loss(self) -> Loss | None:
        """The one figure to show for a mistake, chosen so that the best way always looks better by it."""
        if not self.is_mistake:
            return None
        best, played = self.best, self.played
        if best.end.status == Status.WON:
            return WinMissed()
        chance = best.chance - played.chance
        points = best.score - played.score
        is_mostly_chance = POINTS_FOR_A_WIN * chance > points
        if is_mostly_chance or chance >= _CHANCE_ALWAYS_SHOWN[GameKind.of(played.end.rules)]:
            return ChanceLost(best.chance, played.chance)
        return PointsLost(points)


@dataclass(frozen=True, slots=True)
class Judgement:
    """How well a game was played. The coach does not see the stock, so luck does not affect this."""

    score: int
    status: Status
    par: int  # the coach's score on the same deal
    choices: tuple[Choice, ...]
    outlook: tuple[Evaluation, ...] = ()  # the coach's estimate at the end of each row

    @property
    def capped_cost(self) -> float:
        return sum(min(choice.cost, MOST_POINTS_PER_CHOICE) for choice in self.choices)

    @property
    def capped_stake(self) -> float:
        return sum(min(choice.stake, MOST_POINTS_PER_CHOICE) for choice in self.choices)

    @property
    def accuracy(self) -> float | None:
        """The share of what was at stake that the player kept: 0 to 1, or None if nothing was at stake."""
        return 1 - self.capped_cost / self.capped_stake if self.capped_stake else None

    @property
    def little_at_stake(self) -> bool:
        """Whether so little was at stake that the accuracy should not be shown as a percentage."""
        return self.capped_stake < LEAST_STAKE_IN_POINTS

    @property
    def mistakes(self) -> tuple[Choice, ...]:
        """The slips, mistakes and blunders, the costliest first."""
        by_cost = sorted(self.choices, key=lambda choice: choice.cost, reverse=True)
        return tuple(choice for choice in by_cost if choice.is_mistake)

    @property
    def small_loss(self) -> Choice | None:
        """The costliest choice, if all that went wrong is that fine choices lowered the accuracy."""
        was_unlucky = self.status != Status.PLAYING and self.score < self.par
        if self.mistakes or was_unlucky or self.little_at_stake or not self.capped_cost:
            return None
        return max(self.choices, key=lambda choice: choice.cost)

    @property
    def worst(self) -> Choice | None:
        """The choice at which the review opens."""
        return self.mistakes[0] if self.mistakes else self.small_loss


class Luck(Enum):
    """Whether the deal could be won, and if so why it was not."""

    UNFINISHED = auto()
    WON = auto()
    UNWINNABLE = auto()
    # It could be won without seeing the stock, and the player made a mistake in time to lose it.
    THROWN_AWAY = auto()
    CLOSE_CALL = auto()  # It could be won without seeing the stock, but no mistake lost it.
    NEEDED_FORESIGHT = auto()  # the solver wins it, and neither the coach nor the rule of thumb does
    UNDECIDED = auto()  # the solver ran out of time


@dataclass(frozen=True, slots=True)
class Review:
    judgement: Judgement
    luck: Luck
    best_score: int | None  # the best score that the deal allows; None if it is not proven
    lost_at: int | None  # the move after which no win was possible: 0 if none ever was; None if not known
    lost_in_row: int | None  # the row in which that move was made
    trained: bool  # False if the coach's network was trained on other rules than this game's.
    chances: tuple[float, ...]  # the chance to win before move 1, and after each move


@dataclass(frozen=True, slots=True)
class BestLine:
    """A whole best game, which follows the player for as long as the best score stayed within reach."""

    record: Record
    diverges_at: int  # how many moves it shares with the player's game
