"""How long the codes of the coach's games are, and whether a position gets the same hint as its record.

python -m tests.benchmarks.codes [--deals N]
"""

import argparse
import io
from random import Random
from statistics import median, quantiles

from aces_up import RULE_SETS, Deck
from aces_up.analysis.coach.coach import advise
from aces_up.analysis.coach.player_view import PlayerView
from aces_up.formats.codes import SentGame, code_of
from aces_up.formats.positions import read_position
from tests.analysis.sample_games import coached
from tests.support.games import position_as_text

MOST_CHARACTERS = 80  # for 99% of the games


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=200, help="how many deals under each rule set")
    random, passed = Random(1), []
    for rules in RULE_SETS.values():
        numbers = [random.randrange(1, 10**9) for _ in range(parser.parse_args().deals)]
        games = [coached(Deck.numbered(number), rules) for number in numbers]
        lengths = [len(code_of(SentGame(game))) for game in games]
        high = quantiles(lengths, n=100, method="inclusive")[-1]
        same = 0
        for game in games:
            index = random.randrange(len(game.moves))
            typed = position_as_text(game.positions()[index], random)
            same += advise(PlayerView.of(read_position(io.BytesIO(typed.encode())))).move == game.moves[index]
        passed.append(high <= MOST_CHARACTERS and same == len(games))
        print(
            f"{rules.name:<14}median {median(lengths):.0f}, 99% {high:.0f}, longest {max(lengths)}; "
            f"the same hint in {same} of {len(games)}{'' if passed[-1] else '  MISSED'}"
        )
    return 0 if all(passed) else 1


if __name__ == "__main__":
    raise SystemExit(main())
