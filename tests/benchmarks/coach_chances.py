"""Compares the coach's win chances with how often it really wins, and counts its wins by the cards left.

python -m tests.benchmarks.coach_chances [--deals N]
"""

import argparse
import math
import statistics
from collections import defaultdict

from aces_up.analysis.coach.coach import coach_for
from aces_up.analysis.fast.piles import Piles, card_count, codes, dealt, final_score
from aces_up.core.deals import Deck
from aces_up.core.position import ROWS, WINNING_SCORE
from aces_up.core.rules import CLASSIC

CHANCES = (0.01, 0.05, 0.2, 0.5)
BAND = 0.2  # "about 5%" is 4% to 6%
ALLOWED_BIAS = 0.1  # allowed error as a share of the chance, on top of three standard errors
MIN_WINS = 10  # A band needs this many expected wins for its standard error to mean anything.
COUNTED_ROWS = (4, 7, 10)
CARDS_LEFT = (range(5), range(5, 8), range(8, 11), range(11, 14), range(14, 53))


def coached_rows(deck: Deck) -> list[tuple[float, Piles]]:
    """For each row, the chance that the coach's hints give, and the board on which it ends."""
    coach = coach_for(CLASSIC)
    board, stock, rows = (b"",) * 4, codes(deck.cards), []
    while stock:
        board, stock = dealt(board, stock[:4]), stock[4:]
        board = coach.play_row(board, stock)
        rows.append((coach.evaluate([board], stock)[0].chance, board))
    return rows


def report_calibration(about: float, games: list[tuple[list[float], bool]]) -> bool:
    """`games` has the chances near `about` that each game was given, and whether it was won."""
    if about * len(games) < MIN_WINS:
        print(f"{about:>6.0%}  too few games to judge  MISSED")
        return False
    positions = sum(len(chances) for chances, _ in games)
    given = sum(sum(chances) for chances, _ in games) / positions
    won = sum(len(chances) for chances, won in games if won) / positions
    # The positions of one game are won or lost together, which widens the error.
    error = math.sqrt(given * (1 - given) * sum(len(chances) ** 2 for chances, _ in games)) / positions
    passed = abs(won - given) <= ALLOWED_BIAS * given + 3 * error
    print(f"{about:>6.0%}{positions:>11}{given:>9.2%}{won:>9.2%}{error:>9.2%}{'' if passed else '  MISSED'}")
    return passed


def report_cards_left(outcomes: dict[tuple[int, range], list[bool]]) -> None:
    print("\nwon (games), by the cards on the board at the end of a row")
    print(f"{'cards':>6}" + "".join(f"{f'row {row}':>18}" for row in COUNTED_ROWS))
    for cards in CARDS_LEFT:
        columns = [outcomes[row, cards] for row in COUNTED_ROWS]
        cells = [f"{statistics.fmean(won):.1%} ({len(won)})" if won else "-" for won in columns]
        print(f"{f'{cards[0]}-{cards[-1]}':>6}" + "".join(f"{cell:>18}" for cell in cells))


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=100_000, help="play deals 1 to this")
    by_chance = {about: list[tuple[list[float], bool]]() for about in CHANCES}
    by_cards = defaultdict[tuple[int, range], list[bool]](list)
    for number in range(1, parser.parse_args(argv).deals + 1):
        rows = coached_rows(Deck.numbered(number))
        won = final_score(rows[-1][1]) == WINNING_SCORE
        estimated = [chance for chance, _ in rows[: ROWS - 2]]  # The chances of the last two rows are exact.
        for about in CHANCES:
            if near := [chance for chance in estimated if abs(chance - about) <= BAND * about]:
                by_chance[about].append((near, won))
        for row in COUNTED_ROWS:
            by_cards[
                row, next(cards for cards in CARDS_LEFT if card_count(rows[row - 1][1]) in cards)
            ].append(won)

    print(f"{'about':>6}{'positions':>11}{'given':>9}{'won':>9}{'error':>9}")
    passed = [report_calibration(about, games) for about, games in by_chance.items()]
    report_cards_left(by_cards)
    return 0 if all(passed) else 1


if __name__ == "__main__":
    raise SystemExit(main())
