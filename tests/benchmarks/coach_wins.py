"""How often each player wins classic deals. The coach must reach a target, the others a known rate.

python -m tests.benchmarks.coach_wins [--deals N]
"""

import argparse
import math

from aces_up.analysis.players import PLAYERS
from aces_up.analysis.players.simulate import Tally, simulate
from aces_up.core.deals import Deck
from aces_up.core.rules import CLASSIC

MIN_WIN_RATE, MIN_MEAN_SCORE = 0.029, 37.75
EXPECTED = {"simple": 0.0120, "random": 0.0056}  # from 200,000 deals played by a program in C
MAX_STANDARD_ERRORS = 3


def meets_its_bar(player: str, tally: Tally) -> bool:
    if player == "coach":
        return tally.win_rate >= MIN_WIN_RATE and tally.mean_score >= MIN_MEAN_SCORE
    rate = EXPECTED[player]
    error = math.sqrt(rate * (1 - rate) * (1 / tally.games + 1 / 200_000))
    return abs(tally.win_rate - rate) <= MAX_STANDARD_ERRORS * error


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=100_000, help="play deals 1 to this")
    numbers, passed = range(1, parser.parse_args(argv).deals + 1), []
    for player in PLAYERS:
        tally = simulate(player, map(Deck.numbered, numbers), CLASSIC)
        passed.append(meets_its_bar(player, tally))
        low, high = tally.interval
        figures = f"{tally.win_rate:.3%} ({low:.2%} to {high:.2%}), mean score {tally.mean_score:.2f}"
        print(f"{player:<8}{figures}{'' if passed[-1] else '  MISSED'}")
    print(f"The coach must win {MIN_WIN_RATE:.1%}, with a mean score of {MIN_MEAN_SCORE}.")
    return 0 if all(passed) else 1


if __name__ == "__main__":
    raise SystemExit(main())
