"""Review a game: the coach judges each choice blind, and the solver says what was possible."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

from aces_up.analysis.player_view import PlayerView
from aces_up.analysis.players import play_out
from aces_up.analysis.review import (
    CloseCall,
    CostlyChoice,
    Decision,
    NeededForesight,
    Review,
    Summary,
    Undecided,
    Unfinished,
    Unwinnable,
    Won,
)
from aces_up.analysis.solver import Limit, Result, Solution, solve
from aces_up.core.cards import Card
from aces_up.core.moves import Deal, Discard, Fill, Move
from aces_up.core.position import ROWS, WINNING_SCORE, Position, Status
from aces_up.core.record import Record

REVIEW_LIMIT = Limit(seconds=4.0)


def review(record: Record, limit: Limit = REVIEW_LIMIT) -> Review:
    """The limit is for all of the solver's searches together. What it leaves unproven is None."""
    from aces_up.analysis import coach  # loads numpy

    positions = record.positions()
    end, decisions = positions[-1], tuple(_decisions(positions, record.moves))
    outlook = cache(coach.outlook)  # a long record is mostly slides among a few tables
    coach_score = play_out("coach", positions[0])
    hindsight = _Hindsight(positions, limit, coach_wins=coach_score == WINNING_SCORE)
    return Review(
        score=end.score,
        status=end.status,
        best_score=hindsight.best_score,
        coach_score=coach_score,
        lost_at=hindsight.lost_at,
        trained=coach.is_trained(record.rules),
        chances=tuple(outlook(PlayerView.of(position)) for position in positions),
        decisions=decisions,
        summary=_summary(positions, decisions, hindsight, coach_score),
    )


class _Hindsight:
    """What the solver can prove about a game within one limit."""

    def __init__(self, positions: Sequence[Position], limit: Limit, coach_wins: bool) -> None:
        self._positions, self._limit, self._started = positions, limit, time.monotonic()
        # A game that is lost stays lost, so two bounds hold all that is known.
        self.last_winnable = 0 if coach_wins else -1
        self.first_lost = len(positions)
        if positions[-1].status == Status.WON:
            self.last_winnable = len(positions) - 1
        elif positions[-1].status == Status.LOST:
            self.first_lost = len(positions) - 1
        self._find_the_turn()
        self.best_score = WINNING_SCORE if self.last_winnable >= 0 else self._best_from_the_start()

    @property
    def lost_at(self) -> int | None:
        proven = self.first_lost == self.last_winnable + 1 and self.first_lost < len(self._positions)
        return self.first_lost if proven else None

    def _find_the_turn(self) -> None:
        """Start at the end, then halve. After an unknown position only later ones, the easier, are tried."""
        low, index = self.last_winnable, self.first_lost - 1
        while low < index:
            result = self._solve(index, share=0.3).result
            if result == Result.WINNABLE:
                self.last_winnable = index
            if result == Result.UNWINNABLE:
                self.first_lost = index
            else:
                low = index
            index = (low + self.first_lost) // 2

    def _best_from_the_start(self) -> int | None:
        solution = self._solve(0, share=1, best=True)
        if solution.result == Result.WINNABLE:
            self.last_winnable = 0
            return WINNING_SCORE
        if solution.result == Result.UNWINNABLE:
            self.first_lost = 0
        return solution.best_score

    def _solve(self, index: int, share: float, best: bool = False) -> Solution:
        """Search for a share of the time that is left."""
        limit = self._limit
        if limit.seconds is not None:
            limit = replace(limit, seconds=share * max(0, limit.seconds - (time.monotonic() - self._started)))
        return solve(self._positions[index], limit, best=best)


def _decisions(positions: Sequence[Position], moves: Sequence[Move]) -> Iterator[Decision]:
    from aces_up.analysis import coach

    for number, (position, played) in enumerate(zip(positions, moves, strict=False), 1):
        if not _needs_judging(position, played):
            continue
        view = PlayerView.of(position)
        choices, advice = coach.choices(view), coach.advise(view)
        if advice is None or len({choice.ends for choice in choices.values()}) == 1:
            continue
        yield Decision(
            move_number=number,
            row=ROWS - position.rows_left,
            played=played,
            advised=advice.move,
            chance_played=choices[played].chance,
            chance_advised=advice.chance,
            card_played=_card_moved(position, played),
            card_advised=_card_moved(position, advice.move),
            as_advised=choices[played].end == choices[advice.move].end,
        )


def _needs_judging(position: Position, move: Move) -> bool:
    """The coach makes every discard itself, and a slide changes nothing that it can see."""
    match move:
        case Discard():
            return False
        case Fill(pile):
            return pile in position.uncovering
        case Deal():
            return bool(position.beaten or position.uncovering)


def _card_moved(position: Position, move: Move) -> Card | None:
    return None if isinstance(move, Deal) else position.top(move.pile)


def _summary(
    positions: Sequence[Position], decisions: Sequence[Decision], hindsight: _Hindsight, coach_score: int
) -> Summary:
    if positions[-1].status != Status.LOST:
        return Won() if positions[-1].status == Status.WON else Unfinished()
    if hindsight.lost_at == 0:
        return Unwinnable()

    # A mistake gets the blame only if the deal could be won as blind as the player was.
    mistakes = [one for one in decisions if one.is_mistake and one.move_number <= hindsight.first_lost]
    won_blind = WINNING_SCORE in (coach_score, play_out("simple", positions[0]))
    if any(won_blind or _coach_wins_from(positions[one.move_number - 1]) for one in mistakes):
        return CostlyChoice(max(mistakes, key=lambda mistake: mistake.cost))
    if won_blind:
        return CloseCall()
    return NeededForesight() if hindsight.best_score == WINNING_SCORE else Undecided()


def _coach_wins_from(position: Position) -> bool:
    return play_out("coach", position) == WINNING_SCORE
