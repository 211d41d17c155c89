"""Finds a simple fact that shows why one end of a row is better than another, when no habit explains it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from aces_up.core.cards import Card
from aces_up.core.position import Cards, Position

_FEW_BEATERS = 5  # A card that more cards than this can beat will not block its pile for long.


@dataclass(frozen=True, slots=True)
class MoreDiscards:
    """Only the better way discards `cards`, and only the other discards `instead`, which are fewer."""

    cards: Cards
    instead: Cards


@dataclass(frozen=True, slots=True)
class FreesFromAces:
    """The better way leaves fewer cards under aces. Only the other way leaves `cards` under one."""

    cards: Cards


@dataclass(frozen=True, slots=True)
class MoreGaps:
    """The better way leaves more gaps for the next row to land in."""


@dataclass(frozen=True, slots=True)
class HarderDiscard:
    """The better way discards `card`, which few cards can beat.

    The other discards `instead`, which more can.
    """

    card: Card
    instead: Card


@dataclass(frozen=True, slots=True)
class ClearsBlocker:
    """The better way takes this blocking card off its pile, and the other way removes no worse blocker."""

    card: Card
    beaters: int  # the higher cards of its suit that are still in the game


@dataclass(frozen=True, slots=True)
class KeepsBeater:
    """Only the other way discards this card, which can beat some of those in the stock."""

    card: Card
    beaten: int


@dataclass(frozen=True, slots=True)
class ShorterPile:
    """The shortest pile has `count` cards after the better way, and more after the other."""

    count: int
    instead: int


@dataclass(frozen=True, slots=True)
class CoachPrefers:
    """No simple fact favours the better position; only the coach's estimate does."""


Contrast = (
    MoreDiscards
    | FreesFromAces
    | MoreGaps
    | HarderDiscard
    | ClearsBlocker
    | KeepsBeater
    | ShorterPile
    | CoachPrefers
)


def contrast(better: Position, other: Position) -> Contrast:
    """The most important fact in favour of `better`. Both positions are ends of the same row."""
    return next(_facts_in_favour(better, other), CoachPrefers())


def under_aces(position: Position) -> set[Card]:
    """The cards that lie under an ace. Only moving the ace away can uncover them."""
    return {
        below for pile in position.piles for at, card in enumerate(pile) if card.is_ace for below in pile[:at]
    }


def _facts_in_favour(better: Position, other: Position) -> Iterator[Contrast]:
    """All the facts in favour of `better`, the most important first."""
    gone = cards_in_play(other) - cards_in_play(better)
    kept = cards_in_play(better) - cards_in_play(other)
    if len(gone) > len(kept):
        yield MoreDiscards(_highest_first(gone), _highest_first(kept))
    if len(under_aces(better)) < len(under_aces(other)):
        yield FreesFromAces(_highest_first(under_aces(other) - under_aces(better)))
    if len(better.gaps) > len(other.gaps):
        yield MoreGaps()

    live = (*cards_in_play(other), *other.stock)
    beaters = {card: sum(rival.beats(card) for rival in live) for card in cards_in_play(other) | kept}
    if gone and kept:
        ours, theirs = (min(_highest_first(cards), key=beaters.__getitem__) for cards in (gone, kept))
        if beaters[ours] < beaters[theirs]:
            yield HarderDiscard(ours, theirs)
    # The worst blocker is the card that the fewest can beat, and of those the one that lies on the most.
    cleared = sorted((beaters[card], -count, card) for card, count in _blockers_only_in(other, better))
    left = sorted((beaters[card], -count) for card, count in _blockers_only_in(better, other))
    if cleared:
        beater_count, minus_covered, blocker = cleared[0]
        is_the_worst = not left or (beater_count, minus_covered) < left[0]
        if beater_count <= _FEW_BEATERS and is_the_worst:
            yield ClearsBlocker(blocker, beater_count)
    if len(kept) > len(gone):
        count, card = max((sum(map(card.beats, better.stock)), card) for card in kept)
        if count:
            yield KeepsBeater(card, count)
    if _shortest_pile_length(better) < _shortest_pile_length(other):
        yield ShorterPile(_shortest_pile_length(better), _shortest_pile_length(other))


def cards_in_play(position: Position) -> set[Card]:
    """The cards on the piles and in the reserve."""
    return {card for pile in (*position.piles, [position.reserve]) for card in pile if card}


def _blockers_only_in(position: Position, other: Position) -> list[tuple[Card, int]]:
    """The cards that cover others in `position` but not in `other`, each with how many non-aces it covers."""
    covering = {card for pile in other.piles for card in pile[1:]}
    return [
        (card, count)
        for pile in position.piles
        for at, card in enumerate(pile)
        if card not in covering and (count := sum(not below.is_ace for below in pile[:at]))
    ]


def _shortest_pile_length(position: Position) -> int:
    return min(map(len, position.piles))


def _highest_first(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards, reverse=True))
