"""What the review of a game finds. `reviewer` works it out, and the front ends put it into words."""

from dataclasses import dataclass

from aces_up.core.cards import Card
from aces_up.core.moves import Move
from aces_up.core.position import Status

# The coach's chances are estimates, so a mistake must cost both of these.
LEAST_COST = 0.005
LEAST_SHARE_OF_CHANCE = 0.1


@dataclass(frozen=True, slots=True)
class Decision:
    """A turn at which the choices led to different tables, judged by what the player could see."""

    move_number: int  # from 1; the table before it is `record.positions()[move_number - 1]`
    row: int  # 1 to 13
    played: Move
    advised: Move
    chance_played: float
    chance_advised: float  # never below `chance_played`
    card_played: Card | None  # None for a deal
    card_advised: Card | None
    as_advised: bool  # the move played leads to the same table as the advised one, if by another way

    @property
    def cost(self) -> float:
        return self.chance_advised - self.chance_played

    @property
    def is_mistake(self) -> bool:
        return self.cost >= max(LEAST_COST, LEAST_SHARE_OF_CHANCE * self.chance_advised)


@dataclass(frozen=True, slots=True)
class Won:
    """You won."""


@dataclass(frozen=True, slots=True)
class Unfinished:
    """This game is not over yet."""


@dataclass(frozen=True, slots=True)
class Unwinnable:
    """This deal could not be won."""


@dataclass(frozen=True, slots=True)
class NeededForesight:
    """This deal could be won, but only by knowing the stock: the coach and the rule of thumb lose it too."""


@dataclass(frozen=True, slots=True)
class CostlyChoice:
    """Sound play would have won. Move 17 cost the most: from a chance of 24% to 6%."""

    decision: Decision


@dataclass(frozen=True, slots=True)
class CloseCall:
    """This deal can be won blind, but no mistake lost it: a close choice turned out badly."""


@dataclass(frozen=True, slots=True)
class Undecided:
    """The solver could not tell whether this deal could be won."""


Summary = Won | Unfinished | Unwinnable | NeededForesight | CostlyChoice | CloseCall | Undecided


@dataclass(frozen=True, slots=True)
class Review:
    score: int
    status: Status
    best_score: int | None  # of the deal from its start; None if not proven
    coach_score: int  # on the same deal
    lost_at: int | None  # the move after which no win was possible: 0 if none ever was; None if not known
    trained: bool  # False where the chances were learned under other rules
    chances: tuple[float, ...]  # before move 1, and after each move
    decisions: tuple[Decision, ...]
    summary: Summary
