"""Firing Squad: each player's win rate, how accurate the coach's chances are, and the coach's speed.

python -m tests.benchmarks.firing_squad_coach [--deals N]
"""

import argparse
import math
import statistics
import time
from collections import Counter
from functools import reduce
from itertools import pairwise

from aces_up.analysis.coach.coach import advise, best_row_end
from aces_up.analysis.coach.player_view import PlayerView
from aces_up.analysis.players.simulate import Tally, simulate
from aces_up.core.deals import Deck
from aces_up.core.moves import Deal
from aces_up.core.position import WINNING_SCORE, Position
from aces_up.core.rules import FIRING_SQUAD

BAR, GOAL = 0.87, 0.93  # the coach's win rate: the least that passes, and the aim
HINT_SECONDS = 0.1
BANDS = (0, 0.2, 0.5, 0.8, 0.9, 0.95, 0.99, 1)
ALLOWED_BIAS = 0.02  # on top of three standard errors
TIMED_DEALS = 50

Game = tuple[list[float], int]  # the chance given in each row but the last, and the score


def coached(deck: Deck) -> Game:
    position, chances = Position.opening(deck.cards, FIRING_SQUAD), []
    while True:
        best = best_row_end(PlayerView.of(position))
        position = reduce(Position.play, best.moves, position)
        if position.is_over:
            return chances, position.score
        chances.append(best.chance)
        position = position.play(Deal())


def report_wins(player: str, tally: Tally, bar: float = 0) -> bool:
    low, high = tally.interval
    figures = f"{tally.win_rate:.2%} ({low:.1%} to {high:.1%}), mean score {tally.mean_score:.2f}"
    print(f"{player:<8}{figures}{'' if tally.win_rate >= bar else '  MISSED'}")
    return tally.win_rate >= bar


def report_band(low: float, high: float, games: list[Game]) -> bool:
    """Compares the chances between `low` and `high` with how often those games were won."""
    near = [([one for one in chances if low < one <= high], score) for chances, score in games]
    if not (rows := sum(len(chances) for chances, _ in near)):
        return True
    given = sum(sum(chances) for chances, _ in near) / rows
    won = sum(len(chances) for chances, score in near if score == WINNING_SCORE) / rows
    # The rows of one game are won or lost together, which widens the error.
    error = math.sqrt(given * (1 - given) * sum(len(chances) ** 2 for chances, _ in near)) / rows
    passed = abs(won - given) <= ALLOWED_BIAS + 3 * error
    figures = f"{rows:>8}{given:>8.1%}{won:>8.1%}{error:>8.1%}"
    print(f"{low:>4.0%} to{high:>5.0%}{figures}{'' if passed else '  MISSED'}")
    return passed


def report_hints(decks: list[Deck]) -> bool:
    times = []
    for deck in decks:
        position = Position.opening(deck.cards, FIRING_SQUAD)
        while not position.is_over:
            start = time.process_time()
            hint = advise(PlayerView.of(position))
            times.append(time.process_time() - start)
            position = position.play(hint.move)
    median = statistics.median(times)
    print(
        f"a hint takes {median * 1000:.2f} ms (bar {HINT_SECONDS} s), and at worst {max(times) * 1000:.1f} ms"
    )
    return median <= HINT_SECONDS


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=5000, help="play deals 1 to this")
    parser.add_argument("--bar", type=float, default=BAR, help="the share that the coach has to win")
    args = parser.parse_args(argv)
    decks = [Deck.numbered(number) for number in range(1, args.deals + 1)]

    games = list(map(coached, decks))
    passed = [report_wins("coach", Tally(Counter(score for _, score in games)), args.bar)]
    for player in ("simple", "random"):
        report_wins(player, simulate(player, decks, FIRING_SQUAD))
    print(f"The coach's bar is {args.bar:.0%}, and its goal is {GOAL:.0%}.\n")

    print(f"{'chance':>12}{'rows':>8}{'given':>8}{'won':>8}{'error':>8}")
    passed += [report_band(low, high, games) for low, high in pairwise(BANDS)]

    print()
    timed = decks[:TIMED_DEALS]
    passed.append(report_hints(timed))
    start = time.process_time()
    simulate("coach", timed, FIRING_SQUAD)
    print(f"a whole game takes the coach {(time.process_time() - start) / len(timed) * 1000:.1f} ms")
    return 0 if all(passed) else 1


if __name__ == "__main__":
    raise SystemExit(main())
