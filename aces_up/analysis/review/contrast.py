"""Where no habit says why one end of a row beats another: the plainest fact that tells the two apart."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from aces_up.core.cards import Card
from aces_up.core.position import Cards, Position

_FEW_BEATERS = 5  # a card that more can beat will not block its pile for long


@dataclass(frozen=True, slots=True)
class MoreDiscards:
    """Only the better way discards `cards`, and only the other discards `instead`, which are fewer."""

    cards: Cards
    instead: Cards


@dataclass(frozen=True, slots=True)
class FreesFromAces:
    """The better way leaves fewer cards under aces. These lie under one only in the other."""

    cards: Cards


@dataclass(frozen=True, slots=True)
class MoreGaps:
    """The better way leaves more gaps for the next row to land in."""


@dataclass(frozen=True, slots=True)
class HarderDiscard:
    """The better way discards a card that few can beat, and the other one that more can."""

    card: Card
    instead: Card


@dataclass(frozen=True, slots=True)
class ClearsBlocker:
    """The better way takes this card off its pile, and the other takes off none that blocks worse."""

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
    """No plain fact speaks for the better table. It is the coach's judgement."""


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
    """Both are ends of the same row."""
    return next(_contrasts(better, other), CoachPrefers())


def under_aces(position: Position) -> set[Card]:
    """The cards that only a move into a gap can bring to light."""
    return {
        below for pile in position.piles for at, card in enumerate(pile) if card.is_ace for below in pile[:at]
    }


def _contrasts(better: Position, other: Position) -> Iterator[Contrast]:
    """What speaks for the better table, the weightiest first."""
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
    if cleared and cleared[0][0] <= _FEW_BEATERS and (not left or cleared[0][:2] < left[0]):
        yield ClearsBlocker(cleared[0][2], cleared[0][0])
    if len(kept) > len(gone):
        count, card = max((sum(map(card.beats, better.stock)), card) for card in kept)
        if count:
            yield KeepsBeater(card, count)
    if _shortest(better) < _shortest(other):
        yield ShorterPile(_shortest(better), _shortest(other))


def cards_in_play(position: Position) -> set[Card]:
    """The cards on the piles and in the reserve."""
    return {card for pile in (*position.piles, [position.reserve]) for card in pile if card}


def _blockers_only_in(position: Position, other: Position) -> list[tuple[Card, int]]:
    """The cards that cover others here and not there, each with a count of those that it keeps from going."""
    covering = {card for pile in other.piles for card in pile[1:]}
    return [
        (card, count)
        for pile in position.piles
        for at, card in enumerate(pile)
        if card not in covering and (count := sum(not below.is_ace for below in pile[:at]))
    ]


def _shortest(position: Position) -> int:
    return min(map(len, position.piles))


def _highest_first(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards, reverse=True))
