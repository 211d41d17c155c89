"""Draws the page of progress: four figures, a chart of the games, and a bar for each habit."""

from collections.abc import Sequence
from datetime import date

from textual.content import Content

from aces_up.messages.charts import columns
from aces_up.messages.locale import _
from aces_up.messages.names import percent
from aces_up.messages.progress import ChartedGame, Figure, HabitLine, Progress
from aces_up.messages.statistics import short_date
from aces_up.model.trends import Trend

_ARROWS = {Trend.BETTER: ("▲", "$good"), Trend.WORSE: ("▼", "$bad")}
_MARKS = {True: ("✓", "$key"), False: ("·", "$faint")}
_NO_FIGURE = "–"
_BAR_COLOURS = {True: "$key", False: "$slot"}
_WIDE_PAGE = 72  # From this width the figures share a line, and so do a habit and its bar.
_LOWEST_CHART, _TALLEST_CHART = 3, 15
_LINES_ROUND_CHART = 3  # its title, its marks and its dates
_SMALLEST_SHARE = 0.01  # so that even a game at 0% has a bar


def draw_progress(progress: Progress, width: int, height: int, lesson: Content) -> list[Content]:
    """The chart takes the lines that are left. `lesson` goes beside the habit to work on."""
    figures = _figures(progress.figures(), width)
    to_come = [line for text in progress.what_will_appear() for line in _faint(text).wrap(width)]
    rest = _habits(progress, width, lesson)
    rest += [line for text in progress.practice() for line in _faint(text).wrap(width)]
    room = height - sum(len(part) + 1 for part in (figures, to_come, rest) if part) - _LINES_ROUND_CHART
    if room > _LOWEST_CHART + 1:
        room -= 1  # for a blank line above the footer
    chart = _chart(progress, width, max(_LOWEST_CHART, min(room, _TALLEST_CHART)))
    return [line for part in (figures, chart, to_come, rest) if part for line in (Content(), *part)][1:]


def _figures(figures: Sequence[Figure], width: int) -> list[Content]:
    across = 4 if width >= _WIDE_PAGE else 2
    lines = []
    for first in range(0, len(figures), across):
        row = figures[first : first + across]
        for cells in ([_faint(figure.label) for figure in row], list(map(_value_with_note, row))):
            lines.append(Content().join(_padded(cell, width // across) for cell in cells))
    return lines


def _value_with_note(figure: Figure) -> Content:
    if figure.value is None:
        return _faint(_NO_FIGURE)
    return Content.assemble((figure.value, "bold $key"), "  ", _with_arrow(figure.note, figure.trend))


def _with_arrow(text: str, trend: Trend | None) -> Content:
    if trend is None or trend is Trend.STEADY:
        return _faint(text)
    arrow, colour = _ARROWS[trend]
    return Content.styled(f"{arrow} {text}", colour)


def _chart(progress: Progress, width: int, height: int) -> list[Content]:
    margin = len(percent(1, 0))
    room = width - margin - 1
    games = progress.chart(room // 2)
    if not games:
        return []
    step = min(room // len(games), 6)
    bar = step - 1 if step < 5 else step - 2
    scale = {height // 2: percent(0.5, 0)} if height % 2 else {}
    scale |= {0: percent(1, 0), height - 1: percent(0, 0)}
    shares = [0 if game.accuracy is None else max(game.accuracy, _SMALLEST_SHARE) for game in games]
    *upper, base = columns(shares, height)
    base = "".join(_NO_FIGURE if block == " " else block for block in base)
    lines = [_title_with_legend(progress, width, has_games_without_figure=_NO_FIGURE in base)]
    for y, blocks in enumerate([*upper, base]):
        bars = [
            (block.center(bar).rjust(step), "$faint")
            if block == _NO_FIGURE
            else ((block * bar).rjust(step), _BAR_COLOURS[game.went_well])
            for block, game in zip(blocks, games, strict=True)
        ]
        lines.append(Content.assemble(_faint(scale.get(y, "").rjust(margin)), ("│", "$slot"), *bars))
    marks = [
        (mark.center(bar).rjust(step), colour) for mark, colour in (_MARKS[one.went_well] for one in games)
    ]
    indent = " " * (margin + 1)
    dates = " " * (step - bar) + _dates(games, step, progress.today, room - step + bar)
    return [*lines, Content.assemble(indent, *marks), _faint(indent + dates)]


def _title_with_legend(progress: Progress, width: int, has_games_without_figure: bool) -> Content:
    """Where both do not fit, the title is shortened first, and then the legend."""
    good, bad = (Content.assemble(_MARKS[one], _faint(f" {progress.outcome(one)}")) for one in (True, False))
    both = Content("   ").join([good, bad])
    whole = _faint(f"{_NO_FIGURE} {_('no big choices')}   ") + both if has_games_without_figure else both
    shortened = [(_("Accuracy"), legend) for legend in (whole, both, good)]
    for title, legend in ((_("Accuracy, game by game"), whole), *shortened):
        if len(title) + 2 + len(legend) <= width:
            break
    return _padded(Content.styled(title, "bold"), width - len(legend)) + legend


def _dates(games: Sequence[ChartedGame], step: int, today: date, room: int) -> str:
    """Each day's name under its first game, as far as they fit. The first and the last day always do."""
    places: dict[date, int] = {}
    for index, game in enumerate(games):
        places.setdefault(game.day, index * step)
    last_day = games[-1].day
    last = short_date(last_day, today)
    last_place = min(places.pop(last_day), room - len(last))
    line = ""
    for day, place in places.items():
        name = short_date(day, today)
        if not line or (len(line) + 2 <= place and place + len(name) + 2 <= last_place):
            line = line.ljust(place) + name
    return (f"{line}  " if line else "").ljust(last_place) + last


def _habits(progress: Progress, width: int, lesson: Content) -> list[Content]:
    """In a narrow window each bar goes under its habit's name."""
    if not progress.habits:
        return []
    is_wide = width >= _WIDE_PAGE
    better_or_worse = {Trend.BETTER: _("better"), Trend.WORSE: _("worse")}
    name_width = max(len(line.name) for line in progress.habits) + 2 if is_wide else 0
    count_width = max(len(line.tally) for line in progress.habits)
    note_width = max(len(lesson), *(len(word) + 2 for word in better_or_worse.values()))
    bar_width = width - name_width - count_width - note_width - 4
    title, about = Content.styled(_("Habits"), "bold"), _faint(_("your latest choices where each mattered"))
    lines = [_padded(title, name_width) + about] if is_wide else [title, *about.wrap(width)]
    for line in progress.habits:
        is_weakest = line.habit == progress.habit_to_work_on
        name = Content.styled(line.name, "bold" if is_weakest else "")
        note = _with_arrow(better_or_worse.get(line.trend or Trend.STEADY, ""), line.trend)
        bar = _habit_bar(line, bar_width, "$bad" if is_weakest else "$faint")
        rest = Content.assemble(
            bar, "  ", line.tally.rjust(count_width), "  ", lesson if is_weakest else note
        )
        lines += [_padded(name, name_width) + rest] if is_wide else [name, rest]
    return lines


def _habit_bar(line: HabitLine, width: int, colour: str) -> Content:
    """It is full only with no miss, and empty only with no right choice."""
    filled = round(width * line.right / line.choices)
    if 0 < line.right < line.choices:
        filled = max(1, min(filled, width - 1))
    return Content.assemble(("━" * filled, colour), ("─" * (width - filled), "$slot"))


def _faint(text: str) -> Content:
    return Content.styled(text, "$faint")


def _padded(text: Content, width: int) -> Content:
    return text.pad_right(width - len(text))
