"""Whether a player does better by following each reason that the review can give, or could.

python -m tests.benchmarks.reasons [--deals N] [--squad-deals N]

Two players play the same deals. Each ends a row on the board that its list of aims prefers, the first aim
first, and the lists differ in one aim. The gain is in worth: a point of score, and 50 for a win. The review
may give a reason only if its gain is over two standard errors.
"""

import argparse
import math
import statistics
from functools import lru_cache

from aces_up.analysis.coach.evaluation import worth_in_points
from aces_up.analysis.fast.cells import beats_any, has_ace_in_every_pile
from aces_up.analysis.fast.piles import card_count, is_ace, row_ends
from aces_up.analysis.fast.reserve_rows import row_endings
from aces_up.analysis.players.playing import play_rows
from aces_up.core.deals import Deck
from aces_up.core.position import WINNING_SCORE, Position
from aces_up.core.rules import CLASSIC, FIRING_SQUAD


def beater_count(card, board, unseen):
    return sum(card >> 4 == other >> 4 and other > card for other in b"".join(board) + unseen)


def blockers(board, unseen):
    """The cards that cover others and that at most five can beat, the worst first."""
    found = [
        (-beater_count(card, board, unseen), sum(not is_ace(below) for below in pile[:height]))
        for pile in board
        for height, card in enumerate(pile)
    ]
    return sorted((one for one in found if one[0] >= -5 and one[1]), reverse=True)


def cards_under_aces(board, _unseen):
    return sum(max((height for height, card in enumerate(pile) if is_ace(card)), default=0) for pile in board)


# Each aim is a sort key of a board and the unseen cards. Lower is better.
AIMS = {
    "free-reserve": lambda board, _: len(board[4]),
    "ace-free": lambda board, _: has_ace_in_every_pile(board),
    "short-piles": lambda board, _: sum(sorted(map(len, board[:4]))[:2]),
    "more-discards": lambda board, _: card_count(board),
    "fewer-under-aces": cards_under_aces,
    "more-gaps": lambda board, _: -board[:4].count(b""),
    "shorter-pile": lambda board, _: min(map(len, board[:4])),
    "harder-discard": lambda board, unseen: sorted(
        (-beater_count(card, board, unseen) for card in b"".join(board)), reverse=True
    ),
    "clear-a-blocker": blockers,
    "keep-a-beater": lambda board, unseen: -sum(beats_any(card, unseen) for card in b"".join(board)),
}
TIE_BREAKS = ("more-gaps", "shorter-pile", "harder-discard", "clear-a-blocker")
SQUAD_HABITS = "free-reserve ace-free short-piles"

# The aims of the player who follows a reason, that reason, and whether the review gives it.
TRIALS = {
    CLASSIC: [
        ("more-discards", "more-discards", True),
        ("more-discards fewer-under-aces", "fewer-under-aces", True),
        *((f"more-discards fewer-under-aces {aim}", aim, False) for aim in TIE_BREAKS),
        ("keep-a-beater more-discards fewer-under-aces", "keep-a-beater", False),
    ],
    FIRING_SQUAD: [
        *((f"{SQUAD_HABITS} more-discards", aim, True) for aim in (*SQUAD_HABITS.split(), "more-discards")),
        *((f"{SQUAD_HABITS} more-discards {aim}", aim, False) for aim in ("fewer-under-aces", *TIE_BREAKS)),
        (f"{SQUAD_HABITS} keep-a-beater more-discards", "keep-a-beater", False),
    ],
}


@lru_cache(2000)  # The players of a deal mostly meet the same boards.
def ends_of_row(board, last_row):
    if len(board) == 4:
        return row_ends(board, CLASSIC, last_row=last_row)
    return [end for end, _ in row_endings(board, last_row=last_row)]


def worth_of_game(aims, opening):
    def play_row(board, unseen):
        ends = ends_of_row(board, not unseen)
        for aim in aims if unseen else ["more-discards"]:
            if len(ends) > 1:
                keys = [AIMS[aim](end, unseen) for end in ends]
                least = min(keys)
                ends = [end for end, key in zip(ends, keys, strict=True) if key == least]
        return ends[0]

    score = play_rows(play_row, opening)
    return worth_in_points(score == WINNING_SCORE, score)


def report(rules, deals):
    """Prints the gain of each reason, and returns whether all that the review gives have one."""
    pairs = [
        (tuple(aims.split()), tuple(aim for aim in aims.split() if aim != reason))
        for aims, reason, _ in TRIALS[rules]
    ]
    worths = {aims: [] for pair in pairs for aims in pair}
    for deal in range(1, deals + 1):
        opening = Position.opening(Deck.numbered(deal).cards, rules)
        for aims, found in worths.items():
            found.append(worth_of_game(aims, opening))

    print(f"{rules.name:<20}{'gain':>8}{'error':>8}")
    passed = []
    for (follows, ignores), (_, reason, is_given) in zip(pairs, TRIALS[rules], strict=True):
        gains = [one - other for one, other in zip(worths[follows], worths[ignores], strict=True)]
        gain, error = statistics.fmean(gains), statistics.stdev(gains) / math.sqrt(deals)
        passed.append(gain > 2 * error or not is_given)
        verdict = "not given" if not is_given else "given" if passed[-1] else "given  MISSED"
        print(f"  {reason:<18}{gain:>+8.3f}{error:>8.3f}  {verdict}", flush=True)
    return all(passed)


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=30_000, help="play Classic's deals 1 to this")
    parser.add_argument("--squad-deals", type=int, default=20_000, help="the same for Firing Squad")
    options = parser.parse_args(argv)
    passed = [report(CLASSIC, options.deals), report(FIRING_SQUAD, options.squad_deals)]
    return 0 if all(passed) else 1


if __name__ == "__main__":
    raise SystemExit(main())
