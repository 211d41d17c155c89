"""The coach of Firing Squad. It sees only a `PlayerView`, and importing it loads numpy.

It heads for the table of most worth on which the row can end, by the shortest way. Every move leaves that
table the best within reach and brings it nearer, so the hints cannot go round in a circle.
"""

from itertools import accumulate

from aces_up.analysis.coach.advice import Advice
from aces_up.analysis.coach.evaluation import Evaluation, RowEnd
from aces_up.analysis.coach.player_view import PlayerView
from aces_up.analysis.fast.cells import Cells, cells_of, final_score, swept, unordered
from aces_up.analysis.fast.piles import codes
from aces_up.analysis.firing_squad.evaluate import prospects
from aces_up.analysis.firing_squad.explain import explain
from aces_up.analysis.firing_squad.rows import endings
from aces_up.core.moves import Deal
from aces_up.core.position import Position


def advise(view: PlayerView) -> Advice | None:
    """The best move and its reason, or None when the game is over."""
    # The core is asked only about this row, so any order of the stock will do.
    position = Position(view.rules, view.piles, tuple(sorted(view.unseen)), reserve=view.reserve)
    if position.is_over:
        return None
    best = row_ends(view)[0]
    positions = list(accumulate(best.moves, Position.play, initial=position))
    move = best.moves[0] if best.moves else Deal()
    return Advice(move, explain(best.moves, positions), best.chance, trained=True)


def outlook(view: PlayerView) -> float:
    """The chance of a win with the coach's play from here, also once the game is over."""
    return row_ends(view)[0].chance


def row_ends(view: PlayerView) -> list[RowEnd]:
    """The shortest way to each table on which the row can sensibly end, the coach's choice first.

    Tables that differ only in the order of their piles count as one. Left out are those with a beaten card,
    those with a card in the reserve beside a gap, and those that are reached only by passing over a discard
    that no other discard can depend on; nor does a way pass over one to save a move. After the last row each
    table ends the game, and its figures are exact.
    """
    return [end for _, end in _ranked(cells_of(view.piles, view.reserve), codes(view.unseen))]


def estimate(view: PlayerView) -> Evaluation:
    """The chance of a win and the score to expect, if the row ends on this table.

    A beaten card that is left lying is never counted as a gain.
    """
    cells = cells_of(view.piles, view.reserve)
    return min(prospects([cells, swept(cells)], codes(view.unseen)), key=lambda found: found.worth)


def play_row(cells: Cells, unseen: bytes) -> Cells:
    """The table on which the coach ends the row, with its piles where the hints would put them."""
    return _ranked(cells, unseen)[0][0]


def _ranked(cells: Cells, unseen: bytes) -> list[tuple[Cells, RowEnd]]:
    tables, lines = zip(*endings(cells, last_row=not unseen), strict=True)
    ends = zip(tables, lines, prospects(tables, unseen), strict=True)
    # Equal worths are told apart by the table, so that the aim stays the same from move to move. After the
    # last row any of them will do, so there the nearest is taken.
    ranked = sorted(
        ends,
        key=lambda end: (-end[2].worth, -final_score(end[0]), unordered(end[0]) if unseen else len(end[1])),
    )
    return [(table, RowEnd(moves, *found)) for table, moves, found in ranked]
