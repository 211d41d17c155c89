from dataclasses import replace

from aces_up.model.friends_game import Parting, parting_of
from tests.support.games import WIN, moves, up_to


def game(text):
    return replace(WIN, moves=moves(text))


def test_games_part_after_the_last_position_that_they_share():
    own, friends = game("x1 2-1 1-2 d x2 x2 1-2 3-1 d"), game("x1 d x2 x2 3-2 d")
    assert parting_of(own, friends) == Parting(2, 6, moves("1-2 3-1"), moves("3-2"))


def test_the_order_of_moves_does_not_part_them():
    assert parting_of(game("x1 2-1 1-2 d x2 x2 3-2 d"), game("x1 d x2 x2 3-2 d")) is None


def test_a_game_that_the_friend_did_not_finish_parts_only_where_it_differs():
    assert parting_of(WIN, up_to(WIN, 10)) is None
