"""Makes puzzles of Firing Squad: the last rows of real deals, just as they were dealt.

The rows before are played by the player who keeps the reserve free. Better players leave so few cards that
long wins become rare.
"""

from collections.abc import Iterable, Iterator

from aces_up.analysis.fast.cells import RESERVE, Cells, dealt
from aces_up.analysis.fast.piles import codes, swept, with_discards
from aces_up.analysis.players.habits import plan_without_reserve
from aces_up.analysis.puzzles import last_row
from aces_up.analysis.puzzles.puzzle import grade_of_win
from aces_up.core.deals import Deck
from aces_up.core.moves import Deal, Move
from aces_up.core.position import Position
from aces_up.core.record import Record
from aces_up.core.rules import FIRING_SQUAD


def record_of(deal: int) -> Record:
    """The game up to its last deal."""
    deck = Deck.numbered(deal)
    _, route = _play_to_last_row(deck)
    moves = with_discards(Position.opening(deck.cards, FIRING_SQUAD), route[:-1])
    return Record(deck, FIRING_SQUAD, (*moves, Deal()))


def grade_of_deal(deal: int) -> int | None:
    """None if the deal's last row is no puzzle."""
    table, _ = _play_to_last_row(Deck.numbered(deal))
    win = last_row.shortest_win(table)
    if win is None or grade_of_win(win) == 0 or last_row.odds(table) == 1:
        return None
    return grade_of_win(win)


def deals_of_grade(deals: Iterable[int], grade: int) -> Iterator[int]:
    return (deal for deal in deals if grade_of_deal(deal) == grade)


def _play_to_last_row(deck: Deck) -> tuple[Cells, list[Move]]:
    """The table after the last deal, and the moves to it without their discards."""
    cards = codes(deck.cards)
    table, route = dealt((b"",) * 5, cards[:4]), list[Move]()
    for next_card in range(4, len(cards), 4):
        plan = plan_without_reserve(swept(table[:RESERVE]))
        route += [*plan.moves, Deal()]
        table = dealt((*plan.end, b""), cards[next_card : next_card + 4])
    return table, route
