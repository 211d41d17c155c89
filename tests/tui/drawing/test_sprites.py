import pytest
from rich.segment import Segment
from textual.strip import Strip

from aces_up.core.cards import CARDS
from aces_up.tui.drawing.celebration import SECONDS, fireworks
from aces_up.tui.drawing.columns import PilePicture, draw_pile
from aces_up.tui.drawing.sprites import Sprite, overlaid
from tests.tui.drawing.render_cases import WINDOWS, options_for, text


def strips(*lines):
    return tuple(Strip([Segment(line)]) for line in lines)


def test_sprites_are_cut_to_the_lines_and_later_ones_lie_on_top():
    sprites = [
        Sprite(-1, -1, strips("abc", "def")),
        Sprite(3, 1, strips("ghi", "jkl")),
        Sprite(1, 0, strips("XY")),
        Sprite(5, 0, strips("z")),
    ]
    assert text(overlaid(strips(".....", "....."), sprites)) == ["eXY..", "...gh"]


@pytest.mark.parametrize("window", WINDOWS, ids=str)
def test_fireworks_leave_the_aces_in_view_and_burn_out(window):
    options = options_for(window)
    geometry, height = options.geometry, options.geometry.height - 8
    ace = text(draw_pile(PilePicture(CARDS[-1:], "1"), options, height))
    for tenth in range(3, 45):
        sparks = fireworks(tenth / 10, options, height)
        assert sparks
        for x, y, _lines in sparks:
            pile, across = divmod(x - geometry.side_width, geometry.pile_width)
            assert 0 <= x < geometry.width
            assert (
                pile not in range(4)
                or across not in range(geometry.inset, geometry.inset + geometry.card.width)
                or not ace[y].strip()
            )
    assert fireworks(SECONDS, options, height) == []
