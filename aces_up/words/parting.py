"""What is printed when the game has closed."""

from collections.abc import Sequence

from aces_up.core.record import Record
from aces_up.play.state import TableState
from aces_up.words.locale import ngettext


def parting_words(table: TableState, unsaved: Sequence[Record]) -> tuple[str, ...]:
    lines = []
    if table.daily:
        from aces_up.words.statistics import daily_result

        lines.append(daily_result(table.daily))
    if unsaved:
        lines.append(
            "# "
            + ngettext(
                "This game could not be saved. Keep its record in a file, for `aces-up import`.",
                "These games could not be saved. Keep their records in a file, for `aces-up import`.",
                len(unsaved),
            )
        )
    return *lines, *(str(record).rstrip() for record in unsaved)
