"""The accuracy of four players under classic rules, and how often each makes par.

python -m tests.benchmarks.coach_accuracy [--deals N]
"""

import argparse
import random
from collections.abc import Callable

from aces_up.analysis.coach.coach import advise
from aces_up.analysis.coach.planners import ClassicPlanner
from aces_up.analysis.coach.player_view import PlayerView
from aces_up.analysis.fast.piles import board_of, card_count
from aces_up.analysis.players.classic import rule_of_thumb
from aces_up.analysis.review.results import Judgement
from aces_up.analysis.review.reviewer import judge
from aces_up.core.deals import Deck
from aces_up.core.moves import Deal, Discard, Fill, Move, Pile
from aces_up.core.position import Position
from aces_up.core.record import Record
from aces_up.core.rules import CLASSIC

Player = Callable[[Position], list[Pile]]  # the piles among which it picks the next fill


def for_fewest_cards(position: Position) -> list[Pile]:
    """The pile to move from so as to leave the fewest cards. Ties go to the shortest, leftmost plan."""
    plans = ClassicPlanner(CLASSIC).plans(board_of(position.piles), last_row=not position.stock)
    _, _, piles = min((card_count(end), len(fills), [fill.pile for fill in fills]) for end, fills in plans)
    return piles[:1]


PLAYERS: dict[str, Player] = {
    "random": lambda position: position.uncovering,
    "simple": lambda position: rule_of_thumb(board_of(position.piles), CLASSIC),
    "fewest cards": for_fewest_cards,
    "coach": lambda position: [advise(PlayerView.of(position)).move.pile],
}
# Accuracy and the share of games that make par, as another program measured them.
EXPECTED = {"random": (0.41, 0.44), "simple": (0.72, 0.63), "fewest cards": (0.94, 0.93), "coach": (1, 1)}
TOLERANCE = 0.03


def game_of(player: Player, deck: Deck, rng: random.Random) -> Record:
    position, moves = Position.opening(deck.cards, CLASSIC), list[Move]()
    while not position.is_over:
        if beaten := position.beaten:
            moves.append(Discard(beaten[0]))
        elif position.uncovering:
            piles = player(position)
            moves.append(Fill(piles[int(rng.random() * len(piles))], position.gaps[0]))
        else:
            moves.append(Deal())
        position = position.play(moves[-1])
    return Record(deck, CLASSIC, tuple(moves))


def judgements(name: str, deals: int) -> list[Judgement]:
    rng = random.Random(1)
    return [judge(game_of(PLAYERS[name], Deck.numbered(number), rng)) for number in range(1, deals + 1)]


def accuracy(games: list[Judgement]) -> float:
    return 1 - sum(game.capped_cost for game in games) / sum(game.capped_stake for game in games)


def is_as_expected(name: str, figures: tuple[float, float]) -> bool:
    tolerance = 0 if name == "coach" else TOLERANCE
    return all(abs(ours - theirs) <= tolerance for ours, theirs in zip(figures, EXPECTED[name], strict=True))


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=2000, help="play deals 1 to this")
    deals, passed = parser.parse_args(argv).deals, []
    print(f"{'':<14}{'accuracy':>10}{'makes par':>11}{'choices':>9}{'mistakes':>10}  (both for each game)")
    for name in PLAYERS:
        games = judgements(name, deals)
        figures = accuracy(games), sum(game.score >= game.par for game in games) / deals
        choices = sum(len(game.choices) for game in games) / deals
        mistakes = sum(len(game.mistakes) for game in games) / deals
        passed.append(is_as_expected(name, figures))
        row = f"{name:<14}{figures[0]:>10.1%}{figures[1]:>11.1%}{choices:>9.2f}{mistakes:>10.2f}"
        print(row + ("" if passed[-1] else "  MISSED"), flush=True)
    return 0 if all(passed) else 1


if __name__ == "__main__":
    raise SystemExit(main())
