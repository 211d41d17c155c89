"""Makes puzzles of Firing Squad from the last rows of numbered deals, without reordering any cards.

The first twelve rows are played as `keep_reserve_free` plays them. Better players leave so few cards that
puzzles with a long solution become rare.
"""

from collections.abc import Iterable, Iterator

from aces_up.analysis.fast.cells import RESERVE, Cells, dealt
from aces_up.analysis.fast.piles import codes, swept, with_discards
from aces_up.analysis.players.habits import plan_without_reserve
from aces_up.analysis.puzzles import last_row_search
from aces_up.analysis.puzzles.puzzle import grade_of_win
from aces_up.core.deals import Deck
from aces_up.core.moves import Deal, Move
from aces_up.core.position import Position
from aces_up.core.record import Record
from aces_up.core.rules import FIRING_SQUAD


def record_of(deal: int) -> Record:
    """The record of this numbered game, played until the last row has just been dealt."""
    deck = Deck.numbered(deal)
    _, route = _play_to_last_row(deck)
    moves = with_discards(Position.opening(deck.cards, FIRING_SQUAD), route[:-1])
    return Record(deck, FIRING_SQUAD, (*moves, Deal()))


def grade_of_deal(deal: int) -> int | None:
    """The grade of the deal's last row as a puzzle, or None if it cannot be won or cannot be lost."""
    board, _ = _play_to_last_row(Deck.numbered(deal))
    win = last_row_search.shortest_win(board)
    if win is None or grade_of_win(win) == 0 or last_row_search.odds(board) == 1:
        return None
    return grade_of_win(win)


def deals_of_grade(deals: Iterable[int], grade: int) -> Iterator[int]:
    return (deal for deal in deals if grade_of_deal(deal) == grade)


def _play_to_last_row(deck: Deck) -> tuple[Cells, list[Move]]:
    """The board after the last deal, and the moves to it without their discards."""
    cards = codes(deck.cards)
    board = dealt((b"",) * 5, cards[:4])
    route = list[Move]()
    for next_card in range(4, len(cards), 4):
        plan = plan_without_reserve(swept(board[:RESERVE]))
        route += [*plan.moves, Deal()]
        board = dealt((*plan.end, b""), cards[next_card : next_card + 4])
    return board, route
