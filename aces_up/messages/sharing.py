"""What goes to the clipboard."""

from aces_up.core.record import Record
from aces_up.messages.statistics import daily_result, five_result
from aces_up.model.days import FiveResult
from aces_up.play.effects import Shareable


def shared_text(shared: Shareable) -> str:
    if isinstance(shared, Record):
        return str(shared).rstrip()
    return five_result(shared) if isinstance(shared, FiveResult) else daily_result(shared)
