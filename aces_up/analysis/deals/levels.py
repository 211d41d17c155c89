"""Easy, medium and hard deals. Each of the two games has its own definitions."""

from collections.abc import Callable
from dataclasses import replace
from enum import StrEnum
from fractions import Fraction

from aces_up.analysis.fast.piles import codes, dealt, filled, final_score, swept, table_of
from aces_up.analysis.players import habits
from aces_up.analysis.players.classic import rule_of_thumb
from aces_up.analysis.players.playing import RowPlayer, play_out, play_rows
from aces_up.analysis.solver import Limit, Result, solve
from aces_up.core.deals import Deck, random_deal
from aces_up.core.position import WINNING_SCORE, Position
from aces_up.core.rules import CLASSIC, FIRING_SQUAD, Rules

EASY_SHARE = Fraction(4, 5)
_NO_SLIDES = replace(CLASSIC, slides=False)


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


def level_of(deck: Deck, rules: Rules = CLASSIC) -> Level | None:
    """None for a deal that fits no level. The house rules use the classic levels."""
    return _firing_squad_level(deck) if rules.reserve else _classic_level(deck)


def find_deal(
    level: Level, cancelled: Callable[[], bool] | None = None, rules: Rules = CLASSIC
) -> int | None:
    """A random deal number of this level, or None if cancelled."""
    while not (cancelled and cancelled()):
        number = random_deal()
        deck = Deck.numbered(number)
        if (rules.reserve or _is_classic_candidate(deck, level)) and level_of(deck, rules) == level:
            return number
    return None


def _firing_squad_level(deck: Deck) -> Level | None:
    """The coach wins a deal of any level. The level says which habits are enough to win it too."""
    opening = Position.opening(deck.cards, FIRING_SQUAD)

    def is_won_by(player: RowPlayer) -> bool:
        return play_rows(player, opening) == WINNING_SCORE

    if play_out("coach", opening) != WINNING_SCORE:
        return None
    if not is_won_by(habits.wait):
        return Level.HARD
    return Level.EASY if is_won_by(habits.keep_reserve_free) else Level.MEDIUM


def _classic_level(deck: Deck) -> Level | None:
    """A deal of any level can be won without a slide.

    The rule of thumb wins at least 80% of its tries at an easy one, and the coach wins a medium one.
    """
    if not _can_be_won(deck):
        return None
    if _is_easy(deck):
        return Level.EASY
    return Level.MEDIUM if _wins("coach", deck) else Level.HARD


def _is_classic_candidate(deck: Deck, level: Level) -> bool:
    """A game by these players is the cheapest way to pass over most of the deals of other levels.

    The coach must win an easy deal too, or a beginner could lose it by taking every hint.
    """
    players = {Level.EASY: ["simple", "coach"], Level.MEDIUM: ["coach"], Level.HARD: []}[level]
    return all(_wins(player, deck) for player in players)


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
