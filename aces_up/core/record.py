"""A game as rules, cards and moves: what is saved, shared and analysed."""

import textwrap
from dataclasses import dataclass

from aces_up.core.deals import Deck
from aces_up.core.errors import IllegalMove
from aces_up.core.moves import Move
from aces_up.core.position import Position
from aces_up.core.refusals import Refused
from aces_up.core.rules import CLASSIC, Rules

MAX_MOVES = 20_000  # in a record or a code that is read. A stored game may have more.


@dataclass(frozen=True, slots=True)
class Record:
    deck: Deck
    rules: Rules = CLASSIC
    moves: tuple[Move, ...] = ()

    def positions(self) -> list[Position]:
        """The opening position, and the one after each move."""
        positions = [Position.opening(self.deck.cards, self.rules)]
        for number, move in enumerate(self.moves, 1):
            try:
                positions.append(positions[-1].play(move))
            except Refused as refusal:
                raise IllegalMove(number, move, refusal) from None
        return positions

    def end(self) -> Position:
        return self.positions()[-1]

    def __str__(self) -> str:
        cards = (
            f"deal: {self.deck.number}" if self.deck.number else _key_and_values_text("deck", self.deck.cards)
        )
        return f"rules: {self.rules.name}\n{cards}\n{_key_and_values_text('moves', self.moves)}\n"


def _key_and_values_text(key: str, values: tuple[object, ...]) -> str:
    """One `key: values` entry of a record's text, wrapped to short lines."""
    text = " ".join([f"{key}:", *map(str, values)])
    return textwrap.fill(text, 78, subsequent_indent="  ", break_on_hyphens=False)
