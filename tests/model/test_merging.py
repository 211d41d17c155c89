"""The merge gives the same whatever the order, the grouping and the repeats."""

import random
from dataclasses import replace
from functools import cache, reduce

import pytest

from aces_up import GameState
from aces_up.core.actions import Seek
from aces_up.core.reducer import reduce as play
from aces_up.model.game import Game, JudgedChoice, Skill
from aces_up.model.merging import AttemptCopy, TimedVerdict, merge_attempts, merge_games
from aces_up.model.saving import first_copy
from tests.support.games import WIN, saved, up_to
from tests.support.history import puzzle

LAST_ROWS = 62


@cache
def start():
    return GameState.replaying(up_to(WIN, LAST_ROWS))


def send_random_events(state, chance):
    if state.position.is_over or chance.random() < 0.1:
        return play(state, Seek(chance.randint(LAST_ROWS, state.cursor)))
    on_the_way = state.record == up_to(WIN, state.cursor) and chance.random() < 0.9
    return play(state, WIN.moves[state.cursor] if on_the_way else chance.choice(state.position.legal_moves))


def game_copy(chance):
    game = Game(start(), uid="game", seconds=chance.randrange(2), helped=chance.random() < 0.2)
    for _ in range(chance.choice([1, 2, 5, 20, 40])):
        state = send_random_events(game.state, chance)
        if not game.would_lose_its_win(state):
            game = game.with_state(state, moved=True)
    choices = chance.choice([None, (), (JudgedChoice(13, 70, 2.0, "mistake", None),)])
    if game.ending and chance.random() < 0.5:
        game = replace(game, skill=Skill(40, chance.randrange(2), 2, (), choices))
    copy = first_copy(game, chance.randrange(1, 4), left=chance.random() < 0.3)
    return copy._replace(reopened=chance.randrange(2), ended=copy.ended and copy.ended + chance.randrange(2))


def attempt_copy(chance):
    attempt = replace(
        puzzle(LAST_ROWS, uid="attempt"), helped=chance.random() < 0.2, late=chance.random() < 0.5
    )
    for _ in range(chance.choice([0, 0, 1, 5, 20])):
        attempt = attempt.with_state(send_random_events(attempt.state, chance))
    given_up = chance.random() < 0.3
    verdict = attempt.verdict(given_up)
    return AttemptCopy(
        attempt, chance.randrange(3), given_up, verdict and TimedVerdict(chance.randrange(3), verdict)
    )


@pytest.mark.parametrize(("make", "merge"), [(game_copy, merge_games), (attempt_copy, merge_attempts)])
def test_the_order_the_grouping_and_repeats_do_not_matter(make, merge):
    chance, sizes = random.Random(1), set()
    pool = [make(chance) for _ in range(60)]
    for _ in range(150):
        copies = chance.sample(pool, 4)
        whole = merge(copies)
        sizes.add(len(whole))
        chance.shuffle(copies)
        assert reduce(lambda kept, copy: merge([*kept, copy]), copies, []) == whole
        assert merge([*merge(copies[:2]), *merge(copies[1:])]) == whole
        assert merge([*whole, *copies]) == whole
    assert sizes >= {1, 2, 3}


def test_the_clock_does_not_decide_between_a_copy_and_its_continuation():
    short, long = (saved(up_to(WIN, count), uid="game") for count in (3, 40))
    (kept,) = merge_games([first_copy(short, 999), first_copy(long, 1)])
    assert kept.game == long
