"""The rules of the game, each stated once."""

from dataclasses import dataclass, field
from enum import StrEnum

from aces_up.core import refusals
from aces_up.core.cards import Card
from aces_up.core.moves import (
    MOVES,
    PILES,
    RESERVE_MOVES,
    Deal,
    Discard,
    Fill,
    FromReserve,
    Move,
    Pile,
    ToReserve,
)
from aces_up.core.refusals import Refused
from aces_up.core.rules import Rules

WINNING_SCORE = 48
ROWS = 13

Cards = tuple[Card, ...]


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


@dataclass(frozen=True, slots=True)
class Position:
    """Where every card is at one moment of a game."""

    rules: Rules
    piles: tuple[Cards, ...]  # each from bottom to top
    stock: Cards  # next card first
    # Left out of comparisons, since the order of the discards never affects play.
    discards: Cards = field(default=(), compare=False)
    reserve: Card | None = None  # A card in the reserve beats nothing, and cannot be discarded.

    @classmethod
    def opening(cls, cards: Cards, rules: Rules) -> "Position":
        return cls(rules, tuple((card,) for card in cards[:4]), cards[4:])

    def top(self, pile: Pile) -> Card | None:
        return self.piles[pile][-1] if self.piles[pile] else None

    @property
    def tops(self) -> list[Card]:
        return [cards[-1] for cards in self.piles if cards]

    def beater(self, pile: Pile) -> Card | None:
        """The highest top card that lets this pile's top card be discarded."""
        card = self.top(pile)
        return max((other for other in self.tops if card and other.beats(card)), default=None)

    @property
    def beaten(self) -> list[Pile]:
        """The piles whose top card can be discarded."""
        return [pile for pile in PILES if self.beater(pile)]

    @property
    def gaps(self) -> list[Pile]:
        return [pile for pile in PILES if not self.piles[pile]]

    def may_enter_gap(self, card: Card) -> bool:
        return card.is_ace or not self.rules.aces_only

    @property
    def uncovering(self) -> list[Pile]:
        """The piles whose top card would uncover another by moving into a gap."""
        if not self.gaps:
            return []
        return [
            pile for pile, cards in enumerate(self.piles) if len(cards) > 1 and self.may_enter_gap(cards[-1])
        ]

    @property
    def sliding(self) -> list[Pile]:
        """The piles whose only card can move into a gap, which changes where the next row lands on it."""
        if not (self.gaps and self.stock):
            return []
        return [pile for pile in PILES if len(self.piles[pile]) == 1 and not self.refusal_to_lift(pile)]

    @property
    def score(self) -> int:
        in_reserve = 1 if self.reserve else 0
        return 52 - len(self.stock) - sum(map(len, self.piles)) - in_reserve

    @property
    def rows_left(self) -> int:
        return len(self.stock) // 4

    @property
    def row(self) -> int:
        """The row that was dealt last, from 1 to 13."""
        return ROWS - self.rows_left

    @property
    def is_over(self) -> bool:
        if self.stock or self.beaten or self.uncovering:
            return False
        if self.rules.reserve:
            return not self.gaps and (self.reserve is not None or self.score == WINNING_SCORE)
        return True

    @property
    def status(self) -> Status:
        if not self.is_over:
            return Status.PLAYING
        return Status.WON if self.score == WINNING_SCORE else Status.LOST

    @property
    def legal_moves(self) -> list[Move]:
        moves = MOVES + RESERVE_MOVES if self.rules.reserve else MOVES
        return [move for move in moves if self.refusal(move) is None]

    def refusal(self, move: Move) -> Refused | None:
        """Why the move is not legal, or None if it is."""
        if self.is_over:
            return refusals.GameOver()
        match move:
            case Discard(pile):
                return self._check_has_card(pile) or self._check_is_beaten(pile)
            case Fill(pile, gap):
                return (
                    self._check_has_card(pile)
                    or self._check_no_discard_is_due()
                    or self._check_can_enter_gap(pile, gap)
                )
            case Deal():
                if not self.stock:
                    return refusals.StockEmpty()
                return self._check_no_discard_is_due() or self._check_no_fill_is_due()
            case ToReserve(pile):
                return (
                    self._check_has_reserve() or self._check_has_card(pile) or self._check_reserve_is_empty()
                )
            case FromReserve(gap):
                return self._check_has_reserve() or self._check_can_leave_reserve(gap)

    def refusal_to_lift(self, pile: Pile) -> Refused | None:
        """Why this pile's top card cannot move to any gap, nor to the reserve."""
        if self.rules.reserve and not self.gaps:
            return self.refusal(ToReserve(pile))
        if self.gaps or self.is_over:
            return self.refusal(Fill(pile, min(self.gaps, default=pile)))
        return refusals.NoGap(self.piles[pile][-1])

    def play(self, move: Move) -> "Position":
        if refusal := self.refusal(move):
            raise refusal
        piles = list(self.piles)
        stock = self.stock
        discards = self.discards
        reserve = self.reserve
        match move:
            case Discard(pile):
                piles[pile], discards = piles[pile][:-1], discards + piles[pile][-1:]
            case Fill(pile, gap):
                piles[pile], piles[gap] = piles[pile][:-1], piles[pile][-1:]
            case Deal():
                piles = [(*piles[pile], stock[pile]) for pile in PILES]
                stock = stock[4:]
            case ToReserve(pile):
                piles[pile], reserve = piles[pile][:-1], piles[pile][-1]
            case FromReserve(gap) if reserve:
                piles[gap], reserve = (reserve,), None
        return Position(self.rules, tuple(piles), stock, discards, reserve)

    def sweep(self) -> list[Discard]:
        """The discards, in order, that leave no top card beaten."""
        position, discards = self, []
        while beaten := position.beaten:
            discards.append(Discard(beaten[0]))
            position = position.play(discards[-1])
        return discards

    # Each method below checks one rule, and returns the refusal if the rule is broken.
    def _check_has_card(self, pile: Pile) -> Refused | None:
        if pile not in PILES:
            return refusals.NoSuchPile(pile)
        return None if self.piles[pile] else refusals.EmptyPile(pile)

    def _check_is_beaten(self, pile: Pile) -> Refused | None:
        return None if self.beater(pile) else refusals.NotBeaten(self.piles[pile][-1])

    def _check_no_discard_is_due(self) -> Refused | None:
        if self.rules.must_discard:
            for pile in PILES:
                if beater := self.beater(pile):
                    return refusals.DiscardFirst(self.piles[pile][-1], beater)
        return None

    def _check_no_fill_is_due(self) -> Refused | None:
        return refusals.FillFirst(self.gaps[0]) if self.rules.must_fill and self.uncovering else None

    def _check_is_gap(self, gap: Pile) -> Refused | None:
        if gap not in PILES:
            return refusals.NoSuchPile(gap)
        return refusals.NotAGap(gap) if self.piles[gap] else None

    def _check_has_reserve(self) -> Refused | None:
        return None if self.rules.reserve else refusals.NoReserve(self.rules.name)

    def _check_reserve_is_empty(self) -> Refused | None:
        return refusals.ReserveFull(self.reserve) if self.reserve else None

    def _check_can_leave_reserve(self, gap: Pile) -> Refused | None:
        if not self.reserve:
            return refusals.ReserveEmpty()
        return self._check_is_gap(gap) if self.gaps else refusals.StaysInReserve(self.reserve)

    def _check_can_enter_gap(self, pile: Pile, gap: Pile) -> Refused | None:
        card = self.piles[pile][-1]
        if refusal := self._check_is_gap(gap):
            return refusal
        if not self.may_enter_gap(card):
            return refusals.OnlyAces(card)
        if len(self.piles[pile]) == 1 and not self.rules.slides:
            return refusals.NoSlides(card)
        return None
