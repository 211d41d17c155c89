"""Finds the positions of the lesson on slides: small puzzles that cannot be won without one."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from aces_up.analysis.lessons.positions import LessonPosition
from aces_up.analysis.puzzles import puzzle_of, winning_line
from aces_up.analysis.review.contrast import cards_in_play
from aces_up.analysis.solver import Limit, solve
from aces_up.core.deals import Deck
from aces_up.core.moves import Deal, Fill, Move
from aces_up.core.position import Position
from aces_up.core.record import Record

# The simplest win of each position, without its discards: s is a slide, f uncovers a card, and d deals.
WINS = ("sfd", "fsfd", "ssfd")
DEALS = 1000  # The coach never slides, so the positions come from the solver's wins of this many deals.


def slide_positions() -> Iterator[LessonPosition]:
    """For each of `WINS`, the position with the fewest cards. No deal is used twice."""
    found: dict[str, list[Record]] = {win: [] for win in WINS}
    for game in _wins():
        for count, position in enumerate(game.positions()):
            if position.rows_left == 1 and len(position.gaps) == 1 and not position.beaten:
                win = letters_of(position, winning_line(position) or ())
                if win in found:
                    found[win].append(replace(game, moves=game.moves[:count]))
                    break
    for win, records in found.items():
        if not records:
            raise SystemExit(f"No position was found for the slides {win}.")
        record = min(records, key=lambda record: len(cards_in_play(record.end())))
        yield LessonPosition(record, puzzle_of(record).solution)


def _wins() -> Iterator[Record]:
    for deal in range(1, DEALS + 1):
        game = Record(Deck.numbered(deal))
        if moves := solve(game.end(), Limit(seconds=None)).moves:
            yield replace(game, moves=moves)


def letters_of(position: Position, line: Sequence[Move]) -> str:
    letters = ""
    for move in line:
        if isinstance(move, Fill):
            letters += "f" if move.pile in position.uncovering else "s"
        elif move == Deal():
            letters += "d"
        position = position.play(move)
    return letters
