"""What each habit of docs/strategy.md is worth under classic rules.

python -m tests.benchmarks.coach_habits [--deals N]
"""

import argparse
import random
from collections import Counter
from collections.abc import Callable

from aces_up.analysis.fast.piles import (
    Piles,
    best_final_score,
    card_count,
    codes,
    dealt,
    filled,
    is_ace,
    uncovering,
)
from aces_up.analysis.players.classic import rule_of_thumb
from aces_up.analysis.players.simulate import Tally
from aces_up.core.deals import Deck
from aces_up.core.rules import CLASSIC

Habit = Callable[[Piles, random.Random], Piles]  # plays one row


def by_rule_of_thumb(board: Piles, rng: random.Random) -> Piles:
    while piles := rule_of_thumb(board, CLASSIC):
        board = filled(board, piles[int(rng.random() * len(piles))])
    return board


def planning(cost: Callable[[Piles], tuple[int, ...]]) -> Habit:
    """A habit that searches every way to play the row, and picks the board of the lowest `cost`."""

    def play_row(board: Piles, rng: random.Random) -> Piles:
        boards, ends = [board], []
        for board in boards:
            fills = [filled(board, pile) for pile in uncovering(board, CLASSIC)]
            boards += [after for after in fills if after not in boards]
            if not fills:
                ends.append(board)
        return min(ends, key=lambda end: (cost(end), rng.random()))

    return play_row


def under_aces(board: Piles) -> int:
    """How many cards lie under an ace."""
    return sum(max((height for height, card in enumerate(pile) if is_ace(card)), default=0) for pile in board)


# Each habit plays the first twelve rows. All of them plan the last row for the highest score.
HABITS: dict[str, Habit] = {
    "rule of thumb": by_rule_of_thumb,
    "most discards": planning(lambda end: (card_count(end),)),
    "most discards, then fewest cards under aces": planning(lambda end: (card_count(end), under_aces(end))),
}


def score(habit: Habit, cards: bytes, rng: random.Random) -> int:
    board: Piles = (b"",) * 4
    for start in range(0, 48, 4):
        board = habit(dealt(board, cards[start : start + 4]), rng)
    return best_final_score(dealt(board, cards[48:]), CLASSIC)


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=100_000, help="play deals 1 to this")
    decks = [codes(Deck.numbered(number).cards) for number in range(1, parser.parse_args(argv).deals + 1)]
    means = []
    for name, habit in HABITS.items():
        rng = random.Random(1)
        tally = Tally(Counter(score(habit, cards, rng) for cards in decks))
        low, high = tally.interval
        print(f"{name:<45}{tally.win_rate:.2%} ({low:.2%} to {high:.2%}), mean score {tally.mean_score:.2f}")
        means.append(tally.mean_score)
    return 0 if means[0] < min(means[1:]) else 1  # the guide's main claim: planning beats the rule of thumb


if __name__ == "__main__":
    raise SystemExit(main())
