"""Let a player play many deals, and count the scores."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from aces_up.analysis.players.playing import play_out
from aces_up.core.deals import Deck
from aces_up.core.position import WINNING_SCORE, Position
from aces_up.core.rules import Rules

_Z_SCORE_FOR_95_PERCENT = 1.959964


@dataclass(frozen=True, slots=True)
class Tally:
    """How many games ended on each score. With no games, the rate and the mean are 0."""

    scores: Counter[int] = field(default_factory=Counter)

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(self.scores + other.scores)

    @property
    def games(self) -> int:
        return self.scores.total()

    @property
    def wins(self) -> int:
        return self.scores[WINNING_SCORE]

    @property
    def win_rate(self) -> float:
        return self.wins / max(self.games, 1)

    @property
    def mean_score(self) -> float:
        return sum(score * games for score, games in self.scores.items()) / max(self.games, 1)

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% Wilson score interval for the win rate. It is accurate even when wins are rare."""
        wins = self.wins
        losses = self.games - self.wins
        z_squared = _Z_SCORE_FOR_95_PERCENT**2
        centre = (wins + z_squared / 2) / (self.games + z_squared)
        half_width = (
            _Z_SCORE_FOR_95_PERCENT
            * math.sqrt(self.win_rate * losses + z_squared / 4)
            / (self.games + z_squared)
        )
        low = centre - half_width if wins else 0.0
        high = centre + half_width if losses else 1.0
        return low, high


def simulate(player: str, decks: Iterable[Deck], rules: Rules) -> Tally:
    """Plays each deck once. The games are independent, so tallies of separate runs can be added."""
    return Tally(Counter(play_out(player, Position.opening(deck.cards, rules)) for deck in decks))
