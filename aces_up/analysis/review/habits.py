"""The habits of good play, and which of them explains why one way through a row is better than another."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar

from aces_up.analysis.review.contrast import cards_in_play, under_aces
from aces_up.analysis.review.ways import Divergence, WayStep
from aces_up.core.cards import Card
from aces_up.core.moves import Discard, Move, ToReserve
from aces_up.core.position import Position, Status
from aces_up.model.game_kind import GameKind


class Habit(StrEnum):
    ACES = "aces"
    CHAINS = "chains"
    LAST_ROW = "last-row"
    FREE_RESERVE = "free-reserve"
    BORROW = "borrow"
    WAIT = "wait"
    SHORT_PILES = "short-piles"
    ACE_FREE = "ace-free"


_HABITS = {
    GameKind.CLASSIC: (Habit.ACES, Habit.LAST_ROW, Habit.CHAINS),
    GameKind.FIRING_SQUAD: (
        Habit.FREE_RESERVE,
        Habit.LAST_ROW,
        Habit.BORROW,
        Habit.WAIT,
        Habit.SHORT_PILES,
        Habit.ACE_FREE,
    ),
}


def habits_of(game: GameKind) -> tuple[Habit, ...]:
    """The habits of a game, in the order in which they are taught."""
    return _HABITS[game]


@dataclass(frozen=True, slots=True)
class AceLeftOnCards:
    """The best way moves this ace. The other way leaves it on top of `covered` cards."""

    habit: ClassVar = Habit.ACES
    ace: Card
    covered: int


@dataclass(frozen=True, slots=True)
class ChainMissed:
    """The best way discards more cards."""

    habit: ClassVar = Habit.CHAINS
    more_discards: int


@dataclass(frozen=True, slots=True)
class LastRowMisplayed:
    """In the last row, where no card is hidden, the best way ends the game with more points."""

    habit: ClassVar = Habit.LAST_ROW
    more_discards: int
    wins: bool


@dataclass(frozen=True, slots=True)
class ReserveLeftFull:
    """The other way ends the row with this card in the reserve, and the best way with it empty."""

    habit: ClassVar = Habit.FREE_RESERVE
    card: Card


@dataclass(frozen=True, slots=True)
class BorrowMissed:
    """Only the best way puts `card` in the reserve. It frees the reserve again, and discards more."""

    habit: ClassVar = Habit.BORROW
    card: Card
    more_discards: int
    other_borrows: bool  # the other way uses the reserve too, for other cards


@dataclass(frozen=True, slots=True)
class DiscardedTooSoon:
    """The best way keeps `card`, though it is beaten, until it has beaten `victim`. The other does not."""

    habit: ClassVar = Habit.WAIT
    card: Card
    victim: Card


@dataclass(frozen=True, slots=True)
class PilesLeftLong:
    """The two shortest piles hold `count` cards after the best way, and more after the other."""

    habit: ClassVar = Habit.SHORT_PILES
    count: int
    leaves_more_gaps: bool


@dataclass(frozen=True, slots=True)
class AceInEveryPile:
    """The other way leaves an ace in all four piles. The best way does not, and frees the reserve too."""

    habit: ClassVar = Habit.ACE_FREE


MissedHabit = (
    AceLeftOnCards
    | ChainMissed
    | LastRowMisplayed
    | ReserveLeftFull
    | BorrowMissed
    | DiscardedTooSoon
    | PilesLeftLong
    | AceInEveryPile
)


def missed_habit(divergence: Divergence, *, waiting_matters: bool) -> MissedHabit | None:
    """The habit that leads to the best way and not to the one played, if there is one.

    `waiting_matters` is true if every way that discards at once is clearly worse than the best.
    """
    best, played = divergence.best.end, divergence.played.end
    if not best.stock:
        return LastRowMisplayed(best.score - played.score, wins=best.status == Status.WON)
    if GameKind.of(best.rules) is GameKind.CLASSIC:
        return _classic_habit(divergence)
    return _firing_squad_habit(divergence, waiting_matters)


def _firing_squad_habit(divergence: Divergence, waiting_matters: bool) -> MissedHabit | None:
    best, played = divergence.best.end, divergence.played.end
    if played.reserve and not best.reserve:
        return ReserveLeftFull(played.reserve)
    if waiting_matters and (too_soon := _discarded_too_soon(divergence)):
        return too_soon
    # Points that the player could have had by simply discarding are not credited to a habit.
    plain_discards = len(played.sweep())
    if best.score > played.score + plain_discards and (borrow := _borrow_missed(divergence)):
        return borrow
    if plain_discards:
        return None
    if has_ace_free_pile(best) and not has_ace_free_pile(played) and not best.reserve:
        return AceInEveryPile()
    if _cards_in_two_shortest_piles(best) < _cards_in_two_shortest_piles(played):
        return PilesLeftLong(_cards_in_two_shortest_piles(best), len(best.gaps) > len(played.gaps))
    return None


def delayed_discards(position: Position, moves: Sequence[Move]) -> list[tuple[Card, Card]]:
    """Pairs of a beaten card whose discard these moves delay, and a card that it then beats."""
    waiting: set[Card | None] = set()
    found = []
    for move in moves:
        if isinstance(move, Discard):
            beater = position.beater(move.pile)
            victim = position.top(move.pile)
            if beater and victim and beater in waiting:
                found.append((beater, victim))
        else:
            waiting.update(map(position.top, position.beaten))
        position = position.play(move)
    return found


def _classic_habit(divergence: Divergence) -> AceLeftOnCards | ChainMissed | None:
    """The habit missed in Classic. If both apply, the ace is chosen when the best way begins by moving it."""
    more_discards = divergence.best.end.score - divergence.played.end.score
    moved = [step.card for step in divergence.best_steps if step.card]
    ace_left = _ace_left_on_cards(divergence, moved)
    if ace_left and (ace_left.ace == moved[0] or more_discards <= 0):
        return ace_left
    return ChainMissed(more_discards) if more_discards > 0 else None


def _ace_left_on_cards(divergence: Divergence, moved: list[Card]) -> AceLeftOnCards | None:
    played = divergence.played.end
    if len(under_aces(divergence.best.end)) >= len(under_aces(played)):
        return None
    covered = {card: height for pile in played.piles for height, card in enumerate(pile)}
    return next(
        (AceLeftOnCards(card, covered[card]) for card in moved if card.is_ace and covered[card]), None
    )


def _discarded_too_soon(divergence: Divergence) -> DiscardedTooSoon | None:
    left = cards_in_play(divergence.played.end)
    for card, victim in delayed_discards(divergence.position, divergence.best.moves):
        if card not in left and victim in left:
            return DiscardedTooSoon(card, victim)
    return None


def _borrow_missed(divergence: Divergence) -> BorrowMissed | None:
    best, played = divergence.best.end, divergence.played.end
    if best.reserve:
        return None
    borrowed_by_other = _cards_put_in_reserve(divergence.played_steps)
    for card in _cards_put_in_reserve(divergence.best_steps):
        if card not in borrowed_by_other:
            return BorrowMissed(card, best.score - played.score, other_borrows=bool(borrowed_by_other))
    return None


def _cards_put_in_reserve(steps: Sequence[WayStep]) -> list[Card]:
    return [step.card for step in steps if step.card and isinstance(step.move, ToReserve)]


def has_ace_free_pile(position: Position) -> bool:
    """Whether some pile has no ace in it. A gap counts."""
    return any(not any(card.is_ace for card in pile) for pile in position.piles)


def _cards_in_two_shortest_piles(position: Position) -> int:
    return sum(sorted(map(len, position.piles))[:2])
