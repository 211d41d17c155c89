"""Plays careless games, and checks the review's reasons with code that is independent of the review."""

import math
import random
from dataclasses import replace
from functools import cache, reduce
from itertools import accumulate, pairwise, permutations

from aces_up.analysis.fast.piles import codes
from aces_up.analysis.fast.reserve_rows import row_endings
from aces_up.analysis.review import contrast, habits
from aces_up.analysis.review.reviewer import judge_try
from aces_up.core.deals import Deck
from aces_up.core.moves import Deal, Discard, Fill, FromReserve, ToReserve
from aces_up.core.position import Position, Status
from aces_up.core.record import Record
from aces_up.core.rules import FIRING_SQUAD
from aces_up.model.game_kind import GameKind
from tests.support.firing_squad import cells, in_any_order, within_the_row
from tests.support.plain_search import legal_moves


@cache
def careless_game(number, rules):
    """A game of a weak player, who discards at once and fills gaps at random.

    Depending on the deal number, the player uses the reserve never, seldom or often.
    """
    rng, reserve_rate = random.Random(number), (0, 0.1, 0.4)[number % 3]
    deck = Deck.numbered(number)
    position, moves = Position.opening(deck.cards, rules), []
    while not position.is_over:
        moves.append(careless_move(position, reserve_rate, rng))
        position = position.play(moves[-1])
    return Record(deck, rules, tuple(moves))


def habit_game(number, player):
    """A game of Firing Squad by one of the habits' players that let a beaten card wait."""
    deck = Deck.numbered(number)
    position, moves = Position.opening(deck.cards, FIRING_SQUAD), []
    while not position.is_over:
        board = cells(position)
        way = dict(row_endings(board, last_row=not position.stock))[player(board, codes(position.stock))]
        for move in (*way, Deal()) if position.stock else way:
            moves.append(move)
            position = position.play(move)
    return Record(deck, FIRING_SQUAD, tuple(moves))


def careless_move(position, reserve_rate, rng):
    def any_of(piles):
        return piles[int(rng.random() * len(piles))]

    if position.beaten:
        return Discard(position.beaten[0])
    if position.reserve and position.gaps:
        return FromReserve(position.gaps[0])
    if position.uncovering:
        return Fill(any_of(position.uncovering), position.gaps[0])
    covering = [pile for pile, cards in enumerate(position.piles) if len(cards) > 1]
    is_free = position.rules.reserve and not position.reserve
    if is_free and covering and (not position.stock or rng.random() < reserve_rate):
        return ToReserve(any_of(covering))
    return Deal()


def check_reason(choice):
    if isinstance(choice.reason, habits.MissedHabit):
        check_habit(choice.reason, choice.divergence)
    else:
        check_contrast(choice.reason, choice.divergence.best, choice.divergence.played)


def check_habit(reason, divergence):
    best_positions, played_positions = (
        positions_along(divergence, divergence.best),
        positions_along(divergence, divergence.played),
    )
    start, best, played = best_positions[0], best_positions[-1], played_positions[-1]
    more = len(cards_on_board(played)) - len(cards_on_board(best))
    assert reason.habit in habits.habits_of(GameKind.of(start.rules))
    assert (reason.habit == "last-row") == (not start.stock)
    match reason:
        case habits.AceLeftOnCards(ace, covered):
            assert ace.is_ace
            assert len(beneath(played, ace)) == covered > 0
            assert beneath(best, ace) == ()
            assert len(under_aces(best)) < len(under_aces(played))
        case habits.ChainMissed(count):
            assert count == more > 0
        case habits.LastRowMisplayed(count, wins):
            assert count == more > 0
            assert (best.status, played.status) == (Status.WON if wins else Status.LOST, Status.LOST)
        case habits.ReserveLeftFull(card):
            assert (best.reserve, played.reserve) == (None, card)
        case habits.BorrowMissed(card, count, other_borrows):
            assert card in {position.reserve for position in best_positions[1:]}
            assert card not in put_in_reserve(played_positions)
            assert other_borrows == bool(put_in_reserve(played_positions))
            assert (best.reserve, played.reserve) == (None, None)
            assert count == more > 0
        case habits.DiscardedTooSoon(card, victim):
            assert card.beats(victim)
            assert card not in cards_on_board(played)
            assert victim in cards_on_board(played) - cards_on_board(best)
            last_with_victim = [
                position for position in best_positions if victim in cards_on_board(position)
            ][-1]
            assert card in last_with_victim.tops
            assert unordered(best) not in reachable_without_waiting(start)
        case habits.PilesLeftLong(count, leaves_more_gaps):
            assert count == in_two_shortest(best) < in_two_shortest(played)
            assert leaves_more_gaps == (best.piles.count(()) > played.piles.count(()))
        case habits.AceInEveryPile():
            assert len(piles_with_aces(best)) < len(piles_with_aces(played)) == 4
            assert best.reserve is None
        case _:
            raise AssertionError(reason)


def check_contrast(reason, best_way, played_way):
    best, played = best_way.end, played_way.end
    gone, kept = cards_on_board(played) - cards_on_board(best), cards_on_board(best) - cards_on_board(played)
    match reason:
        case contrast.MoreDiscards(more, instead):
            assert (set(more), set(instead)) == (gone, kept)
            assert len(more) - len(instead) == best.score - played.score > 0
        case contrast.FreesFromAces(freed):
            assert set(freed) == under_aces(played) - under_aces(best) != set()
            assert len(under_aces(best)) < len(under_aces(played))
            assert (best.score, best.rules.reserve) == (played.score, False)
        case contrast.WinsMoreOrders(count, instead):
            assert count == plain_last_scores(best).count(48) > plain_last_scores(played).count(48) == instead
        case contrast.ScoresMoreOverOrders():
            assert sum(plain_last_scores(best)) > sum(plain_last_scores(played))
        case contrast.CoachPrefers():
            assert unordered(best) != unordered(played)
        case _:
            raise AssertionError(reason)


def check_row_12(start, moves):
    """Checks the review of these moves in row 12 against every board that the core's moves can reach."""

    def loss(end, enough=math.inf):
        """How far the 24 orders together fall short of winning, or at least `enough`."""
        total = 0
        for score in each_last_score(end):
            total += 48 - score + 50 * (score < 48)
            if total >= enough:
                break
        return total

    choice = judge_try(start, moves)
    best, played = loss(choice.best.end), loss(reduce(Position.play, moves, start))
    assert math.isclose(choice.best.worth_in_points, 98 - best / 24)
    assert math.isclose(choice.cost, (played - best) / 24, abs_tol=1e-9)
    assert best == 0 or all(loss(end, enough=best) >= best for end in within_the_row(start))


def plain_last_scores(end):
    return list(each_last_score(end))


def each_last_score(end):
    """From an end of row 12, the best score for each order of the last four cards, by the core's own moves.

    Without a reserve the coach discards at once, even where the rules let a discard wait.
    """
    assert len(end.stock) == 4
    rules = end.rules if end.rules.reserve else replace(end.rules, must_discard=True)
    dealt = (replace(end, stock=order).play(Deal()) for order in permutations(end.stock))
    return (plain_best_score(in_any_order(replace(position, rules=rules))) for position in dealt)


@cache
def plain_best_score(start):
    seen, stack = {start}, [start]
    while stack:
        position = stack.pop()
        if position.status is Status.WON:
            break
        new = [in_any_order(position.play(move)) for move in reversed(legal_moves(position))]
        stack += [after for after in new if after not in seen]
        seen.update(new)
    return max(position.score for position in seen)


def positions_along(divergence, way):
    return list(accumulate(way.moves, Position.play, initial=divergence.position))


def unordered(position):
    return tuple(sorted(position.piles)), position.reserve


def cards_on_board(position):
    return {card for pile in position.piles for card in pile} | {position.reserve} - {None}


def beneath(position, card):
    return next((pile[: pile.index(card)] for pile in position.piles if card in pile), ())


def under_aces(position):
    return {below for card in cards_on_board(position) if card.is_ace for below in beneath(position, card)}


def piles_with_aces(position):
    return {index for index, pile in enumerate(position.piles) for card in pile if card.is_ace}


def put_in_reserve(positions):
    return {now.reserve for before, now in pairwise(positions) if not before.reserve} - {None}


def in_two_shortest(position):
    sizes = [len(pile) for pile in position.piles]
    return min(sizes[one] + sizes[other] for one in range(4) for other in range(one))


def reachable_without_waiting(start):
    """The boards of this row that a player who always discards at once can reach."""
    seen, stack = {unordered(start)}, [start]
    while stack:
        position = stack.pop()
        for move in [Discard(pile) for pile in position.beaten] or legal_moves(position):
            if move != Deal() and unordered(after := position.play(move)) not in seen:
                seen.add(unordered(after))
                stack.append(after)
    return seen


def row_12_of(game):
    """The position after the deal of row 12, and the moves that the game makes in that row."""
    steps = [step for step in zip(game.positions(), game.moves, strict=False) if step[0].row == 12]
    return steps[0][0], tuple(move for _, move in steps if move != Deal())
