"""The positions of the lessons, as `python -m aces_up.tools lessons` found them."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from aces_up.analysis.lessons.course import Lesson
from aces_up.core.deals import Deck
from aces_up.core.moves import MOVE_NAMED, Move
from aces_up.core.record import Record

POSITIONS_FILE = Path(__file__).with_name("positions.txt")


@dataclass(frozen=True, slots=True)
class LessonPosition:
    record: Record  # a real game, up to the position
    best: tuple[Move, ...]  # the best moves to the end of the row if it teaches a habit, and else to the win
    tempting: tuple[Move, ...] = ()  # how a player without the habit ends the row


@cache
def positions_of(lesson: Lesson) -> tuple[LessonPosition, ...]:
    """The lesson's positions, easiest first. A lesson on the rules has only one."""
    found = []
    for line in POSITIONS_FILE.read_text(encoding="ascii").splitlines():
        if line.startswith(f"{lesson.key} |"):
            _, deal, played, best, tempting = line.split("|")
            record = Record(Deck.numbered(deal), lesson.game.usual_rules, _parse_moves(played))
            found.append(LessonPosition(record, _parse_moves(best), _parse_moves(tempting)))
    return tuple(found)


def _parse_moves(text: str) -> tuple[Move, ...]:
    return tuple(MOVE_NAMED[name] for name in text.split())
