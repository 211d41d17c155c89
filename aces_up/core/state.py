"""The one immutable game state: every position so far, and a cursor into them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from aces_up.core.deals import Deck, random_deal
from aces_up.core.errors import UnknownRules
from aces_up.core.moves import Move
from aces_up.core.position import Position
from aces_up.core.record import Record
from aces_up.core.rules import RULE_SETS, Rules


class Step(NamedTuple):
    move: Move
    position: Position  # after the move
    joined: bool = False  # undone and redone together with the step before it


@dataclass(frozen=True, slots=True)
class GameState:
    deck: Deck
    opening: Position
    steps: tuple[Step, ...] = ()
    cursor: int = 0  # the steps before it are played; the rest can be redone
    second_guessed: bool = False  # the player undid a deal and then played differently

    @classmethod
    def replaying(cls, record: Record, joined: Sequence[bool] | None = None) -> "GameState":
        """The state at the end of a record. Raises `IllegalMove` if any of its moves is illegal."""
        opening, *positions = record.positions()
        steps = tuple(map(Step, record.moves, positions, joined or [False] * len(positions)))
        return cls(record.deck, opening, steps, len(steps))

    @property
    def rules(self) -> Rules:
        return self.opening.rules

    @property
    def position(self) -> Position:
        return self.steps[self.cursor - 1].position if self.cursor else self.opening

    @property
    def record(self) -> Record:
        """The game as far as it is played, without what was undone."""
        return Record(self.deck, self.rules, tuple(step.move for step in self.steps[: self.cursor]))


def new_game(deal: Deck | int | str | None = None, rules: Rules | str = "classic") -> GameState:
    """A game of a deck or a deal number, or of a random deal."""
    if isinstance(rules, str):
        if rules not in RULE_SETS:
            raise UnknownRules(rules)
        rules = RULE_SETS[rules]
    deck = deal if isinstance(deal, Deck) else Deck.numbered(random_deal() if deal is None else deal)
    return GameState(deck, Position.opening(deck.cards, rules))
