"""At the quick paces, Space finishes a row of Firing Squad, and a certain win finishes itself."""

from dataclasses import replace

import pytest

from aces_up.core.cards import CARD_NAMED
from aces_up.core.deals import Deck
from aces_up.core.moves import Deal, Discard, FromReserve
from aces_up.core.position import Position, Status
from aces_up.core.rules import FIRING_SQUAD, RULE_SETS
from aces_up.play.reducer.certain_wins import move_of_certain_win
from aces_up.play.table.events import ChangeSetting
from aces_up.play.table.state import Profile
from tests.support.drivers import ReducerDriver
from tests.support.games import SQUAD_WIN, WIN, up_to

quick = pytest.mark.parametrize("pace", ["discards", "choices"])
WARNED = Profile(
    frozenset(f"{kind} warning {count}" for kind in ("reserve", "beaten") for count in (1, 2, 3))
)


def covered(position):
    return {card for pile in position.piles for card in pile[:-1]}


def at(pace, record, **settings):
    """The position as it stands, before any automatic move."""
    player = ReducerDriver(record, profile=WARNED, **settings)
    player.table = replace(player.table, settings=replace(player.table.settings, pace=pace))
    return player


@quick
def test_firing_squad_never_deals_by_itself(pace):
    for deal in range(1, 20):
        assert ReducerDriver(deal, "firing-squad", pace=pace).run().position.row == 1


@quick
@pytest.mark.parametrize("animations", [True, False])
def test_space_finishes_the_row_and_deals_unless_it_uncovers_a_card(pace, animations):
    outcomes = set()
    for played, before in enumerate(SQUAD_WIN.positions()):
        if not before.stock:
            break
        player = at(pace, up_to(SQUAD_WIN, played), animations=animations).type("space")
        moves = player.record.moves[played:]
        chores = moves[: moves.index(Deal())] if Deal() in moves else moves
        tidied = player.record.positions()[played + len(chores)]
        assert all(isinstance(move, Discard | FromReserve) for move in chores)
        assert not tidied.beaten
        assert moves.count(Deal()) == (covered(tidied) == covered(before))
        assert not (Deal() in moves and tidied.reserve and tidied.gaps)
        assert player.run().type("u").position == before
        outcomes.add((Deal() in moves, any(isinstance(move, FromReserve) for move in chores)))
    assert outcomes >= {(True, True), (True, False), (False, False)}


@quick
def test_an_early_space_never_deals_onto_a_card_that_has_just_been_uncovered(pace):
    player = ReducerDriver(1, "firing-squad", profile=WARNED, pace=pace)
    stops = 0
    while (before := player.position).stock:
        played = player.table.cards.cursor
        if player.type("space").position.row == before.row:
            stops += 1
            assert covered(player.position) < covered(before)
        else:
            assert player.record.moves[played:].count(Deal()) == 1
            assert covered(player.record.positions()[-2]) == covered(before)
    assert stops


def test_by_hand_space_only_deals():
    played = next(at for at, move in enumerate(SQUAD_WIN.moves) if isinstance(move, FromReserve))
    assert at("manual", up_to(SQUAD_WIN, played)).type("space").record.moves[played:] == (Deal(),)


@quick
@pytest.mark.parametrize("record", [WIN, SQUAD_WIN], ids=["classic", "firing squad"])
def test_a_certain_win_finishes_itself_and_is_clean(pace, record):
    last_choice = max(at for at, move in enumerate(record.moves) if not isinstance(move, Discard))
    player = ReducerDriver(up_to(record, last_choice))
    assert not player.run().position.is_over
    game = player.send(ChangeSetting("pace", pace)).run().table.game
    assert (game.outcome, game.clean) == (Status.WON, True)


def position_of(piles, rules, reserve=None):
    cards = tuple(tuple(CARD_NAMED[name] for name in pile.split()) for pile in piles.split("|"))
    return Position(RULE_SETS[rules], cards, (), reserve=CARD_NAMED.get(reserve))


@pytest.mark.parametrize(
    ("position", "is_certain"),
    [
        (position_of("AC AD | AH AS | |", "classic"), True),
        (position_of("AC | AH | AS |", "firing-squad", "AD"), True),
        (position_of("AC AD | AH AS | |", "firing-squad"), True),
        (position_of("2H AC | AH | AD AS |", "classic"), False),  # Moving A♠ loses.
        (position_of("2H 3C AD | AH | AC AS |", "classic"), False),
    ],
)
def test_a_win_is_certain_only_if_no_choice_loses_it(position, is_certain):
    assert (move_of_certain_win(position) is not None) == is_certain


def test_a_win_is_never_certain_while_cards_are_to_come():
    assert move_of_certain_win(Position.opening(Deck.numbered(1).cards, FIRING_SQUAD)) is None
