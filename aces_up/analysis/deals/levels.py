"""Easy, medium and hard deals. A level is a fact about a deal under classic rules."""

from collections.abc import Callable
from dataclasses import replace
from enum import StrEnum
from fractions import Fraction

from aces_up.analysis.fast.piles import codes, dealt, filled, final_score, swept, table_of
from aces_up.analysis.players import play_out
from aces_up.analysis.players.classic import rule_of_thumb
from aces_up.analysis.solver import Limit, Result, solve
from aces_up.core.deals import Deck, random_deal
from aces_up.core.position import WINNING_SCORE, Position
from aces_up.core.rules import CLASSIC

EASY_SHARE = Fraction(4, 5)
_NO_SLIDES = replace(CLASSIC, slides=False)


class Level(StrEnum):
    EASY = "easy"  # the rule of thumb wins at least 80% of its tries
    MEDIUM = "medium"  # the coach wins, and it is not easy
    HARD = "hard"  # it can be won without a slide, and is neither of those


def level_of(deck: Deck) -> Level | None:
    """None for a deal that cannot be won, or only with a slide."""
    if not _can_be_won(deck):
        return None
    if _is_easy(deck):
        return Level.EASY
    return Level.MEDIUM if _wins("coach", deck) else Level.HARD


def find_deal(level: Level, cancelled: Callable[[], bool] | None = None) -> int | None:
    """A random deal number of this level, or None if cancelled.

    An easy one is also won by the coach, or a beginner could lose it by taking every hint.
    """
    # A game by these players is also the cheapest way to pass over most of the other deals.
    players = {Level.EASY: ("simple", "coach"), Level.MEDIUM: ("coach",)}.get(level, ())
    while not (cancelled and cancelled()):
        number = random_deal()
        deck = Deck.numbered(number)
        if all(_wins(player, deck) for player in players) and level_of(deck) == level:
            return number
    return None


def _wins(player: str, deck: Deck) -> bool:
    return play_out(player, Position.opening(deck.cards, CLASSIC)) == WINNING_SCORE


def _can_be_won(deck: Deck) -> bool:
    # No time limit: a level must not depend on the speed of the machine.
    return solve(Position.opening(deck.cards, _NO_SLIDES), Limit(seconds=None)).result == Result.WINNABLE


def _is_easy(deck: Deck) -> bool:
    """Follows every way in which `simple` can break its ties, so the share is exact and not a sample."""
    opening = Position.opening(deck.cards, CLASSIC)
    tries = [(swept(table_of(opening.piles)), codes(opening.stock), Fraction(1))]
    won = lost = Fraction(0)
    while won < EASY_SHARE <= 1 - lost:
        table, stock, share = tries.pop()
        if piles := rule_of_thumb(table, CLASSIC):
            tries += [(filled(table, pile), stock, share / len(piles)) for pile in piles]
        elif stock:
            tries.append((dealt(table, stock[:4]), stock[4:], share))
        elif final_score(table) == WINNING_SCORE:
            won += share
        else:
            lost += share
    return won >= EASY_SHARE
