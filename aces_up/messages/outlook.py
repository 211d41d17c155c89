"""How a game went, row by row: as the scale of a chart, and in words."""

import math
from typing import NamedTuple

from aces_up.core.position import WINNING_SCORE
from aces_up.messages.locale import _
from aces_up.messages.names import chance, percent
from aces_up.play.table.mode import Outlook

_LEAST_SCORES_ON_AXIS = 8  # so that a steady game does not look eventful
_LEAST_CHANCE_WORTH_SAYING, _LEAST_POINTS_WORTH_SAYING = 0.1, 2


class Chart(NamedTuple):
    caption: str
    top: str  # the labels at the two ends of its axis
    bottom: str
    shares: list[float]  # the height of each row's bar, from 0 to 1


def chart(outlook: Outlook) -> Chart:
    figures = outlook.figures
    if outlook.is_chance:
        return Chart(_caption(outlook), percent(1, 0), percent(0, 0), list(figures))
    top = min(math.ceil(max(figures)), WINNING_SCORE)
    bottom = max(0, min(math.ceil(min(figures)) - 1, top - _LEAST_SCORES_ON_AXIS))
    shares = [min((score - bottom) / max(top - bottom, 1), 1) for score in figures]
    return Chart(_caption(outlook), str(top), str(bottom), shares)


def in_words(outlook: Outlook) -> str:
    """The first row, the last, and those after which the figure had clearly changed."""
    least = _LEAST_CHANCE_WORTH_SAYING if outlook.is_chance else _LEAST_POINTS_WORTH_SAYING
    parts, said = [], -math.inf
    for row, figure in enumerate(outlook.figures, 1):
        if abs(figure - said) >= least or row == len(outlook.figures):
            shown = chance(figure) if outlook.is_chance else round(figure)
            parts.append(_("{figure} after row {row}").format(figure=shown, row=row))
            said = figure
    return f"{_caption(outlook)}: {', '.join(parts)}." if parts else ""


def _caption(outlook: Outlook) -> str:
    return _("Chance of a win") if outlook.is_chance else _("Expected score")
