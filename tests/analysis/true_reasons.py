"""Plays careless games, and checks the review's reasons with code that is independent of the review."""

import random
from itertools import accumulate, pairwise

from aces_up.analysis.review import contrast, habits
from aces_up.core.deals import Deck
from aces_up.core.moves import Deal, Discard, Fill, FromReserve, ToReserve
from aces_up.core.position import Position, Status
from aces_up.core.record import Record
from aces_up.model.game_kind import GameKind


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
        check_contrast(choice.reason, choice.divergence.best.end, choice.divergence.played.end)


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
        case habits.PilesLeftLong(count, instead):
            assert count == in_two_shortest(best) < in_two_shortest(played) == instead
        case _:
            raise AssertionError(reason)


def check_contrast(reason, best, played):
    def beaters(card):
        return sum(other.beats(card) for other in (*cards_on_board(played), *played.stock))

    gone, kept = cards_on_board(played) - cards_on_board(best), cards_on_board(best) - cards_on_board(played)
    match reason:
        case contrast.MoreDiscards(more, instead):
            assert (set(more), set(instead)) == (gone, kept)
            assert len(more) - len(instead) == best.score - played.score > 0
        case contrast.FreesFromAces(freed):
            assert set(freed) == under_aces(played) - under_aces(best) != set()
            assert len(under_aces(best)) < len(under_aces(played))
        case contrast.MoreGaps():
            assert len(best.gaps) > len(played.gaps)
        case contrast.HarderDiscard(card, instead):
            assert (card in gone, instead in kept) == (True, True)
            assert beaters(card) < beaters(instead)
        case contrast.ClearsBlocker(card, count):
            assert (bool(beneath(played, card)), beneath(best, card), count) == (True, (), beaters(card))
        case contrast.KeepsBeater(card, count):
            assert card in kept
            assert count == sum(card.beats(coming) for coming in best.stock) > 0
        case contrast.ShorterPile(count, instead):
            assert count == min(map(len, best.piles)) < min(map(len, played.piles)) == instead
        case contrast.CoachPrefers():
            assert unordered(best) != unordered(played)
        case _:
            raise AssertionError(reason)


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
        for move in [Discard(pile) for pile in position.beaten] or position.legal_moves:
            if move != Deal() and unordered(after := position.play(move)) not in seen:
                seen.add(unordered(after))
                stack.append(after)
    return seen
