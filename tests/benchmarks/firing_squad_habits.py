"""What each habit of Firing Squad is worth, the shares of its levels, and the time to find a deal.

python -m tests.benchmarks.firing_squad_habits [--deals N]
"""

import argparse
import random
from collections import Counter
from functools import partial

from aces_up.analysis.deals.levels import Level, find_deal, level_of
from aces_up.analysis.players.habits import HABIT_PLAYERS
from aces_up.analysis.players.playing import play_out, play_rows
from aces_up.analysis.players.simulate import Tally
from aces_up.core.deals import Deck
from aces_up.core.position import WINNING_SCORE, Position
from aces_up.core.rules import FIRING_SQUAD
from aces_up.model.game_kind import GameKind
from tests.benchmarks.coach_speed import measure

PLAYERS = {
    "simple": partial(play_out, "simple"),
    **{habit: partial(play_rows, player) for habit, player in HABIT_PLAYERS.items()},
    "coach": partial(play_out, "coach"),
}
# The shares of wins that docs/strategy.md gives.
DOCUMENTED = {
    "simple": 0.05,
    "free-reserve": 0.60,
    "borrow": 0.86,
    "wait": 0.86,
    "short-piles": 0.88,
    "ace-free": 0.895,
    "coach": 0.93,
}
TOLERANCE = 0.02
SEARCHES = 40  # for each level


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=5000, help="play deals 1 to this")
    decks = [Deck.numbered(number) for number in range(1, parser.parse_args(argv).deals + 1)]
    levels = [level_of(deck, GameKind.FIRING_SQUAD) for deck in decks]
    hard = [index for index, level in enumerate(levels) if level is Level.HARD]

    passed = []
    print(f"{'':<14}{'wins':>7}{'95% interval':>17}{'mean score':>12}{'hard deals':>12}{'docs':>11}")
    for name, player in PLAYERS.items():
        scores = [player(Position.opening(deck.cards, FIRING_SQUAD)) for deck in decks]
        tally = Tally(Counter(scores))
        low, high = tally.interval
        hard_wins = sum(scores[index] == WINNING_SCORE for index in hard) / max(len(hard), 1)
        passed.append(abs(tally.win_rate - DOCUMENTED[name]) <= TOLERANCE)
        print(
            f"{name:<14}{tally.win_rate:>7.1%}{low:>8.1%} to {high:.1%}{tally.mean_score:>12.2f}"
            f"{hard_wins:>12.0%}{DOCUMENTED[name]:>11.0%}{'' if passed[-1] else '  MISSED'}",
            flush=True,
        )

    print("\n" + ", ".join(f"{level} {levels.count(level) / len(decks):.1%}" for level in Level))
    random.seed(1)  # The levels draw their deals from it.
    print(f"{'':<16}{'count':>7}{'median ms':>11}{'worst ms':>10}{'bar ms':>8}")
    find = partial(find_deal, game=GameKind.FIRING_SQUAD)
    passed += [measure(f"{level} deal", find, [level] * SEARCHES, bar=1) for level in Level]
    return 0 if all(passed) else 1


if __name__ == "__main__":
    raise SystemExit(main())
