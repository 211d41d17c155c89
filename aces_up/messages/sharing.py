"""What goes to the clipboard."""

from aces_up.core.record import Record
from aces_up.messages.statistics import daily_five_share_line, daily_result
from aces_up.model.days import DailyFiveResult
from aces_up.play.table.effects import Shareable


def shared_text(shared: Shareable) -> str:
    if isinstance(shared, Record):
        return str(shared).rstrip()
    return daily_five_share_line(shared) if isinstance(shared, DailyFiveResult) else daily_result(shared)
