"""Easy, medium and hard deals. Each of the two games has its own definitions."""

from collections.abc import Callable
from dataclasses import replace
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from aces_up.analysis.fast.cells import Cells
from aces_up.analysis.fast.piles import board_of, codes, dealt, filled, final_score, swept
from aces_up.analysis.players import habits
from aces_up.analysis.players.classic import rule_of_thumb
from aces_up.analysis.players.playing import RowPlayer, load_coach, play_out, play_rows
from aces_up.analysis.review.severity import severity_of
from aces_up.analysis.solver import Limit, Result, solve
from aces_up.core.deals import Deck, random_deal
from aces_up.core.position import WINNING_SCORE, Position
from aces_up.core.rules import CLASSIC, FIRING_SQUAD
from aces_up.model.game_kind import GameKind

# A classic deal is easy if the `simple` player wins it at least this often.
EASY_WIN_RATE = Fraction(4, 5)
_NO_SLIDES = replace(CLASSIC, slides=False)


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


def level_of(deck: Deck, game: GameKind = GameKind.CLASSIC) -> Level | None:
    """The deal's level, or None if it fits none."""
    return _LEVELS[game].level_of(deck)


def find_deal(
    level: Level, cancelled: Callable[[], bool] | None = None, game: GameKind = GameKind.CLASSIC
) -> int | None:
    """A random deal number of this level, or None if cancelled."""
    while not (cancelled and cancelled()):
        number = random_deal()
        deck = Deck.numbered(number)
        if _LEVELS[game].is_candidate(deck, level) and level_of(deck, game) == level:
            return number
    return None


def _firing_squad_level(deck: Deck) -> Level | None:
    """The level depends on which players of the habits win the deal. The coach must win it too."""
    if not _is_won_by(habits.wait, deck):
        level = Level.HARD if _rewards_better_play(deck) else None
    else:
        level = Level.EASY if _is_won_by(habits.keep_reserve_free, deck) else Level.MEDIUM
    return level if level and _is_won_by(load_coach(FIRING_SQUAD).play_row, deck) else None


def _is_firing_squad_candidate(deck: Deck, level: Level) -> bool:
    return level is not Level.HARD or not _is_won_by(habits.wait, deck)


def _is_won_by(player: RowPlayer, deck: Deck) -> bool:
    return play_rows(player, Position.opening(deck.cards, FIRING_SQUAD)) == WINNING_SCORE


def _rewards_better_play(deck: Deck) -> bool:
    """Whether the habits together win the deal, and `wait` makes at least a slip before the last row.

    Otherwise a player who lost the deal would be told that it was only bad luck.
    """
    if not _is_won_by(habits.keep_a_pile_free_of_aces, deck):
        return False
    costs = []

    def wait_and_note_cost(start: Cells, unseen: bytes) -> Cells:
        end = habits.wait(start, unseen)
        if unseen:
            costs.append(load_coach(FIRING_SQUAD).cost_of(end, start, unseen))
        return end

    play_rows(wait_and_note_cost, Position.opening(deck.cards, FIRING_SQUAD))
    return severity_of(max(costs), FIRING_SQUAD) is not None


def _classic_level(deck: Deck) -> Level | None:
    """The level of a classic deal, or None if it cannot be won without a slide.

    It is easy if the `simple` player wins it at least 80% of the time. Otherwise it is medium if the coach
    wins it, and hard if the coach loses it.
    """
    if not _can_be_won(deck):
        return None
    if _is_easy(deck):
        return Level.EASY
    return Level.MEDIUM if _player_wins_deal("coach", deck) else Level.HARD


def _is_classic_candidate(deck: Deck, level: Level) -> bool:
    """A quick test that rejects most deals of other levels before the slower `level_of` runs.

    It also requires that the coach wins an easy deal, or a beginner could lose it by taking every hint.
    """
    players = {Level.EASY: ["simple", "coach"], Level.MEDIUM: ["coach"], Level.HARD: []}[level]
    return all(_player_wins_deal(player, deck) for player in players)


def _player_wins_deal(player: str, deck: Deck) -> bool:
    return play_out(player, Position.opening(deck.cards, CLASSIC)) == WINNING_SCORE


def _can_be_won(deck: Deck) -> bool:
    # No time limit: a level must not depend on the speed of the machine.
    return solve(Position.opening(deck.cards, _NO_SLIDES), Limit(seconds=None)).result == Result.WINNABLE


def _is_easy(deck: Deck) -> bool:
    """Whether `simple` wins often enough. We follow each of its random choices, so the share is exact."""
    opening = Position.opening(deck.cards, CLASSIC)
    branches = [(swept(board_of(opening.piles)), codes(opening.stock), Fraction(1))]
    won = lost = Fraction(0)
    while won < EASY_WIN_RATE <= 1 - lost:
        board, stock, share = branches.pop()
        if piles := rule_of_thumb(board, CLASSIC):
            branches += [(filled(board, pile), stock, share / len(piles)) for pile in piles]
        elif stock:
            branches.append((dealt(board, stock[:4]), stock[4:], share))
        elif final_score(board) == WINNING_SCORE:
            won += share
        else:
            lost += share
    return won >= EASY_WIN_RATE


class _Levels(NamedTuple):
    """How a game sorts its deals."""

    level_of: Callable[[Deck], Level | None]
    is_candidate: Callable[[Deck, Level], bool]  # whether a search for this level should examine the deal


_LEVELS = {
    GameKind.CLASSIC: _Levels(_classic_level, _is_classic_candidate),
    GameKind.FIRING_SQUAD: _Levels(_firing_squad_level, _is_firing_squad_candidate),
}
