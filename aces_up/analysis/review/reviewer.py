"""Reviews a game: the coach judges each row, and the solver says what was possible. It imports numpy."""

from collections.abc import Sequence
from itertools import accumulate

from aces_up.analysis.coach import coach
from aces_up.analysis.players import play_out
from aces_up.analysis.review.hindsight import Hindsight, find_best_line
from aces_up.analysis.review.judging import RowJudge
from aces_up.analysis.review.results import BestLine, Choice, Judgement, Luck, Review
from aces_up.analysis.solver import Limit
from aces_up.core.moves import Move
from aces_up.core.position import WINNING_SCORE, Position, Status
from aces_up.core.record import Record

REVIEW_LIMIT = Limit(seconds=4.0)


def judge(record: Record) -> Judgement:
    """Par and the choices, without the solver. A row that is still being played is left out."""
    return _judge_whole_game(_row_judge_for(record))


def judge_try(start: Position, moves: Sequence[Move]) -> Choice | None:
    """Judge these moves, without the deal, as the rest of the row. None if the row cannot end after them.

    The try is as good as the best unless it `is_mistake`. The order of the stock plays no part.
    """
    return RowJudge(tuple(moves), list(accumulate(moves, Position.play, initial=start))).last_row()


def review(record: Record, limit: Limit = REVIEW_LIMIT) -> Review:
    """The whole review.

    `limit` covers all the solver's searches together; what is not proven in time is None.
    """
    judge = _row_judge_for(record)
    judgement = _judge_whole_game(judge)
    positions = judge.positions
    hindsight = Hindsight(positions, limit, coach_wins=judgement.par == WINNING_SCORE)
    return Review(
        judgement=judgement,
        luck=_classify_luck(positions, judgement, hindsight),
        best_score=hindsight.best_score,
        lost_at=hindsight.lost_at,
        lost_in_row=positions[hindsight.lost_at - 1].row if hindsight.lost_at else None,
        trained=coach.is_trained(record.rules),
        chances=judge.chances(),
    )


def best_line(record: Record, limit: Limit = REVIEW_LIMIT) -> BestLine | None:
    """The best game on the record's deal, or None if the solver proves none within the limit."""
    return find_best_line(record, limit)


def _row_judge_for(record: Record) -> RowJudge:
    return RowJudge(record.moves, record.positions())


def _judge_whole_game(judge: RowJudge) -> Judgement:
    opening, end = judge.positions[0], judge.positions[-1]
    return Judgement(end.score, end.status, play_out("coach", opening), judge.choices(), judge.outlook())


def _classify_luck(positions: Sequence[Position], judgement: Judgement, hindsight: Hindsight) -> Luck:
    if judgement.status != Status.LOST:
        return Luck.WON if judgement.status == Status.WON else Luck.UNFINISHED
    if hindsight.lost_at == 0:
        return Luck.UNWINNABLE

    # A mistake is blamed only if the deal could be won without seeing the stock.
    won_blind = WINNING_SCORE in (judgement.par, play_out("simple", positions[0]))
    starts = [positions[one.start] for one in judgement.mistakes if one.start < hindsight.first_lost]
    if any(won_blind or play_out("coach", start) == WINNING_SCORE for start in starts):
        return Luck.THROWN_AWAY
    if won_blind:
        return Luck.CLOSE_CALL
    return Luck.NEEDED_FORESIGHT if hindsight.best_score == WINNING_SCORE else Luck.UNDECIDED
