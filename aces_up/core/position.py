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
    rules: Rules
    piles: tuple[Cards, ...]  # each from bottom to top
    stock: Cards  # next card first
    discards: Cards = field(default=(), compare=False)  # their order never matters to play
    reserve: Card | None = None  # it beats nothing, and cannot be discarded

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
            pile for pile in PILES if len(cards := self.piles[pile]) > 1 and self.may_enter_gap(cards[-1])
        ]

    @property
    def score(self) -> int:
        return 52 - len(self.stock) - sum(map(len, self.piles)) - bool(self.reserve)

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
                return self._no_card(pile) or self._not_beaten(pile)
            case Fill(pile, gap):
                return self._no_card(pile) or self._discard_first() or self._no_entry(pile, gap)
            case Deal():
                return (self._discard_first() or self._fill_first()) if self.stock else refusals.StockEmpty()
            case ToReserve(pile):
                return self._no_reserve() or self._no_card(pile) or self._reserve_full()
            case FromReserve(gap):
                return self._no_reserve() or self._no_way_out(gap)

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
        piles, stock, discards, reserve = list(self.piles), self.stock, self.discards, self.reserve
        match move:
            case Discard(pile):
                piles[pile], discards = piles[pile][:-1], discards + piles[pile][-1:]
            case Fill(pile, gap):
                piles[pile], piles[gap] = piles[pile][:-1], piles[pile][-1:]
            case Deal():
                piles, stock = [(*piles[pile], stock[pile]) for pile in PILES], stock[4:]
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

    def _no_card(self, pile: Pile) -> Refused | None:
        if pile not in PILES:
            return refusals.NoSuchPile(pile)
        return None if self.piles[pile] else refusals.EmptyPile(pile)

    def _not_beaten(self, pile: Pile) -> Refused | None:
        return None if self.beater(pile) else refusals.NotBeaten(self.piles[pile][-1])

    def _discard_first(self) -> Refused | None:
        if self.rules.must_discard:
            for pile in PILES:
                if beater := self.beater(pile):
                    return refusals.DiscardFirst(self.piles[pile][-1], beater)
        return None

    def _fill_first(self) -> Refused | None:
        return refusals.FillFirst(self.gaps[0]) if self.rules.must_fill and self.uncovering else None

    def _not_a_gap(self, gap: Pile) -> Refused | None:
        if gap not in PILES:
            return refusals.NoSuchPile(gap)
        return refusals.NotAGap(gap) if self.piles[gap] else None

    def _no_reserve(self) -> Refused | None:
        return None if self.rules.reserve else refusals.NoReserve(self.rules.name)

    def _reserve_full(self) -> Refused | None:
        return refusals.ReserveFull(self.reserve) if self.reserve else None

    def _no_way_out(self, gap: Pile) -> Refused | None:
        if not self.reserve:
            return refusals.ReserveEmpty()
        return self._not_a_gap(gap) if self.gaps else refusals.StaysInReserve(self.reserve)

    def _no_entry(self, pile: Pile, gap: Pile) -> Refused | None:
        card = self.piles[pile][-1]
        if refusal := self._not_a_gap(gap):
            return refusal
        if not self.may_enter_gap(card):
            return refusals.OnlyAces(card)
        if len(self.piles[pile]) == 1 and not self.rules.slides:
            return refusals.NoSlides(card)
        return None
