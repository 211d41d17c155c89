"""Each reason that the coach gives is true of its move, under every rule set."""

from typing import get_args

import pytest

from aces_up.analysis.coach import reasons
from aces_up.analysis.coach.coach import advise
from aces_up.analysis.coach.player_view import PlayerView
from aces_up.analysis.players import play_out
from aces_up.core.deals import Deck
from aces_up.core.moves import Deal, Discard, Fill, FromReserve, ToReserve
from aces_up.core.position import Position
from aces_up.core.rules import RULE_SETS
from aces_up.messages.coaching import reason
from tests.analysis.sample_games import hints, is_slide
from tests.analysis.true_reasons import piles_with_aces
from tests.support.firing_squad import small_position, squad, within_the_row
from tests.support.games import moves

FOUR_ACES = squad("AH | 3D | AD QC | AC AS", stock="3C 5D 6C 7C 8C 8D TH KS")


def starts():
    for rules in RULE_SETS.values():
        yield from (Position.opening(Deck.numbered(deal).cards, rules) for deal in range(1, 4))
    yield from (small_position(seed, rows_left=seed % 2, most_others=8) for seed in range(60))
    yield squad("AC KC | AD KD | AH KH | AS KS")
    yield squad("AC | AD 6S | AH | AS", stock="4S 2D 4C QH")
    yield FOUR_ACES


def is_true(position, move, why, row):
    """Whether `why` is true of the move. `row` has each (position, move) from here to the row's end."""
    after = position.play(move)
    discards = [before.top(one.pile) for before, one in row if isinstance(one, Discard)]
    if move != Deal() and why.card != (
        position.reserve if isinstance(move, FromReserve) else position.top(move.pile)
    ):
        return False
    if hasattr(why, "uncovered") and why.uncovered != after.top(move.pile):
        return False
    match why, move:
        case reasons.Beaten(card, beater), Discard():
            return beater in position.tops and beater.beats(card)
        case reasons.UncoversBeaten(_, uncovered, beater), Fill():
            return beater in after.tops and beater.beats(uncovered)
        case reasons.UncoversBeater(_, uncovered, beaten), Fill():
            return beaten in after.tops and uncovered.beats(beaten)
        case (reasons.LeadsToDiscards(), Fill()) | (reasons.ReserveUncovers(), ToReserve()):
            return why.discards == len(discards)
        case reasons.AceToGap() | reasons.Uncovers(), Fill():
            return why.card.is_ace == isinstance(why, reasons.AceToGap) and not discards
        case reasons.OnlyDeal(), Deal() if not position.rules.reserve:
            return all(other == Deal() or is_slide(position, other) for other in position.legal_moves)
        case reasons.OnlyDeal(), Deal():
            movable = position.gaps or not position.reserve
            return not position.beaten and not (movable and max(map(len, position.piles)) > 1)
        case reasons.KeepsGap(gap), Deal():
            return gap in position.gaps and position.uncovering
        case reasons.KeepsReserve(), Deal():
            return position.rules.reserve and not position.reserve
        case reasons.MakesGap(_, entering), ToReserve(pile):
            return after.gaps == [pile] and after.play(row[1][1]).piles[pile] == (entering,)
        case reasons.KeepsBeaten(_, kept, beaten, to_reserve), Fill() | ToReserve():
            waits = kept in map(position.top, position.beaten)
            return (
                waits
                and kept.beats(beaten)
                and beaten in discards
                and to_reserve == isinstance(move, ToReserve)
            )
        case reasons.BeatenInGap(card, beater), FromReserve():
            return beater in after.tops and beater.beats(card)
        case reasons.BeatsFromGap(card, beaten), FromReserve():
            return beaten in after.tops and card.beats(beaten)
        case reasons.EmptiesReserve(), FromReserve():
            return not after.reserve
        case reasons.EndsGame(), ToReserve():
            return after.is_over and max(end.score for end in within_the_row(position)) == position.score
        case reasons.KeepsPileAceFree(card, to_reserve) | reasons.CountsLastFour(card, to_reserve), _:
            last, last_move = row[-1]
            end = last if last_move == Deal() else last.play(last_move)
            if (card is None, to_reserve) != (move == Deal(), isinstance(move, ToReserve)):
                return False
            if isinstance(why, reasons.CountsLastFour):
                return position.rows_left == 1
            return (
                len(piles_with_aces(end)) < 4 == max(map(len, map(piles_with_aces, within_the_row(position))))
            )
    return False


def test_every_reason_is_true_and_has_a_message():
    met = set()
    for game in (list(hints(start)) for start in starts()):
        if game:
            assert game[-1][0].play(game[-1][1].move).score == play_out("coach", game[0][0])
        for index, (position, hint) in enumerate(game):
            assert not is_slide(position, hint.move)
            row = [(later, one.move) for later, one in game[index:] if later.row == position.row]
            assert is_true(position, hint.move, hint.reason, row), (position, hint)
            assert ("Deal" if hint.move == Deal() else hint.reason.card.label) in reason(hint.reason)
            met.add(type(hint.reason))
    assert met == set(get_args(reasons.Reason))


@pytest.mark.parametrize(
    ("position", "move", "words"),
    [
        (squad("AC 9H | 5H AH | AD | AS"), "2-r", "Put A♥ in the reserve, and keep 9♥ to beat 5♥."),
        (squad("AC | AH | AD |", "AS"), "r-4", "Move A♠ to a gap: that frees the reserve."),
        (squad("AC | AD | AS | 5H AH"), "1-r", "Put A♣ in the reserve: it makes a gap for A♥."),
        (FOUR_ACES, "d", "Deal now. That keeps a pile free of aces."),
    ],
)
def test_hints_in_words(position, move, words):
    hint = advise(PlayerView.of(position))
    assert ((hint.move,), reason(hint.reason)) == (moves(move), words)
