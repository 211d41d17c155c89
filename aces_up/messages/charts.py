"""Tables and charts in characters."""

import math
from collections.abc import Mapping, Sequence

from aces_up.core.position import WINNING_SCORE

_BLOCKS = " ▁▂▃▄▅▆▇█"


def aligned(rows: Sequence[Sequence[str]], gap: int = 2) -> list[str]:
    """A table. A column that is empty in every row takes no room."""
    filled = [column for column in zip(*rows, strict=True) if any(column)]
    widths = [max(map(len, column)) for column in filled]
    return [(" " * gap).join(map(str.ljust, row, widths)).rstrip() for row in zip(*filled, strict=True)]


def columns(shares: Sequence[float], height: int) -> list[str]:
    """Upright bars, top line first. Any share above zero gets a visible bar."""
    eighths = [math.ceil(share * height * 8) for share in shares]
    return [
        "".join(_BLOCKS[max(0, min(8, count - 8 * line))] for count in eighths)
        for line in reversed(range(height))
    ]


def histogram(scores: Mapping[int, int], width: int, height: int) -> list[str]:
    """How many games ended on each score, above an axis. Scores off the left edge join the first bar."""
    most_shown = min(WINNING_SCORE + 1, width - 1)
    lowest = max(min([*scores, 24]) // 4 * 4, WINNING_SCORE - (most_shown - 1) // 4 * 4)
    counts = [scores.get(score, 0) for score in range(lowest, WINNING_SCORE + 1)]
    counts[0] += sum(count for score, count in scores.items() if score < lowest)
    cell = min(2, (width - 1) // len(counts))
    tallest = max(*counts, 1)
    bars = columns([count / tallest for count in counts for _ in range(cell)], height)
    ticks = [str(score) for score in range(lowest, WINNING_SCORE + 1, 4)]
    if any(score < lowest for score in scores):
        ticks[0] = "≤" + ticks[0]
    return [*bars, "".join(tick.ljust(4 * cell) for tick in ticks).rstrip()]
