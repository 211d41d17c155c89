import pytest

from aces_up.analysis import puzzles
from aces_up.core.position import Status
from aces_up.messages.puzzles import not_a_puzzle

CAUSES = [
    (puzzles.OtherRules("open-gaps"), "its rules are Open gaps"),
    (puzzles.TooMuchStock(4, 3), "4 rows left in the stock, but a puzzle has at most 3"),
    (puzzles.AlreadyOver(Status.WON), "already won"),
    (puzzles.AlreadyOver(Status.LOST), "already lost"),
    (puzzles.CannotBeWon(), "no moves can win"),
    (puzzles.NothingToGetWrong(), "nothing to get wrong"),
]


@pytest.mark.parametrize(("error", "cause"), CAUSES)
def test_the_message_names_the_cause(error, cause):
    assert cause in not_a_puzzle(error)


def test_every_cause_has_words():
    assert {type(error) for error, _ in CAUSES} == set(puzzles.NotAPuzzle.__subclasses__())
