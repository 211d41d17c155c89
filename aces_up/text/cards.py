"""The cards on the table and their moves, read out."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby, pairwise
from typing import assert_never

from aces_up.core import refusals
from aces_up.core.cards import Card, Suit
from aces_up.core.moves import PILES, Deal, Discard, Fill, FromReserve, Move, ToReserve
from aces_up.core.position import Position
from aces_up.messages.locale import _
from aces_up.messages.refusals import why
from aces_up.play.table.state import RESERVE, Place
from aces_up.text.spoken import capital, card_name, card_names, rank_name, suit_name

_MOST_TOPS_READ_SINGLY = 2  # If more top cards than this have changed, all four are read out together.


def top_cards(position: Position) -> str:
    """The top cards from left to right, and the reserve's card."""
    tops = _("On top: {cards}.").format(cards=card_names(map(position.top, PILES)))
    return f"{tops} {place(position, RESERVE)}" if position.reserve else tops


def place(position: Position, which: Place) -> str:
    """The cards of one pile from the top down, or the reserve's card."""
    if which == RESERVE:
        return _("Reserve: {card}.").format(card=card_names([position.reserve]))
    return _pile_sentence(which, position.piles[which][::-1] or [None])


def places(position: Position) -> list[str]:
    lines = [place(position, pile) for pile in PILES]
    if position.rules.reserve:
        lines.append(place(position, RESERVE))
    return lines


def unseen_cards(position: Position) -> list[str]:
    """The cards in the stock, sorted by suit and rank so that their order stays hidden."""
    cards = sorted(position.stock, reverse=True)
    ranks = {suit: [rank_name(card) for card in cards if card.suit == suit] for suit in reversed(Suit)}
    lines = [f"{capital(suit_name(suit))}: {', '.join(ranks[suit])}." for suit in ranks if ranks[suit]]
    return lines or [why(refusals.StockEmpty())]


def rows_to_come(position: Position) -> list[str]:
    """A face-up stock: for each pile, the cards that will land on it, the next one first."""
    if not position.stock:
        return [why(refusals.StockEmpty())]
    text = _("To come on pile {pile}: {cards}.")
    return [text.format(pile=pile + 1, cards=card_names(position.stock[pile::4])) for pile in PILES]


def played(position: Position, moves: Sequence[Move]) -> list[str]:
    """A line for each row, with its cards and its moves. The last ends with the top cards that they leave."""
    rows = [_row_sentences(start, row) for start, row in _moves_by_row(position, moves)]
    lines = [sentences for sentences, _tops in rows]
    if rows:
        _sentences, last_tops = rows[-1]
        lines[-1] += last_tops
    return [" ".join(sentences) for sentences in lines]


def choices(position: Position, moves: Sequence[Move]) -> list[str]:
    """A line for each row in which a card moves. Discards and deals are left out."""
    lines = []
    for start, row_moves in _moves_by_row(position, moves):
        if said := moved(start, row_moves):
            row = start.play(row_moves[0]).row
            lines.append(_("Row {row}: {cards}.").format(row=row, cards=said.removesuffix(".")))
    return lines


def moved(position: Position, moves: Sequence[Move]) -> str:
    steps = zip(accumulate(moves, Position.play, initial=position), moves, strict=False)
    return " ".join(move_name(before, move) for before, move in steps if not isinstance(move, Discard | Deal))


def move_name(position: Position, move: Move) -> str:
    match move:
        case Deal():
            return _("Deal.")
        case Discard(pile):
            return _("Discard {card}.").format(card=card_name(position.piles[pile][-1]))
        case ToReserve(pile):
            return capital(_("{card} to the reserve.").format(card=card_name(position.piles[pile][-1])))
        case Fill(gap=gap) | FromReserve(gap):
            card = card_name(position.play(move).piles[gap][-1])
            return capital(_("{card} to pile {pile}.").format(card=card, pile=gap + 1))
    assert_never(move)


def new_tops(known: Sequence[Card | None], position: Position) -> list[str]:
    """The top cards that differ from `known`, which are those that the player last heard."""
    new = [_pile_sentence(pile, [position.top(pile)]) for pile in PILES if position.top(pile) != known[pile]]
    return new if len(new) <= _MOST_TOPS_READ_SINGLY else [top_cards(position)]


def _moves_by_row(position: Position, moves: Sequence[Move]) -> Iterator[tuple[Position, Sequence[Move]]]:
    """The moves of each row from its deal on, with the position before them."""
    positions = list(accumulate(moves, Position.play, initial=position))
    starts = [at for at, move in enumerate(moves) if not at or move == Deal()]
    return ((positions[start], moves[start:stop]) for start, stop in pairwise([*starts, len(moves)]))


def _row_sentences(position: Position, moves: Sequence[Move]) -> tuple[list[str], list[str]]:
    """The sentences for one row's moves, and those for the new top cards that they do not name."""
    said = []
    known = list(map(position.top, PILES))
    for are_discards, run in groupby(moves, lambda move: isinstance(move, Discard)):
        discarded_before = len(position.discards)
        for move in run:
            before = position
            position = position.play(move)
            if isinstance(move, Deal):
                known = list(map(position.top, PILES))
                said.append(_("Row {row}: {cards}.").format(row=position.row, cards=card_names(known)))
            elif not are_discards:
                said.append(move_name(before, move))
            if isinstance(move, Fill | FromReserve):
                known[move.gap] = position.top(move.gap)
        if are_discards:
            said.append(
                _("Discarded {cards}.").format(cards=card_names(position.discards[discarded_before:]))
            )
    return said, new_tops(known, position)


def _pile_sentence(pile: int, cards: Sequence[Card | None]) -> str:
    return _("Pile {pile}: {cards}.").format(pile=pile + 1, cards=card_names(cards))
