"""Careless games, and a check of each reason against its two tables that shares no code with the review."""

import random
from itertools import accumulate, pairwise

from aces_up.analysis.review import contrast, habits
from aces_up.core.deals import Deck
from aces_up.core.moves import Deal, Discard, Fill, FromReserve, ToReserve
from aces_up.core.position import Position, Status
from aces_up.core.record import Record


def careless_game(number, rules):
    """Discards at once, and fills gaps at random. By turns it never, seldom or often tries the reserve."""
    rng, liking = random.Random(number), (0, 0.1, 0.4)[number % 3]
    deck = Deck.numbered(number)
    position, moves = Position.opening(deck.cards, rules), []
    while not position.is_over:
        moves.append(careless_move(position, liking, rng))
        position = position.play(moves[-1])
    return Record(deck, rules, tuple(moves))


def careless_move(position, liking, rng):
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
    if is_free and covering and (not position.stock or rng.random() < liking):
        return ToReserve(any_of(covering))
    return Deal()


def check_reason(choice):
    if isinstance(choice.reason, habits.MissedHabit):
        check_habit(choice.reason, choice.parting)
    else:
        check_contrast(choice.reason, choice.parting.best.end, choice.parting.played.end)


def check_habit(reason, parting):
    best_tables, played_tables = tables_of(parting, parting.best), tables_of(parting, parting.played)
    start, best, played = best_tables[0], best_tables[-1], played_tables[-1]
    more = len(lying(played)) - len(lying(best))
    assert reason.habit in habits.habits_of(start.rules)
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
            assert card in {table.reserve for table in best_tables[1:]}
            assert card not in put_in_reserve(played_tables)
            assert other_borrows == bool(put_in_reserve(played_tables))
            assert (best.reserve, played.reserve) == (None, None)
            assert count == more > 0
        case habits.DiscardedTooSoon(card, victim):
            assert card.beats(victim)
            assert card not in lying(played)
            assert victim in lying(played) - lying(best)
            last_with_victim = [table for table in best_tables if victim in lying(table)][-1]
            assert card in last_with_victim.tops
            assert unordered(best) not in reachable_without_waiting(start)
        case habits.PilesLeftLong(count, instead):
            assert count == in_two_shortest(best) < in_two_shortest(played) == instead
        case _:
            raise AssertionError(reason)


def check_contrast(reason, best, played):
    def beaters(card):
        return sum(other.beats(card) for other in (*lying(played), *played.stock))

    gone, kept = lying(played) - lying(best), lying(best) - lying(played)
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


def tables_of(parting, way):
    return list(accumulate(way.moves, Position.play, initial=parting.position))


def unordered(position):
    return tuple(sorted(position.piles)), position.reserve


def lying(position):
    return {card for pile in position.piles for card in pile} | {position.reserve} - {None}


def beneath(position, card):
    return next((pile[: pile.index(card)] for pile in position.piles if card in pile), ())


def under_aces(position):
    return {below for card in lying(position) if card.is_ace for below in beneath(position, card)}


def put_in_reserve(tables):
    return {now.reserve for before, now in pairwise(tables) if not before.reserve} - {None}


def in_two_shortest(position):
    sizes = [len(pile) for pile in position.piles]
    return min(sizes[one] + sizes[other] for one in range(4) for other in range(one))


def reachable_without_waiting(start):
    """The tables of this row for a player who moves no card while one is beaten."""
    seen, stack = {unordered(start)}, [start]
    while stack:
        position = stack.pop()
        for move in [Discard(pile) for pile in position.beaten] or position.legal_moves:
            if move != Deal() and unordered(after := position.play(move)) not in seen:
                seen.add(unordered(after))
                stack.append(after)
    return seen
