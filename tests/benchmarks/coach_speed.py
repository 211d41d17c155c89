"""The speed of the coach, the review and the levels, in CPU time on one core.

python -m tests.benchmarks.coach_speed [--deals N]
"""

import argparse
import random
import statistics
import time
from collections.abc import Callable, Iterable
from typing import TypeVar

from aces_up.analysis.coach.coach import advise
from aces_up.analysis.coach.player_view import PlayerView
from aces_up.analysis.deals.levels import Level, find_deal
from aces_up.analysis.players import play_out
from aces_up.analysis.review.reviewer import best_line, judge, review
from aces_up.core.deals import Deck
from aces_up.core.position import Position
from aces_up.core.rules import CLASSIC, FIRING_SQUAD, RELAXED
from tests.analysis.sample_games import coached, random_game

Item = TypeVar("Item")


def measure(name: str, work: Callable[[Item], object], items: Iterable[Item], bar: float) -> bool:
    """Print the times of the work for each item. True if the median is within the bar, in seconds."""
    times = []
    for item in items:
        start = time.process_time()
        work(item)
        times.append(time.process_time() - start)
    median = statistics.median(times)
    print(
        f"{name:<16}{len(times):>7}{median * 1000:>11.2f}{max(times) * 1000:>10.1f}{bar * 1000:>8.0f}"
        + ("" if median <= bar else "  MISSED")
    )
    return median <= bar


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=200, help="how many deals to time each thing on")
    count = parser.parse_args(argv).deals
    random.seed(1)  # the levels draw their deals from it
    decks = [Deck.numbered(number) for number in range(1, count + 1)]
    games = [coached(deck) for deck in decks]  # this also loads the weights
    openings = [Position.opening(deck.cards, CLASSIC) for deck in decks]
    views = [PlayerView.of(position) for game in games for position in game.positions()[:-1]]
    relaxed = [random_game(deck, RELAXED) for deck in decks[: max(1, count // 20)]]
    careless = [random_game(deck) for deck in decks]
    squad = [coached(deck, FIRING_SQUAD) for deck in decks[: max(1, count // 10)]]

    print(f"{'':<16}{'count':>7}{'median ms':>11}{'worst ms':>10}{'bar ms':>8}")
    passed = [
        measure("coach's game", lambda opening: play_out("coach", opening), openings, bar=1 / 40),
        measure("hint", advise, views, bar=0.1),
        measure("judging", judge, careless, bar=0.3),  # the first figures at the end of a game
        measure("judging, reserve", judge, squad, bar=0.3),
        measure("classic review", review, games, bar=2),
        measure("best line", best_line, careless, bar=2),
        measure("relaxed review", review, relaxed, bar=5),
        *(measure(f"{level} deal", find_deal, [level] * count, bar=0.25) for level in Level),
    ]
    return 0 if all(passed) else 1


if __name__ == "__main__":
    raise SystemExit(main())
