"""The pages of the statistics, as plain lines. Each page shows only what belongs to its game or puzzles."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from aces_up.analysis.review.habits import Habit, habits_of
from aces_up.core.rules import CLASSIC, FIRING_SQUAD, RULE_SETS
from aces_up.messages import habits as habit_words
from aces_up.messages.charts import aligned, trend
from aces_up.messages.locale import _, ngettext
from aces_up.messages.names import decimal, name_of, percent
from aces_up.messages.statistics import part_of, share
from aces_up.model.game_kind import GameKind
from aces_up.model.habits import HabitOpportunities, Trend, weakest_habit
from aces_up.storage.statistics import Attempts, GameTotals, JudgedGames, Statistics

_WIDE_PAGE_COLUMNS = 60  # columns
_FEWEST_GAMES_PER_BAR = 5  # games in a bar of a chart

Section = list[str]


class Page(NamedTuple):
    rules: str
    title: str
    lines: list[str]
    is_of_puzzles: bool = False
    is_continuation: bool = False  # It has what did not fit on the page before it.


def pages(statistics: Statistics, width: int, height: int | None = None) -> list[Page]:
    """One for each rule set, the most played first, and one for each game's puzzles."""
    played = {rules: figures.played for rules, figures in statistics.by_rules.items()}
    found = []
    for rules in sorted(statistics.rules_begun, key=lambda rules: (-played.get(rules, 0), rules)):
        first, rest = _split_into_two_pages(_game_sections(statistics, rules, width), height)
        weakest = habit_to_work_on(statistics, rules)
        if (
            weakest and habit_to_work_on_line(weakest) in rest
        ):  # The one line that matters most is on both pages.
            first = _split_into_two_pages([first, [habit_to_work_on_line(weakest)]], height)[0]
        found.append(Page(rules, name_of(rules), first))
        if rest:
            title = _("{rules}, continued").format(rules=name_of(rules))
            found.append(Page(rules, title, rest, is_continuation=True))
    for rules, attempts in statistics.puzzles.items():
        has_fives = rules == CLASSIC.name and statistics.has_tried_daily_five
        if attempts or has_fives:
            lines = [
                *_puzzles_section(attempts, width),
                *(daily_five_streak(statistics) if has_fives else ()),
            ]
            found.append(Page(rules, puzzles_title(rules), lines, is_of_puzzles=True))
    return found


def puzzles_title(rules: str) -> str:
    return _("Firing Squad puzzles") if rules == FIRING_SQUAD.name else _("Puzzles")


def daily_streak(statistics: Statistics) -> Section:
    if not statistics.best_daily_streak:
        return []
    count = statistics.daily_streak
    text = ngettext(
        "Daily deal: {count} day in a row, best {best}",
        "Daily deal: {count} days in a row, best {best}",
        count,
    )
    return [text.format(count=count, best=statistics.best_daily_streak)]


def daily_five_streak(statistics: Statistics) -> Section:
    count, best = statistics.five_streak
    text = ngettext(
        "Daily five: {count} day in a row, best {best}",
        "Daily five: {count} days in a row, best {best}",
        count,
    )
    return [text.format(count=count, best=best)] if best else []


def damaged_games_section(statistics: Statistics) -> Section:
    count = statistics.damaged
    text = ngettext("{count} damaged game is left out.", "{count} damaged games are left out.", count)
    return [text.format(count=count)] if count else []


def opportunities_by_habit(statistics: Statistics, rules: str) -> dict[Habit, HabitOpportunities]:
    """The habits of a game that have decided a choice, in the order in which they are taught."""
    found = statistics.habits.get(rules, {})
    taught = habits_of(GameKind.of(rules)) if rules in RULE_SETS else ()
    return {habit: found[habit] for habit in taught if habit in found}


def habit_to_work_on(statistics: Statistics, rules: str) -> Habit | None:
    weakest = weakest_habit(
        {
            str(habit): opportunities
            for habit, opportunities in opportunities_by_habit(statistics, rules).items()
        }
    )
    return Habit(weakest) if weakest else None


def habit_to_work_on_line(habit: Habit) -> str:
    return _("Work on: {habit}.").format(habit=habit_words.name(habit))


def trend_name(opportunities: HabitOpportunities) -> str:
    return {None: "", Trend.BETTER: _("better"), Trend.STEADY: _("steady"), Trend.WORSE: _("worse")}[
        opportunities.trend
    ]


def _split_into_two_pages(sections: Sequence[Section], height: int | None) -> tuple[list[str], list[str]]:
    """The sections that fit on the first page, and the rest."""
    filled = [section for section in sections if section]
    count = len(filled)
    while height and count > 1 and sum(map(len, filled[:count])) > height:
        count -= 1
    return _join_sections(filled[:count], height), _join_sections(filled[count:], height)


def _join_sections(sections: Sequence[Section], height: int | None) -> list[str]:
    """The lines of the sections, with an empty line between sections if there is room."""
    spaced = [line for section in sections for line in ("", *section)][1:]
    return spaced if not height or len(spaced) <= height else [line for lines in sections for line in lines]


def _game_sections(statistics: Statistics, rules: str, width: int) -> list[Section]:
    figures = statistics.by_rules.get(rules)
    if not figures:
        return [[_("No game has ended yet.")]]
    levels = {level: group for (name, level), group in statistics.by_level.items() if name == rules}
    results = _results_section(levels, rules, width)
    if rules == FIRING_SQUAD.name:
        results.append(
            _("Wins in a row: {now}, best {best}").format(now=figures.streak, best=figures.best_streak)
        )
    elif rules == CLASSIC.name:
        results += daily_streak(statistics)
    return [
        results,
        _skill_section(figures.judged, width),
        _habits_section(statistics, rules, width),
        _charts_section(figures.judged, width),
    ]


def _results_section(levels: Mapping[str, GameTotals], rules: str, width: int) -> Section:
    """A line for each level, since wins and scores cannot be compared across levels."""
    rows = [
        [name_of(level), str(group.played), _wins_text(group, rules), decimal(group.mean_score or 0)]
        for level, group in sorted(levels.items(), key=lambda pair: -pair[1].played)
    ]
    table = [["", _("Played"), _("Won"), _("Average score")], *rows]
    lines = aligned(table)
    return lines if max(map(len, lines)) <= width else aligned(table, gap=1)


def _wins_text(figures: GameTotals, rules: str) -> str:
    """The wins, with a rate only in Firing Squad. Elsewhere wins are too rare for a rate to mean much."""
    return f"{figures.won} ({share(figures.win_rate)})" if rules == FIRING_SQUAD.name else str(figures.won)


def _skill_section(judged: JudgedGames, width: int) -> Section:
    """Accuracy and par, under a heading that says which games they cover."""
    if not judged:
        return [_("Accuracy needs a game without help.")]
    text = ngettext(
        "In {count} game finished without help:", "In {count} games finished without help:", len(judged)
    )
    spans = [judged.lately, judged.earlier] if judged.earlier else [judged]
    rows = [
        [_("Accuracy"), *(share(span.shown_accuracy) for span in spans)],
        [_("Par made"), *(part_of(span.pars_made, len(span)) for span in spans)],
    ]
    if judged.earlier:
        rows.insert(0, ["", _("Latest {count}").format(count=len(judged.lately)), _("Before")])
    lines = aligned(rows)
    # The accuracy is not the mean of the games that are listed under it, so say why where there is room.
    explained = f"{lines[-2]}  ({_('big choices count more')})"
    if len(judged) > 1 and len(explained) <= width:
        lines[-2] = explained
    return [text.format(count=len(judged)), *lines]


def _habits_section(statistics: Statistics, rules: str, width: int) -> Section:
    rows = [
        [
            habit_words.name(habit),
            part_of(opportunities.missed, len(opportunities)),
            trend_name(opportunities),
        ]
        for habit, opportunities in opportunities_by_habit(statistics, rules).items()
    ]
    if not rows:
        return []
    has_trends = any(row[2] for row in rows)
    lines = aligned([[_("Habit"), _("Missed"), _("Lately") if has_trends else ""], *rows])
    if max(map(len, lines)) > width:
        lines = [_("Habits, and how often you missed them")]
        for name, missed, lately in rows:
            lines += [name, f"  {missed}  {lately}".rstrip()]
    weakest = habit_to_work_on(statistics, rules)
    return [*lines, habit_to_work_on_line(weakest)] if weakest else lines


def _charts_section(judged: JudgedGames, width: int) -> Section:
    """Two charts side by side, from the first game to the latest."""
    half = width // 2
    height = 3 if width >= _WIDE_PAGE_COLUMNS else 2
    spans = judged.spans(half - len(percent(1, 0)) - 2, _FEWEST_GAMES_PER_BAR)
    if len(spans) < 2:
        return []
    left = [_("Accuracy over time"), *trend([span.accuracy for span in spans], half - 1, height)]
    right = [_("Par made over time"), *trend([span.par_made for span in spans], half - 1, height)]
    return [f"{one:<{half - 1}} {other}".rstrip() for one, other in zip(left, right, strict=True)]


def _puzzles_section(attempts: Attempts, width: int) -> Section:
    from aces_up.analysis.puzzles import grade_after

    if not attempts:
        return []
    lines = aligned(
        [(_("Your grade"), str(grade_after(attempts))), (_("Solved"), part_of(attempts.solved, attempts.met))]
    )
    tries, first_tries = attempts.tries, attempts.first_tries
    grades = sorted(tries)
    while grades:  # The lowest grades are left out until the table fits.
        table = aligned(
            [
                [_("Grade"), *map(str, grades)],
                [_("First try"), *(f"{first_tries[grade]}/{tries[grade]}" for grade in grades)],
            ]
        )
        if max(map(len, table)) <= width:
            return [*lines, _("Puzzles given to you at your grade:"), *table]
        del grades[0]
    return lines
