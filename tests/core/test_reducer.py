import io
import subprocess
import sys
from contextlib import suppress
from dataclasses import FrozenInstanceError

import pytest
from hypothesis import given
from hypothesis import strategies as st

import aces_up
from aces_up import (
    RULE_SETS,
    Deal,
    Deck,
    Discard,
    DiscardAll,
    Fill,
    GameState,
    PlayPile,
    PlayReserve,
    Redo,
    RedoAll,
    Refused,
    Restart,
    Undo,
    new_game,
    reduce,
)
from aces_up.core import refusals
from aces_up.core.actions import FollowUp, Seek
from aces_up.core.cards import CARDS
from aces_up.formats.records import read_record
from tests.support.games import WIN, moves, up_to


@st.composite
def games(draw):
    """Each state of a game played at random, with every kind of action."""
    deck = Deck(tuple(draw(st.permutations(CARDS)))) if draw(st.booleans()) else draw(st.integers(1, 10**12))
    states, rng = (
        [new_game(deck, draw(st.sampled_from(list(RULE_SETS))))],
        draw(st.randoms(use_true_random=True)),
    )
    for _ in range(draw(st.sampled_from([10, 60, 250]))):
        actions = [
            *states[-1].position.legal_moves * 3,
            PlayPile(rng.randrange(4)),
            PlayReserve(),
            DiscardAll(),
            *map(FollowUp, states[-1].position.sweep()[:1]),
            Undo(),
            Redo(),
        ]
        with suppress(Refused):
            states.append(reduce(states[-1], rng.choice(actions)))
    return states


def after(state, *actions):
    for action in actions:
        state = reduce(state, action)
    return state


@given(games())
def test_all_52_cards_are_always_there_and_no_ace_is_discarded(states):
    for position in (state.position for state in states):
        reserve = (position.reserve,) if position.reserve else ()
        assert sorted(sum(position.piles, position.stock + position.discards + reserve)) == sorted(CARDS)
        assert not any(card.is_ace for card in position.discards)
        assert position.score == len(position.discards)


@given(games())
def test_undo_reverses_every_action_and_redo_repeats_it(states):
    for state in states[::7]:
        for action in (*state.position.legal_moves, *map(PlayPile, range(4)), PlayReserve(), DiscardAll()):
            try:
                played = reduce(state, action)
            except Refused:
                continue
            undone = reduce(played, Undo())
            assert (undone.position, undone.record) == (state.position, state.record)
            assert reduce(undone, Redo()) == played


@given(games())
def test_a_written_record_reads_back_the_same(states):
    record = read_record(io.BytesIO(str(states[-1].record).encode()))
    assert record == states[-1].record
    assert record.end() == states[-1].position


@given(games())
def test_a_game_is_over_exactly_when_it_has_no_legal_move(states):
    assert all(state.position.is_over == (not state.position.legal_moves) for state in states)


def test_playing_a_pile_discards_or_takes_the_leftmost_gap():
    state = after(new_game(24), PlayPile(0), PlayPile(3))
    assert state.record.moves == (Discard(0), Fill(3, 0))
    with pytest.raises(refusals.NotBeaten):
        reduce(new_game(24), PlayPile(1))


def test_discard_all_is_one_step_and_fills_no_gap():
    before = GameState.replaying(up_to(WIN, 2))
    state = reduce(before, DiscardAll())
    assert state.record.moves[2:] == moves("x2 x2")
    assert state.position.gaps == [1]
    assert reduce(state, Undo()).position == before.position


def test_a_follow_up_is_undone_with_the_move_before_it():
    state = after(new_game(24), Discard(0), FollowUp(Deal()))
    assert state.record.moves == moves("x1 d")
    assert reduce(state, Undo()).position == state.opening


@pytest.mark.parametrize(("cursor", "played"), [(-1, 0), (5, 5), (999, len(WIN.moves))])
def test_seeking_stays_within_the_game_and_keeps_every_move(cursor, played):
    state = reduce(GameState.replaying(WIN), Seek(cursor))
    assert state.record == up_to(WIN, played)
    assert len(state.steps) == len(WIN.moves)


def test_restart_keeps_every_move_for_redo():
    won = GameState.replaying(WIN)
    assert reduce(won, Restart()).position == won.opening
    assert after(won, Restart(), RedoAll()) == won


def test_playing_the_undone_moves_again_is_a_redo():
    state = after(GameState.replaying(WIN), Restart(), Discard(0), Deal(), DiscardAll())
    assert not state.second_guessed
    assert reduce(state, RedoAll()).record == WIN


def test_playing_differently_counts_only_after_undoing_a_deal():
    before_deal, after_deal = (GameState.replaying(up_to(WIN, count)) for count in (6, 7))
    assert not after(before_deal, Undo(), Fill(3, 0)).second_guessed
    changed = after(after_deal, Undo(), Undo(), Fill(3, 0))
    assert changed.second_guessed
    assert after(changed, Undo(), Fill(2, 0)).second_guessed


def test_there_is_nothing_to_undo_or_redo_at_the_start():
    for action, refusal in ((Undo(), refusals.NothingToUndo), (Redo(), refusals.NothingToRedo)):
        with pytest.raises(refusal):
            reduce(new_game(24), action)


def test_the_state_is_frozen():
    with pytest.raises(FrozenInstanceError):
        new_game(24).cursor = 1


@pytest.mark.parametrize("pasted", ["#1,234", "1 234", "1.234", "12-34", "01234", "1\xa0234", 1234])
def test_a_deal_number_as_people_paste_it(pasted):
    assert Deck.numbered(pasted).number == "1234"


@pytest.mark.parametrize(
    "text", ["0", "", "ms0", "ms8589934592", "1" + "0" * 20, "12x", "1e5", "²", "9" * 5000]
)
def test_what_is_not_a_deal_number(text):
    with pytest.raises(aces_up.BadInput):
        Deck.numbered(text)


def test_the_public_api_loads_no_library():
    program = "import sys, aces_up; print({'textual', 'click', 'numpy', 'rich'} & sys.modules.keys())"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "set()"
